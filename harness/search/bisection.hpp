// Finds the first commit that is slower than a good one, or that fails where it passed.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "search/inquiry.hpp"

namespace pyassay::search {

// For a merge and the parent on the line that was searched: each branch that it brought in, from
// where that left the line to its tip.
using Branches = std::function<std::vector<std::vector<results::Commit>>(
    const results::Commit& merge, const results::Commit& parent)>;

// `line` runs from the good commit to the bad one. A commit is slower if it is `threshold` slower
// than the good one, or half as much slower as the bad one. The results are those of the last run,
// with the `bisection`. Throws suite::InputError if an end cannot be run, or the bad one is not
// bad.
results::Results bisect(const std::vector<results::Commit>& line, const Branches& branches,
                        std::optional<double> threshold, const Examiner& examine);

}  // namespace pyassay::search
