// Handlers for the load of a callee that also do the call right after it. The callee and `self` are
// then borrowed, and never pass through registers.
#pragma once

#include "vm/handlers/attributes.hpp"
#include "vm/handlers/native_calls.hpp"
#include "vm/handlers/variables.hpp"

namespace pyassay::vm::handlers {

using CallHandler = Step (*)(Machine&);

// Runs `handler` on the next instruction, a call of `count` operands.
template <CallHandler handler, int count>
PYASSAY_INLINE Step join(Machine& m, Joint joint, View callee) {
  Instruction* const load = m.ip;
  m.joint = joint;
  m.joined_callee = callee.bits();
  m.known_count = count;
  // The operand of an attribute's load is always a register.
  m.a.bits &= ~Operand::constant;
  m.ip += 2;
  const Step step = handler(m);
  if (step == Step::Miss) [[unlikely]]
    m.ip = load;
  return step;
}

template <bool may_have_dict, CallHandler handler, int count>
PYASSAY_INLINE Step join_method(Machine& m) {
  if (!has_planned_method<may_have_dict>(m, m.slot(m.a))) [[unlikely]]
    return Step::Miss;
  return join<handler, count>(m, Joint::Method, *cache_of(m).value.object());
}

template <bool is_builtin, CallHandler handler, int count>
PYASSAY_INLINE Step join_global(Machine& m) {
  if (!has_cached_name<false, is_builtin>(m)) [[unlikely]]
    return Step::Miss;
  return join<handler, count>(m, Joint::Callee, *m.ip->payload<GlobalSite>().cache.address);
}

}  // namespace pyassay::vm::handlers
