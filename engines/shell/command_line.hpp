// The options and arguments of python's command line.
#pragma once

#include "runtime/system/startup.hpp"

namespace pyassay::shell {

enum class Action : uint8_t {
  RunInput,
  RunFile,
  RunCommand,
  RunModule,
  ShowHelp,
  ShowVersion,
  Refuse
};

struct CommandLine {
  Action action = Action::RunInput;
  // The file, the command or the module; for ShowHelp and Refuse, the text to print.
  std::string subject;
  runtime::Configuration configuration;
  bool skips_first_line = false;
  int version_detail = 0;
};

CommandLine parse_command_line(std::vector<std::string> arguments);
std::string usage(std::string_view program);

}  // namespace pyassay::shell
