// A gap is attributed only where a comparison found one.
#include "reports/profile_views.hpp"

#include <algorithm>
#include <set>

#include "reports/text.hpp"
#include "results/labels.hpp"

namespace pyassay::reports {
namespace {

using results::Timing;

const Timing* find(const std::vector<const Timing*>& timings, const results::Comparison& comparison,
                   const results::Side& side) {
  const auto found = std::ranges::find_if(timings, [&](const Timing* timing) {
    return timing->benchmark == comparison.benchmark && timing->params == comparison.params &&
           timing->variant == side.variant && timing->engine == side.engine;
  });
  return found == timings.end() ? nullptr : *found;
}

}  // namespace

std::vector<ProfileView> profile_views(const results::Results& results,
                                       const std::string& benchmark) {
  std::vector<const Timing*> timings;
  std::set<std::string> engines;
  for (const Timing& timing : results.timings) {
    if (!benchmark.empty() && timing.benchmark != benchmark) continue;
    engines.insert(timing.engine);
    if (!timing.profile.empty()) timings.push_back(&timing);
  }
  const auto on_engine = [&](const Timing& timing) {
    return engines.size() > 1 ? " on " + timing.engine : "";
  };
  std::vector<ProfileView> views;
  std::set<const Timing*> shown;
  for (const results::Comparison& comparison : results.comparisons) {
    const Timing* const baseline = find(timings, comparison, comparison.baseline);
    const Timing* const candidate = find(timings, comparison, comparison.candidate);
    if (baseline == nullptr || candidate == nullptr || !shows_gap(comparison)) continue;
    ProfileView view{candidate, baseline};
    view.gap = attribute_gap(*baseline, *candidate, comparison.ratio);
    if (view.gap.functions.empty()) continue;
    if (!view.gap.candidate_is_slower) std::swap(view.slower, view.faster);
    const bool is_one_engine = baseline->engine == candidate->engine;
    view.slower_name = is_one_engine ? view.slower->variant : view.slower->engine;
    view.faster_name = is_one_engine ? view.faster->variant : view.faster->engine;
    view.title = results::label_of(
        in_prose(view.slower_name) + " against " + in_prose(view.faster_name) +
            (is_one_engine ? on_engine(*baseline) : " for " + in_prose(baseline->variant)),
        comparison.params);
    shown.insert({baseline, candidate});
    views.push_back(std::move(view));
  }
  for (const Timing* const timing : timings) {
    if (shown.contains(timing)) continue;
    views.push_back({.slower = timing,
                     .slower_name = timing->variant,
                     .title = results::label_of(in_prose(timing->variant) + on_engine(*timing),
                                                timing->params)});
  }
  return views;
}

std::string profile_title(const Timing& timing) {
  return results::label_of(timing) + " on " + timing.engine;
}

}  // namespace pyassay::reports
