// Text as YAML that reads back unchanged.
#include <algorithm>

#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "suite/python_text.hpp"
#include "suite/yaml.hpp"

namespace pyassay::suite {
namespace {

bool can_be_plain(std::string_view text) {
  if (text.empty() || text == "null" || text == "Null" || text == "NULL") return false;
  const bool negative_number =
      text[0] == '-' && text.size() > 1 && is_identifier_character(text[1]);
  if (!negative_number && !is_identifier_character(text[0]) && text[0] != '(') return false;
  return text.find_first_of(",:#[]{}?\"'\t\n") == std::string_view::npos && text.back() != ' ' &&
         strings::printable(text) == text;
}

// Trailing spaces would not survive an editor, and the first line must show the indentation.
bool can_be_block(std::string_view text) {
  return text.find('\n') < text.size() && !text.ends_with("\n\n") &&
         strings::trim(text).data() == text.data() && text.find(" \n") == std::string_view::npos &&
         !text.ends_with(' ') && strings::printable(text) == text;
}

}  // namespace

std::string yaml_scalar(std::string_view text) {
  if (can_be_plain(text)) return std::string(text);
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') {
      quoted += {'\\', letter};
    } else if (letter == '\n' || letter == '\t') {
      quoted += letter == '\n' ? "\\n" : "\\t";
    } else {
      quoted += static_cast<unsigned char>(letter) < 0x80 ? strings::printable({&letter, 1})
                                                          : std::string(1, letter);
    }
  }
  return quoted + "\"";
}

std::string yaml_entry(std::string_view key, std::string_view text, std::size_t indent) {
  std::string entry = std::string(indent, ' ') + std::string(key) + ": ";
  if (!can_be_block(text)) return entry + yaml_scalar(text) + "\n";
  entry += text.ends_with('\n') ? "|\n" : "|-\n";
  for (const std::string_view line : strings::split_lines(text)) {
    entry.append(line.empty() ? 0 : indent + 2, ' ').append(line).append("\n");
  }
  return entry;
}

}  // namespace pyassay::suite
