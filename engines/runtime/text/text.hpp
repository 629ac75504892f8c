// A borrowed run of code points or bytes: what the algorithms shared by str and bytes work on.
#pragma once

#include "runtime/text/str.hpp"

namespace pyassay::runtime {

// Unlike a Str, it may be stored wider than its code points need.
struct Text {
  const char* data = "";
  int64_t length = 0;
  int width = 1;

  Text() = default;
  Text(const char* units, int64_t size, int unit_width)
      : data(units), length(size), width(unit_width) {}
  Text(const Str& text) : data(text.units<char>()), length(text.length), width(text.width) {}
  // Bytes, or Latin-1.
  Text(std::string_view bytes) : data(bytes.data()), length(static_cast<int64_t>(bytes.size())) {}
  // Field by field: a copy in wider words has to wait until the stores of the fields are done.
  PYASSAY_INLINE Text(const Text& other)
      : data(other.data), length(other.length), width(other.width) {}
  PYASSAY_INLINE Text& operator=(const Text& other) {
    data = other.data;
    length = other.length;
    width = other.width;
    return *this;
  }

  int64_t size() const { return length; }
  bool empty() const { return length == 0; }
  template <class Unit>
  const Unit* units() const {
    return reinterpret_cast<const Unit*>(data);
  }
  // Calls visitor(const Unit* units) with uint8_t, uint16_t or uint32_t.
  template <class Visitor>
  PYASSAY_INLINE decltype(auto) visit(Visitor&& visitor) const {
    if (width == 1) return visitor(units<uint8_t>());
    if (width == 2) return visitor(units<uint16_t>());
    return visitor(units<uint32_t>());
  }
  PYASSAY_INLINE char32_t operator[](int64_t index) const {
    if (width == 1) [[likely]]
      return units<uint8_t>()[index];
    return width == 2 ? units<uint16_t>()[index] : units<uint32_t>()[index];
  }
  Text slice(int64_t start, int64_t stop) const {
    return {data + start * width, stop - start, width};
  }
  Text from(int64_t start) const { return slice(start, length); }
  // Needs width == 1.
  std::string_view bytes() const { return {data, static_cast<size_t>(length)}; }
};

// A code point that needs the same width as the text does, and is ASCII only if the text is.
char32_t bound_of(Text text);
inline char32_t bound_of(const Str& text) {
  if (text.width == 1) return text.is_ascii ? 0x7f : 0xff;
  return text.width == 2 ? 0xffff : 0x10ffff;
}
// Stores the text at `target` in units of `width` bytes, which must hold its code points.
void copy_units(void* target, int width, Text text);
// An exact str with the text's code points.
Result<Ref<Str>> copy_to_str(Thread& thread, Text text);
// The same for text that is known to be ASCII and that memory already holds once.
Ref<Str> make_ascii_str(std::string_view ascii);

// Most pieces of text are short, and for those a call of memcpy costs more than the copy.
PYASSAY_INLINE void copy_bytes(char* target, const char* source, size_t size) {
  if (size > 16) {
    std::memcpy(target, source, size);
  } else if (size >= 8) {
    std::memcpy(target, source, 8);
    std::memcpy(target + size - 8, source + size - 8, 8);
  } else if (size >= 4) {
    std::memcpy(target, source, 4);
    std::memcpy(target + size - 4, source + size - 4, 4);
  } else if (size > 0) {
    target[0] = source[0];
    target[size / 2] = source[size / 2];
    target[size - 1] = source[size - 1];
  }
}

bool same_text(Text left, Text right);
// The position of the first or last occurrence, or -1.
int64_t find_first(Text haystack, Text needle);
int64_t find_last(Text haystack, Text needle);
int64_t find_first(Text haystack, char32_t wanted);
// Occurrences that do not overlap, up to `limit`.
int64_t count_occurrences(Text haystack, Text needle, int64_t limit);

// The hash of a bytes, and of a str's units. Never -1.
int64_t hash_bytes(std::string_view bytes);
// From PYTHONHASHSEED, if `use_environment`, or else at random. initialize_strings() does this with
// `true`; to choose otherwise call it first. Returns false if the variable is not valid.
bool seed_hashes(bool use_environment);
bool hashes_are_seeded();
bool hashes_are_randomized();

}  // namespace pyassay::runtime
