// Hashing and comparing what containers hold, with the common types decided in line.
#pragma once

#include "runtime/containers/list.hpp"
#include "runtime/containers/tuple.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/numbers/int.hpp"
#include "runtime/protocols/operations.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::runtime {

Result<int64_t> hash_tuple(Thread& thread, Tuple& tuple);
// What the hashes of tuples and slices have in common.
Result<uint64_t> mix_hashes(Thread& thread, Views items);

// The hash if it takes no work, or else -1.
PYASSAY_INLINE int64_t ready_hash(View item) {
  if (item.is_small_int()) return hash_small_int(item.small_int());
  if (is_exactly<Str>(item)) return as<Str>(item).cached_hash;
  return is_exactly<Tuple>(item) ? as<Tuple>(item).cached_hash : -1;
}

PYASSAY_INLINE Result<int64_t> hash_item(Thread& thread, View item) {
  if (const int64_t ready = ready_hash(item); ready != -1) [[likely]]
    return ready;

  if (is_exactly<Tuple>(item)) return hash_tuple(thread, as<Tuple>(item));
  return hash(thread, item);
}

// For keys with one hash: true if they are equal in a way that takes no Python code to see.
PYASSAY_INLINE bool are_plainly_equal(View left, View right) {
  if (is_exactly<Str>(left)) return is_exactly<Str>(right) && as<Str>(left).equals(as<Str>(right));
  if (!is_exactly<Tuple>(left) || !is_exactly<Tuple>(right)) return false;
  const Tuple& first = as<Tuple>(left);
  const Tuple& second = as<Tuple>(right);
  if (first.size() != second.size()) return false;
  for (int64_t i = 0; i < first.size(); ++i) {
    if (first[i] != second[i]) return false;
  }
  return true;
}

// compare_truth(), for operands that the comparison might remove from their container.
Result<bool> compare_items_generally(Thread& thread, Comparison comparison, View left, View right);

PYASSAY_INLINE Result<bool> compare_items(Thread& thread, Comparison comparison, View left,
                                          View right) {
  if (bool truth = false; try_compare_numbers(comparison, left, right, truth)) return truth;
  return compare_items_generally(thread, comparison, left, right);
}

// identical_or_equal(), for such operands.
PYASSAY_INLINE Result<bool> items_equal(Thread& thread, View left, View right) {
  if (left == right) return true;
  if (both_small_ints(left, right)) return false;
  if (is_exactly<Str>(left) && is_exactly<Str>(right)) return as<Str>(left).equals(as<Str>(right));
  return compare_items_generally(thread, Comparison::Equal, left, right);
}

PYASSAY_INLINE Ref<Tuple> make_pair(Value first, Value second) {
  Ref<Tuple> pair = Tuple::uninitialized(2);
  (*pair)[0].initialize(std::move(first));
  (*pair)[1].initialize(std::move(second));
  return pair;
}

// Fills uninitialised storage.
PYASSAY_INLINE void copy_items(Value* target, Views items) {
  const View* source = items.begin();
  for (; items.end() - source >= 4 && are_four_immediates(source); source += 4, target += 4) {
    std::memcpy(static_cast<void*>(target), source, 4 * sizeof(View));
  }
  while (source != items.end()) (target++)->initialize(*source++);
}

}  // namespace pyassay::runtime
