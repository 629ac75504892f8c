// Chooses the environment, and leaves the work to `site`.
// https://docs.python.org/3.12/library/site.html
#include "runtime/system/environment.hpp"

#include <dirent.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "runtime/native.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"
#include "runtime/system/settings.hpp"

namespace pyassay::runtime {
namespace {

constexpr const char* packages_folder = "/lib/python3.12/site-packages";

// One of another release of Python does not count.
bool is_virtual_environment(const std::string& prefix) {
  return is_file(prefix + "/pyvenv.cfg") && is_folder(prefix + packages_folder);
}
bool is_installation(const std::string& prefix) {
  return is_file(prefix + "/lib/python3.12/os.py");
}

// Empty if there is none for Python 3.12.
std::string active_environment() {
  if (const char* const prefix = environment_setting("VIRTUAL_ENV"))
    return is_virtual_environment(prefix) ? absolute_path(prefix) : "";
  const char* const prefix = environment_setting("CONDA_PREFIX");
  return prefix != nullptr && is_installation(prefix) ? absolute_path(prefix) : "";
}

// The path by which the program was started, with links as they are. Empty if that is not known.
std::string started_path() {
  const std::vector<std::string>& words = configuration().original_arguments;
  if (words.empty()) return {};
  if (words[0].find('/') != std::string::npos) return absolute_path(words[0]);
  const char* const path = std::getenv("PATH");
  for (std::string_view rest = path != nullptr ? path : ""; !rest.empty();) {
    const std::string folder(rest.substr(0, rest.find(':')));
    rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
    if (is_file(folder + "/" + words[0])) return absolute_path(folder + "/" + words[0]);
  }
  return {};
}

// The link or copy in a virtual environment by which the program was started, or empty. A program
// that is merely installed in another Python's environment leaves the choice to the active one.
std::string link_in_environment() {
  const std::string started = started_path();
  if (started.empty() || !is_virtual_environment(folder_of(started) + "/..")) return {};
  const std::string link = std::filesystem::path(started).lexically_normal();
  const std::string maker = environment_entry(folder_of(folder_of(link)), "executable");
  const bool is_own = maker.substr(maker.rfind('/') + 1).starts_with("pyassay-");
  return real_path(link) == program_path() && (is_own || active_environment().empty()) ? link : "";
}

// Most installations have setuptools' file, which only provides `distutils`.
bool is_worth_site(std::string_view name) {
  return (name.ends_with(".pth") && name != "distutils-precedence.pth") ||
         name.starts_with("sitecustomize") || name.starts_with("usercustomize");
}

bool has_work_for_site(const std::string& packages) {
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(packages.c_str()), &closedir);
  while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) {
    if (is_worth_site(entry->d_name)) return true;
  }
  return false;
}

bool has_customization(const std::string& place) {
  const std::string folder = absolute_path(place);
  return is_file(folder + "/sitecustomize.py") || is_folder(folder + "/sitecustomize") ||
         is_file(folder + "/usercustomize.py");
}

bool has_user_packages() {
  if (!configuration().use_user_site) return false;
  const char* const base = std::getenv("PYTHONUSERBASE");
  const char* const home = std::getenv("HOME");
  if (base != nullptr && *base != '\0') return is_folder(base + std::string(packages_folder));
  return home != nullptr && is_folder(fmt::format("{}/.local{}", home, packages_folder));
}

bool library_needs_site() {
  const std::string& library = library_folder();
  return has_work_for_site(library + "/site-packages") || has_customization(library) ||
         is_folder(folder_of(library) + "/python3/dist-packages") || has_user_packages() ||
         std::ranges::any_of(split_setting("PYTHONPATH", ':'), &has_customization);
}

// `site` finds a virtual environment from sys.executable, and its system's packages from
// sys.prefix.
Status import_site(Thread& thread, const std::string& environment) {
  const bool is_virtual = !environment.empty() && is_virtual_environment(environment);
  const std::string system =
      is_virtual ? folder_of(environment_entry(environment, "home")) : environment;
  if (!system.empty() && is_installation(system)) {
    for (Str* name : {&"prefix"_name, &"exec_prefix"_name}) sys_dict().set(*name, make_str(system));
  }
  const Value executable = sys_dict().find("executable"_name);
  const std::string prefix = is_virtual ? environment : folder_of(folder_of(library_folder()));
  sys_dict().set("executable"_name, make_str(prefix + "/bin/python"));
  TRY(import_module(thread, "site"));
  sys_dict().set("executable"_name, executable);
  return {};
}

}  // namespace

Status add_installed_packages(Thread& thread) {
  const std::string link = link_in_environment();
  if (!link.empty()) sys_dict().set("executable"_name, make_str(link));
  if (library_folder().empty() || !configuration().use_site) return {};
  const std::string environment = link.empty() ? active_environment() : folder_of(folder_of(link));
  if (!environment.empty() || library_needs_site()) return import_site(thread, environment);
  const std::string packages = library_folder() + "/site-packages";
  if (!is_folder(packages)) return {};
  return as<List>(sys_dict().find("path"_name)).append(thread, make_str(packages));
}

}  // namespace pyassay::runtime
