// Time and memory against a parameter: the curves, how each variant grows, and where two cross.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "reports/document/sections.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "results/memory.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::label_of;
using results::Timing;

// Where the timing lies along the sweep, if it belongs to it and fits a log scale.
std::optional<double> position_in(const results::Sweep& sweep, const Timing& timing) {
  if (timing.engine != sweep.engine) return {};
  for (const auto& fixed : sweep.fixed) {
    if (std::find(timing.params.begin(), timing.params.end(), fixed) == timing.params.end())
      return {};
  }
  for (auto [name, value] : timing.params) {
    if (name != sweep.parameter) continue;
    std::erase(value, '_');
    if (const auto number = strings::parse_number(value); number && *number > 0) return number;
  }
  return {};
}

std::string crossover_in_prose(const results::Crossover& crossover, const std::string& parameter) {
  const std::string places =
      fmt::format("{} is faster below, {} above.", in_prose(crossover.faster_below),
                  in_prose(crossover.faster_above));
  if (!crossover.low || !crossover.high) {
    const double at = crossover.at;
    return fmt::format("Crossover near {}={}: {}", parameter,
                       format_number(at >= 10 ? std::round(at) : std::round(at * 10) / 10), places);
  }
  return fmt::format("Crossover between {0}={1} and {0}={2}: {3}", parameter,
                     format_number(*crossover.low), format_number(*crossover.high), places);
}

// `height_of` gives a timing's figure in that unit, or zero if it has none.
void add_curves(Document& document, const results::Sweep& sweep,
                const std::vector<const Timing*>& timings, const std::string& unit,
                const auto& height_of) {
  Curves curves{.parameter = sweep.parameter, .unit = unit};
  for (const auto& [variant, runs] : group_by(timings, variant_of)) {
    Series series{.name = variant};
    for (const auto* timing : runs) {
      const auto x = position_in(sweep, *timing);
      const double y = height_of(*timing);
      if (!x || y <= 0) continue;
      series.points.push_back({*x, y});
      curves.x.include(*x);
      curves.y.include(y);
    }
    std::sort(series.points.begin(), series.points.end(),
              [](const Point& left, const Point& right) { return left.x < right.x; });
    if (!series.points.empty()) curves.series.push_back(std::move(series));
  }
  if (curves.x.high() > curves.x.low()) document.emplace_back(std::move(curves));
}

Heading heading_of(const results::Sweep& sweep, const std::string& subject) {
  return {3, label_of(fmt::format("{} with {} on {}", subject, sweep.parameter, sweep.engine),
                      sweep.fixed)};
}

void add_memory_growth(Document& document, const results::Sweep& sweep,
                       const std::vector<const Timing*>& timings) {
  Bullets findings;
  for (const auto& measure : results::memory_measures) {
    for (const auto& [variant, order] : sweep.*measure.growth) {
      findings.items.push_back({fmt::format(
          "The {} of {} fits {} best.", name_of_measure(measure.unit), in_prose(variant), order)});
    }
  }
  if (findings.items.empty()) return;
  const auto& drawn =
      sweep.peak_growth.empty() ? results::allocated_measure : results::peak_measure;
  document.emplace_back(heading_of(sweep, "Growth of " + name_of_measure(drawn.unit)));
  add_curves(document, sweep, timings, drawn.unit, [&](const Timing& timing) {
    return figure_of(timing, drawn).value_or(results::Figure{}).value;
  });
  document.emplace_back(std::move(findings));
}

void add_time_growth(Document& document, const results::Sweep& sweep,
                     const std::vector<const Timing*>& timings) {
  if (sweep.growth.empty() && sweep.crossovers.empty()) return;
  document.emplace_back(heading_of(sweep, "Growth"));
  add_curves(document, sweep, timings, "seconds",
             [](const Timing& timing) { return is_measured(timing) ? timing.seconds : 0; });
  Bullets findings;
  for (const auto& [variant, order] : sweep.growth) {
    findings.items.push_back({fmt::format("{} fits {} best.", in_prose(variant), order)});
  }
  for (const auto& crossover : sweep.crossovers) {
    findings.items.push_back({crossover_in_prose(crossover, sweep.parameter), Tone::Accent});
  }
  document.emplace_back(std::move(findings));
}

}  // namespace

void add_sweep(Document& document, const results::Sweep& sweep,
               const std::vector<const Timing*>& timings) {
  add_time_growth(document, sweep, timings);
  add_memory_growth(document, sweep, timings);
}

}  // namespace pyassay::reports
