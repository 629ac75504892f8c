// The variables that an engine starts with.
#include "workers/environment.hpp"

#include <algorithm>

#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "workers/installation.hpp"

namespace pyassay::workers {
namespace {

// Settings of the user's shell that would change what a program does.
const std::vector<std::string> cleared_variables{
    "PYTHONHASHSEED", "PYTHONINSPECT",    "PYTHONSTARTUP",           "PYTHONOPTIMIZE",
    "PYTHONWARNINGS", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX",
    "PYTHONSAFEPATH", "PYTHONDEVMODE",    "PYTHONVERBOSE",           "PYTHONINTMAXSTRDIGITS",
    "PYTHONUTF8",     "PYTHONIOENCODING", "MICROPYINSPECT"};

// CPython 3.13 and 3.14 import linecache to run -c, with the current folder first on their path,
// before the driver can take it off. Safe-path mode stops that, but shows in sys.flags, so it is
// kept for folders that need it.
bool folder_hides_linecache() {
  return suite::is_file("linecache.py") || suite::is_file("linecache.pyc") ||
         suite::is_folder("linecache");
}

bool is_given_anyway(const std::string& name, const std::string& value) {
  const std::string lower = strings::lowercase(value);
  return name == "PYTHONIOENCODING" && (lower == "utf-8" || lower == "utf8");
}

}  // namespace

std::vector<std::string> environment_changes(const EngineSettings& settings,
                                             std::optional<std::uint32_t> hash_seed) {
  std::vector<std::string> changes = cleared_variables;
  changes.insert(changes.end(), {"LC_ALL=C.UTF-8", "PYTHONIOENCODING=utf-8"});
  if (hash_seed) changes.push_back("PYTHONHASHSEED=" + std::to_string(*hash_seed));
  const bool driven =
      settings.protocol.value_or(external::Protocol::Driver) == external::Protocol::Driver;
  // The driver knows this value, and removes the variable.
  if (driven && folder_hides_linecache()) changes.emplace_back("PYTHONSAFEPATH=pyassay");
  changes.insert(changes.end(), settings.environment.begin(), settings.environment.end());
  return changes;
}

std::vector<std::string> dropped_variables(const EngineSettings& settings) {
  std::vector<std::string> dropped;
  for (const std::string& name : cleared_variables) {
    const std::string value = environment_value(name.c_str());
    const auto sets_it = [&](const std::string& given) { return given.starts_with(name + "="); };
    if (!value.empty() && !is_given_anyway(name, value) &&
        std::none_of(settings.environment.begin(), settings.environment.end(), sets_it)) {
      dropped.push_back(name);
    }
  }
  std::sort(dropped.begin(), dropped.end());
  return dropped;
}

}  // namespace pyassay::workers
