// Completing the configuration from the environment and the -X options.
#pragma once

#include "runtime/system/startup.hpp"

namespace pyassay::runtime {

// Gives the problem if a setting cannot be used.
std::optional<std::string> complete_configuration();

// The value of `-X option`, which is empty if it has none, or else that of the variable.
std::optional<std::string> option_or_setting(std::string_view option, const char* variable);
// The parts of a variable; none if it is unset.
std::vector<std::string> split_setting(const char* variable, char separator);

struct StreamCodec {
  std::string encoding;
  std::string errors;
};
// For sys.stdin and sys.stdout.
StreamCodec standard_stream_codec();

}  // namespace pyassay::runtime
