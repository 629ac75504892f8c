// The code that the library's re._compiler emits, and what its one-character items accept.
#pragma once

#include <cstdint>
#include <span>

namespace pyassay::modules::sre {

using Word = std::uint32_t;

inline constexpr Word magic_number = 20221023;
inline constexpr Word unbounded = ~Word{0};

enum class Code : Word {
  Failure,
  Success,
  Any,
  AnyAll,
  Assert,
  AssertNot,
  At,
  Branch,
  Category,
  Charset,
  BigCharset,
  GroupReference,
  GroupExists,
  In,
  Info,
  Jump,
  Literal,
  Mark,
  MaxUntil,
  MinUntil,
  NotLiteral,
  Negate,
  Range,
  Repeat,
  RepeatOne,
  Subpattern,
  MinRepeatOne,
  AtomicGroup,
  PossessiveRepeat,
  PossessiveRepeatOne,
  GroupReferenceIgnore,
  InIgnore,
  LiteralIgnore,
  NotLiteralIgnore,
  GroupReferenceLocaleIgnore,
  InLocaleIgnore,
  LiteralLocaleIgnore,
  NotLiteralLocaleIgnore,
  GroupReferenceUnicodeIgnore,
  InUnicodeIgnore,
  LiteralUnicodeIgnore,
  NotLiteralUnicodeIgnore,
  RangeUnicodeIgnore,
};

enum class Anchor : Word {
  Beginning,
  BeginningOfLine,
  BeginningOfString,
  Boundary,
  NonBoundary,
  End,
  EndOfLine,
  EndOfString,
  LocaleBoundary,
  LocaleNonBoundary,
  UnicodeBoundary,
  UnicodeNonBoundary,
};

// Which characters are letters, and how their case is folded.
enum class Alphabet : std::uint8_t { Exact, Ascii, Locale, Unicode };

char32_t fold_case(char32_t character, Alphabet alphabet);
bool is_word_character(char32_t character, Alphabet alphabet);

// The length of the well-formed one-character item that `code` starts with, or 0.
std::size_t length_of_item(std::span<const Word> code);
bool item_accepts(const Word* item, char32_t character);

}  // namespace pyassay::modules::sre
