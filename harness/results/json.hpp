// The JSON form of results.
#pragma once

#include <string>
#include <string_view>

#include "results/results.hpp"

namespace pyassay::results {

inline constexpr int json_format = 1;

// Bytes that are not UTF-8 are written as \xNN.
std::string to_json(const Results& results);

// Call before parsing JSON from any tool. Throws FileError for a duplicate key, which would hide
// results, and for nesting or objects so large that building them would overflow or stall.
void check_json_shape(std::string_view text, const std::string& origin);

// Throws FileError, naming `origin` and the place, if the text is damaged or of a newer format.
Results from_json(std::string_view text, const std::string& origin);

}  // namespace pyassay::results
