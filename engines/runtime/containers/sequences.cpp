// The parts of list and tuple that need no template, and their iterators.
#include "runtime/containers/sequences.hpp"

#include <algorithm>

#include "runtime/containers/draining.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

Ref<List>& sequence_of(ListIterator& self) { return self.list; }
Ref<Tuple>& sequence_of(TupleIterator& self) { return self.tuple; }
Value empty_like(ListIterator&) { return make_list(); }
Value empty_like(TupleIterator&) { return empty_tuple(); }

template <class Iterator, int step>
Result<Value> advance(Thread&, Iterator& self) {
  auto& sequence = sequence_of(self);
  if (!sequence) return Value();
  if (static_cast<uint64_t>(self.index) < static_cast<uint64_t>(sequence->size())) [[likely]] {
    const int64_t index = self.index;
    self.index += step;
    return (*sequence)[index];
  }
  sequence = nullptr;
  return Value();
}

template <class Iterator, int step>
int64_t remaining(Thread&, Iterator& self) {
  const auto& sequence = sequence_of(self);
  if (!sequence || self.index >= sequence->size()) return 0;
  return step > 0 ? sequence->size() - self.index : self.index + 1;
}

template <class Iterator, int step>
Result<Value> reduce(Thread& thread, Iterator& self) {
  const Value function = TRY(builtin_named(thread, step > 0 ? "iter"_name : "reversed"_name));
  if (!sequence_of(self)) return make_pair(function, make_tuple({empty_like(self)}));
  return make_tuple({function, make_tuple({sequence_of(self)}), make_int(self.index)});
}

template <class Iterator, int step>
void set_position(Thread&, Iterator& self, int64_t index) {
  constexpr int64_t least = step > 0 ? 0 : -1;
  if (const auto& sequence = sequence_of(self)) {
    self.index = std::clamp(index, least, sequence->size() + least);
  }
}

template <class Iterator, int step>
const Member iterator_members[5] = {
    iterates_itself(),
    drained_next_slot<&advance<Iterator, step>>(),
    length_hint_method<&remaining<Iterator, step>>(),
    reduce_method<&reduce<Iterator, step>>(),
    set_state_method<&set_position<Iterator, step>>(),
};

Type reverse_iterator_type{layout_of<ListIterator>, "list_reverseiterator",
                           iterator_members<ListIterator, -1>};

PYASSAY_INLINE bool compare_strs(Comparison comparison, const Str& left, const Str& right) {
  if (is_equality(comparison)) return left.equals(right) == (comparison == Comparison::Equal);
  // Even an empty string has a first unit: the zero that ends it.
  const int lead = static_cast<int>(left[0]) - static_cast<int>(right[0]);
  return holds(comparison, lead != 0 ? lead : left.compare(right), 0);
}

PYASSAY_INLINE bool try_compare_runs(Comparison comparison, Views left, Views right, bool& truth) {
  for (int64_t i = 0; i < left.size() && i < right.size(); ++i) {
    const View a = left[i];
    const View b = right[i];
    if (a == b) continue;
    if (both_small_ints(a, b)) return try_compare_numbers(comparison, a, b, truth);
    if (is_exactly<Str>(a) && is_exactly<Str>(b)) {
      const int order = as<Str>(a).compare(as<Str>(b));
      if (order == 0) continue;
      truth = holds(comparison, order, 0);
      return true;
    }
    if (a.is_bool() && b.is_bool()) {
      truth = holds(comparison, a.bits(), b.bits());
      return true;
    }
    if (!try_compare_numbers(Comparison::Equal, a, b, truth)) return false;
    if (!truth) return try_compare_numbers(comparison, a, b, truth);
  }
  truth = holds(comparison, left.size(), right.size());
  return true;
}

[[gnu::noinline]] Result<bool> compare_held(Thread& thread, Comparison comparison, View left,
                                            View right) {
  const Value held_left = left;
  const Value held_right = right;
  if (!is_exactly<Tuple>(left) || !is_exactly<Tuple>(right)) {
    return compare_truth(thread, comparison, left, right);
  }
  const Nesting nesting(thread);
  TRY(nesting.check(" in comparison"));
  return is_true(thread, TRY(compare_sequences(thread, as<Tuple>(left), right, comparison)));
}

}  // namespace

Type ListIterator::type{layout_of<ListIterator>, "list_iterator",
                        iterator_members<ListIterator, 1>};
Type TupleIterator::type{layout_of<TupleIterator>, "tuple_iterator",
                         iterator_members<TupleIterator, 1>};

Result<Value> iterate_tuple(Thread&, View self) { return make<TupleIterator>(as<Tuple>(self)); }
Result<Value> iterate_list(Thread&, View self) { return make<ListIterator>(as<List>(self)); }
Value iterate_list_backwards(Thread&, List& self) {
  return make_as<ListIterator>(reverse_iterator_type, self, self.size() - 1);
}

bool try_compare_plainly(Comparison comparison, Views left, Views right, bool& truth) {
  return try_compare_runs(comparison, left, right, truth);
}

Result<bool> compare_items_generally(Thread& thread, Comparison comparison, View left, View right) {
  if (bool truth = false; is_exactly<Tuple>(left) && is_exactly<Tuple>(right) &&
                          try_compare_runs(comparison, as<Tuple>(left), as<Tuple>(right), truth)) {
    return truth;
  }
  if (is_exactly<Str>(left) && is_exactly<Str>(right)) {
    return compare_strs(comparison, as<Str>(left), as<Str>(right));
  }
  return compare_held(thread, comparison, left, right);
}

void copy_repeatedly(Value* target, Views items, int64_t times) {
  if (items.size() == 1 && !items[0].is_object()) {
    const View item = items[0];
#pragma GCC unroll 8
    for (int64_t i = 0; i < times; ++i) static_cast<View*>(target)[i] = item;
    return;
  }
  for (int64_t i = 0; i < times && !items.empty(); ++i)
    copy_items(target + i * items.size(), items);
}

Result<int64_t> repeated_size(Thread& thread, int64_t size, int64_t times) {
  int64_t total = 0;
  if (times > 0 && __builtin_mul_overflow(size, times, &total)) return thread.raise_no_memory();
  return total;
}

Result<int64_t> skip_to_match(Thread& thread, View iterator, View wanted) {
  for (int64_t skipped = 0; const Value item = TRY(next(thread, iterator)); ++skipped) {
    if (TRY(identical_or_equal(thread, item, wanted))) return skipped;
    TRY(thread.poll());
  }
  return -1;
}

Result<int64_t> index_of_match(Thread& thread, View iterator, View wanted) {
  const int64_t position = TRY(skip_to_match(thread, iterator, wanted));
  if (position < 0) return thread.raise(ValueError, "sequence.index(x): x not in sequence");
  return position;
}

Result<int64_t> count_matches(Thread& thread, View iterator, View wanted) {
  int64_t matches = 0;
  for (; TRY(skip_to_match(thread, iterator, wanted)) >= 0; ++matches) TRY(thread.poll());
  return matches;
}

Status append_keywords(Thread& thread, StrBuilder& text, Dict& keywords) {
  for (int64_t position = 0; const DictEntry* entry = keywords.next(position);) {
    const DictEntry keyword = *entry;
    text.append(", ");
    text.append(TRY(to_str(thread, keyword.key)));
    text.append('=');
    TRY(text.append_repr(thread, keyword.value));
  }
  return {};
}

}  // namespace pyassay::runtime
