// What to do next: failures grouped by their cause, and the largest groups first.
#include "reports/document/causes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "reports/diagnosis.hpp"
#include "reports/document/sections.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"

namespace pyassay::reports {
namespace {

using results::Case;
using results::Status;
using Cases = std::vector<const Case*>;

constexpr std::size_t few_failures = 20;
constexpr std::size_t most_causes = 30;
constexpr std::size_t most_examples = 8;

// A test of a .py file has no code of its own, and is taken only if nothing else is there.
const Case& smallest_of(const Cases& cases) {
  const auto size = [](const Case* each) {
    return std::tuple(each->code.empty(), each->code.size(), each->message.size());
  };
  return **std::min_element(cases.begin(), cases.end(), [&](const Case* left, const Case* right) {
    return size(left) < size(right);
  });
}

void add_examples(Document& document, const Groups<Case>& causes) {
  for (std::size_t i = 0; i < std::min(causes.size(), most_examples); ++i) {
    const auto& [cause, cases] = causes[i];
    document.emplace_back(Heading{
        3, fmt::format("{}. {} ({})", i + 1, cause, counted(cases.size(), "case")), Tone::Accent});
    add_failure(document, smallest_of(cases));
  }
}

void add_ranking(Document& document, const Groups<Case>& causes) {
  Table table{
      {{"rank", Content::Number}, {"cases", Content::Number}, {"cause"}, {"smallest example"}}};
  std::size_t unlisted = 0;
  for (const auto& [cause, cases] : causes) {
    if (table.rows.size() == most_causes) {
      unlisted += cases.size();
      continue;
    }
    table.rows.push_back({{std::to_string(table.rows.size() + 1), Tone::Muted},
                          {format_number(static_cast<double>(cases.size()))},
                          {cause},
                          {label_of(smallest_of(cases))}});
  }
  add_table(document, std::move(table));
  if (unlisted == 0) return;
  document.emplace_back(
      Paragraph{fmt::format("That leaves {}, in {}.", counted(unlisted, "case"),
                            counted(causes.size() - most_causes, "smaller group")),
                Tone::Muted});
}

}  // namespace

bool has_many_failures(const results::Results& results) {
  return !results.difference && Tally(addresses(results.cases)).unexpected() > few_failures;
}

void add_causes(Document& document, const results::Results& results) {
  if (results.difference) return;
  const bool takes_known = !has_many_failures(results);
  Cases failures = addresses(results.cases);
  std::erase_if(failures, [&](const Case* each) {
    return !results::is_unexpected(each->status) &&
           !(takes_known && each->status == Status::ExpectedFailure);
  });
  for (const auto& [engine, of_engine] : group_by(failures, engine_of)) {
    if (takes_known && of_engine.size() <= few_failures) continue;
    Groups<Case> causes = group_by(of_engine, diagnose);
    std::stable_sort(causes.begin(), causes.end(), [](const auto& left, const auto& right) {
      return left.second.size() > right.second.size();
    });
    document.emplace_back(Heading{2, "What to do next on " + engine});
    document.emplace_back(Paragraph{
        fmt::format("{}{}, in {} by cause. A case counts for the first thing that stopped it.",
                    counted(of_engine.size(), "failure"), takes_known ? " with the known ones" : "",
                    counted(causes.size(), "group"))});
    add_ranking(document, causes);
    add_examples(document, causes);
  }
}

}  // namespace pyassay::reports
