// The patterns of -k.
#include <algorithm>

#include "strings/strings.hpp"
#include "suite/suite.hpp"

namespace pyassay::suite {
namespace {

bool occurs(const std::string& pattern, std::string_view text) {
  for (const std::string_view part : strings::split(pattern, '*')) {
    const std::size_t start = text.find(part);
    if (start == std::string_view::npos) return false;
    text.remove_prefix(start + part.size());
  }
  return true;
}

}  // namespace

bool is_selected(const std::vector<std::string>& patterns, std::string_view suite,
                 std::string_view name) {
  if (patterns.empty()) return true;
  const std::string text = strings::lowercase(suite) + "/" + strings::lowercase(name);
  return std::any_of(patterns.begin(), patterns.end(), [&](const std::string& pattern) {
    // In "3**64" the stars are Python's.
    const bool literal = pattern.find("**") != std::string::npos;
    return literal ? text.find(strings::lowercase(pattern)) != std::string::npos
                   : occurs(strings::lowercase(pattern), text);
  });
}

}  // namespace pyassay::suite
