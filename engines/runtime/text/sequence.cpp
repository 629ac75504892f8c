// Indexing, repeating, iterating and quoting str, bytes and bytearray.
#include "runtime/text/sequence.hpp"

#include <span>

#include <memory>

#include "runtime/containers/common_members.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/text/formatting.hpp"
#include "runtime/text/lanes.hpp"
#include "runtime/text/str_storage.hpp"

namespace pyassay::runtime {
namespace {

PYASSAY_INLINE Value item_at(const Sequence& text, int64_t index) {
  const char32_t c = text[index];
  if (!text.is_str()) return View::small(c);
  return c < 0x100 ? Value(*interpreter.latin1_characters[c]) : Value(make_character(c));
}

template <class Unit>
void gather(Unit* target, const Unit* source, int64_t count, int64_t step) {
  if (sizeof(Unit) == 1 && step == -1) {
    for (; count >= 8; count -= 8, target += 8, source -= 8) {
      uint64_t word = 0;
      std::memcpy(&word, source - 7, 8);
      word = __builtin_bswap64(word);
      std::memcpy(target, &word, 8);
    }
  }
#pragma GCC unroll 4
  for (int64_t i = 0; i < count; ++i) target[i] = source[i * step];
}

Result<Value> slice_of(Thread& thread, View self, const Slice& slice) {
  const SliceBounds given = TRY(slice.unpack(thread));
  const Sequence text(self);
  const SliceBounds bounds = given.within(text.size());
  if (bounds.count > 1 && bounds.count <= longest_short_str && bounds.step != 1 && text.is_str() &&
      text.follows_ascii()) {
    Ref<Str> result = allocate_str(bounds.count, 0);
    gather(result->units<uint8_t>(), text.units<uint8_t>() + bounds.start, bounds.count,
           bounds.step);
    return result;
  }
  if (bounds.count == 0) return text.part(thread, 0, 0);
  if (bounds.step == 1 || bounds.count == 1) {
    return text.part(thread, bounds.start, bounds.start + bounds.count);
  }
  Blank blank;
  TRY(text.allocate(thread, blank, bounds.count, text.bound()));
  text.visit([&]<class Unit>(const Unit* units) {
    gather(reinterpret_cast<Unit*>(blank.next), units + bounds.start, bounds.count, bounds.step);
  });
  if (text.follows_ascii()) return std::move(blank.result);
  return copy_to_str(thread, as<Str>(blank.result));
}

struct SequenceIterator : Object {
  // Empty once exhausted.
  Value sequence;
  int64_t index = 0;
  void trace(Tracer& tracer) { tracer(sequence); }
};

[[gnu::noinline]] Result<Value> advance(Thread&, SequenceIterator& self) {
  if (!self.sequence) return Value();
  const Sequence text(self.sequence);
  if (self.index < text.size()) return item_at(text, self.index++);
  self.sequence.reset();
  return Value();
}

// For a Bytes, or a Str that is ASCII.
template <class Source>
Result<Value> advance_through(Thread& thread, SequenceIterator& self) {
  if (!self.sequence || self.index >= as<Source>(self.sequence).size()) [[unlikely]]
    return advance(thread, self);
  if constexpr (std::is_same_v<Source, Str>) {
    return *interpreter.latin1_characters[as<Str>(self.sequence).units<uint8_t>()[self.index++]];
  } else {
    return View::small(as<Bytes>(self.sequence)[self.index++]);
  }
}

int64_t remaining(Thread&, SequenceIterator& self) {
  return self.sequence ? std::max<int64_t>(Sequence(self.sequence).size() - self.index, 0) : 0;
}

Result<Value> reduce(Thread& thread, SequenceIterator& self) {
  const Value function = TRY(builtin_named(thread, "iter"_name));
  if (self.sequence)
    return make_tuple({function, make_tuple({self.sequence}), make_int(self.index)});
  const bool was_str = self.actual_type->name().starts_with("str");
  return make_tuple({function, make_tuple({was_str ? View(empty_str()) : View(empty_tuple())})});
}

void set_position(Thread&, SequenceIterator& self, int64_t index) {
  if (self.sequence) self.index = std::clamp<int64_t>(index, 0, Sequence(self.sequence).size());
}

template <auto step, Flavor>
const Member iterator_members[5] = {
    iterates_itself(),        slot<Slot::Next, step>(),          length_hint_method<&remaining>(),
    reduce_method<&reduce>(), set_state_method<&set_position>(),
};

// In the order of Flavor.
Type iterator_types[] = {
    {layout_of<SequenceIterator>, "str_iterator", iterator_members<&advance, Flavor::Str>},
    {layout_of<SequenceIterator>, "bytes_iterator",
     iterator_members<&advance_through<Bytes>, Flavor::Bytes>},
    {layout_of<SequenceIterator>, "bytearray_iterator",
     iterator_members<&advance, Flavor::ByteArray>}};
Type ascii_iterator_type{layout_of<SequenceIterator>, "str_ascii_iterator",
                         iterator_members<&advance_through<Str>, Flavor::Str>};

// Moves past text that stands for itself between quotes of either kind.
PYASSAY_INLINE int64_t skip_plain(const Sequence& text, int64_t position) {
  if (text.width == 1) {
    return find_byte(text.data, position, text.size(), needs_escape_or_is_quote);
  }
  return text.visit([&](auto* units) {
    for (; position < text.size(); ++position) {
      const char32_t c = units[position];
      if (c == '\\' || c == '\'' || !unicode::is_printable(c)) break;
    }
    return position;
  });
}

}  // namespace

// Where the signature of a method of bytes and bytearray differs from that of str's.
constexpr const char* byte_signatures[] = {"center(width, fillchar=?b' ', /)",
                                           "ljust(width, fillchar=?b' ', /)",
                                           "rjust(width, fillchar=?b' ', /)",
                                           "join(iterable_of_bytes, /)",
                                           "strip(bytes=None, /)",
                                           "lstrip(bytes=None, /)",
                                           "rstrip(bytes=None, /)"};

static void adapt_signature_to_bytes(Native& native) {
  if (native.text == nullptr) return;
  const std::string_view opening(native.text, name_of(native).size() + 1);
  for (const char* const text : byte_signatures) {
    if (std::string_view(text).starts_with(opening)) native.text = text;
  }
}

SharedMembers::SharedMembers(Members members) {
  for (Members& copy : copies_) {
    const auto count = static_cast<size_t>(members.end() - members.begin());
    Member* const table = std::allocator<Member>().allocate(count);
    std::uninitialized_copy(members.begin(), members.end(), table);
    if (&copy != of(Flavor::Str)) {
      for (Member& member : std::span(table, count)) adapt_signature_to_bytes(member.native);
    }
    copy = {table, count};
  }
}

Result<Value> Sequence::like(Thread& thread, Text text) const {
  if (flavor == Flavor::Str) return copy_to_str(thread, text);
  if (flavor == Flavor::Bytes) return copy_to_bytes(thread, text.bytes());
  return make_bytearray(thread, text.bytes());
}

Result<Value> Sequence::finish(Thread& thread, const StrBuilder& builder) const {
  TRY(builder.check(thread));
  return like(thread, builder.text());
}

Status Sequence::allocate(Thread& thread, Blank& blank, int64_t size, char32_t largest) const {
  blank.width = 1;
  if (flavor == Flavor::Str) {
    Ref<Str> text = size > 0 && size <= longest_short_str
                        ? allocate_str(size, largest)
                        : TRY(Str::uninitialized(thread, size, largest));
    blank.next = text->units<char>();
    blank.width = text->width;
    blank.result.initialize(std::move(text));
  } else if (flavor == Flavor::Bytes) {
    blank.result.initialize(TRY(Bytes::uninitialized(thread, size)));
    blank.next = as<Bytes>(blank.result).data();
  } else {
    blank.result.initialize(make<ByteArray>());
    TRY(as<ByteArray>(blank.result).resize(thread, size));
    blank.next = as<ByteArray>(blank.result).data();
  }
  return {};
}

Status Operand::load_bytes(Thread& thread, View self, View given, const char* complaint) {
  if (is<Str>(self)) {
    const bool names_argument = std::strstr(complaint, "argument") != nullptr;
    return thread.raise(TypeError, complaint,
                        names_argument && given.is_none() ? "None" : type_name(given));
  }
  buffer_ = std::make_unique<Buffer>();
  TRY(buffer_->acquire(thread, given));
  static_cast<Text&>(*this) = buffer_->view();
  return {};
}

Status Operand::load_other_needle(Thread& thread, View self, View given) {
  if (has_buffer(given)) return load(thread, self, given);
  if (!has_index(given)) {
    return thread.raise(TypeError, "argument should be integer or bytes-like object, not '{}'",
                        type_name(given));
  }
  byte_ = static_cast<char>(TRY(to_byte(thread, given)));
  static_cast<Text&>(*this) = {&byte_, 1, 1};
  return {};
}

Result<uint8_t> to_byte_generally(Thread& thread, View value, const char* what) {
  const int64_t number = TRY(to_size(thread, value, nullptr));
  if (number < 0 || number > 0xff) {
    return thread.raise(ValueError, "{} must be in range(0, 256)", what);
  }
  return static_cast<uint8_t>(number);
}

int64_t sequence_length(Thread&, View self) { return Sequence(self).size(); }

Result<Value> sequence_item(Thread& thread, View self, View key) {
  if (is_exactly<Slice>(key)) return slice_of(thread, self, as<Slice>(key));
  if (!key.is_small_int() && !has_index(key)) {
    constexpr const char* complaints[] = {"string indices must be integers, not '{}'",
                                          "byte indices must be integers or slices, not {}",
                                          "bytearray indices must be integers or slices, not {}"};
    return thread.raise(TypeError, complaints[static_cast<int>(Sequence(self).flavor)],
                        type_name(key));
  }
  int64_t index = key.is_small_int() ? key.small_int() : TRY(to_size(thread, key, &IndexError));
  const Sequence text(self);
  if (index < 0) index += text.size();
  if (index >= 0 && index < text.size()) return item_at(text, index);
  constexpr const char* names[] = {"string ", "", "bytearray "};
  return thread.raise(IndexError, "{}index out of range", names[static_cast<int>(text.flavor)]);
}

Result<Value> sequence_repeat(Thread& thread, View self, int64_t count) {
  const Sequence text(self);
  if (count == 1) return text.whole(thread);
  if (count <= 0 || text.empty()) return text.part(thread, 0, 0);
  int64_t size = 0;
  if (__builtin_mul_overflow(text.size(), count, &size)) {
    if (text.flavor == Flavor::ByteArray) return thread.raise_no_memory();
    return thread.raise(OverflowError, "repeated {} too long",
                        text.is_str() ? "string is" : "bytes are");
  }
  // Even if it leaves no room for a header, a size that can be written is no OverflowError here.
  if (size > INT64_MAX / 2) return thread.raise_no_memory();
  Blank blank;
  TRY(text.allocate(thread, blank, size, text.bound()));
  const int64_t piece = text.size() * text.width;
  if (piece == 1) {
    std::memset(blank.next, text.data[0], size);
  } else if (count <= 8 && piece > 16 && piece <= 32) {
    // Two overlapping blocks each, with no call.
    for (int64_t i = 0; i < count; ++i) {
      std::memcpy(blank.next + i * piece, text.data, 16);
      std::memcpy(blank.next + (i + 1) * piece - 16, text.data + piece - 16, 16);
    }
  } else if (count <= 8) {
    for (int64_t i = 0; i < count; ++i) copy_bytes(blank.next + i * piece, text.data, piece);
  } else {
    copy_bytes(blank.next, text.data, piece);
    repeat_bytes(blank.next, piece, size * text.width);
  }
  return std::move(blank.result);
}

Result<Value> sequence_iterate(Thread&, View self) {
  const Sequence text(self);
  const bool is_ascii = text.is_str() && text.follows_ascii();
  return make_as<SequenceIterator>(
      is_ascii ? ascii_iterator_type : iterator_types[static_cast<int>(text.flavor)], self);
}

Result<Value> sequence_modulo(Thread& thread, View format, View values) {
  if (is<Str>(format)) [[likely]] {
    if (as<Str>(format).equals("%s")) {
      const Tuple* const several = try_as<Tuple>(values);
      const View only =
          several != nullptr && several->size() == 1 ? static_cast<View>((*several)[0]) : values;
      if (is_exactly<Str>(only)) return only;
    }
    StrBuilder output;
    if (Ref<Str> whole =
            TRY(append_percent_formatted(thread, output, as<Str>(format), values, false)))
      return whole;
    return finish_unless_same(thread, output, as<Str>(format));
  }
  // Formatting the values can run Python code, which must not resize the format under us.
  const Value stable = Sequence(format).flavor == Flavor::ByteArray
                           ? TRY(Sequence(format).whole(thread))
                           : Value(format);
  const Sequence text(stable);
  StrBuilder output;
  TRY(append_percent_formatted(thread, output, text, values, true));
  return text.finish(thread, output);
}

Result<Value> sequence_reflected_modulo(Thread& thread, View self, View format) {
  const bool is_same_kind = is<Str>(self)     ? is<Str>(format)
                            : is<Bytes>(self) ? is<Bytes>(format)
                                              : is<ByteArray>(format);
  return is_same_kind ? sequence_modulo(thread, format, self) : NotImplemented;
}

Status append_units_to(Thread& thread, List& list, View self) {
  const Sequence text(self);
  TRY(list.reserve(thread, list.size() + text.size()));
  Value* const target = list.end();
  const int64_t size = text.size();
  const auto* const bytes = text.units<uint8_t>();
  if (!text.is_str()) {
    for (int64_t i = 0; i < size; ++i) target[i].initialize(View::small(bytes[i]));
  } else if (text.width == 1) {
    for (int64_t i = 0; i < size; ++i)
      target[i].initialize(*interpreter.latin1_characters[bytes[i]]);
  } else {
    for (int64_t i = 0; i < size; ++i) target[i].initialize(item_at(text, i));
  }
  list.length += size;
  return thread.poll();
}

Result<Ref<Str>> describe_str(Thread& thread, View self) {
  const Sequence text(self);
  if (text.follows_ascii() && text.size() < longest_short_str &&
      skip_plain(text, 0) == text.size()) {
    Ref<Str> result = allocate_str(text.size() + 2, 0);
    char* const units = result->units<char>();
    units[0] = units[text.size() + 1] = '\'';
    copy_bytes(units + 1, text.data, text.size());
    return result;
  }
  StrBuilder output;
  append_quoted(output, text);
  return output.finish(thread);
}

void append_quoted(StrBuilder& output, const Sequence& text) {
  const int64_t plain = skip_plain(text, 0);
  const bool has_single = plain < text.size() && find_first(text.from(plain), U'\'') >= 0;
  const char32_t quote = has_single && find_first(text, U'"') < 0 ? '"' : '\'';
  // A bytearray escapes single quotes even between double ones.
  const char32_t escaped = text.flavor == Flavor::ByteArray ? '\'' : quote;
  output.reserve(text.size() + 2);
  output.append(quote);
  int64_t written = 0;
  for (int64_t i = plain; i < text.size(); i = skip_plain(text, i + 1)) {
    const char32_t c = text[i];
    const bool is_printable = text.has(i, unicode::property::printable);
    if (is_printable && c != escaped && c != '\\') continue;
    output.append(text.slice(std::exchange(written, i + 1), i));
    if (is_printable || c == '\n' || c == '\t' || c == '\r') {
      output.append('\\');
      output.append(is_printable ? c : c == '\n' ? U'n' : c == '\t' ? U't' : U'r');
    } else {
      output.append_escape(c);
    }
  }
  output.append(text.from(written));
  output.append(quote);
}

}  // namespace pyassay::runtime
