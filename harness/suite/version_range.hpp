// Ranges of versions, written as in ">=3.8,<3.14".
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pyassay::suite {

// Whether the text is two or more numbers with dots between them.
bool is_version(std::string_view text);

// A version is compared only as far as a clause spells it: "==3.12" and "<=3.12" admit 3.12.4.
class VersionRange {
 public:
  // Admits every version.
  VersionRange() = default;
  // Throws std::invalid_argument, saying what is wrong.
  explicit VersionRange(std::string_view text);

  [[nodiscard]] bool contains(std::string_view version) const;
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  struct Clause {
    bool admits_lower = false;
    bool admits_equal = false;
    bool admits_higher = false;
    std::vector<int> version;
  };

  std::string text_;
  std::vector<Clause> clauses_;
};

}  // namespace pyassay::suite
