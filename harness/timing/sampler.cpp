// What one engine does in a round, and how many rounds it wants.
#include "timing/sampler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "timing/pilot.hpp"
#include "timing/stopping.hpp"
#include "timing/warnings.hpp"

namespace pyassay::timing {

namespace {

// In budgets: what even work takes in all, the least that is left for rounds after a pilot, and the
// most that uneven work takes.
constexpr double most_for_even_work = 1.3;
constexpr double least_for_rounds = 0.7;
constexpr double most_for_uneven_work = 4.4;
// The first two for slow iterations, if the rounds go on anyway while a verdict is near.
constexpr double most_for_slow_work = 1;
constexpr double least_for_slow_rounds = 0.5;
constexpr double slow_iteration_seconds = 0.005;
// Uneven work goes on while bursts leave a time more uncertain than this.
constexpr double notable_burst_share = 0.1;
constexpr double wanted_margin = 0.025;
// Rounds this dear are few, and the pilot counts as one.
constexpr double dear_round_seconds = 0.3;
constexpr double very_dear_round_seconds = 1;
// A verdict that is nearly decided gets this many rounds, however dear.
constexpr std::size_t rounds_worth_waiting_for = 10;
constexpr double negligible_collector_share = 0.03;
constexpr double slow_start_seconds = 0.5;
// With fewer iterations in a batch, where the loop lies in memory does not matter.
constexpr std::uint64_t loops_for_copies = 100;

// A JIT would have to compile each copy.
std::size_t copies_of(const Plan& plan, const Subject& subject) {
  return plan.batch_loops >= loops_for_copies && !subject.has_jit() ? most_copies : 1;
}

}  // namespace

Sampler::Sampler(const Subject& subject, const Question& question, const Settings& settings,
                 Random& random)
    : subject_(subject),
      question_(question),
      settings_(settings),
      random_(random),
      active_(question.variants.size()),
      audits_(active_.size()),
      plans_(active_.size()),
      timed_from_(active_.size()) {
  std::iota(active_.begin(), active_.end(), 0);
  measurement_.engine = subject.name;
  measurement_.baseline = subject.baseline;
  // CPython's JIT gains too little over its interpreter to make a first run stand out.
  measurement_.starts_cold = subject.has_jit() && subject.description.implementation != "cpython";
  if (settings.stops_when_decided) measurement_.error_rate = sequential_error_rate;
  measurement_.variants.resize(active_.size());
  for (const Absence& absence : question.absences) {
    if (absence.engine != subject.name) continue;
    measurement_.variants[absence.variant].error = absence.reason;
    measurement_.variants[absence.variant].is_skipped = absence.is_skip;
    std::erase(active_, absence.variant);
  }
}

template <typename Step>
void Sampler::attempt(Step step) {
  const double start = subject_.now();
  const std::size_t active_before = active_.size();
  std::string trouble;
  try {
    step();
  } catch (const WorkerLost& lost) {
    trouble = lost.what();
  } catch (const api::EngineError& error) {
    trouble = error.what();
  }
  // An interruption is no variant's fault.
  if (group_ && !subject_.is_interrupted()) drop_failed_variants();
  if (!trouble.empty()) group_.reset();
  if (!trouble.empty() && active_.size() == active_before && !subject_.is_interrupted()) {
    for (const std::size_t variant : std::exchange(active_, {})) {
      measurement_.variants[variant].error = trouble;
    }
  }
  spent_seconds_ += subject_.now() - start;
}

void Sampler::drop_failed_variants() {
  std::erase_if(active_, [&](std::size_t variant) {
    if (group_->is_alive(variant)) return false;
    std::string& error = measurement_.variants[variant].error;
    error = group_->error(variant);
    measurement_.variants[variant].is_skipped = group_->is_skipped(variant);
    const std::uint64_t done = loops_in(group_->trace(variant));
    if (done > 0 && error.find("<timeit-src>") != std::string::npos) {
      error += fmt::format(
          "{}That was after {} or more iterations. If the statement uses up its input, rebuild "
          "that with --prepare, or fix the count with -n.\n",
          error.ends_with('\n') ? "" : "\n", done);
    }
    return true;
  });
}

Indexes Sampler::in_random_order() const {
  Indexes order = active_;
  std::shuffle(order.begin(), order.end(), random_);
  return order;
}

// Alone in its request, so that a hang is blamed on the right variant.
void Sampler::run_first(std::size_t variant, bool inspects) {
  group_->run({{.code = variant, .inspect = inspects, .watch = inspects}});
  if (group_->is_alive(variant)) {
    measurement_.variants[variant].first_runs.push_back(group_->trace(variant).front());
  }
}

void Sampler::run_fixed_count(const Round& round, bool is_pilot) {
  const auto loops = static_cast<std::uint64_t>(*settings_.loops);
  const bool warms = settings_.warmup_seconds > 0;
  for (const std::size_t variant : in_random_order()) {
    if (round.inspects || warms) run_first(variant, round.inspects);
    if (warms) repeat_warm_up(*group_, variant, {}, HUGE_VAL, settings_);
    timed_from_[variant] = warms ? group_->trace(variant).size() : 0;
    const std::uint64_t left = round.inspects && !warms ? loops - 1 : loops;
    if (left > 0) group_->run({{.code = variant, .loops = left, .watch = is_pilot}});
    plans_[variant].loops = plans_[variant].batch_loops = loops;
  }
}

void Sampler::run_pilot(const Round& round) {
  for (bool is_done = false; !is_done && !active_.empty() && !subject_.is_interrupted();) {
    round_began_at_ = spent_seconds_;
    attempt([&] {
      const double started_at = subject_.now();
      group_.emplace(subject_, pilot_codes_of(question_), plans_.size(), settings_, round.seeds);
      if (settings_.loops) run_fixed_count(round, true);
      for (const std::size_t variant : settings_.loops ? Indexes() : active_) {
        run_first(variant, true);
      }
      double overhead = subject_.now() - started_at;
      for (const std::size_t variant : active_) {
        VariantMeasurement& measured = measurement_.variants[variant];
        if (!settings_.loops) group_->run({{.code = variant, .watch = true}});
        if (!group_->is_alive(variant)) continue;
        const Trace& trace = group_->trace(variant);
        if (!settings_.loops) measured.second_run = trace.back();
        measured.collector_share = collector_share_in(trace);
        measured.probes = {group_->probe(variant)};
      }
      measurement_.clock_step = question_.averages ? 0 : group_->clock_step();
      startup_seconds_ = group_->startup_seconds();
      if (!settings_.loops) {
        audits_ = run_audits(*group_, active_, settings_, measurement_);
        for (const Audit& audit : audits_) overhead += audit.warmth.seconds;
        plans_ = make_plans(*group_, audits_, overhead, settings_);
      } else {
        for (const std::size_t variant : active_) {
          audits_[variant].trace = group_->trace(variant);
          auto& trace = audits_[variant].trace;
          trace.erase(trace.begin(),
                      trace.begin() + static_cast<std::ptrdiff_t>(timed_from_[variant]));
        }
      }
      round_seconds_ = overhead;
      run_experiments(*group_, active_, question_, settings_, measurement_);
      is_done = true;
    });
    attempt([&] { group_.reset(); });
  }
}

std::vector<Plan*> Sampler::plans() {
  std::vector<Plan*> plans;
  for (const std::size_t variant : active_) plans.push_back(&plans_[variant]);
  return plans;
}

void Sampler::adopt_plans(const Round& pilot) {
  is_solitary_ = !settings_.loops;
  bool is_uneven = false;
  bool is_long_enough = true;
  // Watching the collector makes the pilot a little slower than other rounds.
  bool is_like_a_round = pilot.is_only_engine && !settings_.repeats;
  for (const std::size_t variant : active_) {
    const Plan& plan = plans_[variant];
    const Audit& audit = audits_[variant];
    VariantMeasurement& measured = measurement_.variants[variant];
    measured.loops = plan.loops;
    measured.batch_loops = std::min(plan.batch_loops, plan.loops);
    measured.times_first_run = settings_.loops && settings_.warmup_seconds == 0;
    measured.ages = plan.ages;
    measured.depends_on_length = plan.depends_on_length;
    round_seconds_ += static_cast<double>(plan.loops) * plan.length_per_loop;
    is_solitary_ &= timing::is_solitary(audit.trace);
    is_uneven |= audit.needs_long_loop;
    is_like_a_round &= measured.collector_share.value_or(0) < negligible_collector_share;
    is_long_enough &= 2 * loops_in(audit.trace) >= plan.loops;
  }
  const double budget = settings_.budget_seconds;
  const bool is_frugal = settings_.stops_when_decided && has_slow_iterations();
  allowed_seconds_ =
      std::max((is_frugal ? most_for_slow_work : most_for_even_work) * budget,
               spent_seconds_ + (is_frugal ? least_for_slow_rounds : least_for_rounds) * budget);
  if (is_uneven) allowed_seconds_ = std::max(allowed_seconds_, most_for_uneven_work * budget);
  if (is_long_enough &&
      (settings_.loops || is_like_a_round || is_uneven || round_seconds_ > dear_round_seconds)) {
    for (const std::size_t variant : active_) {
      const Plan& plan = plans_[variant];
      const Batches batches = audits_[variant].trace;
      record(variant,
             plan.depends_on_length ? first_loops(batches, plan.loops_at(pilot.phase)) : batches);
    }
    measurement_.rounds.push_back(pilot.number);
  }
}

bool Sampler::has_slow_iterations() const {
  return std::all_of(active_.begin(), active_.end(), [&](std::size_t variant) {
    const Audit& audit = audits_[variant];
    return !audit.trace.empty() && audit.length_per_loop() >= slow_iteration_seconds;
  });
}

bool Sampler::is_uncertain() const {
  return std::any_of(active_.begin(), active_.end(), [&](std::size_t variant) {
    const VariantMeasurement& measured = measurement_.variants[variant];
    return is_unstable(measurement_, variant) ||
           (measured.bursts.share() > notable_burst_share &&
            estimate_time(measured.samples).margin() > wanted_margin);
  });
}

bool Sampler::wants_round() const {
  const std::size_t rounds = measurement_.rounds.size();
  if (active_.empty()) return false;
  if (settings_.repeats) return rounds < static_cast<std::size_t>(*settings_.repeats);
  const std::size_t fewest = round_seconds_ < dear_round_seconds        ? 6
                             : round_seconds_ < very_dear_round_seconds ? 4
                                                                        : 3;
  const double after = spent_seconds_ + round_seconds_;
  return rounds < fewest || after <= allowed_seconds_ ||
         (after <= most_for_uneven_work * settings_.budget_seconds && is_uncertain());
}

bool Sampler::can_go_on() const {
  const auto& boundary = settings_.boundary;
  const double most_budgets = boundary ? boundary->most_budgets : most_for_uneven_work;
  const bool has_time = spent_seconds_ + round_seconds_ <= most_budgets * settings_.budget_seconds;
  const std::size_t least_rounds = rounds_worth_waiting_for * (boundary ? 2 : 1);
  return !active_.empty() && (has_time || measurement_.rounds.size() < least_rounds);
}

bool Sampler::can_join(double seconds) const {
  return !active_.empty() && !settings_.repeats && round_seconds_ <= 1.5 * seconds;
}

std::size_t Sampler::turns() const {
  std::uint64_t turns = 1;
  for (const std::size_t variant : settings_.loops ? Indexes() : active_) {
    turns = std::max(turns, plans_[variant].loops / plans_[variant].batch_loops);
  }
  return turns;
}

void Sampler::warm_up(std::size_t variant, const Round& round) {
  const Plan& plan = plans_[variant];
  Warmth warmth = plan.warmth;
  warmth.loops +=
      static_cast<std::uint64_t>(round.phase * static_cast<double>(plan.phase_loops + 1));
  repeat_warm_up(*group_, variant, warmth, plan.typical_rate, settings_);
  std::vector<Order> orders;
  for (std::size_t copy = 1; copy < copies_of(plan, subject_); ++copy) {
    orders.push_back({variant, loops_for_copies, copy});
  }
  group_->run(orders);
}

void Sampler::begin_round(const Round& round) {
  phase_ = round.phase;
  round_began_at_ = spent_seconds_;
  attempt([&] {
    group_.emplace(subject_, codes_of(question_), plans_.size(), settings_, round.seeds);
    if (settings_.loops) return run_fixed_count(round, false);
    for (const std::size_t variant : in_random_order()) {
      run_first(variant, round.inspects);
      if (!plans_[variant].times_first_run) warm_up(variant, round);
    }
    for (const std::size_t variant : in_random_order()) {
      const Plan& plan = plans_[variant];
      // The others' setups have emptied the caches since it warmed up.
      const std::size_t batches = plan.batch_loops > 1 && !plan.ages ? 2 : 0;
      group_->run(std::vector<Order>(batches, {.code = variant, .loops = plan.batch_loops}));
      timed_from_[variant] = plan.times_first_run ? 0 : group_->trace(variant).size();
    }
  });
}

void Sampler::run_turns(std::size_t first, std::size_t end, std::size_t turns) {
  if (!group_ || settings_.loops) return;
  std::vector<Order> orders;
  for (std::size_t turn = first; turn < end; ++turn) {
    for (const std::size_t variant : in_random_order()) {
      const Plan& plan = plans_[variant];
      // A short loop sits turns out, since tiny batches would mostly time the refilling of caches.
      const auto parts = std::clamp<std::size_t>(2 * plan.loops / plan.batch_loops, 1, turns);
      const std::optional<std::size_t> part = part_in_turn(parts, turn, turns);
      if (!part) continue;
      const std::uint64_t loops =
          share_in_turn(plan.loops_at(phase_) - (plan.times_first_run ? 1 : 0), *part, parts);
      if (loops > 0) orders.push_back({variant, loops, *part % copies_of(plan, subject_)});
    }
  }
  attempt([&] { group_->run(orders); });
}

void Sampler::end_round(const Round& round) {
  attempt([&] {
    for (const std::size_t variant : group_&& round.inspects ? active_ : Indexes()) {
      measurement_.variants[variant].probes.push_back(group_->probe(variant));
    }
    if (group_) group_->finish();
  });
  if (!group_ || subject_.is_interrupted()) return group_.reset();
  for (const std::size_t variant : active_) {
    record(variant, Batches(group_->trace(variant)).subspan(timed_from_[variant]));
  }
  measurement_.rounds.push_back(round.number);
  attempt([&] { group_.reset(); });
  round_seconds_ = spent_seconds_ - round_began_at_;
}

void Sampler::record(std::size_t variant, Batches batches) {
  VariantMeasurement& measured = measurement_.variants[variant];
  measured.samples.push_back(
      settings_.loops ? std::vector{mean_rate(batches)}
                      : in_equal_parts(with_timer_evened(batches, plans_[variant].timer_share)));
  measured.lengths.push_back(static_cast<double>(loops_in(batches)));
  if (measured.depends_on_length && !plans_[variant].has_one_length)
    measured.loops = static_cast<std::uint64_t>(mean(measured.lengths));
  measured.bursts += bursts_in(settings_.loops ? batches.last(1) : batches);
  for (const Batch& batch : batches) {
    if (batch.on_wall_clock) measured.wall_seconds += batch.seconds;
  }
}

Measurement Sampler::finish() {
  const std::size_t rounds = measurement_.rounds.size();
  if (question_.averages) measurement_.empty_loop.reset();
  if (rounds == 1) {
    measurement_.notes.emplace_back("one process gives no interval and no verdict");
  } else if (rounds > 0 && !settings_.repeats && startup_seconds_ > slow_start_seconds) {
    measurement_.notes.push_back(
        fmt::format("{} takes {:.1f} s to start, so it ran {} long processes instead of many short",
                    subject_.name, startup_seconds_, rounds));
  }
  if (rounds > 0 && settings_.loops && subject_.has_jit() && settings_.warmup_seconds == 0) {
    measurement_.notes.emplace_back("with -n the JIT is not warmed up, and its work is timed too");
  }
  for (VariantMeasurement& variant : measurement_.variants) {
    if (!variant.error.empty()) variant.samples.clear();
  }
  return std::move(measurement_);
}

}  // namespace pyassay::timing
