// From the bytes of a source file to the text that the tokenizer reads.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "syntax/diagnostic.hpp"
#include "syntax/syntax.hpp"

namespace pyassay::syntax {

struct DecodedSource {
  std::string text;
  std::string encoding = "utf-8";  // Normalised as `tokenize` reports it.
};

// The encoding that a coding line names, or empty.
std::string_view declared_encoding(std::string_view bytes);

// Drops a byte order mark and obeys a coding line (PEP 263).
std::optional<DecodedSource> decode_source(std::string_view bytes, const Options& options,
                                           Diagnostics& diagnostics);

// Turns "\r\n" and "\r" into "\n".
void normalize_line_ends(std::string& text);

// Line `number` of `text`, counted from 1 and with its "\n"; the last line if there are fewer.
std::string_view line_of(std::string_view text, int number);

}  // namespace pyassay::syntax
