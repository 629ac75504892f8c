// Finds a source file's encoding and decodes it.
#include "syntax/lexer/source.hpp"

#include <algorithm>

#include "syntax/lexer/characters.hpp"
#include "syntax/unicode.hpp"

namespace pyassay::syntax {
namespace {

constexpr size_t npos = std::string_view::npos;

std::string_view encoding_in_comment(std::string_view comment) {
  constexpr std::string_view marker = "coding";
  for (size_t at = comment.find(marker); at != npos; at = comment.find(marker, at + 1)) {
    std::string_view rest = comment.substr(at + marker.size());
    if (!rest.starts_with(':') && !rest.starts_with('=')) continue;
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t", 1), rest.size()));
    size_t length = 0;
    while (length < rest.size() &&
           (is_ascii_name_part(rest[length]) || rest[length] == '-' || rest[length] == '.')) {
      ++length;
    }
    if (length > 0) return rest.substr(0, length);
  }
  return {};
}

std::string normal_encoding_name(std::string_view declared) {
  std::string name(declared);
  for (char& c : name) c = c == '_' ? '-' : to_lower(c);
  const auto is_variant_of = [&](const std::string& base) {
    return name == base || name.starts_with(base + '-');
  };
  if (is_variant_of("utf-8")) return "utf-8";
  if (is_variant_of("latin-1") || is_variant_of("iso-8859-1") || is_variant_of("iso-latin-1")) {
    return "iso-8859-1";
  }
  return std::string(declared);
}

int line_number_at(std::string_view text, size_t position) {
  return 1 + static_cast<int>(std::count(text.data(), text.data() + position, '\n'));
}

}  // namespace

// The declaration may be on the second line only if the first holds no code.
std::string_view declared_encoding(std::string_view bytes) {
  for (int number = 0; number < 2; ++number) {
    const std::string_view line = bytes.substr(0, bytes.find_first_of("\r\n"));
    if (const size_t first = line.find_first_not_of(" \t\f"); first != npos) {
      if (line[first] != '#') break;
      if (const auto encoding = encoding_in_comment(line); !encoding.empty()) return encoding;
    }
    bytes.remove_prefix(line.size());
    bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : bytes.empty() ? 0 : 1);
  }
  return {};
}

std::optional<DecodedSource> decode_source(std::string_view bytes, const Options& options,
                                           Diagnostics& diagnostics) {
  const auto fail = [&](std::string message, int line = 0, int offset = 0) {
    diagnostics.error = {DiagnosticKind::SyntaxError, std::move(message), line, offset, 0, 0, {}};
    return std::nullopt;
  };
  if (const size_t null = bytes.find('\0'); null != npos) {
    if (options.script_name.empty()) return fail("source code string cannot contain null bytes");
    return fail("source code cannot contain null bytes", line_number_at(bytes, null));
  }
  if (options.is_decoded) return DecodedSource{std::string(bytes)};

  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const bool has_mark = bytes.starts_with(byte_order_mark);
  if (has_mark) bytes.remove_prefix(byte_order_mark.size());
  const std::string_view declared = declared_encoding(bytes);
  DecodedSource source;
  if (!declared.empty()) source.encoding = normal_encoding_name(declared);

  if (source.encoding == "utf-8") {
    const bool must_be_valid = !options.script_name.empty() && declared.empty() && !has_mark;
    if (const auto problem = must_be_valid ? find_invalid_utf8(bytes) : std::nullopt) {
      return fail("Non-UTF-8 code starting with '\\x" +
                  hexadecimal(static_cast<uint8_t>(bytes[problem->position]), 2, false) +
                  "' in file " + std::string(options.script_name) + " on line " +
                  std::to_string(line_number_at(bytes, problem->position)) +
                  ", but no encoding declared; see https://peps.python.org/pep-0263/ for details");
    }
    source.text = bytes;
  } else if (has_mark) {
    return fail("encoding problem: " + source.encoding + " with BOM", 0, -1);
  } else if (source.encoding == "iso-8859-1") {
    for (const char byte : bytes) append_utf8(source.text, static_cast<uint8_t>(byte));
  } else {
    std::string problem = "unknown encoding: " + source.encoding;
    auto text = options.decoder ? options.decoder(bytes, source.encoding, problem) : std::nullopt;
    if (!text) {
      return fail(options.script_name.empty() ? problem : "encoding problem: " + source.encoding, 0,
                  -1);
    }
    source.text = std::move(*text);
  }
  return source;
}

void normalize_line_ends(std::string& text) {
  size_t written = text.find('\r');
  if (written == npos) return;
  for (size_t read = written; read < text.size(); ++read) {
    const bool is_return = text[read] == '\r';
    if (is_return && text[read + 1] == '\n') continue;
    text[written++] = is_return ? '\n' : text[read];
  }
  text.resize(written);
}

std::string_view line_of(std::string_view text, int number) {
  size_t end = text.find('\n');
  for (; number > 1 && end != npos && end + 1 < text.size(); --number) {
    text.remove_prefix(end + 1);
    end = text.find('\n');
  }
  return end == npos ? text : text.substr(0, end + 1);
}

}  // namespace pyassay::syntax
