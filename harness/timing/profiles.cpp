// How long each side is sampled, and in how many processes.
#include "timing/profiles.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "results/gap.hpp"
#include "strings/strings.hpp"
#include "timing/process_group.hpp"
#include "timing/profile_tally.hpp"
#include "timing/warm_up.hpp"
#include "workers/installation.hpp"

namespace pyassay::timing {

namespace {

using api::ProfileReadings;

// Processes differ in their layout and their hashes, so a margin needs several.
constexpr std::size_t least_processes = 4;
constexpr std::size_t most_processes = 60;
// An engine's own sampler may bring a process down now and then.
constexpr int most_failures = 2;
constexpr double samples_per_process = 1000;
// Of a budget: the sampling in one process.
constexpr double shortest_process = 0.1;
constexpr double longest_process = 0.5;
// A side that takes this many budgets for a process gets no second one.
constexpr double slowest_process = 20;
// Sampling goes on until the largest part of a gap is known this well.
constexpr double wanted_margin = 0.08;
// A slower iteration warms itself up, and is not run again just to look for failing guards.
constexpr double slow_seconds = 0.5;

ProfileReadings failure(const std::string& cause) {
  return {.notes = {"sampling it failed: " + std::string(strings::last_line(cause))}};
}

std::uint64_t loops_for(const Trace& trace, const results::Timing& timing, double seconds,
                        const Settings& settings) {
  if (timing.depends_on_length && timing.loops > 0) return timing.loops;
  const Batches latest = Batches(trace).last(std::max<std::size_t>(trace.size() / 2, 1));
  const auto done = static_cast<double>(loops_in(latest));
  double loops = seconds * done / std::max(length_of(latest), 1e-9);
  // A statement that keeps what it makes cannot be run for ever.
  const auto growth = trace.back().reported.peak_bytes - latest.front().reported.peak_bytes;
  if (growth > 0) {
    loops = std::min(loops, static_cast<double>(settings.growth_limit_bytes) / 2 * done /
                                static_cast<double>(growth));
  }
  return static_cast<std::uint64_t>(std::clamp(std::round(loops), 1.0, 1e9));
}

struct Side {
  results::Timing& timing;
  const Subject& subject;
  ProfileTaker take;
  std::vector<ProfileReadings> processes{};
  double spent_seconds = 0;
  double sampled_seconds = 0;
  std::int64_t samples = 0;
  int failures = 0;

  void sample(double budget) {
    const double rate = static_cast<double>(samples) / std::max(sampled_seconds, 1e-9);
    const double seconds = processes.empty()
                               ? shortest_process * budget
                               : std::clamp(samples_per_process / std::max(rate, 1.0),
                                            shortest_process * budget, longest_process * budget);
    const double began = subject.now();
    ProfileReadings readings;
    try {
      readings = take(timing, processes.size(), seconds);
    } catch (const std::runtime_error& error) {
      readings = failure(error.what());
    }
    if (subject.is_interrupted()) return;
    spent_seconds += subject.now() - began;
    if (readings.method.empty()) {
      ++failures;
      if (processes.empty()) set_profile(timing, {readings});
      return;
    }
    sampled_seconds += seconds;
    samples += samples_in(readings);
    processes.push_back(std::move(readings));
    set_profile(timing, processes);
  }

  [[nodiscard]] bool can_go_on(const Settings& settings) const {
    // The margin between two processes is too wide to be of use.
    const bool has_time =
        processes.size() == 2 ||
        spent_seconds < (processes.size() < 2 ? slowest_process : settings.profile_budgets) *
                            settings.budget_seconds;
    return failures < most_failures && processes.size() < most_processes && has_time &&
           !subject.is_interrupted();
  }

  [[nodiscard]] bool has_enough() const {
    return processes.size() >= least_processes &&
           static_cast<double>(samples) >= 0.8 * least_processes * samples_per_process;
  }

  [[nodiscard]] bool is(const results::Side& side) const {
    return timing.variant == side.variant && timing.engine == side.engine;
  }
};

bool has_unplaced_gap(const Side& side, const std::vector<Side>& sides,
                      const results::Results& results) {
  return std::ranges::any_of(results.comparisons, [&](const results::Comparison& comparison) {
    const auto find = [&](const results::Side& wanted) {
      return std::ranges::find_if(sides, [&](const Side& each) { return each.is(wanted); });
    };
    const auto baseline = find(comparison.baseline);
    const auto candidate = find(comparison.candidate);
    if (comparison.benchmark != side.timing.benchmark || comparison.params != side.timing.params ||
        !results::shows_gap(comparison) || baseline == sides.end() || candidate == sides.end() ||
        (&*baseline != &side && &*candidate != &side)) {
      return false;
    }
    const results::Gap gap = attribute_gap(baseline->timing, candidate->timing, comparison.ratio);
    return !gap.functions.empty() && gap.functions.front().margin > wanted_margin;
  });
}

}  // namespace

std::string sampler_library() { return workers::sibling_program("pyassay-sampler.so"); }

ProfileTaker loop_profiler(const Subject& subject, api::TimedCode code, const Settings& settings) {
  return [&subject, code = std::move(code), &settings](const results::Timing& timing,
                                                       std::size_t process, double seconds) {
    const auto seed = static_cast<std::uint32_t>(process + 1);
    ProcessGroup group(subject, {code}, 1, settings, {seed, seed});
    api::ProfileOrder order{.running_only = settings.process_time, .library = sampler_library()};
    // The statement may last for only as many iterations as -n asked for.
    if (settings.loops) {
      group.run({{.loops = 0}});
      order.loops = *settings.loops;
    } else {
      group.advance(0, false);
      if (timing.seconds < slow_seconds || subject.has_jit()) find_warmth(group, 0, settings);
    }
    if (!group.is_alive(0)) return failure(group.error(0));
    if (!settings.loops) order.loops = loops_for(group.trace(0), timing, seconds, settings);
    if (!settings.loops && process == 0 && timing.seconds < slow_seconds) {
      order.further_loops = std::clamp<std::uint64_t>(order.loops / 20, 1, 1000);
    }
    api::TimingRequest request;
    request.profile = {order};
    request.finish = {0};
    const api::TimingReply reply = group.first_worker().time(request);
    if (reply.failure) return failure(reply.failure->traceback);
    if (reply.profiles.empty()) return ProfileReadings{.notes = {"this engine has no sampler"}};
    return reply.profiles.front();
  };
}

void add_profiles(const std::vector<Subject>& subjects, const Question& question,
                  const Settings& settings,
                  const std::function<ProfileTaker(std::size_t, std::size_t)>& taker_for,
                  results::Results& results, std::size_t first) {
  std::vector<Side> sides;
  for (results::Timing& timing : std::span(results.timings).subspan(first)) {
    const auto subject = std::ranges::find(subjects, timing.engine, &Subject::name);
    const auto variant =
        std::ranges::find(question.variants, timing.variant, &suite::Variant::name);
    if (subject == subjects.end() || variant == question.variants.end() || !is_measured(timing)) {
      continue;
    }
    sides.push_back({timing, *subject,
                     taker_for(subject - subjects.begin(), variant - question.variants.begin())});
  }
  for (bool has_sampled = true; std::exchange(has_sampled, false);) {
    std::vector<Side*> due;
    for (Side& side : sides) {
      if (side.can_go_on(settings) &&
          (!side.has_enough() || has_unplaced_gap(side, sides, results))) {
        due.push_back(&side);
      }
    }
    for (Side* const side : due) {
      if (side->subject.is_interrupted()) return;
      if (settings.show_progress) settings.show_progress("profiling on " + side->subject.name);
      side->sample(settings.budget_seconds);
      has_sampled = true;
    }
  }
}

}  // namespace pyassay::timing
