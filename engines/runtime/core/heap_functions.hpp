// The functions through which all blocks come and go once recycling is off. They are pointers so
// that a MemoryLedger can stand in between, at no cost while there is none.
#pragma once

#include <cstddef>

namespace pyassay::runtime {

struct HeapFunctions {
  // Objects and their tables.
  void* (*allocate)(std::size_t size);
  void* (*reallocate)(void* block, std::size_t size);
  void (*free)(void* block);
  // C++'s `new` and `delete`.
  void* (*new_block)(std::size_t size);
  void (*delete_block)(void* block);
};

extern HeapFunctions heap_functions;

}  // namespace pyassay::runtime
