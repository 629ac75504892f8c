// Handlers for the instructions that only the observed form has. See observing/observed_form.hpp.
#pragma once

#include "vm/handlers/machine.hpp"
#include "vm/observing/observing.hpp"

namespace pyassay::vm::handlers {

template <Instruction* (*action)(Thread&, Site)>
PYASSAY_INLINE Step go_on_from(Machine& m) {
  Instruction* const next = action(m.thread, m.site());
  m.ip = next != nullptr ? next : position_of(*m.frame);
  return next != nullptr ? Step::Next : Step::Failed;
}

PYASSAY_INLINE Step observe_step(Machine& m) {
  const uint32_t watched = m.frame->code->body->watched_events;
  if (watched == 0 || (watched & m.ip->events) != 0) return go_on_from<observe>(m);
  m.save_position();
  return m.advance();
}

}  // namespace pyassay::vm::handlers
