// --feature and --list-features.
#include "command/feature_options.hpp"

#include <unistd.h>

#include <algorithm>
#include <map>

#include "reports/formats/formats.hpp"
#include "strings/figures.hpp"
#include "strings/strings.hpp"
#include "suite/features.hpp"

namespace pyassay::command {

std::vector<std::string> chosen_features(const std::vector<std::string>& lists,
                                         const std::vector<suite::Suite>& suites) {
  if (lists.empty()) return {};
  std::vector<std::string> own_tags;
  for (const suite::Suite& suite : suites) {
    for (const suite::Case& test : suite.cases) {
      for (const std::string& tag : test.scope->features) {
        if (suite::feature_named(tag) == nullptr) suite::add_tag(own_tags, tag);
      }
    }
  }
  std::vector<std::string> chosen;
  for (const std::string& list : lists) {
    for (const std::string_view part : strings::split(list, ',')) {
      const std::string tag(strings::trim(part));
      if (suite::feature_named(tag) == nullptr &&
          std::count(own_tags.begin(), own_tags.end(), tag) == 0) {
        throw suite::InputError("--feature: unknown feature '" + tag + "'" +
                                suite::feature_suggestion(tag, own_tags));
      }
      chosen.push_back(tag);
    }
  }
  return chosen;
}

std::string feature_listing(const std::vector<conformance::SelectedCase>& cases) {
  std::map<std::string, double> counts;
  for (const conformance::SelectedCase& selected : cases) {
    for (const std::string& tag : selected.test->scope->features) ++counts[tag];
  }
  if (counts.empty()) return "None of these cases has a feature.\n";
  reports::Table table{
      {{"feature"}, {"also"}, {"since"}, {"cases", reports::Content::Number}, {"what it is"}}};
  const auto add_row = [&](const suite::Feature& feature) {
    table.rows.push_back({{feature.name},
                          {feature.pep},
                          {feature.since},
                          {strings::format_number(counts[feature.name])},
                          {feature.about}});
  };
  for (const suite::Feature& feature : suite::known_features()) {
    if (counts.contains(feature.name)) add_row(feature);
  }
  for (const auto& [tag, count] : counts) {
    if (suite::feature_named(tag) == nullptr) add_row({tag, "", "", ""});
  }
  reports::Document document;
  reports::add_table(document, std::move(table));
  return reports::to_text(document, reports::terminal_style(STDOUT_FILENO));
}

}  // namespace pyassay::command
