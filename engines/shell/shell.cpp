// From the command line to the exit status.
#include "shell/shell.hpp"

#include <unistd.h>

#include <cerrno>

#include "modules/modules.hpp"
#include "runtime/native.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/streams.hpp"
#include "shell/command_line.hpp"
#include "shell/programs.hpp"
#include "shell/prompt.hpp"

namespace pyassay::shell {
using namespace runtime;
namespace {

constexpr int usage_status = 2;
// Not a status: the process is to die of SIGINT, so that a calling shell stops too.
constexpr int interrupted = 256 + SIGINT;

[[noreturn]] void answer(int descriptor, std::string_view text, int status) {
  write_descriptor(descriptor, text);
  _exit(status);
}

std::string version_text() { return as<Str>(sys_dict().find("version"_name)).utf8(); }

int status_of(Thread& thread, Status outcome) {
  if (!outcome.failed()) return 0;
  const bool was_interrupted = thread.pending_is(KeyboardInterrupt);
  const int status = report_uncaught_exception(thread);
  return was_interrupted ? interrupted : status & 0xff;
}

bool is_archive(std::string_view content) {
  // The record that ends a Zip file; a script that holds these bytes holds zeros too.
  return content.rfind(std::string_view("PK\x05\x06\0\0", 6)) != std::string_view::npos;
}

int run_file(Thread& thread, const CommandLine& line, std::string_view program) {
  const std::string& path = line.subject;
  std::optional<std::string> content = read_file(path);
  const int error = errno;
  if (content ? is_archive(*content)
              : is_folder(path) || (error == ENOTDIR && is_inside_file(path))) {
    return status_of(thread, run_container(thread, path));
  }
  if (!content) {
    const Ref<Str> quoted = repr(thread, make_str(path)).take();
    write_error(thread, fmt::format("{}: can't open file {}: [Errno {}] {}\n", program, quoted,
                                    error, std::strerror(error)));
    return usage_status;
  }
  if (line.skips_first_line) content->erase(0, content->find('\n'));
  return status_of(thread, run_script(thread, *content, path));
}

void greet(Thread& thread) {
  if (configuration().quiet == 0) {
    write_error(thread, fmt::format("Python {} on linux\n", version_text()));
    if (configuration().use_site) {
      write_error(
          thread,
          "Type \"help\", \"copyright\", \"credits\" or \"license\" for more information.\n");
    }
  }
  const char* const startup = environment_setting("PYTHONSTARTUP");
  if (startup == nullptr) return;
  if (const std::optional<std::string> content = read_file(startup)) {
    status_of(thread, run_script(thread, *content, startup));
    main_module()->dict->remove("__file__"_name);
  } else {
    write_error(thread, fmt::format("Could not open PYTHONSTARTUP: {}: {}\n", startup,
                                    std::strerror(errno)));
  }
}

int run_program(Thread& thread, const CommandLine& line, std::string_view program) {
  switch (line.action) {
    case Action::RunFile: return run_file(thread, line, program);
    case Action::RunCommand: return status_of(thread, run_command(thread, line.subject));
    case Action::RunModule: return status_of(thread, run_module(thread, line.subject));
    default:
      return status_of(thread,
                       run_script(thread, read_descriptor(STDIN_FILENO).value_or(""), "<stdin>"));
  }
}

int run_session(Thread& thread, const CommandLine& line, std::string_view program) {
  const bool can_prompt = configuration().interactive > 0 || isatty(STDIN_FILENO) != 0;
  if (!can_prompt) configuration().inspect = 0;
  if (line.action == Action::RunInput && can_prompt) {
    greet(thread);
  } else {
    const int status = run_program(thread, line, program);
    // The program may have asked for the prompt itself.
    if (!can_prompt ||
        (configuration().inspect == 0 && environment_setting("PYTHONINSPECT") == nullptr))
      return status;
  }
  configuration().inspect = 0;
  return run_prompt(thread) & 0xff;
}

}  // namespace

void run(int argument_count, char** arguments, std::unique_ptr<Executor> executor) {
  const std::string_view program = argument_count > 0 ? arguments[0] : "pyassay";
  const CommandLine line = parse_command_line({arguments, arguments + argument_count});
  if (line.action == Action::ShowHelp) answer(STDOUT_FILENO, usage(program) + line.subject, 0);
  if (line.action == Action::Refuse) {
    answer(STDERR_FILENO,
           fmt::format("{}\n{}Try `{} -h' for more information.\n", line.subject, usage(program),
                       program),
           usage_status);
  }
  Thread& thread =
      start_interpreter(line.configuration, std::move(executor), modules::native_modules());
  if (line.action == Action::ShowVersion) {
    const std::string version = version_text();
    answer(STDOUT_FILENO,
           fmt::format("Python {}\n",
                       line.version_detail > 1 ? version : version.substr(0, version.find(' '))),
           0);
  }
  const int status = finish_interpreter(thread, run_session(thread, line, program));
  if (status == interrupted) {
    signal(SIGINT, SIG_DFL);
    kill(getpid(), SIGINT);
    _exit(128 + SIGINT);
  }
  _exit(status);
}

}  // namespace pyassay::shell
