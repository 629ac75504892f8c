// The algorithms that list and tuple share. Comparing an item may resize a list, so they read the
// size afresh at every step.
#pragma once

#include "runtime/containers/common_members.hpp"
#include "runtime/containers/items.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::runtime {

// The Iterate slots, and list.__reversed__.
Result<Value> iterate_tuple(Thread& thread, View self);
Result<Value> iterate_list(Thread& thread, View self);
Value iterate_list_backwards(Thread& thread, List& self);

// Most lists and tuples die without taking an item with them, so that nothing nests and no code
// runs.
template <class Sequence>
void destroy_sequence(Object* object) {
  auto& self = *static_cast<Sequence*>(object);
  constexpr int64_t longest = 16;
  if (self.size() > longest) return detail::destroy_native<Sequence>(object);
  for (Value* item = self.end(); item != self.begin();) {
    if (!(--item)->is_object()) continue;
    if (item->object()->references == 1) return detail::destroy_native<Sequence>(object);
    --item->leak().object()->references;
  }
  untrack(object);
  if constexpr (std::is_same_v<Sequence, Tuple>) {
    deallocate(object, self.allocation_size());
  } else {
    self.length = 0;
    deallocate(object, detail::destruct<Sequence>(object));
  }
}

template <class Sequence>
inline constexpr Layout sequence_layout{layout_of<Sequence>.size, layout_of<Sequence>.destruct,
                                        layout_of<Sequence>.trace, &destroy_sequence<Sequence>};

// A subscript that is not a slice, as a number.
PYASSAY_INLINE Result<int64_t> subscript_of(Thread& thread, View key, const char* owner) {
  if (key.is_small_int()) [[likely]]
    return key.small_int();
  if (!has_index(key)) {
    return thread.raise(TypeError, "{} indices must be integers or slices, not {}", owner,
                        type_name(key));
  }
  return to_size(thread, key, &IndexError);
}

// Counts a negative index from the end, and tells whether an item is there.
PYASSAY_INLINE bool resolve_index(int64_t& index, int64_t size) {
  if (index < 0) index += size;
  return static_cast<uint64_t>(index) < static_cast<uint64_t>(size);
}

// These two fill uninitialised storage.
PYASSAY_INLINE void copy_slice(Value* target, const Value* items, const SliceBounds& bounds) {
  const int64_t count = bounds.count;
  if (bounds.step == 1) return copy_items(target, {items + bounds.start, count});
  const int64_t step = count > 1 ? bounds.step : 0;
  for (int64_t i = 0, from = bounds.start; i < count; ++i, from += step) {
    target[i].initialize(items[from]);
  }
}
void copy_repeatedly(Value* target, Views items, int64_t times);
Result<int64_t> repeated_size(Thread& thread, int64_t size, int64_t times);

// The first position from `position` whose item may equal `wanted`, or else the size.
PYASSAY_INLINE int64_t skip_unequal(Views items, int64_t position, View wanted) {
  if (wanted.is_small_int()) {
    while (position < items.size() && items[position] != wanted && items[position].is_small_int()) {
      ++position;
    }
  } else if (const Str* text = try_as_exactly<Str>(wanted)) {
    while (position < items.size() && is_exactly<Str>(items[position]) &&
           !as<Str>(items[position]).equals(*text)) {
      ++position;
    }
  }
  return position;
}

// The position of the first match from `first` up to `last`, or -1.
template <class Sequence>
Result<int64_t> find_item(Thread& thread, Sequence& self, View wanted, int64_t first = 0,
                          int64_t last = INT64_MAX) {
  for (int64_t i = first;; ++i) {
    const Views items = Views(self).first(last < self.size() ? last : self.size());
    i = skip_unequal(items, i, wanted);
    if (i >= items.size()) return -1;
    if (TRY(items_equal(thread, items[i], wanted))) return i;
  }
}

// The same between the bounds that index() takes.
template <class Sequence>
Result<int64_t> find_item_between(Thread& thread, Sequence& self, View wanted, View start,
                                  View stop) {
  const auto read = [&](View given, int64_t missing) -> Result<int64_t> {
    if (!given) return missing;
    if (given.is_small_int()) return given.small_int();
    if (has_index(given)) return to_size(thread, given, nullptr);
    return thread.raise(TypeError, "slice indices must be integers or have an __index__ method");
  };
  const auto resolve = [&](int64_t bound) {
    return bound >= 0 ? bound : bound + self.size() < 0 ? 0 : bound + self.size();
  };
  const int64_t first = TRY(read(start, 0));
  const int64_t last = TRY(read(stop, INT64_MAX));
  return find_item(thread, self, wanted, resolve(first), resolve(last));
}

template <class Sequence>
Result<bool> contains_item(Thread& thread, Sequence& self, View wanted) {
  return TRY(find_item(thread, self, wanted)) >= 0;
}

template <class Sequence>
Result<int64_t> count_item(Thread& thread, Sequence& self, View wanted) {
  int64_t count = 0;
  for (int64_t i = 0; (i = skip_unequal(self, i, wanted)) < self.size(); ++i) {
    count += TRY(items_equal(thread, self[i], wanted));
  }
  return count;
}

// Advances an iterator past the next match, and returns how many items came before it, or -1.
Result<int64_t> skip_to_match(Thread& thread, View iterator, View wanted);
// index() and count(), for what can only be iterated.
Result<int64_t> index_of_match(Thread& thread, View iterator, View wanted);
Result<int64_t> count_matches(Thread& thread, View iterator, View wanted);

// Compares sequences if numbers and strs decide it, which runs no Python code.
bool try_compare_plainly(Comparison comparison, Views left, Views right, bool& truth);

// The Compare slot: the first items that differ decide, or else the sizes.
template <class Sequence>
Result<Value> compare_sequences(Thread& thread, Sequence& left, View other, Comparison comparison) {
  if (!is<Sequence>(other)) return NotImplemented;
  Sequence& right = as<Sequence>(other);
  if (!std::is_same_v<Sequence, Tuple> && is_equality(comparison) && left.size() != right.size()) {
    return boolean(comparison == Comparison::NotEqual);
  }
  int64_t i = 0;
  const int64_t shared = left.size() < right.size() ? left.size() : right.size();
  while (i < shared && left[i] == right[i]) ++i;
  if (i == shared) return boolean(holds(comparison, left.size(), right.size()));
  if (both_small_ints(left[i], right[i]))
    return boolean(holds(comparison, left[i].small_int(), right[i].small_int()));
  if constexpr (std::is_convertible_v<Sequence&, Views>) {
    if (bool truth = false;
        try_compare_plainly(comparison, Views(left).from(i), Views(right).from(i), truth)) {
      return boolean(truth);
    }
  }
  while (i < left.size() && i < right.size() && TRY(items_equal(thread, left[i], right[i]))) ++i;
  if (i >= left.size() || i >= right.size()) {
    return boolean(holds(comparison, left.size(), right.size()));
  }
  if (is_equality(comparison)) return boolean(comparison == Comparison::NotEqual);
  if (bool truth = false; try_compare_numbers(comparison, left[i], right[i], truth)) {
    return boolean(truth);
  }
  return compare(thread, comparison, Value(left[i]), Value(right[i]));
}

// Appends the reprs of the items, with commas between them.
template <class Sequence>
Status append_items(Thread& thread, StrBuilder& text, Sequence& self) {
  for (int64_t i = 0; i < self.size(); ++i) {
    if (i > 0) text.append(", ");
    TRY(text.append_repr(thread, Value(self[i])));
  }
  return {};
}
// Appends ", name=value" for each entry.
Status append_keywords(Thread& thread, StrBuilder& text, Dict& keywords);

}  // namespace pyassay::runtime
