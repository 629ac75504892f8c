// The dispatch loop. Handlers are inlined functions that say what to do next, so that every jump
// happens after their locals are destroyed: a computed goto runs no destructors.
#include "vm/interpreter.hpp"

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

const void* const* handler_table = nullptr;
// The counting handler follows those of the operations.
constexpr int counting_label = static_cast<int>(Operation::HandleOrReraise) + 1;

void count_instruction(const Thread& thread, Site site) {
  ++active_counts->instructions;
  if (site.ip->operation < Operation::Call || site.ip->operation > Operation::CallAppend) return;
  // Tuple calls are counted where the tuple is passed.
  if (thread.vectorcall_enabled && type_of(CallOperands(site).callee).slot(Slot::VectorCall)) {
    ++active_counts->vector_calls;
  }
}

}  // namespace

const void* handler_for(Operation operation) {
  if (handler_table == nullptr) interpret(nullptr, {}, false).take();
  return handler_table[active_counts != nullptr ? counting_label : static_cast<int>(operation)];
}

// With no thread, this only publishes the addresses of its labels.
[[gnu::noinline]] Result<Value> interpret(Thread* thread, Site start, bool raising) {
  static const void* const labels[] = {
#define OPERATION(name, general, ...) &&name,
#include "vm/operations.inc"
      &&counting};
  static_assert(std::size(labels) == counting_label + 1);
  if (thread == nullptr) [[unlikely]] {
    handler_table = labels;
    return None;
  }

  handlers::Machine machine{start, *thread};
  if (raising) [[unlikely]]
    goto failed;
  goto* machine.ip->handler;

#define OPERATION(name, general, ...)                                 \
  name:                                                               \
  switch (handlers::__VA_ARGS__(machine)) {                           \
    case handlers::Step::Next: goto* machine.ip->handler;             \
    case handlers::Step::Miss: goto general;                          \
    case handlers::Step::Attend: goto attend;                         \
    case handlers::Step::Failed: goto failed;                         \
    case handlers::Step::Reraised: goto reraised;                     \
    case handlers::Step::Leave: return Value::adopt(machine.outcome); \
  }                                                                   \
  __builtin_unreachable();
#include "vm/operations.inc"

counting:
  count_instruction(machine.thread, machine);
  goto* labels[static_cast<int>(machine.ip->operation)];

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
