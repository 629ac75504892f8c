// Shrinking a program while it stays interesting.
#pragma once

#include <functional>
#include <string>

namespace pyassay::conformance {

using Predicate = std::function<bool(const std::string& source)>;

// Removes statements, unwraps blocks and simplifies bracketed expressions until no such step keeps
// `is_interesting` true. It must be true of `source`. No candidate is tried twice.
std::string reduce(std::string source, const Predicate& is_interesting);

}  // namespace pyassay::conformance
