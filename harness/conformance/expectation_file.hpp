// A file of known failures: reading it, and changing some entries while the rest stays as it is.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/failures.hpp"
#include "results/results.hpp"
#include "suite/version_range.hpp"

namespace pyassay::conformance {

// Which engines a file or an entry is about. What is absent does not narrow it.
struct Audience {
  std::string engine;
  std::string implementation;
  suite::VersionRange python;

  [[nodiscard]] bool includes(const results::Engine& candidate) const;
};

struct Expectation {
  std::string suite;
  std::string name;
  std::string reason;
  // The case is not run at all, because it hangs or its result varies.
  bool skip = false;
  Audience audience{};
  // Empty if the entry does not say.
  std::vector<Failure> failures{};

  // Those that it names, or else a wrong answer and an exception.
  [[nodiscard]] std::vector<Failure> excused() const;
  [[nodiscard]] bool excuses(Failure failure) const;
  [[nodiscard]] bool expects_pass() const { return failures == std::vector{Failure::None}; }
  bool operator==(const Expectation& other) const;
};

struct ExpectationFile {
  std::string path;
  std::string text;
  Audience audience{};
  std::vector<Expectation> entries{};

  [[nodiscard]] bool applies(const Expectation& entry, const results::Engine& engine) const;
};

// Throws suite::InputError.
ExpectationFile parse_expectations(std::string text, const std::string& path);

// The text of a file that has no entries yet.
std::string empty_expectations(const Audience& audience);

// Entries are known by their index.
struct ExpectationEdits {
  std::set<std::size_t> removed;
  // What an entry is to become. Only its one kind of failure and its engine can change.
  std::map<std::size_t, Expectation> changed;
  // Each has one kind of failure, or does not say.
  std::vector<Expectation> added;
};

// The file's new text. Throws suite::InputError if it would not read back as intended.
std::string edited(const ExpectationFile& file, const ExpectationEdits& edits);

}  // namespace pyassay::conformance
