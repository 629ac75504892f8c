// Looks for the library without starting a process: PYASSAY_STDLIB, then the folder that set-up
// recorded beside the program, the Python that it is installed in, the usual places, and PATH.
#include "runtime/system/library.hpp"

#include <glob.h>

#include <algorithm>
#include <cstdlib>

#include "runtime/core/interpreter.hpp"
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

std::string trimmed(std::string text) {
  text.erase(0, text.find_first_not_of(" \t\r\n"));
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  return text;
}

std::string prefix_of(const std::string& program) { return folder_of(folder_of(program)); }

std::string recorded_folder(const std::string& prefix) {
  const std::string record = prefix + "/share/pyassay/stdlib-path";
  std::string text = read_file(record).value_or("");
  if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
  return trimmed(text);
}

// Empty unless the folder has a python3.12. In a virtual environment that is a link to the real
// one.
std::string library_of_python_in(const std::string& folder) {
  const std::string python = folder + "/python3.12";
  if (!is_file(python)) return {};
  const std::string prefix = prefix_of(real_path(python));
  for (const char* place : {"/lib/python3.12", "/lib64/python3.12"}) {
    if (is_library(prefix + place)) return prefix + place;
  }
  return {};
}

// pip puts the programs beside a Python, which may be a copy that names its home. A program that
// `venv --copies` has copied names its own home in the same way.
std::string library_of_own_python() {
  const std::string home = environment_entry(prefix_of(program_path()), "home");
  if (home.empty()) return library_of_python_in(folder_of(program_path()));
  const std::string recorded = recorded_folder(folder_of(home));
  return is_library(recorded) ? recorded : library_of_python_in(home);
}

std::string library_on_path() {
  const char* const path = std::getenv("PATH");
  for (std::string_view rest = path != nullptr ? path : ""; !rest.empty();) {
    const std::string folder(rest.substr(0, rest.find(':')));
    rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
    std::string library = folder.starts_with('/') ? library_of_python_in(folder) : "";
    if (!library.empty()) return library;
  }
  return {};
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
  if (std::string recorded = recorded_folder(prefix_of(program_path())); is_library(recorded))
    return recorded;
  if (std::string own = library_of_own_python(); !own.empty()) return own;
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
  return library_on_path();
}

}  // namespace

const std::string& program_path() {
  return interpreter.state.once([] { return real_path("/proc/self/exe"); });
}

const std::string& library_folder() {
  return interpreter.state.once([] { return real_path(search()); });
}

std::string environment_entry(const std::string& prefix, std::string_view key) {
  const std::string settings = "\n" + read_file(prefix + "/pyvenv.cfg").value_or("");
  const std::string label = "\n" + std::string(key) + " =";
  const size_t found = settings.find(label);
  if (found == std::string::npos) return {};
  const size_t start = found + label.size();
  return trimmed(settings.substr(start, settings.find('\n', start) - start));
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
