// What Python's operators and basic built-ins mean, for any operands.
#pragma once

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

enum class UnaryOperator : uint8_t { Negative, Positive, Invert, Absolute };

Result<Value> unary_operation(Thread& thread, UnaryOperator op, View operand);
Result<Value> binary_operation(Thread& thread, BinaryOperator op, View left, View right);
Result<Value> in_place_operation(Thread& thread, BinaryOperator op, View left, View right);
Result<Value> divmod(Thread& thread, View left, View right);
// pow(); `modulus` may be None.
Result<Value> power(Thread& thread, View base, View exponent, View modulus);

Result<Value> compare(Thread& thread, Comparison comparison, View left, View right);
// The truth of compare(), with no shortcut for identical operands.
Result<bool> compare_truth(Thread& thread, Comparison comparison, View left, View right);
// Equality as containers see it.
PYASSAY_INLINE Result<bool> identical_or_equal(Thread& thread, View left, View right) {
  if (left == right) return true;
  if ((left.bits() & right.bits() & 1) != 0) return false;
  return compare_truth(thread, Comparison::Equal, left, right);
}

Result<bool> is_true_generally(Thread& thread, View value);
PYASSAY_INLINE Result<bool> is_true(Thread& thread, View value) {
  if (value.is_bool()) return value == True;
  return is_true_generally(thread, value);
}

// Never -1.
Result<int64_t> hash(Thread& thread, View value);
int64_t hash_identity(View value);
// What id() returns.
Value identity_of(View value);

Result<Ref<Str>> repr(Thread& thread, View value);
Result<Ref<Str>> ascii(Thread& thread, View value);
// str(value)
Result<Ref<Str>> to_str(Thread& thread, View value);
// format(value, specification); null stands for "".
Result<Ref<Str>> format(Thread& thread, View value, Str* specification);

// Notices a container that is already being printed further out.
class ReprGuard {
 public:
  explicit ReprGuard(View container);
  ~ReprGuard();
  ReprGuard(const ReprGuard&) = delete;
  ReprGuard& operator=(const ReprGuard&) = delete;
  bool is_recursive() const { return recursive_; }

 private:
  bool recursive_;
};

Result<int64_t> length(Thread& thread, View value);
Result<int64_t> length_hint(Thread& thread, View value, int64_t fallback);
Result<bool> contains(Thread& thread, View container, View item);
Result<Value> get_item(Thread& thread, View container, View key);
// Empty instead of KeyError.
Result<Value> get_optional_item(Thread& thread, View container, View key);
Status set_item(Thread& thread, View container, View key, View value);
Status delete_item(Thread& thread, View container, View key);
// container[start:stop], where either bound may be None.
Result<Value> get_slice(Thread& thread, View container, View start, View stop);
// Has GetItem and is not a dict or another native mapping.
bool is_sequence(View value);

// isinstance() and issubclass(), with tuples, unions and the metaclass's hooks.
Result<bool> is_instance(Thread& thread, View value, View classes);
Result<bool> is_subclass(Thread& thread, View derived, View classes);

}  // namespace pyassay::runtime
