// Storing an array's items.
#include "modules/array/array.hpp"
#include "runtime/text/unicode.hpp"

namespace pyassay::modules {
namespace {

Failure raise_out_of_range(Thread& thread, char code, View number) {
  const bool is_negative = sign_of_int(number) < 0;
  const char* const names[] = {"signed char",          "unsigned byte integer", "",
                               "signed short integer", "unsigned short",        "signed integer",
                               "unsigned int"};
  const size_t index = type_codes.find(code);
  if (is_negative && (code == 'I' || code == 'L' || code == 'Q')) {
    return thread.raise(OverflowError, "can't convert negative {}",
                        code == 'Q' ? "int to unsigned" : "value to unsigned int");
  }
  if (index < std::size(names) && int_as_int64(number)) {
    return thread.raise(OverflowError, "{} is {}", names[index],
                        is_negative ? "less than minimum" : "greater than maximum");
  }
  if (code == 'q' || code == 'Q') return thread.raise(OverflowError, "int too big to convert");
  return thread.raise(OverflowError, "Python int too large to convert to C {}long",
                      code == 'I' || code == 'L' ? "unsigned " : "");
}

}  // namespace

Array::Array(char type_code)
    : code(type_code), item(native_item_format(type_code == 'u' ? 'I' : type_code)) {}

Array::~Array() {
  if (items != nullptr) deallocate(items, capacity * item.size);
}

Result<Ref<Array>> make_array(Thread& thread, Type& type, char32_t code) {
  if (code > 0x7f || type_codes.find(static_cast<char>(code)) == type_codes.npos) {
    return thread.raise(ValueError,
                        "bad typecode (must be b, B, u, h, H, i, I, l, L, q, Q, f or d)");
  }
  return make_as<Array>(type, static_cast<char>(code));
}

Result<Value> Array::load(Thread& thread, int64_t index) const {
  if (code == 'd') return make_float(reinterpret_cast<const double*>(items)[index]);
  if (code != 'u') return item.load(at(index));
  const auto code_point = static_cast<uint32_t>(item.load_bits(at(index)));
  if (code_point <= unicode::largest_code_point) return make_character(code_point);
  return thread.raise(ValueError, "character U+{:x} is not in range [U+0000; U+10ffff]",
                      code_point);
}

Result<uint64_t> Array::pack(Thread& thread, View value) const {
  if (code == 'u') {
    if (is<Str>(value) && as<Str>(value).size() == 1) return uint64_t{as<Str>(value)[0]};
    return thread.raise(TypeError, "array item must be unicode character");
  }
  if (!item.is_integer()) {
    const double number = TRY(to_double(thread, value));
    if (code == 'd') return std::bit_cast<uint64_t>(number);
    return uint64_t{std::bit_cast<uint32_t>(static_cast<float>(number))};
  }
  if (value.is_small_int() && static_cast<uint64_t>(value.small_int()) <= item.largest() / 2) {
    return static_cast<uint64_t>(value.small_int());
  }
  const Value number = TRY(to_index(thread, value));
  uint64_t bits = 0;
  if (item.store_int(reinterpret_cast<char*>(&bits), number)) return bits;
  return raise_out_of_range(thread, code, number);
}

Status Array::resize(Thread& thread, int64_t size) {
  if (size == length) return {};
  if (exports > 0) {
    return thread.raise(BufferError, "cannot resize an array that is exporting buffers");
  }
  if (size > capacity || size + 16 < capacity / 4) {
    if (size > int64_t{1} << 56) return thread.raise_no_memory();
    const int64_t room = std::max(size, std::min(size, length) * 3 / 2 + 4);
    const size_t bytes = room * item.size;
    if (void* const block = items == nullptr && bytes <= largest_recycled_block
                                ? allocate(bytes)
                                : try_reallocate(items, bytes)) {
      items = static_cast<char*>(block);
      capacity = room;
    } else if (size > capacity) {
      return thread.raise_no_memory();
    }
  }
  length = size;
  return {};
}

Status Array::splice(Thread& thread, int64_t start, int64_t stop, std::string_view packed) {
  const auto count = static_cast<int64_t>(packed.size() / item.size);
  const int64_t tail = length - stop;
  const int64_t size = start + count + tail;
  if (size > length || exports > 0) TRY(resize(thread, size));
  if (tail > 0) std::memmove(at(start + count), at(stop), tail * item.size);
  if (count > 0) std::memmove(at(start), packed.data(), packed.size());
  return resize(thread, size);
}

Status Array::append(Thread& thread, View value) {
  const uint64_t bits = TRY(pack(thread, value));
  TRY(resize(thread, length + 1));
  item.store_bits(at(length - 1), bits);
  return {};
}

Status Array::extend(Thread& thread, View iterable) {
  const Array* const other = try_as<Array>(iterable);
  if (other == nullptr) {
    return for_each(thread, iterable, [&](const Value& value) { return append(thread, value); });
  }
  if (other->code != code)
    return thread.raise(TypeError, "can only extend with array of same kind");
  const int64_t count = other->length;
  TRY(resize(thread, length + count));
  if (count > 0) std::memcpy(at(length - count), other->items, count * item.size);
  return {};
}

}  // namespace pyassay::modules
