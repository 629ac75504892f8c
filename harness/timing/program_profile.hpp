// Runs a whole program under the sampler, in a process that is started as the timed ones are.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/timing.hpp"
#include "external/usage_report.hpp"

namespace pyassay::timing {

struct ProfiledCommand {
  // What follows `python`; empty if the command runs no program that can be sampled.
  std::vector<std::string> arguments;
  // Comes before the program's own input.
  std::string input{};
};

ProfiledCommand profiled_command(const std::vector<std::string>& arguments, bool running_only);

// From what such a process printed. The time outside the program gets samples in proportion.
api::ProfileReadings program_readings(std::string_view printed, const external::Usage& usage);

}  // namespace pyassay::timing
