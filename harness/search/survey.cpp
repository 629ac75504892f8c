// Each run answers one request, and may give rise to the next.
#include "search/survey.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "results/history.hpp"

namespace pyassay::search {
namespace {

// Without a reading the request would be made for ever.
void add_faults_for_silence(Finding& finding, const Inquiry& inquiry,
                            const std::vector<results::Track>& tracks) {
  std::vector<results::Reading>& readings = finding.readings;
  const auto add = [&](const results::Track& track) {
    const auto answers = [&](const results::Reading& each) {
      return each.track == track || each.track.benchmark.empty() || track.benchmark.empty();
    };
    if (std::ranges::any_of(readings, answers)) return;
    readings.push_back({.before = inquiry.before.hash,
                        .after = inquiry.after.hash,
                        .track = track,
                        .after_fault = "gives no result"});
  };
  add({});
  std::ranges::for_each(tracks, add);
}

}  // namespace

std::size_t survey(results::History& history, results::Shard shard, const Examiner& examine,
                   const std::function<void(const Finding&)>& keep) {
  std::size_t runs = 0;
  try {
    while (const std::optional<results::Request> request = results::next_request(history, shard)) {
      const Inquiry inquiry{
          .before = history.commits[request->before],
          .after = history.commits[request->after],
          .tracks = request->is_follow_up ? request->tracks : std::vector<results::Track>(),
          .threshold = history.threshold,
          .both_ways = true,
          .stage = fmt::format("commit {} of {}", request->after, history.commits.size() - 1)};
      Finding finding = examine(inquiry);
      ++runs;
      keep(finding);
      add_faults_for_silence(finding, inquiry, request->tracks);
      history.readings.insert(history.readings.end(), finding.readings.begin(),
                              finding.readings.end());
    }
  } catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch): what was read so far is shown.
  }
  history.changes = results::steps_of(history);
  return runs;
}

}  // namespace pyassay::search
