// pyperf's and Google Benchmark's JSON, written from our results.
#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "reports/formats/formats.hpp"
#include "reports/tally.hpp"
#include "results/files.hpp"
#include "results/intervals.hpp"
#include "results/labels.hpp"
#include "strings/printable.hpp"

namespace pyassay::reports {
namespace {

using Json = nlohmann::ordered_json;
using results::Results;
using results::Timing;

// The figure that the timing's own method takes from one process.
double figure_of(const Timing& timing, std::vector<double> values) {
  if (!timing.method.empty()) return results::arithmetic_mean(values).value;
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

// A figure above zero for each process: its time, or its peak if only memory was measured.
std::vector<double> figures_of(const Timing& timing) {
  std::vector<double> figures;
  double whole = 0;
  if (is_measured(timing)) {
    whole = timing.seconds;
    for (const auto& process : timing.samples) {
      if (!process.empty()) figures.push_back(figure_of(timing, process));
    }
  } else if (timing.memory_only && timing.memory) {
    whole = timing.memory->peak_bytes.value_or(0);
    figures = timing.memory->peak_samples;
  }
  if (whole <= 0) return {};
  std::erase_if(figures, [](double figure) { return figure <= 0; });
  if (figures.empty()) figures.push_back(whole);
  return figures;
}

struct Export {
  std::string name;
  const Timing* timing;
  std::vector<double> processes;
};

// Both tools want unique names on one line and figures above zero. The engine is named only when
// there are several, so that two engines' files can be compared.
std::vector<Export> exports_of(const Results& results, bool with_memory) {
  const bool several = group_by(addresses(results.timings), engine_of).size() > 1;
  std::vector<Export> exports;
  std::map<std::string, int> uses;
  for (const auto& timing : results.timings) {
    auto processes = figures_of(timing);
    if (processes.empty() || (timing.memory_only && !with_memory)) continue;
    auto name =
        strings::printable_line(label_of(timing) + (several ? " [" + timing.engine + "]" : ""));
    if (const int use = ++uses[name]; use > 1) name += " #" + std::to_string(use);
    exports.push_back({name, &timing, std::move(processes)});
  }
  if (exports.empty()) throw results::FileError("this format holds timings, and there are none");
  return exports;
}

void set_if_known(Json& object, const char* key, const std::string& text) {
  if (!text.empty()) object[key] = strings::printable_line(text);
}

}  // namespace

// Each process becomes a run of one value.
std::string to_pyperf(const Results& results) {
  Json shared{{"unit", "second"}};
  set_if_known(shared, "cpu_model_name", results.machine.processor);
  set_if_known(shared, "platform", results.machine.system);
  if (results.machine.cores > 0) shared["cpu_count"] = results.machine.cores;
  Json benchmarks = Json::array();
  for (const auto& [name, timing, processes] : exports_of(results, true)) {
    Json metadata{{"name", name}, {"loops", std::max<std::int64_t>(timing->loops, 1)}};
    if (timing->memory_only) metadata["unit"] = "byte";
    for (const auto& engine : results.engines) {
      if (engine.name != timing->engine) continue;
      set_if_known(metadata, "python_implementation", engine.implementation);
      set_if_known(metadata, "python_version", engine.version);
    }
    Json runs = Json::array();
    for (const double value : processes) runs.push_back({{"values", Json::array({value})}});
    benchmarks.push_back({{"metadata", metadata}, {"runs", runs}});
  }
  return Json{{"version", "1.0"}, {"metadata", shared}, {"benchmarks", benchmarks}}.dump() + "\n";
}

// Each process becomes a repetition.
std::string to_google_benchmark(const Results& results) {
  constexpr double nanoseconds = 1e9;
  Json context{{"num_cpus", results.machine.cores}};
  set_if_known(context, "date", results.date);
  set_if_known(context, "executable", results.command);
  Json benchmarks = Json::array();
  int family = 0;
  for (const auto& [name, timing, processes] : exports_of(results, false)) {
    for (std::size_t i = 0; i < processes.size(); ++i) {
      benchmarks.push_back({{"name", name},
                            {"family_index", family},
                            {"per_family_instance_index", 0},
                            {"run_name", name},
                            {"run_type", "iteration"},
                            {"repetitions", processes.size()},
                            {"repetition_index", i},
                            {"threads", 1},
                            {"iterations", std::max<std::int64_t>(timing->loops, 1)},
                            {"real_time", processes[i] * nanoseconds},
                            {"cpu_time", processes[i] * nanoseconds},
                            {"time_unit", "ns"}});
    }
    ++family;
  }
  return Json{{"context", context}, {"benchmarks", benchmarks}}.dump(2) + "\n";
}

}  // namespace pyassay::reports
