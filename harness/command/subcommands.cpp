// The table of subcommands.
#include "command/subcommands.hpp"

namespace pyassay::command {

std::vector<SubcommandEntry> subcommands() {
  return {
      {"engines", "List the Python implementations that run here", declare_engines},
      {"check", "Run conformance suites and existing tests", declare_check},
      {"timeit", "Time statements and compare them, with intervals and warnings", declare_timeit},
      {"run", "Time whole programs and compare them, with their peak memory", declare_run, true},
      {"bench", "Time the benchmarks of suites, or the engines' insides", declare_bench},
      {"bisect", "Find the first commit that is slower, or fails", declare_bisect},
      {"history", "Measure a range of commits, and mark where things changed", declare_history},
      {"report", "Draw reports from saved results, and merge shards", declare_report},
      {"compare", "List what changed between two runs, and fail on a regression", declare_compare},
      {"show", "Show the syntax, scopes, bytecode or steps of some code", declare_show},
      {"reduce", "Shrink a program on which two engines disagree", declare_reduce},
      {"fuzz", "Find programs on which an engine and an oracle disagree", declare_fuzz},
  };
}

}  // namespace pyassay::command
