// Matching keywords and defaults to parameters straight in the next frame.
#include "vm/named_arguments.hpp"

#include <algorithm>
#include <bit>

#include "runtime/protocols/shortcuts.hpp"

namespace pyassay::vm {
namespace {

// Fills the next frame's parameters, but for the `leading` ones, and consumes the arguments.
PYASSAY_INLINE bool try_bind(Thread& thread, Site site, const CallOperands& call,
                             const Function* function, int leading) {
  const Code& code = *function->code;
  const Tuple* const names = call.keyword_names(site);
  const int given = leading + call.count;
  const int positional = given - (names != nullptr ? static_cast<int>(names->size()) : 0);
  const int total = code.argument_count + code.keyword_only_count;
  if (!can_bind_by_name(code) || !has_room_for_frame(thread, code) ||
      positional > code.argument_count || given > total) {
    return false;
  }

  // Until the frame is pushed its slots are scratch, so they can hold borrowed values.
  View* const slots = reinterpret_cast<Frame*>(thread.stack_top)->slots();
  const View* const parameters = code.variable_names->data();
  uint32_t missing = (1U << total) - (1U << positional);
  for (int k = positional; k < given; ++k) {
    const View name = (*names)[k - positional];
    int index = std::max(positional, code.positional_only_count);
    while (index < total && parameters[index] != name) ++index;
    if ((missing >> index & 1) == 0) return false;
    missing &= ~(1U << index);
    slots[index] = site.read(call.argument(k - leading));
  }
  for (; missing != 0; missing &= missing - 1) {
    const int index = std::countr_zero(missing);
    View fallback;
    if (const int from_end = code.argument_count - index; from_end <= 0) {
      if (function->keyword_defaults)
        fallback = function->keyword_defaults->find(code.variable_name(index));
    } else if (function->defaults && from_end <= function->defaults->size()) {
      fallback = function->defaults->end()[-from_end];
    }
    if (!fallback) return false;
    slots[index] = fallback;
  }

  for (int i = positional; i < total; ++i) retain(slots[i]);
  for (int i = leading; i < positional; ++i)
    slots[i] = site.take(call.argument(i - leading)).leak();
  for (int k = positional; k < given; ++k) site.drop(call.argument(k - leading));
  return true;
}

}  // namespace

Frame* try_push_by_name(Thread& thread, Site site) {
  const CallOperands call(site);
  const View callee = call.callee(site);
  auto [function, self] = python_callee_of(callee);
  const bool is_class = function == nullptr;
  if (is_class) function = python_initializer_of(callee);
  if (function == nullptr || !try_bind(thread, site, call, function, is_class || self ? 1 : 0)) {
    return nullptr;
  }
  const Code& code = *function->code;
  Frame& frame = push_frame(thread, *function, code.argument_count + code.keyword_only_count);
  set_continuation(frame, is_class ? Continuation::Initializer : Continuation::Call);
  if (is_class || self) {
    frame.slots()->initialize(is_class ? make_plain_object(as<Type>(callee)) : Value(self));
  }
  site.drop(*call.list);
  if (is_class) site.slot(call.spare()).initialize(*frame.slots());
  return &frame;
}

}  // namespace pyassay::vm
