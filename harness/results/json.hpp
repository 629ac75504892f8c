// The JSON form of results.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "results/results.hpp"

namespace pyassay::results {

inline constexpr int json_format = 1;

// Bytes that are not UTF-8 are written as \xNN.
std::string to_json(const Results& results);

// Where an object may have a key twice.
enum class Duplicates { Nowhere, BelowTheTop };

// Call before parsing JSON from any tool. Throws FileError for a duplicate key, which would hide
// results, and for nesting or objects so large that building them would overflow or stall. Returns
// the keys of the outermost object, as far as the text is valid.
std::vector<std::string> check_json_shape(std::string_view text, const std::string& origin,
                                          Duplicates allowed = Duplicates::Nowhere);

// Throws FileError, naming `origin` and the place, if the text is damaged or of a newer format.
Results from_json(std::string_view text, const std::string& origin);

}  // namespace pyassay::results
