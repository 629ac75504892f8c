// Allocation, and the reserve that turns running out of memory into a MemoryError.
#include "runtime/core/memory.hpp"

#include <gmp.h>
#include <mimalloc.h>
#include <sys/mman.h>
#include <sys/sysinfo.h>

#include <cstdio>
#include <cstdlib>
#include <new>

#include "runtime/core/headroom.hpp"
#include "runtime/core/thread.hpp"

namespace pyassay::runtime {

namespace {

// A sanitizer must see every block come and go.
#ifdef PYASSAY_SANITIZED
constexpr bool may_recycle = false;
size_t system_size_of(void*) { return 0; }
#else
constexpr bool may_recycle = true;
size_t system_size_of(void* block) { return mi_usable_size(block); }
#endif

void* system_allocate(size_t size) { return interpreter.heap.functions.allocate(size); }
void* system_reallocate(void* block, size_t size) {
  return interpreter.heap.functions.reallocate(block, size);
}
void system_free(void* block) { interpreter.heap.functions.free(block); }

constexpr size_t recycled_bytes_per_size = size_t{64} * 1024;

[[gnu::cold]] size_t memory_and_swap() {
  struct sysinfo machine = {};
  if (sysinfo(&machine) != 0) return size_t{1} << 44;
  return (machine.totalram + machine.totalswap) * machine.mem_unit;
}

// Linux refuses malloc such a block, but grants it to mimalloc, which asks for no guarantee.
// Refusing it here also keeps arithmetic on sizes from overflowing.
bool exceeds_machine(size_t size) { return size > (size_t{1} << 28) && size > memory_and_swap(); }

void count_allocation() {
  constexpr uint64_t refill_interval = 256;
  if (++interpreter.heap.allocation_count % refill_interval == 0 &&
      interpreter.heap.reserve.is_short() && !current_thread().memory_exhausted) [[unlikely]] {
    interpreter.heap.reserve.refill();
  }
}

// Any small block may end up in a recycling list, so it must have its list's full size.
size_t rounded(size_t size) {
  return size == 0 ? block_granularity : (size + block_granularity - 1) & ~(block_granularity - 1);
}

PYASSAY_INLINE void* try_allocate_rounded(size_t size) {
  return WarmBlocks::takes(size) ? interpreter.heap.warm.allocate(size)
                                 : system_allocate(rounded(size));
}

// Repeats `attempt` until it gives a block, drawing on the reserve.
template <class Attempt>
void* insist(Attempt attempt) {
  for (;;) {
    if (void* const block = attempt()) return block;
    if (!interpreter.heap.reserve.release_some()) {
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
constinit Interpreter interpreter({&std::malloc, &std::realloc, &std::free, &allocate_for_new,
                                   &std::free});
#else
constinit Interpreter interpreter({&mi_malloc, &mi_realloc, &mi_free, &allocate_for_new,
                                   &std::free});
#endif

void Reserve::map() {
  void* const mapped = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  mapping_ = mapped == MAP_FAILED ? nullptr : mapped;
}

bool Reserve::release_some() {
  is_short_ = true;
  if (mapping_ != nullptr) return munmap(std::exchange(mapping_, nullptr), size) == 0;
  if (piece_count_ == 0) return false;
  system_free(pieces_[--piece_count_]);
  return true;
}

void Reserve::refill() {
  const size_t held = piece_count_;
  while (piece_count_ < std::size(pieces_)) {
    pieces_[piece_count_] = system_allocate(piece_size);
    if (pieces_[piece_count_] == nullptr) break;
    ++piece_count_;
  }
  is_short_ = piece_count_ < std::size(pieces_);
  for (size_t i = 0; i < spared_pieces && piece_count_ > held; ++i) {
    system_free(pieces_[--piece_count_]);
  }
}

void* WarmBlocks::keep(void* block) {
  const size_t size = system_size_of(block);
  return takes(size) ? std::exchange(blocks_[index_of(size + 1) - 1], block) : block;
}

void WarmBlocks::enable(bool enabled) {
  is_enabled_ = enabled;
  for (void*& block : blocks_) system_free(std::exchange(block, nullptr));
}

void* WarmBlocks::allocate(size_t size) {
  void* block = std::exchange(blocks_[index_of(size)], nullptr);
  if (block == nullptr) block = system_allocate(rounded(size));
  return recent_[place_of(block)] = block;
}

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
  system_free(interpreter.heap.warm.may_keep(block) ? interpreter.heap.warm.keep(block) : block);
}

void set_block_recycling(bool enabled) {
  interpreter.heap.warm.enable(enabled && may_recycle);
  for (size_t size = block_granularity; size <= largest_recycled_block; size += block_granularity) {
    RecycledBlocks& blocks = recycled_blocks_for(size);
    while (void* const block = blocks.first) {
      blocks.first = *static_cast<void**>(block);
      system_free(block);
    }
    blocks.room = enabled && may_recycle ? static_cast<int64_t>(recycled_bytes_per_size / size) : 0;
  }
}

uint64_t fresh_allocation_count() { return interpreter.heap.allocation_count; }

void initialize_memory() {
  set_block_recycling(true);
  interpreter.heap.reserve.map();
  mp_set_memory_functions(&allocate_for_library, &reallocate_for_library, nullptr);
}

}  // namespace pyassay::runtime

#ifndef PYASSAY_SANITIZED
// mimalloc's shared library has an operator new that aborts without asking the new-handler.
using pyassay::runtime::interpreter;
[[gnu::weak]] void* operator new(std::size_t size) {
  return interpreter.heap.functions.new_block(size);
}
[[gnu::weak]] void* operator new[](std::size_t size) {
  return interpreter.heap.functions.new_block(size);
}
[[gnu::weak]] void operator delete(void* block) noexcept {
  interpreter.heap.functions.delete_block(block);
}
[[gnu::weak]] void operator delete[](void* block) noexcept {
  interpreter.heap.functions.delete_block(block);
}
[[gnu::weak]] void operator delete(void* block, std::size_t /*size*/) noexcept {
  interpreter.heap.functions.delete_block(block);
}
[[gnu::weak]] void operator delete[](void* block, std::size_t /*size*/) noexcept {
  interpreter.heap.functions.delete_block(block);
}
#endif
