// Engines' names as a reader sees them. Results keep each name as it was typed.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace pyassay::results {

// From each name to one without folders: "/opt/3.14/bin/python -X dev" becomes "python -X dev".
// Programs that would then look alike keep the folder that tells them apart, as in "3.14/python".
// A trailing "@REV" stays, and different names stay different.
std::map<std::string, std::string> short_names(const std::vector<std::string>& names);

}  // namespace pyassay::results
