// STORE/EXPERIMENT/BEFORE-AFTER-RANDOM.json, each an ordinary results file.
#include "search/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <random>
#include <set>

#include "results/files.hpp"
#include "results/json.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "suite/script_folders.hpp"

namespace pyassay::search {

Store::Store(const revisions::Repository& repository, const std::string& folder,
             const std::string& experiment, const std::vector<std::string>& benchmark_files,
             std::vector<std::string> engines)
    : repository_(repository), folder_(folder), engines_(std::move(engines)) {
  const auto add = [&](const std::string& file) {
    files_.insert(repository.relative(file).value_or(suite::real_path(file)));
  };
  for (const std::string& file : benchmark_files) {
    add(file);
    // Its settings may hold its arguments.
    if (suite::is_script_of_its_folder(file))
      add(std::filesystem::path(file).replace_filename("pyproject.toml"));
  }
  // Where a file lies outside the repository differs from machine to machine.
  std::string text = experiment;
  for (const auto& [name, hash] : hashes_of({files_.begin(), files_.end()})) text += hash + "\n";
  own_folder_ =
      fmt::format("{}/{:.12}", folder, repository.git().text({"hash-object", "--stdin"}, text));
  results::check_writable(own_folder_ + "/reading.json");
}

std::vector<results::NamedText> Store::hashes_of(const std::vector<std::string>& files) const {
  std::vector<results::NamedText> hashes;
  std::string paths;
  for (const std::string& file : files) {
    const std::string path = std::filesystem::path(repository_.root()) / file;
    if (!suite::is_file(path) || path.find('\n') != std::string::npos) continue;
    hashes.push_back({file});
    paths += path + "\n";
  }
  if (hashes.empty()) return hashes;
  const std::string answer = repository_.git().text({"hash-object", "--stdin-paths"}, paths);
  const std::vector<std::string_view> lines = strings::split_lines(answer);
  for (std::size_t at = 0; at < hashes.size(); ++at) hashes[at].text = lines.at(at);
  return hashes;
}

std::size_t Store::load(results::History& history, std::vector<std::string>& problems) const {
  if (!suite::is_folder(own_folder_)) return 0;
  std::set<std::string> commits;
  for (const results::Commit& commit : history.commits)
    commits.insert(results::short_hash(commit.hash));
  std::vector<results::Results> runs;
  std::set<std::string> inputs;
  for (const suite::FolderEntry& entry : suite::list_folder(own_folder_)) {
    const std::vector<std::string_view> parts = strings::split(entry.name, '-');
    if (parts.size() != 3 || !entry.name.ends_with(".json") ||
        !commits.contains(std::string(parts[0])) || !commits.contains(std::string(parts[1]))) {
      continue;
    }
    const std::string path = own_folder_ + "/" + entry.name;
    try {
      results::Results run = results::from_json(results::read_file(path), path);
      if (!run.history) continue;
      for (const results::NamedText& input : run.history->inputs) inputs.insert(input.name);
      runs.push_back(std::move(run));
    } catch (const results::FileError& error) {
      problems.push_back(fmt::format("{}. It was measured again.", error.what()));
    }
  }
  const std::vector<results::NamedText> present = hashes_of({inputs.begin(), inputs.end()});
  std::size_t count = 0;
  for (results::Results& run : runs) {
    const auto is_present = [&](const auto& input) {
      return std::ranges::count(present, input) > 0;
    };
    if (!run.history || !std::ranges::all_of(run.history->inputs, is_present)) continue;
    ++count;
    for (results::Reading& reading : run.history->readings) {
      const auto engine =
          std::ranges::find(run.engines, reading.track.engine, &results::Engine::name);
      const auto place = static_cast<std::size_t>(engine - run.engines.begin());
      if (place >= engines_.size() || !reading.has_figures()) continue;
      reading.track.engine = engines_[place];
      history.readings.push_back(std::move(reading));
    }
  }
  return count;
}

void Store::keep(const Finding& finding) const {
  std::vector<std::string> further_files;
  std::ranges::set_difference(finding.shared_files, files_, std::back_inserter(further_files));
  results::History kept{.inputs = hashes_of(further_files)};
  std::ranges::copy_if(finding.readings, std::back_inserter(kept.readings),
                       &results::Reading::has_figures);
  if (kept.readings.empty()) return;
  const results::Reading& first = kept.readings.front();
  const std::string path =
      fmt::format("{}/{}-{}-{:08x}.json", own_folder_, results::short_hash(first.before),
                  results::short_hash(first.after), std::random_device()());
  results::Results run = results::begin_run("");
  for (const std::string& engine : engines_) run.engines.push_back({.name = engine});
  run.history = std::move(kept);
  results::replace_file(path, results::to_json(run));
}

}  // namespace pyassay::search
