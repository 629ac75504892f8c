// Adler-32 and CRC-32.
#include "modules/zlib/checksums.hpp"

#include "modules/zlib/stream.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::modules::zlib {
namespace {

Result<uint32_t> checksum(Thread& thread, decltype(&crc32_z) update, Buffer& data, View start) {
  const auto previous = static_cast<uint32_t>(low_bits_of_int(TRY(to_index(thread, start))));
  // Given a null pointer, the library would start afresh.
  if (data.size() == 0) return previous;
  return static_cast<uint32_t>(update(previous, start_of(data.view()), data.size()));
}

}  // namespace

Result<uint32_t> adler_checksum(Thread& thread, Buffer& data, View start) {
  return checksum(thread, &adler32_z, data, start);
}

Result<uint32_t> cyclic_checksum(Thread& thread, Buffer& data, View start) {
  return checksum(thread, &crc32_z, data, start);
}

}  // namespace pyassay::modules::zlib
