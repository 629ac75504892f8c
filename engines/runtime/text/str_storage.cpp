// Making strings, joining them and reading them from C++.
#include <algorithm>

#include "runtime/native.hpp"
#include "runtime/text/codecs.hpp"
#include "runtime/text/str_builder.hpp"
#include "runtime/text/str_storage.hpp"
#include "runtime/text/unicode.hpp"
#include "runtime/text/utf8.hpp"

namespace pyassay::runtime {
namespace {

Ref<Str> new_character(char32_t code_point) {
  Ref<Str> result = allocate_str(1, code_point);
  store_unit(result->units<char>(), result->width, 0, code_point);
  return result;
}

PYASSAY_INLINE Result<Ref<Str>> copy_with_bound(Thread& thread, Text text, char32_t largest) {
  if (text.length <= 1) return text.empty() ? empty_str() : make_character(text[0]);
  Ref<Str> result = text.length <= longest_short_str
                        ? allocate_str(text.length, largest)
                        : TRY(Str::uninitialized(thread, text.length, largest));
  UnitWriter{result->units<char>(), result->width}.write(text);
  return result;
}

[[gnu::noinline]] Result<Ref<Str>> any_substring(Thread& thread, Str& text, int64_t start,
                                                 int64_t stop) {
  const Text part = Text(text).slice(start, stop);
  if (text.is_ascii) return copy_with_bound(thread, part, 0);
  return copy_to_str(thread, part);
}

[[gnu::noinline]] Result<Ref<Str>> concatenate_any(Thread& thread, Views parts) {
  int64_t length = 0;
  char32_t largest = 0;
  Str* last = &empty_str();
  for (const View part : parts) {
    Str& text = as<Str>(part);
    length += text.length;
    if (!text.is_ascii) largest = std::max(largest, bound_of(text));
    if (text.length != 0) last = &text;
  }
  if (length == last->length) return substring(thread, *last, 0, length);
  Ref<Str> result = TRY(Str::uninitialized(thread, length, largest));
  UnitWriter writer{result->units<char>(), result->width};
  for (const View part : parts) writer.write(as<Str>(part));
  return result;
}

[[gnu::noinline]] Result<Ref<Str>> concatenate_several(Thread& thread, Views parts) {
  int64_t length = 0;
  for (const View part : parts) {
    const Str& text = as<Str>(part);
    if (!text.is_ascii || text.length == 0) return concatenate_any(thread, parts);
    length += text.length;
  }
  if (parts.size() < 2 || length > longest_short_str) return concatenate_any(thread, parts);
  Ref<Str> result = allocate_str(length, 0);
  UnitWriter writer{result->units<char>(), 1};
  for (const View part : parts) writer.write(as<Str>(part).latin1());
  return result;
}

PYASSAY_INLINE bool is_short(const Str& text) {
  return static_cast<uint64_t>(text.length - 1) < longest_short_str / 2;
}

[[gnu::noinline]] Result<Ref<Str>> join_short(const Str& head, const Str& tail) {
  Ref<Str> result =
      allocate_str(head.length + tail.length, std::max(bound_of(head), bound_of(tail)));
  UnitWriter writer{result->units<char>(), result->width};
  writer.write(head);
  if (tail.length == 1) {
    store_unit(writer.next, writer.width, 0, tail[0]);
  } else {
    writer.write(tail);
  }
  return result;
}

PYASSAY_INLINE bool is_one_word(const Str& text) {
  return text.is_ascii && static_cast<uint64_t>(text.length - 1) < 8;
}

// Without a branch on the lengths, which in a program's words are hard to foresee.
PYASSAY_INLINE Ref<Str> join_words(const Str& head, const Str& tail) {
  // Even the shortest block has a word of units.
  const auto word_of = [](const Str& text) {
    uint64_t word = 0;
    std::memcpy(&word, text.units<char>(), 8);
    return word & ~uint64_t{0} >> (64 - 8 * text.length);
  };
  const int64_t length = head.length + tail.length;
  const uint64_t low = word_of(head) | word_of(tail) << 8 << (8 * head.length - 8);
  const uint64_t high = word_of(tail) >> (64 - 8 * head.length);
  Ref<Str> result = allocate_str(length, 0);
  std::memcpy(result->units<char>() + (length >= 8 ? 8 : 0), &high, 8);
  std::memcpy(result->units<char>(), &low, 8);
  return result;
}

}  // namespace

void initialize_strings() {
  if (!hashes_are_seeded()) seed_hashes(true);
  interpreter.empty_str = &intern(*allocate_str(0, 0));
  for (char32_t c = 0; c < 0x100; ++c)
    interpreter.latin1_characters[c] = &intern(*new_character(c));
}

Str& empty_str() { return *interpreter.empty_str; }

Result<Ref<Str>> Str::uninitialized(Thread& thread, int64_t length, char32_t largest) {
  if (length == 0) return empty_str();
  if (length > int64_t{1} << 56) return thread.raise_no_memory();
  const size_t size = str_block_size(length, largest);
  void* const block = size <= largest_recycled_block ? allocate(size) : try_allocate(size);
  if (block == nullptr) return thread.raise_no_memory();
  return build_str_in(block, length, largest);
}

Ref<Str> make_character(char32_t code_point) {
  return code_point < 0x100 ? interpreter.latin1_characters[code_point] : new_character(code_point);
}

Ref<Str> make_ascii_str(std::string_view ascii) {
  if (ascii.size() <= 1) return ascii.empty() ? empty_str() : make_character(ascii[0]);
  Ref<Str> result = allocate_str(static_cast<int64_t>(ascii.size()), 0);
  copy_bytes(result->units<char>(), ascii.data(), ascii.size());
  return result;
}

Ref<Str> make_str(std::string_view utf8) {
  if (ascii_prefix_size(utf8) == utf8.size()) return make_ascii_str(utf8);
  StrBuilder builder;
  builder.append_utf8(utf8);
  const Text text = builder.text();
  if (text.length == 1) return make_character(text[0]);
  Ref<Str> result = allocate_str(text.length, bound_of(text));
  copy_units(result->units<char>(), result->width, text);
  return result;
}

Result<Ref<Str>> copy_ascii(Thread& thread, std::string_view ascii) {
  return copy_with_bound(thread, ascii, 0);
}

Result<Ref<Str>> copy_to_str(Thread& thread, Text text) {
  if (text.length == 1) return make_character(text[0]);
  const char32_t largest = bound_of(text);
  if (text.width == 1 && largest < 0x80) return copy_ascii(thread, text.bytes());
  return copy_with_bound(thread, text, largest);
}

Result<Ref<Str>> substring(Thread& thread, Str& text, int64_t start, int64_t stop) {
  if (is_short_part(text, stop - start)) return short_ascii_part(text, start, stop - start);
  if (stop - start == text.length && text.actual_type == &Str::type) return text;
  if (start == stop) return empty_str();
  return any_substring(thread, text, start, stop);
}

Result<Ref<Str>> concatenate(Thread& thread, Views parts) {
  if (parts.size() == 2 && is_one_word(as<Str>(parts[0])) && is_one_word(as<Str>(parts[1]))) {
    return join_words(as<Str>(parts[0]), as<Str>(parts[1]));
  }
  if (parts.size() == 2 && is_short(as<Str>(parts[0])) && is_short(as<Str>(parts[1]))) {
    return join_short(as<Str>(parts[0]), as<Str>(parts[1]));
  }
  return concatenate_several(thread, parts);
}

Status append_to_str(Thread& thread, Value& target, Str& tail) {
  Str& head = as<Str>(target);
  const int64_t length = head.length + tail.length;
  const char32_t largest = std::max(bound_of(head), bound_of(tail));
  const size_t size = str_block_size(length, largest);
  if (head.references == 1 && tail.width <= head.width && size <= size_t{1} << head.spare_order) {
    UnitWriter{head.units<char>() + head.length * head.width, head.width}.write(tail);
    store_unit(head.units<char>(), head.width, length, 0);
    head.length = length;
    head.is_ascii = largest < 0x80;
    head.cached_hash = -1;
    return {};
  }
  const size_t room = std::bit_ceil(size);
  void* const block = head.references != 1             ? nullptr
                      : room <= largest_recycled_block ? allocate(room)
                                                       : try_allocate(room);
  if (block == nullptr) {
    const View parts[] = {head, tail};
    target = TRY(concatenate(thread, {parts, 2}));
    return {};
  }
  Ref<Str> result = build_str_in(block, length, largest);
  result->spare_order = static_cast<uint8_t>(std::countr_zero(room));
  UnitWriter writer{result->units<char>(), result->width};
  writer.write(head);
  writer.write(tail);
  target = std::move(result);
  return {};
}

std::string Str::utf8() const {
  if (is_ascii) return std::string(latin1());
  std::string result(utf8_bound(*this), '\0');
  result.resize(write_utf8(result.data(), *this, true) - result.data());
  return result;
}

int Str::compare(const Str& other) const {
  const int64_t shared = std::min(length, other.length);
  if (width == 1 && other.width == 1) {
    // Even the shortest block has a word of units, and most strings differ within it.
    uint64_t words[2];
    std::memcpy(&words[0], units<char>(), 8);
    std::memcpy(&words[1], other.units<char>(), 8);
    const int alike = std::countr_zero(words[0] ^ words[1]) / 8;
    if (alike < std::min<int64_t>(shared, 8)) {
      return units<uint8_t>()[alike] - other.units<uint8_t>()[alike];
    }
    if (shared > 8) {
      if (const int order = std::memcmp(units<char>(), other.units<char>(), shared)) return order;
    }
  } else {
    for (int64_t i = 0; i < shared; ++i) {
      if ((*this)[i] != other[i]) return (*this)[i] < other[i] ? -1 : 1;
    }
  }
  return int{length > other.length} - int{length < other.length};
}

Result<std::string> encode_utf8(Thread& thread, Str& text) {
  if (text.width == 1) return text.utf8();
  return std::string(TRY(encode(thread, text))->view());
}

bool is_identifier(const Str& text) {
  for (int64_t i = 0; i < text.length; ++i) {
    using namespace unicode::property;
    if (!unicode::has(text[i], i == 0 ? identifier_start : identifier_part)) return false;
  }
  return text.length > 0;
}

fmt::format_context::iterator write_str(const Str& text, fmt::format_context& context) {
  // fmt::format_to would need more of fmt than formatting_library.cpp has, and load the library.
  const std::string utf8 = text.utf8();
  return std::copy(utf8.begin(), utf8.end(), context.out());
}

}  // namespace pyassay::runtime
