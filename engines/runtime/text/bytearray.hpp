// The bytearray type's layout, and making either kind of byte string.
#pragma once

#include "runtime/text/bytes.hpp"

namespace pyassay::runtime {

struct ByteArray : Object {
  static Type type;
  // The bytes begin at `start`, inside `block`, so that removing from the front moves nothing.
  char* block = nullptr;
  char* start = const_cast<char*>("");
  int64_t length = 0;
  // Of the block.
  int64_t capacity = 0;
  // Buffers that are held; while there are any, the size is fixed.
  int64_t exports = 0;

  ByteArray() {}  // Leaves the header for make() to fill in.
  ~ByteArray();

  int64_t size() const { return length; }
  char* data() const { return start; }
  std::string_view view() const { return {start, static_cast<size_t>(length)}; }
  uint8_t operator[](int64_t index) const { return static_cast<uint8_t>(start[index]); }

  // New bytes are uninitialised. Growth is amortised.
  Status resize(Thread& thread, int64_t size);
  // `bytes` must not be this array's own.
  Status append(Thread& thread, std::string_view bytes);
};

Result<Ref<ByteArray>> make_bytearray(Thread& thread, std::string_view content);
// As make_bytes, for a size that may be more than memory can hold.
Result<Ref<Bytes>> copy_to_bytes(Thread& thread, std::string_view content);
// Shortens a bytes that nobody else has seen yet; may move it.
Ref<Bytes> shrink_bytes(Ref<Bytes> bytes, int64_t size);
// bytes(value) for a buffer or an iterable of ints, or through __bytes__; never from a size.
Result<Ref<Bytes>> to_bytes(Thread& thread, View value);

}  // namespace pyassay::runtime
