// Compiling a struct format, and packing and unpacking by it.
#include "modules/struct/record_format.hpp"

#include <algorithm>

#include "runtime/text/sequence.hpp"

namespace pyassay::modules {
namespace {

using Kind = ItemFormat::Kind;

ItemFormat standard_item_format(char code, ByteOrder order) {
  if (code == 'n' || code == 'N' || code == 'P') return {};
  ItemFormat item = native_item_format(code == 'l' ? 'i' : code == 'L' ? 'I' : code);
  item.order = order;
  return item;
}

Failure raise_too_long(Thread& thread) {
  return thread.raise(*struct_error, "total struct size too long");
}

// A 'p' string starts with its length.
Status pack_string(Thread& thread, char code, char* target, int64_t room, View value) {
  if (!is<Bytes>(value) && !is<ByteArray>(value)) {
    return thread.raise(*struct_error, "argument for '{}' must be a bytes object", code);
  }
  if (room == 0) return {};
  const int64_t start = code == 'p' ? 1 : 0;
  const Sequence text(value);
  const int64_t size = std::min(text.size(), room - start);
  if (code == 'p') *target = static_cast<char>(std::min<int64_t>(size, 255));
  std::memmove(target + start, text.data, size);
  return {};
}

std::string_view unpack_string(char code, const char* source, int64_t room) {
  const std::string_view all(source, room);
  return code == 's' || room == 0 ? all : all.substr(1, static_cast<uint8_t>(all[0]));
}

}  // namespace

Result<RecordFormat> RecordFormat::compile(Thread& thread, std::string_view text) {
  if (text.find('\0') != text.npos) return thread.raise(*struct_error, "embedded null character");
  RecordFormat format;
  const ByteOrder order =
      text.starts_with('>') || text.starts_with('!') ? ByteOrder::Big : ByteOrder::Little;
  if (text.find_first_of("@=<>!") == 0) {
    format.is_native_ = text[0] == '@';
    text.remove_prefix(1);
  }
  std::optional<int64_t> count;
  for (const char c : text) {
    if (c >= '0' && c <= '9') {
      if (count > (INT64_MAX - (c - '0')) / 10) return raise_too_long(thread);
      count = count.value_or(0) * 10 + (c - '0');
    } else if (count || !unicode::ascii_has(c, unicode::property::ascii_space)) {
      TRY(format.add(thread, c, std::exchange(count, {}).value_or(1), order));
    }
  }
  if (count) return thread.raise(*struct_error, "repeat count given without format specifier");
  return format;
}

Status RecordFormat::add(Thread& thread, char code, int64_t count, ByteOrder order) {
  const ItemFormat item = is_native_ ? native_item_format(code) : standard_item_format(code, order);
  if (!item && code != 's' && code != 'p' && code != 'x') {
    return thread.raise(*struct_error, "bad char in struct format");
  }
  const int64_t unit = item ? item.size : 1;
  const int64_t padding = is_native_ ? -size_ & (unit - 1) : 0;
  if (padding > INT64_MAX - size_ || count > (INT64_MAX - size_ - padding) / unit) {
    return raise_too_long(thread);
  }
  if (code != 'x') {
    fields_.push_back({code, item, size_ + padding, count});
    if (__builtin_add_overflow(value_count_, item ? count : 1, &value_count_)) {
      return raise_too_long(thread);
    }
  }
  size_ += padding + count * unit;
  return {};
}

Status RecordFormat::pack_item(Thread& thread, const Field& field, char* target, View value) const {
  const ItemFormat& item = field.item;
  if (item.is_integer()) {
    if (!has_index(value))
      return thread.raise(*struct_error, "required argument is not an integer");
    const Value number = TRY(to_index(thread, value));
    if (item.store_int(target, number)) return {};
    // A pointer may be given with either signedness.
    if (field.code == 'P' && native_item_format('n').store_int(target, number)) return {};
    return thread.raise(*struct_error, "'{}' format requires {} <= number <= {}", field.code,
                        item.smallest(), item.largest());
  }
  if (item.kind == Kind::Float) {
    Result<double> converted = to_double(thread, value);
    if (converted.failed()) {
      thread.take_exception();
      return thread.raise(*struct_error, "required argument is not a float");
    }
    const double number = converted.take();
    if (item.store_float(target,
                         is_native_ && item.size == 4 ? static_cast<float>(number) : number)) {
      return {};
    }
    return thread.raise(OverflowError, "float too large to pack with {} format", field.code);
  }
  if (item.kind == Kind::Bool) {
    *target = static_cast<char>(TRY(is_true(thread, value)));
  } else if (is<Bytes>(value) && as<Bytes>(value).size() == 1) {
    *target = as<Bytes>(value).data()[0];
  } else {
    return thread.raise(*struct_error, "char format requires a bytes object of length 1");
  }
  return {};
}

Status RecordFormat::pack(Thread& thread, char* record, Views values) const {
  std::memset(record, 0, size_);
  const View* value = values.begin();
  for (const Field& field : fields_) {
    char* const target = record + field.offset;
    if (!field.item) TRY(pack_string(thread, field.code, target, field.count, *value++));
    for (int64_t i = 0; field.item && i < field.count; ++i) {
      char* const place = target + i * field.item.size;
      const View given = *value++;
      if (given.is_small_int() && field.item.is_integer() &&
          static_cast<uint64_t>(given.small_int()) <= field.item.largest() / 2) {
        field.item.store_bits(place, given.small_int());
      } else if (given.is_inline_float() && field.code == 'd') {
        field.item.store_bits(place, std::bit_cast<uint64_t>(given.inline_float()));
      } else {
        TRY(pack_item(thread, field, place, given));
      }
    }
  }
  return {};
}

Result<Ref<Tuple>> RecordFormat::unpack(Thread& thread, const char* record) const {
  Ref<Tuple> values = TRY(Tuple::of_size(thread, value_count_));
  Value* value = values->begin();
  for (const Field& field : fields_) {
    const char* const source = record + field.offset;
    if (!field.item)
      *value++ = TRY(copy_to_bytes(thread, unpack_string(field.code, source, field.count)));
    for (int64_t i = 0; field.item && i < field.count; ++i) {
      value++->initialize(field.item.load(source + i * field.item.size));
    }
  }
  return values;
}

}  // namespace pyassay::modules
