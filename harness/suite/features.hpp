// The features of Python that cases are tagged with, as suites/features.yaml defines them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "suite/version_range.hpp"

namespace pyassay::suite {

struct Feature {
  std::string name;
  // Its other name, such as "pep-572"; empty if it has no PEP.
  std::string pep;
  // The version that brought it.
  std::string since;
  std::string about;
};

// In the order of their file.
const std::vector<Feature>& known_features();

// By either name; null for a tag of the user's own.
const Feature* feature_named(std::string_view tag);

// Appends what is not there yet: both names of a known feature, or else the tag itself.
void add_tag(std::vector<std::string>& tags, std::string_view tag);

// The end of an error about a tag that is neither known nor one of `own_tags`.
std::string feature_suggestion(std::string_view typed, const std::vector<std::string>& own_tags);

// What an engine is tested on.
struct Language {
  std::string version;
  // Those that it has although they came in a later version.
  std::vector<std::string> features;

  // Why an entry with these bounds and tags does not apply; empty when it does. An engine that has
  // an entry's features counts, for that entry, as the version that brought the last of them.
  [[nodiscard]] std::string reason_to_skip(const VersionRange& bounds,
                                           const std::vector<std::string>& tags) const;
};

}  // namespace pyassay::suite
