// pyperf's and Google Benchmark's JSON, in and out.
#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <numeric>
#include <stdexcept>

#include "reports/formats/formats.hpp"
#include "reports/tally.hpp"
#include "results/files.hpp"
#include "results/labels.hpp"
#include "strings/printable.hpp"

namespace pyassay::reports {
namespace {

using Json = nlohmann::ordered_json;
using results::Results;
using results::Timing;

double mean_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// The geometric mean of the processes' means, with its 95% interval; of the values, when there is
// only one process.
void summarize(Timing& timing) {
  std::vector<double> logs;
  timing.best = HUGE_VAL;
  for (const auto& process : timing.samples) {
    if (timing.samples.size() > 1) logs.push_back(std::log(mean_of(process)));
    for (const double value : process) {
      if (value <= 0) throw std::invalid_argument(timing.benchmark + ": a time is not positive");
      if (timing.samples.size() == 1) logs.push_back(std::log(value));
      timing.best = std::min(timing.best, value);
      ++timing.repeats;
    }
  }
  const double centre = mean_of(logs);
  if (logs.size() == 1) {
    timing.seconds = timing.low = timing.high = timing.best;
    timing.notes.emplace_back("A single measurement has no interval.");
    return;
  }
  const auto count = static_cast<double>(logs.size());
  double squares = 0;
  for (const double value : logs) squares += (value - centre) * (value - centre);
  const double reach = boost::math::quantile(boost::math::students_t(count - 1), 0.975) *
                       std::sqrt(squares / (count - 1) / count);
  timing.seconds = std::exp(centre);
  timing.low = std::exp(centre - reach);
  timing.high = std::exp(centre + reach);
}

const Json& list_at(const Json& object, const char* key) {
  const Json& list = object.at(key);
  if (!list.is_array()) throw std::invalid_argument(std::string(key) + " is not a list");
  return list;
}

Timing pyperf_timing(const Json& benchmark, const Json& metadata, const std::string& engine) {
  const std::string name = metadata.at("name");
  Timing timing{.benchmark = name, .variant = name, .engine = engine};
  timing.loops = metadata.value("loops", std::int64_t{0});
  for (const auto& run : list_at(benchmark, "runs")) {
    auto values = run.value("values", std::vector<double>{});
    if (!values.empty()) timing.samples.push_back(std::move(values));
  }
  if (const auto unit = metadata.value("unit", "second"); unit != "second") {
    timing.skipped = "measured in " + unit + ", not in seconds";
    timing.samples.clear();
  } else if (timing.samples.empty()) {
    timing.skipped = "it has only calibration runs";
  } else {
    summarize(timing);
  }
  return timing;
}

Results from_pyperf(const Json& document) {
  if (document.at("version") != "1.0") {
    throw std::invalid_argument("pyperf format " + document.at("version").dump() + " is unknown");
  }
  Results results;
  for (const auto& benchmark : list_at(document, "benchmarks")) {
    Json metadata = document.value("metadata", Json::object());
    metadata.update(benchmark.value("metadata", Json::object()));
    if (results.engines.empty()) {
      const auto implementation = metadata.value("python_implementation", "python");
      const auto release = metadata.value("python_version", "");
      const auto version = release.substr(0, release.find(' '));
      results.engines.push_back({.name = implementation + (version.empty() ? "" : " " + version),
                                 .implementation = implementation,
                                 .version = version,
                                 .command = metadata.value("python_executable", "")});
      results.machine = {.system = metadata.value("platform", ""),
                         .processor = metadata.value("cpu_model_name", ""),
                         .cores = metadata.value("cpu_count", 0)};
    }
    results.timings.push_back(pyperf_timing(benchmark, metadata, results.engines.front().name));
  }
  return results;
}

double seconds_in(const Json& entry) {
  static const std::map<std::string, double> units{
      {"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}};
  const auto unit = entry.value("time_unit", "ns");
  if (!units.contains(unit)) throw std::invalid_argument("unknown time_unit " + unit);
  return entry.at("real_time").get<double>() * units.at(unit);
}

Timing google_timing(const std::string& name, const std::vector<const Json*>& entries) {
  Timing timing{.benchmark = name, .variant = name, .engine = "native"};
  std::vector<double> values;
  std::vector<double> means;
  for (const Json* entry : entries) {
    if (entry->value("error_occurred", false)) {
      timing.error = entry->value("error_message", "error");
    } else if (entry->value("skipped", false)) {
      timing.skipped = entry->value("skip_message", "skipped");
    } else if (entry->value("run_type", "iteration") == "iteration") {
      values.push_back(seconds_in(*entry));
      timing.loops = entry->value("iterations", std::int64_t{0});
    } else if (entry->value("aggregate_name", "") == "mean") {
      means.push_back(seconds_in(*entry));
    }
  }
  if (values.empty()) values = means;
  std::erase(values, 0.0);
  if (values.empty() && is_measured(timing)) timing.skipped = "no time above zero was recorded";
  if (is_measured(timing)) {
    timing.samples = {values};
    summarize(timing);
  }
  return timing;
}

Results from_google_benchmark(const Json& document) {
  const Json& context = document.at("context");
  Results results{.engines = {{.name = "native", .implementation = "Google Benchmark"}},
                  .machine = {.cores = context.value("num_cpus", 0)},
                  .command = context.value("executable", ""),
                  .date = context.value("date", "")};
  std::vector<const Json*> entries;
  for (const auto& entry : list_at(document, "benchmarks")) {
    const auto aggregate = entry.value("aggregate_name", "");
    if (aggregate != "BigO" && aggregate != "RMS") entries.push_back(&entry);
  }
  const auto run_name = [](const Json& entry) -> std::string {
    return entry.at(entry.contains("run_name") ? "run_name" : "name");
  };
  for (const auto& [name, group] : group_by(entries, run_name)) {
    results.timings.push_back(google_timing(name, group));
  }
  return results;
}

struct Export {
  std::string name;
  const Timing* timing;
  std::vector<std::vector<double>> processes;
};

// Both tools want unique names on one line and times above zero. The engine is named only when
// there are several, so that two engines' files can be compared.
std::vector<Export> exports_of(const Results& results) {
  const bool several = group_by(addresses(results.timings), engine_of).size() > 1;
  std::vector<Export> exports;
  std::map<std::string, int> uses;
  for (const auto& timing : results.timings) {
    if (!is_measured(timing) || timing.seconds <= 0) continue;
    auto name =
        strings::printable_line(label_of(timing) + (several ? " [" + timing.engine + "]" : ""));
    if (const int use = ++uses[name]; use > 1) name += " #" + std::to_string(use);
    auto processes = timing.samples;
    for (auto& process : processes) std::erase_if(process, [](double value) { return value <= 0; });
    std::erase_if(processes, [](const auto& process) { return process.empty(); });
    if (processes.empty()) processes = {{timing.seconds}};
    exports.push_back({name, &timing, std::move(processes)});
  }
  if (exports.empty()) throw results::FileError("this format holds timings, and there are none");
  return exports;
}

void set_if_known(Json& object, const char* key, const std::string& text) {
  if (!text.empty()) object[key] = strings::printable_line(text);
}

double median_of(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

}  // namespace

std::optional<Results> from_other_tool(std::string_view text, const std::string& origin) {
  if (text.find("\"benchmarks\"") == std::string_view::npos) return {};
  const auto document = Json::parse(text, nullptr, false);
  if (!document.contains("benchmarks") || document.contains("format")) return {};
  const bool google = document.contains("context");
  try {
    return google ? from_google_benchmark(document) : from_pyperf(document);
  } catch (const std::exception& error) {
    std::string cause = error.what();
    if (cause.starts_with("[json")) cause.erase(0, cause.find("] ") + 2);
    throw results::FileError(origin + ": damaged " + (google ? "Google Benchmark" : "pyperf") +
                             " results: " + cause);
  }
}

// Each process becomes a run of one value, its median: pyperf takes means, which the few batches
// that were interrupted would spoil.
std::string to_pyperf(const Results& results) {
  Json shared{{"unit", "second"}};
  set_if_known(shared, "cpu_model_name", results.machine.processor);
  set_if_known(shared, "platform", results.machine.system);
  if (results.machine.cores > 0) shared["cpu_count"] = results.machine.cores;
  Json benchmarks = Json::array();
  for (const auto& [name, timing, processes] : exports_of(results)) {
    Json metadata{{"name", name}, {"loops", std::max<std::int64_t>(timing->loops, 1)}};
    for (const auto& engine : results.engines) {
      if (engine.name != timing->engine) continue;
      set_if_known(metadata, "python_implementation", engine.implementation);
      set_if_known(metadata, "python_version", engine.version);
    }
    Json runs = Json::array();
    for (const auto& values : processes)
      runs.push_back({{"values", Json::array({median_of(values)})}});
    benchmarks.push_back({{"metadata", metadata}, {"runs", runs}});
  }
  return Json{{"version", "1.0"}, {"metadata", shared}, {"benchmarks", benchmarks}}.dump() + "\n";
}

// Each process becomes a repetition, with the median of its samples.
std::string to_google_benchmark(const Results& results) {
  constexpr double nanoseconds = 1e9;
  Json context{{"num_cpus", results.machine.cores}};
  set_if_known(context, "date", results.date);
  set_if_known(context, "executable", results.command);
  Json benchmarks = Json::array();
  int family = 0;
  for (const auto& [name, timing, processes] : exports_of(results)) {
    for (std::size_t i = 0; i < processes.size(); ++i) {
      const double median = median_of(processes[i]);
      benchmarks.push_back({{"name", name},
                            {"family_index", family},
                            {"per_family_instance_index", 0},
                            {"run_name", name},
                            {"run_type", "iteration"},
                            {"repetitions", processes.size()},
                            {"repetition_index", i},
                            {"threads", 1},
                            {"iterations", std::max<std::int64_t>(timing->loops, 1)},
                            {"real_time", median * nanoseconds},
                            {"cpu_time", median * nanoseconds},
                            {"time_unit", "ns"}});
    }
    ++family;
  }
  return Json{{"context", context}, {"benchmarks", benchmarks}}.dump(2) + "\n";
}

}  // namespace pyassay::reports
