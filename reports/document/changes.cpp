// What changed between two runs, kind by kind.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>
#include <utility>

#include "reports/diff.hpp"
#include "reports/document/memory.hpp"
#include "reports/document/remarks.hpp"
#include "reports/document/sections.hpp"
#include "reports/document/verdicts.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Change;
using results::ChangeKind;

constexpr auto newly_failing_anchor = "newly-failing";

Tone tone_of(const Change& change) {
  if (change.regression) return Tone::Bad;
  switch (change.kind) {
    case ChangeKind::NewlyPassing:
    case ChangeKind::Faster:
    case ChangeKind::MemoryFell:
    case ChangeKind::CountFell: return Tone::Good;
    case ChangeKind::Added:
    case ChangeKind::Unchanged: return Tone::Plain;
    default: return Tone::Caution;
  }
}

std::string state(const Change& change, const std::string& status, double value) {
  if (change.unit.empty()) return status.empty() ? "-" : status;
  return format_figure(value, change.unit);
}

// Thresholds are shown only where they are not all the same.
bool has_several_thresholds(const results::Difference& difference) {
  std::set<double> thresholds;
  for (const auto& change : difference.changes) {
    if (change.threshold) thresholds.insert(*change.threshold);
  }
  return thresholds.size() > 1;
}

// Counts are exact, and have no interval. Zero for a change of status.
double ratio_of(const Change& change) {
  if (change.ratio) return change.ratio->value;
  return change.old_value > 0 && change.new_value > 0 && !change.unit.ends_with("_bytes")
             ? change.new_value / change.old_value
             : 0;
}

// A figure that rose from nothing comes before all others.
double size_of(const Change& change) {
  if (const double ratio = ratio_of(change); ratio > 0) return std::abs(std::log(ratio));
  return change.regression && !change.unit.empty() ? HUGE_VAL : 0;
}

// Regressions, then what is undecided, then the rest; of each, the largest first.
std::vector<const Change*> ranked(std::vector<const Change*> changes) {
  std::ranges::stable_sort(changes, std::greater{}, [](const Change* change) {
    return std::tuple{change->regression, change->undecided, size_of(*change)};
  });
  return changes;
}

// Where the details are.
std::string link_to(const Change& change, const results::Difference& difference) {
  if (change.timings.empty()) return "";
  return fmt::format("change-{}", &change - difference.changes.data() + 1);
}

void add_detail(Document& document, const Change& change, const std::string& anchor) {
  const auto measure = change.unit == "seconds" ? "" : ": " + name_of_measure(change.unit);
  document.emplace_back(
      Heading{3, change.subject + " on " + change.engine + measure, tone_of(change), anchor});
  Table table{{{"run"},
               {"time", Content::Number},
               {"95%", Content::Number},
               {"processes", Content::Number},
               {"samples", Content::Plot},
               {"peak memory", Content::Number},
               {"warnings"}}};
  for (const results::Timing& timing : change.timings) {
    const auto peak = figure_of(timing, results::peak_measure);
    table.rows.push_back({{table.rows.empty() ? "old" : "new"},
                          time_cell(timing, ""),
                          {format_spread(timing.seconds, timing.low, timing.high), Tone::Muted},
                          {timing.samples.empty() ? "" : std::to_string(timing.samples.size())},
                          histogram_cell(timing),
                          {peak ? format_memory(*peak) : ""},
                          {strings::join(warning_names(timing), ", "), Tone::Caution}});
  }
  add_table(document, std::move(table));
  const auto& before = change.timings.front();
  const auto& after = change.timings.back();
  if (const auto was = code_of({&before}), is = code_of({&after}); was != is) {
    document.emplace_back(Diff{diff_lines(was, is)});
  } else if (!is.empty()) {
    document.emplace_back(Verbatim{is});
  }
  if (Bullets remarks = remarks_on({&after}); !remarks.items.empty())
    document.emplace_back(std::move(remarks));
}

std::vector<Cell> change_row(const Change& change, const std::string& link, bool with_threshold) {
  const std::string threshold =
      with_threshold && change.threshold ? fmt::format("{:g}%", 100 * *change.threshold) : "";
  const auto directions = results::directions_of(change.unit);
  return {{change.engine},
          {.text = change.subject, .link = link},
          {change.unit == "seconds" ? "" : name_of_measure(change.unit)},
          {state(change, change.old_status, change.old_value), Tone::Plain},
          {state(change, change.new_status, change.new_value), tone_of(change)},
          {ratio_of(change) > 0 ? format_ratio(ratio_of(change), directions) : ""},
          interval_cell(change.ratio, directions),
          {threshold, Tone::Muted},
          plot_cell(change.ratio, tone_of(change), directions),
          {change.note, Tone::Caution}};
}

}  // namespace

void add_changes(Document& document, const results::Difference& difference, std::size_t most,
                 const FailureAnchors& failures) {
  const bool with_thresholds = has_several_thresholds(difference);
  const bool is_engine_known = difference.new_facts && difference.new_facts->engines.size() == 1 &&
                               group_by(addresses(difference.changes), engine_of).size() == 1;
  const auto kind_of = [](const Change& change) {
    return std::string(change.undecided ? "undecided" : name_of(change.kind));
  };
  for (auto [title, changes] : group_by(addresses(difference.changes), kind_of)) {
    // Where space is limited, a long list of what stayed the same would bury the rest.
    constexpr std::size_t most_unchanged = 10;
    if (most != unlimited && changes.size() > most_unchanged &&
        changes.front()->kind == results::ChangeKind::Unchanged) {
      continue;
    }
    std::replace(title.begin(), title.end(), '-', ' ');
    title.front() = static_cast<char>(std::toupper(title.front()));
    const bool are_failing = changes.front()->kind == ChangeKind::NewlyFailing;
    document.emplace_back(Heading{2, fmt::format("{} ({})", title, changes.size()),
                                  tone_of(*changes.front()),
                                  are_failing ? newly_failing_anchor : ""});
    Table table{{{"engine"},
                 {"name"},
                 {"measure"},
                 {"old", Content::Number},
                 {"new", Content::Number},
                 {"ratio", Content::Number},
                 {"interval", Content::Number},
                 {"threshold", Content::Number},
                 {"log scale", Content::Plot},
                 {"note"}}};
    changes = ranked(std::move(changes));
    for (std::size_t i = 0; i < std::min(most, changes.size()); ++i) {
      const auto failure = failures.find({changes[i]->subject, changes[i]->engine});
      const auto link = are_failing && failure != failures.end() ? failure->second
                                                                 : link_to(*changes[i], difference);
      table.rows.push_back(change_row(*changes[i], link, with_thresholds));
    }
    if (is_engine_known) {
      for (auto& row : table.rows) row.front().text.clear();
    }
    share_ratio_scale(table);
    add_table(document, std::move(table));
    if (changes.size() > most) {
      document.emplace_back(Paragraph{fmt::format("And {} more.", changes.size() - most)});
    }
  }
  if (most == unlimited) add_change_details(document, difference, most);
}

void add_change_details(Document& document, const results::Difference& difference,
                        std::size_t most) {
  auto changes = ranked(addresses(difference.changes));
  std::erase_if(changes, [](const Change* change) { return change->timings.empty(); });
  changes.resize(std::min(most, changes.size()));
  if (!changes.empty()) document.emplace_back(Heading{2, "Details"});
  for (const Change* change : changes) add_detail(document, *change, link_to(*change, difference));
}

std::vector<Paragraph> name_worst(const results::Difference& difference) {
  constexpr std::size_t most_named = 3;
  std::vector<Paragraph> sentences;
  std::vector<std::string> failing;
  for (const Change* change : ranked(addresses(difference.changes))) {
    const auto name = in_prose(change->subject) + " on " + in_prose(change->engine);
    if (change->kind == ChangeKind::NewlyFailing) failing.push_back(name);
    if (!change->regression || change->unit.empty() || !sentences.empty()) continue;
    const auto directions = results::directions_of(change->unit);
    auto text = fmt::format("The worst is {}: its {} went from {} to {}", name,
                            name_of_measure(change->unit), state(*change, "", change->old_value),
                            state(*change, "", change->new_value));
    if (ratio_of(*change) > 0) text += ", " + format_ratio(ratio_of(*change), directions);
    if (change->ratio && change->ratio->low < change->ratio->high) {
      text += " (95% interval " + format_interval(*change->ratio, directions) + ")";
    }
    sentences.push_back({with_warnings(text, addresses(change->timings)).text, Tone::Bad,
                         link_to(*change, difference)});
  }
  if (const auto count = failing.size(); count > 0) {
    failing.resize(std::min(count, most_named));
    const auto rest = count > most_named ? fmt::format(" and {} more", count - most_named) : "";
    sentences.insert(sentences.begin(),
                     {"Newly failing: " + strings::join(failing, ", ") + rest + ".", Tone::Bad,
                      newly_failing_anchor});
  }
  return sentences;
}

}  // namespace pyassay::reports
