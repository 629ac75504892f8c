// pyperf's results: times, and the peaks that --track-memory and --tracemalloc record.
#include <stdexcept>

#include "reports/imports/tools.hpp"

namespace pyassay::reports {
namespace {

using results::Timing;

void set_memory_from_samples(Timing& timing) {
  auto& memory = timing.memory.emplace();
  for (const auto& process : timing.samples) {
    memory.peak_samples.push_back(results::arithmetic_mean(process).value);
  }
  memory.peak_bytes = results::arithmetic_mean(memory.peak_samples).value;
  timing.memory_only = true;
  timing.samples.clear();
}

Timing timing_of(const Json& benchmark, const Json& metadata, const std::string& engine) {
  const std::string name = metadata.at("name");
  Timing timing{
      .benchmark = name,
      .variant = name,
      .engine = engine,
      .statement = text_at(metadata, metadata.contains("command") ? "command" : "timeit_stmt"),
      .setup = text_at(metadata, "timeit_setup"),
      .loops = metadata.value("loops", std::int64_t{0})};
  for (const auto& run : list_at(benchmark, "runs")) {
    auto values = amounts_at(run, "values");
    if (!values.empty()) timing.samples.push_back(std::move(values));
  }
  const auto unit = metadata.value("unit", "second");
  if (timing.samples.empty()) {
    timing.skipped = "it has only calibration runs";
  } else if (unit == "second") {
    set_time_from_samples(timing);
  } else if (unit == "byte") {
    set_memory_from_samples(timing);
  } else {
    timing.skipped = "its unit is " + unit + ", which is neither time nor memory";
    timing.samples.clear();
  }
  return timing;
}

}  // namespace

results::Results from_pyperf(const Json& document) {
  if (document.at("version") != "1.0") {
    throw std::invalid_argument("pyperf format " + document.at("version").dump() + " is unknown");
  }
  results::Results results;
  for (const auto& benchmark : list_at(document, "benchmarks")) {
    Json metadata = document.value("metadata", Json::object());
    metadata.update(benchmark.value("metadata", Json::object()));
    if (results.engines.empty()) {
      results.engines = {python_engine(text_at(metadata, "python_implementation"),
                                       text_at(metadata, "python_version"))};
      results.engines.front().command = text_at(metadata, "python_executable");
      results.machine = {.system = text_at(metadata, "platform"),
                         .processor = text_at(metadata, "cpu_model_name"),
                         .cores = metadata.value("cpu_count", 0)};
    }
    results.timings.push_back(timing_of(benchmark, metadata, results.engines.front().name));
  }
  return results;
}

}  // namespace pyassay::reports
