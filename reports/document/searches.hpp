// What `bisect` and `history` found.
#pragma once

#include <vector>

#include "reports/document/document.hpp"
#include "results/results.hpp"

namespace pyassay::reports {

// "parse [n=10]" or, for a statement that was typed, the statement; and its engine.
std::string name_of(const results::Track& track);
// "1.10x slower (95% interval 1.09-1.11)"
std::string with_interval(const results::Ratio& ratio);

std::vector<Paragraph> conclude_bisection(const results::Bisection& bisection, bool is_partial);
// Every run of the search, in order.
void add_trials(Document& document, const results::Bisection& bisection);

std::vector<Paragraph> conclude_history(const results::History& history);
// The table of steps, and a plot for each track. Unless `all`, of many tracks only those that move.
void add_history(Document& document, const results::History& history, bool all);

}  // namespace pyassay::reports
