// The cases that have failed in this folder and not passed since.
#include "conformance/failure_log.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <map>

#include "api/frames.hpp"
#include "conformance/folder_lock.hpp"
#include "results/files.hpp"
#include "results/suite_names.hpp"
#include "suite/files.hpp"
#include "workers/installation.hpp"

namespace pyassay::conformance {
namespace {

using results::Status;

struct LoggedRun {
  std::string identity;
  // Its failures are in `files`.
  LastRun options;
  // The absolute path of each failure's file.
  std::map<CaseKey, std::string> files{};
};

// The newest is last.
using Log = std::vector<LoggedRun>;

std::string log_file() {
  return workers::cache_folder() + "/failures/" +
         std::to_string(std::hash<std::string>()(suite::real_path(".")));
}

// Empty if there is none, or it is damaged.
Log load_log() {
  if (!suite::is_file(log_file())) return {};
  const std::optional<api::Fields> runs = api::Fields::decode(results::read_file(log_file()));
  if (!runs) return {};
  Log log;
  for (const std::string& encoded : runs->all("run")) {
    const std::optional<api::Fields> fields = api::Fields::decode(encoded);
    if (!fields) return {};
    LoggedRun& run = log.emplace_back(
        LoggedRun{fields->text("identity"),
                  {fields->all("path"), fields->all("engine"), fields->text("oracle"),
                   fields->all("expect"), !fields->text("in-place").empty()}});
    const std::vector<std::string> words = fields->all("failure");
    for (std::size_t i = 0; i + 3 < words.size(); i += 4)
      run.files[{words[i], words[i + 1], words[i + 2]}] = words[i + 3];
  }
  return log;
}

std::string encoded(const LoggedRun& run) {
  api::Fields fields;
  fields.add("identity", run.identity).add("oracle", run.options.oracle);
  fields.add("in-place", std::string(run.options.in_place ? "yes" : ""));
  for (const std::string& path : run.options.paths) fields.add("path", path);
  for (const std::string& engine : run.options.engines) fields.add("engine", engine);
  for (const std::string& path : run.options.expectation_paths) fields.add("expect", path);
  for (const auto& [key, file] : run.files) {
    const auto& [engine, suite, name] = key;
    fields.add("failure", engine).add("failure", suite).add("failure", name).add("failure", file);
  }
  return fields.encode();
}

// Returns why the log could not be changed; empty if it was.
std::string change_log(const std::function<void(Log&)>& change) {
  try {
    const FolderLock lock({log_file()});
    Log log = load_log();
    change(log);
    api::Fields runs;
    for (const LoggedRun& run : log) {
      if (!run.files.empty() || &run == &log.back()) runs.add("run", encoded(run));
    }
    results::replace_file(log_file(), runs.encode());
    return {};
  } catch (const results::FileError& error) {
    // A log that lacks this run must not be believed later. Neither step needs room on the disk.
    std::error_code ignored;
    if (!std::filesystem::remove(log_file(), ignored))
      std::filesystem::resize_file(log_file(), 0, ignored);
    return error.what();
  }
}

// Many cases share a file, and resolving its path takes several system calls.
class RealPaths {
 public:
  const std::string& of(const std::string& path) {
    const auto [place, fresh] = known_.try_emplace(path);
    if (fresh) place->second = suite::real_path(path);
    return place->second;
  }

 private:
  std::map<std::string, std::string> known_;
};

CaseKey key_of_whole(const std::string& engine, const std::string& suite, const std::string& name) {
  return {engine, suite, std::string(results::script_of(name))};
}

// Each case that a run takes, a .py file being one, with its file.
std::map<CaseKey, std::string> planned_cases(const CheckPlan& plan,
                                             const std::vector<results::Engine>& engines) {
  RealPaths paths;
  std::map<CaseKey, std::string> files;
  for (const results::Engine& engine : engines) {
    for (const SelectedCase& selected : plan.cases) {
      if (!plan.selection.may_select(engine.name, selected)) continue;
      files[{engine.name, selected.suite->name, selected.test->name}] =
          paths.of(selected.suite->location_of(*selected.test).file);
    }
  }
  return files;
}

// Which failures of earlier runs a run has the last word on.
class Settlement {
 public:
  Settlement(const LastRun& options, const CheckPlan& plan, const results::Results& results)
      : options_(options), selection_(plan.selection), results_(results) {
    for (const results::Case& result : results.cases) {
      found_[{result.engine, result.suite, result.name}] = &result;
      judged_ = judged_ || result.status != Status::Skip;
    }
    if (!results.partial && selection_.patterns.empty() && selection_.names.empty())
      finished_ = planned_cases(plan, results.engines);
  }

  bool settles(const LastRun& earlier, const CaseKey& key, const std::string& file) {
    const bool is_rerun = selection_.rerun.has_value();
    const auto found = found_.find(key);
    if (found == found_.end() && !is_rerun && !suite::is_file(file)) return true;
    // Without its oracle, a script is judged by less.
    if (!judged_ || (!is_rerun && !earlier.oracle.empty() && earlier.oracle != options_.oracle))
      return false;
    if (found != found_.end()) {
      // A whole run shows its skips, but a rerun that skips a failure has not mended it.
      const bool is_dodged = is_rerun && found->second->status == Status::Skip;
      return !is_dodged && paths_.of(found->second->file) == file;
    }

    // A failure also goes when everything that it was part of has run without it.
    const auto& [engine, suite, name] = key;
    const CaseKey whole = key_of_whole(engine, suite, name);
    if (const auto ran = finished_.find(whole); ran != finished_.end() && ran->second == file)
      return !selection_.rerun || selection_.rerun->failures.contains(whole);
    const auto holds_it = [&](const std::string& path) {
      return suite::is_within(file, paths_.of(path));
    };
    return !is_rerun && !finished_.empty() && !selection_.level && !selection_.shard &&
           std::any_of(
               results_.engines.begin(), results_.engines.end(),
               [&](const results::Engine& each) { return each.name == std::get<0>(key); }) &&
           std::any_of(options_.paths.begin(), options_.paths.end(), holds_it);
  }

 private:
  const LastRun& options_;
  const Selection& selection_;
  const results::Results& results_;
  RealPaths paths_;
  std::map<CaseKey, const results::Case*> found_;
  // The cases that ran whole; none if a filter may have left tests out.
  std::map<CaseKey, std::string> finished_;
  bool judged_ = false;
};

void add_once(std::vector<std::string>& words, const std::string& word) {
  if (std::find(words.begin(), words.end(), word) == words.end()) words.push_back(word);
}

}  // namespace

LastRun plan_rerun(LastRun given) {
  const Log log = load_log();
  try {
    results::check_writable(log_file());
  } catch (const results::FileError& error) {
    throw suite::InputError(std::string("--rerun: failures cannot be remembered; ") + error.what());
  }
  if (log.empty()) throw suite::InputError("--rerun: nothing has been checked in this folder yet");

  const auto failed = std::find_if(log.rbegin(), log.rend(),
                                   [](const LoggedRun& run) { return !run.files.empty(); });
  const LastRun& newest = (failed != log.rend() ? *failed : log.back()).options;
  std::vector<std::string> paths;
  std::vector<std::string> engines;
  for (const LoggedRun& run : log) {
    if (run.files.empty() || (given.oracle.empty() && run.options.oracle != newest.oracle) ||
        (given.expectation_paths.empty() &&
         run.options.expectation_paths != newest.expectation_paths) ||
        (!given.in_place && run.options.in_place != newest.in_place))
      continue;
    for (const std::string& path : run.options.paths) {
      if (suite::is_file(path) || suite::is_folder(path)) add_once(paths, path);
    }
    for (const auto& [key, file] : run.files) {
      given.failures.insert(key);
      add_once(engines, std::get<0>(key));
    }
  }
  if (given.paths.empty()) given.paths = paths.empty() ? newest.paths : paths;
  if (given.engines.empty()) given.engines = engines.empty() ? newest.engines : engines;
  if (given.oracle.empty()) given.oracle = newest.oracle;
  if (given.expectation_paths.empty()) given.expectation_paths = newest.expectation_paths;
  given.in_place = given.in_place || newest.in_place;
  return given;
}

FailureLog::FailureLog(LastRun options, const CheckPlan& plan,
                       const std::vector<results::Engine>& engines)
    : options_(std::move(options)),
      plan_(plan),
      identity_(std::to_string(getpid()) + " " +
                std::to_string(std::chrono::system_clock::now().time_since_epoch().count())) {
  // The cases of a rerun are in the log already.
  if (plan.selection.rerun) return;
  change_log([&](Log& log) { log.push_back({identity_, options_, planned_cases(plan, engines)}); });
}

std::size_t FailureLog::finish(results::Results& results) {
  LoggedRun mine{identity_, options_};
  if (results.partial && !plan_.selection.rerun) {
    mine.files = planned_cases(plan_, results.engines);
    for (const results::Case& result : results.cases)
      mine.files.erase(key_of_whole(result.engine, result.suite, result.name));
  }
  RealPaths paths;
  for (const results::Case& result : results.cases) {
    if (results::is_unexpected(result.status))
      mine.files[{result.engine, result.suite, result.name}] = paths.of(result.file);
  }

  Settlement settlement(options_, plan_, results);
  std::size_t remaining = 0;
  const std::string problem = change_log([&](Log& log) {
    std::erase_if(log, [&](const LoggedRun& run) { return run.identity == identity_; });
    for (LoggedRun& run : log) {
      std::erase_if(run.files, [&](const auto& failure) {
        return settlement.settles(run.options, failure.first, failure.second);
      });
      remaining += run.files.size();
    }
    log.push_back(std::move(mine));
  });
  if (!problem.empty()) results.notes.push_back("--rerun will not know of this run: " + problem);
  return remaining;
}

}  // namespace pyassay::conformance
