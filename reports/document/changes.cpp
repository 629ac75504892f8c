// What changed between two runs, kind by kind.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

#include "reports/document/sections.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"

namespace pyassay::reports {
namespace {

using results::Change;
using results::ChangeKind;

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

std::vector<Cell> change_row(const Change& change, bool with_threshold) {
  const std::string threshold =
      with_threshold && change.threshold ? fmt::format("{:g}%", 100 * *change.threshold) : "";
  const auto directions = results::directions_of(change.unit);
  return {{change.engine},
          {change.subject},
          {change.unit == "seconds" ? "" : name_of_measure(change.unit)},
          {state(change, change.old_status, change.old_value), Tone::Plain},
          {state(change, change.new_status, change.new_value), tone_of(change)},
          change.ratio ? ratio_cell(change.ratio, directions) : Cell{},
          interval_cell(change.ratio, directions),
          {threshold, Tone::Muted},
          plot_cell(change.ratio, tone_of(change), directions),
          {change.note, Tone::Caution}};
}

}  // namespace

void add_changes(Document& document, const results::Difference& difference, std::size_t most) {
  const bool with_thresholds = has_several_thresholds(difference);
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
    document.emplace_back(
        Heading{2, fmt::format("{} ({})", title, changes.size()), tone_of(*changes.front())});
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
    for (std::size_t i = 0; i < std::min(most, changes.size()); ++i) {
      table.rows.push_back(change_row(*changes[i], with_thresholds));
    }
    share_ratio_scale(table);
    add_table(document, std::move(table));
    if (changes.size() > most) {
      document.emplace_back(Paragraph{fmt::format("And {} more.", changes.size() - most)});
    }
  }
}

}  // namespace pyassay::reports
