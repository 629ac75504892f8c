// What one benchmark shows, in a few sentences.
#pragma once

#include <vector>

#include "reports/document/document.hpp"
#include "results/many_comparisons.hpp"

namespace pyassay::reports {

struct Answer {
  std::vector<Paragraph> sentences{};
  // The comparisons that the sentences do not spell out.
  results::Comparisons of_variants{};
  results::Comparisons of_engines{};
};

// Here the results hold one benchmark.
Answer answer_of(const results::Results& benchmark);

// The timings, comparisons, sweeps and explanations of each benchmark, as results of their own.
std::vector<results::Results> benchmarks_of(const results::Results& results);

// Other tools' results are bare names with times, and read best as one table.
bool is_list_of_times(const results::Results& results);

}  // namespace pyassay::reports
