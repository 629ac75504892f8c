// Starting and finishing the interpreter, and the settings that it starts with.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/execution/executor.hpp"
#include "runtime/objects/module.hpp"

namespace pyassay::runtime {

// What the command line says. start_interpreter() adds what the environment says.
struct Configuration {
  // sys.argv and sys.orig_argv.
  std::vector<std::string> arguments = {""};
  std::vector<std::string> original_arguments;
  // The values of -W, and of -X. Those that name a switch, such as fold=off, go to the executor.
  std::vector<std::string> warning_options;
  std::vector<std::string> extra_options;
  // Goes first on sys.path.
  std::optional<std::string> first_path;
  int optimize = 0;
  int bytes_warning = 0;
  int verbose = 0;
  int debug = 0;
  int quiet = 0;
  int inspect = 0;
  int interactive = 0;
  bool write_bytecode = true;
  bool unbuffered = false;
  bool isolated = false;
  bool use_environment = true;
  bool use_site = true;
  bool use_user_site = true;
  bool safe_path = false;
  bool development_mode = false;
  bool warn_default_encoding = false;
  bool show_columns = true;
  bool always_randomizes_hashes = false;
  // Text is UTF-8 either way; this decides only what the encoding is called.
  bool utf8_mode = false;
};
Configuration& configuration();
// Null if the variable is unset or empty, or the environment is to be ignored.
const char* environment_setting(const char* name);

// Once per process. Runs no Python code and imports nothing from disk, unless options ask for it.
// A setting that cannot be used is reported, and ends the process with status 1.
Thread& start_interpreter(Configuration settings, std::unique_ptr<Executor> executor,
                          std::span<const NativeModule* const> native_modules);

// sys.modules["__main__"], made if need be.
Ref<Module> main_module();

// Takes the pending exception, shows it as the interpreter does for one that ends a program, and
// gives the exit status. A SystemExit is not shown, except for its message.
int report_uncaught_exception(Thread& thread);

// False if sys.stdout could not be flushed.
bool flush_standard_streams(Thread& thread);

// Waits for the threads that are not daemons.
void wait_for_threading(Thread& thread);

// Waits for threads, runs the exit functions, releases the modules' variables and flushes. Gives
// the status to exit with: `status`, or 120 if output was lost. The caller then ends the process
// with _exit().
int finish_interpreter(Thread& thread, int status);
bool is_finalizing();

}  // namespace pyassay::runtime
