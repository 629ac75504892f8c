// A graph is nested elements, not a picture, so that its labels fit any width and need no script.
#include "reports/page/flames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "reports/gap_text.hpp"
#include "reports/page/page.hpp"
#include "reports/profile_views.hpp"
#include "reports/text.hpp"
#include "results/profile.hpp"

namespace pyassay::reports {
namespace {

using results::Call;
using results::Timing;

// Browsers refuse to nest elements much deeper.
constexpr int most_levels = 100;
constexpr double least_share = 0.002;

struct Graph {
  explicit Graph(const Timing& given) : timing(given) {
    if (!timing.profiling) return;
    calls = timing.profiling->calls;
    totals = results::total_seconds(calls);
    changes.resize(calls.size());
    others.resize(calls.size());
    const auto& samples = timing.profiling->samples;
    sample_seconds = timing.seconds / std::accumulate(samples.begin(), samples.end(), 1.0);
    for (std::size_t at = 0; at < calls.size(); ++at)
      callees[results::caller_of(calls, at)].push_back(at);
    for (auto& [caller, list] : callees) {
      std::ranges::stable_sort(list, std::greater(), [&](std::size_t at) { return totals[at]; });
    }
  }

  const Timing& timing;
  std::vector<Call> calls;
  std::vector<double> totals;
  std::map<std::optional<std::size_t>, std::vector<std::size_t>> callees;
  double sample_seconds = 0;
  // For each call: the other side's in the same place, and the slower side's own time less the
  // faster side's, or 0 if that could be chance.
  std::vector<std::optional<std::size_t>> others;
  std::vector<double> changes;
};

void pair_calls(Graph& slower, Graph& faster) {
  const auto counterparts = results::match_functions(slower.timing, faster.timing);
  for (std::size_t at = 0; at < slower.calls.size(); ++at) {
    const auto caller = results::caller_of(slower.calls, at);
    const auto counterpart = counterparts.find(results::key_of(slower.calls[at]));
    if ((caller && !slower.others[*caller]) || counterpart == counterparts.end()) continue;
    for (const std::size_t other : faster.callees[caller ? slower.others[*caller] : std::nullopt]) {
      if (results::key_of(faster.calls[other]) != counterpart->second) continue;
      slower.others[at] = other;
      faster.others[other] = at;
    }
  }
}

void find_changes(Graph& graph, const Graph& other, double sign) {
  for (std::size_t at = 0; at < graph.calls.size(); ++at) {
    const double own = graph.calls[at].seconds;
    const auto twin = graph.others[at];
    const double theirs = twin ? other.calls[*twin].seconds : 0;
    const double noise = 2 * std::sqrt(own * graph.sample_seconds + theirs * other.sample_seconds);
    graph.changes[at] = std::abs(own - theirs) > noise ? sign * (own - theirs) : 0;
  }
}

class Painter {
 public:
  // The largest change gets the strongest colour.
  Painter(const Graph& graph, const Graph* other, double largest_change)
      : graph_(graph), other_(other), largest_change_(largest_change) {}

  [[nodiscard]] std::string paint(const std::string& name, double full_seconds) const {
    const double seconds = graph_.timing.seconds;
    const std::string label = name + ": " + format_time(seconds);
    return fmt::format(R"(<p class="flame-name">{}</p><div class="flame">{}</div>)", escaped(label),
                       frame(seconds / full_seconds, R"( class="whole")", "all", label,
                             callees_of(std::nullopt, seconds, 1)));
  }

 private:
  static std::string frame(double width, const std::string& look, const std::string& name,
                           const std::string& title, const std::string& callees) {
    return fmt::format(
        R"(<div class="frame" style="width:{:.3f}%"><button type="button"{} title="{}">{}</button>)"
        R"(<div class="callees">{}</div></div>)",
        std::clamp(width, 0.0, 1.0) * 100, look, escaped(title), escaped(name), callees);
  }

  [[nodiscard]] std::string describe(std::size_t at) const {
    const Call& call = graph_.calls[at];
    const std::string place = call.native ? "native" : call.module;
    std::string text = fmt::format(
        "{}{}: {} ({}), of which {} its own", call.function,
        place.empty() ? "" : " (" + place + ")", format_time(graph_.totals[at]),
        format_percent(graph_.totals[at] / graph_.timing.seconds), format_time(call.seconds));
    if (other_ == nullptr) return text;
    const auto twin = graph_.others[at];
    if (!twin) return text + "; not seen here on the other side";
    return fmt::format("{}; on the other side {}, of which {} its own", text,
                       format_time(other_->totals[*twin]),
                       format_time(other_->calls[*twin].seconds));
  }

  [[nodiscard]] std::string callees_of(std::optional<std::size_t> caller, double seconds,
                                       int level) const {
    const auto callees = graph_.callees.find(caller);
    if (callees == graph_.callees.end() || level > most_levels) return "";
    std::string frames;
    for (const std::size_t at : callees->second) {
      if (!(graph_.totals[at] > least_share * graph_.timing.seconds)) break;
      const double change = graph_.changes[at];
      std::string name = graph_.calls[at].function + (graph_.calls[at].native ? " (native)" : "");
      std::string look;
      if (change != 0) {
        name += (change > 0 ? " +" : " −") + format_time(std::abs(change));
        look = fmt::format(R"( class="{}" style="--heat:{:.0f}%")", change > 0 ? "more" : "less",
                           10 + 50 * std::abs(change) / largest_change_);
      }
      frames += frame(graph_.totals[at] / seconds, look, name, describe(at),
                      callees_of(at, graph_.totals[at], level + 1));
    }
    return frames;
  }

  const Graph& graph_;
  const Graph* other_;
  double largest_change_;
};

std::string graphs_of(const ProfileView& view) {
  Graph slower(*view.slower);
  const double seconds = view.slower->seconds;
  if (view.faster == nullptr) return Painter(slower, nullptr, 0).paint(view.slower_name, seconds);
  Graph faster(*view.faster);
  pair_calls(slower, faster);
  find_changes(slower, faster, 1);
  find_changes(faster, slower, -1);
  double largest = 0;
  for (const Graph* graph : {&slower, &faster}) {
    for (const double change : graph->changes) largest = std::max(largest, std::abs(change));
  }
  return to_markup({Paragraph{describe_gap(view.gap) + "."}}) +
         Painter(slower, &faster, largest).paint(view.slower_name, seconds) +
         Painter(faster, &slower, largest).paint(view.faster_name, seconds);
}

}  // namespace

std::string flame_graphs(const results::Results& results) {
  std::string text;
  for (const ProfileView& view : profile_views(results)) {
    text += to_markup({Heading{3, view.slower->benchmark + ": " + view.title}}) + graphs_of(view);
  }
  if (text.empty()) return text;
  return to_markup({Paragraph{
             "Each function lies under its caller, and is as wide as its time. Of two sides, the "
             "slower comes first. Red (+) marks a function whose own time is longer on the slower "
             "side, and blue (−) one whose time is shorter. Choose a function to zoom in, and "
             "\"all\" to zoom out.",
             Tone::Muted}}) +
         text;
}

}  // namespace pyassay::reports
