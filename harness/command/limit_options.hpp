// --timeout and --memory, for the subcommands that run cases.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command/command_line.hpp"
#include "conformance/session.hpp"

namespace pyassay::command {

// Throws suite::InputError for a value out of range.
void check_limits(std::optional<double> timeout_seconds, std::optional<long> memory_megabytes);

struct LimitOptions {
  std::optional<double> timeout_seconds;
  std::optional<long> memory_megabytes;

  void declare(Subcommand& command);
  // Checks them first.
  [[nodiscard]] conformance::Limits limits() const;
  // The options that were given, to be given again.
  [[nodiscard]] std::vector<std::string> words() const;
};

}  // namespace pyassay::command
