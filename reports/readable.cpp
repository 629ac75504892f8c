// Renames engines, benchmarks and variants wherever results mention them.
#include "reports/readable.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "results/short_names.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Results;
using results::Timing;
using Renaming = std::map<std::string, std::string>;

// Only where the name stands as words of its own, and not as a part of a longer path or name.
void rename_in_prose(std::string& text, const Renaming& renaming) {
  const auto ends_word = [&](std::size_t at) {
    if (at < text.size() && std::string_view(".,:;").find(text[at]) != std::string::npos) ++at;
    return at >= text.size() || text[at] == ' ';
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at > 0 && text[at - 1] != ' ') continue;
    // Backwards, a name comes before the shorter ones that it starts with.
    const auto found = std::find_if(renaming.rbegin(), renaming.rend(), [&](const auto& names) {
      return text.compare(at, names.first.size(), names.first) == 0 &&
             ends_word(at + names.first.size());
    });
    if (found == renaming.rend()) continue;
    text.replace(at, found->first.size(), found->second);
    at += found->second.size();
  }
}

void rename_in_remarks(Timing& timing, const Renaming& renaming) {
  for (auto& note : timing.notes) rename_in_prose(note, renaming);
  for (auto& warning : timing.warnings) {
    if (warning.kind == results::WarningKind::ResultsDiffer) {
      rename_in_prose(warning.message, renaming);
    }
  }
}

void for_each_engine_name(Results& results, const auto& visit) {
  for (auto& engine : results.engines) {
    visit(engine.name);
    if (!engine.baseline.empty()) visit(engine.baseline);
  }
  for (auto& outcome : results.cases) visit(outcome.engine);
  for (auto& timing : results.timings) visit(timing.engine);
  for (auto& sweep : results.sweeps) visit(sweep.engine);
  for (auto& explanation : results.explanations) visit(explanation.engine);
  for (auto& comparison : results.comparisons) {
    visit(comparison.baseline.engine);
    visit(comparison.candidate.engine);
  }
  if (results.bisection) {
    visit(results.bisection->track.engine);
    for (auto& track : results.bisection->others) visit(track.engine);
  }
  if (results.history) {
    for (auto& reading : results.history->readings) visit(reading.track.engine);
    for (auto& step : results.history->changes) visit(step.track.engine);
  }
  if (!results.difference) return;
  for (auto& mean : results.difference->geometric_means) visit(mean.engine);
  for (auto& change : results.difference->changes) {
    visit(change.engine);
    for (auto& timing : change.timings) visit(timing.engine);
  }
  for (auto* facts : {&results.difference->old_facts, &results.difference->new_facts}) {
    if (!*facts) continue;
    for (auto& engine : (*facts)->engines) visit(engine.name);
  }
}

void shorten_engine_names(Results& results) {
  std::set<std::string> names;
  for_each_engine_name(results, [&](const std::string& name) { names.insert(name); });
  Renaming renaming = results::short_names({names.begin(), names.end()});
  for (auto& engine : results.engines) {
    if (engine.command.empty() && renaming[engine.name] != engine.name)
      engine.command = engine.name;
  }
  for_each_engine_name(results, [&](std::string& name) { name = renaming[name]; });
  std::erase_if(renaming, [](const auto& pair) { return pair.first == pair.second; });
  for (auto& timing : results.timings) rename_in_remarks(timing, renaming);
  for (auto& explanation : results.explanations) {
    for (auto& note : explanation.notes) rename_in_prose(note, renaming);
  }
}

// Files that timed the same code, each on its own engines, hold parts of one benchmark.
bool differ_in_code(const std::vector<const Timing*>& namesakes) {
  std::set<std::set<std::tuple<std::string, std::string, std::string, std::string>>> codes;
  for (const auto& group : group_by(namesakes, [](const Timing& each) { return each.origin; })) {
    decltype(codes)::value_type code;
    for (const Timing* timing : group.second) {
      code.emplace(label_of(*timing), timing->statement, timing->setup, timing->prepare);
    }
    codes.insert(std::move(code));
  }
  return codes.size() > 1;
}

bool is_in_sweep(const Timing& timing, const results::Sweep& sweep) {
  const auto is_swept = [&](const auto& each) { return each.name == sweep.parameter; };
  const auto is_it = [&](const results::Growth& each) { return each.variant == timing.variant; };
  const auto names_it = [&](const results::Crossover& each) {
    return each.faster_below == timing.variant;
  };
  auto fixed = timing.params;
  return timing.engine == sweep.engine && std::erase_if(fixed, is_swept) > 0 &&
         fixed == sweep.fixed &&
         (std::ranges::any_of(sweep.growth, is_it) ||
          std::ranges::any_of(sweep.crossovers, names_it) ||
          std::ranges::any_of(sweep.peak_growth, is_it) ||
          std::ranges::any_of(sweep.allocated_growth, is_it));
}

// Comparisons, sweeps and explanations go with the timings that they are about.
void separate(Results& results, const std::string& benchmark,
              const std::vector<const Timing*>& timings) {
  const auto name_of = [&](const Timing& timing) {
    return timing.origin.empty() ? benchmark : benchmark + " (" + timing.origin + ")";
  };
  const auto rename = [&](auto& entries, const auto& is_about) {
    for (auto& entry : entries) {
      if (entry.benchmark != benchmark) continue;
      const auto found =
          std::ranges::find_if(timings, [&](const Timing* each) { return is_about(entry, *each); });
      entry.benchmark = name_of(found == timings.end() ? *timings.front() : **found);
    }
  };
  rename(results.comparisons, [](const results::Comparison& comparison, const Timing& timing) {
    return comparison.params == timing.params &&
           comparison.candidate == results::Side{timing.variant, timing.engine};
  });
  rename(results.explanations, [](const results::Explanation& why, const Timing& timing) {
    return why.engine == timing.engine && why.params == timing.params &&
           (why.listings.empty() || why.listings.front().variant == timing.variant);
  });
  // Two files may sweep the same statements over other sizes. Each has one such sweep, in turn.
  std::set<std::string> taken;
  rename(results.sweeps, [&](const results::Sweep& sweep, const Timing& timing) {
    const auto key = strings::join(
        {timing.origin, sweep.engine, sweep.parameter, results::label_of(sweep.fixed)}, "\n");
    return is_in_sweep(timing, sweep) && taken.insert(key).second;
  });
  for (Timing& timing : results.timings) {
    if (timing.benchmark != benchmark) continue;
    timing.benchmark = name_of(timing);
  }
}

std::string clipped(const std::string& line, int columns) {
  return display_width(line) <= columns ? line : std::string(head_of(line, columns - 1)) + "…";
}

// The start of the line, and the place where it parts from the one that is most like it.
std::string abridged(const std::string& line, const std::vector<std::string>& lines, int columns) {
  if (display_width(line) <= columns) return line;
  std::size_t shared = 0;
  for (const std::string& other : lines) {
    if (other == line) continue;
    const auto parting = std::ranges::mismatch(line, other).in1 - line.begin();
    shared = std::max(shared, static_cast<std::size_t>(parting));
  }
  const int third = columns / 3;
  if (shared < head_of(line, columns - third).size()) return clipped(line, columns);
  const auto start = head_of(line, third);
  const int resumed = std::min(display_width(std::string_view(line).substr(0, shared)) - third / 2,
                               display_width(line) - (columns - third - 1));
  std::size_t rest = head_of(line, resumed).size();
  if (const auto blank = line.find(' ', rest); blank < shared) rest = blank;
  return clipped(std::string(start) + "…" + line.substr(rest), columns);
}

// Empty if the statements could then not be told apart.
Renaming abridgements(const std::vector<const Timing*>& timings, int columns) {
  const auto variants = group_by(timings, variant_of);
  std::vector<std::string> lines;
  for (const auto& group : variants) lines.push_back(strings::printable_line(group.first));
  Renaming renaming;
  std::set<std::string> names;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string name = abridged(lines[i], lines, columns);
    if (!names.insert(name).second) return {};
    if (name != lines[i]) renaming[variants[i].first] = name;
  }
  return renaming;
}

void rename_variants(Results& results, const std::string& benchmark, const Renaming& renaming) {
  const auto rename = [&](std::string& variant) {
    if (const auto found = renaming.find(variant); found != renaming.end()) variant = found->second;
  };
  const auto each_of = [&](auto& entries, const auto& visit) {
    for (auto& entry : entries) {
      if (entry.benchmark == benchmark) visit(entry);
    }
  };
  each_of(results.timings, [&](Timing& timing) {
    rename(timing.variant);
    rename_in_remarks(timing, renaming);
  });
  each_of(results.comparisons, [&](results::Comparison& comparison) {
    rename(comparison.baseline.variant);
    rename(comparison.candidate.variant);
  });
  each_of(results.sweeps, [&](results::Sweep& sweep) {
    for (auto* growths : {&sweep.growth, &sweep.peak_growth, &sweep.allocated_growth}) {
      for (auto& growth : *growths) rename(growth.variant);
    }
    for (auto& crossover : sweep.crossovers) {
      rename(crossover.faster_below);
      rename(crossover.faster_above);
    }
  });
  each_of(results.explanations, [&](results::Explanation& explanation) {
    for (auto& listing : explanation.listings) rename(listing.variant);
    for (auto& attribution : explanation.attributions) rename(attribution.variant);
  });
}

}  // namespace

Results readable(Results results) {
  for (const auto& [benchmark, timings] : group_by(addresses(results.timings), benchmark_of)) {
    if (differ_in_code(timings)) separate(results, benchmark, timings);
  }
  shorten_engine_names(results);
  return results;
}

void abridge_statements(Results& results, int columns) {
  for (const auto& [benchmark, timings] : group_by(addresses(results.timings), benchmark_of)) {
    if (is_typed(benchmark)) rename_variants(results, benchmark, abridgements(timings, columns));
  }
}

}  // namespace pyassay::reports
