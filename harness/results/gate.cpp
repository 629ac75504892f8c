// The evidence that a gate needs.
#include "results/gate.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pyassay::results {
namespace {

bool all_skipped(const auto& entries) {
  return !entries.empty() && std::all_of(entries.begin(), entries.end(), [](const auto& entry) {
    return status_of(entry) == Status::Skip;
  });
}

}  // namespace

std::vector<std::string> gaps_in(const Results& results, const std::string& origin) {
  std::vector<std::string> gaps;
  if (results.partial) {
    gaps.push_back("The results in " + origin +
                   " are partial: a run was interrupted, or shards are missing.");
  }
  if (results.left_out > 0) {
    gaps.push_back(fmt::format("--status left {} of the results out of {}; save a run without it.",
                               results.left_out, origin));
  }
  if (!gaps.empty()) return gaps;
  if (all_skipped(results.cases)) gaps.push_back("Every case in " + origin + " was skipped.");
  if (all_skipped(results.timings)) gaps.push_back("Every timing in " + origin + " was skipped.");
  if (results.cases.empty() && results.timings.empty() && !results.difference && !results.history) {
    gaps.push_back("There is no case or timing in " + origin + ".");
  }
  return gaps;
}

GateOutcome outcome_of(const Difference& difference) {
  const auto any = [&](bool Change::* flag) {
    return std::any_of(difference.changes.begin(), difference.changes.end(),
                       [&](const Change& change) { return change.*flag; });
  };
  if (any(&Change::regression)) return GateOutcome::Failed;
  if (!difference.gaps.empty() || difference.compared == 0) return GateOutcome::NotJudged;
  return any(&Change::undecided) ? GateOutcome::Undecided : GateOutcome::Passed;
}

}  // namespace pyassay::results
