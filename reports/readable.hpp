// Results with names that suit a reader. Formats for programs keep the names as they were typed.
#pragma once

#include "results/results.hpp"

namespace pyassay::reports {

// Engines have short names, and merged benchmarks that share only their name are told apart, as in
// "timeit (b.json)".
results::Results readable(results::Results results);

// Where a statement is its own name, cuts the name to one line of that many columns. What is kept
// still tells the statements apart.
void abridge_statements(results::Results& results, int columns);

}  // namespace pyassay::reports
