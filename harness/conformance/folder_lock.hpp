// Lets runs that share a file take turns to read, change and replace it.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "api/posix.hpp"

namespace pyassay::conformance {

// A file is replaced by renaming another, so a lock on the file itself would not last.
class FolderLock {
 public:
  // Waits for the folders of these files, making any that are missing. Throws results::FileError.
  explicit FolderLock(const std::vector<std::string>& files);

 private:
  std::deque<api::Descriptor> folders_;
};

}  // namespace pyassay::conformance
