// Calls an adapter's `measure`, and stores its answers as memory or as a count.
#include "adapters/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "adapters/calling.hpp"
#include "timing/summary.hpp"
#include "workers/interruption.hpp"

namespace pyassay::adapters {

namespace {

// Enough to tell a figure that is exact from one that varies.
constexpr long processes = 3;

// A failure or a skip goes into the timing, and leaves no samples.
std::vector<double> sample(const suite::Variant& variant, const workers::EngineSource& engine,
                           const workers::WorkerOptions& limits, results::Timing& timing) {
  const Call call{.adapter = variant.adapter,
                  .function = "measure",
                  .arguments = variant.arguments,
                  .verb = "run",
                  .past_tense = "ran"};
  std::vector<double> samples;
  for (long process = 0; process < processes && !workers::interrupted(); ++process) {
    try {
      const nlohmann::ordered_json answer = call_adapter(engine, call, limits).at(0);
      timing.skipped = answer.value("skipped", "");
      timing.error = answer.value("error", "");
      if (!answer.contains("value")) return {};
      samples.push_back(answer["value"]);
    } catch (const NoAnswer& trouble) {
      timing.error = std::string("it ") + trouble.what();
      return {};
    }
  }
  return samples;
}

void store(const FigureKind& kind, const std::vector<double>& samples, results::Timing& timing) {
  const auto [least, most] = std::ranges::minmax(samples);
  const double sum = std::accumulate(samples.begin(), samples.end(), 0.0);
  const double mean = least == most ? least : sum / static_cast<double>(samples.size());
  timing.memory_only = true;
  timing.repeats = static_cast<std::int64_t>(samples.size());
  if (kind.name == "peak") {
    timing.memory = {.peak_bytes = mean, .peak_samples = samples, .method = "whole process"};
    return;
  }
  if (kind.name == "size") {
    timing.memory = {
        .allocated_bytes = mean, .allocated_samples = samples, .method = "object size"};
    return;
  }
  timing.counts.push_back({kind.unit, mean});
  if (least != most) {
    timing.notes.push_back(fmt::format("the mean of {} processes, which gave from {:g} to {:g}",
                                       samples.size(), least, most));
  }
}

}  // namespace

results::Results read_figures(const FigureKind& kind,
                              const std::vector<timing::Question>& questions,
                              const std::vector<workers::EngineSource>& engines,
                              workers::WorkerOptions limits) {
  results::Results results;
  for (const timing::Question& question : questions) {
    limits.reply_timeout_seconds = question.timeout_seconds.value_or(limits.reply_timeout_seconds);
    for (const workers::EngineSource& engine : engines) {
      for (std::size_t at = 0; at < question.variants.size(); ++at) {
        results::Timing timing = timing::blank_timing(question, at, engine.name());
        const auto absence = std::ranges::find_if(question.absences, [&](const auto& each) {
          return each.engine == engine.name() && each.variant == at;
        });
        if (absence != question.absences.end()) {
          (absence->is_skip ? timing.skipped : timing.error) = absence->reason;
        } else {
          const std::vector<double> samples = sample(question.variants[at], engine, limits, timing);
          if (workers::interrupted()) return results;
          if (!samples.empty()) store(kind, samples, timing);
        }
        results.timings.push_back(std::move(timing));
      }
    }
  }
  return results;
}

}  // namespace pyassay::adapters
