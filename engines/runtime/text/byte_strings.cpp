// The methods that bytes and bytearray share with each other but not with str.
#include "runtime/text/byte_strings.hpp"

#include <numeric>

#include "runtime/system/startup.hpp"
#include "runtime/text/codecs.hpp"
#include "runtime/text/lanes.hpp"

namespace pyassay::runtime {
namespace {

[[gnu::noinline]] Result<Value> append_buffer(Thread& thread, View self, View other) {
  Operand tail;
  TRY(load_addend(thread, tail, self, other));
  const Sequence head(self);
  if (tail.empty()) return head.whole(thread);
  if (head.empty() && head.flavor == Flavor::Bytes && is_exactly<Bytes>(other)) return other;
  Blank blank;
  TRY(head.allocate(thread, blank, head.size() + tail.size(), 0));
  blank.write(head);
  blank.write(tail);
  return std::move(blank.result);
}

Result<Value> append(Thread& thread, View self, View other) {
  if (!is<Bytes>(self) || !is_exactly<Bytes>(other) || as<Bytes>(self).size() == 0 ||
      as<Bytes>(other).size() == 0) {
    return append_buffer(thread, self, other);
  }
  const std::string_view head = as<Bytes>(self).view();
  const std::string_view tail = as<Bytes>(other).view();
  Ref<Bytes> joined = TRY(Bytes::uninitialized(thread, std::ssize(head) + std::ssize(tail)));
  copy_bytes(joined->data(), head.data(), head.size());
  copy_bytes(joined->data() + head.size(), tail.data(), tail.size());
  return joined;
}

Result<Ref<Str>> to_hex(Thread& thread, View self, View separator, int group) {
  if (is<Bytes>(self)) return bytes_to_hex(thread, as<Bytes>(self).view(), separator, group);
  Operand bytes;
  TRY(bytes.load(thread, self, self));
  return bytes_to_hex(thread, bytes.bytes(), separator, group);
}

Result<Value> from_hex(Thread& thread, Type& type, Str& text) {
  const Ref<Bytes> bytes = TRY(bytes_from_hex(thread, text));
  if (&type == &Bytes::type) return bytes;
  if (!type.is_subtype_of(ByteArray::type)) return call(thread, type, bytes);
  Ref<ByteArray> array = TRY(make_bytearray(thread, bytes->view()));
  return &type == &ByteArray::type ? Result<Value>(std::move(array)) : call(thread, type, array);
}

// Returns the end of what it wrote.
char* look_up_bytes(char* target, std::string_view bytes, const char* table) {
  const auto at = [&](size_t i) {
    return static_cast<uint8_t>(table[static_cast<uint8_t>(bytes[i])]);
  };
  // Stores are what limits this, so four bytes share one.
  for (; bytes.size() >= 4; bytes.remove_prefix(4), target += 4) {
    const uint32_t four = at(0) | at(1) << 8 | at(2) << 16 | uint32_t{at(3)} << 24;
    std::memcpy(target, &four, 4);
  }
  for (size_t i = 0; i < bytes.size(); ++i) *target++ = static_cast<char>(at(i));
  return target;
}

Result<Value> translate(Thread& thread, View self, View given_table, View given_dropped) {
  Operand table;
  if (!given_table.is_none()) {
    TRY(table.load(thread, self, given_table));
    if (table.size() != 256) {
      return thread.raise(ValueError, "translation table must be 256 characters long");
    }
  }
  Buffer dropped;
  TRY(dropped.acquire(thread, given_dropped));
  const Sequence text(self);
  Blank blank;
  TRY(text.allocate(thread, blank, text.size(), 0));
  char* end = blank.next;
  const char* const replacements = table.data;
  if (dropped.size() == 0 && !table.empty()) {
    end = look_up_bytes(end, text.bytes(), replacements);
  } else {
    bool is_dropped[256] = {};
    for (const char byte : dropped.view()) is_dropped[static_cast<uint8_t>(byte)] = true;
    for (const char byte : text.bytes()) {
      const auto index = static_cast<uint8_t>(byte);
      if (!is_dropped[index]) *end++ = table.empty() ? byte : replacements[index];
    }
  }
  const std::string_view result(blank.next, end);
  if (text.flavor == Flavor::Bytes && result == text.bytes()) return text.whole(thread);
  if (result.size() != text.bytes().size()) return text.like(thread, result);
  return std::move(blank.result);
}

Result<Ref<Bytes>> make_table(Thread& thread, Buffer& from, Buffer& to) {
  if (from.size() != to.size()) {
    return thread.raise(ValueError, "maketrans arguments must have same length");
  }
  Ref<Bytes> table = TRY(Bytes::uninitialized(thread, 256));
  std::iota(table->data(), table->data() + 256, 0);
  for (int64_t i = 0; i < from.size(); ++i) {
    table->data()[static_cast<uint8_t>(from.data()[i])] = to.data()[i];
  }
  return table;
}

const Member members[] = {
    slot<Slot::Length, &sequence_length>(),
    slot<Slot::GetItem, &sequence_item>(),
    slot<Slot::Contains, &sequence_contains>(),
    slot<Slot::Iterate, &sequence_iterate>(),
    slot<Slot::Concatenate, &append>(),
    slot<Slot::Repeat, &sequence_repeat>(),
    slot<Slot::Remainder, &sequence_modulo>(),
    slot<Slot::ReflectedRemainder, &sequence_reflected_modulo>(),
    method<&decode_object>("decode(encoding=?'utf-8', errors=?'strict')",
                           "The bytes as text, by default UTF-8."),
    method<&to_hex>("hex(sep=?, bytes_per_sep=1)", "Two hexadecimal digits for each byte."),
    class_method<&from_hex>("fromhex(string, /)", "The bytes that pairs of digits spell."),
    method<&translate>("translate(table, /, delete=b'')",
                       "A copy without some bytes, and with the rest looked up in a table."),
    static_method<&make_table>("maketrans(frm, to, /)", "A table for translate()."),
};

Result<char> to_hex_separator(Thread& thread, View separator) {
  if (TRY(length(thread, separator)) != 1) return thread.raise(ValueError, "sep must be length 1.");
  if (!is<Str>(separator) && !is<Bytes>(separator)) {
    return thread.raise(TypeError, "sep must be str or bytes.");
  }
  const Sequence text(separator);
  if (text.empty() || text[0] > 0x7f) return thread.raise(ValueError, "sep must be ASCII.");
  return static_cast<char>(text[0]);
}

// Returns the end of what it wrote.
char* write_hex(char* target, std::string_view bytes) {
  for (; bytes.size() >= lane_count; bytes.remove_prefix(lane_count)) {
    const auto write = [&](Lanes values) {
      // Signed bytes are quicker to compare.
      const auto is_letter = std::bit_cast<int8_t __attribute__((vector_size(16)))>(values) > 9;
      const Lanes digits = values + '0' + (std::bit_cast<Lanes>(is_letter) & ('a' - '0' - 10));
      std::memcpy(target, &digits, lane_count);
      target += lane_count;
    };
    const Lanes high = load_lanes(bytes.data()) >> 4;
    const Lanes low = load_lanes(bytes.data()) & 15;
    write(
        __builtin_shufflevector(high, low, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    write(__builtin_shufflevector(high, low, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30,
                                  15, 31));
  }
  for (const char byte : bytes) {
    *target++ = "0123456789abcdef"[byte >> 4 & 15];
    *target++ = "0123456789abcdef"[byte & 15];
  }
  return target;
}

constexpr std::array<uint8_t, 128> digit_values = [] {
  std::array<uint8_t, 128> values{};
  for (char32_t c = 0; c < values.size(); ++c) {
    values[c] = static_cast<uint8_t>(unicode::ascii_digit_value(c));
  }
  return values;
}();

}  // namespace

const SharedMembers byte_string_members{members};

Status warn_of_mixing(Thread& thread, const char* message) {
  return configuration().bytes_warning > 0 ? warn(thread, BytesWarning, message) : Status{};
}

Status load_addend(Thread& thread, Operand& addend, View self, View other) {
  if (has_buffer(other) && !addend.load(thread, self, other).failed()) return {};
  thread.take_exception();
  return thread.raise(TypeError, "can't concat {} to {}", type_name(other), type_name(self));
}

Status append_contents(Thread& thread, ByteArray& target, std::string_view kind, View source) {
  if (has_buffer(source)) {
    Buffer buffer;
    TRY(buffer.acquire(thread, source, buffer_flag::full_read_only));
    const int64_t start = target.size();
    TRY(target.resize(thread, start + buffer.size()));
    buffer.info().copy_to(target.data() + start);
    return {};
  }
  const auto refuse = [&] {
    return thread.raise(TypeError, "cannot convert '{}' object to {}", type_name(source), kind);
  };
  if (is<Str>(source)) return refuse();
  const char* const what = kind == "bytes" ? "bytes" : "byte";
  if (is_exactly<List>(source) || is_exactly<Tuple>(source)) {
    const Views items = is<List>(source) ? Views(as<List>(source)) : Views(as<Tuple>(source));
    if (std::all_of(items.begin(), items.end(), is_plain_byte)) {
      TRY(target.resize(thread, target.size() + items.size()));
      char* next = target.data() + target.size() - items.size();
      for (const View item : items) *next++ = static_cast<char>(item.small_int());
      return {};
    }
  }
  Result<Value> found = iterate(thread, source);
  if (found.failed()) return thread.catch_exception(TypeError) ? refuse() : Failure{};
  const Value iterator = found.take();
  while (const Value item = TRY(next(thread, iterator))) {
    const auto byte = static_cast<char>(TRY(to_byte(thread, item, what)));
    TRY(target.append(thread, {&byte, 1}));
    TRY(thread.poll());
  }
  return {};
}

Status append_constructed(Thread& thread, ByteArray& target, std::string_view kind, View source,
                          CodecName encoding, CodecName errors) {
  if (is<Str>(source)) {
    if (!encoding) return thread.raise(TypeError, "string argument without an encoding");
    const Ref<Bytes> bytes = TRY(encode(thread, as<Str>(source), *encoding, errors.or_strict()));
    return target.append(thread, bytes->view());
  }
  if (encoding || errors) {
    return thread.raise(TypeError, "{} without a string argument",
                        encoding ? "encoding" : "errors");
  }
  if (!source) return {};
  if (has_index(source)) {
    if (Result<int64_t> given = to_size(thread, source, &OverflowError); !given.failed()) {
      const int64_t size = given.take();
      if (size < 0) return thread.raise(ValueError, "negative count");
      TRY(target.resize(thread, size));
      std::fill_n(target.data(), size, 0);
      return {};
    }
    if (!thread.catch_exception(TypeError)) return Failure{};
  }
  return append_contents(thread, target, kind, source);
}

Result<Ref<Str>> bytes_to_hex(Thread& thread, std::string_view bytes, View separator, int group) {
  const char mark = separator ? TRY(to_hex_separator(thread, separator)) : '\0';
  const auto size = static_cast<int64_t>(bytes.size());
  if (size == 0) return empty_str();
  const int64_t span = separator && group != 0 ? std::abs(int64_t{group}) : size;
  const int64_t marks = span >= size ? 0 : (size - 1) / span;
  Ref<Str> result = TRY(Str::uninitialized(thread, 2 * size + marks, 0));
  // A positive group size counts from the right.
  int64_t done = group > 0 ? size - marks * span : span;
  char* target = write_hex(result->units<char>(), bytes.substr(0, done));
  for (; done < size; done += span) {
    *target++ = mark;
    target = write_hex(target, bytes.substr(done, span));
  }
  return result;
}

Result<Ref<Bytes>> bytes_from_hex(Thread& thread, const Str& text) {
  const auto invalid_at = [&](int64_t position) {
    return thread.raise(ValueError, "non-hexadecimal number found in fromhex() arg at position {}",
                        position);
  };
  for (int64_t i = 0; !text.is_ascii; ++i) {
    if (text[i] > 0x7f) return invalid_at(i);
  }
  const auto* const digits = text.units<uint8_t>();
  const int64_t size = text.size();
  Ref<Bytes> result = TRY(Bytes::uninitialized(thread, size / 2));
  char* const target = result->data();
  int64_t count = 0;
  for (int64_t i = 0; i < size; ++i) {
    const int high = digit_values[digits[i]];
    if (high >= 16) {
      if (unicode::ascii_has(digits[i], unicode::property::ascii_space)) continue;
      return invalid_at(i);
    }
    const int low = digit_values[digits[++i]];
    if (low >= 16) return invalid_at(i);
    target[count++] = static_cast<char>(high * 16 + low);
  }
  if (count > 1 && count == size / 2) return result;
  return copy_to_bytes(thread, std::string_view(target, count));
}

}  // namespace pyassay::runtime
