// Hashing and comparing what containers hold, with the common types decided in line.
#pragma once

#include "runtime/containers/tuple.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/numbers/int.hpp"
#include "runtime/protocols/operations.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::runtime {

Result<int64_t> hash_tuple(Thread& thread, Tuple& tuple);
// What the hashes of tuples and slices have in common.
Result<uint64_t> mix_hashes(Thread& thread, Views items);

PYASSAY_INLINE Result<int64_t> hash_item(Thread& thread, View item) {
  if (item.is_small_int()) return hash_small_int(item.small_int());
  if (is_exactly<Str>(item)) return as<Str>(item).hash();
  if (is_exactly<Tuple>(item)) return hash_tuple(thread, as<Tuple>(item));
  return hash(thread, item);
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
  for (const View item : items) (target++)->initialize(item);
}

}  // namespace pyassay::runtime
