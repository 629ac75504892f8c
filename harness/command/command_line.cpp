// Parses the command line with CLI11 and turns errors into exit statuses.
#include "command/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <list>
#include <type_traits>

#include "command/argument_escapes.hpp"
#include "command/output.hpp"
#include "external/capacity.hpp"
#include "reports/text.hpp"
#include "strings/strings.hpp"

namespace pyassay::command {
namespace {

std::string command_as_typed;
std::string program_as_typed;
std::size_t count_after_separator = 0;
std::optional<Search> search;
std::vector<GivenOption> options_given;

void assign(std::string& field, const std::string& text, const std::string& /*names*/) {
  field = text;
}

template <typename Number>
  requires std::is_arithmetic_v<Number>
void assign(Number& field, const std::string& text, const std::string& names) {
  const std::optional<double> number = strings::parse_number(text);
  constexpr bool whole = std::is_integral_v<Number>;
  constexpr double largest_whole = 1e18;
  if (!number || (whole && (std::trunc(*number) != *number || std::abs(*number) > largest_whole))) {
    throw CLI::ValidationError(
        names, "'" + escape_argument(text) + "' is not a " + (whole ? "whole " : "") + "number");
  }
  field = static_cast<Number>(*number);
}

template <typename Value>
void assign(std::optional<Value>& field, const std::string& text, const std::string& names) {
  assign(field.emplace(), text, names);
}

// Fits the help into 80 columns, and hides the huge count by which a positional argument takes any
// number of values.
class HelpFormatter final : public CLI::Formatter {
 public:
  HelpFormatter() {
    column_width(name_columns);
    label("Positionals", "Arguments");
    label("POSITIONALS", "Arguments");
    label("SUBCOMMAND", "COMMAND");
  }

  // Newer releases refill the footer, which would spoil the examples.
  [[nodiscard]] std::string make_footer(const CLI::App* /*command*/) const override { return {}; }
  [[nodiscard]] std::string make_help(const CLI::App* command, std::string name,
                                      CLI::AppFormatMode mode) const override {
    const std::string help = CLI::Formatter::make_help(command, std::move(name), mode);
    return std::string(strings::trim_end(help)) + "\n\n" + command->get_footer() + "\n";
  }
  [[nodiscard]] std::string make_option_desc(const CLI::Option* option) const override {
    return strings::join(reports::wrap(option->get_description(), 80 - name_columns), "\n");
  }
  [[nodiscard]] std::string make_subcommand(const CLI::App* command) const override {
    return fmt::format("  {:10}{}\n", command->get_name(), command->get_description());
  }
  [[nodiscard]] std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_positional() ? "" : CLI::Formatter::make_option_opts(option);
  }
  [[nodiscard]] std::string make_option_usage(const CLI::Option* option) const override {
    const std::string name = option->get_name() + (option->get_expected_max() > 1 ? "..." : "");
    const bool has_default = option->get_description().find("(default") != std::string::npos;
    return has_default ? "[" + name + "]" : name;
  }

 private:
  static constexpr int name_columns = 26;
};

constexpr const char* overview =
    R"(An ENGINE is a built-in one (vm, tree and, on x86-64, jit), one with switches
(vm:fold=off, jit:inline=off), any Python executable, a name from pyassay.yaml,
or all. The exit status is 0 if all went as expected, 1 for a failure or a
regression, 2 for bad usage or input, and 3 if a gate could not decide.

Examples:
  pyassay engines
  pyassay check -e python3
  pyassay timeit '3**99' --vs 'pow(3, 99)'
  pyassay bench --help)";

void add_version_flag(CLI::App& app) {
  app.set_version_flag("--version", "pyassay " PYASSAY_VERSION, "Print the version and exit");
}

int report_error(const std::string& message) {
  complain(message);
  return exit_bad_input;
}

// The JSON library allocates while it frees a document, so memory can run out in a destructor.
[[noreturn]] void on_terminate() {
  try {
    if (const std::exception_ptr cause = std::current_exception()) std::rethrow_exception(cause);
  } catch (const std::bad_alloc&) {
    std::_Exit(report_error("out of memory"));
  } catch (const std::exception& error) {
    complain(error.what());
  }
  std::abort();
}

// Takes the search and its range out of the words, and brings the repeated command to the front.
void take_search(std::vector<std::string>& words) {
  if (words.empty() || (words[0] != "bisect" && words[0] != "history")) return;
  const auto repeated = std::find_if(words.begin(), words.end(), [](const std::string& word) {
    return word == "timeit" || word == "run" || word == "bench" || word == "check";
  });
  const auto range = std::find_if(words.begin() + 1, repeated, [](const std::string& word) {
    return word.find("..") != std::string::npos && !word.starts_with("./") &&
           !word.starts_with("../");
  });
  // The search's own subcommand then says what is missing.
  if (repeated == words.end() || range == repeated) return;
  search = {words[0] == "bisect", *range};
  words[0] = *repeated;
  words.erase(repeated);
  words.erase(range);
}

std::string unknown_subcommand(const std::string& typed) {
  std::vector<std::string_view> names;
  for (const SubcommandEntry& entry : subcommands()) names.emplace_back(entry.name);
  return "unknown command '" + typed + "'" + strings::suggestion(typed, names);
}

}  // namespace

void Subcommand::flag(const std::string& names, bool& field, const std::string& help) {
  app_.add_flag_callback(
      names,
      [&field, names] {
        field = true;
        options_given.push_back({names, {}});
      },
      help);
}

template <typename Field>
void Subcommand::option(const std::string& names, const std::string& value_name, Field& field,
                        const std::string& help) {
  constexpr bool repeatable = std::is_same_v<Field, std::vector<std::string>>;
  CLI::Option* added =
      app_.add_option(names, CLI::callback_t([&field, names](const CLI::results_t& texts) {
                        options_given.push_back({names, texts});
                        if constexpr (repeatable) {
                          field.clear();
                          for (const std::string& text : texts)
                            field.push_back(unescape_argument(text));
                        } else {
                          assign(field, unescape_argument(texts.back()), names);
                        }
                        return true;
                      }),
                      help);
  added->type_name(value_name);
  if (!repeatable) {
    if (!added->get_positional()) added->take_last();
  } else if (added->get_positional()) {
    constexpr int any_number = 1 << 24;
    added->expected(any_number, any_number)->allow_extra_args(false)->take_all();
  } else {
    added->take_all();
  }
}

using Text = const std::string&;
template void Subcommand::option(Text, Text, std::string&, Text);
template void Subcommand::option(Text, Text, long&, Text);
template void Subcommand::option(Text, Text, double&, Text);
template void Subcommand::option(Text, Text, std::optional<std::string>&, Text);
template void Subcommand::option(Text, Text, std::optional<long>&, Text);
template void Subcommand::option(Text, Text, std::optional<double>&, Text);
template void Subcommand::option(Text, Text, std::vector<std::string>&, Text);

void Subcommand::examples(const std::string& text) { app_.footer(text); }

const std::optional<Search>& requested_search() { return search; }

const std::vector<GivenOption>& given_options() { return options_given; }

const std::string& typed_command() { return command_as_typed; }

const std::string& typed_program() { return program_as_typed; }

std::size_t arguments_after_separator() { return count_after_separator; }

int run_command_line(int argument_count, char** arguments) {
  std::set_terminate(on_terminate);
  // While this is ignored, as some launchers leave it, no child's exit status can be read.
  std::signal(SIGCHLD, SIG_DFL);
  external::make_room_for_descriptors();
  program_as_typed = arguments[0];
  command_as_typed = strings::shell_command({arguments, arguments + argument_count});
  for (int i = argument_count - 1; i > 0; --i) {
    if (arguments[i] == std::string_view("--")) count_after_separator = argument_count - 1 - i;
  }
  std::vector<std::string> words(arguments + 1, arguments + argument_count);
  take_search(words);
  CLI::App app("Is this Python code correct, is it faster, and why: on any implementation.",
               "pyassay");
  app.set_help_flag("-h,--help", "Print this help and exit");
  add_version_flag(app);
  app.footer(overview);
  app.group("Commands");
  app.require_subcommand(0, 1);
  app.formatter(std::make_shared<HelpFormatter>());
  std::list<std::pair<CLI::App*, std::function<int()>>> actions;
  bool named = words.empty() || words[0].starts_with('-');
  auto* escape = escape_argument;
  for (const SubcommandEntry& entry : subcommands()) {
    auto& [parser, action] =
        actions.emplace_back(app.add_subcommand(entry.name, entry.summary), nullptr);
    add_version_flag(*parser);
    Subcommand subcommand(*parser, action);
    entry.declare(subcommand);
    if (!named && entry.takes_python_arguments && parser->check_name(words[0])) {
      escape = escape_python_argument;
    }
    named = named || parser->check_name(words[0]);
  }
  if (!named) return report_error(unknown_subcommand(words[0]));

  try {
    std::vector<std::string> last_to_first;
    std::transform(words.rbegin(), words.rend(), std::back_inserter(last_to_first), escape);
    app.parse(last_to_first);
    for (const auto& [parser, action] : actions) {
      if (!parser->parsed()) continue;
      const int status = action();
      check_printed();
      return status;
    }
    std::fputs(app.help().c_str(), stderr);
    return exit_bad_input;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    return report_error(unescape_argument(error.what()) + "\nRun with --help for the options.");
  } catch (const std::bad_alloc&) {
    return report_error("out of memory");
  } catch (const std::exception& error) {
    return report_error(error.what());
  }
}

}  // namespace pyassay::command
