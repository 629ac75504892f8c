#include "vm/named_arguments.hpp"

#include <algorithm>
#include <bit>

namespace pyassay::vm {

Frame* try_push_by_name(Thread& thread, Site site) {
  const CallOperands call(site);
  const Function* const function = try_as_exactly<Function>(call.callee(site));
  if (function == nullptr) return nullptr;
  const Code& code = *function->code;
  const Tuple* const names = call.keyword_names(site);
  const int positional = call.count - (names != nullptr ? static_cast<int>(names->size()) : 0);
  const int total = code.argument_count + code.keyword_only_count;
  if (!can_bind_by_name(code) || !has_room_for_frame(thread, code) ||
      positional > code.argument_count || call.count > total) {
    return nullptr;
  }

  // Until the frame is pushed its slots are scratch, so they can hold borrowed values.
  View* const slots = reinterpret_cast<Frame*>(thread.stack_top)->slots();
  const View* const parameters = code.variable_names->data();
  uint32_t missing = (1U << total) - (1U << positional);
  for (int k = positional; k < call.count; ++k) {
    const View name = (*names)[k - positional];
    int index = std::max(positional, code.positional_only_count);
    while (index < total && parameters[index] != name) ++index;
    if ((missing >> index & 1) == 0) return nullptr;
    missing &= ~(1U << index);
    slots[index] = site.read(call.argument(k));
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
    if (!fallback) return nullptr;
    slots[index] = fallback;
  }

  for (int i = positional; i < total; ++i) retain(slots[i]);
  for (int i = 0; i < positional; ++i) slots[i] = site.take(call.argument(i)).leak();
  for (int k = positional; k < call.count; ++k) site.drop(call.argument(k));
  return &push_frame(thread, as_ref<Function>(site.take(*call.list)), total);
}

}  // namespace pyassay::vm
