// The dispatch loop. Handlers are inlined functions that say what to do next, so that every jump
// happens after their locals are destroyed: a computed goto runs no destructors.
#include "vm/interpreter.hpp"

#include <span>

#include "vm/body.hpp"
#include "vm/handlers/arithmetic.hpp"
#include "vm/handlers/attributes.hpp"
#include "vm/handlers/calls.hpp"
#include "vm/handlers/containers.hpp"
#include "vm/handlers/exceptions.hpp"
#include "vm/handlers/generators.hpp"
#include "vm/handlers/joined_calls.hpp"
#include "vm/handlers/loops.hpp"
#include "vm/handlers/native_calls.hpp"
#include "vm/handlers/observing.hpp"
#include "vm/handlers/variables.hpp"
#include "vm/rare.hpp"
#include "vm/unwinding.hpp"

namespace pyassay::vm {

namespace {

struct Handler {
  Operation operation;
  Form form;
  const void* address;
};
struct Dispatch {
  // Each operation's handlers are adjacent, and end with its form Any.
  const Handler* by_operation[std::size(operation_table)] = {};
  const void* counting_handler = nullptr;
  const void* diverting_handler = nullptr;
  const void* detouring_handler = nullptr;
  const Handler* first = nullptr;
  WorkCounts* counts = nullptr;
};
Dispatch& dispatch() { return interpreter.state.of<Dispatch>(); }

[[gnu::noinline]] void publish(std::span<const Handler> table) {
  dispatch().counting_handler = table.back().address;
  dispatch().diverting_handler = table[table.size() - 2].address;
  dispatch().detouring_handler = table[table.size() - 3].address;
  dispatch().first = table.data();
  for (size_t i = table.size() - 3; i-- > 0;)
    dispatch().by_operation[static_cast<int>(table[i].operation)] = &table[i];
}

const Handler* find_handler(const Instruction& instruction, Operation operation) {
  const Handler* handler = dispatch().by_operation[static_cast<int>(operation)];
  while (!facts_of(handler->form).fit(instruction)) ++handler;
  return handler;
}

const void* working_handler_for(const Instruction& instruction, Operation operation) {
  return find_handler(instruction, operation)->address;
}

template <Form known, handlers::Step (*handler)(handlers::Machine&)>
PYASSAY_INLINE handlers::Step perform(Thread& thread, Frame*& frame, Instruction*& ip,
                                      uint64_t& outcome) {
  handlers::Machine machine{{frame, ip}, thread};
  machine.decode<known>();
  const handlers::Step step = handler(machine);
  frame = machine.frame;
  ip = machine.ip;
  outcome = machine.outcome;
  return step;
}

void count_instruction(const Thread& thread, Site site) {
  ++active_counts()->instructions;
  LoweredBody::of(*site.frame).note_run(*site.ip);
  if (general_of(site.ip->operation) != Operation::Call) return;
  // Tuple calls are counted where the tuple is passed.
  if (thread.vectorcall_enabled &&
      type_of(CallOperands(site).callee(site)).slot(Slot::VectorCall)) {
    ++active_counts()->vector_calls;
  }
}

}  // namespace

WorkCounts*& active_counts() { return dispatch().counts; }

const void* handler_for(const Instruction& instruction) {
  const Dispatch& known = dispatch();
  if (known.counting_handler == nullptr) interpret(nullptr, {}, false).take();
  return known.counts != nullptr ? known.counting_handler
                                 : working_handler_for(instruction, instruction.operation);
}

const void* diverting_handler() { return dispatch().diverting_handler; }
const void* detouring_handler() { return dispatch().detouring_handler; }

uint32_t handler_number_of(const Instruction& instruction) {
  return find_handler(instruction, instruction.operation) - dispatch().first + 1;
}

// With no thread, this only publishes the addresses of its labels.
[[gnu::noinline]] Result<Value> interpret(Thread* thread, Site start, bool raising) {
  static const Handler table[] = {
#define LIST(label, known, name) {Operation::name, known, &&name##label},
#define OPERATION(name, fallback, family, ...) FORMS_##family(LIST, name)
#include "vm/operations.inc"
#undef LIST
      {{}, {}, &&detouring}, {{}, {}, &&diverting}, {{}, {}, &&counting}};
  static_assert(std::size(table) < 1 << 10, "Origin::detoured_handler is too narrow");
  if (thread == nullptr) [[unlikely]] {
    publish(table);
    return None;
  }

  Frame* frame = start.frame;
  Instruction* ip = start.ip;
  uint64_t outcome = 0;
  Site handler{};
  if (raising) [[unlikely]]
    goto failed;
  goto * ip->handler;

#define HANDLE(label, known, name, fallback, ...)                                              \
  name##label : switch (perform<known, &handlers::__VA_ARGS__>(*thread, frame, ip, outcome)) { \
    case handlers::Step::Next: goto * ip->handler;                                             \
    case handlers::Step::Miss: goto fallback##Any;                                             \
    case handlers::Step::Attend: goto attend;                                                  \
    case handlers::Step::Failed: goto failed;                                                  \
    case handlers::Step::Reraised: goto reraised;                                              \
    case handlers::Step::Leave: return Value::adopt(View::from_bits(outcome));                 \
  }                                                                                            \
  __builtin_unreachable();
#define OPERATION(name, fallback, family, ...) FORMS_##family(HANDLE, name, fallback, __VA_ARGS__)
#include "vm/operations.inc"
#undef HANDLE

counting:
  count_instruction(*thread, {frame, ip});
  // A call is counted as an instruction of its own.
  goto* working_handler_for(*ip, without_call(ip->operation));

diverting: {
  Instruction* const next = divert(*thread, {frame, ip});
  if (next == ip) goto* working_handler_for(*ip, ip->operation);
  ip = next != nullptr ? next : position_of(*frame);
  if (next == nullptr) goto failed;
}
  goto * ip->handler;

detouring: {
  LoweredBody& body = LoweredBody::of(*frame);
  if (body.detours_to_skip > 0) {
    --body.detours_to_skip;
    goto* table[body.origins[ip - body.stream.data()].detoured_handler - 1].address;
  }
  const Detour detour = body.take_detour(*thread, {frame, ip});
  switch (detour.next) {
    case Detour::Next::Instruction: goto* working_handler_for(*ip, ip->operation);
    case Detour::Next::General: goto* working_handler_for(*ip, general_of(ip->operation));
    case Detour::Next::Jump: ip = detour.ip; goto * ip->handler;
    case Detour::Next::Raise: ip = detour.ip; goto failed;
    case Detour::Next::Return: break;
  }
  handlers::Machine machine{{frame, ip}, *thread};
  const handlers::Step step = handlers::return_value(machine, Value::adopt(detour.value), 0);
  if (step == handlers::Step::Leave) return Value::adopt(View::from_bits(machine.outcome));
  frame = machine.frame;
  ip = machine.ip;
  if (step == handlers::Step::Failed) goto failed;
}
  goto * ip->handler;

reraised:
  handler = unwind(*thread, {frame, ip}, true);
  goto unwound;

attend:
  frame->position = ip;
  if (!thread->attend().failed()) goto * ip->handler;

failed:
  frame->position = ip;
  add_traceback(*thread, *frame);
  handler = unwind(*thread, {frame, ip}, false);

unwound:
  frame = handler.frame;
  ip = handler.ip;
  if (ip == nullptr) return Failure{};
  goto * ip->handler;
}

}  // namespace pyassay::vm
