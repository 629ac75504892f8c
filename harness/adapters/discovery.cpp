// Runs an adapter's `discover` on each engine, and joins their answers.
#include "adapters/discovery.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <mutex>
#include <nlohmann/json.hpp>
#include <span>

#include "adapters/calling.hpp"
#include "suite/files.hpp"
#include "workers/interruption.hpp"
#include "workers/parallel.hpp"

namespace pyassay::adapters {

namespace {

using Json = nlohmann::ordered_json;

// What one engine says of a workload, or of a part of a source that it could not load.
struct Entry {
  Found found;
  bool is_workload = false;
  std::string skipped;
  std::string error;

  [[nodiscard]] timing::Absence absence_on(const std::string& engine) const {
    return {.engine = engine, .reason = error.empty() ? skipped : error, .is_skip = error.empty()};
  }
};

Entry entry_from(const Json& fields, const Source& source) {
  Entry entry;
  Found& found = entry.found;
  found.suite = source.suite;
  found.benchmark = fields.value("benchmark", "");
  if (found.benchmark.empty()) {
    const std::filesystem::path path = suite::real_path(source.path);
    found.benchmark = path.stem().string();
  }
  found.group = fields.value("group", "");
  const Json params = fields.value("params", Json::object());
  for (const auto& [name, value] : params.items()) {
    found.params.push_back({name, value.get<std::string>()});
  }
  found.variant = {.name = fields.value("variant", ""),
                   .statement = fields.value("statement", ""),
                   .adapter = std::string(source.adapter),
                   .arguments = fields.value("arguments", std::vector<std::string>())};
  if (found.variant.name.empty()) found.variant.name = found.benchmark;
  if (fields.contains("timeout")) found.timeout_seconds = fields["timeout"].get<double>();
  found.averages = fields.value("averages", false);
  if (fields.contains("figure")) found.figure = {fields["figure"], fields.value("unit", "")};
  entry.is_workload = fields.contains("arguments");
  entry.skipped = fields.value("skipped", "");
  entry.error = fields.value("error", "");
  return entry;
}

std::vector<Entry> ask(const workers::EngineSource& engine, const Source& source,
                       const DiscoveryOptions& options) {
  const Call call{.adapter = source.adapter,
                  .function = "discover",
                  .path = suite::real_path(source.path),
                  .arguments = source.arguments.value_or(options.arguments),
                  .shared_folder = options.shared_folder,
                  .verb = "load",
                  .past_tense = "loaded"};
  std::string trouble;
  try {
    std::vector<Entry> entries;
    for (const Json& fields : call_adapter(engine, call, options.limits)) {
      entries.push_back(entry_from(fields, source));
    }
    return entries;
  } catch (const NoAnswer& error) {
    trouble = error.what();
  } catch (const Json::exception& error) {
    trouble = std::string("has benchmarks that cannot be named: ") + error.what();
  }
  Entry entry = entry_from(Json::object(), source);
  entry.error = source.path + " " + trouble;
  return {entry};
}

bool are_same(const Found& left, const Found& right) {
  return left.benchmark == right.benchmark && left.variant.name == right.variant.name &&
         left.params == right.params;
}

// The entry that says why an engine lacks a workload: the part that holds it, or else any part
// that did not load.
const Entry* excuse_for(const Found& missing, const std::vector<Entry>& entries) {
  const Entry* excuse = nullptr;
  for (const Entry& entry : entries) {
    if (entry.is_workload) continue;
    if (missing.benchmark.starts_with(entry.found.benchmark)) return &entry;
    if (excuse == nullptr) excuse = &entry;
  }
  return excuse;
}

// `answers` has the entries of each engine.
std::vector<Found> join(const std::vector<std::vector<Entry>>& answers,
                        const std::vector<workers::EngineSource>& engines) {
  std::vector<Found> all;
  const auto add = [&](const Entry& entry) {
    const auto is_it = [&](const Found& known) { return are_same(known, entry.found); };
    if (std::ranges::none_of(all, is_it)) all.push_back(entry.found);
  };
  for (const std::vector<Entry>& entries : answers) {
    for (const Entry& entry : entries) {
      if (entry.is_workload) add(entry);
    }
  }
  std::vector<const Entry*> told;
  // A part that did not load stands for itself unless it explains a gap, so `all` may grow.
  const auto add_absences = [&](std::size_t first) {
    for (Found& found : std::span(all).subspan(first)) {
      for (std::size_t engine = 0; engine < engines.size(); ++engine) {
        const std::vector<Entry>& entries = answers[engine];
        const auto own = std::ranges::find_if(
            entries, [&](const Entry& entry) { return are_same(entry.found, found); });
        const Entry* entry = own != entries.end() ? &*own : excuse_for(found, entries);
        timing::Absence absence{.engine = engines[engine].name(),
                                .reason = "it is not defined on this engine"};
        if (entry != nullptr) absence = entry->absence_on(absence.engine);
        if (!absence.reason.empty()) found.absences.push_back(absence);
        told.push_back(entry);
      }
    }
  };
  add_absences(0);
  const std::size_t workloads = all.size();
  for (const std::vector<Entry>& entries : answers) {
    for (const Entry& entry : entries) {
      if (!entry.is_workload && std::ranges::count(told, &entry) == 0) add(entry);
    }
  }
  add_absences(workloads);
  return all;
}

}  // namespace

std::vector<Found> discover(const std::vector<Source>& sources,
                            const std::vector<workers::EngineSource>& engines,
                            const DiscoveryOptions& options) {
  std::vector<std::vector<Found>> by_source(sources.size());
  std::atomic<std::size_t> next = 0;
  std::mutex progress;
  std::size_t done = 0;
  // A source loads on one engine at a time, since it may write files beside itself.
  workers::run_on_threads(workers::available_cores(), [&] {
    for (std::size_t at = next++; at < sources.size() && !workers::interrupted(); at = next++) {
      std::vector<std::vector<Entry>> answers;
      answers.reserve(engines.size());
      for (const auto& engine : engines) answers.push_back(ask(engine, sources[at], options));
      by_source[at] = join(answers, engines);
      const std::lock_guard lock(progress);
      options.show_progress(++done);
    }
  });
  std::vector<Found> all;
  for (std::vector<Found>& found : by_source) std::ranges::move(found, std::back_inserter(all));
  return all;
}

}  // namespace pyassay::adapters
