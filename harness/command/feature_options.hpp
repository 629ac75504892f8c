// --feature and --list-features.
#pragma once

#include <string>
#include <vector>

#include "conformance/selection.hpp"

namespace pyassay::command {

// The tags that the values of --feature name; each may be several with commas between them. Throws
// suite::InputError for one that is neither known nor on a case of the suites.
std::vector<std::string> chosen_features(const std::vector<std::string>& lists,
                                         const std::vector<suite::Suite>& suites);

// A table of the features that these cases have, with the number of cases for each.
std::string feature_listing(const std::vector<conformance::SelectedCase>& cases);

}  // namespace pyassay::command
