// The user's project, and the names that its folders of .py files go by.
#include "suite/project.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>

#include "suite/files.hpp"

namespace pyassay::suite {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> marked_root_above(fs::path folder) {
  constexpr std::array<std::string_view, 5> marks{"pyassay.yaml", "pyassay.yml",
                                                  project_expectations_name, ".git", ".hg"};
  const auto is_there = [&](std::string_view mark) {
    std::error_code ignored;
    return fs::exists(folder / mark, ignored);
  };
  for (; std::none_of(marks.begin(), marks.end(), is_there); folder = folder.parent_path()) {
    if (!folder.has_relative_path()) return std::nullopt;
  }
  return folder;
}

}  // namespace

std::string project_root() {
  const std::string here = real_path(".");
  return marked_root_above(here).value_or(here);
}

std::string suite_name_of_folder(const std::string& folder) {
  const fs::path real = real_path(folder);
  fs::path root = project_root();
  if (!is_within(real, root)) root = marked_root_above(real).value_or(real);
  if (real != root) return real.lexically_relative(root);
  // A project often holds a package of its own name.
  return is_folder(root / root.filename()) ? "." : root.filename();
}

}  // namespace pyassay::suite
