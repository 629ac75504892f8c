// Small operations on text that the harness and the reports share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pyassay::strings {

std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);

// The lines without their ends. A final newline starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);
// The last that is not blank, such as the exception of a traceback.
std::string_view last_line(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
// The number of the line that holds an offset, from 1.
int line_at(std::string_view text, std::size_t offset);

template <typename Parts = std::vector<std::string>>
std::string join(const Parts& parts, std::string_view separator) {
  std::string joined;
  for (const auto& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

// The first five, and then "and 3 more".
std::string first_few(std::vector<std::string> items, std::string_view separator = ", ");

// Only ASCII letters change, whatever the locale.
std::string lowercase(std::string_view text);

// In Unicode's composed form (NFC), in which text compares equal however its accents were saved.
std::string composed(std::string_view text);

// Drops a byte order mark and turns CRLF into LF.
std::string normalize_text(std::string_view text);

// A finite decimal number that takes up the whole text.
std::optional<double> parse_number(std::string_view text);

// The words, each quoted as far as a POSIX shell needs.
std::string shell_command(const std::vector<std::string>& words);

// "; did you mean 'x'?" when a candidate is close to what was typed, else the list of candidates.
std::string suggestion(std::string_view typed, const std::vector<std::string_view>& candidates);

}  // namespace pyassay::strings
