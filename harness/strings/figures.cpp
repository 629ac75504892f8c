// Rounding, separators and units.
#include "strings/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace pyassay::strings {

std::string three_digits(double number) {
  const bool ordinary = number > 0 && std::isfinite(number);
  const int magnitude = ordinary ? static_cast<int>(std::floor(std::log10(number * 1.0005))) : 0;
  return fmt::format("{:.{}f}", number, std::clamp(2 - magnitude, 0, 12));
}

std::string format_number(double number) {
  if (number != std::floor(number) || number < 0 || number >= 1e15) {
    return fmt::format("{:g}", number);
  }
  auto digits = fmt::format("{:.0f}", number);
  for (auto end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string format_bytes(double bytes) {
  constexpr std::array<std::string_view, 5> symbols{"B", "KiB", "MiB", "GiB", "TiB"};
  constexpr double step = 1024;
  std::size_t unit = 0;
  for (; bytes >= step && unit + 1 < symbols.size(); ++unit) bytes /= step;
  const bool whole = unit == 0 && bytes == std::floor(bytes);
  return fmt::format("{} {}", whole ? format_number(bytes) : three_digits(bytes), symbols[unit]);
}

const TimeUnit& unit_for(double seconds, std::string_view wanted) {
  static constexpr std::array<TimeUnit, 4> units{
      {{"sec", "s", 1}, {"msec", "ms", 1e-3}, {"usec", "µs", 1e-6}, {"nsec", "ns", 1e-9}}};
  for (const auto& unit : units) {
    // From 999.5 up, three digits round to the next unit.
    if (wanted.empty() ? seconds >= 0.9995 * unit.seconds : unit.timeit_name == wanted) return unit;
  }
  return units.back();
}

std::string format_time(double seconds, std::string_view unit) {
  const auto& chosen = unit_for(seconds, unit);
  return fmt::format("{} {}", three_digits(seconds / chosen.seconds), chosen.symbol);
}

}  // namespace pyassay::strings
