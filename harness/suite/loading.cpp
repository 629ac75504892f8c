// From paths to suites.
#include <exception>
#include <filesystem>
#include <map>
#include <set>
#include <unordered_map>

#include "suite/files.hpp"
#include "suite/helper_files.hpp"
#include "suite/project.hpp"
#include "suite/python_files.hpp"
#include "suite/script_folders.hpp"
#include "suite/suite_format.hpp"

namespace pyassay::suite {
namespace {

namespace fs = std::filesystem;

// Generous, so that a suite with a slip in its first key is refused and not taken for test data.
bool resembles_suite(std::string text) {
  std::erase(text, '\0');  // Leaves the ASCII of UTF-16.
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  return has("cases:") || has("benchmarks:") || has("\"cases\"") ||
         (has("name") && (has("code:") || has("transcript:") || has("variants:")));
}

class Loader {
 public:
  void load(std::string path) {
    while (path.size() > 1 && path.ends_with('/')) path.pop_back();
    if (is_folder(path)) {
      helpers_.emplace(path);
      load_folder(path, "");
      helpers_.reset();
    } else if (path.ends_with(".py")) {
      const std::string folder = fs::path(path).parent_path().string();
      const std::string place = folder.empty() ? "." : folder;
      load_python(place, fs::path(path).filename().string(), "");
    } else if (is_new(path)) {
      refuse_upper_case_extension(path);
      suites_.push_back(parse_suite(read_input(path), path));
    }
  }

  std::vector<Suite> finish(std::vector<std::string>* passed_over) {
    // Only tests in Python have data files; without any, a strange YAML file is a mistake.
    if (first_stranger_ && python_folders_.empty()) std::rethrow_exception(first_stranger_);
    if (passed_over != nullptr) *passed_over = std::move(strangers_);
    name_python_suites_apart();
    refuse_shared_names();
    return std::move(suites_);
  }

 private:
  bool is_new(const std::string& path) { return seen_.insert(real_path(path)).second; }

  void load_folder(const std::string& folder, const std::string& section) {
    if (!is_new(folder)) return;
    for (const FolderEntry& entry : list_without_data(folder)) {
      const std::string path = folder + "/" + entry.name;
      if (entry.is_folder) {
        load_folder(path, section.empty() ? entry.name : section + "/" + entry.name);
      } else if (entry.name.ends_with(".py")) {
        load_found_python(folder, entry.name, section);
      } else if (has_yaml_extension(path) && !is_configuration_name(entry.name) && is_new(path)) {
        load_found_yaml(path, section);
      } else {
        refuse_upper_case_extension(path);
      }
    }
  }

  void load_found_yaml(const std::string& path, const std::string& section) {
    const std::string text = read_input(path);
    try {
      const YamlDocument document(text, path);
      if (document.root().find("expectations") != nullptr) return;
      suites_.push_back(read_suite(document));
      suites_.back().section = section;
    } catch (const InputError&) {
      if (resembles_suite(text)) throw;
      if (!first_stranger_) first_stranger_ = std::current_exception();
      strangers_.push_back(path);
    }
  }

  void load_found_python(const std::string& folder, const std::string& file,
                         const std::string& section) {
    if (file.starts_with("__") && file != "__init__.py") return;
    if (file != "__init__.py" && helpers_->is_helper(folder, file)) {
      strangers_.push_back(folder + "/" + file);
    } else {
      load_python(folder, file, section);
    }
  }

  void load_python(const std::string& folder, const std::string& file, const std::string& section) {
    const std::string real = real_path(folder);
    if (!seen_.insert(real + "/" + file).second) return;
    auto found = python_folders_.find(real);
    if (found == python_folders_.end()) {
      found = python_folders_.emplace(real, std::pair(suites_.size(), PythonFolder(folder))).first;
      suites_.push_back({suite_name_of_folder(folder), folder, section, {}, {}});
    }
    auto& [index, files] = found->second;
    if (std::optional<Case> test = files.load_case(file, helpers_.has_value()))
      suites_[index].cases.push_back(std::move(*test));
  }

  // A folder outside the project can have the name of another, and then goes by its whole path.
  void name_python_suites_apart() {
    std::map<std::string, int> uses;
    for (const auto& [folder, place] : python_folders_) ++uses[suites_[place.first].name];
    const std::string root = project_root();
    for (const auto& [folder, place] : python_folders_) {
      std::string& name = suites_[place.first].name;
      if (uses[name] > 1 && !is_within(folder, root)) name = folder;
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
  // Of the folder that is being loaded.
  std::optional<HelperFiles> helpers_;
  // Helpers, and YAML files in the folders that are nothing like a suite; the first one's error.
  std::vector<std::string> strangers_;
  std::exception_ptr first_stranger_;
  std::map<std::string, std::pair<std::size_t, PythonFolder>> python_folders_;
};

}  // namespace

std::vector<Suite> load_suites(const std::vector<std::string>& paths,
                               std::vector<std::string>* passed_over) {
  Loader loader;
  for (const std::string& path : paths) loader.load(path);
  return loader.finish(passed_over);
}

}  // namespace pyassay::suite
