// What the allocator and the collector's table consist of. memory.hpp and collector.hpp use them.
#pragma once

#include "runtime/core/value.hpp"

namespace pyassay::runtime {

inline constexpr size_t block_granularity = 16;
inline constexpr size_t largest_recycled_block = 512;

// Freed blocks of one small size.
struct RecycledBlocks {
  void* first;
  int64_t room;
};

// The functions through which all blocks come and go once recycling is off. They are pointers so
// that a MemoryLedger can stand in between, at no cost while there is none.
struct HeapFunctions {
  // Objects and their tables.
  void* (*allocate)(size_t size);
  void* (*reallocate)(void* block, size_t size);
  void (*free)(void* block);
  // C++'s `new` and `delete`.
  void* (*new_block)(size_t size);
  void (*delete_block)(void* block);
};

// What the interpreter lives on between running out of memory and raising MemoryError. It is never
// touched, so it costs only room under the process's memory limit. At first it is one mapping,
// which is quick to make. The allocator may never give that room back, so it is rebuilt from
// blocks.
class Reserve {
 public:
  static constexpr size_t size = size_t{96} << 20;

  void map();
  // Returns false if nothing is left.
  bool release_some();
  bool is_short() const { return is_short_; }
  // Takes what it can, but leaves the program some room to handle its MemoryError in.
  [[gnu::cold]] void refill();

 private:
  static constexpr size_t piece_size = size_t{1} << 20;
  static constexpr size_t spared_pieces = 4;

  void* mapping_ = nullptr;
  void* pieces_[size / piece_size + spared_pieces] = {};
  size_t piece_count_ = 0;
  bool is_short_ = false;
};

// The latest block to be freed of each middling size. The allocator would hand out all the others
// in its page before that one, which is the only one still in the processor's cache.
class WarmBlocks {
 public:
  static bool takes(size_t size) { return size > 1024 && size <= size_t{64} * 1024; }

  void* allocate(size_t size);
  // Only blocks that were made lately are worth keeping, and others are told without their size.
  bool may_keep(void* block) const { return recent_[place_of(block)] == block && is_enabled_; }
  // Returns the block to free instead, or null.
  [[gnu::noinline]] void* keep(void* block);
  void enable(bool enabled);

 private:
  // Four sizes to each doubling, as in the allocator; this rounds up.
  static size_t index_of(size_t size) {
    const int order = 63 - std::countl_zero(size - 1);
    return (order - 10) * size_t{4} + ((size - 1) >> (order - 2) & 3) + 1;
  }
  static size_t place_of(void* block) {
    return std::bit_cast<uint64_t>(block) * 0x9e3779b97f4a7c15 >> 58;
  }

  void* blocks_[26] = {};
  void* recent_[64] = {};
  bool is_enabled_ = false;
};

struct Heap {
  HeapFunctions functions;
  RecycledBlocks recycled[largest_recycled_block / block_granularity + 1] = {};
  uint64_t allocation_count = 0;
  WarmBlocks warm = {};
  Reserve reserve = {};
};

// Tracked objects in order of creation, null where one has died. Entry 0 is never used.
struct TrackedObjects {
  Object** entries;
  uint32_t size = 1;
  // When `size` gets here the table is compacted or grown, and a collection may fall due.
  uint32_t limit = 1;
  // Entries from here on have not yet survived a collection.
  uint32_t first_young = 1;
};

}  // namespace pyassay::runtime
