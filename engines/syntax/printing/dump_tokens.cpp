// Lists tokens as `python -m tokenize` does.
#include <algorithm>

#include "syntax/dump.hpp"
#include "syntax/lexer/source.hpp"
#include "syntax/printing/literal_text.hpp"
#include "syntax/token_stream.hpp"
#include "syntax/unicode.hpp"

namespace pyassay::syntax {
namespace {

std::string padded(std::string text, int width) {
  return text.append(static_cast<size_t>(std::max(0, width - count_characters(text))), ' ');
}

std::string row(const StreamToken& token) {
  const auto place = [](int line, int column) {
    return std::to_string(line) + ',' + std::to_string(column);
  };
  const Span span = token.span;
  return padded(place(span.line, span.column) + '-' + place(span.end_line, span.end_column) + ':',
                20) +
         padded(std::string(python_name(token.kind)), 15) + padded(quoted_text(token.text), 15) +
         '\n';
}

}  // namespace

std::optional<std::string> dump_tokens(std::string_view source, const Options& options,
                                       Diagnostics& diagnostics) {
  const auto decoded = decode_source(source, options, diagnostics);
  if (!decoded) return std::nullopt;
  const std::string text = replace_invalid_utf8(decoded->text);
  std::string_view unread = text;
  TokenStream stream(
      [&] {
        const std::string_view line = line_of(unread, 1);
        unread.remove_prefix(line.size());
        return std::string(line);
      },
      true);
  std::string listing = row({TokenKind::Encoding, decoded->encoding, {}, {}});
  while (const auto token = stream.next()) listing += row(*token);
  diagnostics = std::move(stream.diagnostics);
  if (diagnostics.error) return std::nullopt;
  return listing;
}

}  // namespace pyassay::syntax
