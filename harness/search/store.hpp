// The readings of a history, as a file for each run. No file is ever changed, and no two runs
// choose the same name, so stores can be committed, and merged by copying.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "revisions/repository.hpp"
#include "search/inquiry.hpp"

namespace pyassay::search {

class Store {
 public:
  // Readings count only for the same `experiment` and the same contents of the benchmarks' files.
  // The engines are known by their order. Throws results::FileError if it cannot be written.
  Store(const revisions::Repository& repository, const std::string& folder,
        const std::string& experiment, const std::vector<std::string>& benchmark_files,
        std::vector<std::string> engines);

  [[nodiscard]] const std::string& folder() const { return folder_; }

  // Adds the readings between the history's commits, and returns how many runs they come from.
  // `problems` is told of files that cannot be read.
  std::size_t load(results::History& history, std::vector<std::string>& problems) const;
  // Only figures are kept, since a build that failed may work next time.
  void keep(const Finding& finding) const;

 private:
  // Of files from the root of the repository; a file that is missing has no hash.
  [[nodiscard]] std::vector<results::NamedText> hashes_of(
      const std::vector<std::string>& files) const;

  const revisions::Repository& repository_;
  std::string folder_;
  // The contents of these are in the name of the following.
  std::set<std::string> files_;
  std::string own_folder_;
  std::vector<std::string> engines_;
};

}  // namespace pyassay::search
