// Shares of a profile, and which functions and lines of two profiles stand for each other.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results/results.hpp"

namespace pyassay::results {

// The names of what is not a Python function. No function can have one of them.
inline constexpr std::string_view statement_name = "<statement>";
inline constexpr std::string_view collector_name = "<garbage collector>";
inline constexpr std::string_view process_name = "<start and exit>";

// A part of a profile's samples, from 0 to 1, and half the width of its 95% interval.
struct Portion {
  double value = 0;
  double margin = 0;
};

using Entries = std::vector<const ProfileEntry*>;

// The margin is that of counting samples, or that between the processes if they differ by more.
Portion portion_of(const Entries& entries, const Timing& timing);

// What tells a function from others, wherever its file lies and whatever its lines' numbers are.
struct FunctionKey {
  std::string module{};
  std::string function{};
  auto operator<=>(const FunctionKey&) const = default;
};

FunctionKey key_of(const auto& place) { return {place.module, place.function}; }

// Each function's entries, in the order of their lines.
std::map<FunctionKey, Entries> entries_by_function(const Timing& timing);

// For functions of `one`, their counterparts in `other`: the same function; or else one of that
// name in another module, one with mostly the same lines, or one that is called in its place.
std::map<FunctionKey, FunctionKey> match_functions(const Timing& one, const Timing& other);

// Lines of one function that stand for lines of its counterpart. Each item is one line's entries.
struct LineMatch {
  std::vector<Entries> one{};
  std::vector<Entries> other{};
};

// Lines with the same text match each other. Those between two such pairs match as a group.
std::vector<LineMatch> match_lines(const Entries& one, const Entries& other);

// The index of the call that made this one; nothing for a root.
std::optional<std::size_t> caller_of(const std::vector<Call>& calls, std::size_t call);

// The time of each of the profile's calls, with that of the calls under it.
std::vector<double> total_seconds(const std::vector<Call>& calls);

}  // namespace pyassay::results
