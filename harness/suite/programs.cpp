// Whole programs as benchmarks: the checks that suites and the command line share.
#include "suite/programs.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "strings/printable.hpp"
#include "strings/shell_words.hpp"

namespace pyassay::suite {

PythonCommand split_python_command(const std::vector<std::string>& words) {
  PythonCommand line;
  auto word = words.begin();
  line.program = {""};
  while (word != words.end() && word->size() > 1 && word->starts_with('-')) {
    const std::string& option = *word++;
    if (option == "--") break;
    const bool is_long = option.starts_with("--");
    // Short options can be joined, and the rest of the word is then the value of the last.
    const std::size_t at = is_long ? std::string::npos : option.find_first_of("cmWX");
    if (at != std::string::npos && (option[at] == 'c' || option[at] == 'm')) {
      if (at > 1) line.options.push_back(option.substr(0, at));
      line.program = {std::string{'-', option[at]}};
      if (at + 1 < option.size()) line.program.push_back(option.substr(at + 1));
      break;
    }
    line.options.push_back(option);
    const bool has_value =
        at == option.size() - 1 || option == "--check-hash-based-pycs" || option == "--jit";
    if (has_value && word != words.end()) line.options.push_back(*word++);
  }
  line.program.insert(line.program.end(), word, words.end());
  return line;
}

std::optional<std::size_t> place_of_script(const std::vector<std::string>& words) {
  const std::vector<std::string> program = split_python_command(words).program;
  if (program.size() < 2 || !program[0].empty() || program[1] == "-") return std::nullopt;
  return words.size() - (program.size() - 1);
}

std::string fault_in_program(std::string_view program) {
  if (strings::find_invalid_utf8(program) != std::string_view::npos) return "it is not UTF-8";
  if (program.find('\0') != std::string_view::npos) return "it holds a null character";
  const auto words = strings::shell_words(program);
  if (!words) return "a quotation is not closed, or it ends in a backslash";
  if (words->empty()) return "it is empty; give a script, '-m MODULE' or '-c CODE'";
  return {};
}

std::string fault_in_program_parameter(const Benchmark& benchmark, const Parameter& parameter) {
  const std::string mark = "${" + parameter.name + "}";
  const auto has_mark = [&](const Variant& variant) {
    return (variant.statement + "\n" + benchmark.prepare).find(mark) != std::string::npos;
  };
  if (std::any_of(benchmark.variants.begin(), benchmark.variants.end(), has_mark)) return {};
  return "no program uses " + mark;
}

std::optional<int> exit_status_in(std::string_view text) {
  std::uint8_t status = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), status);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return status;
}

}  // namespace pyassay::suite
