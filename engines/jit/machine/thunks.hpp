// The few pieces of machine code that all units share.
#pragma once

#include <array>
#include <span>

#include "jit/settings.hpp"
#include "runtime/objects/function.hpp"

namespace pyassay::jit {

// The slow paths of operations that otherwise call nothing. Each takes rdx and gives rax.
enum class SlowPath : uint8_t {
  // Of an object whose count has reached zero. It gives whether a finalizer is waiting.
  Destroy,
  // Of so many bytes, with room in the collector's table too.
  Allocate,
  // Of a list. It gives whether that has worked.
  Reserve,
  // Of a float's bits.
  MakeFloat,
};

struct Thunks {
  // Empty if the system gives no memory for code.
  std::span<const std::byte> code;
  // Calls a unit from C++.
  View (*enter)(Function* function, Value* slots, const void* address) = nullptr;
  // The return address of such a unit.
  uint64_t after_entering = 0;
  // Has the unit in rdx and the number of the exit in eax.
  uint64_t take_exit = 0;
  // Replaces the return address of a call whose caller has been revealed.
  uint64_t resume_revealed = 0;
  // Stands in for the unit of a function that has none.
  uint64_t interpret = 0;

  // It changes no register but rax and rdx, among the general ones and so many floating ones.
  uint64_t slow_path(SlowPath which, int float_count) const {
    return slow_paths[static_cast<int>(which)][(float_count + 3) / 4];
  }
  bool holds(uint64_t address) const {
    return address - std::bit_cast<uint64_t>(code.data()) < code.size();
  }

  std::array<std::array<uint64_t, 5>, 4> slow_paths = {};
};

// They are made when they are first needed.
const Thunks& thunks();

bool is_return_instruction(uint64_t address);

}  // namespace pyassay::jit
