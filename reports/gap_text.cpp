// A sentence claims no more than the margins allow.
#include "reports/gap_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "results/profile.hpp"

namespace pyassay::reports {
namespace {

using results::FunctionGap;
using results::GapPart;
using results::LineGap;

// A part with less is not where the gap is.
constexpr double most = 0.5;

std::string points(const GapPart& part) {
  const std::string margin = format_points(part.margin);
  return margin + (margin == "±1" ? " point" : " points");
}

std::string name_of(const FunctionGap& function) {
  const std::string name = function_in_prose(function.function);
  if (function.function == "<module>") {
    return "the top level of " + function.file.substr(function.file.rfind('/') + 1);
  }
  return name;
}

// Empty if there is nothing to add to the function's name.
std::string place_of(const results::ProfileEntry& entry, bool has_lines) {
  std::string place = has_lines && entry.line > 0 ? fmt::format(", line {}", entry.line) : "";
  if (!entry.native.empty()) place += fmt::format(", in the native call `{}`", entry.native);
  return place;
}

std::string claim(const GapPart& part, const std::string& place) {
  // More than all of it, since other parts became faster.
  if (part.share - part.margin > 1.05) {
    return fmt::format("All of the gap is in {} ({} {}; other parts save time)", place,
                       format_percent(part.share), points(part));
  }
  return fmt::format("{} of the gap is in {} ({})", format_percent(std::min(part.share, 1.0)),
                     place, points(part));
}

std::string describe_spread(const results::Gap& gap) {
  std::string parts;
  for (std::size_t at = 0; at < std::min<std::size_t>(gap.functions.size(), 3); ++at) {
    const FunctionGap& function = gap.functions[at];
    if (at > 0 && function.share <= function.margin) break;
    parts += fmt::format("{}{} {} in {}", at > 0 ? ", " : "", format_percent(function.share),
                         format_points(function.margin), name_of(function));
  }
  return "The gap is spread out; its largest parts are " + parts;
}

}  // namespace

bool is_placed(const results::Gap& gap) {
  if (gap.functions.empty()) return false;
  const FunctionGap& first = gap.functions.front();
  // Either the largest part stands clear of its own noise, or no part can be most of the gap.
  return first.margin < 0.6 * first.share || first.share + first.margin < most;
}

bool is_spread_out(const results::Gap& gap) { return gap.functions.front().share < most; }

const LineGap* leading_line(const results::Gap& gap, const FunctionGap& function) {
  if (function.lines.empty()) return nullptr;
  const LineGap& line = function.lines.front();
  const bool leads = line.share >= most * function.share && line.margin < line.share;
  return line.slower && (leads || !gap.has_lines) ? &line : nullptr;
}

std::string describe_gap(const results::Gap& gap) {
  if (gap.functions.empty()) return "";
  if (!is_placed(gap)) return "The gap is too small for the profiles to place; raise --budget";
  const FunctionGap& function = gap.functions.front();
  if (is_spread_out(gap)) return describe_spread(gap);
  const std::string name = name_of(function);
  const LineGap* const line = leading_line(gap, function);
  std::string text;
  if (line == nullptr || !line->slower) {
    text = claim(function, name) + ", spread over its lines";
  } else if (line->share >= 0.85 * std::min(function.share, 1.0)) {
    text = claim(*line, name + place_of(*line->slower, gap.has_lines));
  } else {
    text = fmt::format("{}, and {} {} in its{}", claim(function, name), format_percent(line->share),
                       format_points(line->margin), place_of(*line->slower, true).erase(0, 1));
  }
  if (gap.functions.size() > 1) {
    const FunctionGap& second = gap.functions[1];
    if (second.share - second.margin > 0.25) {
      text += fmt::format("; {} {} is in {}", format_percent(second.share),
                          format_points(second.margin), name_of(second));
    }
  }
  return text;
}

std::string function_in_prose(const std::string& function) {
  if (function == results::statement_name) return "the statement";
  if (function == results::collector_name) return "the garbage collector";
  if (function == results::process_name) return "the interpreter's start and exit";
  return "`" + function + "`";
}

std::string format_percent(double share) {
  // Adding zero turns -0 into 0.
  return fmt::format("{:.0f}%", std::round(share * 100) + 0.0);
}

std::string format_points(double margin) {
  return fmt::format("±{:.0f}", std::max(1.0, std::ceil(margin * 100)));
}

}  // namespace pyassay::reports
