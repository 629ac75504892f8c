// The one way to word a ratio: as a factor of at least 1, and its direction.
#pragma once

#include <string>
#include <string_view>

#include "results/results.hpp"

namespace pyassay::results {

// What a ratio below 1 and one above 1 are called.
struct Directions {
  std::string_view below;
  std::string_view above;
};

inline constexpr Directions of_time{"faster", "slower"};
inline constexpr Directions of_size{"smaller", "larger"};
inline constexpr Directions of_count{"lower", "higher"};

// For the unit of a Change.
Directions directions_of(std::string_view unit);

// 0.776 is "1.29x faster", 2062 is "2,060x slower", and 1.001 is "1.00x". This is the estimate
// alone: where a verdict is meant, use format_verdict.
std::string format_ratio(double ratio, Directions directions = of_time);

// "1.27x to 1.31x faster", or "1.02x faster to 1.05x slower".
std::string format_range(const Ratio& ratio, Directions directions = of_time);

// The interval, to follow the worded ratio: "1.27-1.31". The range, if it needs directions.
std::string format_interval(const Ratio& ratio, Directions directions = of_time);

// The ratio if the verdict is faster or slower; otherwise "same" or "unclear".
std::string format_verdict(const Ratio& ratio, Verdict verdict);

// "within 1.05x": how far from 1 the interval reaches, on either side.
std::string format_reach(const Ratio& ratio);

}  // namespace pyassay::results
