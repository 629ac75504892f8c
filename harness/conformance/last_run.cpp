// What `check` remembers of its last run in a folder.
#include "conformance/last_run.hpp"

#include "api/frames.hpp"
#include "results/files.hpp"
#include "suite/files.hpp"
#include "workers/installation.hpp"

namespace pyassay::conformance {
namespace {

std::string cache_file() {
  std::string cache = workers::environment_value("XDG_CACHE_HOME");
  if (cache.empty()) cache = workers::environment_value("HOME") + "/.cache";
  return cache + "/pyassay/last-run/" +
         std::to_string(std::hash<std::string>()(suite::real_path(".")));
}

}  // namespace

void LastRun::take_in(const results::Results& results) {
  for (const results::Case& result : results.cases) {
    if (results::is_unexpected(result.status)) {
      failures.emplace(result.engine, result.suite, result.name);
    } else if (!failures.empty()) {
      failures.erase({result.engine, result.suite, result.name});
      // A unittest module that could not be imported was one failure, under its file's name.
      failures.erase({result.engine, result.suite, result.name.substr(0, result.name.find("::"))});
    }
  }
}

std::optional<LastRun> load_last_run() {
  if (!suite::is_file(cache_file())) return std::nullopt;
  const std::optional<api::Fields> fields = api::Fields::decode(results::read_file(cache_file()));
  if (!fields) return std::nullopt;
  LastRun run{fields->all("path"),
              fields->all("engine"),
              fields->text("oracle"),
              fields->all("expect"),
              {}};
  const std::vector<std::string> words = fields->all("failure");
  for (std::size_t i = 0; i + 2 < words.size(); i += 3)
    run.failures.emplace(words[i], words[i + 1], words[i + 2]);
  return run;
}

void save_last_run(const LastRun& run) {
  api::Fields fields;
  for (const std::string& path : run.paths) fields.add("path", path);
  for (const std::string& engine : run.engines) fields.add("engine", engine);
  fields.add("oracle", run.oracle);
  for (const std::string& path : run.expectation_paths) fields.add("expect", path);
  for (const auto& [engine, suite, name] : run.failures) {
    fields.add("failure", engine).add("failure", suite).add("failure", name);
  }
  try {
    results::replace_file(cache_file(), fields.encode());
  } catch (const results::FileError&) {
    return;
  }
}

}  // namespace pyassay::conformance
