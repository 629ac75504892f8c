// The same sampler and summary as for loops, on subjects whose every iteration is a process.
#include "timing/spans.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <span>

#include "timing/cold_start.hpp"
#include "timing/pilot.hpp"
#include "timing/profiles.hpp"
#include "timing/rounds.hpp"
#include "timing/summary.hpp"
#include "timing/whole_program.hpp"

namespace pyassay::timing {

namespace {

void add_usage(results::Timing& timing, std::span<const api::BatchTime> runs) {
  results::Memory memory{.method = "resident"};
  for (const api::BatchTime& run : runs) {
    memory.peak_samples.push_back(static_cast<double>(run.peak_bytes));
  }
  memory.peak_bytes = std::round(mean(memory.peak_samples));
  timing.memory = std::move(memory);
}

void add_span(results::Timing& timing, suite::Span span, const Question& question,
              const std::deque<Series>& all) {
  timing.method = span == suite::Span::Program ? "process" : "cold";
  timing.first_run.reset();
  if (span != suite::Span::Program || !results::is_measured(timing)) return;
  for (const Series& series : all) {
    for (const auto& [code, runs] : series.timed_runs) {
      if (series.shot->engine().name() != timing.engine ||
          question.variants[code].name != timing.variant) {
        continue;
      }
      // The runs of an interrupted round do not count.
      add_usage(timing, std::span(runs).first(std::min(runs.size(), timing.samples.size())));
    }
  }
}

}  // namespace

void check_settings_apply(const suite::Benchmark& benchmark, const Settings& settings) {
  if (benchmark.span == suite::Span::Loop) return;
  const bool is_program = benchmark.span == suite::Span::Program;
  const auto refuse = [&](std::string_view option, std::string_view reason) {
    const std::string which = benchmark.line > 0 ? " ('" + benchmark.name + "')" : "";
    throw suite::InputError(fmt::format("{} does not apply to {}{}: {}", option,
                                        is_program ? "whole programs" : "--cold", which, reason));
  };
  if (settings.target_seconds > 0) refuse("--target-time", "each process runs once; see --budget");
  if (settings.loops.value_or(1) != 1) refuse("-n", "each process runs once; see -r");
  if (is_program && !settings.collector) {
    refuse("--gc off", "the collector is the program's own; call gc.disable() in it");
  }
  if (!is_program && settings.warmup_seconds > 0) refuse("--warmup", "a first run has no warm-up");
}

void answer_in_fresh_processes(const suite::Benchmark& benchmark, const Question& question,
                               const std::vector<workers::EngineSource>& engines,
                               const workers::WorkerOptions& options, const Settings& settings,
                               Random& random, results::Results& results) {
  const bool is_program = benchmark.span == suite::Span::Program;
  std::deque<Series> series;
  std::vector<Subject> subjects;
  for (const workers::EngineSource& engine : engines) {
    series.push_back({is_program ? make_whole_program(engine, options, benchmark.programs)
                                 : make_cold_start(engine, options),
                      settings.warmup_seconds});
    subjects.push_back(subject_for(series.back()));
  }
  const Settings once = settings_for_one_shot(settings);
  const std::vector<Measurement> measurements = measure(subjects, question, once, random);
  const std::size_t first = results.timings.size();
  summarize(question, once, measurements, results);
  for (std::size_t at = first; at < results.timings.size(); ++at) {
    add_span(results.timings[at], benchmark.span, question, series);
  }
  if (is_program) warn_of_unequal_endings(results.timings, first);
  if (!settings.explain) return;
  const auto taker_for = [&](std::size_t engine, std::size_t variant) -> ProfileTaker {
    return [&, engine, variant](const results::Timing&, std::size_t process, double) {
      api::TimingRequest loaded;
      loaded.codes = codes_of(question);
      loaded.process_time = settings.process_time;
      loaded.collector = settings.collector;
      loaded.seed = static_cast<std::uint32_t>(process + 1);
      return series[engine].shot->profile(loaded, variant);
    };
  };
  add_profiles(subjects, question, settings, taker_for, results, first);
}

}  // namespace pyassay::timing
