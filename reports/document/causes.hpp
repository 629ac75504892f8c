// What to do next: failures grouped by their cause, and the largest groups first.
#pragma once

#include "reports/document/document.hpp"
#include "results/results.hpp"

namespace pyassay::reports {

// Whether there are too many failures to read one by one.
bool has_many_failures(const results::Results& results);

// A section for each engine that failed, with the smallest example of its main causes. Adds nothing
// for a few failures. If they are few but the known failures are many, it takes those too.
void add_causes(Document& document, const results::Results& results);

}  // namespace pyassay::reports
