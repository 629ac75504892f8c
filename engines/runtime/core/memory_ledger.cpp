// Stands between the engine and its allocators, and keeps the size of each live block.
#include "runtime/core/memory_ledger.hpp"

#include <gmp.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "runtime/core/memory.hpp"

namespace pyassay::runtime {
namespace {

struct Books {
  MemoryLedger totals;
  uint64_t live_bytes = 0;
  // Null while the ledger is closed, and while it changes the table, whose own blocks do not count.
  std::unordered_map<void*, size_t>* sizes = nullptr;

  HeapFunctions plain;
  void* (*allocate_limbs)(size_t);
  void* (*reallocate_limbs)(void*, size_t, size_t);
  void (*free_limbs)(void*, size_t);
};
Books& books() { return interpreter.state.of<Books>(); }

// Either block may be null. Returns the new one.
void* record(void* old_block, void* new_block, size_t size) {
  auto* const table = std::exchange(books().sizes, nullptr);
  if (table == nullptr) return new_block;
  if (const auto entry = table->find(old_block); entry != table->end()) {
    books().live_bytes -= entry->second;
    table->erase(entry);
  }
  if (new_block != nullptr) {
    books().live_bytes += size - std::exchange((*table)[new_block], size);
    books().totals.allocated_bytes += size;
    books().totals.peak_bytes = std::max(books().totals.peak_bytes, books().live_bytes);
  }
  books().sizes = table;
  return new_block;
}

constexpr HeapFunctions recording{
    .allocate = [](size_t size) { return record(nullptr, books().plain.allocate(size), size); },
    .reallocate =
        [](void* block, size_t size) {
          void* const moved = books().plain.reallocate(block, size);
          return moved == nullptr ? nullptr : record(block, moved, size);
        },
    .free =
        [](void* block) {
          record(block, nullptr, 0);
          books().plain.free(block);
        },
    .new_block = [](size_t size) { return record(nullptr, books().plain.new_block(size), size); },
    .delete_block =
        [](void* block) {
          record(block, nullptr, 0);
          books().plain.delete_block(block);
        }};

void record_limbs() {
  mp_get_memory_functions(&books().allocate_limbs, &books().reallocate_limbs, &books().free_limbs);
  mp_set_memory_functions(
      [](size_t size) { return record(nullptr, books().allocate_limbs(size), size); },
      [](void* block, size_t old_size, size_t size) {
        return record(block, books().reallocate_limbs(block, old_size, size), size);
      },
      [](void* block, size_t size) {
        record(block, nullptr, 0);
        books().free_limbs(block, size);
      });
}

}  // namespace

void open_memory_ledger() {
  close_memory_ledger();
  set_block_recycling(false);
  books().sizes = new std::unordered_map<void*, size_t>;
  books().live_bytes = 0;
  books().plain = std::exchange(interpreter.heap.functions, recording);
  record_limbs();
}

MemoryLedger close_memory_ledger() {
  if (books().sizes == nullptr) return {};
  interpreter.heap.functions = books().plain;
  mp_set_memory_functions(books().allocate_limbs, books().reallocate_limbs, books().free_limbs);
  delete std::exchange(books().sizes, nullptr);
  set_block_recycling(true);
  return std::exchange(books().totals, {});
}

}  // namespace pyassay::runtime
