// Adler-32 and CRC-32.
#include "modules/zlib/checksums.hpp"

#include <algorithm>

#include "modules/zlib/stream.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::modules::zlib {
namespace {

// The library takes a byte at a time. This keeps the sums of each of sixteen columns, and leaves it
// only the bytes that fill no row.
uLong update_adler(uLong previous, const Bytef* bytes, z_size_t size) {
  using Columns = uint16_t __attribute__((vector_size(16)));
  // With any more rows, a sum of sums could overflow its sixteen bits.
  constexpr z_size_t most_rows = 22;
  constexpr uint64_t modulus = 65521;
  uint64_t low = previous & 0xffff;
  uint64_t high = previous >> 16;
  while (size >= sizeof(Columns)) {
    const z_size_t rows = std::min(size / sizeof(Columns), most_rows);
    Columns even{}, odd{}, even_sums{}, odd_sums{};
    for (z_size_t row = 0; row < rows; ++row, bytes += sizeof(Columns), size -= sizeof(Columns)) {
      Columns pairs;
      std::memcpy(&pairs, bytes, sizeof pairs);
      even_sums += even += pairs & 0xff;
      odd_sums += odd += pairs >> 8;
    }
    high += low * rows * sizeof(Columns);
#pragma GCC unroll 8
    for (uint64_t i = 0; i < 8; ++i) {
      low += even[i] + odd[i];
      high +=
          sizeof(Columns) * (even_sums[i] + odd_sums[i]) - 2 * i * even[i] - (2 * i + 1) * odd[i];
    }
    low %= modulus;
    high %= modulus;
  }
  return adler32_z(high << 16 | low, bytes, size);
}

Result<uint32_t> checksum(Thread& thread, decltype(&crc32_z) update, Buffer& data, View start) {
  const auto previous = static_cast<uint32_t>(low_bits_of_int(TRY(to_index(thread, start))));
  // Given a null pointer, the library would start afresh.
  if (data.size() == 0) return previous;
  return static_cast<uint32_t>(update(previous, start_of(data.view()), data.size()));
}

}  // namespace

Result<uint32_t> adler_checksum(Thread& thread, Buffer& data, View start) {
  return checksum(thread, &update_adler, data, start);
}

Result<uint32_t> cyclic_checksum(Thread& thread, Buffer& data, View start) {
  return checksum(thread, &crc32_z, data, start);
}

}  // namespace pyassay::modules::zlib
