// From paths to suites.
#include "suite/loading.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <map>
#include <set>
#include <unordered_map>

#include "api/posix.hpp"
#include "suite/python_files.hpp"
#include "suite/suite_format.hpp"
#include "suite/text.hpp"

namespace pyassay::suite {
namespace {

namespace fs = std::filesystem;

std::string name_of_folder(const std::string& path) {
  return fs::path(real_path(path)).filename().string();
}

class Loader {
 public:
  void load(std::string path) {
    while (path.size() > 1 && path.ends_with('/')) path.pop_back();
    if (is_folder(path)) {
      load_folder(path, name_of_folder(path), "");
    } else if (path.ends_with(".py")) {
      const std::string folder = fs::path(path).parent_path().string();
      const std::string place = folder.empty() ? "." : folder;
      load_python(place, fs::path(path).filename().string(), name_of_folder(place), "");
    } else if (is_new(path)) {
      suites_.push_back(parse_suite(read_input(path), path));
    }
  }

  std::vector<Suite> finish() {
    name_python_suites_apart();
    refuse_shared_names();
    return std::move(suites_);
  }

 private:
  bool is_new(const std::string& path) { return seen_.insert(real_path(path)).second; }

  void load_folder(const std::string& folder, const std::string& name, const std::string& section) {
    if (!is_new(folder)) return;
    for (const FolderEntry& entry : list_folder(folder)) {
      const std::string path = folder + "/" + entry.name;
      if (entry.is_folder) {
        load_folder(path, entry.name, section.empty() ? entry.name : section + "/" + entry.name);
      } else if (entry.name.ends_with(".py")) {
        if (!entry.name.starts_with("__")) load_python(folder, entry.name, name, section);
      } else if (has_yaml_extension(path) && entry.name != "pyassay.yaml" && is_new(path)) {
        const YamlDocument document(read_input(path), path);
        if (document.root().find("expectations") != nullptr) continue;
        suites_.push_back(read_suite(document));
        suites_.back().section = section;
      }
    }
  }

  void load_python(const std::string& folder, const std::string& file, const std::string& name,
                   const std::string& section) {
    if (!seen_.insert(real_path(folder) + "/" + file).second) return;
    auto found = python_folders_.find(folder);
    if (found == python_folders_.end()) {
      found =
          python_folders_.emplace(folder, std::pair(suites_.size(), PythonFolder(folder))).first;
      suites_.push_back({name, folder, section, {}, {}});
    }
    auto& [index, files] = found->second;
    suites_[index].cases.push_back(files.load_case(file));
  }

  // Folders such as a/tests and b/tests go by their paths.
  void name_python_suites_apart() {
    std::map<std::string, int> uses;
    for (const Suite& suite : suites_) ++uses[suite.name];
    for (const auto& [folder, place] : python_folders_) {
      if (uses[suites_[place.first].name] > 1) suites_[place.first].name = folder;
    }
  }

  // Results and expectations know a case by its suite's name and its own.
  void refuse_shared_names() const {
    std::map<std::string_view, std::vector<const Suite*>> namesakes;
    for (const Suite& suite : suites_) namesakes[suite.name].push_back(&suite);
    for (const auto& [name, group] : namesakes) {
      if (group.size() == 1) continue;
      std::unordered_map<std::string_view, Location> places;
      for (const Suite* suite : group) {
        for (const Case& test : suite->cases) {
          const auto [first, fresh] = places.emplace(test.name, suite->location_of(test));
          if (fresh) continue;
          throw InputError(suite->location_of(test),
                           "duplicate name '" + test.name + "' in suite '" + suite->name +
                               "' (first at " + first->second.text() +
                               "); give one of the files another 'suite' name");
        }
      }
    }
  }

  std::vector<Suite> suites_;
  std::set<std::string> seen_;
  std::map<std::string, std::pair<std::size_t, PythonFolder>> python_folders_;
};

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter |= 0x20;
  }
  return lower;
}

bool occurs(const std::string& pattern, std::string_view text) {
  for (const std::string_view part : split(pattern, '*')) {
    const std::size_t start = text.find(part);
    if (start == std::string_view::npos) return false;
    text.remove_prefix(start + part.size());
  }
  return true;
}

}  // namespace

std::string read_input(const std::string& path) {
  api::Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) throw InputError({path}, std::strerror(errno));
  if (is_folder(path)) throw InputError({path}, std::strerror(EISDIR));
  std::string text;
  while (file.is_open()) {
    file.read_into(text);
    if (text.size() > YamlDocument::largest_file) {
      throw InputError({path}, "larger than 64 MB; split it into several files");
    }
  }
  return text;
}

void require_utf8(std::string_view text, const std::string& file) {
  const std::size_t bad = find_invalid_utf8(text);
  if (bad != std::string_view::npos)
    throw InputError({file, line_at(text, bad)}, "invalid UTF-8; save the file as UTF-8");
}

std::vector<FolderEntry> list_folder(const std::string& path) {
  std::vector<FolderEntry> entries;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
    const std::string name = entry.path().filename().string();
    const bool folder = is_folder(entry.path());
    if (name.starts_with('.') || name == "__pycache__") continue;
    if (!folder || !is_file(entry.path() / "pyvenv.cfg")) entries.push_back({name, folder});
  }
  if (error) throw InputError({path}, error.message());
  std::sort(entries.begin(), entries.end(), [](const FolderEntry& left, const FolderEntry& right) {
    return left.name < right.name;
  });
  return entries;
}

bool is_folder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_file(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::string real_path(const std::string& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : real.string();
}

bool has_yaml_extension(const std::string& path) {
  const std::string lower = lowercase(path);
  return lower.ends_with(".yaml") || lower.ends_with(".yml");
}

std::vector<Suite> load_suites(const std::vector<std::string>& paths) {
  Loader loader;
  for (const std::string& path : paths) loader.load(path);
  return loader.finish();
}

bool is_selected(const std::vector<std::string>& patterns, std::string_view suite,
                 std::string_view name) {
  if (patterns.empty()) return true;
  const std::string text = lowercase(suite) + "/" + lowercase(name);
  return std::any_of(patterns.begin(), patterns.end(), [&](const std::string& pattern) {
    // In "3**64" the stars are Python's.
    const bool literal = pattern.find("**") != std::string::npos;
    return literal ? text.find(lowercase(pattern)) != std::string::npos
                   : occurs(lowercase(pattern), text);
  });
}

}  // namespace pyassay::suite
