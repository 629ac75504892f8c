// Matching keywords and defaults to parameters straight in the next frame.
#include "vm/named_arguments.hpp"

#include <algorithm>
#include <bit>

#include "runtime/protocols/shortcuts.hpp"

namespace pyassay::vm {
namespace {

// An owned tuple, into which the arguments from `first` up to `last` have moved.
PYASSAY_INLINE View take_rest(Site site, const CallOperands& call, int first, int last) {
  Tuple& rest = *(last > first ? Tuple::uninitialized(last - first) : empty_tuple()).leak();
  for (int i = first; i < last; ++i) rest[i - first].initialize(site.take(call.argument(i)));
  return rest;
}

// Fills the next frame's parameters, but for the `leading` ones, and consumes the arguments.
// Returns how many slots that makes, or -1 if it has changed nothing.
PYASSAY_INLINE int try_bind(Thread& thread, Site site, const CallOperands& call,
                            const Function* function, int leading) {
  const Code& code = *function->code;
  const Tuple* const names = call.keyword_names(site);
  const int given = leading + call.count;
  const int first_keyword = given - (names != nullptr ? static_cast<int>(names->size()) : 0);
  const int positional = std::min(first_keyword, code.argument_count);
  const bool has_rest = (code.flags & code_flag::var_positional) != 0;
  int total = code.argument_count + code.keyword_only_count;
  if (!can_bind_by_name(code) || !has_room_for_frame(thread, code) || positional < leading ||
      (positional < first_keyword && !has_rest)) {
    return -1;
  }

  // Until the frame is pushed its slots are scratch, so they can hold borrowed values.
  View* const slots = reinterpret_cast<Frame*>(thread.stack_top)->slots();
  const View* const parameters = code.variable_names->data();
  uint32_t missing = (1U << total) - (1U << positional);
  for (int k = first_keyword; k < given; ++k) {
    const View name = (*names)[k - first_keyword];
    int index = std::max(positional, code.positional_only_count);
    while (index < total && parameters[index] != name) ++index;
    if ((missing >> index & 1) == 0) return -1;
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
    if (!fallback) return -1;
    slots[index] = fallback;
  }

  for (int i = positional; i < total; ++i) retain(slots[i]);
  for (int i = leading; i < positional; ++i)
    slots[i] = site.take(call.argument(i - leading)).leak();
  for (int k = first_keyword; k < given; ++k) site.drop(call.argument(k - leading));
  if (has_rest)
    slots[total++] = take_rest(site, call, positional - leading, first_keyword - leading);
  if ((code.flags & code_flag::var_keyword) != 0) slots[total++] = *make<Dict>().leak();
  return total;
}

// The same where every keyword goes to "**name", as in a wrapper.
[[gnu::noinline]] int try_collect(Thread& thread, Site site, const Code& code, int leading) {
  const CallOperands call(site);
  const Tuple& names = *call.keyword_names(site);
  const int first_keyword = call.count - static_cast<int>(names.size());
  const int named = code.argument_count - leading;
  const bool has_rest = (code.flags & code_flag::var_positional) != 0;
  if (!can_bind_by_name(code) || !has_room_for_frame(thread, code) || named < 0 ||
      first_keyword < named || (first_keyword > named && !has_rest)) {
    return -1;
  }
  for (const View name : names) {
    if (!is_exactly<Str>(name)) return -1;
    for (int i = code.positional_only_count; i < code.argument_count; ++i) {
      if (code.variable_name(i).equals(as<Str>(name))) return -1;
    }
  }

  View* const first = reinterpret_cast<Frame*>(thread.stack_top)->slots();
  View* slot = first + leading;
  for (int i = 0; i < named; ++i) *slot++ = site.take(call.argument(i)).leak();
  if (has_rest) *slot++ = take_rest(site, call, named, first_keyword);
  Dict& others = *make_dict(names.size()).leak();
  *slot++ = others;
  for (int k = 0; k < names.size(); ++k)
    others.set(as<Str>(names[k]), site.take(call.argument(first_keyword + k)));
  return static_cast<int>(slot - first);
}

}  // namespace

Frame* try_push_by_name(Thread& thread, Site site) {
  const CallOperands call(site);
  const View callee = call.callee(site);
  auto [function, self] = python_callee_of(callee);
  const bool is_class = function == nullptr;
  if (is_class) function = python_initializer_of(callee);
  if (function == nullptr) return nullptr;
  const int leading = is_class || self ? 1 : 0;
  const int filled = collects_keywords(*function->code) && call.keyword_names(site) != nullptr
                         ? try_collect(thread, site, *function->code, leading)
                         : try_bind(thread, site, call, function, leading);
  if (filled < 0) return nullptr;
  Frame& frame = push_frame(thread, *function, filled);
  set_continuation(frame, is_class ? Continuation::Initializer : Continuation::Call);
  if (is_class || self) {
    frame.slots()->initialize(is_class ? make_plain_object(as<Type>(callee)) : Value(self));
  }
  site.drop(*call.list);
  if (is_class) site.slot(call.spare()).initialize(*frame.slots());
  return &frame;
}

}  // namespace pyassay::vm
