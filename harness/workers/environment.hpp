// The variables that an engine starts with, and which of the user's it does not get.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "workers/configuration.hpp"

namespace pyassay::workers {

// The changes to pyassay's own environment, as external::Launch takes them.
std::vector<std::string> environment_changes(const EngineSettings& settings,
                                             std::optional<std::uint32_t> hash_seed);

// The names of the user's variables that this engine does not get, though they would affect it.
std::vector<std::string> dropped_variables(const EngineSettings& settings);

}  // namespace pyassay::workers
