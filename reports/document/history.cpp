// A history's steps, as sentences, a table and a plot for each track.
#include "results/history.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "reports/document/searches.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Course;
using results::History;
using results::short_hash;
using results::Step;

bool is_of_cases(const Step& step) {
  return !step.newly_failing.empty() || !step.newly_passing.empty();
}

double ratio_of(const Step& step) { return step.ratio.value_or(results::Ratio()).value; }

Tone tone_of(const Step& step) {
  const bool is_worse = is_of_cases(step) ? !step.newly_failing.empty() : ratio_of(step) > 1;
  return is_worse ? Tone::Bad : Tone::Good;
}

std::size_t place_of(const History& history, const std::string& hash) {
  const auto found = std::ranges::find(history.commits, hash, &results::Commit::hash);
  return std::min(static_cast<std::size_t>(found - history.commits.begin()),
                  history.commits.size() - 1);
}

const results::Commit& commit_of(const History& history, const Step& step) {
  return history.commits[place_of(history, step.commit)];
}

std::string size_of(const Step& step) {
  if (!is_of_cases(step)) return format_ratio(ratio_of(step));
  std::vector<std::string> parts;
  if (const auto count = step.newly_failing.size())
    parts.push_back(fmt::format("{} broken", count));
  if (const auto count = step.newly_passing.size()) parts.push_back(fmt::format("{} fixed", count));
  return strings::join(parts, ", ");
}

std::string note_on(const Step& step) {
  std::vector<std::string> notes;
  if (!step.since.empty())
    notes.push_back("or in a commit after " + short_hash(step.since) + " that could not be run");
  if (!step.newly_failing.empty())
    notes.push_back("fails " + strings::first_few(step.newly_failing));
  if (!step.newly_passing.empty())
    notes.push_back("passes " + strings::first_few(step.newly_passing));
  return strings::join(notes, "; ");
}

// What the steps leave unexplained between the ends, if that is clearly past the threshold.
std::optional<double> drift_of(const History& history, const Course& course) {
  if (course.is_score || course.levels.empty()) return std::nullopt;
  const results::Ratio& whole = course.levels.back().value;
  double rest = std::log(whole.value);
  double spread = std::pow(std::log(whole.high / whole.value), 2);
  for (const Step& step : history.changes) {
    if (step.track != course.track || !step.ratio) continue;
    rest -= std::log(step.ratio->value);
    spread += std::pow(std::log(step.ratio->high / step.ratio->value), 2);
  }
  const bool is_clear = std::abs(rest) - std::sqrt(spread) > std::log1p(history.threshold);
  return is_clear ? std::optional(std::exp(rest)) : std::nullopt;
}

std::string format_level(double value, bool is_score) {
  constexpr double hundredths = 1e4;
  return is_score ? fmt::format("{:g}%", std::floor(value * hundredths + 1e-6) / 100)
                  : format_ratio(value);
}

Timeline timeline_of(const History& history, const Course& course) {
  const auto along = [&](std::size_t commit) {
    return static_cast<double>(commit) / static_cast<double>(history.commits.size() - 1);
  };
  // A flat course gets a scale of the threshold's size, so that its noise looks like noise.
  double low = course.is_score ? 1 : 1 / (1 + history.threshold);
  double high = course.is_score ? 0 : 1 + history.threshold;
  for (const results::Level& level : course.levels) {
    low = std::min(low, level.value.value);
    high = std::max(high, level.value.value);
  }
  if (low == high) {
    low = 0;
    high = 1;
  }
  const auto height = [&](double value) {
    const double share = course.is_score ? (value - low) / (high - low)
                                         : std::log(value / low) / std::log(high / low);
    return std::clamp(share, 0.0, 1.0);
  };
  Timeline timeline{.bottom = format_level(low, course.is_score),
                    .top = format_level(high, course.is_score),
                    .first = short_hash(history.commits.front().hash),
                    .last = short_hash(history.commits.back().hash)};
  for (const auto& [commit, value] : course.levels) {
    timeline.levels.push_back({along(commit),
                               {height(value.value), height(value.low), height(value.high)},
                               results::label_of(history.commits[commit]) + ": " +
                                   format_level(value.value, course.is_score)});
  }
  for (const Step& step : history.changes) {
    if (step.track != course.track) continue;
    timeline.marks.push_back(
        {along(place_of(history, step.commit)), std::to_string(&step - history.changes.data() + 1),
         results::label_of(commit_of(history, step)) + ": " + size_of(step), tone_of(step)});
  }
  return timeline;
}

void add_steps(Document& document, const History& history, bool has_many_tracks) {
  Table table{{{"step", Content::Number},
               {"commit", Content::Code},
               {"date", Content::Number, true},
               {"subject"},
               {"of"},
               {"change", Content::Number},
               {"interval", Content::Number, true},
               {"note"}}};
  for (const Step& step : history.changes) {
    const results::Commit& commit = commit_of(history, step);
    table.rows.push_back({{std::to_string(table.rows.size() + 1)},
                          {short_hash(commit.hash)},
                          {commit.date.substr(0, commit.date.find('T')), Tone::Muted},
                          {commit.subject},
                          {has_many_tracks ? name_of(step.track) : ""},
                          {size_of(step), tone_of(step)},
                          interval_cell(is_of_cases(step) ? std::nullopt : step.ratio),
                          {note_on(step)}});
  }
  add_table(document, std::move(table));
}

Paragraph headline(const History& history, const std::vector<Course>& courses) {
  const auto range = fmt::format("{} after {}", counted(history.commits.size() - 1, "commit"),
                                 short_hash(history.commits.front().hash));
  if (std::ranges::all_of(courses, [](const Course& each) { return each.levels.empty(); }))
    return {"Nothing could be measured in the " + range + ".", Tone::Bad};
  const bool is_whole = !results::next_request(history);
  const std::string where = is_whole ? "in the " + range : "so far in the " + range;
  const std::string least = std::ranges::all_of(courses, &Course::is_score)
                                ? ""
                                : fmt::format(" of {:g}% or more", 100 * history.threshold);
  const std::string rest = is_whole ? "" : " Part of the range has not been measured.";
  if (history.changes.empty())
    return {fmt::format("No step{} {}.{}", least, where, rest),
            is_whole ? Tone::Good : Tone::Caution};
  return {fmt::format("{}{} {}.{}", counted(history.changes.size(), "step"), least, where, rest),
          is_whole ? Tone::Plain : Tone::Caution};
}

}  // namespace

std::vector<Paragraph> conclude_history(const History& history) {
  if (history.commits.size() < 2) return {};
  const std::vector<Course> courses = results::courses_of(history);
  std::vector<Paragraph> sentences{headline(history, courses)};
  const auto badness = [](const Step& step) {
    return is_of_cases(step) ? static_cast<double>(step.newly_failing.size()) : ratio_of(step) - 1;
  };
  const auto worst = std::ranges::max_element(history.changes, {}, badness);
  if (history.changes.size() > 1 && badness(*worst) > 0) {
    sentences.push_back(
        {fmt::format("The worst is {}: {}, {}.", results::label_of(commit_of(history, *worst)),
                     name_of(worst->track), size_of(*worst)),
         Tone::Bad});
  }
  std::set<std::size_t> broken;
  for (const Course& course : courses) {
    broken.insert(course.broken.begin(), course.broken.end());
    const std::optional<double> drift = drift_of(history, course);
    if (!drift || results::next_request(history)) continue;
    sentences.push_back({fmt::format("Apart from any steps, {} became {} little by little.",
                                     name_of(course.track), format_ratio(*drift)),
                         *drift > 1 ? Tone::Bad : Tone::Good});
  }
  std::vector<std::string> names;
  for (const std::size_t commit : broken) names.push_back(short_hash(history.commits[commit].hash));
  if (!names.empty()) {
    sentences.push_back({fmt::format("Stepped over {} with no figure: {}.",
                                     counted(names.size(), "commit"), strings::first_few(names)),
                         Tone::Caution});
  }
  if (results::is_sampled(history)) {
    sentences.push_back(
        {"The range was sampled, so a change that was soon undone may be missing.", Tone::Muted});
  }
  return sentences;
}

void add_history(Document& document, const History& history, bool all) {
  if (history.commits.size() < 2) return;
  const std::vector<Course> courses = results::courses_of(history);
  add_steps(document, history, courses.size() > 1);
  for (const Course& course : courses) {
    const bool moves = drift_of(history, course) ||
                       std::ranges::count(history.changes, course.track, &Step::track) > 0;
    if (course.levels.empty() || !(all || moves || courses.size() == 1)) continue;
    document.emplace_back(Heading{2, name_of(course.track)});
    document.emplace_back(timeline_of(history, course));
  }
}

}  // namespace pyassay::reports
