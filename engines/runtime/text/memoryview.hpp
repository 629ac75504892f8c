// The layout of memoryview, which its two source files share.
#pragma once

#include "runtime/numbers/packed.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::runtime {

// One acquired buffer, held for as long as any view that derives from it is unreleased.
struct ManagedBuffer : Object {
  static Type type;
  Buffer buffer;
  bool is_released = false;

  ManagedBuffer() {}  // make() fills in the header.
  void trace(Tracer& tracer);
};

// The shape and then the strides follow the struct.
struct MemoryView : Object {
  static constexpr Type& type = memoryview_type;
  // Null once released.
  Ref<ManagedBuffer> source;
  // Owns nothing.
  BufferInfo info;
  // False unless the format is one native code.
  ItemFormat item = {};
  int64_t exports = 0;
  int64_t cached_hash = -1;

  int64_t* shape() { return reinterpret_cast<int64_t*>(this + 1); }
  int64_t* strides() { return shape() + info.dimensions; }
  size_t allocation_size() const {
    return sizeof(MemoryView) + info.dimensions * 2 * sizeof(int64_t);
  }
  void trace(Tracer& tracer) { tracer(source); }

  bool is_released() const { return !source || source->is_released; }
  // Python code can release a view, so check again after running any.
  Status check(Thread& thread) const;
};

// A view of `source`'s memory as `info` describes it. Absent strides are those of C order.
Ref<MemoryView> derive_view(ManagedBuffer& source, const BufferInfo& info);
// The format without any leading "@".
std::string_view plain_format(const BufferInfo& info);
ItemFormat item_format_of(const BufferInfo& info);

// Indexing, iterating and comparing.
extern const Members memoryview_item_members;

}  // namespace pyassay::runtime
