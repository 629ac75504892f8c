// A folder of .py files as cases.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "suite/files.hpp"
#include "suite/suite.hpp"
#include "suite/test_names.hpp"

namespace pyassay::suite {

class PythonFolder {
 public:
  explicit PythonFolder(std::string path);

  // A script with the answer in NAME.exp, or else a file that may hold tests. Absent for an
  // __init__.py that cannot hold any. `was_found` if it was the folder that was given.
  [[nodiscard]] std::optional<Case> load_case(const std::string& name, bool was_found) const;

  // The files beside it that it mentions by name, and those that they mention.
  [[nodiscard]] std::vector<api::File> neighbours_of(const std::string& name,
                                                     const std::string& source) const;

 private:
  [[nodiscard]] TestClues clues_about(const Case& test, bool was_found) const;

  std::string path_;
  TestNames names_;
  // The outermost package that the folder is part of, if any.
  std::string package_;
  // By the first word of their names.
  std::multimap<std::string, FolderEntry, std::less<>> entries_;
  std::shared_ptr<const Scope> scope_ = std::make_shared<const Scope>();
};

}  // namespace pyassay::suite
