// --timeout and --memory.
#include "command/limit_options.hpp"

#include <fmt/format.h>

namespace pyassay::command {

void LimitOptions::declare(Subcommand& command) {
  command.option(
      "--timeout", "SECONDS", timeout_seconds,
      "Time for each case that sets none (default 10, or 10 times a slow engine's start-up)");
  command.option("--memory", "MB", memory_megabytes,
                 "Memory that each case may use (default 2048; 0 for no cap)");
}

void check_limits(std::optional<double> timeout_seconds, std::optional<long> memory_megabytes) {
  constexpr long most_megabytes = 1'000'000'000;
  if (timeout_seconds && *timeout_seconds <= 0)
    throw suite::InputError("--timeout must be more than 0 seconds");
  if (memory_megabytes && (*memory_megabytes < 0 || *memory_megabytes > most_megabytes)) {
    throw suite::InputError("--memory must be a number of megabytes, or 0 for no cap");
  }
}

conformance::Limits LimitOptions::limits() const {
  check_limits(timeout_seconds, memory_megabytes);
  return {timeout_seconds, memory_megabytes.value_or(conformance::Limits().memory_megabytes)};
}

std::vector<std::string> LimitOptions::words() const {
  std::vector<std::string> given;
  if (timeout_seconds) given.push_back(fmt::format("--timeout={}", *timeout_seconds));
  if (memory_megabytes) given.push_back(fmt::format("--memory={}", *memory_megabytes));
  return given;
}

}  // namespace pyassay::command
