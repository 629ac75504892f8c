// Joins the steps: questions, measurements, summaries, explanations and sweeps.
#include "timing/benchmark_runner.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>

#include "timing/explanation.hpp"
#include "timing/memory.hpp"
#include "timing/one_shot.hpp"
#include "timing/pilot.hpp"
#include "timing/profiles.hpp"
#include "timing/rounds.hpp"
#include "timing/spans.hpp"
#include "timing/summary.hpp"
#include "timing/sweep.hpp"
#include "workers/interruption.hpp"

namespace pyassay::timing {

double wall_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

BenchmarkRunner::BenchmarkRunner(std::vector<workers::EngineSource> engines,
                                 const workers::WorkerOptions& options, const Settings& settings)
    : engines_(std::move(engines)),
      options_(options),
      settings_(settings),
      random_(std::random_device{}()) {}

Subject BenchmarkRunner::subject_of(const workers::EngineSource& engine,
                                    std::optional<double> timeout_seconds) const {
  workers::WorkerOptions options = options_;
  options.reply_timeout_seconds = timeout_seconds.value_or(options.reply_timeout_seconds);
  return {engine.name(),
          engine.description(),
          [engine, options](std::uint32_t hash_seed) mutable {
            options.hash_seed = hash_seed;
            return engine.start(options);
          },
          wall_seconds,
          workers::interrupted,
          true,
          engine.revision().baseline};
}

const std::vector<BenchmarkRunner::Switched>& BenchmarkRunner::switched_versions(
    const Subject& subject) {
  const auto [entry, is_new] = switched_.try_emplace(subject.name);
  if (is_new) {
    const auto engine = std::ranges::find(engines_, subject.name, &workers::EngineSource::name);
    for (const std::string& setting : subject.description.offered_switches) {
      entry->second.push_back({setting, subject_of(engine->with_switch(setting))});
    }
  }
  return entry->second;
}

// All the processes of a round live at once, under the engines' caps and in the machine's memory.
std::int64_t BenchmarkRunner::growth_limit(std::size_t engines, std::size_t variants) const {
  const std::int64_t machine = std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
  const std::int64_t cap = options_.memory_megabytes > 0
                               ? std::int64_t{options_.memory_megabytes} << 20
                               : std::int64_t{2} << 30;
  const std::int64_t for_engine =
      std::min(cap, machine / static_cast<std::int64_t>(2 * std::max<std::size_t>(engines, 1)));
  return std::min(settings_.growth_limit_bytes,
                  for_engine / static_cast<std::int64_t>(2 * variants + 1));
}

void BenchmarkRunner::answer(const Question& question, const std::vector<Subject>& subjects,
                             results::Results& results) {
  const bool attributes = settings_.explain && question.variants.size() > 1;
  std::vector<Subject> all = subjects;
  if (attributes) {
    for (const Subject& subject : subjects) {
      for (const Switched& switched : switched_versions(subject)) all.push_back(switched.subject);
    }
  }
  Settings settings = settings_;
  settings.growth_limit_bytes = growth_limit(all.size(), question.variants.size());
  std::vector<Measurement> measurements = measure(all, question, settings, random_);

  std::size_t next_switched = subjects.size();
  for (std::size_t at = 0; settings_.explain && at < subjects.size(); ++at) {
    results::Explanation explanation = explain(question, measurements[at]);
    if (attributes) {
      for (const Switched& switched : switched_versions(subjects[at])) {
        attribute(explanation, question, measurements[at], switched.setting,
                  measurements[next_switched++]);
      }
    }
    if (!explanation.listings.empty() || !explanation.notes.empty()) {
      results.explanations.push_back(std::move(explanation));
    }
  }
  measurements.resize(subjects.size());
  const std::size_t first = results.timings.size();
  summarize(question, settings_, measurements, results);
  if (settings_.explain) {
    const auto taker_for = [&](std::size_t subject, std::size_t variant) {
      return loop_profiler(subjects[subject], codes_of(question)[variant], settings);
    };
    add_profiles(subjects, question, settings, taker_for, results, first);
  }
  if (settings_.memory) {
    for (const Subject& subject : subjects)
      measure_memory(subject, question, settings_, results.timings);
  }
}

results::Results BenchmarkRunner::run(const suite::Benchmark& benchmark) {
  results::Results results;
  for (const Question& question : questions_of(benchmark)) {
    if (workers::interrupted()) break;
    if (settings_.is_wanted && !settings_.is_wanted(question)) continue;
    std::vector<workers::EngineSource> engines;
    std::vector<Subject> subjects;
    std::vector<results::Timing> skipped;
    for (const workers::EngineSource& engine : engines_) {
      const std::string reason = benchmark.scope ? engine.reason_to_skip(*benchmark.scope) : "";
      if (reason.empty()) {
        engines.push_back(engine);
        subjects.push_back(subject_of(engine));
      }
      for (std::size_t at = 0; !reason.empty() && at < question.variants.size(); ++at) {
        skipped.push_back(blank_timing(question, at, engine.name()));
        skipped.back().skipped = reason;
      }
    }
    if (benchmark.span == suite::Span::Loop) {
      answer(question, subjects, results);
    } else {
      answer_in_fresh_processes(benchmark, question, engines, options_, settings_, random_,
                                results);
    }
    // A whole program has its peak already.
    if (settings_.memory && benchmark.span == suite::Span::FirstRun) {
      for (const Subject& subject : subjects) {
        measure_memory(subject, question, settings_for_one_shot(settings_), results.timings);
      }
    }
    results.timings.insert(results.timings.end(), skipped.begin(), skipped.end());
  }
  results.sweeps = sweeps_of(results);
  return results;
}

results::Results BenchmarkRunner::run(const std::vector<Question>& questions) {
  results::Results results;
  for (const Question& question : questions) {
    if (workers::interrupted()) break;
    if (settings_.is_wanted && !settings_.is_wanted(question)) continue;
    std::vector<Subject> subjects;
    subjects.reserve(engines_.size());
    for (const workers::EngineSource& engine : engines_) {
      subjects.push_back(subject_of(engine, question.timeout_seconds));
    }
    answer(question, subjects, results);
  }
  results.sweeps = sweeps_of(results);
  return results;
}

}  // namespace pyassay::timing
