// What the results keep of a case, so that a report can show it without its suite at hand.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "results/results.hpp"
#include "suite/suite.hpp"

namespace pyassay::conformance {

// For a case that is judged as a whole, by that answer. Long texts are cut short.
std::shared_ptr<const results::Source> source_of(const suite::Case& test,
                                                 const suite::Answer& answer);

// Finds the code of each test in a file of tests for unittest or pytest.
class TestSources {
 public:
  explicit TestSources(const suite::Case& file);

  // `name` is as in "test_a.py::Class.method[1]". A test that the file does not plainly define,
  // such as one that is imported or generated, gets the start of the whole file.
  [[nodiscard]] std::shared_ptr<const results::Source> source_of(std::string_view name) const;

 private:
  // A function or a class, with its decorators.
  struct Definition {
    std::string path;  // "Class.method"
    std::string_view text;
  };

  [[nodiscard]] const Definition* find(std::string_view path) const;

  std::vector<Definition> definitions_;
  std::shared_ptr<const results::Source> whole_;
};

}  // namespace pyassay::conformance
