// Known failures of engines: finding the entries about a case, and applying them.
#include "conformance/expectations.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "results/files.hpp"
#include "results/suite_names.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "suite/project.hpp"
#include "workers/installation.hpp"

namespace pyassay::conformance {
namespace {

using results::Status;

// Accents can be saved as one character or as two, and editors and file systems differ.
std::pair<std::string, std::string> composed(const std::string& suite, const std::string& name) {
  return {strings::composed(suite), strings::composed(name)};
}

// Finds the folder of .py files that an entry means. Besides its suite's name, an entry may give
// the end of the folder's path, or its path from the working directory.
class ScriptFolders {
 public:
  explicit ScriptFolders(const std::vector<suite::Suite>& suites) {
    for (const suite::Suite& each : suites) {
      if (each.cases.empty() || each.cases.front().line > 0) continue;
      folders_.emplace_back(&each, suite::real_path(each.file));
      for (const suite::Case& test : each.cases)
        by_script_.emplace(strings::composed(test.name), folders_.size() - 1);
    }
  }

  [[nodiscard]] std::vector<std::string> suites_meant_by(const Expectation& entry) const {
    const std::string script(results::script_of(entry.name));
    const auto [first, last] = by_script_.equal_range(strings::composed(script));
    if (first == last) return {};
    const std::string given = strings::composed(entry.suite);
    const std::string as_typed = suite::real_path(entry.suite);
    // The whole name of a folder that has such a file means no other, even outside this run.
    const bool is_whole = suite::is_file(root_ / entry.suite / script) ||
                          (root_.filename() == entry.suite && suite::is_file(root_ / script));
    std::vector<std::string> exact;
    std::vector<std::string> meant;
    for (auto each = first; each != last; ++each) {
      const auto& [candidate, path] = folders_[each->second];
      if (strings::composed(candidate->name) == given) return {candidate->name};
      if (path == as_typed) exact.push_back(candidate->name);
      const bool ends_so = results::is_tail_of_path(given, strings::composed(path)) ||
                           results::is_tail_of_path(given, candidate->file);
      if (ends_so && (!is_whole || path == root_)) meant.push_back(candidate->name);
    }
    return exact.empty() ? meant : exact;
  }

 private:
  std::filesystem::path root_ = suite::project_root();
  // Each with its real path.
  std::vector<std::pair<const suite::Suite*, std::string>> folders_;
  std::multimap<std::string, std::size_t> by_script_;
};

}  // namespace

std::string minor_version(const results::Engine& engine) {
  return engine.version.substr(0, engine.version.find('.', engine.version.find('.') + 1));
}

ExpectationSources expectation_sources(const std::vector<std::string>& named) {
  if (!named.empty()) return {named, true};
  const std::filesystem::path file =
      std::filesystem::path(suite::project_root()) / suite::project_expectations_name;
  return {{file.lexically_proximate(suite::real_path(".")).string()},
          false,
          workers::bundled_expectations()};
}

Expectations::Expectations(ExpectationSources sources, const std::vector<suite::Suite>& suites,
                           bool may_create)
    : sources_(std::move(sources)), suites_(suites) {
  for (const std::string& path : sources_.own) {
    if (suite::is_folder(path)) folder_ = path;
    load(path, may_create || !sources_.were_named);
  }
  own_files_ = files_.size();
  for (const std::string& path : sources_.bundled) load(path, false);
  index_entries();
}

void Expectations::load(const std::string& path, bool may_be_absent) {
  if (suite::is_folder(path)) {
    for (const suite::FolderEntry& entry : suite::list_folder(path)) {
      if (suite::has_yaml_extension(entry.name)) load(path + "/" + entry.name, false);
    }
    return;
  }
  const auto is_same = [real = suite::real_path(path)](const ExpectationFile& file) {
    return suite::real_path(file.path) == real;
  };
  if (std::any_of(files_.begin(), files_.end(), is_same)) return;
  files_.push_back(parse_expectations(
      may_be_absent && !suite::is_file(path) ? "" : suite::read_input(path), path));
}

void Expectations::index_entries() {
  const ScriptFolders folders(suites_);
  for (std::size_t i = 0; i < files_.size(); ++i) {
    for (std::size_t j = 0; j < files_[i].entries.size(); ++j) {
      const Expectation& entry = files_[i].entries[j];
      const std::vector<std::string> meant = folders.suites_meant_by(entry);
      if (meant.size() > 1) {
        ambiguities_.push_back(files_[i].path + " has an entry for " + entry.suite + " / " +
                               entry.name + ", which could be in " + strings::join(meant, " or ") +
                               "; write one of those as its suite.");
        continue;
      }
      index_.emplace(composed(meant.empty() ? entry.suite : meant.front(), entry.name),
                     Place{i, j});
    }
  }
}

std::vector<Expectations::Place> Expectations::places_of(const results::Engine& engine,
                                                         const std::string& suite,
                                                         const std::string& name) const {
  // Two cases may differ only in how their accents are saved; an entry is then about its own.
  const auto names_another = [&](const Expectation& entry) {
    const auto has_it = [&](const suite::Suite& each) {
      return each.name == suite &&
             std::any_of(each.cases.begin(), each.cases.end(),
                         [&](const suite::Case& test) { return test.name == entry.name; });
    };
    return entry.name != name && std::any_of(suites_.begin(), suites_.end(), has_it);
  };
  std::vector<Place> places;
  for (auto [each, end] = index_.equal_range(composed(suite, name)); each != end; ++each) {
    const Expectation& entry = entry_at(each->second);
    if (files_[each->second.file].applies(entry, engine) && !names_another(entry))
      places.push_back(each->second);
  }
  return places;
}

std::vector<Expectations::Place> Expectations::deciding(std::vector<Place> places) const {
  const auto rank = [&](Place place) {
    return std::pair(is_own(place), !entry_at(place).audience.engine.empty());
  };
  std::pair<bool, bool> highest;
  for (const Place place : places) highest = std::max(highest, rank(place));
  std::erase_if(places, [&](Place place) { return rank(place) < highest; });
  return places;
}

const Expectation* Expectations::find(const results::Engine& engine, const std::string& suite,
                                      const std::string& name) const {
  const std::vector<Place> places = deciding(places_of(engine, suite, name));
  if (places.empty()) return nullptr;
  const Expectation& entry = entry_at(places.front());
  return entry.skip || !entry.expects_pass() ? &entry : nullptr;
}

bool Expectations::skips_tests_of(const std::string& suite, const std::string& file) const {
  // In order of name, a file's tests lie between these two.
  return std::any_of(index_.lower_bound({suite, file + "::"}),
                     index_.lower_bound({suite, file + ":;"}),
                     [&](const auto& each) { return entry_at(each.second).skip; });
}

void Expectations::apply(const results::Engine& engine, results::Case& result) const {
  const std::vector<Place> places = deciding(places_of(engine, result.suite, result.name));
  const std::optional<Failure> failure = failure_of(result);
  if (!failure || places.empty()) return;
  for (const Place place : places) {
    if (!entry_at(place).excuses(*failure)) continue;
    if (failure != Failure::None) {
      result.status = Status::ExpectedFailure;
      result.reason = entry_at(place).reason;
    }
    return;
  }
  const Expectation& entry = entry_at(places.front());
  const std::string& path = files_[places.front().file].path;
  if (failure == Failure::None) {
    result.status = Status::UnexpectedPass;
    result.reason = entry.reason;
    result.message =
        "it passed, but " + path + " expects it to fail; run with --update-expectations";
  } else if (!entry.expects_pass()) {
    std::vector<std::string_view> kinds;
    for (const Failure kind : entry.excused()) kinds.push_back(name_of(kind));
    result.message += "\n(" + path + " excuses only " + strings::join(kinds, " or ") + ", not " +
                      std::string(name_of(*failure)) + ")";
  }
}

std::vector<std::string> Expectations::notes(const std::vector<results::Engine>& engines) const {
  std::vector<std::string> notes = ambiguities_;
  for (std::size_t i = 0; i < own_files_ && folder_.empty(); ++i) {
    const auto is_about = [&](const results::Engine& engine) {
      return files_[i].audience.includes(engine);
    };
    if (std::none_of(engines.begin(), engines.end(), is_about))
      notes.push_back(files_[i].path + " is about another implementation or version.");
  }
  return notes;
}

std::string Expectations::home_of(const results::Engine& engine) const {
  for (std::size_t i = 0; i < own_files_; ++i) {
    if (files_[i].audience.includes(engine)) return files_[i].path;
  }
  if (folder_.empty()) return files_.front().path;
  std::string name = engine.implementation + "-" + minor_version(engine) + ".yaml";
  std::replace(name.begin(), name.end(), '/', '-');
  return folder_ + "/" + name;
}

void Expectations::check_writable(const std::vector<results::Engine>& engines) const {
  for (const results::Engine& engine : engines) results::check_writable(home_of(engine));
}

}  // namespace pyassay::conformance
