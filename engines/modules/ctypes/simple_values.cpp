// Numbers, characters, strings and addresses, between C's memory and Python's objects.
#include <algorithm>
#include <cwchar>

#include "modules/ctypes/ctypes.hpp"
#include "runtime/numbers/packed.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::modules::ctypes {
namespace {

template <class T>
T read(const char* address) {
  T value;
  std::memcpy(&value, address, sizeof value);
  return value;
}

template <class T>
Value write(char* address, T value, View kept = None) {
  std::memcpy(address, &value, sizeof value);
  return kept;
}

ItemFormat format_of(char code, bool is_swapped) {
  ItemFormat format = native_item_format(code);
  if (is_swapped)
    format.order = format.order == ByteOrder::Big ? ByteOrder::Little : ByteOrder::Big;
  return format;
}

Value load_bits(const ItemFormat& format, const char* address, Bits bits) {
  const uint64_t top = format.load_bits(address) << (64 - bits.shift - bits.count);
  return format.kind == ItemFormat::Kind::Signed
             ? make_int(static_cast<int64_t>(top) >> (64 - bits.count))
             : make_unsigned_int(top >> (64 - bits.count));
}

// A number that does not fit loses its high bits, as in C.
void store_integer(const ItemFormat& format, char* address, uint64_t number, Bits bits) {
  if (bits.count != 0) {
    const uint64_t mask = UINT64_MAX >> (64 - bits.count) << bits.shift;
    number = (format.load_bits(address) & ~mask) | (number << bits.shift & mask);
  }
  format.store_bits(address, number);
}

Result<char> to_character(Thread& thread, View value) {
  if (is<Bytes>(value) && as<Bytes>(value).size() == 1) return as<Bytes>(value).data()[0];
  if (is<ByteArray>(value) && as<ByteArray>(value).size() == 1)
    return as<ByteArray>(value).data()[0];
  const int64_t number = is_int(value) ? int_as_int64(value).value_or(-1) : -1;
  if (number >= 0 && number <= UINT8_MAX) return static_cast<char>(number);
  return thread.raise(TypeError, "one character bytes, bytearray or integer expected");
}

Result<Value> store_string(Thread& thread, char code, char* address, View value) {
  if (value.is_none()) return write<void*>(address, nullptr);
  if (is_int(value)) return write(address, low_bits_of_int(value));
  if (code == 'z' && is<Bytes>(value)) return write(address, as<Bytes>(value).data(), value);
  if (code == 'Z' && is<Str>(value)) {
    const int64_t room = as<Str>(value).size() + 1;
    const Ref<Bytes> wide = TRY(Bytes::uninitialized(thread, room * int64_t{sizeof(wchar_t)}));
    store_text(wide->data(), room, value);
    return write(address, wide->data(), wide);
  }
  if (code == 'P')
    return thread.raise(TypeError, "'{}' object cannot be interpreted as ctypes.c_void_p",
                        type_name(value));
  return thread.raise(TypeError, "{} or integer address expected instead of {} instance",
                      code == 'z' ? "bytes" : "unicode string", type_name(value));
}

}  // namespace

int size_of_code(char code) {
  if (code == 'g') return sizeof(long double);
  if (code == 'u') return sizeof(wchar_t);
  if (code == 'v') return sizeof(short);
  if (std::string_view("zZPO").find(code) != std::string_view::npos) return sizeof(void*);
  if (std::string_view("cbBhHiIlLqQfd?").find(code) == std::string_view::npos) return 0;
  return native_item_format(code).size;
}

Result<Value> load_simple(Thread& thread, char code, const char* address, bool is_swapped,
                          Bits bits) {
  switch (code) {
    case 'c':
    case 'u': return load_text(thread, code, address, 1, false);
    case 'g': return make_float(static_cast<double>(read<long double>(address)));
    case 'v': return boolean(read<short>(address) != 0);
    case '?': return boolean(*address != 0);
    case 'z':
    case 'Z':
    case 'P': {
      const auto* const target = read<const char*>(address);
      if (target == nullptr) return None;
      if (code == 'P') return from_address(target);
      return load_text(thread, code == 'z' ? 'c' : 'u', target, INT64_MAX, true);
    }
    case 'O':
      if (read<uint64_t>(address) == 0) return thread.raise(ValueError, "PyObject is NULL");
      return View::from_bits(read<uint64_t>(address));
    default: {
      const ItemFormat format = format_of(code, is_swapped);
      return bits.count != 0 ? load_bits(format, address, bits) : format.load(address);
    }
  }
}

Result<Value> store_simple(Thread& thread, char code, char* address, View value, bool is_swapped,
                           Bits bits) {
  switch (code) {
    case 'c': return write(address, TRY(to_character(thread, value)));
    case 'u':
      if (!is<Str>(value)) {
        return thread.raise(TypeError, "unicode string expected instead of {} instance",
                            type_name(value));
      }
      if (as<Str>(value).size() != 1)
        return thread.raise(TypeError, "one character unicode string expected");
      return write(address, as<Str>(value)[0]);
    case 'g': return write<long double>(address, TRY(to_double(thread, value)));
    case 'v': return write<short>(address, TRY(is_true(thread, value)) ? -1 : 0);
    case '?': return write(address, TRY(is_true(thread, value)));
    case 'z':
    case 'Z':
    case 'P': return store_string(thread, code, address, value);
    case 'O': return write(address, value.bits(), value);
    default: break;
  }
  uint64_t number = 0;
  if (code == 'f') {
    number = std::bit_cast<uint32_t>(static_cast<float>(TRY(to_double(thread, value))));
  } else {
    number = code == 'd' ? std::bit_cast<uint64_t>(TRY(to_double(thread, value)))
                         : low_bits_of_int(TRY(to_index(thread, value)));
  }
  store_integer(format_of(code, is_swapped), address, number, bits);
  return None;
}

Result<Value> load_text(Thread& thread, char code, const char* address, int64_t count,
                        bool stops_at_zero) {
  if (code == 'c')
    return copy_to_bytes(thread, {address, stops_at_zero ? strnlen(address, count) : count});
  StrBuilder text;
  for (int64_t i = 0; i < count; ++i) {
    const auto character = read<uint32_t>(address + i * sizeof(wchar_t));
    if (character == 0 && stops_at_zero) break;
    if (character > U'\U0010ffff') {
      return thread.raise(ValueError, "character U+{:x} is not in range [U+0000; U+10ffff]",
                          character);
    }
    text.append(char32_t{character});
  }
  return text.finish(thread);
}

void store_text(char* address, int64_t room, View text) {
  if (const Bytes* const bytes = try_as<Bytes>(text)) {
    std::memcpy(address, bytes->data(), std::min(room, bytes->size() + 1));
    return;
  }
  // A str, too, ends with a zero.
  const Str& characters = as<Str>(text);
  for (int64_t i = 0; i < std::min(room, characters.size() + 1); ++i)
    write(address + i * sizeof(wchar_t), characters[i]);
}

Result<char*> to_address(Thread& thread, View number) {
  if (!is_int(number)) return thread.raise(TypeError, "integer expected");
  if (bit_length_of_int(number) > 64) return thread.raise(OverflowError, "int too big to convert");
  return reinterpret_cast<char*>(low_bits_of_int(number));
}

}  // namespace pyassay::modules::ctypes
