// Tells the .py files that only serve tests from those that are cases.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace pyassay::suite {

class HelperFiles {
 public:
  // Surveys the folder that was given, at any depth. Throws InputError.
  explicit HelperFiles(std::string root);

  // `folder` is the root, or that with further names after it.
  [[nodiscard]] bool is_helper(const std::string& folder, const std::string& file) const;

 private:
  void survey(const std::string& folder, std::set<std::string>& seen);
  void note_imports(const std::string& folder, const std::string& file);
  [[nodiscard]] bool is_in_test_package(std::string folder) const;

  std::string root_;
  // Without files that unittest or pytest would look for, it is a folder of scripts.
  bool has_tests_ = false;
  // The paths of those files.
  std::set<std::string> named_;
  // The paths of the files that those import, directly or not.
  std::set<std::string> imported_;
};

}  // namespace pyassay::suite
