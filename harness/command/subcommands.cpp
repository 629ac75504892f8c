// The table of subcommands.
#include "command/subcommands.hpp"

namespace pyassay::command {

std::vector<SubcommandEntry> subcommands() {
  return {
      {"report", "Draw reports from saved results, and merge shards", declare_report},
      {"compare", "List what changed between two runs, and fail on a regression", declare_compare},
  };
}

}  // namespace pyassay::command
