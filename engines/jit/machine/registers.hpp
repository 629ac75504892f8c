// The registers of x86-64, and what compiled code uses each for.
#pragma once

#include "jit/graph/knowledge.hpp"

namespace pyassay::jit {

// The general registers have the processor's numbers, and xmm0 to xmm15 follow them.
using Register = int8_t;
using RegisterSet = uint32_t;
inline constexpr int register_count = 32;
// For a constant, or a value that is only on the stack.
inline constexpr Register no_register = -1;

namespace registers {
inline constexpr Register rax = 0, rcx = 1, rdx = 2, rbx = 3, rbp = 5, rsi = 6, rdi = 7, r8 = 8,
                          r9 = 9, r15 = 15, first_float = 16;
inline constexpr Register arguments[] = {rdi, rsi, rdx, rcx, r8, r9};
// By the System V convention. A call that may run Python code preserves none.
inline constexpr RegisterSet preserved = 1 << rbx | 1 << rbp | 0xf000;
// The code for each operation has rax, rdx and xmm15 to itself.
inline constexpr RegisterSet general = 0xffe0 | 1 << rcx | 1 << rbx, floating = 0x7fff0000;
}  // namespace registers

constexpr bool fits_32_bits(int64_t number) { return number == static_cast<int32_t>(number); }

// In a position-independent program, r15 holds the address of the Interpreter.
inline bool needs_base_register() {
  return !fits_32_bits(std::bit_cast<int64_t>(&interpreter + 1));
}

inline RegisterSet registers_for(Form form) {
  if (form == Form::Float) return registers::floating;
  return registers::general & ~(needs_base_register() ? RegisterSet{1} << registers::r15 : 0);
}

}  // namespace pyassay::jit
