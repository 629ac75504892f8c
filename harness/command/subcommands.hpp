// Each subcommand declares its options in a file of its name.
#pragma once

#include "command/command_line.hpp"

namespace pyassay::command {

void declare_engines(Subcommand& command);
void declare_check(Subcommand& command);

void declare_timeit(Subcommand& command);
void declare_run(Subcommand& command);
void declare_bench(Subcommand& command);

void declare_bisect(Subcommand& command);
void declare_history(Subcommand& command);

void declare_report(Subcommand& command);
void declare_compare(Subcommand& command);

void declare_show(Subcommand& command);
void declare_reduce(Subcommand& command);
void declare_fuzz(Subcommand& command);

}  // namespace pyassay::command
