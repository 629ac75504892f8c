// Keeps the parser library from reading anything into the text of an argument.
#include "command/argument_escapes.hpp"

#include <fmt/format.h>

#include <cctype>
#include <charconv>

namespace pyassay::command {

std::string escape_argument(std::string_view argument) {
  std::string escaped;
  for (const char letter : argument) {
    const auto byte = static_cast<unsigned char>(letter);
    // A space tells the statement "- x" from an option.
    const bool plain = std::isalnum(byte) != 0 || letter == '-' || letter == '=' ||
                       (letter == ' ' && (escaped == "-" || escaped == "--"));
    escaped += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  // No argument can hold a null byte, so that stands for an empty value.
  if (escaped.empty() || escaped.ends_with('=')) escaped += "%00";
  return escaped;
}

std::string escape_python_argument(std::string_view argument) {
  // Python has no -e or -o, and ours may have their values attached.
  const bool is_python = argument.starts_with('-') && argument.find_first_of("-eo", 1) != 1 &&
                         argument.find_first_of(" \t\n") != std::string_view::npos;
  const std::string escaped = escape_argument(argument);
  return is_python ? "%2D" + escaped.substr(1) : escaped;
}

std::string unescape_argument(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool escaped =
        text.size() >= 3 && text[0] == '%' &&
        std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
    if (!escaped) {
      plain += text[0];
    } else if (byte != 0) {
      plain += static_cast<char>(byte);
    }
    text.remove_prefix(escaped ? 3 : 1);
  }
  return plain;
}

}  // namespace pyassay::command
