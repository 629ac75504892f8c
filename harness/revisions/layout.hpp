// Which of a repository's files are the project, and which only measure or test it.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "revisions/repository.hpp"

namespace pyassay::revisions {

// Paths are from the root of the repository.
class Layout {
 public:
  // `benchmark_files` are those that the command was given or found, from the working directory.
  Layout(const Repository& repository, const std::vector<std::string>& benchmark_files);

  // The folders from which the project may be imported, the nearest to the working directory first.
  [[nodiscard]] const std::vector<std::string>& roots() const { return roots_; }
  // Those of the repository's other projects, which are imported only as the user arranges.
  [[nodiscard]] const std::vector<std::string>& other_roots() const { return other_roots_; }
  // Folders, and files without ".py". Every side takes these from the working tree.
  [[nodiscard]] const std::set<std::string>& benchmarks() const { return benchmarks_; }
  // The files and whole folders that git ignores.
  [[nodiscard]] const std::set<std::string>& ignored() const { return ignored_; }

  [[nodiscard]] bool is_benchmark(const std::string& path) const;
  [[nodiscard]] bool is_ignored(const std::string& path) const;

 private:
  std::vector<std::string> roots_;
  std::vector<std::string> other_roots_;
  std::set<std::string> benchmarks_;
  std::set<std::string> ignored_;
};

// Whether a word of the file's or folder's name is such as "bench", "perf" or "tests".
bool is_named_like_a_benchmark(const std::string& path);

}  // namespace pyassay::revisions
