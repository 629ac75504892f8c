// The functions of math that work on ints of any size.
#include <cmath>
#include <numeric>

#include "modules/math/math.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::modules {
namespace {

template <void (*combine)(mpz_ptr, mpz_srcptr, mpz_srcptr), int start>
Result<Value> fold(Thread& thread, Views numbers) {
  Integer result;
  mpz_set_ui(result, start);
  for (const View number : numbers) {
    const Value index = TRY(to_index(thread, number));
    combine(result, result, IntView(index));
  }
  return int_from_gmp(thread, result);
}

Result<Value> greatest_common_divisor(Thread& thread, Views numbers) {
  if (numbers.size() == 2 && numbers[0].is_small_int() && numbers[1].is_small_int()) {
    return make_int(std::gcd(numbers[0].small_int(), numbers[1].small_int()));
  }
  return fold<mpz_gcd, 0>(thread, numbers);
}

Result<Value> least_common_multiple(Thread& thread, Views numbers) {
  if (numbers.size() == 2 && numbers[0].is_small_int() && numbers[1].is_small_int()) {
    const int64_t a = std::abs(numbers[0].small_int());
    const int64_t b = std::abs(numbers[1].small_int());
    return make_wide_int(a == 0 ? 0 : static_cast<__int128>(a / std::gcd(a, b)) * b);
  }
  return fold<mpz_lcm, 1>(thread, numbers);
}

Result<Value> whole_square_root(Thread& thread, View given) {
  const Value n = TRY(to_index(thread, given));
  if (sign_of_int(n) < 0) return thread.raise(ValueError, "isqrt() argument must be nonnegative");
  if (n.is_small_int() && n.small_int() < int64_t{1} << 50) {
    return View::small(static_cast<int64_t>(std::sqrt(n.small_int())));
  }
  Integer result;
  mpz_sqrt(result, IntView(n));
  return int_from_gmp(thread, result);
}

// For a product of `count` factors, none above `largest`.
Status check_product_size(Thread& thread, int64_t count, View largest) {
  const double bits = static_cast<double>(count) * static_cast<double>(bit_length_of_int(largest));
  return check_int_size(thread, std::min(bits, 0x1p60));
}

Result<Value> factorial(Thread& thread, View given) {
  const Value n = TRY(to_index(thread, given));
  if (sign_of_int(n) < 0) {
    return thread.raise(ValueError, "factorial() not defined for negative values");
  }
  const std::optional<int64_t> count = int_as_int64(n);
  if (!count) {
    return thread.raise(OverflowError, "factorial() argument should not exceed {}", INT64_MAX);
  }
  if (*count <= 20) {
    int64_t product = 1;
    for (int64_t factor = 2; factor <= *count; ++factor) product *= factor;
    return make_int(product);
  }
  TRY(check_product_size(thread, *count, n));
  Integer result;
  mpz_fac_ui(result, *count);
  return int_from_gmp(thread, result);
}

// Needs 0 <= k <= n. Nothing if a step overflows.
std::optional<int64_t> small_selections(int64_t n, int64_t k, bool is_ordered) {
  if (!is_ordered) k = std::min(k, n - k);
  int64_t ways = 1;
  int64_t orders = 1;
  for (int64_t i = 0; i < k; ++i) {
    if (__builtin_mul_overflow(ways, n - i, &ways)) return std::nullopt;
    orders *= i + 1;
  }
  return is_ordered ? ways : ways / orders;
}

template <bool is_ordered>
Result<Value> selections(Thread& thread, View given_n, View given_k) {
  if (is_ordered && given_k.is_none()) return factorial(thread, given_n);
  const Value n = TRY(to_index(thread, given_n));
  Value k = TRY(to_index(thread, given_k));
  if (sign_of_int(n) < 0 || sign_of_int(k) < 0) {
    return thread.raise(ValueError, "{} must be a non-negative integer",
                        sign_of_int(n) < 0 ? "n" : "k");
  }
  if (compare_ints(k, n) > 0) return View::small(0);
  if (n.is_small_int() && k.is_small_int()) {
    if (const auto ways = small_selections(n.small_int(), k.small_int(), is_ordered)) {
      return make_int(*ways);
    }
  }
  if (!is_ordered) {
    const Value others = TRY(binary_operation(thread, BinaryOperator::Subtract, n, k));
    if (compare_ints(others, k) < 0) k = others;
  }
  const std::optional<int64_t> count = int_as_int64(k);
  if (!count) {
    return thread.raise(OverflowError, "{} must not exceed {}", is_ordered ? "k" : "min(n - k, k)",
                        INT64_MAX);
  }
  TRY(check_product_size(thread, *count, n));
  Integer result;
  if (n.is_small_int()) {
    mpz_bin_uiui(result, n.small_int(), *count);
  } else {
    mpz_bin_ui(result, IntView(n), *count);
  }
  if (is_ordered) {
    Integer orders;
    mpz_fac_ui(orders, *count);
    mpz_mul(result, result, orders);
  }
  return int_from_gmp(thread, result);
}

const Member functions[] = {
    function<&greatest_common_divisor>("gcd(*integers)", "The greatest common divisor."),
    function<&least_common_multiple>("lcm(*integers)", "The least common multiple."),
    function<&whole_square_root>("isqrt(n, /)", "The square root, rounded down."),
    function<&factorial>("factorial(n, /)", "The product of 1 to n."),
    function<&selections<false>>("comb(n, k, /)", "The ways to choose k of n things."),
    function<&selections<true>>("perm(n, k=None, /)", "The ways to line up k of n things."),
};

}  // namespace

const Members integer_functions = functions;

}  // namespace pyassay::modules
