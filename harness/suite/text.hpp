// Small operations on text that the layers of the harness share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pyassay::suite {

std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);

// The lines without their ends. A final newline starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
// The number of the line that holds an offset, from 1.
int line_at(std::string_view text, std::size_t offset);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

// Drops a byte order mark and turns CRLF into LF.
std::string normalize_text(std::string_view text);

// The offset of the first byte that is not UTF-8, or npos.
std::size_t find_invalid_utf8(std::string_view text);

// Spells out control characters other than newline and tab, and bytes that are not UTF-8, as \xNN.
std::string printable(std::string_view text);

// A finite decimal number that takes up the whole text.
std::optional<double> parse_number(std::string_view text);

// The words, each quoted as far as a POSIX shell needs.
std::string shell_command(const std::vector<std::string>& words);

// "; did you mean 'x'?" when a candidate is close to what was typed, else the list of candidates.
std::string suggestion(std::string_view typed, const std::vector<std::string_view>& candidates);

}  // namespace pyassay::suite
