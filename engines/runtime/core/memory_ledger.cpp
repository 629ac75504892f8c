// Stands between the engine and its allocators, and keeps the size of each live block.
#include "runtime/core/memory_ledger.hpp"

#include <gmp.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "runtime/core/heap_functions.hpp"
#include "runtime/core/memory.hpp"

namespace pyassay::runtime {
namespace {

MemoryLedger totals;
uint64_t live_bytes = 0;
// Null while the ledger is closed, and while it changes the table, whose own blocks do not count.
std::unordered_map<void*, size_t>* sizes = nullptr;

HeapFunctions plain;
void* (*plain_allocate_limbs)(size_t);
void* (*plain_reallocate_limbs)(void*, size_t, size_t);
void (*plain_free_limbs)(void*, size_t);

// Either block may be null. Returns the new one.
void* record(void* old_block, void* new_block, size_t size) {
  auto* const table = std::exchange(sizes, nullptr);
  if (table == nullptr) return new_block;
  if (const auto entry = table->find(old_block); entry != table->end()) {
    live_bytes -= entry->second;
    table->erase(entry);
  }
  if (new_block != nullptr) {
    live_bytes += size - std::exchange((*table)[new_block], size);
    totals.allocated_bytes += size;
    totals.peak_bytes = std::max(totals.peak_bytes, live_bytes);
  }
  sizes = table;
  return new_block;
}

constexpr HeapFunctions recording{
    .allocate = [](size_t size) { return record(nullptr, plain.allocate(size), size); },
    .reallocate =
        [](void* block, size_t size) {
          void* const moved = plain.reallocate(block, size);
          return moved == nullptr ? nullptr : record(block, moved, size);
        },
    .free =
        [](void* block) {
          record(block, nullptr, 0);
          plain.free(block);
        },
    .new_block = [](size_t size) { return record(nullptr, plain.new_block(size), size); },
    .delete_block =
        [](void* block) {
          record(block, nullptr, 0);
          plain.delete_block(block);
        }};

void record_limbs() {
  mp_get_memory_functions(&plain_allocate_limbs, &plain_reallocate_limbs, &plain_free_limbs);
  mp_set_memory_functions(
      [](size_t size) { return record(nullptr, plain_allocate_limbs(size), size); },
      [](void* block, size_t old_size, size_t size) {
        return record(block, plain_reallocate_limbs(block, old_size, size), size);
      },
      [](void* block, size_t size) {
        record(block, nullptr, 0);
        plain_free_limbs(block, size);
      });
}

}  // namespace

void open_memory_ledger() {
  close_memory_ledger();
  set_block_recycling(false);
  sizes = new std::unordered_map<void*, size_t>;
  live_bytes = 0;
  plain = std::exchange(heap_functions, recording);
  record_limbs();
}

MemoryLedger close_memory_ledger() {
  if (sizes == nullptr) return {};
  heap_functions = plain;
  mp_set_memory_functions(plain_allocate_limbs, plain_reallocate_limbs, plain_free_limbs);
  delete std::exchange(sizes, nullptr);
  set_block_recycling(true);
  return std::exchange(totals, {});
}

}  // namespace pyassay::runtime
