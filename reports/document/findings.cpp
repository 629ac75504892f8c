// The sentences that sum up a comparison of two runs, a search of commits, or a run that measured
// only memory.
#include <fmt/format.h>

#include <algorithm>

#include "reports/document/memory.hpp"
#include "reports/document/searches.hpp"
#include "reports/document/sections.hpp"
#include "reports/document/tracked.hpp"
#include "reports/text.hpp"
#include "results/gate.hpp"

namespace pyassay::reports {
namespace {

using results::Change;
using results::GateOutcome;

std::size_t count_of(const results::Difference& difference, bool Change::* flag) {
  return static_cast<std::size_t>(
      std::count_if(difference.changes.begin(), difference.changes.end(),
                    [&](const Change& change) { return change.*flag; }));
}

Paragraph headline(const results::Difference& difference) {
  const auto sentence = [&](const std::string& finding, Tone tone) {
    return Paragraph{fmt::format("{} from {} to {}; {} compared.", finding, difference.old_run,
                                 difference.new_run,
                                 counted(static_cast<std::size_t>(difference.compared), "result")),
                     tone};
  };
  switch (outcome_of(difference)) {
    case GateOutcome::Failed:
      return sentence(counted(count_of(difference, &Change::regression), "regression"), Tone::Bad);
    case GateOutcome::NotJudged: return sentence("No verdict on the change", Tone::Bad);
    case GateOutcome::Undecided: return sentence("Cannot decide on the change", Tone::Caution);
    case GateOutcome::Passed: break;
  }
  return sentence("No regression", Tone::Good);
}

void conclude_gate(Bullets& sentences, const results::Difference& difference) {
  sentences.items.push_back(headline(difference));
  std::ranges::move(name_worst(difference), std::back_inserter(sentences.items));
  for (const auto& gap : difference.gaps) sentences.items.push_back({gap, Tone::Bad});
  if (const auto undecided = count_of(difference, &Change::undecided); undecided > 0) {
    sentences.items.push_back(
        {fmt::format("{} undecided: the data cannot tell on which side of the threshold the change "
                     "lies. Measure again, with a larger --budget.",
                     counted(undecided, "result")),
         Tone::Caution});
  }
  for (const auto& [engine, unit, count, ratio] : difference.geometric_means) {
    if (!ratio) continue;
    const auto directions = results::directions_of(unit);
    sentences.items.push_back(
        {fmt::format("On {}, the geometric mean of {}{} is {} (95% interval {}).", in_prose(engine),
                     counted(static_cast<std::size_t>(count), "ratio"),
                     unit == "seconds" ? "" : " of " + name_of_measure(unit),
                     format_ratio(ratio->value, directions), format_interval(*ratio, directions))});
  }
}

}  // namespace

void add_findings(Document& document, const results::Results& results) {
  const auto& timings = results.timings;
  Bullets sentences;
  if (results.difference) {
    conclude_gate(sentences, *results.difference);
  } else if (results.bisection) {
    sentences.items = conclude_bisection(*results.bisection, results.partial);
  } else if (results.history) {
    sentences.items = conclude_history(*results.history);
  } else if (results.cases.empty() && !timings.empty() &&
             std::all_of(timings.begin(), timings.end(),
                         [](const auto& timing) { return timing.memory_only; })) {
    const std::string opening = std::any_of(timings.begin(), timings.end(), is_tracked)
                                    ? "Only figures other than times were taken, for "
                                    : "Only memory was measured, for ";
    sentences.items.push_back({opening + counted(timings.size(), "benchmark") + "."});
    conclude_memory(sentences, results);
  } else {
    return add_conclusions(document, results);
  }
  for (const auto& note : results.notes) sentences.items.push_back({note, Tone::Caution});
  document.emplace_back(std::move(sentences));
}

}  // namespace pyassay::reports
