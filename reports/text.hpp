// Measuring and wrapping text; writing figures.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "results/results.hpp"
#include "results/wording.hpp"
#include "strings/figures.hpp"

namespace pyassay::reports {

// These three take printable text.
int display_width(std::string_view line);
// As much of its start as fits, and at least one character.
std::string_view head_of(std::string_view line, int width);
// Breaks at spaces where it can.
std::vector<std::string> wrap(std::string_view line, int width);

std::string repeat(std::string_view text, int times);

// A name within a sentence: in quotation marks if it has several words.
std::string in_prose(const std::string& name);

using results::format_interval;
using results::format_ratio;
using strings::format_bytes;
using strings::format_number;
using strings::format_time;

// "1 case", "1,204 cases"
std::string counted(std::size_t count, std::string_view noun);
// A figure in the unit of a results::Change.
std::string format_figure(double value, const std::string& unit);
// What such a unit measures: "time", "peak memory", or the name of a count.
std::string name_of_measure(const std::string& unit);
// "1000 loops, best of 5: 330 nsec per loop"
std::string format_timeit_line(const results::Timing& timing, std::string_view unit);
// "±0.8%": half the interval, as a share of the figure. Empty if there is no interval.
std::string format_spread(double value, double low, double high);
// Rounded down, so that only a full score reads "100%".
std::string format_share(std::size_t part, std::size_t whole);

}  // namespace pyassay::reports
