// wordexp(3) would also expand variables and patterns, and refuses characters such as '{'.
#include "strings/shell_words.hpp"

namespace pyassay::strings {

std::optional<std::vector<std::string>> shell_words(std::string_view command) {
  constexpr std::string_view blanks = " \t\r\n";
  constexpr std::string_view escaped_in_quotes = "\"\\$`\n";
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char letter = command[at];
    if (quote == 0 && blanks.find(letter) != std::string_view::npos) {
      in_word = false;
      continue;
    }
    const bool escapes = letter == '\\' && quote != '\'';
    if (escapes && ++at == command.size()) return std::nullopt;
    if (escapes && command[at] == '\n') continue;
    if (!in_word) words.emplace_back();
    in_word = true;
    if (escapes) {
      if (quote != 0 && escaped_in_quotes.find(command[at]) == std::string_view::npos) {
        words.back() += letter;
      }
      words.back() += command[at];
    } else if (quote == 0 && (letter == '\'' || letter == '"')) {
      quote = letter;
    } else if (quote != 0 && letter == quote) {
      quote = 0;
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0) return std::nullopt;
  return words;
}

}  // namespace pyassay::strings
