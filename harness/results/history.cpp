// One walk over a track's readings gives both its chain of ratios and the next pair to measure.
#include "results/history.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>
#include <unordered_map>

namespace pyassay::results {
namespace {

constexpr std::size_t most_stretches = 32;
// A step is measured a second time before it is believed.
constexpr std::size_t readings_for_a_step = 2;

using Pair = std::pair<std::size_t, std::size_t>;
using Readings = std::vector<const Reading*>;

// The logarithm of a ratio, and the square of its interval's reach.
struct Shift {
  double mean = 0;
  double spread = 0;

  [[nodiscard]] Ratio ratio() const {
    const double reach = std::sqrt(std::max(spread, 0.0));
    return {std::exp(mean), std::exp(mean - reach), std::exp(mean + reach)};
  }
};

Shift shift_of(const Readings& readings) {
  Shift shift;
  const auto count = static_cast<double>(readings.size());
  for (const Reading* reading : readings) {
    const Ratio ratio = reading->ratio.value_or(Ratio());
    if (ratio.low <= 0) continue;
    shift.mean += std::log(ratio.value) / count;
    shift.spread += std::pow(std::log(ratio.high / ratio.low) / 2 / count, 2);
  }
  return shift;
}

bool is_score(const Readings& readings) { return readings.front()->is_score; }

// Samples and halves fall on round numbers of commits from the root, so that a range which has
// grown, or begins elsewhere, still finds its readings in the store.
int roundness(const History& history, std::size_t commit) {
  return std::countr_zero(static_cast<std::uint64_t>(history.depth) + commit);
}

std::vector<std::size_t> samples_of(const History& history) {
  const std::size_t last = history.commits.size() - 1;
  const int least = std::bit_width((last - 1) / most_stretches);
  std::vector<std::size_t> samples;
  for (std::size_t commit = 0; commit <= last; ++commit) {
    if (commit == 0 || commit == last || roundness(history, commit) >= least) {
      samples.push_back(commit);
    }
  }
  return samples;
}

struct Link {
  Pair pair;
  Readings readings;
  bool is_step = false;
};

class Walk {
 public:
  Walk(const History& history, const std::unordered_map<std::string, std::size_t>& places,
       Track track, Shard shard)
      : history_(history), track_(std::move(track)) {
    for (const Reading& reading : history.readings) {
      const bool is_of_all = reading.track.benchmark.empty();
      const auto before = places.find(reading.before);
      const auto after = places.find(reading.after);
      if ((!is_of_all && reading.track != track_) || before == places.end() ||
          after == places.end())
        continue;
      if (!reading.before_fault.empty()) broken_.insert(before->second);
      if (!reading.after_fault.empty()) broken_.insert(after->second);
      if (reading.has_figures()) known_[{before->second, after->second}].push_back(&reading);
    }
    const std::vector<std::size_t> samples = samples_of(history);
    std::optional<std::size_t> previous;
    for (std::size_t at = 0; at < samples.size(); ++at) {
      if (broken_.contains(samples[at])) continue;
      if (previous && static_cast<int>(*previous) % shard.count + 1 == shard.index) {
        visit({samples[*previous], samples[at]});
      }
      previous = at;
    }
    // The errors of a chain add up, so its ends are also paired directly.
    if (links_.size() > 1 && shard.count == 1 && !wanted_ && !is_score(links_.front().readings) &&
        !known_.contains(ends())) {
      wanted_ = ends();
    }
  }

  [[nodiscard]] const Track& track() const { return track_; }
  [[nodiscard]] const std::optional<Pair>& wanted() const { return wanted_; }

  void add_steps(std::vector<std::pair<std::size_t, Step>>& steps) const {
    for (const auto& [pair, readings, is_step] : links_) {
      if (!is_step) continue;
      const Reading& last = *readings.back();
      steps.emplace_back(pair.second,
                         Step{.commit = last.after,
                              .since = pair.second > pair.first + 1 ? last.before : "",
                              .track = track_,
                              .ratio = last.is_score ? last.ratio : shift_of(readings).ratio(),
                              .newly_failing = last.newly_failing,
                              .newly_passing = last.newly_passing});
    }
  }

  [[nodiscard]] Course course() const {
    Course course{.track = track_, .broken = {broken_.begin(), broken_.end()}};
    if (links_.empty()) return course;
    course.is_score = is_score(links_.front().readings);
    const auto exactly = [](double value) { return Ratio{value, value, value}; };
    const Link& first = links_.front();
    course.levels.push_back(
        {first.pair.first, exactly(course.is_score ? first.readings.back()->before_value : 1)});
    Shift whole;
    for (const Link& link : links_) {
      const Shift shift = shift_of(link.readings);
      whole = {whole.mean + shift.mean, whole.spread + shift.spread};
    }
    // What the chain misses of the direct ratio is shared out by each link's uncertainty.
    const auto direct = links_.size() > 1 ? known_.find(ends()) : known_.end();
    const Shift check = direct != known_.end() ? shift_of(direct->second) : Shift{0, HUGE_VAL};
    Shift sum;
    for (const Link& link : links_) {
      if (link.pair.first != course.levels.back().commit) break;
      const Shift shift = shift_of(link.readings);
      sum = {sum.mean + shift.mean, sum.spread + shift.spread};
      const double share = sum.spread > 0 ? sum.spread / (whole.spread + check.spread) : 0;
      const Shift level{sum.mean + share * (check.mean - whole.mean), sum.spread * (1 - share)};
      course.levels.push_back({link.pair.second, course.is_score
                                                     ? exactly(link.readings.back()->after_value)
                                                     : level.ratio()});
    }
    return course;
  }

 private:
  [[nodiscard]] Pair ends() const { return {links_.front().pair.first, links_.back().pair.second}; }

  [[nodiscard]] bool may_have_moved(const Readings& readings) const {
    if (is_score(readings)) return std::ranges::any_of(readings, &Reading::has_changed_cases);
    const Shift shift = shift_of(readings);
    return std::abs(shift.mean) + std::sqrt(shift.spread) >= std::log1p(history_.threshold);
  }

  [[nodiscard]] bool has_moved(const Readings& readings) const {
    if (is_score(readings)) return std::ranges::all_of(readings, &Reading::has_changed_cases);
    const double least = std::log1p(history_.threshold);
    const Shift shift = shift_of(readings);
    return std::abs(shift.mean) >= std::max(least, std::sqrt(shift.spread)) &&
           std::ranges::all_of(readings, [&](const Reading* reading) {
             return std::copysign(1, shift.mean) * shift_of({reading}).mean >= least / 2;
           });
  }

  [[nodiscard]] std::optional<std::size_t> half_of(Pair pair) const {
    std::optional<std::size_t> half;
    for (std::size_t commit = pair.first + 1; commit < pair.second; ++commit) {
      if (broken_.contains(commit)) continue;
      if (!half || roundness(history_, commit) > roundness(history_, *half)) half = commit;
    }
    return half;
  }

  void visit(Pair pair) {
    const auto found = known_.find(pair);
    if (found == known_.end()) return want(pair);
    const Readings& readings = found->second;
    const bool is_suspect = may_have_moved(readings);
    const std::optional<std::size_t> half = is_suspect ? half_of(pair) : std::nullopt;
    if (half) {
      visit({pair.first, *half});
      return visit({*half, pair.second});
    }
    const bool is_confirmed = readings.size() >= readings_for_a_step;
    if (is_suspect && !is_confirmed) want(pair);
    links_.push_back({pair, readings, is_suspect && is_confirmed && has_moved(readings)});
  }

  void want(Pair pair) { wanted_ = wanted_.value_or(pair); }

  const History& history_;
  Track track_;
  std::map<Pair, Readings> known_;
  std::set<std::size_t> broken_;
  std::vector<Link> links_;
  std::optional<Pair> wanted_;
};

// Until some track is known, one without a name stands for them all.
std::vector<Walk> walks_of(const History& history, Shard shard = {}) {
  if (history.commits.size() < 2) return {};
  std::unordered_map<std::string, std::size_t> places;
  for (std::size_t at = 0; at < history.commits.size(); ++at) places[history.commits[at].hash] = at;
  std::vector<Walk> walks;
  for (const Reading& reading : history.readings) {
    const auto is_it = [&](const Walk& walk) { return walk.track() == reading.track; };
    if (!reading.track.benchmark.empty() && std::ranges::none_of(walks, is_it)) {
      walks.emplace_back(history, places, reading.track, shard);
    }
  }
  if (walks.empty()) walks.emplace_back(history, places, Track(), shard);
  return walks;
}

}  // namespace

std::optional<Request> next_request(const History& history, Shard shard) {
  const std::vector<Walk> walks = walks_of(history, shard);
  // The pair that ends first, and of those the shortest, so that the tracks keep abreast.
  std::optional<Pair> next;
  for (const Walk& walk : walks) {
    const std::optional<Pair>& pair = walk.wanted();
    if (pair && (!next || Pair(pair->second, next->first) < Pair(next->second, pair->first)))
      next = pair;
  }
  if (!next) return std::nullopt;
  Request request{next->first, next->second};
  const std::vector<std::size_t> samples = samples_of(history);
  const auto sample = std::ranges::find(samples, next->first);
  request.is_follow_up = sample == samples.end() || sample[1] != next->second ||
                         std::ranges::any_of(history.readings, [&](const Reading& reading) {
                           return reading.before == history.commits[next->first].hash &&
                                  reading.after == history.commits[next->second].hash;
                         });
  for (const Walk& walk : walks) {
    if (walk.wanted() == next && !walk.track().benchmark.empty())
      request.tracks.push_back(walk.track());
  }
  return request;
}

bool is_sampled(const History& history) { return history.commits.size() > most_stretches + 1; }

std::vector<Course> courses_of(const History& history) {
  std::vector<Course> courses;
  for (const Walk& walk : walks_of(history)) {
    if (!walk.track().benchmark.empty()) courses.push_back(walk.course());
  }
  return courses;
}

std::vector<Step> steps_of(const History& history) {
  std::vector<std::pair<std::size_t, Step>> placed;
  for (const Walk& walk : walks_of(history)) walk.add_steps(placed);
  std::ranges::stable_sort(placed, {}, &std::pair<std::size_t, Step>::first);
  std::vector<Step> steps;
  steps.reserve(placed.size());
  for (auto& [place, step] : placed) steps.push_back(std::move(step));
  return steps;
}

bool merge_into(History& history, const History& more) {
  if (!std::ranges::equal(history.commits, more.commits, {}, &Commit::hash, &Commit::hash))
    return false;
  // Shards that share a store share readings, and one reading must not confirm itself. Two runs of
  // the same cases give equal readings, though, and both count.
  for (const Reading& reading : more.readings) {
    if (std::ranges::count(history.readings, reading) < std::ranges::count(more.readings, reading))
      history.readings.push_back(reading);
  }
  history.changes = steps_of(history);
  return true;
}

}  // namespace pyassay::results
