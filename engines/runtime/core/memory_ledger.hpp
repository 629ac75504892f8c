// Counts every block that the engine allocates and frees, for `--measure memory`.
#pragma once

#include <cstdint>

namespace pyassay::runtime {

// Of the blocks that were allocated while the ledger was open. A resized block is a new one.
struct MemoryLedger {
  // The most that were live at once.
  std::uint64_t peak_bytes = 0;
  std::uint64_t allocated_bytes = 0;
};

// Starts from zero, also if the ledger is open already.
void open_memory_ledger();
MemoryLedger close_memory_ledger();

}  // namespace pyassay::runtime
