// The buffer protocol: direct access to the memory of bytes-like objects.
#pragma once

#include "runtime/core/binding.hpp"

namespace pyassay::runtime {

// What the consumer needs or can handle; the values are those of inspect.BufferFlags.
namespace buffer_flag {
inline constexpr int simple = 0, writable = 0x1, format = 0x4, shape = 0x8, strides = 0x18,
                     c_contiguous = 0x38, f_contiguous = 0x58, any_contiguous = 0x98,
                     indirect = 0x118, full_read_only = indirect | format;
}

// The GetBuffer slot fills this in, and keeps the memory in place until its ReleaseBuffer slot
// runs.
struct BufferInfo {
  char* data = nullptr;
  // In bytes.
  int64_t length = 0;
  bool is_read_only = true;
  int dimensions = 1;
  int64_t item_size = 1;
  // In the struct module's notation.
  const char* format = "B";
  // Null for one dimension of adjacent items.
  const int64_t* shape = nullptr;
  const int64_t* strides = nullptr;
  // The object to keep alive and whose ReleaseBuffer slot to run. If the slot leaves it empty, it
  // becomes the exporter.
  Value owner;
  // For the exporter's own use.
  Value context;

  // Describes plain bytes, or raises BufferError if `flags` asks to write to read-only ones.
  Status fill(Thread& thread, char* bytes, int64_t size, bool read_only, int flags);
  // `order` is 'C', 'F' or 'A' for either.
  bool is_contiguous(char order) const;
  // Copies the `length` bytes of the items, in that order.
  void copy_to(char* target, char order = 'C') const;
};

inline bool has_buffer(View value) { return type_of(value).slot<Slot::GetBuffer>() != nullptr; }

// Holds a buffer until it is destroyed. A native function takes one as `Buffer&`, or as
// `WritableBuffer&`.
class Buffer {
 public:
  Buffer() = default;
  ~Buffer() {
    if (info_.owner) release();
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  // With the default flags the bytes are contiguous. TypeError if the object has no buffer.
  Status acquire(Thread& thread, View exporter, int flags = buffer_flag::simple);
  // Does nothing if no buffer is held. Keeps any pending exception.
  void release();
  bool is_held() const { return !info_.owner.empty(); }

  char* data() const { return info_.data; }
  int64_t size() const { return info_.length; }
  std::string_view view() const { return {info_.data, static_cast<size_t>(info_.length)}; }
  const BufferInfo& info() const { return info_; }
  BufferInfo& info() { return info_; }

 private:
  BufferInfo info_;
};

class WritableBuffer : public Buffer {};

template <>
struct Parameter<Buffer&> {
  Buffer value;
  Status load(Thread& thread, View given, ArgumentSite) { return value.acquire(thread, given); }
  Buffer& get() { return value; }
};
template <>
struct Parameter<const Buffer&> : Parameter<Buffer&> {};

template <>
struct Parameter<WritableBuffer&> {
  WritableBuffer value;
  Status load(Thread& thread, View given, ArgumentSite site);
  WritableBuffer& get() { return value; }
};

extern Type memoryview_type;
// memoryview(exporter), asking it with `flags`.
Result<Value> make_memoryview(Thread& thread, View exporter,
                              int flags = buffer_flag::full_read_only);
// A view of memory that no object owns. Call release_memoryview before the memory goes.
Value make_memoryview(char* data, int64_t size, bool read_only);
// A view of an acquired buffer, whose owner's ReleaseBuffer slot runs when the view is released.
Value make_memoryview(BufferInfo info);
// view.release()
Status release_memoryview(Thread& thread, View view);

}  // namespace pyassay::runtime
