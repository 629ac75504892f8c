// The kinds of failure that an expectation tells apart.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results/results.hpp"

namespace pyassay::conformance {

enum class Failure {
  // The case passed.
  None,
  WrongAnswer,
  Exception,
  Crash,
  Timeout,
  // It printed more than the limit.
  Flood,
  // It was stopped for using more than the cap.
  Memory,
  // The oracle could not say what it should do.
  NoAnswer,
};

// As an expectations file writes them, in the order of the enumeration.
extern const std::vector<std::string_view> failure_names;
std::string_view name_of(Failure failure);
std::optional<Failure> failure_named(std::string_view name);

// Of a result as it was judged, or an unexpected pass. Absent for one that is already excused, or
// says nothing about its case, since that was skipped or the engine itself broke down.
std::optional<Failure> failure_of(const results::Case& result);

// The most telling line about a failure: what it raised, or else what it gave.
std::string reason_for(const results::Case& failure);

}  // namespace pyassay::conformance
