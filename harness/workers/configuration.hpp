// Engines by name: the built-in ones, those of pyassay.yaml, and Python executables.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "external/launch.hpp"

namespace pyassay::workers {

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
};

// The engines of a pyassay.yaml. Relative commands start from its folder. Throws InputError.
std::vector<EngineSettings> parse_configuration(std::string_view text, const std::string& file);

// From the nearest pyassay.yaml in the working directory or above it; none if there is none.
std::vector<EngineSettings> configured_engines();

// For any ENGINE argument but `all`: a name, a path, or a command such as "VAR=1 python -X dev".
// Throws InputError when it names nothing.
EngineSettings settings_for(const std::string& argument,
                            const std::vector<EngineSettings>& configured);

inline const std::vector<std::string> built_in_engines{
#define ENGINE(name) #name,
#include "api/built_in_engines.inc"
};

}  // namespace pyassay::workers
