// Known failures of engines, with their reasons.
#include "conformance/expectations.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "conformance/session.hpp"
#include "results/files.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "suite/yaml_map.hpp"

namespace pyassay::conformance {
namespace {

using results::Status;

Audience read_audience(const suite::YamlMap& map) {
  return {map.text("engine").value_or(""), map.text("implementation").value_or(""),
          map.version_range("python").value_or(suite::VersionRange())};
}

std::string audience_yaml(const Audience& audience, std::size_t indent) {
  std::string yaml;
  const auto add = [&](std::string_view key, const std::string& text) {
    if (!text.empty()) yaml += suite::yaml_entry(key, text, indent);
  };
  add("engine", audience.engine);
  add("implementation", audience.implementation);
  add("python", audience.python.text());
  return yaml;
}

// An entry that names its engine holds whatever its file is about.
bool applies(const ExpectationFile& file, const Expectation& entry, const results::Engine& engine) {
  return entry.audience.includes(engine) &&
         (!entry.audience.engine.empty() || file.audience.includes(engine));
}

std::string minor_version(const results::Engine& engine) {
  return engine.version.substr(0, engine.version.find('.', engine.version.find('.') + 1));
}

bool has_failed(const results::Case& result) {
  return result.status == Status::Fail || result.status == Status::Timeout ||
         (result.status == Status::Crash && !is_engine_failure(result));
}

// The most telling line about a failure: what it raised, or else what it gave.
std::string reason_for(const results::Case& failure) {
  constexpr std::size_t longest = 160;
  const std::vector<std::string_view> lines = strings::split_lines(failure.message);
  std::string reason(lines.empty() ? "fails" : lines.front());
  const auto traceback =
      std::find(lines.begin(), lines.end(), "Traceback (most recent call last):");
  const auto raised = std::find_if(traceback, lines.end(), [&](std::string_view line) {
    return line != *traceback && !line.starts_with(' ');
  });
  const std::string both = failure.expected + failure.actual;
  if (failure.status == Status::Fail && raised != lines.end()) {
    reason = "raises " + std::string(*raised);
  } else if (!failure.expected.empty() && both.find('\n') == std::string::npos) {
    reason = "gives " + (failure.actual.empty() ? "nothing" : failure.actual) + " instead of " +
             failure.expected;
  }
  return strings::printable(strings::trim(reason).substr(0, longest));
}

}  // namespace

bool Audience::includes(const results::Engine& candidate) const {
  return (engine.empty() || engine == candidate.name) &&
         (implementation.empty() || implementation == candidate.implementation) &&
         python.contains(candidate.version);
}

ExpectationFile parse_expectations(std::string_view text, const std::string& path) {
  const suite::YamlDocument document(text, path);
  ExpectationFile file{path, {}, {}, {}};
  for (const std::string_view line : strings::split_lines(document.source())) {
    if (!line.starts_with('#')) break;
    file.heading.append(line).append("\n");
  }
  if (document.root().kind == suite::YamlNode::Kind::Null) return file;
  const suite::YamlMap map(document, document.root(), "an expectations file",
                           {"expectations", "engine", "implementation", "python"});
  file.audience = read_audience(map);
  for (const suite::YamlNode* node : map.list("expectations")) {
    const suite::YamlMap entry(
        document, *node, "an expectation",
        {"suite", "name", "reason", "skip", "engine", "implementation", "python"});
    file.entries.push_back({entry.required_text("suite"), entry.required_text("name"),
                            entry.required_text("reason"), entry.boolean("skip").value_or(false),
                            read_audience(entry)});
  }
  return file;
}

std::string to_yaml(const ExpectationFile& file) {
  std::string yaml = file.heading + audience_yaml(file.audience, 0);
  yaml += file.entries.empty() ? "expectations: []\n" : "expectations:\n";
  for (const Expectation& entry : file.entries) {
    yaml += "  - suite: " + suite::yaml_scalar(entry.suite) + "\n" +
            suite::yaml_entry("name", entry.name, 4) + audience_yaml(entry.audience, 4) +
            (entry.skip ? "    skip: true\n" : "") + suite::yaml_entry("reason", entry.reason, 4);
  }
  return yaml;
}

Expectations::Expectations(const std::vector<std::string>& paths, bool may_create) {
  const auto load = [&](const std::string& path) {
    files_.push_back(parse_expectations(
        may_create && !suite::is_file(path) ? "" : suite::read_input(path), path));
    const std::vector<Expectation>& entries = files_.back().entries;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      index_.emplace(std::pair(entries[i].suite, entries[i].name), Place{files_.size() - 1, i});
    }
  };
  for (const std::string& path : paths) {
    if (!suite::is_folder(path)) {
      load(path);
      continue;
    }
    folder_ = path;
    for (const suite::FolderEntry& entry : suite::list_folder(path)) {
      if (suite::has_yaml_extension(entry.name)) load(path + "/" + entry.name);
    }
  }
}

std::optional<Expectations::Place> Expectations::place_of(const results::Engine& engine,
                                                          const std::string& suite,
                                                          const std::string& name) const {
  for (auto [each, end] = index_.equal_range({suite, name}); each != end; ++each) {
    const ExpectationFile& file = files_[each->second.file];
    if (applies(file, file.entries[each->second.entry], engine)) return each->second;
  }
  return std::nullopt;
}

const Expectation* Expectations::find(const results::Engine& engine, const std::string& suite,
                                      const std::string& name) const {
  const std::optional<Place> place = place_of(engine, suite, name);
  return place ? &files_[place->file].entries[place->entry] : nullptr;
}

void Expectations::apply(const results::Engine& engine, results::Case& result) const {
  const std::optional<Place> place = place_of(engine, result.suite, result.name);
  if (!place || result.status == Status::Skip || is_engine_failure(result)) return;
  result.reason = files_[place->file].entries[place->entry].reason;
  if (result.status == Status::Pass) {
    result.status = Status::UnexpectedPass;
    result.message = "it passed, but " + files_[place->file].path +
                     " expects it to fail; run with --update-expectations";
  } else {
    result.status = Status::ExpectedFailure;
  }
}

std::vector<std::string> Expectations::unused_files(
    const std::vector<results::Engine>& engines) const {
  std::vector<std::string> paths;
  for (const ExpectationFile& file : files_) {
    const auto is_about = [&](const results::Engine& engine) {
      return file.audience.includes(engine);
    };
    if (folder_.empty() && std::none_of(engines.begin(), engines.end(), is_about))
      paths.push_back(file.path);
  }
  return paths;
}

std::string Expectations::home_of(const results::Engine& engine) const {
  for (const ExpectationFile& file : files_) {
    if (file.audience.includes(engine)) return file.path;
  }
  if (folder_.empty()) return files_.front().path;
  std::string name = engine.implementation + "-" + minor_version(engine) + ".yaml";
  std::replace(name.begin(), name.end(), '/', '-');
  return folder_ + "/" + name;
}

void Expectations::check_writable(const std::vector<results::Engine>& engines) const {
  for (const results::Engine& engine : engines) results::check_writable(home_of(engine));
}

// A new file that one engine has to itself is about that implementation and version.
ExpectationFile& Expectations::file_at(const std::string& path, const results::Engine& engine,
                                       bool alone) {
  auto file = std::find_if(files_.begin(), files_.end(),
                           [&](const ExpectationFile& each) { return each.path == path; });
  if (file == files_.end()) file = files_.insert(file, {path, {}, {}, {}});
  if ((alone || !folder_.empty()) && file->entries.empty() && !suite::is_file(path)) {
    file->audience = {{}, engine.implementation, suite::VersionRange("==" + minor_version(engine))};
  }
  return *file;
}

std::vector<std::string> Expectations::update(results::Results& results) {
  std::map<std::string, const results::Engine*> engines;
  std::map<std::string, std::string> homes;
  std::map<std::string, int> tenants;
  for (const results::Engine& engine : results.engines) {
    engines[engine.name] = &engine;
    ++tenants[homes[engine.name] = home_of(engine)];
  }

  std::set<std::pair<std::size_t, std::size_t>> stale;
  const auto entry_for = [&](const results::Case& result) {
    const Place place = *place_of(*engines.at(result.engine), result.suite, result.name);
    return std::pair(place.file, place.entry);
  };
  for (results::Case& result : results.cases) {
    if (result.status != Status::UnexpectedPass) continue;
    stale.insert(entry_for(result));
    result.status = Status::Pass;
    result.message = result.reason = "";
  }

  std::map<std::string, std::pair<int, int>> added_and_removed;
  for (results::Case& result : results.cases) {
    // An entry that several engines shared lives on for those that still fail.
    const bool orphaned =
        result.status == Status::ExpectedFailure && stale.contains(entry_for(result));
    if (!has_failed(result) && !orphaned) continue;
    const results::Engine& engine = *engines.at(result.engine);
    const bool alone = tenants[homes[engine.name]] == 1;
    ExpectationFile& file = file_at(homes[engine.name], engine, alone);
    if (!orphaned) result.reason = reason_for(result);
    result.status = Status::ExpectedFailure;
    Expectation& entry =
        file.entries.emplace_back(Expectation{result.suite, result.name, result.reason, false, {}});
    if (!alone || !file.audience.includes(engine)) {
      entry.audience.engine = engine.name;
    } else if (!file.audience.implementation.empty() && file.audience.python.text().empty()) {
      entry.audience.python = suite::VersionRange("==" + minor_version(engine));
    }
    ++added_and_removed[file.path].first;
  }
  for (std::size_t i = 0; i < files_.size(); ++i) {
    std::vector<Expectation> entries = std::exchange(files_[i].entries, {});
    for (std::size_t j = 0; j < entries.size(); ++j) {
      if (stale.contains({i, j})) {
        ++added_and_removed[files_[i].path].second;
      } else {
        files_[i].entries.push_back(std::move(entries[j]));
      }
    }
  }
  index_.clear();

  std::vector<std::string> lines;
  for (ExpectationFile& file : files_) {
    if (!added_and_removed.contains(file.path) && suite::is_file(file.path)) continue;
    std::stable_sort(file.entries.begin(), file.entries.end(),
                     [](const Expectation& left, const Expectation& right) {
                       return std::tie(left.suite, left.name) < std::tie(right.suite, right.name);
                     });
    results::replace_file(file.path, to_yaml(file));
    const auto [added, removed] = added_and_removed[file.path];
    lines.push_back("Updated " + file.path + ": " + std::to_string(added) + " added, " +
                    std::to_string(removed) + " removed.");
  }
  return lines;
}

}  // namespace pyassay::conformance
