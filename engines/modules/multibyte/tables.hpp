// The multibyte encodings of Chinese, Japanese and Korean, as tables that the system's iconv fills.
#pragma once

#include <span>

#include "modules/module.hpp"

namespace pyassay::modules::multibyte {

// How an encoding goes beyond sequences of one or two bytes.
enum class Family : uint8_t {
  Plain,
  // Only some of the high bytes begin a pair.
  ShiftJis,
  // Three bytes that begin with 0x8f are a character of JIS X 0212.
  EucJapanese,
  // Eight bytes spell a syllable that has no pair.
  EucKorean,
  // Four bytes number every character that has no pair.
  Gb18030,
  // Escape sequences switch between ASCII and the pairs of EUC-JP.
  Iso2022,
};

// Consecutive codes that stand for consecutive characters; or, if `character` is 0, for none.
struct Run {
  uint16_t code;
  char16_t character;
  int count = 1;
};

struct Description {
  const char* name;
  const char* system_name;
  Family family;
  // Of the characters of all codes, as CPython has them.
  uint32_t checksum;
  // Where Python decodes otherwise than iconv, in two parts so that encodings can share the first.
  std::span<const Run> corrections = {}, more_corrections = {};
  // Where a character is not encoded as the lowest code that decodes to it.
  std::span<const Run> preferences = {};
  // The last byte that begins a pair, for Family::ShiftJis.
  uint8_t last_lead = 0;
};

// A code is a high byte or a pair of bytes. A triple of EUC-JP counts as its last two bytes, less
// the first one's top bit. In both directions, 0 means none.
struct Tables {
  std::vector<char16_t> characters;
  std::vector<uint16_t> codes;
  // For Family::Gb18030: the characters below U+10000 that take four bytes, in order.
  std::vector<char16_t> uncoded;
};

// Null if there is no such encoding.
const Description* find_description(std::string_view name);
// Raises LookupError unless the tables come out exactly as CPython's.
Result<Tables> make_tables(Thread& thread, const Description& description);

}  // namespace pyassay::modules::multibyte
