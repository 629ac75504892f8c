// The series for the exponential, and the logarithm as its inverse.
#include "modules/decimal/fixed_point.hpp"
#include "runtime/core/interpreter.hpp"

#include <algorithm>
#include <cmath>

namespace pyassay::modules::decimal::fixed_point {
namespace {

using runtime::Integer;

// They absorb the errors of the steps.
constexpr int64_t guard_bits = 32;
// A double's logarithm has this many right bits after the point, and more.
constexpr int64_t bits_of_double = 44;

void set_whole(mpz_ptr result, unsigned long number, int64_t bits) {
  mpz_set_ui(result, number);
  mpz_mul_2exp(result, result, bits);
}

void multiply(mpz_ptr result, mpz_srcptr a, mpz_srcptr b, int64_t bits, mpz_ptr scratch) {
  mpz_mul(scratch, a, b);
  mpz_tdiv_q_2exp(result, scratch, bits);
}

}  // namespace

// Each halving of the argument shortens the series, and is undone by squaring the sum.
void exponential(mpz_ptr result, mpz_srcptr argument, int64_t bits) {
  const int64_t leading_zeros = bits - static_cast<int64_t>(mpz_sizeinbase(argument, 2));
  const auto balanced = static_cast<int64_t>(std::sqrt(static_cast<double>(bits)));
  const int64_t halvings = std::max<int64_t>(balanced - leading_zeros, 0);
  const int64_t working = bits + halvings + guard_bits;
  Integer small, term, scratch;
  mpz_mul_2exp(small, argument, guard_bits);
  mpz_set(term, small);
  set_whole(result, 1, working);
  for (unsigned long index = 2; mpz_sgn(term) != 0; ++index) {
    mpz_add(result, result, term);
    multiply(term, term, small, working, scratch);
    mpz_tdiv_q_ui(term, term, index);
  }
  for (int64_t i = 0; i < halvings; ++i) multiply(result, result, result, working, scratch);
  mpz_tdiv_q_2exp(result, result, working - bits);
}

// Newton's method: if y is right to half of the bits, y + argument / exp(y) - 1 is right to all.
void logarithm(mpz_ptr result, mpz_srcptr argument, int64_t bits) {
  if (bits <= bits_of_double) {
    const double unit = std::ldexp(1.0, static_cast<int>(bits));
    mpz_set_d(result, std::log(std::max(mpz_get_d(argument), 1.0) / unit) * unit);
    return;
  }
  const int64_t spared = bits / 2 - 8;
  Integer step, ratio;
  mpz_tdiv_q_2exp(step, argument, spared);
  logarithm(result, step, bits - spared);
  mpz_mul_2exp(result, result, spared);
  mpz_neg(step, result);
  exponential(ratio, step, bits);
  multiply(ratio, ratio, argument, bits, step);
  mpz_add(result, result, ratio);
  set_whole(step, 1, bits);
  mpz_sub(result, result, step);
}

void logarithm_of_ten(mpz_ptr result, int64_t bits) {
  struct Longest {
    Integer value;
    int64_t bits = 0;
  };
  auto& [known, known_bits] = runtime::interpreter.state.of<Longest>();
  if (bits > known_bits) {
    known_bits = bits + guard_bits;
    set_whole(result, 10, known_bits);
    logarithm(known, result, known_bits);
  }
  mpz_tdiv_q_2exp(result, known, known_bits - bits);
}

}  // namespace pyassay::modules::decimal::fixed_point
