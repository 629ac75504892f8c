// Comparisons of times in words: as sentences, and as the cells of a table.
#pragma once

#include <string>
#include <vector>

#include "reports/document/document.hpp"
#include "results/many_comparisons.hpp"

namespace pyassay::reports {

Tone tone_of(results::Verdict verdict);

inline bool is_between_engines(const results::Comparison* comparison) {
  return comparison->baseline.engine != comparison->candidate.engine;
}
inline bool has_ratio(const results::Comparison* comparison) {
  return comparison->ratio && comparison->ratio->value > 0;
}
inline constexpr auto engine_pair_of = [](const results::Comparison& comparison) {
  return comparison.candidate.engine + '\0' + comparison.baseline.engine;
};

// Those between engines, or those between variants.
results::Comparisons comparisons_in(const results::Results& results, bool between_engines);

std::vector<const results::Timing*> sides_of(const results::Comparison& comparison,
                                             const results::Results& results);

// Whether the time is that of the work that the statement stands for. It is not if the work is
// never run, or is mostly done by the first run.
bool is_comparable(const results::Timing& timing);
// It has a ratio, and both sides are comparable.
bool is_comparable(const results::Comparison& comparison, const results::Results& results);
// Those with a ratio in which neither side is folded or optimised away.
results::Comparisons those_that_work(results::Comparisons comparisons,
                                     const results::Results& results);

// Ends the sentence, and names the warnings of the timings: a verdict may be quoted alone.
Paragraph with_warnings(const std::string& text,
                        const std::vector<const results::Timing*>& timings);

// "On vm, b is 1.29x faster than a (95% interval 1.27-1.31)."
// `lead` goes before the sentence, and is empty or ends in a colon.
Paragraph conclude(const results::Comparison& comparison, const results::Results& results,
                   const std::string& lead = "");

// For one pair of engines, of whose comparisons at least one works: their geometric mean.
Paragraph conclude_mean(const results::Comparisons& all, const results::Results& results);
// Which of them differ clearly, allowing for their number.
Paragraph conclude_differences(const results::Comparisons& comparisons);

// "1.29x faster", "same", "unclear" or "not comparable".
Cell verdict_cell(const results::Comparison& comparison, const results::Results& results);
// To follow it: "1.27-1.31", or "within 1.02x".
Cell margin_cell(const results::Comparison& comparison, const results::Results& results);

}  // namespace pyassay::reports
