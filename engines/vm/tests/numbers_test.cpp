// Properties of tagged numbers, on seeded random values that crowd around the tags' limits.
#include <cmath>
#include <cstring>

#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/numbers/float.hpp"
#include "runtime/system/compilation.hpp"
#include "testing.hpp"
#include "vm/tests/running.hpp"

using namespace pyassay::runtime;
using namespace pyassay::vm::testing;

namespace {

Value random_int(Dice& dice) {
  constexpr int widths[] = {0, 1, 5, 30, 31, 32, 52, 53, 61, 62, 62, 62, 63, 64, 65, 124};
  const __int128 power = __int128{1} << dice.choose(widths);
  const __int128 magnitude = dice.below(3) == 0 ? dice.bits() % power : power + dice.below(5) - 2;
  return make_wide_int(dice.below(2) == 0 ? magnitude : -magnitude);
}

// Also that it has the one form that the fast paths expect of such a number.
bool is_int_equal_to(Result<Value> outcome, mpz_srcptr expected) {
  REQUIRE_FALSE(outcome.failed());
  const Value value = outcome.take();
  const bool is_small = mpz_fits_slong_p(expected) && View::fits_small_int(mpz_get_si(expected));
  return is_exact_int(value) && mpz_cmp(IntView(value), expected) == 0 &&
         value.is_small_int() == is_small;
}

// Small ints warm it up, so that its instruction is specialised for them.
Value warm_function(const std::string& expression) {
  return result_of("result = lambda a, b: " + expression + "\nfor _ in range(99): result(5, 2)");
}

std::string random_expression(Dice& dice, int depth) {
  static const std::string leaves[] = {
      "0",        "1",     "3",  "(-7)", "True", "0.0",    "(-0.0)", "2.5",
      "1e38",     "1e308", "2j", "'ab'", "b'c'", "(1, 2)", "None",   "4611686018427387904",
      "(1, 2)[1]"};
  static const std::string operators[] = {"+", "-", "/", "//", "%", "&", "|", "^", ">>", "in"};
  static const std::string growth[] = {"* 3", "* -1", "* 2.0", "** 2", "** -1", "<< 62", "[0]"};
  static const std::string prefixes[] = {"-", "+", "not "};
  if (depth == 0) return dice.choose(leaves);
  const std::string first = random_expression(dice, depth - 1);
  switch (dice.below(4)) {
    case 0: return "(" + dice.choose(prefixes) + first + ")";
    case 1: return "(" + first + dice.choose(growth) + ")";
    default: {
      const std::string second = random_expression(dice, static_cast<int>(dice.below(depth)));
      return "(" + first + " " + dice.choose(operators) + " " + second + ")";
    }
  }
}

// `complete(dice, expected, a)` chooses and returns b, and works out what GMP makes of the two.
void check_on_random_ints(const std::string& expression, auto complete) {
  Dice dice;
  const Value function = warm_function(expression);
  for (int i = 0; i < 5000; ++i) {
    const Value a = random_int(dice);
    Integer expected;
    const Value b = complete(dice, expected, a);
    if (!is_int_equal_to(call(thread(), function, a, b), expected)) {
      FAIL(expression << " for " << shown(a) << " and " << shown(b));
    }
  }
}

}  // namespace

TEST_CASE("tagged arithmetic equals GMP's") {
  const std::pair<const char*, void (*)(mpz_ptr, mpz_srcptr, mpz_srcptr)> operations[] = {
      {"a + b", &mpz_add},    {"a - b", &mpz_sub}, {"a * b", &mpz_mul}, {"a // b", &mpz_fdiv_q},
      {"a % b", &mpz_fdiv_r}, {"a & b", &mpz_and}, {"a | b", &mpz_ior}, {"a ^ b", &mpz_xor}};
  for (const auto& operation : operations) {
    const auto reference = operation.second;
    const bool divides = reference == &mpz_fdiv_q || reference == &mpz_fdiv_r;
    check_on_random_ints(operation.first, [&](Dice& dice, mpz_ptr expected, View a) {
      Value b = random_int(dice);
      while (divides && b == View::small(0)) b = random_int(dice);
      reference(expected, IntView(a), IntView(b));
      return b;
    });
  }
}

TEST_CASE("tagged shifts and powers equal GMP's") {
  const std::pair<const char*, void (*)(mpz_ptr, mpz_srcptr, mp_bitcnt_t)> operations[] = {
      {"a << b", &mpz_mul_2exp}, {"a >> b", &mpz_fdiv_q_2exp}, {"a ** b", &mpz_pow_ui}};
  for (const auto& operation : operations) {
    check_on_random_ints(operation.first, [&](Dice& dice, mpz_ptr expected, View a) {
      const size_t b = dice.below(dice.below(2) == 0 ? 4 : 70);
      operation.second(expected, IntView(a), b);
      return make_unsigned_int(b);
    });
  }
}

TEST_CASE("tagged comparisons equal GMP's, against ints and floats") {
  const Value order = warm_function("1 if a > b else -1 if a < b else 0 if a == b else None");
  Dice dice;
  for (int i = 0; i < 10000; ++i) {
    const Value a = random_int(dice);
    const Value other = random_int(dice);
    const double rounded = mpz_get_d(IntView(i % 4 == 0 ? a : other));
    const Value b = i % 2 == 0 ? make_float(rounded) : other;
    const int sign = i % 2 == 0 ? mpz_cmp_d(IntView(a), rounded) : mpz_cmp(IntView(a), IntView(b));
    if (shown(call(thread(), order, a, b)) != std::to_string(std::clamp(sign, -1, 1))) {
      FAIL(shown(a) << " against " << shown(b));
    }
  }
}

TEST_CASE("quick squares and square roots equal the C library's pow") {
  Dice dice;
  std::vector<double> wrong;
  for (int i = 0; i < 2000000; ++i) {
    // Few bits, or nearly all of them set, put results on and around powers of two.
    const uint64_t fraction = dice.bits() >> (12 + dice.below(2) * dice.below(52));
    const uint64_t bits = static_cast<uint64_t>(dice.below(800) + 624) << 52 | fraction;
    const auto base = std::bit_cast<double>(i % 2 == 0 ? bits : bits - 2 * fraction);
    // The compiler would replace a known exponent by the very shortcut that is being checked.
    const volatile double exponent = i % 4 < 2 ? 2 : 0.5;
    if (power_of_doubles(base, exponent) != std::pow(base, exponent)) wrong.push_back(base);
  }
  CHECK(wrong.empty());
}

TEST_CASE("floats of every exponent survive tagging and repr") {
  thread();
  constexpr uint64_t fraction_mask = (uint64_t{1} << 52) - 1;
  Dice dice;
  for (uint64_t sign_and_exponent = 0; sign_and_exponent < 4096; ++sign_and_exponent) {
    for (const uint64_t fraction : {uint64_t{0}, uint64_t{1}, fraction_mask, dice.bits()}) {
      const uint64_t bits = sign_and_exponent << 52 | (fraction & fraction_mask);
      const auto number = std::bit_cast<double>(bits);
      const Value value = make_float(number);
      const bool is_kept =
          is_exact_float(value) && std::bit_cast<uint64_t>(float_value(value)) == bits;
      if (!is_kept) FAIL("tagging changes " << bits);
      if (std::isnan(number)) continue;
      const std::string text = shown(value);
      if (std::bit_cast<uint64_t>(std::strtod(text.c_str(), nullptr)) != bits ||
          std::bit_cast<uint64_t>(parse_float(text).value_or(NAN)) != bits) {
        FAIL(text << " does not read back as " << bits);
      }
    }
  }
}

TEST_CASE("a folded expression has the value or the error of the unfolded one") {
  const Value evaluate = result_of(
      "import _warnings\n"
      "_warnings.filters.insert(0, ('ignore', None, Warning, None, 0))\n"
      "result = lambda text: eval(text)");
  Dice dice;
  for (int i = 0; i < 4000; ++i) {
    const std::string expression = random_expression(dice, 1 + i % 3);
    REQUIRE(thread().executor->set_switch(thread(), "fold", "off"));
    const std::string unfolded = shown(call(thread(), evaluate, make_str(expression)));
    REQUIRE(thread().executor->set_switch(thread(), "fold", "on"));
    CAPTURE(expression);
    REQUIRE(shown(call(thread(), evaluate, make_str(expression))) == unfolded);
  }
}
