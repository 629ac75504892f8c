// Walks the paths, and offers each folder and .py file to the adapters.
#include "adapters/sources.hpp"

#include <algorithm>
#include <filesystem>
#include <regex>
#include <set>

#include "strings/strings.hpp"
#include "suite/files.hpp"

namespace pyassay::adapters {

#define ADAPTER(module, holds) extern const std::string_view module##_source;
#include "adapters/adapters.inc"
#undef ADAPTER

namespace {

// What the conditions of adapters.inc may ask about a folder or a .py file.
class Candidate {
 public:
  explicit Candidate(std::string path) : path_(std::move(path)) {
    if (!suite::is_folder(path_)) {
      const std::string saved = suite::read_input(path_);
      suite::refuse_utf16(saved, path_);
      text_ = strings::normalize_text(saved);
    }
  }

  // It is a folder with this file in it.
  [[nodiscard]] bool has_file(const std::string& name) const {
    return suite::is_file(path_ + "/" + name);
  }

  // It is a file, and the regular expression occurs in one of its lines.
  [[nodiscard]] bool has_line(const char* pattern) const {
    // std::regex recurses for each character, and a longer line is data.
    constexpr std::size_t longest_line = 1000;
    const std::regex expression(pattern);
    return std::ranges::any_of(strings::split_lines(text_), [&](std::string_view line) {
      line = line.substr(0, longest_line);
      return std::regex_search(line.begin(), line.end(), expression);
    });
  }

 private:
  std::string path_;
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
    if (const std::string_view adapter = adapter_for(Candidate(path)); !adapter.empty()) {
      sources.push_back({path, is_folder ? name : name.substr(0, name.rfind('.')), adapter});
    } else if (is_folder) {
      for (const suite::FolderEntry& entry : suite::list_folder(path)) {
        visit(path + "/" + entry.name, name + "/" + entry.name);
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
