// Reads python's command line. https://docs.python.org/3.12/using/cmdline.html
#include "shell/command_line.hpp"

#include "runtime/system/files.hpp"

namespace pyassay::shell {
namespace {

constexpr std::string_view option_help = R"(
Runs Python 3.12. With no program it reads standard input, or at a terminal
shows a prompt.

  -c CMD   run the command; what follows goes to sys.argv
  -m MOD   run the module as a script; what follows goes to sys.argv
  -i       show the prompt afterwards, even without a terminal (PYTHONINSPECT)
  -q       leave out the prompt's greeting
  -O, -OO  drop assertions; drop docstrings too (PYTHONOPTIMIZE)
  -B       write no cached bytecode (PYTHONDONTWRITEBYTECODE)
  -b, -bb  warn when bytes are mixed up with text; make that an error
  -u       do not buffer standard output and error (PYTHONUNBUFFERED)
  -E       ignore the PYTHON* variables
  -P       do not put the script's folder on sys.path (PYTHONSAFEPATH)
  -I       isolate the program: -E, -P and -s
  -S       leave out site-packages, and exit(), help() and the like
  -s       set sys.flags.no_user_site (PYTHONNOUSERSITE)
  -x       skip the script's first line
  -W ARG   filter warnings: action:message:category:module:line (PYTHONWARNINGS)
  -X dev   show more warnings, and the stack after a crash (PYTHONDEVMODE)
  -X OPT   faulthandler, utf8, int_max_str_digits=N, no_debug_ranges,
           pycache_prefix=PATH or warn_default_encoding; on vm and jit also
           fold=off, specialize=off or calls=tuple; on jit also inline=off,
           unbox=off, escape=off, hoist=off, threshold=N or never, stress=SEED,
           verify=on, perf=on, or log=decisions, ir or asm
  -R       randomise hashes whatever PYTHONHASHSEED says
  -V       print the version; -VV for more
  -h       print this; --help-env lists the other variables, --help-all both

Examples, which pyassay-tree and pyassay-jit run alike:
  pyassay-vm -c 'print(3**65)'
  pyassay-vm -m timeit -n 1000 'pow(3, 65)'
  echo '{"answer": 42}' | pyassay-vm -m json.tool
)";

constexpr std::string_view variable_help =
    R"(PYASSAY_STDLIB   the folder of CPython 3.12's library, which holds os.py
PYTHONHOME       a prefix to search for lib/python3.12, if set-up found none
PYTHONPATH       more folders for sys.path, separated by ':'
PYTHONSTARTUP    a file to run before the first prompt
PYTHONHASHSEED   a number that fixes the hashes of str and bytes
PYTHONIOENCODING encoding[:errors] of the standard streams
)";

class Parser {
 public:
  explicit Parser(std::vector<std::string> arguments) : arguments_(std::move(arguments)) {}
  CommandLine parse();

 private:
  bool is_reading_options() const { return line_.action == Action::RunInput; }
  void choose(Action action, std::string subject = {}) {
    line_.action = action;
    line_.subject = std::move(subject);
  }
  void read_long_option(const std::string& option);
  void read_letters(std::string_view letters);
  void apply_flag(char letter);
  void apply_value(char letter, std::string value);
  void read_program();

  std::vector<std::string> arguments_;
  size_t next_ = 1;
  CommandLine line_;
};

void Parser::read_long_option(const std::string& option) {
  if (option == "--version") {
    ++line_.version_detail;
  } else if (option == "--help" || option == "--help-xoptions") {
    choose(Action::ShowHelp, std::string(option_help));
  } else if (option == "--help-env") {
    choose(Action::ShowHelp, fmt::format("\n{}", variable_help));
  } else if (option == "--help-all") {
    choose(Action::ShowHelp, fmt::format("{}\n{}", option_help, variable_help));
  } else {
    choose(Action::Refuse, "unknown option " + option);
  }
}

void Parser::apply_flag(char letter) {
  runtime::Configuration& settings = line_.configuration;
  switch (letter) {
    case 'b': ++settings.bytes_warning; break;
    case 'B': settings.write_bytecode = false; break;
    case 'd': ++settings.debug; break;
    case 'E': settings.use_environment = false; break;
    case 'i': settings.inspect = ++settings.interactive; break;
    case 'I':
      settings.isolated = settings.safe_path = true;
      settings.use_environment = settings.use_user_site = false;
      break;
    case 'O': ++settings.optimize; break;
    case 'P': settings.safe_path = true; break;
    case 'q': ++settings.quiet; break;
    case 's': settings.use_user_site = false; break;
    case 'S': settings.use_site = false; break;
    case 'u': settings.unbuffered = true; break;
    case 'v': ++settings.verbose; break;
    case 'V': ++line_.version_detail; break;
    case 'x': line_.skips_first_line = true; break;
    case 'R': settings.always_randomizes_hashes = true; break;
    // Python still accepts this one, which once meant something.
    case 't': break;
    case 'h':
    case '?': choose(Action::ShowHelp, std::string(option_help)); break;
    default: choose(Action::Refuse, fmt::format("Unknown option: -{}", letter));
  }
}

void Parser::apply_value(char letter, std::string value) {
  if (letter == 'W') return line_.configuration.warning_options.push_back(std::move(value));
  if (letter == 'X') return line_.configuration.extra_options.push_back(std::move(value));
  choose(letter == 'c' ? Action::RunCommand : Action::RunModule, std::move(value));
}

void Parser::read_letters(std::string_view letters) {
  while (!letters.empty() && is_reading_options()) {
    const char letter = letters.front();
    letters.remove_prefix(1);
    if (std::string_view("cmWX").find(letter) == std::string_view::npos) {
      apply_flag(letter);
    } else if (!letters.empty()) {
      return apply_value(letter, std::string(letters));
    } else if (next_ < arguments_.size()) {
      apply_value(letter, arguments_[next_++]);
    } else {
      choose(Action::Refuse, fmt::format("Argument expected for the -{} option", letter));
    }
  }
}

// Sets sys.argv and the front of sys.path.
void Parser::read_program() {
  runtime::Configuration& settings = line_.configuration;
  std::string first = line_.action == Action::RunCommand  ? "-c"
                      : line_.action == Action::RunModule ? "-m"
                                                          : "";
  if (line_.action == Action::RunInput && next_ < arguments_.size()) {
    first = arguments_[next_++];
    if (first != "-") choose(Action::RunFile, runtime::absolute_path(first));
  }
  settings.arguments.assign(arguments_.begin() + static_cast<std::ptrdiff_t>(next_),
                            arguments_.end());
  settings.arguments.insert(settings.arguments.begin(), first);
  settings.first_path = line_.action == Action::RunFile
                            ? runtime::folder_of(runtime::real_path(line_.subject))
                        : line_.action == Action::RunModule ? runtime::current_folder()
                                                            : "";
}

CommandLine Parser::parse() {
  next_ = std::min(next_, arguments_.size());
  while (next_ < arguments_.size() && is_reading_options()) {
    const std::string& option = arguments_[next_];
    if (!option.starts_with('-') || option == "-") break;
    ++next_;
    if (option == "--") break;
    if (option.starts_with("--")) {
      read_long_option(option);
    } else {
      read_letters(std::string_view(option).substr(1));
    }
  }
  read_program();
  if (line_.version_detail > 0 && line_.action < Action::ShowHelp) choose(Action::ShowVersion);
  line_.configuration.original_arguments = std::move(arguments_);
  return std::move(line_);
}

}  // namespace

CommandLine parse_command_line(std::vector<std::string> arguments) {
  return Parser(std::move(arguments)).parse();
}

std::string usage(std::string_view program) {
  return fmt::format("usage: {} [option] ... [-c cmd | -m mod | file | -] [arg] ...\n", program);
}

}  // namespace pyassay::shell
