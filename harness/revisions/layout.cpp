// Names count only outside packages, since a package's own `test` module is part of the project.
#include "revisions/layout.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "strings/strings.hpp"
#include "suite/files.hpp"

namespace pyassay::revisions {
namespace {

using Path = std::filesystem::path;

std::string without_py(std::string path) {
  if (path.ends_with(".py")) path.resize(path.size() - 3);
  return path;
}

bool is_among(Path path, const std::set<std::string>& places) {
  while (!path.empty() && !places.contains(path)) path = path.parent_path();
  return !path.empty();
}

bool is_home_of_a_project(const Path& folder) {
  return suite::is_file(folder / "pyproject.toml") || suite::is_file(folder / "setup.py") ||
         suite::is_file(folder / "setup.cfg") || suite::is_file(folder / "pyassay.yaml");
}

}  // namespace

bool is_named_like_a_benchmark(const std::string& path) {
  constexpr std::array<std::string_view, 10> words{
      "bench", "benches", "benchmark", "benchmarks", "bm",
      "perf",  "test",    "tests",     "conftest",   "performance"};
  std::string name = strings::lowercase(Path(path).stem().string());
  std::replace(name.begin(), name.end(), '-', '_');
  return std::ranges::any_of(strings::split(name, '_'), [&](std::string_view word) {
    return std::ranges::count(words, word) > 0;
  });
}

Layout::Layout(const Repository& repository, const std::vector<std::string>& benchmark_files) {
  const Path root = repository.root();
  for (Path folder = repository.relative(".").value_or("");; folder = folder.parent_path()) {
    if (folder.empty() || is_home_of_a_project(root / folder)) {
      if (!suite::is_file(root / folder / "src/__init__.py")) roots_.push_back(folder / "src");
      roots_.push_back(folder);
    }
    if (!suite::is_file(root / folder / "__init__.py")) {
      for (const suite::FolderEntry& entry : suite::list_folder(root / folder)) {
        if (is_named_like_a_benchmark(entry.name))
          benchmarks_.insert(without_py(folder / entry.name));
      }
    }
    if (folder.empty()) break;
  }
  for (const std::string& file : benchmark_files) {
    const std::string path = repository.relative(file).value_or("");
    if (path.empty()) continue;
    benchmarks_.insert(without_py(path));
    for (Path above = Path(path).parent_path(); !above.empty(); above = above.parent_path()) {
      if (is_named_like_a_benchmark(above)) benchmarks_.insert(above);
    }
  }
  for (const Path file : repository.git().entries(
           {"ls-files", "-z", "--", "*/pyproject.toml", "*/setup.py", "*/setup.cfg"})) {
    other_roots_.insert(other_roots_.end(), {file.parent_path() / "src", file.parent_path()});
  }
  for (std::string entry : repository.git().entries(
           {"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"})) {
    if (entry.ends_with('/')) entry.pop_back();
    if (entry.find("__pycache__") == std::string::npos) ignored_.insert(std::move(entry));
  }
}

bool Layout::is_benchmark(const std::string& path) const {
  return is_among(without_py(path), benchmarks_);
}

bool Layout::is_ignored(const std::string& path) const { return is_among(path, ignored_); }

}  // namespace pyassay::revisions
