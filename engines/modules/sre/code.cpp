// Reading a compiled pattern's code: character sets, categories and letter case.
#include "modules/sre/code.hpp"

#include <cctype>

#include "runtime/text/unicode.hpp"

namespace pyassay::modules::sre {
namespace {

namespace unicode = runtime::unicode;

constexpr Word category_count = 18;
constexpr std::size_t bitmap_words = 256 / 32;
constexpr std::size_t block_index_words = 256 / 4;

char32_t locale_upper(char32_t c) { return c < 256 ? std::toupper(static_cast<int>(c)) : c; }

// Categories come in pairs: a class, then its complement.
bool in_category(Word category, char32_t c) {
  const auto in_class = [c](Word index) {
    switch (index) {
      case 0: return c - '0' < 10;
      case 1: return unicode::ascii_has(c, unicode::property::ascii_space);
      case 2: return is_word_character(c, Alphabet::Ascii);
      case 3: return c == '\n';
      case 4: return is_word_character(c, Alphabet::Locale);
      case 5: return unicode::is_decimal(c);
      case 6: return unicode::is_space(c);
      case 7: return is_word_character(c, Alphabet::Unicode);
      default: return unicode::is_line_break(c);
    }
  };
  return in_class(category / 2) != (category % 2 != 0);
}

bool in_bitmap(const Word* bitmap, char32_t c) { return (bitmap[c / 32] >> c % 32 & 1) != 0; }

// Needs the word after the opcode to be readable. 0 for something that is no part of a set.
std::size_t length_of_set_part(const Word* part) {
  switch (static_cast<Code>(*part)) {
    case Code::Negate: return 1;
    case Code::Literal: return 2;
    case Code::Category: return part[1] < category_count ? 2 : 0;
    case Code::Range:
    case Code::RangeUnicodeIgnore: return 3;
    case Code::Charset: return 1 + bitmap_words;
    case Code::BigCharset: return 2 + block_index_words + part[1] * bitmap_words;
    default: return 0;
  }
}

bool set_part_accepts(const Word* part, char32_t c) {
  const auto in_range = [part](char32_t each) { return part[1] <= each && each <= part[2]; };
  switch (static_cast<Code>(*part)) {
    case Code::Literal: return c == part[1];
    case Code::Category: return in_category(part[1], c);
    case Code::Range: return in_range(c);
    case Code::RangeUnicodeIgnore: return in_range(c) || in_range(unicode::to_upper(c));
    case Code::Charset: return c < 256 && in_bitmap(part + 1, c);
    case Code::BigCharset: {
      if (c > 0xffff) return false;
      const Word block = reinterpret_cast<const unsigned char*>(part + 2)[c >> 8];
      return block < part[1] &&
             in_bitmap(part + 2 + block_index_words + block * bitmap_words, c & 0xff);
    }
    default: return false;
  }
}

bool set_accepts(const Word* part, char32_t c) {
  bool on_hit = true;
  for (; static_cast<Code>(*part) != Code::Failure; part += length_of_set_part(part)) {
    if (static_cast<Code>(*part) == Code::Negate) on_hit = !on_hit;
    if (set_part_accepts(part, c)) return on_hit;
  }
  return !on_hit;
}

bool equals_in_locale(char32_t c, char32_t literal) {
  return c == literal || fold_case(c, Alphabet::Locale) == literal || locale_upper(c) == literal;
}

std::size_t length_of_set(std::span<const Word> code) {
  const std::size_t length = std::size_t{code[1]} + 1;
  if (length < 3 || length > code.size()) return 0;
  std::size_t at = 2;
  while (at + 1 < length) {
    const std::size_t part = length_of_set_part(&code[at]);
    if (part == 0) return 0;
    at += part;
  }
  return at + 1 == length && static_cast<Code>(code[at]) == Code::Failure ? length : 0;
}

}  // namespace

char32_t fold_case(char32_t character, Alphabet alphabet) {
  switch (alphabet) {
    case Alphabet::Exact: return character;
    case Alphabet::Ascii: return unicode::ascii_lower(character);
    case Alphabet::Locale:
      return character < 256 ? std::tolower(static_cast<int>(character)) : character;
    default: return unicode::to_lower(character);
  }
}

bool is_word_character(char32_t character, Alphabet alphabet) {
  if (character == '_') return true;
  if (alphabet == Alphabet::Locale) {
    return character < 256 && std::isalnum(static_cast<int>(character)) != 0;
  }
  return (character < 128 || alphabet == Alphabet::Unicode) && unicode::is_alphanumeric(character);
}

std::size_t length_of_item(std::span<const Word> code) {
  if (code.size() < 2) return 0;
  switch (static_cast<Code>(code[0])) {
    case Code::Any:
    case Code::AnyAll: return 1;
    case Code::Category: return length_of_set_part(code.data());
    case Code::Literal:
    case Code::LiteralIgnore:
    case Code::LiteralLocaleIgnore:
    case Code::LiteralUnicodeIgnore:
    case Code::NotLiteral:
    case Code::NotLiteralIgnore:
    case Code::NotLiteralLocaleIgnore:
    case Code::NotLiteralUnicodeIgnore: return 2;
    case Code::In:
    case Code::InIgnore:
    case Code::InLocaleIgnore:
    case Code::InUnicodeIgnore: return length_of_set(code);
    default: return 0;
  }
}

bool item_accepts(const Word* item, char32_t character) {
  const char32_t c = character;
  switch (static_cast<Code>(*item)) {
    case Code::Any: return c != '\n';
    case Code::Category: return in_category(item[1], c);
    case Code::Literal: return c == item[1];
    case Code::NotLiteral: return c != item[1];
    case Code::LiteralIgnore: return unicode::ascii_lower(c) == item[1];
    case Code::NotLiteralIgnore: return unicode::ascii_lower(c) != item[1];
    case Code::LiteralUnicodeIgnore: return unicode::to_lower(c) == item[1];
    case Code::NotLiteralUnicodeIgnore: return unicode::to_lower(c) != item[1];
    case Code::LiteralLocaleIgnore: return equals_in_locale(c, item[1]);
    case Code::NotLiteralLocaleIgnore: return !equals_in_locale(c, item[1]);
    case Code::In: return set_accepts(item + 2, c);
    case Code::InIgnore: return set_accepts(item + 2, unicode::ascii_lower(c));
    case Code::InUnicodeIgnore: return set_accepts(item + 2, unicode::to_lower(c));
    case Code::InLocaleIgnore:
      return set_accepts(item + 2, fold_case(c, Alphabet::Locale)) ||
             set_accepts(item + 2, locale_upper(c));
    default: return true;
  }
}

}  // namespace pyassay::modules::sre
