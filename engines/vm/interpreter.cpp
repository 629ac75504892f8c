// The dispatch loop. Handlers are inlined functions that say what to do next, so that every jump
// happens after their locals are destroyed: a computed goto runs no destructors.
#include "vm/interpreter.hpp"

#include <span>

#include "vm/handlers/arithmetic.hpp"
#include "vm/handlers/attributes.hpp"
#include "vm/handlers/calls.hpp"
#include "vm/handlers/containers.hpp"
#include "vm/handlers/generators.hpp"
#include "vm/handlers/variables.hpp"
#include "vm/unwinding.hpp"

namespace pyassay::vm {

WorkCounts* active_counts = nullptr;

namespace {

struct Handler {
  Operation operation;
  Form form;
  const void* address;
};
// Each operation's handlers are adjacent, and end with its form Any.
const Handler* handlers_by_operation[256];
const void* counting_handler = nullptr;

[[gnu::noinline]] void publish(std::span<const Handler> table) {
  counting_handler = table.back().address;
  for (size_t i = table.size() - 1; i-- > 0;)
    handlers_by_operation[static_cast<int>(table[i].operation)] = &table[i];
}

const void* working_handler_for(const Instruction& instruction) {
  const Handler* handler = handlers_by_operation[static_cast<int>(instruction.operation)];
  while (!facts_of(handler->form).fit(instruction)) ++handler;
  return handler->address;
}

void count_instruction(const Thread& thread, Site site) {
  ++active_counts->instructions;
  if (site.ip->operation < Operation::Call || site.ip->operation > Operation::CallAppend) return;
  // Tuple calls are counted where the tuple is passed.
  if (thread.vectorcall_enabled &&
      type_of(CallOperands(site).callee(site)).slot(Slot::VectorCall)) {
    ++active_counts->vector_calls;
  }
}

}  // namespace

const void* handler_for(const Instruction& instruction) {
  if (counting_handler == nullptr) interpret(nullptr, {}, false).take();
  return active_counts != nullptr ? counting_handler : working_handler_for(instruction);
}

// With no thread, this only publishes the addresses of its labels.
[[gnu::noinline]] Result<Value> interpret(Thread* thread, Site start, bool raising) {
  static const Handler table[] = {
#define LIST(form, name) {Operation::name, Form::form, &&name##form},
#define OPERATION(name, general, family, ...) FORMS_##family(LIST, name)
#include "vm/operations.inc"
#undef LIST
      {{}, {}, &&counting}};
  if (thread == nullptr) [[unlikely]] {
    publish(table);
    return None;
  }

  handlers::Machine machine{start, *thread};
  if (raising) [[unlikely]]
    goto failed;
  goto* machine.ip->handler;

#define HANDLE(form, name, general, ...)                              \
  name##form : machine.decode<Form::form>();                          \
  switch (handlers::__VA_ARGS__(machine)) {                           \
    case handlers::Step::Next: goto* machine.ip->handler;             \
    case handlers::Step::Miss: goto general##Any;                     \
    case handlers::Step::Attend: goto attend;                         \
    case handlers::Step::Failed: goto failed;                         \
    case handlers::Step::Reraised: goto reraised;                     \
    case handlers::Step::Leave: return Value::adopt(machine.outcome); \
  }                                                                   \
  __builtin_unreachable();
#define OPERATION(name, general, family, ...) FORMS_##family(HANDLE, name, general, __VA_ARGS__)
#include "vm/operations.inc"
#undef HANDLE

counting:
  count_instruction(machine.thread, machine);
  goto* working_handler_for(*machine.ip);

attend:
  machine.save_position();
  if (!machine.thread.attend().failed()) goto* machine.ip->handler;

failed:
  machine.save_position();
  add_traceback(machine.thread, *machine.frame);

reraised:
  static_cast<Site&>(machine) = unwind(machine.thread, machine);
  if (machine.ip == nullptr) return Failure{};
  goto* machine.ip->handler;
}

}  // namespace pyassay::vm
