// Reading and writing one UTF-8 sequence.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace pyassay::syntax {

struct Utf8Sequence {
  enum class Problem : uint8_t { None, BadStart, BadContinuation, Truncated };

  char32_t code_point;
  // With a problem, how many bytes were valid as a beginning, and at least one.
  int size;
  Problem problem = Problem::None;

  // In the words of a UnicodeDecodeError.
  const char* reason() const {
    if (problem == Problem::BadStart) return "invalid start byte";
    return problem == Problem::Truncated ? "unexpected end of data" : "invalid continuation byte";
  }
};

// Needs at least one byte.
[[gnu::always_inline]] inline Utf8Sequence read_utf8(std::string_view bytes,
                                                     bool allows_surrogates) {
  const auto lead = static_cast<uint8_t>(bytes[0]);
  if (lead < 0x80) return {lead, 1};
  if (lead < 0xc2 || lead > 0xf4) return {0, 1, Utf8Sequence::Problem::BadStart};
  const int size = std::countl_one(lead);
  // The second byte's range rules out overlong forms, surrogates and what is beyond Unicode.
  uint8_t lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
  uint8_t highest = lead == 0xed && !allows_surrogates ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
  char32_t code_point = lead & (0x7f >> size);
  for (int i = 1; i < size; ++i, lowest = 0x80, highest = 0xbf) {
    if (static_cast<size_t>(i) == bytes.size()) return {0, i, Utf8Sequence::Problem::Truncated};
    const auto next = static_cast<uint8_t>(bytes[i]);
    if (next < lowest || next > highest) return {0, i, Utf8Sequence::Problem::BadContinuation};
    code_point = code_point << 6 | (next & 0x3f);
  }
  return {code_point, size};
}

constexpr int utf8_size(char32_t c) { return 1 + int{c > 0x7f} + int{c > 0x7ff} + int{c > 0xffff}; }

// Returns the end of what it wrote.
inline char* write_utf8(char* target, char32_t c) {
  if (c < 0x80) {
    *target = static_cast<char>(c);
    return target + 1;
  }
  const int size = utf8_size(c);
  for (int i = size - 1; i > 0; --i, c >>= 6) target[i] = static_cast<char>(0x80 | (c & 0x3f));
  target[0] = static_cast<char>(0xff00 >> size | c);
  return target + size;
}

// How many bytes at the start are ASCII.
inline size_t ascii_prefix_size(std::string_view bytes) {
  const auto is_plain_word = [&](size_t at) {
    uint64_t word = 0;
    std::memcpy(&word, &bytes[at], sizeof word);
    return (word & 0x8080808080808080) == 0;
  };
  size_t size = 0;
  while (size + 8 <= bytes.size() && is_plain_word(size)) size += 8;
  if (size > 0 && size + 8 > bytes.size() && is_plain_word(bytes.size() - 8)) return bytes.size();
  while (size < bytes.size() && (bytes[size] & 0x80) == 0) ++size;
  return size;
}

}  // namespace pyassay::syntax
