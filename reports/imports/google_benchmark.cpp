// Google Benchmark's results. A user's counter may have any name, but is always a number, so an
// optional key counts only if it has the type that the library gives it.
#include <map>
#include <stdexcept>

#include "reports/imports/tools.hpp"
#include "reports/tally.hpp"

namespace pyassay::reports {
namespace {

using results::Timing;

bool is_set(const Json& entry, const char* key) {
  const auto found = entry.find(key);
  return found != entry.end() && found->is_boolean() && found->get<bool>();
}

// Zero for a time that is not finite.
double seconds_in(const Json& entry) {
  static const std::map<std::string, double> units{
      {"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}};
  const auto unit = entry.value("time_unit", "ns");
  if (!units.contains(unit)) throw std::invalid_argument("unknown time_unit " + unit);
  return entry.at("real_time").is_null() ? 0 : amount_at(entry, "real_time") * units.at(unit);
}

std::string name_in(const Json& entry) {
  const std::string name = text_at(entry, "run_name");
  return name.empty() ? entry.at("name").get<std::string>() : name;
}

// --benchmark_report_aggregates_only keeps only statistics of the repetitions.
void set_time_from_aggregates(Timing& timing, const Json& mean, const Json* deviation) {
  // In an aggregate, "iterations" counts the repetitions that it sums up.
  const auto count = deviation == nullptr ? 1 : mean.value("iterations", std::int64_t{1});
  set_time(timing, results::summarized_mean(
                       seconds_in(mean), deviation == nullptr ? 0 : seconds_in(*deviation), count));
}

Timing timing_of(const std::vector<const Json*>& entries) {
  const std::string name = name_in(*entries.front());
  Timing timing{.benchmark = name, .variant = name, .engine = "native"};
  std::vector<double> values;
  std::map<std::string, const Json*> aggregates;
  for (const Json* entry : entries) {
    const auto message = [&](const char* key, const char* otherwise) {
      const std::string text = text_at(*entry, key);
      return text.empty() ? otherwise : text;
    };
    if (is_set(*entry, "error_occurred")) {
      timing.error = message("error_message", "error");
    } else if (is_set(*entry, "skipped")) {
      timing.skipped = message("skip_message", "skipped");
    } else if (text_at(*entry, "run_type") == "aggregate") {
      aggregates[text_at(*entry, "aggregate_name")] = entry;
    } else {
      values.push_back(seconds_in(*entry));
      timing.loops = entry->value("iterations", std::int64_t{0});
    }
  }
  if (!is_measured(timing)) return timing;
  std::erase(values, 0.0);
  if (!values.empty()) {
    timing.samples = {values};
    set_time_from_samples(timing);
  } else if (const Json* mean = aggregates["mean"]; mean != nullptr && seconds_in(*mean) > 0) {
    set_time_from_aggregates(timing, *mean, aggregates["stddev"]);
  } else {
    timing.skipped = "no finite time above zero was recorded";
  }
  return timing;
}

}  // namespace

results::Results from_google_benchmark(const Json& document) {
  const Json& context = document.at("context");
  results::Results results{.engines = {{.name = "native", .implementation = "Google Benchmark"}},
                           .machine = {.cores = context.value("num_cpus", 0)},
                           .command = text_at(context, "executable"),
                           .date = text_at(context, "date")};
  std::vector<const Json*> entries;
  for (const auto& entry : list_at(document, "benchmarks")) {
    const auto aggregate = text_at(entry, "aggregate_name");
    if (aggregate != "BigO" && aggregate != "RMS") entries.push_back(&entry);
  }
  // Two benchmarks may be registered under one name.
  const auto identity = [](const Json& entry) {
    return name_in(entry) + '\0' + entry.value("family_index", Json()).dump();
  };
  for (const auto& group : group_by(entries, identity)) {
    results.timings.push_back(timing_of(group.second));
  }
  return results;
}

}  // namespace pyassay::reports
