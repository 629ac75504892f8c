// Finding Python executables on this machine.
#include "workers/discovery.hpp"

#include <algorithm>
#include <set>

#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "suite/input_error.hpp"
#include "workers/configuration.hpp"
#include "workers/installation.hpp"

namespace pyassay::workers {
namespace {

// Such as python3.12, python3.14td, python3.11-dbg and pypy3, but not python3-config or Python 2.
bool names_interpreter(std::string_view name) {
  for (const std::string_view family :
       {"python", "pypy", "graalpy", "micropython", "rustpython", "pyston"}) {
    if (!name.starts_with(family)) continue;
    std::string_view version = name.substr(family.size());
    for (const std::string_view debug : {"-dbg", "-debug"}) {
      if (version.ends_with(debug)) version.remove_suffix(debug.size());
    }
    // The letters of sys.abiflags.
    version = version.substr(0, version.find_last_not_of("tdm") + 1);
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
  const std::string data = setting_or("XDG_DATA_HOME", home + "/.local/share");
  add_each_in(setting_or("UV_PYTHON_INSTALL_DIR", data + "/uv/python"));

  for (const char* variable : {"CONDA_ENVS_PATH", "CONDA_ENVS_DIRS"}) {
    const std::string folders = environment_value(variable);
    for (const std::string_view folder : strings::split(folders, ':')) {
      if (!folder.empty()) add_each_in(std::string(folder));
    }
  }
  std::vector<std::string> conda_roots{environment_value("CONDA_PREFIX"),
                                       environment_value("MAMBA_ROOT_PREFIX"), "/opt/conda",
                                       data + "/mamba"};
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

// The .venv of the working directory, or of the project that it lies in; empty if there is none.
// One that is further up, as in the home folder, may have nothing to do with the code here.
std::string project_environment() {
  if (suite::is_folder(".venv")) return ".venv";
  std::string way_up;
  for (std::string folder = suite::real_path("."); folder.find('/') != std::string::npos;
       folder.erase(folder.rfind('/')), way_up += "../") {
    const bool is_repository =
        suite::is_folder(folder + "/.git") || suite::is_file(folder + "/.git");
    const bool is_project = is_repository || suite::is_file(folder + "/pyproject.toml");
    if (is_project && suite::is_folder(folder + "/.venv")) return way_up + ".venv";
    if (is_repository) break;
  }
  return {};
}

// Not by its program's real path, which an environment shares with the Python that it came from.
bool gives_python3(const std::string& prefix) {
  const std::string found = find_on_path("python3");
  return !found.empty() &&
         suite::real_path(found.substr(0, found.rfind('/'))) == suite::real_path(prefix + "/bin");
}

}  // namespace

std::vector<std::string> environment_interpreters() {
  const std::string conda = environment_value("CONDA_PREFIX");
  std::vector<std::string> prefixes{environment_value("VIRTUAL_ENV"), project_environment()};
  // Every shell may have conda's base active, without the user having chosen it.
  if (environment_value("CONDA_DEFAULT_ENV") == "base") {
    prefixes.push_back(conda);
  } else {
    // Of two active environments, the later one comes first on PATH.
    prefixes.insert(prefixes.begin() + (gives_python3(conda) ? 0 : 1), conda);
  }
  const std::vector<EngineSettings> configured = read_configuration().engines;
  const bool name_is_free = std::none_of(configured.begin(), configured.end(),
                                         [](const auto& each) { return each.name == "python3"; });
  std::vector<std::string> found;
  for (const std::string& prefix : prefixes) {
    // A conda environment need not hold a Python.
    if (prefix.empty() || (prefix == conda && !is_executable(conda + "/bin/python"))) continue;
    found.push_back(name_is_free && gives_python3(prefix) ? "python3" : prefix + "/bin/python");
  }
  return found;
}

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
