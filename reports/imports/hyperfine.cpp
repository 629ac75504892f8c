// hyperfine's results, from --export-json.
#include <fmt/format.h>

#include <algorithm>

#include "reports/imports/tools.hpp"

namespace pyassay::reports {
namespace {

constexpr const char* engine = "command";

// With --ignore-failure a command is timed even if it fails, and a broken one often looks fast.
void count_failures(results::Timing& timing, const Json& result) {
  if (!result.contains("exit_codes")) return;
  const Json& codes = list_at(result, "exit_codes");
  timing.failed_runs =
      std::count_if(codes.begin(), codes.end(), [](const Json& code) { return code != 0; });
  if (timing.failed_runs == 0) return;
  timing.notes.push_back(
      fmt::format("The command failed in {} of {} runs.", timing.failed_runs, codes.size()));
}

results::Timing timing_of(const Json& result) {
  const std::string command = result.at("command");
  results::Timing timing{
      .benchmark = command, .variant = command, .engine = engine, .clock = "wall"};
  const Json parameters = result.value("parameters", Json::object());
  for (auto each = parameters.begin(); each != parameters.end(); ++each) {
    timing.params.push_back({each.key(), each->get<std::string>()});
  }
  const std::vector<double> times = amounts_at(result, "times");
  if (times.empty()) {
    set_time(timing, results::arithmetic_mean({amount_at(result, "mean")}));
  } else {
    set_time(timing, results::arithmetic_mean(times));
    timing.best = *std::min_element(times.begin(), times.end());
    for (const double time : times) timing.samples.push_back({time});
  }
  count_failures(timing, result);
  return timing;
}

}  // namespace

results::Results from_hyperfine(const Json& document) {
  results::Results results{.engines = {{.name = engine, .implementation = "hyperfine"}}};
  for (const auto& result : list_at(document, "results")) {
    results.timings.push_back(timing_of(result));
  }
  return results;
}

}  // namespace pyassay::reports
