// Walks the paths, and offers each .py file to the adapters.
#include "adapters/sources.hpp"

#include <algorithm>
#include <filesystem>
#include <regex>
#include <set>

#include "adapters/asv_folders.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "suite/script_folders.hpp"
#include "suite/test_names.hpp"

namespace pyassay::adapters {

#define ADAPTER(module, holds) extern const std::string_view module##_source;
#include "adapters/adapters.inc"
#undef ADAPTER

namespace {

// What the conditions of adapters.inc may ask about a .py file.
class Candidate {
 public:
  Candidate(std::string path, std::string name) : path_(std::move(path)), name_(std::move(name)) {
    const std::string saved = suite::read_input(path_);
    suite::refuse_utf16(saved, path_);
    text_ = strings::normalize_text(saved);
  }

  [[nodiscard]] bool is_script_of_its_folder() const {
    return suite::is_script_of_its_folder(path_);
  }

  // The regular expression occurs in one of its lines.
  [[nodiscard]] bool has_line(const char* pattern) const {
    // std::regex recurses for each character, and a longer line is data.
    constexpr std::size_t longest_line = 1000;
    const std::regex expression(pattern);
    return std::ranges::any_of(strings::split_lines(text_), [&](std::string_view line) {
      line = line.substr(0, longest_line);
      return std::regex_search(line.begin(), line.end(), expression);
    });
  }

  // In its folder, or in one above.
  [[nodiscard]] bool conftest_has_line(const char* pattern) const {
    for (std::filesystem::path folder = suite::real_path(path_); folder.has_relative_path();) {
      folder = folder.parent_path();
      const std::string conftest = folder / "conftest.py";
      if (suite::is_file(conftest) && Candidate(conftest, name_).has_line(pattern)) return true;
    }
    return false;
  }

  // By its name, or by what it defines.
  [[nodiscard]] bool is_test_file() const {
    const std::filesystem::path file = path_;
    if (text_.empty() || file.filename() == "conftest.py" || is_in_asv_folder()) return false;
    const std::string folder = file.has_parent_path() ? file.parent_path() : ".";
    return has_line(R"(^\s*(async )?def test)") ||
           suite::TestNames(folder).is_test_file(file.filename());
  }

  [[nodiscard]] bool is_in_asv_folder() const { return !text_.empty() && asv_folder_around(path_); }

  // It was given or lies in the given folder, or a name on the way to it speaks of benchmarks.
  // Elsewhere in a project, a function called time_left is no benchmark.
  [[nodiscard]] bool may_hold_benchmarks() const {
    static const std::regex telling("bench|asv|perf", std::regex::icase);
    return std::ranges::count(name_, '/') <= 1 || std::regex_search(name_, telling);
  }

 private:
  std::string path_;
  // From the given folder on.
  std::string name_;
  std::string text_;
};

// Empty if no adapter claims the path.
std::string_view adapter_for(const Candidate& path) {
#define ADAPTER(module, holds) \
  if (holds) return module##_source;
#include "adapters/adapters.inc"
#undef ADAPTER
  return {};
}

class Search {
 public:
  void visit(const std::string& path, const std::string& name) {
    const bool is_folder = suite::is_folder(path);
    if (!is_folder && !path.ends_with(".py")) return;
    if (!seen_.insert(suite::real_path(path)).second) return;
    if (is_folder) {
      for (const suite::FolderEntry& entry : suite::list_without_data(path)) {
        visit(path + "/" + entry.name, name + "/" + entry.name);
      }
    } else if (const auto adapter = adapter_for(Candidate(path, name)); !adapter.empty()) {
      sources.push_back({path, name.substr(0, name.rfind('.')), adapter});
      if (adapter.data() == asv_modules_source.data()) {
        sources.back().arguments = asv_folder_of(path).arguments();
      }
    }
  }

  std::vector<Source> sources;

 private:
  std::set<std::string> seen_;
};

}  // namespace

std::vector<Source> find_sources(const std::vector<std::string>& paths) {
  Search search;
  for (std::string path : paths) {
    while (path.size() > 1 && path.ends_with('/')) path.pop_back();
    const std::filesystem::path real = suite::real_path(path);
    // Many scripts share a name, such as run_benchmark.py, and their folders tell them apart.
    const std::filesystem::path name =
        suite::is_folder(path) ? real.filename() : real.parent_path().filename() / real.filename();
    search.visit(path, name.string());
  }
  return std::move(search.sources);
}

}  // namespace pyassay::adapters
