// The features of Python that cases are tagged with.
#include "suite/features.hpp"

#include <algorithm>

#include "strings/strings.hpp"
#include "suite/yaml_map.hpp"

namespace pyassay::suite {

extern const std::string_view features_source;

namespace {

// Cases without a bound are written for this version, and run on every engine.
constexpr std::string_view oldest_python = "3.7";

std::vector<Feature> read_features() {
  const YamlDocument document(features_source, "suites/features.yaml");
  std::vector<Feature> features;
  for (const auto& [name, definition] : document.root().pairs) {
    const YamlMap map(document, *definition, "a feature", {"since", "pep", "about"});
    features.push_back({name->text, map.has("pep") ? "pep-" + map.required_text("pep") : "",
                        map.required_text("since"), map.required_text("about")});
  }
  return features;
}

bool has_reached(std::string_view version, const Feature& feature) {
  return VersionRange(">=" + feature.since).contains(version);
}

bool holds(const std::vector<std::string>& tags, std::string_view tag) {
  return std::find(tags.begin(), tags.end(), tag) != tags.end();
}

}  // namespace

const std::vector<Feature>& known_features() {
  static const std::vector<Feature> features = read_features();
  return features;
}

const Feature* feature_named(std::string_view tag) {
  for (const Feature& feature : known_features()) {
    if (feature.name == tag || (feature.pep == tag && !tag.empty())) return &feature;
  }
  return nullptr;
}

void add_tag(std::vector<std::string>& tags, std::string_view tag) {
  const Feature* feature = feature_named(tag);
  if (holds(tags, tag)) return;
  tags.emplace_back(feature != nullptr ? feature->name : tag);
  if (feature != nullptr && !feature->pep.empty()) tags.push_back(feature->pep);
}

std::string feature_suggestion(std::string_view typed, const std::vector<std::string>& own_tags) {
  std::vector<std::string_view> names(own_tags.begin(), own_tags.end());
  for (const Feature& feature : known_features()) {
    names.emplace_back(feature.name);
    // A PEP with a number close by is about something else.
    const std::size_t digits = typed.find_first_of("0123456789");
    if (digits != std::string_view::npos &&
        feature.pep == "pep-" + std::string(typed.substr(digits)))
      return "; did you mean '" + feature.pep + "'?";
  }
  std::string nearest = strings::suggestion(strings::lowercase(typed), names);
  return nearest.ends_with('?') ? nearest : "; `pyassay check --list-features` lists them";
}

std::string Language::reason_to_skip(const VersionRange& bounds,
                                     const std::vector<std::string>& tags) const {
  std::string_view counted = version;
  for (const std::string& tag : tags) {
    const Feature* feature = feature_named(tag);
    if (feature == nullptr || has_reached(version, *feature)) continue;
    if (holds(features, feature->name)) {
      if (!has_reached(counted, *feature)) counted = feature->since;
    } else if (!has_reached(oldest_python, *feature)) {
      return "needs Python >=" + feature->since + ", or the feature '" + feature->name + "'";
    }
  }
  return bounds.contains(counted) ? "" : "needs Python " + bounds.text();
}

}  // namespace pyassay::suite
