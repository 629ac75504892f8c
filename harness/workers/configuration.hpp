// Engines by name: the built-in ones, those of pyassay.yaml, and Python executables.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "external/launch.hpp"

namespace pyassay::workers {

// Set for an engine that runs one revision of a project.
struct RevisionSettings {
  // As it follows the @ in the engine's name, and its hash. Both are empty for the working tree.
  std::string name{};
  std::string commit{};
  // The engine that this one is compared with.
  std::string baseline{};
  // From a script on Python's command line to this revision's copy, if it is to run that.
  std::function<std::optional<std::string>(const std::string&)> own_script{};
};

struct EngineSettings {
  std::string name;
  std::vector<std::string> command;
  std::vector<std::string> environment;
  // Absent: the driver, or else whole scripts if the engine cannot run it.
  std::optional<external::Protocol> protocol;
  std::optional<long> memory_megabytes;
  std::optional<double> startup_timeout_seconds;
  // Absent: only if the engine cannot fork and starts slowly.
  std::optional<bool> share_process;
  // The version of the language to assume; empty for the one that it reports.
  std::string python;
  // The names of the features that it has beyond that version.
  std::vector<std::string> features;
  // The shell command that makes it from a revision's files.
  std::string build;
  RevisionSettings revision;
};

// What a pyassay.yaml says.
struct Configuration {
  std::string folder{};
  std::vector<EngineSettings> engines{};
  // The shell command that makes a revision of the project importable.
  std::string build{};
};

// Relative commands start from the file's folder. Throws InputError.
Configuration parse_configuration(std::string_view text, const std::string& file);

// From the nearest pyassay.yaml in the working directory or above it; empty if there is none.
Configuration read_configuration();

// Where the @ of ENGINE@REV is, or npos if the argument has no revision.
std::size_t revision_sign_in(const std::string& argument);

// For any ENGINE argument but `all`: a name, a path, or a command such as "VAR=1 python -X dev".
// Throws InputError when it names nothing.
EngineSettings settings_for(const std::string& argument,
                            const std::vector<EngineSettings>& configured);

inline const std::vector<std::string> built_in_engines{
#define ENGINE(name) #name,
#include "api/built_in_engines.inc"
};

}  // namespace pyassay::workers
