// Allocation, and the reserve that turns running out of memory into a MemoryError.
#include "runtime/core/memory.hpp"

#include <gmp.h>
#include <mimalloc.h>
#include <sys/mman.h>
#include <sys/sysinfo.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "runtime/core/headroom.hpp"
#include "runtime/core/heap_functions.hpp"
#include "runtime/core/thread.hpp"

namespace pyassay::runtime {

RecycledBlocks recycled_blocks[largest_recycled_block / block_granularity + 1];

namespace {

// A sanitizer must see every block come and go.
#ifdef PYASSAY_SANITIZED
constexpr bool may_recycle = false;
size_t system_size_of(void*) { return 0; }
#else
constexpr bool may_recycle = true;
size_t system_size_of(void* block) { return mi_usable_size(block); }
#endif

void* system_allocate(size_t size) { return heap_functions.allocate(size); }
void* system_reallocate(void* block, size_t size) { return heap_functions.reallocate(block, size); }
void system_free(void* block) { heap_functions.free(block); }

constexpr size_t recycled_bytes_per_size = size_t{64} * 1024;

[[gnu::cold]] size_t memory_and_swap() {
  struct sysinfo machine = {};
  if (sysinfo(&machine) != 0) return size_t{1} << 44;
  return (machine.totalram + machine.totalswap) * machine.mem_unit;
}

// Linux refuses malloc such a block, but grants it to mimalloc, which asks for no guarantee.
// Refusing it here also keeps arithmetic on sizes from overflowing.
bool exceeds_machine(size_t size) { return size > (size_t{1} << 28) && size > memory_and_swap(); }

uint64_t allocation_count = 0;

// What the interpreter lives on between running out of memory and raising MemoryError. It is never
// touched, so it costs only room under the process's memory limit. At first it is one mapping,
// which is quick to make. The allocator may never give that room back, so it is rebuilt from
// blocks.
class Reserve {
 public:
  static constexpr size_t size = size_t{96} << 20;

  void map() {
    void* const mapped = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                              MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    mapping_ = mapped == MAP_FAILED ? nullptr : mapped;
  }

  // Returns false if nothing is left.
  bool release_some() {
    is_short_ = true;
    if (mapping_ != nullptr) return munmap(std::exchange(mapping_, nullptr), size) == 0;
    if (piece_count_ == 0) return false;
    system_free(pieces_[--piece_count_]);
    return true;
  }

  bool is_short() const { return is_short_; }

  // Takes what it can, but leaves the program some room to handle its MemoryError in.
  [[gnu::cold]] void refill() {
    const size_t held = piece_count_;
    while (piece_count_ < pieces_.size()) {
      pieces_[piece_count_] = system_allocate(piece_size);
      if (pieces_[piece_count_] == nullptr) break;
      ++piece_count_;
    }
    is_short_ = piece_count_ < pieces_.size();
    for (size_t i = 0; i < spared_pieces && piece_count_ > held; ++i) {
      system_free(pieces_[--piece_count_]);
    }
  }

 private:
  static constexpr size_t piece_size = size_t{1} << 20;
  static constexpr size_t spared_pieces = 4;

  void* mapping_ = nullptr;
  std::array<void*, size / piece_size + spared_pieces> pieces_ = {};
  size_t piece_count_ = 0;
  bool is_short_ = false;
} reserve;

void count_allocation() {
  constexpr uint64_t refill_interval = 256;
  if (++allocation_count % refill_interval == 0 && reserve.is_short() &&
      !current_thread().memory_exhausted) [[unlikely]] {
    reserve.refill();
  }
}

// Any small block may end up in a recycling list, so it must have its list's full size.
size_t rounded(size_t size) {
  return size == 0 ? block_granularity : (size + block_granularity - 1) & ~(block_granularity - 1);
}

// The latest block to be freed of each middling size. The allocator would hand out all the others
// in its page before that one, which is the only one still in the processor's cache.
class WarmBlocks {
 public:
  static bool takes(size_t size) { return size > 1024 && size <= largest; }

  void* allocate(size_t size) {
    void* block = std::exchange(blocks_[index_of(size)], nullptr);
    if (block == nullptr) block = system_allocate(rounded(size));
    return recent_[place_of(block)] = block;
  }
  // Only blocks that were made lately are worth keeping, and others are told without their size.
  bool may_keep(void* block) const { return recent_[place_of(block)] == block && is_enabled_; }
  // Returns the block to free instead, or null.
  [[gnu::noinline]] void* keep(void* block) {
    const size_t size = system_size_of(block);
    return takes(size) ? std::exchange(blocks_[index_of(size + 1) - 1], block) : block;
  }
  void enable(bool enabled) {
    is_enabled_ = enabled;
    for (void*& block : blocks_) system_free(std::exchange(block, nullptr));
  }

 private:
  static constexpr size_t largest = size_t{64} * 1024;

  // Four sizes to each doubling, as in the allocator; this rounds up.
  static size_t index_of(size_t size) {
    const int order = 63 - std::countl_zero(size - 1);
    return (order - 10) * size_t{4} + ((size - 1) >> (order - 2) & 3) + 1;
  }

  static size_t place_of(void* block) {
    return std::bit_cast<uint64_t>(block) * 0x9e3779b97f4a7c15 >> 58;
  }

  std::array<void*, 26> blocks_ = {};
  std::array<void*, 64> recent_ = {};
  bool is_enabled_ = false;
} warm_blocks;

PYASSAY_INLINE void* try_allocate_rounded(size_t size) {
  return WarmBlocks::takes(size) ? warm_blocks.allocate(size) : system_allocate(rounded(size));
}

// Repeats `attempt` until it gives a block, drawing on the reserve.
template <class Attempt>
void* insist(Attempt attempt) {
  for (;;) {
    if (void* const block = attempt()) return block;
    if (!reserve.release_some()) {
      std::fputs("Fatal Python error: out of memory\nMemoryError\n", stderr);
      std::_Exit(1);
    }
    report_exhaustion();
  }
}

// For the libraries, which release their blocks with free().
void* allocate_for_library(size_t size) {
  return insist([size] { return std::malloc(size == 0 ? 1 : size); });
}

void* reallocate_for_library(void* block, size_t /*old_size*/, size_t size) {
  return insist([block, size] { return std::realloc(block, size); });
}

// Large C++ blocks are mostly short-lived. In few sizes they reuse each other's pages.
void* allocate_for_new(size_t size) {
  const bool is_coarse = size > 2048 && size < size_t{1} << 20;
  return allocate_for_library(is_coarse ? size_t{1} << (std::bit_width(size - 1) + 1) / 2 * 2
                                        : size);
}

}  // namespace

#ifdef PYASSAY_SANITIZED
constinit HeapFunctions heap_functions{&std::malloc, &std::realloc, &std::free, &allocate_for_new,
                                       &std::free};
#else
constinit HeapFunctions heap_functions{&mi_malloc, &mi_realloc, &mi_free, &allocate_for_new,
                                       &std::free};
#endif

void report_exhaustion() {
  current_thread().memory_exhausted = true;
  current_thread().attention = 1;
}

bool has_room_for(size_t bytes) {
  if (bytes <= Reserve::size / 16) return true;
  void* volatile const probe = exceeds_machine(bytes) ? nullptr : std::malloc(bytes);
  const bool fits = probe != nullptr;
  std::free(probe);
  return fits;
}

void* try_allocate(size_t size) {
  count_allocation();
  return exceeds_machine(size) ? nullptr : try_allocate_rounded(size);
}

void* try_reallocate(void* block, size_t size) {
  if (block == nullptr) return try_allocate(size);
  count_allocation();
  return exceeds_machine(size) ? nullptr : system_reallocate(block, rounded(size));
}

void* allocate_fresh(size_t size) {
  count_allocation();
  return insist([size] { return try_allocate_rounded(size); });
}

void deallocate(void* block) {
  system_free(warm_blocks.may_keep(block) ? warm_blocks.keep(block) : block);
}

void set_block_recycling(bool enabled) {
  warm_blocks.enable(enabled && may_recycle);
  for (size_t size = block_granularity; size <= largest_recycled_block; size += block_granularity) {
    RecycledBlocks& blocks = recycled_blocks_for(size);
    while (void* const block = blocks.first) {
      blocks.first = *static_cast<void**>(block);
      system_free(block);
    }
    blocks.room = enabled && may_recycle ? static_cast<int64_t>(recycled_bytes_per_size / size) : 0;
  }
}

uint64_t fresh_allocation_count() { return allocation_count; }

void initialize_memory() {
  set_block_recycling(true);
  reserve.map();
  mp_set_memory_functions(&allocate_for_library, &reallocate_for_library, nullptr);
}

}  // namespace pyassay::runtime

#ifndef PYASSAY_SANITIZED
// mimalloc's shared library has an operator new that aborts without asking the new-handler.
using pyassay::runtime::heap_functions;
[[gnu::weak]] void* operator new(std::size_t size) { return heap_functions.new_block(size); }
[[gnu::weak]] void* operator new[](std::size_t size) { return heap_functions.new_block(size); }
[[gnu::weak]] void operator delete(void* block) noexcept { heap_functions.delete_block(block); }
[[gnu::weak]] void operator delete[](void* block) noexcept { heap_functions.delete_block(block); }
[[gnu::weak]] void operator delete(void* block, std::size_t /*size*/) noexcept {
  heap_functions.delete_block(block);
}
[[gnu::weak]] void operator delete[](void* block, std::size_t /*size*/) noexcept {
  heap_functions.delete_block(block);
}
#endif
