// What every view of a benchmark must say beside its figures.
#pragma once

#include <string>
#include <vector>

#include "reports/document/document.hpp"

namespace pyassay::reports {

// In a verbatim block a newline would break the layout.
std::string first_line(const std::string& text);

// "x**2 [n=10] on vm"
std::string subject_of(const results::Timing& timing);

// Whether the loop around the statement is a visible part of its time.
bool is_near_empty_loop(const results::Timing& timing);

// For a timing with an error: "raised", or "failed" if it was no exception that stopped it.
std::string mishap_of(const results::Timing& timing);

// The time; or "skipped", "raised" or "failed".
Cell time_cell(const results::Timing& timing, const std::string& unit);

// For whole programs, a column of the time by the clock that they were not judged by. `rows` are
// the timings of the table's rows.
void add_other_clock(Table& table, const std::vector<const results::Timing*>& rows,
                     const std::string& unit);

// Empty if there are too few samples.
Cell histogram_cell(const results::Timing& timing);

// Warnings, notes and the reasons for skips. A remark made of several timings is shown once.
Bullets remarks_on(const std::vector<const results::Timing*>& timings);

void add_errors(Document& document, const std::vector<const results::Timing*>& timings);

}  // namespace pyassay::reports
