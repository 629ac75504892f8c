// Builds a str, or a bytes, piece by piece.
#include "runtime/text/str_builder.hpp"

#include <algorithm>

#include "runtime/native.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/text/sequence.hpp"
#include "runtime/text/str_storage.hpp"
#include "runtime/text/utf8.hpp"

namespace pyassay::runtime {

void StrBuilder::free_block() { deallocate(data_); }

bool StrBuilder::grow(int64_t extra, int width) {
  if (exhausted_ || extra > int64_t{1} << 56) return !(exhausted_ = true);
  const int64_t needed = length_ + extra;
  if (data_ == inline_ && needed * width <= inline_size) {
    alignas(4) char widened[inline_size];
    copy_units(widened, width, text());
    std::memcpy(inline_, widened, length_ * width);
    capacity_ = inline_size / width;
    width_ = width;
    return true;
  }
  const int64_t capacity = std::max(needed + 64, length_ * 2);
  const bool moves_as_is = data_ != inline_ && width == width_;
  void* const block = try_reallocate(moves_as_is ? data_ : nullptr, capacity * width);
  if (block == nullptr) return !(exhausted_ = true);
  if (!moves_as_is) {
    copy_units(block, width, text());
    if (data_ != inline_) deallocate(data_);
  }
  data_ = static_cast<char*>(block);
  capacity_ = capacity;
  width_ = width;
  return true;
}

void StrBuilder::append_generally(char32_t code_point) {
  const int width = std::max(width_, width_for(code_point));
  if ((width > width_ || length_ == capacity_) && !grow(1, width)) return;
  store_unit(data_, width_, length_++, code_point);
}

void StrBuilder::append_units(const char* units, int64_t count, int width) {
  if (width != width_ || count > capacity_ - length_) [[unlikely]]
    return append_converted({units, count, width});
  char* const target = data_ + length_ * width;
  length_ += count;
  copy_bytes(target, units, count * width);
}

[[gnu::noinline]] void StrBuilder::append_converted(Text text) {
  const int width = text.width > width_ ? std::max(width_, width_for(bound_of(text))) : width_;
  if (!(width > width_ ? grow(text.length, width) : reserve(text.length))) return;
  copy_units(data_ + length_ * width_, width_, text);
  length_ += text.length;
}

void StrBuilder::append_utf8(std::string_view utf8) {
  while (!utf8.empty()) {
    const size_t plain = ascii_prefix_size(utf8);
    append(utf8.substr(0, plain));
    utf8.remove_prefix(plain);
    if (utf8.empty()) break;
    const Utf8Sequence sequence = read_utf8(utf8, true);
    const bool is_valid = sequence.problem == Utf8Sequence::Problem::None;
    append(is_valid ? sequence.code_point : char32_t{0xdc00U + static_cast<uint8_t>(utf8[0])});
    utf8.remove_prefix(is_valid ? sequence.size : 1);
  }
}

void StrBuilder::append_repeated(char32_t code_point, int64_t count) {
  const int width = width_for(code_point);
  if (count <= 0 || !(width > width_ ? grow(count, width) : reserve(count))) return;
  fill_units(data_ + length_ * width_, width_, count, code_point);
  length_ += count;
}

void StrBuilder::append_hex(uint32_t number, int digits) {
  while (digits-- > 0) append("0123456789abcdef"[number >> (4 * digits) & 15]);
}

void StrBuilder::append_escape(char32_t code_point) {
  const int width = width_for(code_point);
  append('\\');
  append(width == 1 ? 'x' : width == 2 ? 'u' : 'U');
  append_hex(code_point, 2 * width);
}

Status StrBuilder::append_repr(Thread& thread, View value) {
  if (value.is_small_int()) {
    append_small_int(*this, value.small_int());
  } else if (is_exactly<Str>(value)) {
    append_quoted(*this, value);
  } else if (value.is_inline_float()) {
    append_float(*this, value.inline_float(), {.keeps_fraction = true});
  } else {
    append(TRY(repr(thread, value)));
  }
  return {};
}

Status StrBuilder::check(Thread& thread) const {
  return exhausted_ ? thread.raise_no_memory() : Status{};
}

Result<Ref<Str>> StrBuilder::finish(Thread& thread) const {
  // The storage and a string's block both have room for whole words, so the ends need no care.
  if (length_ > 1 && length_ <= longest_short_str && width_ == 1 && data_ == inline_ &&
      !exhausted_) {
    Ref<Str> result = allocate_str(length_, 0);
    const int64_t size = length_;
    char* const units = result->units<char>();
    uint64_t all = 0;
    for (int64_t at = 0; at < size; at += 8) {
      uint64_t word = 0;
      std::memcpy(&word, inline_ + at, 8);
      if (size - at < 8) word &= ~(~uint64_t{0} << 8 * (size - at));
      std::memcpy(units + at, &word, 8);
      all |= word;
    }
    result->is_ascii = (all & 0x8080808080808080) == 0;
    return result;
  }
  TRY(check(thread));
  return copy_to_str(thread, text());
}

Result<Ref<Bytes>> StrBuilder::finish_bytes(Thread& thread) const {
  TRY(check(thread));
  return copy_to_bytes(thread, text().bytes());
}

}  // namespace pyassay::runtime
