// Lets runs that share a file take turns to read, change and replace it.
#include "conformance/folder_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <set>

#include "results/files.hpp"
#include "suite/files.hpp"

namespace pyassay::conformance {

FolderLock::FolderLock(const std::vector<std::string>& files) {
  // Every run takes them in the same order, so no two wait for each other.
  std::set<std::string> paths;
  for (const std::string& file : files)
    paths.insert(std::filesystem::path(suite::real_path(file)).parent_path());
  for (const std::string& path : paths) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) throw results::FileError(path + ": cannot write: " + error.message());
    const int folder = open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) folders_.emplace_back(folder);
    if (folder < 0 || flock(folder, LOCK_EX) != 0)
      throw results::FileError(path + ": cannot lock: " + std::strerror(errno));
  }
}

}  // namespace pyassay::conformance
