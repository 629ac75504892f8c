// What lets str, bytes and bytearray share their methods: each is a Text and a way to make more.
#pragma once

#include <memory>

#include "runtime/native.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/str_builder.hpp"
#include "runtime/text/unicode.hpp"
#include "runtime/text/units.hpp"

namespace pyassay::runtime {

enum class Flavor : uint8_t { Str, Bytes, ByteArray };

// A new sequence whose units are yet to be written.
struct Blank : UnitWriter {
  Value result;
};

// A method's receiver. Python code can resize a bytearray, so make this after running any.
struct Sequence : Text {
  View object;
  Flavor flavor;

  PYASSAY_INLINE Sequence(View self) : object(self) {
    const Type& type = *self.object()->actual_type;
    if (type.has(type_flag::str_family)) [[likely]] {
      static_cast<Text&>(*this) = as<Str>(self);
      flavor = Flavor::Str;
    } else if (type.has(type_flag::bytes_family)) {
      static_cast<Text&>(*this) = as<Bytes>(self).view();
      flavor = Flavor::Bytes;
    } else {
      static_cast<Text&>(*this) = as<ByteArray>(self).view();
      flavor = Flavor::ByteArray;
    }
  }

  bool is_str() const { return flavor == Flavor::Str; }
  // Bytes above 127 have no properties, so they follow the same rules as ASCII text.
  bool follows_ascii() const { return !is_str() || as<Str>(object).is_ascii; }
  char32_t bound() const { return is_str() ? bound_of(as<Str>(object)) : 0xff; }
  PYASSAY_INLINE bool has(int64_t index, uint16_t properties) const {
    const char32_t c = (*this)[index];
    if (c < 0x80) [[likely]]
      return unicode::ascii_has(c, properties);
    return is_str() && unicode::has_beyond_ascii(c, properties);
  }
  uint16_t space() const {
    return is_str() ? unicode::property::space : unicode::property::ascii_space;
  }

  // These make an instance of exactly str, bytes or bytearray.
  PYASSAY_INLINE Result<Value> part(Thread& thread, int64_t start, int64_t stop) const {
    if (is_str()) return substring(thread, as<Str>(object), start, stop);
    if (flavor == Flavor::Bytes && stop - start < length) {
      return copy_to_bytes(thread, slice(start, stop).bytes());
    }
    if (stop - start == length && is_exactly<Bytes>(object)) return object;
    return like(thread, slice(start, stop));
  }
  Result<Value> whole(Thread& thread) const { return part(thread, 0, length); }
  Result<Value> like(Thread& thread, Text text) const;
  Result<Value> finish(Thread& thread, const StrBuilder& builder) const;
  // `largest` is as for Str::uninitialized.
  Status allocate(Thread& thread, Blank& blank, int64_t size, char32_t largest) const;
};

// The text of an argument: a str for a str's method, and otherwise any contiguous buffer.
class Operand : public Text {
 public:
  // `complaint` is the message for what should have been a str, with {} for its type.
  PYASSAY_INLINE Status load(Thread& thread, View self, View given,
                             const char* complaint = "must be str, not {}") {
    if (is<Str>(self) && is<Str>(given)) [[likely]] {
      static_cast<Text&>(*this) = as<Str>(given);
      return {};
    }
    if (is_exactly<Bytes>(given) && !is<Str>(self)) {
      static_cast<Text&>(*this) = as<Bytes>(given).view();
      return {};
    }
    return load_bytes(thread, self, given, complaint);
  }
  // For searches, where bytes also accept an int.
  PYASSAY_INLINE Status load_needle(Thread& thread, View self, View given) {
    if (is<Str>(self) || is_exactly<Bytes>(given)) return load(thread, self, given);
    return load_other_needle(thread, self, given);
  }

 private:
  Status load_other_needle(Thread& thread, View self, View given);
  Status load_bytes(Thread& thread, View self, View given, const char* complaint);

  // On the heap, so that the common operands, which need none, cost nothing to set up.
  std::unique_ptr<Buffer> buffer_;
  char byte_ = 0;
};

// One table of methods, copied for each of the three types since a member knows its owner.
class SharedMembers {
 public:
  explicit SharedMembers(Members members);
  const Members* of(Flavor flavor) const { return &copies_[static_cast<int>(flavor)]; }

 private:
  Members copies_[3];
};
extern const SharedMembers searching_members, splitting_members, reshaping_members;

// Slots that the three types share.
int64_t sequence_length(Thread& thread, View self);
Result<Value> sequence_item(Thread& thread, View self, View key);
Result<Value> sequence_repeat(Thread& thread, View self, int64_t count);
Result<Value> sequence_iterate(Thread& thread, View self);
Result<Value> sequence_modulo(Thread& thread, View format, View values);
Result<bool> sequence_contains(Thread& thread, View self, View item);
// The reflected slot, which applies only if the left operand is of the same kind.
Result<Value> sequence_reflected_modulo(Thread& thread, View self, View format);

// Appends the characters of a str, or the numbers of a bytes or bytearray.
Status append_units_to(Thread& thread, List& list, View self);

// The Repr slot of str.
Result<Ref<Str>> describe_str(Thread& thread, View self);

// Appends the text between quotes, escaped as repr() does.
void append_quoted(StrBuilder& output, const Sequence& text);

// Whether the sequence is not empty and all its code points have one of the properties.
bool all_have(const Sequence& text, uint16_t properties);
template <uint16_t properties>
bool has_only(Thread&, View self) {
  return all_have(self, properties);
}
Result<Value> fold_case(Thread& thread, View self);

inline bool is_plain_byte(View value) {
  return value.is_small_int() && static_cast<uint64_t>(value.small_int()) <= 0xff;
}
// An int from 0 to 255; `what` starts the message.
Result<uint8_t> to_byte_generally(Thread& thread, View value, const char* what);
PYASSAY_INLINE Result<uint8_t> to_byte(Thread& thread, View value, const char* what = "byte") {
  if (is_plain_byte(value)) [[likely]]
    return static_cast<uint8_t>(value.small_int());
  return to_byte_generally(thread, value, what);
}

}  // namespace pyassay::runtime
