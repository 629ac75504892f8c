// Builds a str, or a bytes, piece by piece.
#pragma once

#include "runtime/text/bytes.hpp"
#include "runtime/text/text.hpp"

namespace pyassay::runtime {

// Appending never fails: when memory is refused the builder stops growing and finish() raises
// MemoryError.
class StrBuilder {
 public:
  StrBuilder() {}  // Leaves the inline storage untouched.
  ~StrBuilder() {
    if (data_ != inline_) free_block();
  }
  StrBuilder(const StrBuilder&) = delete;
  StrBuilder& operator=(const StrBuilder&) = delete;

  PYASSAY_INLINE void append(char32_t code_point) {
    if (code_point < 0x100 && width_ == 1 && length_ < capacity_) [[likely]] {
      data_[length_++] = static_cast<char>(code_point);
    } else {
      append_generally(code_point);
    }
  }
  PYASSAY_INLINE void append(char byte) { append(char32_t{static_cast<uint8_t>(byte)}); }
  // Each char is one code point: ASCII, Latin-1 or a byte.
  void append(std::string_view latin1) { append(Text(latin1)); }
  void append(const char* latin1) { append(Text(latin1)); }
  void append(const std::string& latin1) { append(Text(latin1)); }
  void append(const Str& text) { append(Text(text)); }
  void append(const Ref<Str>& text) { append(Text(*text)); }
  void append(Text text) { append_units(text.data, text.length, text.width); }
  // As make_str reads it.
  void append_utf8(std::string_view utf8);
  void append_repeated(char32_t code_point, int64_t count);
  // `digits` lower-case hexadecimal digits.
  void append_hex(uint32_t number, int digits);
  // \xNN, \uNNNN or \UNNNNNNNN.
  void append_escape(char32_t code_point);
  Status append_repr(Thread& thread, View value);

  // Makes room for `extra` more code points.
  bool reserve(int64_t extra) { return extra <= capacity_ - length_ || grow(extra, width_); }
  // Makes room for `count` code points below 256 and returns their place, where the caller writes
  // at most that many bytes and then calls advance_to(). Null if the text is wide, or on failure.
  PYASSAY_INLINE char* room_for_bytes(int64_t count) {
    return width_ == 1 && reserve(count) ? data_ + length_ : nullptr;
  }
  void advance_to(const char* end) { length_ = end - data_; }
  int64_t size() const { return length_; }
  Text text() const { return {data_, length_, width_}; }
  // Keeps the first `size` code points.
  void truncate(int64_t size) { length_ = size; }

  // These leave the builder as it is.
  Result<Ref<Str>> finish(Thread& thread) const;
  // Needs every code point to be below 256.
  Result<Ref<Bytes>> finish_bytes(Thread& thread) const;
  // Raises MemoryError if something could not be appended.
  Status check(Thread& thread) const;

 private:
  static constexpr int64_t inline_size = 232;

  void append_generally(char32_t code_point);
  void append_units(const char* units, int64_t count, int width);
  void append_converted(Text text);
  void free_block();
  bool grow(int64_t extra, int width);

  char* data_ = inline_;
  int64_t length_ = 0;
  int64_t capacity_ = inline_size;
  int width_ = 1;
  bool exhausted_ = false;
  alignas(4) char inline_[inline_size];
};

}  // namespace pyassay::runtime
