// Where the rest of pyassay is.
#include "workers/installation.hpp"

#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "suite/input_error.hpp"

namespace pyassay::workers {
namespace {

// The link still tells the folder after a rebuild has replaced the program during a run.
std::string own_folder() {
  std::string program(PATH_MAX, '\0');
  program.resize(std::max<ssize_t>(readlink("/proc/self/exe", program.data(), program.size()), 0));
  return program.substr(0, program.rfind('/'));
}

// The build tree has a link to the suites in the place where they are installed.
std::string suites_folder() { return suite::real_path(own_folder() + "/../share/pyassay/suites"); }

// Relative to the working directory when it is inside it, as people would type it.
std::string shortened(const std::string& path) {
  const std::string here = suite::real_path(".") + "/";
  return path.starts_with(here) ? path.substr(here.size()) : path;
}

}  // namespace

std::string sibling_program(std::string_view name) {
  const std::string beside = own_folder() + "/" + std::string(name);
  // The unit tests are built into a folder next to that of the programs.
  const std::string in_bin = own_folder() + "/../bin/" + std::string(name);
  return !is_executable(beside) && is_executable(in_bin) ? in_bin : beside;
}

std::string bundled_folder(std::string_view name) {
  const std::string suites = suites_folder();
  if (!suite::is_folder(suites)) {
    throw suite::InputError("the bundled suites are not in " + suites + "; name a PATH");
  }
  return shortened(suites + "/" + std::string(name));
}

std::vector<std::string> bundled_expectations() {
  const std::string folder = suites_folder() + "/expectations";
  if (!suite::is_folder(folder)) return {};
  return {shortened(folder)};
}

bool is_executable(const std::string& path) {
  return suite::is_file(path) && access(path.c_str(), X_OK) == 0;
}

std::string environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string cache_folder() {
  const std::string cache = environment_value("XDG_CACHE_HOME");
  return suite::real_path(cache.empty() ? environment_value("HOME") + "/.cache" : cache) +
         "/pyassay";
}

std::string find_on_path(std::string_view name) {
  const std::string folders = environment_value("PATH");
  for (const std::string_view folder : strings::split(folders, ':')) {
    std::string path = std::string(folder.empty() ? "." : folder) + "/" + std::string(name);
    if (is_executable(path)) return path;
  }
  return {};
}

}  // namespace pyassay::workers
