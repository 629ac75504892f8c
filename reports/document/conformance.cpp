// Failures, scores and the engine-by-section matrix.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "reports/diff.hpp"
#include "reports/document/sections.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Case;
using results::Status;

std::string upper_case(std::string_view word) {
  std::string upper;
  for (const char letter : word) upper += static_cast<char>(std::toupper(letter));
  return upper;
}

// The start and the end of a long text, where a program's subject and a traceback's cause are.
std::string abridged(const std::string& text) {
  constexpr std::ptrdiff_t kept = 20;
  auto lines = strings::split_lines(text);
  if (lines.size() <= 2 * kept + 1) return text;
  const std::string gap = "… " + counted(lines.size() - 2 * kept, "line") + " left out …";
  lines[kept] = gap;
  lines.erase(lines.begin() + kept + 1, lines.end() - kept);
  return strings::join(lines, "\n");
}

Tone tone_of(const Tally& tally) {
  if (tally.unexpected() > 0) return Tone::Bad;
  if (tally.ran() == 0) return Tone::Muted;
  return tally.passed() == tally.ran() ? Tone::Good : Tone::Caution;
}

Cell count_cell(const Tally& tally, Status status, const Tally& overall) {
  if (overall[status] == 0 && status != Status::Pass) return {};
  const auto count = tally[status];
  const auto tone = results::is_unexpected(status) ? Tone::Bad : Tone::Plain;
  return {format_number(static_cast<double>(count)), count == 0 ? Tone::Muted : tone};
}

// As after the command that reproduces a failure, which must show it even if it is known.
bool is_about_one_case(const results::Results& results) {
  return std::all_of(results.cases.begin(), results.cases.end(), [&](const Case& each) {
    return each.name == results.cases.front().name && each.suite == results.cases.front().suite;
  });
}

bool is_about_one_test_file(const results::Results& results) {
  return std::all_of(results.cases.begin(), results.cases.end(), [&](const Case& each) {
    return each.line == 0 && !each.file.empty() && each.file == results.cases.front().file;
  });
}

}  // namespace

void add_failure(Document& document, const Case& failure, const std::string& anchor) {
  document.emplace_back(Heading{3,
                                fmt::format("{} {} [{}]", upper_case(name_of(failure.status)),
                                            label_of(failure), failure.engine),
                                results::is_unexpected(failure.status) ? Tone::Bad : Tone::Caution,
                                anchor});
  if (!failure.file.empty()) document.emplace_back(Verbatim{place_of(failure), false});
  if (!failure.code.empty()) document.emplace_back(Verbatim{abridged(failure.code)});
  if (strings::split_lines(failure.message).size() > 1) {
    document.emplace_back(Verbatim{abridged(failure.message), false});
  } else if (!failure.message.empty()) {
    document.emplace_back(
        Paragraph{std::string(strings::split_lines(failure.message).front()), Tone::Caution});
  }
  if (failure.expected != failure.actual) {
    auto lines = diff_lines(failure.expected, failure.actual);
    lines.insert(lines.begin(), {"--- expected", "+++ actual"});
    document.emplace_back(Diff{std::move(lines)});
  }
  if (!failure.reason.empty()) {
    document.emplace_back(Paragraph{"Expected to fail: " + failure.reason, Tone::Muted});
  }
  if (!failure.reproduce.empty()) {
    document.emplace_back(Verbatim{"Reproduce: " + failure.reproduce, false});
  }
}

FailureAnchors add_failures(Document& document, const results::Results& results, std::size_t most) {
  // The cases of a comparison are those that newly fail, even if they are expected to.
  const bool with_known = is_about_one_case(results) || results.difference.has_value();
  FailureAnchors anchors;
  std::size_t count = 0;
  for (const auto& outcome : results.cases) {
    const bool is_shown = results::is_unexpected(outcome.status) ||
                          (with_known && outcome.status == Status::ExpectedFailure);
    if (!is_shown || count++ >= most) continue;
    const auto anchor = results.difference ? fmt::format("failure-{}", count) : "";
    add_failure(document, outcome, anchor);
    anchors.try_emplace({label_of(outcome), outcome.engine}, anchor);
  }
  if (count > most) {
    document.emplace_back(Paragraph{
        fmt::format("The HTML and JSON reports hold {}.", counted(count - most, "more failure"))});
  }
  return anchors;
}

void add_excused(Document& document, const results::Results& results) {
  Table table{{{"status"}, {"engine"}, {"case"}, {"reason"}}};
  const bool in_full = is_about_one_test_file(results) && !is_about_one_case(results);
  for (const auto& outcome : results.cases) {
    if (in_full && outcome.status == Status::ExpectedFailure) add_failure(document, outcome);
    if (outcome.status != Status::Skip && outcome.status != Status::ExpectedFailure) continue;
    table.rows.push_back({{std::string(name_of(outcome.status)), Tone::Muted},
                          {outcome.engine},
                          {label_of(outcome)},
                          {outcome.reason}});
  }
  add_table(document, std::move(table));
}

void add_scores(Document& document, const results::Results& results) {
  const auto cases = addresses(results.cases);
  const Tally overall(cases);
  Table table{{{"engine"}, {"level"}}};
  for (const auto status : all_statuses) {
    table.columns.push_back({std::string(name_of(status)), Content::Number});
  }
  table.columns.push_back({"score", Content::Number});
  table.columns.push_back({"", Content::Plot});
  for (const auto& [engine, of_engine] : group_by(cases, engine_of)) {
    auto levels = group_by(of_engine, level_of);
    std::stable_partition(levels.begin(), levels.end(),
                          [](const auto& level) { return level.first == "language"; });
    for (const auto& [level, of_level] : levels) {
      const Tally tally(of_level);
      auto& row = table.rows.emplace_back(std::vector<Cell>{{engine}, {level}});
      for (const auto status : all_statuses) row.push_back(count_cell(tally, status, overall));
      row.push_back({format_share(tally.passed(), tally.ran()), tone_of(tally)});
      auto& bar = row.emplace_back(Cell{.tone = tone_of(tally)});
      if (tally.ran() > 0) {
        bar.plot = Meter{static_cast<double>(tally.passed()) / static_cast<double>(tally.ran())};
      }
    }
  }
  add_table(document, std::move(table));
}

void add_matrix(Document& document, const results::Results& results, bool all) {
  const auto cases = addresses(results.cases);
  const auto sections = group_by(cases, section_of);
  if (sections.size() < 2) return;
  Table table{{{"section"}}};
  for (const auto& group : group_by(cases, engine_of)) {
    table.columns.push_back({group.first, Content::Number});
  }
  for (const auto& [section, of_section] : sections) {
    if (!all && Tally(of_section).unexpected() == 0) continue;
    auto& row = table.rows.emplace_back(table.columns.size());
    row.front().text = section;
    for (const auto& [engine, of_engine] : group_by(of_section, engine_of)) {
      const Tally tally(of_engine);
      const auto text =
          tally.ran() == 0 ? "skip" : fmt::format("{}/{}", tally.passed(), tally.ran());
      for (std::size_t column = 1; column < row.size(); ++column) {
        if (table.columns[column].title == engine) row[column] = {text, tone_of(tally)};
      }
    }
  }
  add_table(document, std::move(table));
}

}  // namespace pyassay::reports
