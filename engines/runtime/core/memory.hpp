// Raw memory: mimalloc, behind short per-size lists that make the common case a few instructions.
#pragma once

#include "runtime/core/interpreter.hpp"

namespace pyassay::runtime {

PYASSAY_INLINE RecycledBlocks& recycled_blocks_for(size_t size) {
  return interpreter.heap.recycled[(size + block_granularity - 1) / block_granularity];
}

// For sizes that a Python program chooses: null when the memory cannot be had.
void* try_allocate(size_t size);
// Moves a block, or null, to a new size. On failure returns null and leaves the block as it was.
void* try_reallocate(void* block, size_t size);
void* allocate_fresh(size_t size);
// Frees a block whose size the caller does not know.
void deallocate(void* block);

// For small sizes. When memory runs out this draws on a reserve and the thread raises MemoryError
// at its next safe point.
PYASSAY_INLINE void* allocate(size_t size) {
  if (size <= largest_recycled_block) {
    RecycledBlocks& blocks = recycled_blocks_for(size);
    if (void* const block = blocks.first; block != nullptr) [[likely]] {
      blocks.first = *static_cast<void**>(block);
      ++blocks.room;
      return block;
    }
  }
  return allocate_fresh(size);
}

// `size` is at most what the block was allocated with.
PYASSAY_INLINE void deallocate(void* block, size_t size) {
  if (size <= largest_recycled_block) {
    RecycledBlocks& blocks = recycled_blocks_for(size);
    if (blocks.room > 0) [[likely]] {
      *static_cast<void**>(block) = blocks.first;
      blocks.first = block;
      --blocks.room;
      return;
    }
  }
  deallocate(block);
}

void initialize_memory();
// With recycling off every block passes through allocate_fresh or try_allocate, which count it.
void set_block_recycling(bool enabled);
uint64_t fresh_allocation_count();

}  // namespace pyassay::runtime
