// Fills in the template of the HTML page.
#include "reports/page/page.hpp"

#include <array>
#include <kainjow/mustache.hpp>

#include "reports/document/causes.hpp"
#include "reports/document/profiles.hpp"
#include "reports/document/searches.hpp"
#include "reports/document/sections.hpp"
#include "reports/formats/formats.hpp"
#include "reports/page/flames.hpp"
#include "reports/tally.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using kainjow::mustache::data;

data section(const char* id, const char* title, const Document& body) {
  data fields;
  fields.set("id", id);
  fields.set("title", title);
  fields.set("body", to_markup_with_contents(body, id));
  return fields;
}

data sections_of(const results::Results& results) {
  data sections(data::type::list);
  if (results.difference && !results.difference->changes.empty()) {
    Document changes;
    add_changes(changes, *results.difference, unlimited);
    sections.push_back(section("changes", "Changes", changes));
  }
  if (results.bisection) {
    Document trials;
    add_trials(trials, *results.bisection);
    sections.push_back(section("search", "The search", trials));
  }
  if (results.history) {
    Document history;
    add_history(history, *results.history, true);
    sections.push_back(section("history", "History", history));
  }
  if (!results.cases.empty()) {
    const bool are_new = results.difference || results.bisection;
    Document scores;
    if (!are_new) add_scores(scores, results);
    auto fields = section("conformance", are_new ? "New failures" : "Conformance", scores);
    fields.set("cases", case_data(results));
    sections.push_back(fields);
    Document causes;
    add_causes(causes, results);
    if (!causes.empty()) sections.push_back(section("causes", "What to do next", causes));
  }
  if (!results.timings.empty()) {
    Document benchmarks;
    add_benchmarks(benchmarks, results, {});
    sections.push_back(section("timing", "Timing", benchmarks));
  }
  if (const std::string graphs = flame_graphs(results); !graphs.empty()) {
    auto fields = section("flames", "Flame graphs", {});
    fields.set("body", graphs);
    sections.push_back(fields);
  }
  return sections;
}

// The page explains only the kinds of terms that it uses.
void add_terms(data& page, const results::Results& results) {
  page.set("terms", kainjow::mustache::partial([] { return std::string(terms_source); }));
  const auto mention = [&](const std::string& subject, bool is_used) {
    if (is_used) page.set(subject, true);
  };
  mention("has_cases", !results.cases.empty());
  mention("has_figures", !results.timings.empty());
  mention("has_comparisons", !results.comparisons.empty());
  for (const auto& timing : results.timings) {
    for (const auto& warning : warning_names(timing)) mention(warning, true);
  }
  if (!results.difference) return;
  mention("has_difference", true);
  for (const auto& change : results.difference->changes) {
    mention(change.unit.empty() ? "has_cases" : "has_figures", true);
  }
}

}  // namespace

std::string to_html(const results::Results& results) {
  Document conclusions;
  add_findings(conclusions, results);
  add_gap_findings(conclusions, results);
  add_builds(conclusions, results);
  Document provenance;
  add_provenance(provenance, results);
  add_dropped_variables(provenance, results);

  data page;
  page.set("title", title_of(results));
  page.set("style", strings::join(
                        std::array{style_source, cases_source, flames_source, print_source}, "\n"));
  page.set("script",
           strings::join(std::array{elements_source, address_source, texts_source, statuses_source,
                                    catalogue_source, detail_source, matrix_source, browser_source,
                                    reading_source, zoom_source},
                         "\n"));
  add_terms(page, results);
  page.set("conclusions", to_markup(conclusions));
  page.set("sections", sections_of(results));
  page.set("provenance", to_markup(provenance));
  return kainjow::mustache::mustache(std::string(layout_source)).render(page);
}

}  // namespace pyassay::reports
