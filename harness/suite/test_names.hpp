// The names by which unittest and pytest find tests in a folder.
#pragma once

#include <string>
#include <vector>

namespace pyassay::suite {

class TestNames {
 public:
  // Reads pytest's settings in the folder and above it, as far as the current one.
  explicit TestNames(const std::string& folder);

  // test*.py, *_test.py, or what `python_files` adds.
  [[nodiscard]] bool is_test_file(const std::string& file) const;
  // `python_functions` or `python_classes` adds names, which only pytest will then find.
  [[nodiscard]] bool renames_tests() const { return renames_tests_; }

 private:
  void read_settings(const std::string& text);

  std::string folder_;
  std::vector<std::string> patterns_{"test*.py", "*_test.py"};
  bool renames_tests_ = false;
};

}  // namespace pyassay::suite
