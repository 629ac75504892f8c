// How a subcommand declares itself and its options. Only command_line.cpp sees the parser library.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace pyassay::command {

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;
inline constexpr int exit_bad_input = 2;

// Binds options to fields, which keep their values when the option is absent. `names` is "-o" or
// "-o,--output" for an option, and "PATH" for a positional argument. An option takes one value each
// time it is given; `value_name` stands for that value in the help.
class Subcommand {
 public:
  Subcommand(CLI::App& app, std::function<int()>& action) : app_(app), action_(action) {}

  void flag(const std::string& names, bool& field, const std::string& help);

  // For std::string, long and double, std::optional of those, and std::vector<std::string>.
  template <typename Field>
  void option(const std::string& names, const std::string& value_name, Field& field,
              const std::string& help);

  // Text below the options in --help.
  void examples(const std::string& text);

  // What to do once the fields are set; returns the exit status. An exception that escapes is
  // printed as an error, with exit status 2.
  void on_run(std::function<int()> action) { action_ = std::move(action); }

 private:
  CLI::App& app_;
  std::function<int()>& action_;
};

struct SubcommandEntry {
  const char* name;
  const char* summary;
  void (*declare)(Subcommand&);
  // An argument such as '-m package' is Python's command line, and no option.
  bool takes_python_arguments = false;
};

// Every subcommand, in the order of the help.
std::vector<SubcommandEntry> subcommands();

// Parses the arguments, runs the chosen subcommand and returns the exit status.
int run_command_line(int argument_count, char** arguments);

// `bisect RANGE COMMAND...` and `history RANGE COMMAND...` are parsed as COMMAND, which then hands
// itself to the search.
struct Search {
  bool is_bisection = false;
  std::string range;
};
const std::optional<Search>& requested_search();

struct GivenOption {
  std::string names;
  std::vector<std::string> values;
};
// The options and arguments that the command was given, by their declared names.
const std::vector<GivenOption>& given_options();

// The command as typed, quoted for a shell.
const std::string& typed_command();
// Its first word, unquoted.
const std::string& typed_program();
// How many arguments follow `--`. They are the last of the positional ones.
std::size_t arguments_after_separator();

}  // namespace pyassay::command
