// Which parts of a report the terminal shows, and in what order.
#include "reports/document/causes.hpp"
#include "reports/document/sections.hpp"
#include "reports/formats/formats.hpp"

namespace pyassay::reports {

std::string render_failure(const results::Case& failure, const TerminalStyle& style) {
  Document document;
  add_failure(document, failure);
  return to_text(document, style) + '\n';
}

std::string render_summary(const results::Results& results, const TerminalStyle& style) {
  Document document{Heading{2, "In all"}};
  add_findings(document, results);
  add_builds(document, results);
  return to_text(document, style);
}

// The conclusions come last, where a terminal leaves them in view.
std::string render_terminal(const results::Results& results, const TerminalStyle& style) {
  constexpr std::size_t most_changes = 50;
  Document document;
  const bool has_many = has_many_failures(results);
  if (style.failures && (style.verbose || !has_many)) add_failures(document, results, unlimited);
  if (style.verbose) add_excused(document, results);
  if (style.failures && (style.verbose || has_many)) add_causes(document, results);
  if (style.failures && has_many && !style.verbose)
    document.emplace_back(Paragraph{"-v shows every failure.", Tone::Muted});
  if (!results.difference) {
    add_matrix(document, results, style.verbose);
    add_scores(document, results);
  }
  add_benchmarks(document, results,
                 {.verbose = style.verbose,
                  .timeit_lines = true,
                  .code = style.verbose,
                  .time_unit = style.time_unit});
  if (results.difference) {
    add_changes(document, *results.difference, style.verbose ? unlimited : most_changes);
  }
  add_findings(document, results);
  add_builds(document, results);
  add_dropped_variables(document, results);
  return to_text(document, style);
}

}  // namespace pyassay::reports
