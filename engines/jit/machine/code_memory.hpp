// The memory that machine code runs in. No page of it is ever writable and executable at once.
//
// asmjit's own allocator would do that by mapping pages twice, which a fork then shares.
#pragma once

#include <functional>
#include <map>
#include <span>

#include "jit/settings.hpp"

namespace pyassay::jit {

class CodeMemory {
 public:
  // Calls fill(address) with the place open for writing. Empty if there is no room.
  std::span<const std::byte> add(size_t size, const std::function<void(std::byte*)>& fill);
  void free(std::span<const std::byte> code);

 private:
  // The free runs, by address.
  std::map<std::byte*, size_t> gaps_;
  bool is_mapped_ = false;
};

inline CodeMemory& code_memory() { return interpreter.state.of<CodeMemory>(); }

}  // namespace pyassay::jit
