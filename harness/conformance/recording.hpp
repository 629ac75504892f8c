// Writing an oracle's answers into suites.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "suite/suite.hpp"

namespace pyassay::conformance {

// By the name of the case.
using Answers = std::map<std::string, suite::Answer>;

// Why the answer cannot be written down; empty if it can.
std::string reason_not_to_record(const suite::Case& test, const suite::Answer& answer);

// The text of a suite file with each answer added to its case. Every other byte stays as it is.
// Throws suite::InputError if the result would not read back as intended.
std::string with_answers(std::string_view text, const std::string& file, const Answers& answers);

// The answer as a later run would load it. Throws suite::InputError if it would not load.
suite::Answer as_recorded(const suite::Case& test, const suite::Answer& answer);

// The answer as keys of a case at that indentation.
std::string answer_yaml(const suite::Answer& answer, std::size_t indent);

}  // namespace pyassay::conformance
