// Handlers for `except` and `finally`.
#pragma once

#include "runtime/execution/statements.hpp"
#include "vm/handlers/machine.hpp"
#include "vm/unwinding.hpp"

namespace pyassay::vm::handlers {

PYASSAY_INLINE Step begin_handling(Machine& m) {
  Value raised = m.take(m.a);
  const View outer = m.thread.handled->exception;
  m.thread.handled->exception.initialize(raised);
  m.slot(m.ip->result).initialize(Value::adopt(outer.or_none()));
  m.second_result().initialize(std::move(raised));
  return m.advance();
}

PYASSAY_INLINE Step end_handling(Machine& m) {
  m.save_position();
  m.thread.handled->exception = m.take(m.a);
  return m.advance();
}

PYASSAY_INLINE Step match_exception(Machine& m) {
  m.save_position();
  Result<bool> matches = exception_matches(m.thread, m.read(m.a), m.read(m.b));
  if (matches.failed()) [[unlikely]]
    return Step::Failed;
  m.drop(m.b);
  return m.finish(boolean(matches.take()));
}

// `prepare` makes the exception pending again.
template <Status (*prepare)(Thread&, Site)>
PYASSAY_INLINE Step reraise(Machine& m) {
  m.save_position();
  return prepare(m.thread, m.site()).failed() ? Step::Failed : Step::Reraised;
}

template <bool (*handle)(Thread&, Site)>
PYASSAY_INLINE Step handle_or_reraise(Machine& m) {
  m.save_position();
  return handle(m.thread, m.site()) ? m.advance() : Step::Reraised;
}

}  // namespace pyassay::vm::handlers
