// asmjit's assembler, with the ways in which compiled code reaches the runtime.
#pragma once

#include <asmjit/x86.h>

#include <span>

#include "jit/machine/registers.hpp"

namespace pyassay::jit {

namespace x86 = asmjit::x86;
using asmjit::Label;

inline x86::Gp general(Register number) { return x86::gpq(number); }
inline x86::Xmm floating(Register number) { return x86::xmm(number - registers::first_float); }

// A base class, so that the code exists before the assembler and outlives it.
struct HeldCode {
  HeldCode() { held_code.init(asmjit::Environment::host()); }
  asmjit::CodeHolder held_code;
};

class Assembler : private HeldCode, public x86::Assembler {
 public:
  Assembler() : x86::Assembler(&held_code) {}

  // Of a variable of the program itself, such as a member of the Interpreter.
  template <class T>
  x86::Mem variable(const T& place) const {
    return variable_at(std::bit_cast<int64_t>(&place), sizeof place);
  }
  // Of any address. It may load `scratch`.
  x86::Mem absolute(int64_t address, uint32_t size, const x86::Gp& scratch);
  void load(const x86::Gp& target, int64_t number);
  // It may use rax.
  void call_address(int64_t address);
  template <class Function>
  void call_function(Function* function) {
    call_address(std::bit_cast<int64_t>(function));
  }

  uint32_t here() const { return static_cast<uint32_t>(offset()); }
  // Copies the code to where it will run. Empty if there is no room.
  std::span<const std::byte> install();

 private:
  static x86::Mem variable_at(int64_t address, uint32_t size);
};

}  // namespace pyassay::jit
