// The answer of a bisection, and the runs that led to it.
#include <fmt/format.h>

#include <cmath>

#include "reports/document/searches.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Bisection;
using results::label_of;
using results::short_hash;

// Of the logarithm of the whole slowdown. Below this, the report says that there is more to find.
constexpr double most_of_it = 0.75;

std::string what_fails(const Bisection& bisection) {
  if (bisection.failing.empty()) return name_of(bisection.track);
  return strings::first_few(bisection.failing) + " on " + in_prose(bisection.track.engine);
}

std::string over_the_range(const Bisection& bisection) {
  return fmt::format("From {} to {}, {}", short_hash(bisection.good.hash),
                     short_hash(bisection.bad.hash),
                     counted(static_cast<std::size_t>(bisection.commits), "commit"));
}

void name_culprit(std::vector<Paragraph>& sentences, const Bisection& bisection) {
  const std::string culprit = label_of(bisection.suspects.back());
  if (!bisection.total || !bisection.ratio) {
    sentences.push_back({"The first failing commit is " + culprit + ".", Tone::Bad});
    sentences.push_back({"Failing there, and not in its parent: " + what_fails(bisection) + "."});
  } else {
    sentences.push_back({"The first slower commit is " + culprit + ".", Tone::Bad});
    sentences.push_back({fmt::format("Against its parent, {} is {}.", name_of(bisection.track),
                                     with_interval(*bisection.ratio))});
    const bool is_a_part =
        std::log(bisection.ratio->high) < most_of_it * std::log(bisection.total->low);
    sentences.push_back(
        {fmt::format("{}, it is {}{}.", over_the_range(bisection), with_interval(*bisection.total),
                     is_a_part ? ", so other commits slowed it too; `history` finds them all" : ""),
         is_a_part ? Tone::Caution : Tone::Muted});
  }
  if (bisection.merge) sentences.push_back({"It came in with " + label_of(*bisection.merge) + "."});
}

void name_suspects(std::vector<Paragraph>& sentences, const Bisection& bisection) {
  std::vector<std::string> names;
  for (const auto& commit : bisection.suspects) names.push_back(label_of(commit));
  sentences.push_back(
      {fmt::format("The change is in one of {}, of which only the last could be run: {}.",
                   counted(names.size(), "commit"), strings::first_few(names)),
       Tone::Caution});
  sentences.push_back({bisection.ratio
                           ? fmt::format("Over those, {} is {}.", name_of(bisection.track),
                                         with_interval(*bisection.ratio))
                           : "Failing after those: " + what_fails(bisection) + "."});
}

void say_why_none(std::vector<Paragraph>& sentences, const Bisection& bisection) {
  const std::string last = label_of(bisection.suspects.back());
  const bool is_unjudged = bisection.total && !bisection.ratio;
  sentences.push_back(
      {is_unjudged ? "No commit could be confirmed." : "No single commit is to blame.",
       Tone::Caution});
  if (!bisection.total) {
    sentences.push_back({fmt::format(
        "The search ended at {}, but a second run did not show the failure starting there, so it "
        "may be flaky: {}.",
        last, what_fails(bisection))});
    return;
  }
  sentences.push_back({fmt::format("{}, {} is {}.", over_the_range(bisection),
                                   name_of(bisection.track), with_interval(*bisection.total))});
  sentences.push_back(
      {bisection.ratio
           ? fmt::format("The search ended at {}, which against its parent is only {}. The "
                         "slowdown seems spread over many commits; `history` draws it.",
                         last, with_interval(*bisection.ratio))
           : fmt::format("The search ended at {}, which gave no ratio against its parent.", last)});
}

}  // namespace

std::string name_of(const results::Track& track) {
  const std::string params = track.params.empty() ? "" : " [" + label_of(track.params) + "]";
  return in_prose(is_typed(track.benchmark) ? track.variant + params : label_of(track)) + " on " +
         in_prose(track.engine);
}

std::string with_interval(const results::Ratio& ratio) {
  return fmt::format("{} (95% interval {})", format_ratio(ratio.value), format_interval(ratio));
}

std::vector<Paragraph> conclude_bisection(const Bisection& bisection, bool is_partial) {
  std::vector<Paragraph> sentences;
  if (bisection.suspects.empty() || (is_partial && bisection.commit.empty())) {
    return {{fmt::format("The search was interrupted after {}, and has no answer.",
                         counted(bisection.trials.size(), "step")),
             Tone::Caution}};
  }
  if (!bisection.commit.empty()) {
    name_culprit(sentences, bisection);
  } else if (bisection.is_confirmed) {
    name_suspects(sentences, bisection);
  } else {
    say_why_none(sentences, bisection);
  }
  std::vector<std::string> others;
  for (const auto& track : bisection.others) others.push_back(name_of(track));
  if (!others.empty()) {
    sentences.push_back({"Also worse at the end of the range, and not followed: " +
                             strings::first_few(others) + ". Choose one with -k.",
                         Tone::Caution});
  }
  return sentences;
}

void add_trials(Document& document, const Bisection& bisection) {
  Table table{{{"commit", Content::Code},
               {"subject"},
               {"against", Content::Code},
               {"outcome"},
               {"ratio", Content::Number},
               {"interval", Content::Number, true},
               {"log scale", Content::Plot},
               {"note"}}};
  for (const results::Trial& trial : bisection.trials) {
    const Tone tone = trial.outcome == "good"  ? Tone::Good
                      : trial.outcome == "bad" ? Tone::Bad
                                               : Tone::Caution;
    table.rows.push_back({{short_hash(trial.commit.hash)},
                          {trial.commit.subject},
                          {short_hash(trial.against)},
                          {trial.outcome, tone},
                          {trial.ratio ? format_ratio(trial.ratio->value) : ""},
                          interval_cell(trial.ratio),
                          plot_cell(trial.ratio, tone),
                          {trial.note, Tone::Caution}});
  }
  share_ratio_scale(table);
  add_table(document, std::move(table));
}

}  // namespace pyassay::reports
