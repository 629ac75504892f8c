// Seeded random Python programs that are valid, end, and print the same on any correct Python.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "generator/derivation.hpp"
#include "generator/prelude.hpp"

namespace pyassay::generator {

// The part of Python that programs may use.
struct Dialect {
  // Names of probes.
  std::set<std::string> features;
  // Among the words of the grammar's choices.
  std::set<std::string> missing_words;
  // Also messages, line numbers and whatever else the Reference leaves open and CPython repeats.
  bool is_cpython = false;
  // Loops that run long enough for a JIT, and then break an assumption.
  bool is_hot = false;
  // Kinds of program; none stands for all.
  std::vector<std::string> topics;
};

// The kinds of program, hot or not.
std::vector<std::string> topics(bool is_hot);

// All that a dialect can do without.
std::set<std::string> features_and_words();

class Generator {
 public:
  explicit Generator(Dialect dialect);

  // The same for the same arguments, dialect and avoided choices, on any machine. Absent when so
  // much is avoided that no program is left.
  [[nodiscard]] std::optional<Derivation> generate(std::uint64_t seed, std::uint64_t number) const;

  // After the definitions of the prelude that it needs.
  [[nodiscard]] std::string whole_program(const std::string& text) const {
    return prelude_.needed_by(text) + text;
  }

  void avoid(ChoiceId choice) { avoided_[choice] = true; }
  [[nodiscard]] bool avoids(ChoiceId choice) const { return avoided_[choice]; }

 private:
  Dialect dialect_;
  Flags flags_;
  Prelude prelude_;
  std::vector<bool> avoided_;
};

}  // namespace pyassay::generator
