// Fills in the template of the HTML page.
#include "reports/page/page.hpp"

#include <kainjow/mustache.hpp>

#include "reports/document/sections.hpp"
#include "reports/formats/formats.hpp"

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
  if (!results.cases.empty()) {
    Document scores;
    if (!results.difference) add_scores(scores, results);
    auto fields =
        section("conformance", results.difference ? "New failures" : "Conformance", scores);
    fields.set("cases", case_data(results));
    sections.push_back(fields);
  }
  if (!results.timings.empty()) {
    Document benchmarks;
    add_benchmarks(benchmarks, results, {});
    sections.push_back(section("timing", "Timing", benchmarks));
  }
  return sections;
}

}  // namespace

std::string to_html(const results::Results& results) {
  Document conclusions;
  add_findings(conclusions, results);
  add_builds(conclusions, results);
  Document provenance;
  add_provenance(provenance, results);
  add_dropped_variables(provenance, results);

  data page;
  page.set("style", std::string(style_source));
  page.set("script", std::string(browser_source));
  page.set("conclusions", to_markup(conclusions));
  page.set("sections", sections_of(results));
  page.set("provenance", to_markup(provenance));
  return kainjow::mustache::mustache(std::string(layout_source)).render(page);
}

}  // namespace pyassay::reports
