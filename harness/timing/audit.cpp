// A first stretch of each loop looks for signs of uneven work; only those that show some go on.
#include "timing/audit.hpp"

#include <algorithm>
#include <cmath>

#include "timing/statistics.hpp"

namespace pyassay::timing {

namespace {

// In budgets, for each variant: the stretch that all get, and the longest loop.
constexpr double first_stretch = 0.2;
constexpr double longest_loop = 0.55;
// A slow statement gets this many iterations, if they fit in the longest loop.
constexpr std::uint64_t fewest_iterations = 12;
// What a short process sees of a loop.
constexpr double early_seconds = 0.01;
// Bursts with less of the cost cannot turn a verdict, and a noisy machine makes as much.
constexpr double notable_burst_share = 0.04;
// The machine alone can cause such a trend, so a young process is run beside the old one.
constexpr double suspect_trend = 1.08;
// Without that control, this much is believed.
constexpr double sure_trend = 1.4;
// An interpreter specialises the code that seldom runs for about this long.
constexpr double late_warm_up_seconds = 0.03;
constexpr double dearest_twin_seconds = 0.25;
constexpr std::int64_t notable_growth_bytes = std::int64_t{1} << 20;
// A heap without reference counts fills with garbage before its first collections.
constexpr std::int64_t notable_garbage_bytes = std::int64_t{24} << 20;

bool exceeds(double ratio, double factor) { return ratio > factor || ratio < 1 / factor; }

class Auditor {
 public:
  Auditor(ProcessGroup& group, const std::vector<Audited>& variants, const Settings& settings)
      : group_(group), variants_(variants), settings_(settings), audits_(variants.size()) {}

  std::vector<Audit> run() {
    for (std::size_t at = 0; at < variants_.size(); ++at) {
      audits_[at].warmth = find_warmth(group_, variants_[at].code, settings_);
    }
    run_until(first_stretch);
    for (std::size_t at = 0; at < variants_.size(); ++at) judge(at);
    if (std::any_of(audits_.begin(), audits_.end(),
                    [](const Audit& each) { return each.needs_long_loop || each.accumulates; })) {
      run_until(longest_loop);
      for (std::size_t at = 0; at < variants_.size(); ++at) judge(at);
    }
    return std::move(audits_);
  }

 private:
  [[nodiscard]] Batches warm_batches(std::size_t at) const {
    const Batches all = group_.trace(variants_[at].code);
    return all.subspan(std::min(audits_[at].warmth.batches, all.size()));
  }

  [[nodiscard]] bool wants_more(std::size_t at, double budgets) const {
    if (!group_.is_alive(variants_[at].code)) return false;
    const Batches warm = warm_batches(at);
    const std::int64_t grown = warm.back().reported.peak_bytes - warm.front().reported.peak_bytes;
    const double wanted = loops_in(warm) < fewest_iterations ? longest_loop : budgets;
    return grown < settings_.growth_limit_bytes &&
           length_of(warm) < std::max(wanted * settings_.budget_seconds, settings_.target_seconds);
  }

  // The variants take turns, and the one that is behind goes next.
  void run_until(double budgets) {
    while (true) {
      std::optional<std::size_t> behind;
      for (std::size_t at = 0; at < variants_.size(); ++at) {
        if (!wants_more(at, budgets)) continue;
        if (!behind || length_of(warm_batches(at)) < length_of(warm_batches(*behind))) behind = at;
      }
      if (behind) {
        group_.advance(variants_[*behind].code, true);
      } else if (!warm_further()) {
        return;
      }
    }
  }

  // A JIT that seemed to have settled may go back to work. Returns whether any did.
  bool warm_further() {
    bool has_moved = false;
    for (std::size_t at = 0; at < variants_.size(); ++at) {
      Warmth& warmth = audits_[at].warmth;
      const std::size_t code = variants_[at].code;
      if (!warmth.has_settled || !group_.is_alive(code) || !group_.subject().has_jit()) continue;
      const double before = warmth.seconds;
      warmth = find_warmth(group_, code, settings_);
      has_moved |= warmth.seconds > before + first_stretch * settings_.budget_seconds / 2;
    }
    return has_moved;
  }

  void judge(std::size_t at) {
    Audit& audit = audits_[at];
    audit.trace.clear();
    if (!group_.is_alive(variants_[at].code)) return;
    const Batches warm = warm_batches(at);
    audit.trace.assign(warm.begin(), warm.end());
    const bool counts_references = group_.subject().description.can(api::ability::refcounts);
    audit.accumulates = memory_growth(audit.trace) >
                        (counts_references ? notable_growth_bytes : notable_garbage_bytes);
    if (!audit.ages && !audit.accumulates) leave_out_slow_start(audit);
    audit.ages = audit.ages || has_aged(at);
    audit.needs_long_loop =
        audit.ages || bursts_per_process * audit.burst_gap() > length_of(audit.trace);
  }

  // A start that is only a little dearer adds next to nothing to a long loop, so it is warm-up.
  static void leave_out_slow_start(Audit& audit) {
    const double trend = trend_of(audit.trace, early_seconds);
    if (trend > 1 / suspect_trend || trend < 1 / sure_trend) return;
    const double seconds = std::min(late_warm_up_seconds, length_of(audit.trace) / 6);
    auto rest = audit.trace.begin();
    for (double skipped = 0; skipped + rest->length <= seconds; ++rest) {
      skipped += rest->length;
      audit.warmth.seconds += rest->length;
      audit.warmth.loops += rest->loops;
      ++audit.warmth.batches;
    }
    audit.trace.erase(audit.trace.begin(), rest);
  }

  bool has_aged(std::size_t at) {
    const Audit& audit = audits_[at];
    const double trend = trend_of(audit.trace, early_seconds);
    if (!exceeds(trend, suspect_trend)) return false;
    const auto [code, twin] = variants_[at];
    const double dearness = audit.warmth.seconds + group_.setup_seconds(code);
    if (dearness > dearest_twin_seconds || !group_.trace(twin).empty()) {
      return exceeds(trend, sure_trend);
    }
    group_.run({{.code = twin}});
    repeat_warm_up(group_, twin, audit.warmth, HUGE_VAL, settings_);
    const std::size_t warm = group_.trace(twin).size();
    const Order old_batch{code, audit.trace.back().loops};
    // Each batch begins with cold caches, so the two are as equal as their costs allow.
    const Order young_batch{twin,
                            exceeds(trend, sure_trend)
                                ? audit.trace[std::min(audit.trace.size() - 1, early_batch)].loops
                                : old_batch.loops};
    const auto turns =
        static_cast<std::size_t>(std::clamp(early_seconds / audit.trace.back().length, 3.0, 20.0));
    std::vector<Order> orders;
    for (std::size_t turn = 0; turn < turns; ++turn)
      orders.insert(orders.end(), {old_batch, young_batch});
    group_.run(orders);
    group_.finish(twin);
    if (!group_.is_alive(twin) || !group_.is_alive(code)) return exceeds(trend, sure_trend);
    const Batches old = Batches(group_.trace(code)).last(turns);
    std::vector<double> ratios;
    for (std::size_t turn = 0; turn < turns; ++turn) {
      ratios.push_back(old[turn].rate() / group_.trace(twin)[warm + turn].rate());
    }
    const double ratio = median(std::move(ratios));
    return exceeds(ratio, suspect_trend) && (ratio > 1) == (trend > 1);
  }

  // By then the batches have their size.
  static constexpr std::size_t early_batch = 4;

  ProcessGroup& group_;
  const std::vector<Audited>& variants_;
  const Settings& settings_;
  std::vector<Audit> audits_;
};

}  // namespace

double Audit::length_per_loop() const {
  return std::max(length_of(trace), 1e-12) / static_cast<double>(loops_in(trace));
}

double Audit::burst_gap() const {
  const Bursts bursts = bursts_in(trace);
  return bursts.share() < notable_burst_share ? 0 : length_of(trace) / bursts.effective_count();
}

std::vector<Audit> audit(ProcessGroup& group, const std::vector<Audited>& variants,
                         const Settings& settings) {
  return Auditor(group, variants, settings).run();
}

}  // namespace pyassay::timing
