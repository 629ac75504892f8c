// Merging, with an account of every shard.
#include "results/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <unordered_set>
#include <utility>

#include "results/history.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::results {
namespace {

template <typename Item>
void append(std::vector<Item>& all, std::vector<Item>& more) {
  all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

void add_once(std::vector<std::string>& list, std::string item) {
  if (item.empty() || std::find(list.begin(), list.end(), item) != list.end()) return;
  list.push_back(std::move(item));
}

// Shards are counted per set of engines, since a CI matrix may shard each engine's run.
class ShardLedger {
 public:
  // False if that shard is already there.
  bool admit(const Run& run) {
    std::vector<std::string> names;
    for (const auto& engine : run.results.engines) names.push_back(engine.name);
    std::sort(names.begin(), names.end());
    const auto [index, count] = *run.results.shard;
    const auto [first, added] =
        seen_[{strings::join(names, ", "), count}].emplace(index, run.origin);
    if (!added) {
      problems_.push_back(fmt::format("Shard {}/{} is doubled: {} repeats {} and is left out.",
                                      index, count, run.origin, first->second));
    }
    return added;
  }

  // Names what is missing; true if nothing is.
  bool close() {
    constexpr std::size_t most_named = 50;
    bool complete = true;
    std::set<std::string> engine_sets;
    for (const auto& [series, present] : seen_) {
      const auto& [engines, count] = series;
      if (!engine_sets.insert(engines).second) {
        problems_.push_back(fmt::format(
            "The shards for {} come from different splits, so cases may be doubled.", engines));
      }
      const auto absent = static_cast<std::size_t>(count) - present.size();
      if (absent == 0) continue;
      std::vector<std::string> missing;
      for (int index = 1; missing.size() < std::min(absent, most_named); ++index) {
        if (!present.contains(index)) missing.push_back(fmt::format("{}/{}", index, count));
      }
      if (absent > most_named) missing.push_back(fmt::format("and {} more", absent - most_named));
      problems_.push_back(fmt::format("{} {} {} missing for {}.", absent == 1 ? "Shard" : "Shards",
                                      strings::join(missing, ", "), absent == 1 ? "is" : "are",
                                      engines));
      complete = false;
    }
    return complete;
  }

  const std::vector<std::string>& problems() const { return problems_; }

 private:
  std::map<std::pair<std::string, int>, std::map<int, std::string>> seen_;
  std::vector<std::string> problems_;
};

std::vector<std::string> identities(const Results& results) {
  std::vector<std::string> keys;
  for (const auto& outcome : results.cases) {
    keys.push_back(outcome.engine + '\0' + outcome.section + '\0' + label_of(outcome));
  }
  for (const auto& timing : results.timings)
    keys.push_back(timing.engine + '\1' + label_of(timing));
  return keys;
}

void rename_engines(Results& results, const std::string& suffix) {
  for (auto& engine : results.engines) {
    engine.name += suffix;
    if (!engine.baseline.empty()) engine.baseline += suffix;
  }
  for (auto& outcome : results.cases) outcome.engine += suffix;
  for (auto& timing : results.timings) timing.engine += suffix;
  for (auto& sweep : results.sweeps) sweep.engine += suffix;
  for (auto& explanation : results.explanations) explanation.engine += suffix;
  for (auto& comparison : results.comparisons) {
    comparison.baseline.engine += suffix;
    comparison.candidate.engine += suffix;
  }
}

// Every run of `timeit` has the same name, whatever it timed.
void mark_namesakes(std::vector<Run>& runs) {
  std::map<std::string, std::set<const Run*>> holders;
  for (const auto& run : runs) {
    if (run.results.shard) continue;
    for (const auto& timing : run.results.timings) holders[timing.benchmark].insert(&run);
  }
  for (auto& run : runs) {
    for (auto& timing : run.results.timings) {
      if (timing.origin.empty() && holders[timing.benchmark].size() > 1) timing.origin = run.origin;
    }
  }
}

void add_engines(Results& all, const Run& run) {
  for (const auto& engine : run.results.engines) {
    const auto known = std::find_if(all.engines.begin(), all.engines.end(),
                                    [&](const Engine& other) { return other.name == engine.name; });
    if (known == all.engines.end()) {
      all.engines.push_back(engine);
    } else if (known->implementation != engine.implementation || known->version != engine.version) {
      add_once(all.notes, fmt::format("{} is {} {} in {}, but {} {} elsewhere.", engine.name,
                                      engine.implementation, engine.version, run.origin,
                                      known->implementation, known->version));
    }
  }
}

void add_run(Results& all, Run& run) {
  auto& more = run.results;
  add_engines(all, run);
  append(all.cases, more.cases);
  append(all.timings, more.timings);
  append(all.comparisons, more.comparisons);
  append(all.sweeps, more.sweeps);
  append(all.explanations, more.explanations);
  for (auto& note : more.notes) add_once(all.notes, std::move(note));
  if (all.machine == Machine{}) all.machine = more.machine;
  if (more.machine != all.machine && more.machine != Machine{}) {
    all.notes.push_back(
        fmt::format("{} comes from another machine: {}.", run.origin, label_of(more.machine)));
  }
  if (!all.difference) {
    all.difference = std::move(more.difference);
  } else if (more.difference) {
    all.difference->compared += more.difference->compared;
    append(all.difference->changes, more.difference->changes);
    append(all.difference->geometric_means, more.difference->geometric_means);
    append(all.difference->gaps, more.difference->gaps);
    all.difference->old_facts = all.difference->new_facts = std::nullopt;
  }
  if (!all.bisection) all.bisection = std::move(more.bisection);
  if (!all.history) {
    all.history = std::move(more.history);
  } else if (more.history && !merge_into(*all.history, *more.history)) {
    all.notes.push_back("The history in " + run.origin + " is of other commits, and is left out.");
  }
  if (all.tool_version.empty()) all.tool_version = more.tool_version;
  all.date = std::max(all.date, more.date);
  all.seconds += more.seconds;
  all.partial = all.partial || more.partial;
  all.left_out += more.left_out;
}

}  // namespace

Merged merge(std::vector<Run> runs) {
  Results all;
  ShardLedger ledger;
  std::unordered_set<std::string> known;
  std::vector<std::string> commands;
  mark_namesakes(runs);
  for (auto& run : runs) {
    if (run.results.shard && !ledger.admit(run)) continue;
    if (runs.size() > 1) {
      const auto keys = identities(run.results);
      const auto is_known = [&](const std::string& key) { return known.contains(key); };
      if (!run.results.shard && std::any_of(keys.begin(), keys.end(), is_known)) {
        rename_engines(run.results, " (" + run.origin + ")");
      }
      known.insert(keys.begin(), keys.end());
    }
    add_once(commands, run.results.command);
    add_run(all, run);
  }
  all.command = strings::join(commands, "\n");
  if (!ledger.close()) all.partial = true;
  for (const auto& problem : ledger.problems()) all.notes.push_back(problem);
  return {.results = std::move(all), .problems = ledger.problems()};
}

}  // namespace pyassay::results
