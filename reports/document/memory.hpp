// The memory that statements need, as parts of a report.
#pragma once

#include <string>
#include <vector>

#include "reports/document/document.hpp"
#include "results/memory.hpp"

namespace pyassay::reports {

// A table of the figures, and then those of their ratios. Nothing if no timing has memory.
void add_memory(Document& document, const results::Results& results,
                const std::vector<const results::Timing*>& timings);

void conclude_memory(Bullets& sentences, const results::Results& results);

// "1.53 MiB", or "under 5.00 MiB" for what the method cannot resolve.
std::string format_memory(const results::Figure& bytes);

// "On vm, the peak memory of b is 2.00x larger than that of a", without a full stop.
std::string in_prose(const results::MemoryComparison& comparison);

}  // namespace pyassay::reports
