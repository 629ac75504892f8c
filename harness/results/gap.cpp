// A part's share of the gap is (r * slower portion - faster portion) / (r - 1), for the ratio r.
#include "results/gap.hpp"

#include <algorithm>
#include <cmath>

#include "results/profile.hpp"

namespace pyassay::results {
namespace {

double seconds_of(const Entries& entries) {
  double seconds = 0;
  for (const ProfileEntry* entry : entries) seconds += entry->seconds;
  return seconds;
}

Entries joined(const std::vector<Entries>& lines) {
  Entries all;
  for (const Entries& line : lines) all.insert(all.end(), line.begin(), line.end());
  return all;
}

// One entry for a line, whose native calls have entries of their own.
ProfileEntry whole_line(const Entries& line) {
  ProfileEntry whole = **std::ranges::max_element(line, {}, &ProfileEntry::seconds);
  if (whole.seconds < seconds_of(line) / 2) whole.native.clear();
  whole.seconds = seconds_of(line);
  whole.samples.clear();
  for (const ProfileEntry* entry : line) {
    if (!entry->bytecode.empty()) whole.bytecode = entry->bytecode;
  }
  return whole;
}

std::optional<ProfileEntry> dearest_of(const std::vector<Entries>& lines) {
  if (lines.empty()) return std::nullopt;
  return whole_line(*std::ranges::max_element(lines, {}, seconds_of));
}

void sort_by_share(auto& parts) {
  std::ranges::stable_sort(parts, std::greater(), &GapPart::share);
}

struct Sides {
  const Timing& slower;
  const Timing& faster;
  // The slower time over the faster, and half the width of its interval.
  double ratio = 1;
  double ratio_margin = 0;
  bool has_lines = true;

  // Only `weight` of the faster side's entries stands for the slower side's.
  [[nodiscard]] GapPart part(const Entries& in_slower, const Entries& in_faster,
                             double weight = 1) const {
    const Portion more = portion_of(in_slower, slower);
    Portion less = portion_of(in_faster, faster);
    less = {less.value * weight, less.margin * weight};
    const double excess = ratio - 1;
    const double from_ratio = (more.value - less.value) / excess * ratio_margin;
    return {.slower_seconds = seconds_of(in_slower),
            .faster_seconds = seconds_of(in_faster) * weight,
            .share = (ratio * more.value - less.value) / excess,
            .margin = std::hypot(ratio * more.margin, less.margin, from_ratio) / excess};
  }

  [[nodiscard]] std::vector<LineGap> lines(const Entries& in_slower,
                                           const Entries& in_faster) const {
    std::vector<LineGap> gaps;
    for (const auto& [own, others] : match_lines(in_slower, in_faster)) {
      const Entries replaced = joined(others);
      const std::optional<ProfileEntry> dearest = dearest_of(others);
      if (own.empty()) gaps.push_back({part({}, replaced), std::nullopt, dearest});
      // Lines that replace others take over their time in proportion.
      const double all = seconds_of(joined(own));
      for (const Entries& line : own) {
        const double weight = all > 0 ? seconds_of(line) / all : 0;
        gaps.push_back({part(line, replaced, weight), whole_line(line), dearest});
      }
    }
    sort_by_share(gaps);
    return gaps;
  }

  [[nodiscard]] FunctionGap function(const Entries& in_slower, const Entries& in_faster) const {
    const ProfileEntry& first = *(in_slower.empty() ? in_faster : in_slower).front();
    FunctionGap gap{part(in_slower, in_faster), first.function, first.file};
    if (!in_faster.empty() && in_faster.front()->function != first.function) {
      gap.counterpart = in_faster.front()->function;
    }
    if (has_lines) {
      gap.lines = lines(in_slower, in_faster);
    } else {
      const auto whole = [](const Entries& entries) {
        return entries.empty() ? std::nullopt : std::optional(whole_line(entries));
      };
      gap.lines = {{gap, whole(in_slower), whole(in_faster)}};
    }
    return gap;
  }
};

double relative_margin(double value, double low, double high) {
  return value > 0 ? (high - low) / 2 / value : 0;
}

bool tells_lines(const Timing& timing) {
  return !timing.profiling || !timing.profiling->lacks_lines;
}

}  // namespace

bool shows_gap(const Comparison& comparison) {
  return comparison.verdict == Verdict::Faster || comparison.verdict == Verdict::Slower;
}

Gap attribute_gap(const Timing& baseline, const Timing& candidate,
                  const std::optional<Ratio>& ratio) {
  if (baseline.profile.empty() || candidate.profile.empty() || !(baseline.seconds > 0)) return {};
  const double times = ratio ? ratio->value : candidate.seconds / baseline.seconds;
  if (!(times > 0) || times == 1) return {};
  const double doubt =
      ratio ? relative_margin(ratio->value, ratio->low, ratio->high)
            : std::hypot(relative_margin(baseline.seconds, baseline.low, baseline.high),
                         relative_margin(candidate.seconds, candidate.low, candidate.high));
  Gap gap{.seconds = baseline.seconds * std::abs(times - 1),
          .candidate_is_slower = times > 1,
          .has_lines = tells_lines(baseline) && tells_lines(candidate)};
  const double factor = std::max(times, 1 / times);
  const Sides sides{times > 1 ? candidate : baseline, times > 1 ? baseline : candidate, factor,
                    factor * doubt, gap.has_lines};

  const auto counterparts = match_functions(sides.slower, sides.faster);
  auto in_faster = entries_by_function(sides.faster);
  for (const auto& [key, entries] : entries_by_function(sides.slower)) {
    const auto counterpart = counterparts.find(key);
    Entries others;
    if (counterpart != counterparts.end()) others.swap(in_faster[counterpart->second]);
    gap.functions.push_back(sides.function(entries, others));
  }
  for (const auto& [key, entries] : in_faster) {
    if (!entries.empty()) gap.functions.push_back(sides.function({}, entries));
  }
  sort_by_share(gap.functions);
  return gap;
}

}  // namespace pyassay::results
