// Whole programs as benchmarks: the checks that suites and the command line share.
#include "suite/programs.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "strings/printable.hpp"
#include "strings/shell_words.hpp"

namespace pyassay::suite {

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
