// Squares and square roots that are quicker than pow() and give the very same double.
#include "runtime/numbers/fast_arithmetic.hpp"

#include <cmath>

namespace pyassay::runtime {
namespace {

// pow() is within 0.54 of a unit in the last place. So when the true value is closer than this to
// a double, every other double is too far away to be its answer.
constexpr double safe_distance = 0.45;

// The gap between a positive number and the double below it.
double gap_below(double number) {
  return number - std::bit_cast<double>(std::bit_cast<uint64_t>(number) - 1);
}

// number * number - near_square, far more exactly than a double's last place. The high half of the
// number has 26 bits, so its square is exact.
double square_minus(double number, double near_square) {
  const auto high = std::bit_cast<double>(std::bit_cast<uint64_t>(number) >> 27 << 27);
  return (high * high - near_square) + (number - high) * (number + high);
}

}  // namespace

double power_of_doubles(double base, double exponent) {
  if (std::fabs(base) > 1e-100 && std::fabs(base) < 1e100) {
    if (exponent == 2) {
      const double square = base * base;
      if (std::fabs(square_minus(base, square)) < safe_distance * gap_below(square)) return square;
    } else if (exponent == 0.5) {
      const double root = std::sqrt(base);
      if (std::fabs(square_minus(root, base)) < 2 * safe_distance * root * gap_below(root)) {
        return root;
      }
    }
  }
  return std::pow(base, exponent);
}

}  // namespace pyassay::runtime
