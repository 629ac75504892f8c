// A title that tells one page from another.
#include <fmt/format.h>

#include <algorithm>

#include "reports/page/page.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "strings/printable.hpp"

namespace pyassay::reports {
namespace {

// "a, b and c" or "a vs b vs c" for the groups' names; or, if that would be long, "12 engines".
std::string listed(const auto& groups, std::string_view noun, bool are_rivals = false) {
  constexpr std::size_t longest = 60;
  std::string text;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (i > 0) text += are_rivals ? " vs " : i + 1 == groups.size() ? " and " : ", ";
    text += groups[i].first;
  }
  const bool is_short = text.size() <= longest && text.find('\n') == std::string::npos;
  return is_short ? text : counted(groups.size(), noun);
}

std::string subject_of_cases(const results::Results& results) {
  const auto cases = addresses(results.cases);
  const auto sections = group_by(cases, section_of);
  return "Conformance of " + listed(group_by(cases, engine_of), "engine") +
         (sections.size() == 1 ? " in " + listed(sections, "section") : "");
}

std::string subject_of_timings(const results::Results& results) {
  const auto timings = addresses(results.timings);
  const auto benchmarks = group_by(timings, benchmark_of);
  const bool are_typed = std::all_of(benchmarks.begin(), benchmarks.end(),
                                     [](const auto& group) { return is_typed(group.first); });
  return fmt::format(
      "{} on {}",
      are_typed ? listed(group_by(timings, variant_of), "statement", benchmarks.size() == 1)
                : listed(benchmarks, "benchmark"),
      listed(group_by(timings, engine_of), "engine"));
}

std::string subject_of(const results::Results& results) {
  if (const auto& difference = results.difference) {
    return fmt::format("Changes from {} to {}", difference->old_run, difference->new_run);
  }
  const auto range = [](const results::Commit& first, const results::Commit& last) {
    return results::short_hash(first.hash) + ".." + results::short_hash(last.hash);
  };
  if (results.bisection)
    return "Bisection of " + range(results.bisection->good, results.bisection->bad);
  if (results.history && !results.history->commits.empty())
    return "History of " + range(results.history->commits.front(), results.history->commits.back());
  if (results.timings.empty())
    return results.cases.empty() ? "No results" : subject_of_cases(results);
  if (results.cases.empty()) return "Timing of " + subject_of_timings(results);
  return subject_of_cases(results) + "; timing of " + subject_of_timings(results);
}

}  // namespace

std::string title_of(const results::Results& results) {
  return strings::printable_line(subject_of(results));
}

}  // namespace pyassay::reports
