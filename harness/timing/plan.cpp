// Even work gets many short processes, and uneven work fewer that are long enough to hold it all.
#include "timing/plan.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace pyassay::timing {

namespace {

// What the default budget times of each variant in a process. A larger one buys more and longer.
constexpr double short_loop_seconds = 0.01;
// Where a round is dear anyway, this share of its overhead is spent on timing.
constexpr double timed_share = 0.45;
constexpr double most_seconds_for_overhead = 2;
constexpr double most_compiling_share = 0.03;
constexpr double slow_statement_seconds = 0.25;
constexpr double same_first_run_factor = 1.03;
constexpr double similar_factor = 1.3;
// A cost that only follows the heap's size keeps its own count, if that is so much larger.
constexpr double most_shortening = 10;

std::uint64_t count_of(double loops) {
  return static_cast<std::uint64_t>(std::clamp(std::round(loops), 1.0, 1e18));
}

std::uint64_t share_before(std::uint64_t total, std::size_t turn, std::size_t turns) {
  return total / turns * turn + (total % turns * turn + turns / 2) / turns;
}

// What a process must run for its mean to be the audit's. Where a batch has many iterations, those
// that are dearer either even out within it or show as bursts.
Batches telling_start(const ProcessGroup& group, const Audit& audit) {
  if (group.loops_to_fill(audit.length_per_loop()) > 1) return {};
  return Batches(audit.trace).first(batches_for_mean(audit.trace));
}

double loop_seconds(const ProcessGroup& group, const std::vector<Audit>& audits, double overhead,
                    const Settings& settings) {
  const auto variants = static_cast<double>(audits.size());
  double seconds =
      std::max({short_loop_seconds * std::sqrt(settings.budget_seconds), settings.target_seconds,
                std::min(overhead * timed_share, most_seconds_for_overhead) / variants});
  if (settings.repeats) {
    const double share = settings.budget_seconds / static_cast<double>(*settings.repeats);
    seconds = std::max(seconds, (share / 2 - overhead) / variants);
  }
  for (const Audit& audit : audits) {
    if (audit.trace.empty()) continue;
    seconds = std::max(seconds, audit.needs_long_loop ? length_of(audit.trace)
                                                      : bursts_per_process * audit.burst_gap());
    const auto telling_loops = static_cast<double>(loops_in(telling_start(group, audit)));
    if (telling_loops > 1) seconds = std::max(seconds, telling_loops * audit.length_per_loop());
    // What a JIT has left to compile is little in the whole audit, but may be much in a part of it.
    const auto start = [&] {
      return first_loops(audit.trace, count_of(seconds / audit.length_per_loop()));
    };
    while (seconds < length_of(audit.trace) && compiling_share(start()) > most_compiling_share) {
      seconds *= 1.5;
    }
  }
  return seconds;
}

}  // namespace

std::uint64_t Plan::loops_at(double phase) const {
  if (!depends_on_length || has_one_length) return loops;
  return count_of(static_cast<double>(loops) * std::exp2(-phase));
}

std::uint64_t share_in_turn(std::uint64_t total, std::size_t turn, std::size_t turns) {
  return share_before(total, turn + 1, turns) - share_before(total, turn, turns);
}

std::optional<std::size_t> part_in_turn(std::size_t parts, std::size_t turn, std::size_t turns) {
  if (share_in_turn(parts, turn, turns) == 0) return std::nullopt;
  return share_before(parts, turn, turns);
}

std::vector<Plan> make_plans(const ProcessGroup& group, const std::vector<Audit>& audits,
                             double overhead, const Settings& settings) {
  const double seconds = loop_seconds(group, audits, overhead, settings);
  const bool is_long =
      std::any_of(audits.begin(), audits.end(), std::mem_fn(&Audit::needs_long_loop));
  std::vector<Plan> plans(audits.size());
  for (std::size_t at = 0; at < audits.size(); ++at) {
    const Audit& audit = audits[at];
    if (audit.trace.empty()) continue;
    Plan& plan = plans[at];
    plan.warmth = audit.warmth;
    plan.typical_rate = typical_rate(audit.trace);
    plan.length_per_loop = audit.length_per_loop();
    plan.timer_share = timer_share(audit.trace);
    plan.batch_loops = group.loops_to_fill(plan.length_per_loop);
    plan.loops = count_of(seconds / plan.length_per_loop);
    plan.ages = plan.has_one_length = audit.ages;
    plan.depends_on_length = audit.ages || (audit.accumulates && is_long);
    // Beyond the audit, nothing is known of the time or the memory that it would take.
    if (audit.ages || audit.accumulates) plan.loops = std::min(plan.loops, loops_in(audit.trace));
    if (audit.accumulates) plan.most_loops = 2 * plan.loops + 1;
    if (!plan.depends_on_length) {
      const double gap = std::min(audit.burst_gap(), seconds / 3) / plan.length_per_loop;
      plan.phase_loops =
          plan.batch_loops > 1 ? std::max(count_of(gap), 2 * plan.batch_loops) : count_of(gap) - 1;
      plan.phase_loops = std::max(plan.phase_loops, loops_in(telling_start(group, audit)) / 2);
    }
    const Batch& first = group.trace(at).front();
    plan.times_first_run = first.length > slow_statement_seconds && plan.warmth.loops == 1 &&
                           settings.warmup_seconds == 0 &&
                           first.seconds < same_first_run_factor * plan.typical_rate;
  }
  return plans;
}

void reconcile(const std::vector<Plan*>& plans) {
  std::vector<Plan> before;
  for (const Plan* plan : plans) before.push_back(*plan);
  for (Plan* plan : plans) {
    const std::uint64_t own_loops = plan->loops;
    for (const Plan& other : before) {
      const double ratio = other.length_per_loop / plan->length_per_loop;
      const bool is_similar = ratio < similar_factor && ratio > 1 / similar_factor;
      const bool is_near =
          static_cast<double>(own_loops) < most_shortening * static_cast<double>(other.loops);
      if (plan->depends_on_length) {
        if (other.depends_on_length && (plan->ages || is_near)) {
          plan->loops = std::min(plan->loops, other.loops);
          plan->has_one_length |= other.ages;
        }
      } else if (is_similar) {
        // A short process among long ones would run with colder caches than they do.
        plan->loops = std::clamp(other.loops, plan->loops, plan->most_loops);
        if (other.depends_on_length) continue;
        plan->batch_loops = std::max(plan->batch_loops, other.batch_loops);
        plan->phase_loops = std::max(plan->phase_loops, other.phase_loops);
        plan->times_first_run &= other.times_first_run;
        if (other.warmth.loops > plan->warmth.loops && other.warmth.loops < 20 * own_loops) {
          plan->warmth.loops = other.warmth.loops;
        }
      }
    }
  }
}

}  // namespace pyassay::timing
