// Handlers for `except` and `finally`. Their registers are laid out as the bytecode's stack.
#pragma once

#include "runtime/execution/statements.hpp"
#include "vm/handlers/machine.hpp"
#include "vm/unwinding.hpp"

namespace pyassay::vm::handlers {

// Saves the exception that was being handled under the new one.
PYASSAY_INLINE Step begin_handling(Machine& m) {
  Value* const top = &m.slot(m.a);
  const View outer = m.thread.handled->exception;
  m.thread.handled->exception.initialize(top[-1]);
  top[0].initialize(Value::adopt(top[-1]));
  top[-1].initialize(Value::adopt(outer.or_none()));
  return m.advance();
}

PYASSAY_INLINE Step end_handling(Machine& m) {
  m.save_position();
  m.thread.handled->exception = std::move((&m.slot(m.a))[-1]);
  return m.advance();
}

PYASSAY_INLINE Step match_exception(Machine& m) {
  Value* const top = &m.slot(m.a);
  m.save_position();
  Result<bool> matches = exception_matches(m.thread, top[-2], top[-1]);
  if (matches.failed()) [[unlikely]]
    return Step::Failed;
  top[-1] = boolean(matches.take());
  return m.advance();
}

PYASSAY_INLINE Step reraise(Machine& m) {
  m.save_position();
  return prepare_reraise(m.thread, m.site()).failed() ? Step::Failed : Step::Reraised;
}

PYASSAY_INLINE Step handle_or_reraise(Machine& m) {
  m.save_position();
  return handle_stop(m.thread, m.site()) ? m.advance() : Step::Reraised;
}

}  // namespace pyassay::vm::handlers
