// Known failures of engines: bringing the user's files in line with a run.
#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "conformance/expectations.hpp"
#include "conformance/folder_lock.hpp"
#include "results/files.hpp"
#include "suite/files.hpp"

namespace pyassay::conformance {

using results::Status;

// Works on the files as they are after the run, which other runs and the user may have changed.
class Expectations::Update {
 public:
  Update(const Expectations& before, const results::Results& results)
      : before_(before), now_(before.sources_, before.suites_, true), results_(results) {
    // Later runs will name the file, so it is made even if nothing failed.
    if (now_.sources_.were_named && now_.folder_.empty()) {
      for (const results::Engine& engine : results.engines) edits_.try_emplace(open_home(engine));
    }
    for (const results::Case& result : results.cases) take_in(result);
    for (const auto& [place, findings] : findings_) revise(place, findings);
  }

  // Nothing is written unless every file can be edited.
  std::vector<std::string> save() {
    std::map<std::size_t, std::string> texts;
    for (auto& [index, edits] : edits_) {
      std::stable_sort(edits.added.begin(), edits.added.end(), [](auto& left, auto& right) {
        return std::tie(left.suite, left.name) < std::tie(right.suite, right.name);
      });
      texts[index] = edited(now_.files_[index], edits);
    }
    std::vector<std::string> lines;
    for (const auto& [index, text] : texts) {
      const ExpectationFile& file = now_.files_[index];
      if (text == file.text && suite::is_file(file.path)) continue;
      results::replace_file(file.path, text);
      const ExpectationEdits& edits = edits_[index];
      const std::string changed =
          fmt::format(", {} changed (check that the reasons still hold)", edits.changed.size());
      lines.push_back(fmt::format("Updated {}: {} added, {} removed{}.", file.path,
                                  edits.added.size(), edits.removed.size(),
                                  edits.changed.empty() ? "" : changed));
    }
    return lines;
  }

 private:
  // How the case of an entry did on one engine.
  struct Finding {
    const results::Engine* engine;
    const results::Case* result;
    // Absent if the entry is right about it; None if the engine has no more use for the entry.
    std::optional<Failure> instead;
  };

  [[nodiscard]] const results::Engine& engine_of(const results::Case& result) const {
    return *std::find_if(results_.engines.begin(), results_.engines.end(),
                         [&](const results::Engine& each) { return each.name == result.engine; });
  }

  void take_in(const results::Case& result) {
    const results::Engine& engine = engine_of(result);
    const std::optional<Failure> failure = failure_of(result);
    const std::vector<Place> places = now_.places_of(engine, result.suite, result.name);
    const std::vector<Place> deciding = now_.deciding(places);
    const auto covers = [&](Place place) {
      return now_.entry_at(place).skip || now_.entry_at(place).excuses(*failure);
    };
    if (result.status == Status::Skip &&
        (deciding.empty() || !now_.entry_at(deciding.front()).skip))
      return;
    if (!failure || result.status == Status::Pass ||
        std::any_of(deciding.begin(), deciding.end(), covers)) {
      for (const Place place : deciding) {
        if (now_.is_own(place)) findings_[place].push_back({&engine, &result, std::nullopt});
      }
    } else if (failure == Failure::None) {
      take_in_pass(engine, result, places);
    } else if (deciding.empty() || !now_.is_own(deciding.front())) {
      add(engine, entry_for(result, *failure), false);
    } else if (const Expectation& entry = now_.entry_at(deciding.front()); entry.expects_pass()) {
      // Its reason was about the pass.
      findings_[deciding.front()].push_back({&engine, &result, Failure::None});
      add(engine, entry_for(result, *failure), !entry.audience.engine.empty());
    } else {
      findings_[deciding.front()].push_back({&engine, &result, failure});
    }
  }

  void take_in_pass(const results::Engine& engine, const results::Case& result,
                    const std::vector<Place>& places) {
    const std::vector<Place> known = before_.places_of(engine, result.suite, result.name);
    bool is_bundled = false;
    for (const Place place : places) {
      // What the user wrote during the run is newer than what the run found.
      const bool is_as_it_was = std::any_of(known.begin(), known.end(), [&](Place old) {
        return before_.entry_at(old) == now_.entry_at(place);
      });
      if (!now_.is_own(place)) {
        is_bundled = true;
      } else if (is_as_it_was && !now_.entry_at(place).skip) {
        findings_[place].push_back({&engine, &result, Failure::None});
      }
    }
    if (is_bundled) add(engine, entry_for(result, Failure::None), false);
  }

  static Expectation entry_for(const results::Case& result, Failure failure) {
    const std::string reason = failure == Failure::None
                                   ? "it passes though the bundled expectations say that it fails"
                                   : reason_for(result);
    return {result.suite, result.name, reason, false, {}, {failure}};
  }

  void revise(Place place, std::vector<Finding> findings) {
    const std::optional<Failure> first = findings.front().instead;
    const bool all_alike = std::all_of(findings.begin(), findings.end(),
                                       [&](const Finding& each) { return each.instead == first; });
    if (all_alike && !first) return;
    std::erase_if(findings, [](const Finding& each) { return each.instead == Failure::None; });
    if (findings.empty()) {
      edits_[place.file].removed.insert(place.entry);
      return;
    }
    std::stable_partition(findings.begin(), findings.end(),
                          [](const Finding& each) { return !each.instead; });
    Expectation& entry = edits_[place.file].changed[place.entry] = now_.entry_at(place);
    if (const std::optional<Failure> instead = findings.front().instead)
      entry.failures = {*instead};
    if (all_alike) return;
    // The engines that shared it have parted. It stays with one, and the others get their own.
    entry.audience.engine = findings.front().engine->name;
    for (std::size_t i = 1; i < findings.size(); ++i) add_apart(now_.entry_at(place), findings[i]);
  }

  void add_apart(const Expectation& shared, const Finding& finding) {
    if (finding.instead) {
      add(*finding.engine, entry_for(*finding.result, *finding.instead), true);
      return;
    }
    Expectation copy{shared.suite, shared.name, shared.reason};
    if (shared.failures.empty()) add(*finding.engine, copy, true);
    for (const Failure failure : shared.failures) {
      copy.failures = {failure};
      add(*finding.engine, copy, true);
    }
  }

  // Whether another of the run's engines would take this one's new entries for its own.
  [[nodiscard]] bool shares_home(const results::Engine& engine) const {
    return std::any_of(results_.engines.begin(), results_.engines.end(), [&](const auto& other) {
      if (&other == &engine) return false;
      if (now_.sources_.were_named) return now_.home_of(other) == now_.home_of(engine);
      return other.implementation == engine.implementation &&
             minor_version(other) == minor_version(engine);
    });
  }

  static Audience kind_of(const results::Engine& engine) {
    return {{}, engine.implementation, suite::VersionRange("==" + minor_version(engine))};
  }

  // A new file that one engine has to itself is about that implementation and version, unless it
  // is the project's, which every engine shares.
  std::size_t open_home(const results::Engine& engine) {
    const std::string path = now_.home_of(engine);
    auto file = std::find_if(now_.files_.begin(), now_.files_.end(),
                             [&](const ExpectationFile& each) { return each.path == path; });
    if (file == now_.files_.end()) file = now_.files_.insert(file, {path, {}});
    if (file->text.empty() && !suite::is_file(path)) {
      const bool is_for_it =
          now_.sources_.were_named && (!now_.folder_.empty() || !shares_home(engine));
      *file =
          parse_expectations(empty_expectations(is_for_it ? kind_of(engine) : Audience()), path);
    }
    return static_cast<std::size_t>(file - now_.files_.begin());
  }

  void add(const results::Engine& engine, Expectation entry, bool by_name) {
    const std::size_t home = open_home(engine);
    const Audience& about = now_.files_[home].audience;
    if (by_name || shares_home(engine) || !about.includes(engine)) {
      entry.audience.engine = engine.name;
    } else if (!now_.sources_.were_named) {
      entry.audience = kind_of(engine);
    } else if (!about.implementation.empty() && about.python.text().empty()) {
      entry.audience.python = kind_of(engine).python;
    }
    edits_[home].added.push_back(std::move(entry));
  }

  const Expectations& before_;
  Expectations now_;
  const results::Results& results_;
  std::map<Place, std::vector<Finding>> findings_;
  // By the index of the file.
  std::map<std::size_t, ExpectationEdits> edits_;
};

std::vector<std::string> Expectations::update(results::Results& results) const {
  std::vector<std::string> paths;
  paths.reserve(own_files_ + results.engines.size());
  for (std::size_t i = 0; i < own_files_; ++i) paths.push_back(files_[i].path);
  for (const results::Engine& engine : results.engines) paths.push_back(home_of(engine));
  const FolderLock lock(paths);
  std::vector<std::string> lines = Update(*this, results).save();

  for (results::Case& result : results.cases) {
    const std::optional<Failure> failure = failure_of(result);
    if (result.status == Status::UnexpectedPass) {
      result.status = Status::Pass;
      result.message = result.reason = "";
    } else if (failure && failure != Failure::None) {
      result.reason = reason_for(result);
      result.status = Status::ExpectedFailure;
    }
  }
  return lines;
}

}  // namespace pyassay::conformance
