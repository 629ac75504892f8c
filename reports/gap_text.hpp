// Says in words where a gap lies.
#pragma once

#include <string>

#include "results/gap.hpp"

namespace pyassay::reports {

// Such as "92% of the gap is in `probe`, line 5 (±3 points)", or that the gap is spread out or too
// small to place. It has no full stop, and is empty if there were no profiles.
std::string describe_gap(const results::Gap& gap);

// Whether the samples are enough to say anything about where the gap is.
bool is_placed(const results::Gap& gap);

// Whether no function holds most of the gap.
bool is_spread_out(const results::Gap& gap);

// The line that holds most of a function's part of the gap; null if none clearly does.
const results::LineGap* leading_line(const results::Gap& gap, const results::FunctionGap& function);

// "`probe`", "the statement", "the garbage collector"
std::string function_in_prose(const std::string& function);

// "92%", from 0.92
std::string format_percent(double share);
// "±3", from 0.025; never less than 1.
std::string format_points(double margin);

}  // namespace pyassay::reports
