// Spends a budget on one question and one engine, a round of fresh processes at a time.
#pragma once

#include <optional>
#include <random>
#include <vector>

#include "timing/measurement.hpp"
#include "timing/plan.hpp"

namespace pyassay::timing {

using Random = std::mt19937_64;

// What the samplers that take part in a round agree on.
struct Round {
  std::size_t number = 0;
  Seeds seeds;
  // The first runs are inspected.
  bool inspects = false;
  // From 0 to 1: how much of each plan's phase is skipped.
  double phase = 0;
  // No other engine has to be paired with this one.
  bool is_only_engine = false;
};

// A round is `begin_round`, `run_turns` until all are done, and `end_round`. Several samplers can
// so take turns with each other. A variant that fails is left out from then on.
class Sampler {
 public:
  Sampler(const Subject& subject, const Question& question, const Settings& settings,
          Random& random);

  // Audits and inspects the variants, and plans the rounds. With a fixed count of iterations there
  // is nothing to plan, and this is the first round.
  void run_pilot(const Round& round);
  // The plans of the variants that have not failed, which may be changed until `adopt_plans`.
  std::vector<Plan*> plans();
  void adopt_plans(const Round& pilot);

  [[nodiscard]] bool wants_round() const;
  // Whether it could run a round beyond those that it wants.
  [[nodiscard]] bool can_go_on() const;
  // Whether it could take part in another engine's round that costs this much, at little cost.
  [[nodiscard]] bool can_join(double seconds) const;
  [[nodiscard]] double round_seconds() const { return round_seconds_; }
  // Every variant runs on one thread and never waits.
  [[nodiscard]] bool is_solitary() const { return is_solitary_; }
  // Then a round holds few iterations, and is too dear to spend on sharpening a clear verdict.
  [[nodiscard]] bool has_slow_iterations() const;
  // How many turns its variants would like a round to have.
  [[nodiscard]] std::size_t turns() const;

  void begin_round(const Round& round);
  void run_turns(std::size_t first, std::size_t end, std::size_t turns);
  void end_round(const Round& round);

  [[nodiscard]] const Measurement& measurement() const { return measurement_; }
  // Gives up the observations.
  Measurement finish();

 private:
  // Does something with the processes, and accounts for its time and its failures.
  template <typename Step>
  void attempt(Step step);
  [[nodiscard]] Indexes in_random_order() const;
  void run_first(std::size_t variant, bool inspects);
  void warm_up(std::size_t variant, const Round& round);
  void run_fixed_count(const Round& round, bool is_pilot);
  void record(std::size_t variant, Batches batches);
  void drop_failed_variants();
  [[nodiscard]] bool is_uncertain() const;

  const Subject& subject_;
  const Question& question_;
  const Settings& settings_;
  Random& random_;
  Measurement measurement_;
  // The variants that have not failed.
  Indexes active_;
  // These three have an entry for every variant.
  std::vector<Audit> audits_;
  std::vector<Plan> plans_;
  // Where the timed batches begin in the present round's traces.
  Indexes timed_from_;
  // Absent between rounds, and once a worker is lost.
  std::optional<ProcessGroup> group_;
  bool is_solitary_ = false;
  double phase_ = 0;
  double startup_seconds_ = 0;
  double spent_seconds_ = 0;
  double allowed_seconds_ = 0;
  double round_began_at_ = 0;
  double round_seconds_ = 0;
};

}  // namespace pyassay::timing
