// Numbers as raw items.
#include "runtime/numbers/packed.hpp"

#include <cmath>

#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

constexpr uint64_t half_sign = 0x8000, half_infinity = 0x7c00, half_nan = 0x7e00;

double from_half(uint64_t bits) {
  const auto exponent = static_cast<int>(bits >> 10 & 0x1f);
  const auto fraction = static_cast<double>(bits & 0x3ff);
  double magnitude = std::ldexp(exponent == 0 ? fraction * 2 : fraction + 1024, exponent - 25);
  if (exponent == 0x1f) magnitude = fraction == 0 ? HUGE_VAL : NAN;
  return std::copysign(magnitude, (bits & half_sign) != 0 ? -1 : 1);
}

std::optional<uint64_t> to_half(double number) {
  const uint64_t sign = std::signbit(number) ? half_sign : 0;
  if (!std::isfinite(number)) return sign | (std::isnan(number) ? half_nan : half_infinity);
  const int exponent = std::max(std::ilogb(number), -14);
  // Rounding up to the next power of two carries into the exponent by itself.
  const uint64_t bits =
      (static_cast<uint64_t>(exponent + 14) << 10) +
      static_cast<uint64_t>(std::rint(std::ldexp(std::fabs(number), 10 - exponent)));
  if (bits >= half_infinity) return std::nullopt;
  return sign | bits;
}

template <class Word>
uint64_t read_word(const char* item) {
  Word word;
  std::memcpy(&word, item, sizeof word);
  return word;
}

}  // namespace

uint64_t ItemFormat::load_bits(const char* item) const {
  const uint64_t bits = size == 1   ? read_word<uint8_t>(item)
                        : size == 8 ? read_word<uint64_t>(item)
                        : size == 4 ? read_word<uint32_t>(item)
                                    : read_word<uint16_t>(item);
  return order == ByteOrder::Big ? __builtin_bswap64(bits) >> (64 - 8 * size) : bits;
}

void ItemFormat::store_bits(char* item, uint64_t bits) const {
  if (order == ByteOrder::Big) bits = __builtin_bswap64(bits << (64 - 8 * size));
  switch (size) {
    case 1: std::memcpy(item, &bits, 1); break;
    case 2: std::memcpy(item, &bits, 2); break;
    case 4: std::memcpy(item, &bits, 4); break;
    default: std::memcpy(item, &bits, 8);
  }
}

Value ItemFormat::load(const char* item) const {
  const uint64_t bits = load_bits(item);
  const int unused = 64 - 8 * size;
  switch (kind) {
    case Kind::Signed: return make_int(static_cast<int64_t>(bits << unused) >> unused);
    case Kind::Unsigned: return make_unsigned_int(bits);
    case Kind::Bool: return boolean(bits != 0);
    case Kind::Byte: return make_bytes({item, 1});
    default:
      if (size == 8) return make_float(std::bit_cast<double>(bits));
      return make_float(size == 4 ? std::bit_cast<float>(static_cast<uint32_t>(bits))
                                  : from_half(bits));
  }
}

bool ItemFormat::store_int(char* item, View number) const {
  const std::optional<int64_t> small = int_as_int64(number);
  const bool fits = small ? *small >= smallest() && (*small < 0 || uint64_t(*small) <= largest())
                          : largest() == UINT64_MAX && int_as_uint64(number).has_value();
  if (fits) store_bits(item, small ? static_cast<uint64_t>(*small) : low_bits_of_int(number));
  return fits;
}

bool ItemFormat::store_float(char* item, double number) const {
  uint64_t bits = std::bit_cast<uint64_t>(number);
  if (size == 4) {
    const auto narrow = static_cast<float>(number);
    if (std::isinf(narrow) && !std::isinf(number)) return false;
    bits = std::bit_cast<uint32_t>(narrow);
  } else if (size == 2) {
    const std::optional<uint64_t> half = to_half(number);
    if (!half) return false;
    bits = *half;
  }
  store_bits(item, bits);
  return true;
}

ItemFormat native_item_format(char32_t code) {
  using enum ItemFormat::Kind;
  switch (code) {
    case 'b': return {Signed, 1};
    case 'B': return {Unsigned, 1};
    case 'h': return {Signed, 2};
    case 'H': return {Unsigned, 2};
    case 'i': return {Signed, 4};
    case 'I': return {Unsigned, 4};
    case 'l':
    case 'q':
    case 'n': return {Signed, 8};
    case 'L':
    case 'Q':
    case 'N':
    case 'P': return {Unsigned, 8};
    case 'e': return {Float, 2};
    case 'f': return {Float, 4};
    case 'd': return {Float, 8};
    case '?': return {Bool, 1};
    case 'c': return {Byte, 1};
    default: return {};
  }
}

}  // namespace pyassay::runtime
