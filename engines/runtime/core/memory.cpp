#include "runtime/core/memory.hpp"

#include <mimalloc.h>
#include <sys/mman.h>

#include <cstdio>
#include <cstdlib>
#include <new>

#include "runtime/core/thread.hpp"

namespace pyassay::runtime {

RecycledBlocks recycled_blocks[largest_recycled_block / block_granularity + 1];

namespace {

// A sanitizer must see every block come and go.
#ifdef PYASSAY_SANITIZED
constexpr bool may_recycle = false;
void* system_allocate(size_t size) { return std::malloc(size); }
void* system_reallocate(void* block, size_t size) { return std::realloc(block, size); }
void system_free(void* block) { std::free(block); }
#else
constexpr bool may_recycle = true;
void* system_allocate(size_t size) { return mi_malloc(size); }
void* system_reallocate(void* block, size_t size) { return mi_realloc(block, size); }
void system_free(void* block) { mi_free(block); }
#endif

constexpr size_t recycled_bytes_per_size = size_t{64} * 1024;
// No machine has this much, and refusing it here keeps arithmetic on sizes from overflowing.
constexpr size_t largest_block = size_t{1} << 44;
// Mapped but never touched, so it costs only room under the process's memory limit.
constexpr size_t reserve_size = size_t{96} << 20;

void* reserve = nullptr;
uint64_t allocation_count = 0;

// Any small block may end up in a recycling list, so it must have its list's full size.
size_t rounded(size_t size) {
  return size == 0 ? block_granularity : (size + block_granularity - 1) & ~(block_granularity - 1);
}

void survive_exhaustion() {
  if (reserve == nullptr) {
    std::fputs("Fatal Python error: out of memory\nMemoryError\n", stderr);
    std::_Exit(1);
  }
  munmap(reserve, reserve_size);
  reserve = nullptr;
  current_thread().memory_exhausted = true;
  current_thread().attention = 1;
}

}  // namespace

void* try_allocate(size_t size) {
  ++allocation_count;
  return size > largest_block ? nullptr : system_allocate(rounded(size));
}

void* try_reallocate(void* block, size_t size) {
  ++allocation_count;
  return size > largest_block ? nullptr : system_reallocate(block, rounded(size));
}

void* allocate_fresh(size_t size) {
  ++allocation_count;
  for (;;) {
    if (void* const block = system_allocate(rounded(size))) return block;
    survive_exhaustion();
  }
}

void deallocate(void* block) { system_free(block); }

void set_block_recycling(bool enabled) {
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
  void* const mapped = mmap(nullptr, reserve_size, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  reserve = mapped == MAP_FAILED ? nullptr : mapped;
  std::set_new_handler(&survive_exhaustion);
}

}  // namespace pyassay::runtime
