// The pilots, and then rounds for as long as any engine wants one.
#include "timing/rounds.hpp"

#include <sched.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <numbers>

#include "timing/stopping.hpp"
#include "timing/values.hpp"

namespace pyassay::timing {

namespace {

// An engine runs this many turns before the next engine has its go.
constexpr std::size_t turns_at_a_time = 4;
constexpr std::size_t turns_at_a_time_alone = 32;
// Values that differ are looked at in this many rounds, to rule out chance.
constexpr std::size_t most_inspected_rounds = 8;

// While it lives, this thread and the processes that it starts stay on its present processor.
// Processors differ, and a process that had a faster one for its whole life would seem faster.
class OneProcessor {
 public:
  OneProcessor() {
    const int processor = sched_getcpu();
    cpu_set_t one{};
    if (processor < 0 || processor >= CPU_SETSIZE) return;
    CPU_SET(processor, &one);
    is_held_ = sched_getaffinity(0, sizeof before_, &before_) == 0 &&
               sched_setaffinity(0, sizeof one, &one) == 0;
  }
  OneProcessor(const OneProcessor&) = delete;
  OneProcessor& operator=(const OneProcessor&) = delete;
  ~OneProcessor() {
    if (is_held_) sched_setaffinity(0, sizeof before_, &before_);
  }

 private:
  cpu_set_t before_{};
  bool is_held_ = false;
};

// Those that want a round, and those that it costs little to keep paired with them.
std::vector<Sampler*> participants(std::deque<Sampler>& samplers, const Question& question,
                                   const Settings& settings) {
  std::vector<const Measurement*> measurements;
  for (const Sampler& sampler : samplers) measurements.push_back(&sampler.measurement());
  const Decision decision = !settings.stops_when_decided ? Decision::Open
                            : settings.boundary ? decide(measurements, question, *settings.boundary)
                                                : decide(measurements, settings.questions);
  const auto wants_round = [&](const Sampler& sampler) {
    if (decision == Decision::Reached) return false;
    if (decision == Decision::Clear && sampler.has_slow_iterations()) return false;
    return sampler.wants_round() || (decision == Decision::Near && sampler.can_go_on());
  };
  double dearest = -1;
  for (const Sampler& sampler : samplers) {
    if (wants_round(sampler)) dearest = std::max(dearest, sampler.round_seconds());
  }
  std::vector<Sampler*> chosen;
  for (Sampler& sampler : samplers) {
    if (wants_round(sampler) || sampler.can_join(dearest)) chosen.push_back(&sampler);
  }
  return chosen;
}

void run_round(std::vector<Sampler*> samplers, const Round& round, Random& random) {
  std::optional<OneProcessor> processor;
  if (std::all_of(samplers.begin(), samplers.end(), std::mem_fn(&Sampler::is_solitary))) {
    processor.emplace();
  }
  std::shuffle(samplers.begin(), samplers.end(), random);
  std::size_t turns = 0;
  for (Sampler* sampler : samplers) {
    sampler->begin_round(round);
    turns = std::max(turns, sampler->turns());
  }
  // The machine's speed can change within a few slow iterations.
  const bool is_slow = std::ranges::all_of(samplers, &Sampler::has_slow_iterations);
  const std::size_t stride = samplers.size() == 1 ? turns_at_a_time_alone
                             : is_slow            ? 1
                                                  : turns_at_a_time;
  const auto goes_for = [&](std::size_t count) { return (count + stride - 1) / stride; };
  for (std::size_t go = 0; go < goes_for(turns); ++go) {
    std::shuffle(samplers.begin(), samplers.end(), random);
    for (Sampler* sampler : samplers) {
      // An engine with much less to run has fewer goes, and not shorter ones.
      const std::size_t own = 4 * turns < 5 * sampler->turns() ? turns : sampler->turns();
      if (const auto part = part_in_turn(goes_for(own), go, goes_for(turns)))
        sampler->run_turns(*part * stride, std::min((*part + 1) * stride, own), own);
    }
  }
  for (Sampler* sampler : samplers) sampler->end_round(round);
}

bool have_values_that_differ(const std::deque<Sampler>& samplers) {
  std::vector<const VariantMeasurement*> all;
  for (const Sampler& sampler : samplers) {
    for (const VariantMeasurement& variant : sampler.measurement().variants) {
      const auto differs = [&](const auto* other) { return values_differ(*other, variant); };
      if (std::any_of(all.begin(), all.end(), differs)) return true;
      all.push_back(&variant);
    }
  }
  return false;
}

}  // namespace

std::vector<Measurement> measure(const std::vector<Subject>& subjects, const Question& question,
                                 const Settings& settings, Random& random) {
  const auto draw_seed = [&] { return std::uniform_int_distribution<std::uint32_t>(1)(random); };
  const Seeds first_seeds{draw_seed(), draw_seed()};
  std::deque<Sampler> samplers;
  for (const Subject& subject : subjects)
    samplers.emplace_back(subject, question, settings, random);
  const auto is_interrupted = [&] {
    return std::any_of(subjects.begin(), subjects.end(),
                       [](const Subject& subject) { return subject.is_interrupted(); });
  };

  // Each pilot has a number of its own, since it runs alone.
  const double first_phase = std::uniform_real_distribution()(random);
  const auto pilot = [&](std::size_t at) {
    return Round{at, first_seeds, true, first_phase, subjects.size() == 1};
  };
  std::vector<Plan*> plans;
  for (std::size_t at = 0; at < samplers.size(); ++at) {
    samplers[at].run_pilot(pilot(at));
    for (Plan* plan : samplers[at].plans()) plans.push_back(plan);
  }
  if (!settings.loops && !is_interrupted()) reconcile(plans);
  for (std::size_t at = 0; at < samplers.size() && !is_interrupted(); ++at) {
    samplers[at].adopt_plans(pilot(at));
  }

  Round round{.number = samplers.size(), .seeds = {}, .phase = first_phase};
  for (std::size_t done = 0; !is_interrupted(); ++done) {
    const std::vector<Sampler*> chosen = participants(samplers, question, settings);
    if (chosen.empty()) break;
    round.inspects = done < most_inspected_rounds && have_values_that_differ(samplers);
    // One round repeats the pilot's random input, to show whether the values follow from it.
    round.seeds = {round.inspects && done == 0 ? first_seeds.input : draw_seed(), draw_seed()};
    // Steps of the golden ratio spread any number of rounds evenly.
    round.phase = std::fmod(round.phase + std::numbers::phi, 1.0);
    run_round(chosen, round, random);
    ++round.number;
  }

  std::vector<Measurement> measurements;
  for (Sampler& sampler : samplers) measurements.push_back(sampler.finish());
  return measurements;
}

}  // namespace pyassay::timing
