// Known failures of engines, with their reasons.
#pragma once

#include <compare>
#include <map>
#include <string>
#include <vector>

#include "conformance/expectation_file.hpp"
#include "results/results.hpp"
#include "suite/suite.hpp"

namespace pyassay::conformance {

// Files and folders of expectations.
struct ExpectationSources {
  // The user's: those given with --expect, or else the project's file. Only these are ever written.
  std::vector<std::string> own;
  bool were_named = false;
  // They apply to a case on which the user's say nothing.
  std::vector<std::string> bundled{};
};

// What applies with these --expect options, which may be none.
ExpectationSources expectation_sources(const std::vector<std::string>& named);

class Expectations {
 public:
  // `suites` are those of the run, and must outlive this. A file that was named but does not exist
  // yet is fine if `may_create`. Throws suite::InputError.
  Expectations(ExpectationSources sources, const std::vector<suite::Suite>& suites,
               bool may_create);

  [[nodiscard]] const Expectation* find(const results::Engine& engine, const std::string& suite,
                                        const std::string& name) const;
  // Whether some entry, for any engine, keeps a test of that .py file from running.
  [[nodiscard]] bool skips_tests_of(const std::string& suite, const std::string& file) const;
  // Turns a failure of the recorded kind into xfail, and a pass into xpass.
  void apply(const results::Engine& engine, results::Case& result) const;

  // Throws results::FileError unless update() could write for these engines.
  void check_writable(const std::vector<results::Engine>& engines) const;
  // Edits the user's files, as they are by now, so that they expect what this run found, and
  // corrects the statuses to match. Returns a line for each file that changed.
  std::vector<std::string> update(results::Results& results) const;

  // Remarks on files and entries that cannot apply to these engines.
  [[nodiscard]] std::vector<std::string> notes(const std::vector<results::Engine>& engines) const;

 private:
  class Update;

  struct Place {
    std::size_t file;
    std::size_t entry;
    auto operator<=>(const Place&) const = default;
  };

  void load(const std::string& path, bool may_be_absent);
  void index_entries();
  [[nodiscard]] const Expectation& entry_at(Place place) const {
    return files_[place.file].entries[place.entry];
  }
  [[nodiscard]] bool is_own(Place place) const { return place.file < own_files_; }
  // Every entry about the case on that engine.
  [[nodiscard]] std::vector<Place> places_of(const results::Engine& engine,
                                             const std::string& suite,
                                             const std::string& name) const;
  // Those of them that decide: the user's before the bundled, then those that name the engine.
  [[nodiscard]] std::vector<Place> deciding(std::vector<Place> places) const;
  // The file that takes an engine's new entries; it may not exist yet.
  [[nodiscard]] std::string home_of(const results::Engine& engine) const;

  ExpectationSources sources_;
  const std::vector<suite::Suite>& suites_;
  // The user's come first.
  std::vector<ExpectationFile> files_;
  std::size_t own_files_ = 0;
  // The user's folder, where an engine that has no file gets one; empty when there is none.
  std::string folder_;
  // By the names of the suite and the case as this run knows them.
  std::multimap<std::pair<std::string, std::string>, Place> index_;
  std::vector<std::string> ambiguities_;
};

// "3.12" for any 3.12.x.
std::string minor_version(const results::Engine& engine);

}  // namespace pyassay::conformance
