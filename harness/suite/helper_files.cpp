// Tells the .py files that only serve tests from those that are cases.
#include "suite/helper_files.hpp"

#include <algorithm>
#include <utility>

#include "suite/files.hpp"
#include "suite/test_clues.hpp"
#include "suite/test_names.hpp"

namespace pyassay::suite {
namespace {

std::string parent_of(const std::string& path) { return path.substr(0, path.rfind('/')); }

}  // namespace

HelperFiles::HelperFiles(std::string root) : root_(std::move(root)) {
  std::set<std::string> seen;
  survey(root_, seen);
}

void HelperFiles::survey(const std::string& folder, std::set<std::string>& seen) {
  if (!seen.insert(real_path(folder)).second) return;
  const TestNames names(folder);
  for (const FolderEntry& entry : list_folder(folder)) {
    const std::string path = folder + "/" + entry.name;
    if (names.is_test_file(entry.name)) named_.insert(path);
    if (entry.is_folder) {
      survey(path, seen);
    } else if (named_.contains(path) || entry.name == "conftest.py" ||
               (entry.name == "__init__.py" && read_clues(read_input(path)).mentions_tests)) {
      has_tests_ |= !is_file(path + ".exp");
      note_imports(folder, entry.name);
    }
  }
}

void HelperFiles::note_imports(const std::string& folder, const std::string& file) {
  for (std::string name : read_clues(read_input(folder + "/" + file)).imports) {
    const std::size_t dots = std::min(name.find_first_not_of('.'), name.size());
    name.erase(0, dots);
    std::replace(name.begin(), name.end(), '.', '/');
    // An absolute name starts from this folder or one above it, perhaps from above the root.
    std::size_t level = 1;
    for (std::string base = folder;; base = parent_of(base), ++level) {
      std::vector<std::string> paths;
      if (dots == 0 || dots == level) paths.push_back(base + "/" + name + ".py");
      if (const std::string own = real_path(root_);
          dots == 0 && base == root_ && name.starts_with(own.substr(own.rfind('/') + 1) + "/"))
        paths.push_back(base + name.substr(name.find('/')) + ".py");
      for (const std::string& path : paths) {
        if (is_file(path) && imported_.insert(path).second)
          note_imports(parent_of(path), path.substr(path.rfind('/') + 1));
      }
      if (base.size() <= root_.size()) break;
    }
  }
}

bool HelperFiles::is_in_test_package(std::string folder) const {
  for (;; folder = parent_of(folder)) {
    if (is_file(folder + "/__init__.py") || is_file(folder + "/conftest.py")) return true;
    if (folder.size() <= root_.size()) return false;
  }
}

bool HelperFiles::is_helper(const std::string& folder, const std::string& file) const {
  const std::string path = folder + "/" + file;
  if (!has_tests_ || named_.contains(path) || is_file(path + ".exp")) return false;
  if (file == "conftest.py" || file == "setup.py" || imported_.contains(path)) return true;
  if (!is_in_test_package(folder)) return false;
  // No runner would look at it by this name. But tests that nothing else loads must not be lost.
  const std::string source = read_input(path);
  return !read_clues(source).defines_tests && source.find("def load_tests") == std::string::npos;
}

}  // namespace pyassay::suite
