// Factors have three digits, however large they are.
#include "results/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "strings/figures.hpp"
#include "strings/strings.hpp"

namespace pyassay::results {
namespace {

double factor_of(double ratio) { return ratio > 0 ? std::max(ratio, 1 / ratio) : HUGE_VAL; }

std::string digits_of(double ratio) {
  const double factor = factor_of(ratio);
  if (!std::isfinite(factor)) return "∞";
  const double rounded = strings::parse_number(fmt::format("{:.2e}", factor)).value_or(factor);
  return rounded < 1000 ? strings::three_digits(rounded) : strings::format_number(rounded);
}

bool reads_as_one(double ratio) { return digits_of(ratio) == "1.00"; }

bool spans_one(const Ratio& ratio) { return ratio.low < 1 && ratio.high > 1; }

// Of an interval on one side of 1: the end that is nearer to 1, and the other.
std::pair<double, double> near_and_far(const Ratio& ratio) {
  return ratio.high <= 1 ? std::pair{ratio.high, ratio.low} : std::pair{ratio.low, ratio.high};
}

}  // namespace

Directions directions_of(std::string_view unit) {
  if (unit == "seconds") return of_time;
  return unit.ends_with("_bytes") ? of_size : of_count;
}

std::string format_ratio(double ratio, Directions directions) {
  if (reads_as_one(ratio)) return "1.00x";
  return fmt::format("{}x {}", digits_of(ratio), ratio < 1 ? directions.below : directions.above);
}

std::string format_range(const Ratio& ratio, Directions directions) {
  if (spans_one(ratio)) {
    return format_ratio(ratio.low, directions) + " to " + format_ratio(ratio.high, directions);
  }
  const auto [near, far] = near_and_far(ratio);
  return digits_of(near) + "x to " + format_ratio(far, directions);
}

std::string format_interval(const Ratio& ratio, Directions directions) {
  if (spans_one(ratio) || reads_as_one(ratio.value)) return format_range(ratio, directions);
  const auto [near, far] = near_and_far(ratio);
  return digits_of(near) + "-" + digits_of(far);
}

std::string format_verdict(const Ratio& ratio, Verdict verdict) {
  const bool differs = verdict == Verdict::Faster || verdict == Verdict::Slower;
  return differs ? format_ratio(ratio.value) : std::string(name_of(verdict));
}

std::string format_reach(const Ratio& ratio) {
  // Rounded up, so that the bound holds.
  const double reach = std::max(factor_of(ratio.low), factor_of(ratio.high));
  const double step = std::isfinite(reach) ? std::pow(10, std::floor(std::log10(reach)) - 2) : 1;
  return "within " + digits_of(std::ceil(reach / step - 1e-9) * step) + "x";
}

}  // namespace pyassay::results
