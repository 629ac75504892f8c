// Time and memory against a parameter: the curves, how each variant grows, and where two cross.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "reports/document/sections.hpp"
#include "reports/document/verdicts.hpp"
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

// To follow the word "Crossover".
std::string crossover_in_prose(const results::Crossover& crossover, const std::string& parameter) {
  const auto below = in_prose(crossover.faster_below);
  const auto above = in_prose(crossover.faster_above);
  if (!crossover.low || !crossover.high) {
    const double at = crossover.at;
    return fmt::format("near {}={}: {} is faster below, {} above", parameter,
                       format_number(at >= 10 ? std::round(at) : std::round(at * 10) / 10), below,
                       above);
  }
  return fmt::format("between {0}={1} and {0}={2}: {3} is faster below, {4} above", parameter,
                     format_number(*crossover.low), format_number(*crossover.high), below, above);
}

// "on vm [base=3]"
std::string place_of(const results::Sweep& sweep) {
  return label_of("on " + in_prose(sweep.engine), sweep.fixed);
}

// "a fits O(n) best, b O(1)"
std::string growth_in_prose(const std::vector<results::Growth>& growth) {
  const auto orders = group_by(addresses(growth), [](const auto& each) { return each.order; });
  if (orders.size() == 1 && growth.size() > 1) return "each fits " + orders.front().first + " best";
  std::vector<std::string> parts;
  for (const auto& [variant, order] : growth) {
    parts.push_back(in_prose(variant) + (parts.empty() ? " fits " + order + " best" : " " + order));
  }
  return strings::join(parts, ", ");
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
  for (const auto& crossover : sweep.crossovers) {
    if (unit != "seconds") break;
    curves.crossings.push_back({crossover.at, crossover.low.value_or(crossover.at),
                                crossover.high.value_or(crossover.at)});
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
  add_time_curves(document, sweep, timings);
  Bullets findings;
  for (const auto& [variant, order] : sweep.growth) {
    findings.items.push_back({fmt::format("{} fits {} best.", in_prose(variant), order)});
  }
  for (const auto& crossover : sweep.crossovers) {
    findings.items.push_back(
        {"Crossover " + crossover_in_prose(crossover, sweep.parameter) + ".", Tone::Accent});
  }
  document.emplace_back(std::move(findings));
}

}  // namespace

std::vector<Paragraph> conclude_crossovers(const results::Results& results) {
  constexpr std::size_t most_sentences = 6;
  const bool several = group_by(addresses(results.timings), benchmark_of).size() > 1;
  std::vector<Paragraph> sentences;
  for (const auto& sweep : results.sweeps) {
    for (const auto& crossover : sweep.crossovers) {
      auto sides = addresses(results.timings);
      std::erase_if(sides, [&](const Timing* each) {
        return each->benchmark != sweep.benchmark || !position_in(sweep, *each) ||
               (each->variant != crossover.faster_below && each->variant != crossover.faster_above);
      });
      const auto text =
          fmt::format("Crossover {}{} {}", several ? "in " + in_prose(sweep.benchmark) + " " : "",
                      place_of(sweep), crossover_in_prose(crossover, sweep.parameter));
      sentences.push_back(with_warnings(text, sides));
    }
  }
  if (const auto count = sentences.size(); count > most_sentences) {
    sentences.resize(most_sentences - 1);
    sentences.push_back({fmt::format("There are {} more crossovers.", count - sentences.size())});
  }
  return sentences;
}

std::vector<Paragraph> conclude_growth(const results::Results& results) {
  std::vector<Paragraph> sentences;
  for (const auto& sweep : results.sweeps) {
    const auto conclude = [&](const std::string& unit, const std::vector<results::Growth>& growth) {
      if (growth.empty()) return;
      sentences.push_back({fmt::format("Growth of {} with {} {}: {}.", name_of_measure(unit),
                                       sweep.parameter, place_of(sweep), growth_in_prose(growth))});
    };
    conclude("seconds", sweep.growth);
    for (const auto& measure : results::memory_measures)
      conclude(measure.unit, sweep.*measure.growth);
  }
  return sentences;
}

void add_time_curves(Document& document, const results::Sweep& sweep,
                     const std::vector<const Timing*>& timings) {
  add_curves(document, sweep, timings, "seconds",
             [](const Timing& timing) { return is_measured(timing) ? timing.seconds : 0; });
}

void add_sweep(Document& document, const results::Sweep& sweep,
               const std::vector<const Timing*>& timings) {
  add_time_growth(document, sweep, timings);
  add_memory_growth(document, sweep, timings);
}

}  // namespace pyassay::reports
