// Looks for the library without starting a process: PYASSAY_STDLIB, then the folder that set-up
// recorded beside the program, then the usual places.
#include "runtime/system/library.hpp"

#include <glob.h>

#include <cstdlib>

#include "runtime/system/files.hpp"

namespace pyassay::runtime {
namespace {

constexpr std::string_view standard_modules =
#include "runtime/system/standard_modules.inc"
    ;

// Relative patterns start from the home folder.
constexpr const char* usual_places[] = {
    "/usr/local/lib/python3.12",
    "/usr/lib/python3.12",
    "/usr/lib64/python3.12",
    ".cache/pyassay/tools/python3.12/lib/python3.12",
    ".pyenv/versions/3.12*/lib/python3.12",
    ".local/share/uv/python/cpython-3.12*/lib/python3.12",
    "{miniforge3,miniconda3,anaconda3,micromamba,.conda}/{.,envs/*}/lib/python3.12",
};

bool is_library(const std::string& folder) { return !folder.empty() && is_file(folder + "/os.py"); }

std::string recorded_folder() {
  const std::string record = folder_of(folder_of(program_path())) + "/share/pyassay/stdlib-path";
  std::string text = read_file(record).value_or("");
  if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
  text.erase(0, text.find_first_not_of(" \t\r\n"));
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  return text;
}

std::string first_match(const std::string& pattern) {
  glob_t matches{};
  std::string found;
  glob(pattern.c_str(), GLOB_BRACE, nullptr, &matches);
  for (size_t i = 0; i < matches.gl_pathc && found.empty(); ++i) {
    if (is_library(matches.gl_pathv[i])) found = matches.gl_pathv[i];
  }
  globfree(&matches);
  return found;
}

const char* chosen_folder() {
  const char* const folder = std::getenv("PYASSAY_STDLIB");
  return folder != nullptr && *folder != '\0' ? folder : nullptr;
}

std::string search() {
  // A choice that is wrong must not be papered over by another library.
  if (const char* chosen = chosen_folder()) return is_library(chosen) ? chosen : "";
  if (std::string recorded = recorded_folder(); is_library(recorded)) return recorded;
  for (const char* variable : {"CONDA_PREFIX", "PYTHONHOME"}) {
    const char* const prefix = std::getenv(variable);
    std::string folder = prefix != nullptr ? prefix + std::string("/lib/python3.12") : "";
    if (is_library(folder)) return folder;
  }
  const char* const home = std::getenv("HOME");
  for (const std::string place : usual_places) {
    if (!place.starts_with('/') && home == nullptr) continue;
    std::string found = first_match(place.starts_with('/') ? place : home + ("/" + place));
    if (!found.empty()) return found;
  }
  return {};
}

}  // namespace

const std::string& program_path() {
  static const std::string path = real_path("/proc/self/exe");
  return path;
}

const std::string& library_folder() {
  static const std::string folder = real_path(search());
  return folder;
}

std::string missing_library_advice() {
  const std::string problem =
      chosen_folder() != nullptr
          ? std::string("PYASSAY_STDLIB (") + chosen_folder() + ") does not hold one"
          : "no Python 3.12 library was found";
  return problem +
         ". Install Python 3.12 (for example with `uv python install 3.12`), or set PYASSAY_STDLIB "
         "to the folder that holds its os.py";
}

std::vector<std::string_view> standard_module_names() {
  std::vector<std::string_view> names;
  for (std::string_view rest = standard_modules.substr(1); !rest.empty();) {
    names.push_back(rest.substr(0, rest.find(' ')));
    rest.remove_prefix(names.back().size() + 1);
  }
  return names;
}

bool is_standard_module(std::string_view name) {
  return name.find(' ') == std::string_view::npos &&
         standard_modules.find(" " + std::string(name) + " ") != std::string_view::npos;
}

}  // namespace pyassay::runtime
