// Ranges of versions.
#include "suite/version_range.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "strings/strings.hpp"

namespace pyassay::suite {
namespace {

// Empty unless the text is numbers with dots between them.
std::vector<int> parse_version(std::string_view text) {
  std::vector<int> numbers;
  for (const std::string_view part : strings::split(text, '.')) {
    const char* end = part.data() + part.size();
    const auto [stop, error] = std::from_chars(part.data(), end, numbers.emplace_back());
    if (error != std::errc() || stop != end || numbers.back() < 0) return {};
  }
  return numbers;
}

}  // namespace

bool is_version(std::string_view text) { return parse_version(text).size() >= 2; }

VersionRange::VersionRange(std::string_view text) : text_(strings::trim(text)) {
  for (std::string_view clause : strings::split(text, ',')) {
    clause = strings::trim(clause);
    const std::string_view sign = clause.substr(0, clause.find_first_not_of("<>=!"));
    std::string_view version = strings::trim(clause.substr(sign.size()));
    if (version.ends_with(".*")) version.remove_suffix(2);
    const Clause parsed{sign == "<" || sign == "<=" || sign == "!=",
                        sign.empty() || sign == "==" || sign == "<=" || sign == ">=",
                        sign == ">" || sign == ">=" || sign == "!=", parse_version(version)};
    if (parsed.version.empty() ||
        !(parsed.admits_lower || parsed.admits_equal || parsed.admits_higher)) {
      throw std::invalid_argument("'" + text_ +
                                  "' is not a version range such as \">=3.8,<3.14\" or \"==3.12\"");
    }
    clauses_.push_back(parsed);
  }
}

bool VersionRange::contains(std::string_view version) const {
  return std::all_of(clauses_.begin(), clauses_.end(), [&](const Clause& clause) {
    std::vector<int> numbers = parse_version(version);
    numbers.resize(clause.version.size());
    if (numbers == clause.version) return clause.admits_equal;
    return numbers < clause.version ? clause.admits_lower : clause.admits_higher;
  });
}

}  // namespace pyassay::suite
