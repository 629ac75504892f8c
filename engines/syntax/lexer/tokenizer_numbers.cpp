// Finds where a number ends.
#include "syntax/lexer/characters.hpp"
#include "syntax/lexer/tokenizer.hpp"

namespace pyassay::syntax {
namespace {

std::string invalid_literal(std::string_view kind) {
  return "invalid " + std::string(kind) + " literal";
}

// Whether `text` starts with a keyword that valid code may put straight after a number.
bool starts_with_keyword(std::string_view text) {
  if (text.starts_with("if") || text.starts_with("in") || text.starts_with("is")) return true;
  for (const std::string_view word : {"and", "else", "for", "or", "not"}) {
    if (text.starts_with(word)) {
      return text.size() == word.size() || !may_be_name_part(text[word.size()]);
    }
  }
  return false;
}

}  // namespace

TokenKind Tokenizer::scan_number() {
  const char* start = cursor_;
  switch (*start == '0' ? to_lower(start[1]) : '\0') {
    case 'x': scan_prefixed_integer(16, "hexadecimal"); return TokenKind::Number;
    case 'o': scan_prefixed_integer(8, "octal"); return TokenKind::Number;
    case 'b': scan_prefixed_integer(2, "binary"); return TokenKind::Number;
    default: break;
  }

  scan_digits();
  const char* integer_end = cursor_;
  if (*cursor_ == '.') {
    ++cursor_;
    scan_digits();
  }
  const bool has_exponent_letter = to_lower(*cursor_) == 'e';
  if (has_exponent_letter) {
    const bool has_sign = cursor_[1] == '+' || cursor_[1] == '-';
    const char* digits = cursor_ + (has_sign ? 2 : 1);
    if (is_digit(*digits)) {
      cursor_ = digits;
      scan_digits();
    } else if (has_sign) {
      fail_after(digits, invalid_literal("decimal"));
    }
  }
  if (to_lower(*cursor_) == 'j') {
    ++cursor_;
    check_number_end("imaginary");
    return TokenKind::Number;
  }
  if (*start == '0' && cursor_ == integer_end && !has_exponent_letter && !options_.extra_tokens) {
    const size_t zeros = std::string_view(start, cursor_).find_first_not_of("0_");
    if (zeros != std::string_view::npos) {
      Diagnostic diagnostic = describe(DiagnosticKind::SyntaxError,
                                       "leading zeros in decimal integer literals are not "
                                       "permitted; use an 0o prefix for octal integers");
      diagnostic.offset = token_start_.column + 1;
      diagnostic.end_offset = diagnostic.offset + static_cast<int>(zeros);
      failed_ = true;
      throw TokenizerFailure{TokenizerFailure::Cause::Described, std::move(diagnostic)};
    }
  }
  check_number_end("decimal");
  return TokenKind::Number;
}

void Tokenizer::scan_prefixed_integer(int base, std::string_view kind) {
  const auto reject_decimal_digit = [&] {
    if (!is_digit(*cursor_)) return;
    fail_after(cursor_ + 1, std::string("invalid digit '") + *cursor_ + "' in " +
                                std::string(kind) + " literal");
  };
  cursor_ += 2;
  do {
    if (*cursor_ == '_') ++cursor_;
    if (digit_value(*cursor_) >= base) {
      reject_decimal_digit();
      fail(invalid_literal(kind));
    }
    while (digit_value(*cursor_) < base) ++cursor_;
  } while (*cursor_ == '_');
  reject_decimal_digit();
  check_number_end(kind);
}

// Decimal digits, if any, with single underscores between them.
void Tokenizer::scan_digits() {
  while (is_digit(*cursor_)) {
    if (*++cursor_ == '_' && !is_digit(*++cursor_)) fail(invalid_literal("decimal"));
  }
}

void Tokenizer::check_number_end(std::string_view kind) {
  if (!is_ascii_name_part(*cursor_) || options_.extra_tokens) return;
  if (!starts_with_keyword(unread_text())) fail(invalid_literal(kind));
  warnings_.push_back(describe(DiagnosticKind::SyntaxWarning, invalid_literal(kind)));
}

}  // namespace pyassay::syntax
