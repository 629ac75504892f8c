// The table of subcommands.
#include "command/subcommands.hpp"

namespace pyassay::command {

std::vector<SubcommandEntry> subcommands() { return {}; }

}  // namespace pyassay::command
