// Compares the constants of code objects.
#include "runtime/objects/constants.hpp"

#include "runtime/containers/set.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/objects/code.hpp"

namespace pyassay::runtime {
namespace {

bool have_same_bits(double left, double right) {
  return std::bit_cast<uint64_t>(left) == std::bit_cast<uint64_t>(right);
}

Result<bool> have_same_items(Thread& thread, View left, View right) {
  if (set_size(left) != set_size(right)) return false;
  // A set says whether it has an equal item, but not which.
  const Ref<Dict> counterparts = make_dict();
  for (int64_t position = 0; const View item = set_next(right, position);) {
    TRY(counterparts->set(thread, item, item));
  }
  for (int64_t position = 0; const View item = set_next(left, position);) {
    const View counterpart = TRY(counterparts->find(thread, item));
    if (!TRY(is_same_constant(thread, item, counterpart))) return false;
  }
  return true;
}

}  // namespace

Result<bool> is_same_constant(Thread& thread, View left, View right) {
  if (left == right) return true;
  if (!left || !right || &type_of(left) != &type_of(right)) return false;
  const Nesting nesting(thread);
  TRY(nesting.check(" in comparison"));
  if (is_exact_float(left)) return have_same_bits(float_value(left), float_value(right));
  if (const Complex* number = try_as_exactly<Complex>(left)) {
    return have_same_bits(number->real, as<Complex>(right).real) &&
           have_same_bits(number->imaginary, as<Complex>(right).imaginary);
  }
  if (const Tuple* items = try_as_exactly<Tuple>(left)) {
    if (items->size() != as<Tuple>(right).size()) return false;
    for (int64_t i = 0; i < items->size(); ++i) {
      if (!TRY(is_same_constant(thread, (*items)[i], as<Tuple>(right)[i]))) return false;
    }
    return true;
  }
  if (&type_of(left) == &frozenset_type) return have_same_items(thread, left, right);
  const bool has_plain_equality =
      is_exact_int(left) || is_exactly<Str>(left) || is_exactly<Bytes>(left) || is<Code>(left);
  return has_plain_equality ? identical_or_equal(thread, left, right) : false;
}

}  // namespace pyassay::runtime
