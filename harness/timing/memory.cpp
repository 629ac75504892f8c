// How many iterations and processes to weigh, and the figures that their readings give.
#include "timing/memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "results/intervals.hpp"
#include "results/memory.hpp"
#include "strings/figures.hpp"
#include "strings/strings.hpp"
#include "timing/pilot.hpp"
#include "workers/installation.hpp"

namespace pyassay::timing {

namespace {

using api::MemoryReadings;
using strings::format_bytes;

constexpr std::size_t most_processes = 5;
// A side gets no further process once it has taken this long, or the budget if that is more.
constexpr double patience_seconds = 5;

// In few steps, so that two runs seldom choose differently.
std::uint64_t iterations_for(double seconds) {
  if (seconds < 200e-6) return 125;
  if (seconds < 2e-3) return 25;
  return seconds < 0.05 ? 5 : 2;
}

// In ascending order, without the first fifth, in which caches fill and code is specialised. The
// highest is lowered to the next, as it may hold what happens once, such as a table growing.
std::vector<double> steady(const std::vector<double>& readings) {
  const std::ptrdiff_t count = std::ssize(readings);
  std::vector<double> kept(readings.begin() + (count > 1 ? (count + 4) / 5 : 0), readings.end());
  std::sort(kept.begin(), kept.end());
  if (kept.size() > 2) kept.back() = kept[kept.size() - 2];
  return kept;
}

double peak_of(const MemoryReadings& readings) { return steady(readings.peaks).back(); }

double allocated_of(const MemoryReadings& readings) {
  return results::arithmetic_mean(steady(readings.allocated)).value;
}

bool has_figures(const MemoryReadings& readings) {
  return !readings.peaks.empty() || !readings.allocated.empty();
}

bool agree(const MemoryReadings& one, const MemoryReadings& other) {
  const auto are_close = [&](double left, double right) {
    return std::abs(left - right) <= std::max(left / 2000, one.resolution_bytes / 4);
  };
  return (one.peaks.empty() || are_close(peak_of(one), peak_of(other))) &&
         (one.allocated.empty() || are_close(allocated_of(one), allocated_of(other)));
}

bool is_much_more(double bytes, double other) { return bytes > 1.25 * other + 256; }

void add_notes(results::Timing& timing, const MemoryReadings& readings) {
  const bool has_peaks = !readings.peaks.empty();
  const std::vector<double>& all = has_peaks ? readings.peaks : readings.allocated;
  const std::vector<double> kept = steady(all);
  timing.memory->iterations = std::ssize(kept);
  timing.memory->uneven = is_much_more(kept.back(), kept.front());
  if (timing.memory->uneven) {
    timing.notes.push_back(fmt::format(
        "iterations need from {} to {}; the peak is the highest, and allocated the mean, of {}",
        format_bytes(kept.front()), format_bytes(kept.back()), kept.size()));
  }
  // Less than this is the engine's own work on code that is new to it.
  constexpr double notable_bytes = 64 << 10;
  if (all.front() > 2 * kept.back() + notable_bytes) {
    timing.notes.push_back(
        fmt::format("the first run needs {}, which later ones do not", format_bytes(all.front())));
  }
  if (const double highest = *std::max_element(all.begin() + (all.size() > 1 ? 1 : 0), all.end());
      highest > 2 * kept.back() + notable_bytes) {
    timing.notes.push_back(fmt::format("one later iteration needs {}, which the figures leave out",
                                       format_bytes(highest)));
  }
  // The record that is kept of a small block is several times its size.
  constexpr double bookkeeping = 8;
  constexpr double slack_bytes = 16 << 20;
  if (has_peaks && readings.resolution_bytes == 0 &&
      readings.first_resident_bytes > bookkeeping * all.front() + slack_bytes) {
    timing.notes.push_back(fmt::format(
        "the process grew by {} in the first run, mostly in memory that this method does not see, "
        "such as a C library's",
        format_bytes(readings.first_resident_bytes)));
  }
}

// Readings without figures have a remark that says why.
MemoryReadings weigh(const Subject& subject, const api::TimedCode& code, const Settings& settings,
                     std::uint64_t iterations, std::uint32_t seed) {
  api::TimingRequest request;
  request.codes = {code};
  request.copies = request.finish = {0};
  request.collector = settings.collector;
  request.seed = seed;
  request.weigh = {{0, iterations, workers::sibling_program("pyassay-counter.so")}};
  std::string error;
  try {
    const api::TimingReply reply = subject.start(seed)->time(request);
    if (!reply.failure) {
      return reply.memory.empty() ? MemoryReadings{.remark = "this engine cannot measure memory"}
                                  : reply.memory.front();
    }
    error = strings::last_line(reply.failure->traceback);
  } catch (const api::EngineError& lost) {
    error = lost.what();
  }
  return {.remark = "measuring its memory failed: " + error};
}

// Two processes, and more if they differ. Each has its own random input, the same in every run.
std::vector<MemoryReadings> weigh_processes(const Subject& subject, const api::TimedCode& code,
                                            const Settings& settings, std::uint64_t iterations) {
  const double deadline = subject.now() + std::max(patience_seconds, settings.budget_seconds);
  std::vector<MemoryReadings> processes;
  for (std::uint32_t seed = 1; seed <= most_processes; ++seed) {
    MemoryReadings readings = weigh(subject, code, settings, iterations, seed);
    if (subject.is_interrupted()) break;
    if (!has_figures(readings)) return {readings};
    if (seed > 1 && (readings.peaks.size() != processes.front().peaks.size() ||
                     readings.allocated.size() != processes.front().allocated.size())) {
      break;
    }
    processes.push_back(std::move(readings));
    if (seed == 2 ? agree(processes[0], processes[1]) : subject.now() > deadline) break;
  }
  return processes;
}

}  // namespace

void add_memory(results::Timing& timing, const std::vector<MemoryReadings>& processes) {
  const MemoryReadings& first = processes.front();
  results::Memory& memory = timing.memory.emplace();
  memory.method = first.method;
  memory.resolution_bytes = first.resolution_bytes;
  if (!first.remark.empty()) timing.notes.push_back(first.remark);
  if (!has_figures(first)) return;
  const auto add = [&](const results::MemoryMeasure& measure, auto figure_in) {
    std::vector<double> samples(processes.size());
    std::transform(processes.begin(), processes.end(), samples.begin(), figure_in);
    memory.*measure.bytes = results::arithmetic_mean(samples).value;
    if (samples.size() > 1) memory.*measure.samples = std::move(samples);
  };
  if (!first.peaks.empty()) add(results::peak_measure, peak_of);
  if (!first.allocated.empty()) add(results::allocated_measure, allocated_of);
  add_notes(timing, first);
}

void measure_memory(const Subject& subject, const Question& question, const Settings& settings,
                    std::vector<results::Timing>& timings) {
  const std::vector<api::TimedCode> codes = codes_of(question);
  std::vector<std::pair<results::Timing*, const api::TimedCode*>> sides;
  // All variants run equally often, in case their memory depends on that.
  std::uint64_t iterations = UINT64_MAX;
  for (std::size_t variant = 0; variant < codes.size(); ++variant) {
    const auto timing = std::find_if(timings.begin(), timings.end(), [&](const auto& each) {
      const auto is_it = [&](const auto& side) { return side.first == &each; };
      return each.engine == subject.name && each.params == question.params &&
             each.variant == question.variants[variant].name &&
             std::none_of(sides.begin(), sides.end(), is_it);
    });
    if (timing == timings.end() || !is_measured(*timing) || timing->memory) continue;
    sides.emplace_back(&*timing, &codes[variant]);
    iterations = std::min(iterations, iterations_for(timing->seconds));
  }
  // The statement may last for only as many iterations as -n asked for.
  if (settings.loops) iterations = std::min<std::uint64_t>(iterations, *settings.loops);
  for (const auto& [timing, code] : sides) {
    if (subject.is_interrupted()) return;
    if (settings.show_progress) settings.show_progress("measuring memory on " + subject.name);
    const auto processes = weigh_processes(subject, *code, settings, iterations);
    if (!processes.empty()) add_memory(*timing, processes);
  }
}

}  // namespace pyassay::timing
