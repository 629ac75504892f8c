// An interpreter is warm after a few batches. A JIT is run until it stops compiling and gaining.
#include "timing/warm_up.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pyassay::timing {

namespace {

constexpr double jit_limit_seconds = 10;
// An interpreter that is still getting faster after this much has a cost that depends on the loop.
constexpr double longest_interpreter_seconds = 0.01;
constexpr std::size_t longest_interpreter_batches = 3;
constexpr double least_seconds = 0.0005;
// How long a JIT must have been calm.
constexpr double least_calm_seconds = 0.01;
// JITs leave a loop alone for up to this many iterations, which are waited for if they are cheap.
constexpr std::uint64_t iterations_to_compile = 5000;
constexpr double longest_wait_seconds = 0.3;
constexpr double silent_seconds = 1;

double least_warm_up(const ProcessGroup& group, const Settings& settings) {
  // An engine that is slow to start is as slow to compile, and looks steady while it waits.
  const bool compiles_late = group.subject().has_jit() && group.startup_seconds() > 1;
  return std::max(settings.warmup_seconds, compiles_late ? group.startup_seconds() / 2 : 0);
}

// A statement that keeps what it makes cannot be run for ever.
bool has_outgrown(Batches batches, const Settings& settings) {
  return batches.size() > 1 &&
         batches.back().reported.peak_bytes - batches.front().reported.peak_bytes >
             settings.growth_limit_bytes / 2;
}

void show_progress(const ProcessGroup& group, std::size_t code, const Settings& settings) {
  const double length = length_of(group.trace(code));
  if (!settings.show_progress || length < silent_seconds) return;
  settings.show_progress(fmt::format("warming up {}: {:.0f} s of at most {:.0f} s",
                                     group.subject().name, length, warm_up_limit(group, settings)));
}

// Looking for the warm point takes time, so it is done at growing intervals.
void run_on(ProcessGroup& group, std::size_t code, const Settings& settings) {
  const double goal = length_of(group.trace(code)) * 1.1;
  do {
    group.advance(code, true);
    show_progress(group, code, settings);
  } while (group.is_alive(code) && length_of(group.trace(code)) < goal &&
           !has_outgrown(group.trace(code), settings));
}

bool is_confirmed(const ProcessGroup& group, std::size_t code, const Warmth& warmth) {
  const Batches all = group.trace(code);
  const Batches warm = all.subspan(warmth.batches);
  if (warm.empty()) return false;
  if (!group.subject().has_jit()) {
    return length_of(all.subspan(1)) >= longest_interpreter_seconds / 4;
  }
  const double length_per_loop = length_of(warm) / static_cast<double>(loops_in(warm));
  const bool awaits_compiler = loops_in(all) < iterations_to_compile &&
                               length_per_loop * iterations_to_compile < longest_wait_seconds;
  const double calm = std::max(least_calm_seconds, (warmth.seconds - all.front().length) / 2);
  return !awaits_compiler && length_of(warm) >= calm &&
         (warm.size() >= 3 || length_of(warm) >= jit_limit_seconds / 2);
}

}  // namespace

double warm_up_limit(const ProcessGroup& group, const Settings& settings) {
  return std::max({jit_limit_seconds * std::max(1.0, settings.budget_seconds / 10),
                   2 * group.startup_seconds(), 1.5 * settings.warmup_seconds});
}

Warmth warmth_of(const ProcessGroup& group, std::size_t code, const Settings& settings) {
  const Batches all = group.trace(code);
  // The first run is never warm, and may be nothing like the others.
  std::size_t point = std::min<std::size_t>(all.size(), 1);
  if (all.size() > 1) point += warm_point(all.subspan(1));
  while (!group.subject().has_jit() && point > longest_interpreter_batches &&
         length_of(all.subspan(1, point - 1)) > longest_interpreter_seconds) {
    --point;
  }
  const double least = std::max(least_seconds, least_warm_up(group, settings));
  double seconds = length_of(all.first(point));
  for (; point < all.size() && seconds < least; ++point) seconds += all[point].length;
  return {point, loops_in(all.first(point)), seconds};
}

Warmth find_warmth(ProcessGroup& group, std::size_t code, const Settings& settings) {
  while (true) {
    Warmth warmth = warmth_of(group, code, settings);
    if (!group.is_alive(code) || is_confirmed(group, code, warmth)) return warmth;
    const Batches all = group.trace(code);
    const bool is_late =
        all.size() > 1 && length_of(all.subspan(1)) >= warm_up_limit(group, settings);
    if (is_late || has_outgrown(all, settings)) {
      const std::size_t point = all.size() - 1;
      return {point, loops_in(all.first(point)), length_of(all.first(point)), !is_late};
    }
    run_on(group, code, settings);
  }
}

void repeat_warm_up(ProcessGroup& group, std::size_t code, const Warmth& earlier, double rate,
                    const Settings& settings) {
  const Trace& trace = group.trace(code);
  const double least = least_warm_up(group, settings);
  const double most = std::min(3 * earlier.seconds, warm_up_limit(group, settings));
  while (group.is_alive(code) && !has_outgrown(trace, settings)) {
    const std::uint64_t done = loops_in(trace);
    const double length = length_of(trace);
    // A compiler on another thread goes by the clock, and rests between its tiers.
    const bool lags = group.subject().has_jit() && length < most && trace.size() > 3 &&
                      typical_rate(Batches(trace).last(3)) > 1.5 * rate;
    if (done >= earlier.loops && length >= least && !lags) return;
    group.advance(code, false, done < earlier.loops ? earlier.loops - done : UINT64_MAX);
    show_progress(group, code, settings);
  }
}

}  // namespace pyassay::timing
