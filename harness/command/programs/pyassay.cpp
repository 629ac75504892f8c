// The pyassay program.
#include "command/command_line.hpp"

int main(int argument_count, char** arguments) {
  return pyassay::command::run_command_line(argument_count, arguments);
}
