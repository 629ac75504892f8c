// Known failures of engines, with their reasons.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
  Audience audience;
};

struct ExpectationFile {
  std::string path;
  // The comment lines that the file starts with.
  std::string heading;
  Audience audience;
  std::vector<Expectation> entries;
};

// Throws suite::InputError.
ExpectationFile parse_expectations(std::string_view text, const std::string& path);
std::string to_yaml(const ExpectationFile& file);

class Expectations {
 public:
  // From these files and folders. A file that does not exist yet is fine if `may_create`.
  Expectations(const std::vector<std::string>& paths, bool may_create);

  [[nodiscard]] const Expectation* find(const results::Engine& engine, const std::string& suite,
                                        const std::string& name) const;
  // Turns a known failure into xfail, and its pass into xpass.
  void apply(const results::Engine& engine, results::Case& result) const;

  // Throws results::FileError unless update() could write for these engines.
  void check_writable(const std::vector<results::Engine>& engines) const;
  // Rewrites the files to hold exactly the failures among the cases that ran, and corrects the
  // statuses to match. Entries for other cases stay. Returns a line for each file that changed.
  std::vector<std::string> update(results::Results& results);

  // The files that were named, but are about none of these engines.
  [[nodiscard]] std::vector<std::string> unused_files(
      const std::vector<results::Engine>& engines) const;

 private:
  struct Place {
    std::size_t file;
    std::size_t entry;
  };

  [[nodiscard]] std::optional<Place> place_of(const results::Engine& engine,
                                              const std::string& suite,
                                              const std::string& name) const;
  // The file that takes an engine's new entries; it may not be loaded yet.
  [[nodiscard]] std::string home_of(const results::Engine& engine) const;
  ExpectationFile& file_at(const std::string& path, const results::Engine& engine, bool alone);

  std::vector<ExpectationFile> files_;
  std::multimap<std::pair<std::string, std::string>, Place> index_;
  // Where to start a file for an engine that has none; empty when files were named.
  std::string folder_;
};

}  // namespace pyassay::conformance
