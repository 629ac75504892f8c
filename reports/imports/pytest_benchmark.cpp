// pytest-benchmark's results, from --benchmark-json or --benchmark-save.
#include "reports/imports/tools.hpp"

namespace pyassay::reports {
namespace {

// A saved run has only the statistics, so they give the time whether or not the rounds are there.
results::Timing timing_of(const Json& benchmark, const std::string& engine) {
  const std::string name = benchmark.at(benchmark.contains("fullname") ? "fullname" : "name");
  const Json& statistics = benchmark.at("stats");
  results::Timing timing{.benchmark = name,
                         .variant = name,
                         .engine = engine,
                         .loops = statistics.value("iterations", std::int64_t{0}),
                         .best = amount_at(statistics, "min")};
  set_time(timing,
           results::summarized_mean(amount_at(statistics, "mean"), amount_at(statistics, "stddev"),
                                    statistics.at("rounds").get<std::int64_t>()));
  if (auto rounds = amounts_at(statistics, "data"); !rounds.empty()) {
    timing.samples.push_back(std::move(rounds));
  }
  timing.collector = benchmark.value("options", Json::object()).value("disable_gc", Json()) != true;
  return timing;
}

}  // namespace

results::Results from_pytest_benchmark(const Json& document) {
  const Json& machine = document.at("machine_info");
  const Json processor = machine.value("cpu", Json());
  const Json cores = processor.is_object() ? processor.value("count", Json()) : Json();
  const std::string release = text_at(machine, "release");
  results::Results results{
      .engines = {python_engine(text_at(machine, "python_implementation"),
                                text_at(machine, "python_version"))},
      .machine = {.system = text_at(machine, "system") + (release.empty() ? "" : " " + release),
                  .architecture = text_at(machine, "machine"),
                  .processor = text_at(processor, "brand_raw"),
                  .cores = cores.is_number() ? cores.get<int>() : 0},
      .date = text_at(document, "datetime")};
  for (const auto& benchmark : list_at(document, "benchmarks")) {
    results.timings.push_back(timing_of(benchmark, results.engines.front().name));
  }
  return results;
}

}  // namespace pyassay::reports
