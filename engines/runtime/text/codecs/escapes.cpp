// The codecs that spell characters with backslashes, as literals do.
#include "runtime/text/codecs/native.hpp"
#include "runtime/text/codecs/transcoding.hpp"
#include "runtime/text/lanes.hpp"
#include "runtime/text/unicode.hpp"
#include "syntax/character_names.hpp"
#include "syntax/unicode.hpp"

namespace pyassay::runtime {
namespace {

enum class Dialect : uint8_t { Text, Raw, Bytes };

Result<Ref<Bytes>> escape(Thread& thread, Text text, Dialect dialect) {
  StrBuilder output;
  for (int64_t i = 0; i < text.size(); ++i) {
    if (text.width == 1) {
      const int64_t start = i;
      i = find_byte(text.data, i, text.size(), needs_escape_or_is_quote);
      output.append(text.slice(start, i));
      if (i == text.size()) break;
    }
    const char32_t c = text[i];
    if (dialect == Dialect::Raw ? c < 0x100 : c >= ' ' && c < 0x7f) {
      if ((c == '\\' && dialect != Dialect::Raw) || (c == '\'' && dialect == Dialect::Bytes)) {
        output.append('\\');
      }
      output.append(c);
    } else if (c == '\n' || c == '\t' || c == '\r') {
      output.append(c == '\n' ? "\\n" : c == '\t' ? "\\t" : "\\r");
    } else {
      output.append_escape(c);
    }
  }
  return output.finish_bytes(thread);
}

class Unescaping : public Decoding {
 public:
  Unescaping(Thread& current, std::string_view bytes, std::string_view errors, int64_t* consumed,
             Dialect dialect)
      : Decoding(current, dialect == Dialect::Raw ? "rawunicodeescape" : "unicodeescape", bytes,
                 errors, consumed),
        dialect_(dialect) {}

  Status run() {
    while (left() > 0) {
      start_ = position++;
      if (input[start_] != '\\') {
        output.append(input[start_]);
        continue;
      }
      const char* const defect = read_escape();
      if (defect == nullptr) continue;
      if (ran_out_ && !is_final()) {
        position = start_;
        break;
      }
      TRY(dialect_ == Dialect::Bytes ? recover_bytes() : recover(start_, position, defect));
    }
    return warning_.empty() ? Status{} : warn(thread, DeprecationWarning, warning_);
  }

 private:
  // These return what is wrong with the escape, or null.
  const char* read_escape() {
    ran_out_ = left() == 0;
    if (ran_out_) {
      if (dialect_ != Dialect::Raw || !is_final()) return "\\ at end of string";
      output.append('\\');
      return nullptr;
    }
    const char letter = input[position++];
    if (dialect_ != Dialect::Bytes) {
      if (letter == 'u') return read_hexadecimal(4, "truncated \\uXXXX escape");
      if (letter == 'U') return read_hexadecimal(8, "truncated \\UXXXXXXXX escape");
    }
    if (dialect_ == Dialect::Raw) {
      output.append(input.substr(start_, 2));
      return nullptr;
    }
    if (letter == 'x') return read_hexadecimal(2, "truncated \\xXX escape");
    if (letter == 'N' && dialect_ == Dialect::Text) return read_name();
    if (const size_t index = std::string_view("\\'\"abfnrtv").find(letter); index != input.npos) {
      output.append("\\'\"\a\b\f\n\r\t\v"[index]);
    } else if (letter >= '0' && letter <= '7') {
      read_octal();
    } else if (letter != '\n') {
      note_deprecated("");
      output.append(input.substr(start_, 2));
    }
    return nullptr;
  }

  const char* read_hexadecimal(int count, const char* truncated) {
    char32_t code = 0;
    for (; count > 0; --count, ++position) {
      ran_out_ = left() == 0;
      const int digit = ran_out_ ? 16 : unicode::ascii_digit_value((*this)[position]);
      if (digit >= 16) return truncated;
      code = code * 16 + digit;
    }
    if (code > unicode::largest_code_point) {
      return dialect_ == Dialect::Raw ? "\\Uxxxxxxxx out of range" : "illegal Unicode character";
    }
    output.append(code);
    return nullptr;
  }

  const char* read_name() {
    constexpr const char* malformed = "malformed \\N character escape";
    ran_out_ = left() == 0;
    if (ran_out_ || input[position] != '{') return malformed;
    const size_t first = position + 1;
    position = static_cast<int64_t>(std::min(input.find('}', first), input.size()));
    ran_out_ = left() == 0;
    if (ran_out_ || static_cast<size_t>(position) == first) return malformed;
    const auto code = syntax::character_named(input.substr(first, position++ - first));
    if (!code) return "unknown Unicode character name";
    output.append(*code);
    return nullptr;
  }

  void read_octal() {
    char32_t code = 0;
    for (--position; left() > 0 && position < start_ + 4 && (input[position] & ~7) == '0';) {
      code = code * 8 + (input[position++] - '0');
    }
    if (code > 0xff) note_deprecated("octal ");
    if (dialect_ == Dialect::Bytes) code &= 0xff;
    output.append(code);
  }

  void note_deprecated(const char* kind) {
    if (!warning_.empty()) return;
    std::string shown;
    for (int64_t i = start_; i < position; ++i) syntax::append_utf8(shown, (*this)[i]);
    warning_ = fmt::format("invalid {}escape sequence '{}'", kind, shown);
  }

  // Bytes cannot be the subject of a UnicodeError, so only three handlers apply.
  Status recover_bytes() {
    if (position == start_ + 1) return thread.raise(ValueError, "Trailing \\ in string");
    if (errors_ == "strict") {
      return thread.raise(ValueError, "invalid \\x escape at position {}", start_);
    }
    if (errors_ == "replace") {
      output.append('?');
    } else if (errors_ != "ignore") {
      return thread.raise(ValueError, "decoding error; unknown error handling code: {}", errors_);
    }
    return {};
  }

  Dialect dialect_;
  // Of the current escape.
  int64_t start_ = 0;
  bool ran_out_ = false;
  std::string warning_;
};

Result<Ref<Str>> unescape(Thread& thread, std::string_view bytes, std::string_view errors,
                          int64_t* consumed, Dialect dialect) {
  Unescaping unescaping(thread, bytes, errors, consumed, dialect);
  TRY(unescaping.run());
  return unescaping.finish();
}

}  // namespace

Result<Ref<Bytes>> encode_as_escapes(Thread& thread, Str& text, std::string_view) {
  return escape(thread, text, Dialect::Text);
}
Result<Ref<Bytes>> encode_as_raw_escapes(Thread& thread, Str& text, std::string_view) {
  return escape(thread, text, Dialect::Raw);
}
Result<Ref<Bytes>> escape_bytes(Thread& thread, std::string_view bytes) {
  return escape(thread, bytes, Dialect::Bytes);
}

Result<Ref<Str>> decode_escapes(Thread& thread, std::string_view bytes, std::string_view errors,
                                int64_t* consumed) {
  return unescape(thread, bytes, errors, consumed, Dialect::Text);
}
Result<Ref<Str>> decode_raw_escapes(Thread& thread, std::string_view bytes, std::string_view errors,
                                    int64_t* consumed) {
  return unescape(thread, bytes, errors, consumed, Dialect::Raw);
}
Result<Ref<Bytes>> unescape_bytes(Thread& thread, std::string_view bytes, std::string_view errors) {
  const Ref<Str> text = TRY(unescape(thread, bytes, errors, nullptr, Dialect::Bytes));
  return encode_as_latin1(thread, *text, errors);
}

}  // namespace pyassay::runtime
