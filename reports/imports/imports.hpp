// Reading the JSON of other benchmarking tools.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "results/results.hpp"

namespace pyassay::reports {

// Nothing, unless the text is the JSON of pyperf, Google Benchmark, pytest-benchmark or hyperfine.
// Throws results::FileError if it is, and is damaged.
std::optional<results::Results> from_other_tool(std::string_view text, const std::string& origin);

}  // namespace pyassay::reports
