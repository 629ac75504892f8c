// Finding Python executables on this machine.
#include "workers/discovery.hpp"

#include <set>

#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "suite/input_error.hpp"
#include "workers/installation.hpp"

namespace pyassay::workers {
namespace {

// Such as python3.12, python3.13t and pypy3, but not python3-config or Python 2.
bool names_interpreter(std::string_view name) {
  for (const std::string_view family :
       {"python", "pypy", "graalpy", "micropython", "rustpython", "pyston"}) {
    if (!name.starts_with(family)) continue;
    std::string_view version = name.substr(family.size());
    if (version.ends_with('t') || version.ends_with('d')) version.remove_suffix(1);
    return name == family || (version.starts_with('3') &&
                              version.find_first_not_of("0123456789.") == std::string_view::npos);
  }
  return false;
}

std::vector<suite::FolderEntry> entries_of(const std::string& folder) {
  try {
    return suite::list_folder(folder);
  } catch (const suite::InputError&) {
    return {};
  }
}

std::string setting_or(const char* variable, const std::string& fallback) {
  const std::string value = environment_value(variable);
  return value.empty() ? fallback : value;
}

// The prefixes of the installations that version managers keep.
std::vector<std::string> managed_prefixes() {
  const std::string home = environment_value("HOME");
  std::vector<std::string> prefixes;
  const auto add_each_in = [&](const std::string& parent) {
    for (const suite::FolderEntry& entry : entries_of(parent))
      prefixes.push_back(parent + "/" + entry.name);
  };
  add_each_in(setting_or("PYENV_ROOT", home + "/.pyenv") + "/versions");
  add_each_in(setting_or("UV_PYTHON_INSTALL_DIR",
                         setting_or("XDG_DATA_HOME", home + "/.local/share") + "/uv/python"));

  std::vector<std::string> conda_roots{environment_value("CONDA_PREFIX"),
                                       environment_value("MAMBA_ROOT_PREFIX"), "/opt/conda"};
  for (const char* name :
       {"miniconda3", "anaconda3", "miniforge3", "mambaforge", "micromamba", ".conda"}) {
    conda_roots.push_back(home + "/" + name);
  }
  for (const std::string& root : conda_roots) {
    if (root.empty()) continue;
    prefixes.push_back(root);
    add_each_in(root + "/envs");
  }
  if (const std::string list = home + "/.conda/environments.txt"; suite::is_file(list)) {
    const std::string text = suite::read_input(list);
    for (const std::string_view line : strings::split_lines(text)) {
      if (line.starts_with('/')) prefixes.emplace_back(strings::trim(line));
    }
  }
  return prefixes;
}

}  // namespace

std::vector<std::string> installed_interpreters() {
  std::vector<std::string> found;
  std::set<std::string> seen;
  const auto consider = [&](const std::string& folder, const std::string& name) {
    const std::string path = folder + "/" + name;
    if (!is_executable(path)) return false;
    if (seen.insert(suite::real_path(path)).second)
      found.push_back(find_on_path(name) == path ? name : path);
    return true;
  };

  const std::string path_setting = environment_value("PATH");
  for (const std::string_view part : strings::split(path_setting, ':')) {
    const std::string folder(part);
    consider(folder, "python3");
    for (const suite::FolderEntry& entry : entries_of(folder)) {
      if (names_interpreter(entry.name)) consider(folder, entry.name);
    }
  }
  for (const std::string& prefix : managed_prefixes()) {
    for (const char* name : {"python3", "python", "pypy3", "graalpy", "micropython"}) {
      if (consider(prefix + "/bin", name)) break;
    }
  }
  return found;
}

}  // namespace pyassay::workers
