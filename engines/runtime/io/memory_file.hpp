// BytesIO and StringIO: files whose content is in memory.
#pragma once

#include "runtime/io/base.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/text.hpp"

namespace pyassay::runtime::io {

extern Type bytes_file_type, string_file_type;

struct MemoryFile : Stream {
  // Units of `width` bytes. Null before a StringIO's __init__.
  Ref<ByteArray> content = {};
  // The bytes or str that the file began with, while `content` has no block and points into it.
  Value lender = {};
  // A StringIO widens as it is given wider characters.
  int width = 1;
  bool is_text = false;
  // May be beyond the end.
  int64_t position = 0;

  int64_t size() const { return content->size() >> std::countr_zero(static_cast<unsigned>(width)); }
  Text text() const { return {content->data(), size(), width}; }
  Text unread() const { return text().from(std::min(position, size())); }

  // Empties the file.
  void forget();
  // Makes an empty file show `units`, which `owner` holds, without copying them.
  void borrow(View owner, Text units);
  bool is_borrowing() const { return lender && content->block == nullptr; }
  // Copies what is borrowed, so that it can be written to.
  Status own_content(Thread& thread);

  Status check_open(Thread& thread) const {
    return content && !is_closed ? Status{} : raise_not_open(thread);
  }
  Failure raise_not_open(Thread& thread) const;
  // BufferError while getbuffer() has a view out.
  Status check_resizable(Thread& thread) const;
  // The next `count` units, which must exist, and moves past them.
  Text take(int64_t count) {
    const Text taken = unread().slice(0, count);
    position += count;
    return taken;
  }
  Status write(Thread& thread, Text units);
  // The last two items of a pickled state.
  Status restore(Thread& thread, View saved_position, View saved_dict);
  Value saved_dict() const { return dict ? Value(dict->copy()) : Value(None); }
};

extern const Members memory_file_members;
Result<int64_t> truncate_memory_file(Thread& thread, MemoryFile& self, View wanted);

}  // namespace pyassay::runtime::io
