// What a .py file's name and text suggest about it.
//
// Only an interpreter can tell what a file holds. These clues decide how it is asked, and how to
// read an answer such as "no tests" or "the import raised".
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pyassay::suite {

struct TestClues {
  // The modules that it imports, with the leading dots of relative ones. `from a import b` gives
  // both "a" and "a.b".
  std::vector<std::string> imports;
  // The functions and methods named like tests that its own code goes on to use.
  std::vector<std::string> called;
  // It defines one that its own code does not use; and does so outside any class.
  bool defines_tests = false;
  bool defines_test_functions = false;
  // Its code has the word "test" somewhere, in any letter case.
  bool mentions_tests = false;
  bool mentions_main = false;

  // These come from its place.
  bool is_named_like_tests = false;
  // It is named like tests, and its project gives those names that only pytest will find.
  bool has_renamed_tests = false;
  // Its folder was given, and not the file itself.
  bool was_found = false;
  bool is_in_package = false;
  // It is a package's __init__.py, or imports from the package that it lies in.
  bool needs_package = false;

  [[nodiscard]] bool imports_module(std::string_view name) const;
  [[nodiscard]] bool imports_relatively() const;
  [[nodiscard]] bool imports_a_runner() const {
    return imports_module("unittest") || imports_module("pytest");
  }
  // It is more likely for a runner than a script.
  [[nodiscard]] bool suggests_tests() const {
    return defines_tests || has_renamed_tests || needs_package || imports_a_runner();
  }
};

// Fills in the clues that come from the text.
TestClues read_clues(std::string_view source);

}  // namespace pyassay::suite
