// Disagreements, as the cases of a suite.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "fuzzer/symptom.hpp"
#include "suite/suite.hpp"

namespace pyassay::fuzzer {

struct Finding {
  std::string name;
  std::string engine;
  // The number of the program that it was reduced from.
  std::uint64_t program = 0;
  std::string source;
  suite::Answer answer;
  Symptom symptom;
  std::vector<std::string> features;
  // The key of the grammar's choice that is blamed for it; empty if none is.
  std::string construct;
};

// `heading` becomes a comment.
std::string suite_text(const std::vector<Finding>& findings, suite::Level level,
                       const std::string& heading);

struct KnownCase {
  suite::Case test;
  // As in Finding.
  std::string construct;
};

// The cases of any suite file. Throws suite::InputError.
std::vector<KnownCase> load_known_cases(const std::string& file);

}  // namespace pyassay::fuzzer
