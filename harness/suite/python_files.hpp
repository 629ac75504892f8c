// A folder of .py files as cases.
#pragma once

#include <map>
#include <string>

#include "suite/files.hpp"
#include "suite/suite.hpp"

namespace pyassay::suite {

class PythonFolder {
 public:
  explicit PythonFolder(std::string path);

  // A script, with the answer in NAME.exp if there is one, or else a unittest module if it looks
  // like one. Its files are the neighbours that it mentions by name, and those that they mention.
  [[nodiscard]] Case load_case(const std::string& name) const;

 private:
  [[nodiscard]] std::vector<api::File> mentioned_files(const std::string& name,
                                                       const std::string& source) const;

  std::string path_;
  // By the first word of their names.
  std::multimap<std::string, FolderEntry, std::less<>> entries_;
  std::shared_ptr<const Scope> scope_ = std::make_shared<const Scope>();
};

}  // namespace pyassay::suite
