// Addresses, calls, and installing finished code.
#include "jit/machine/assembler.hpp"

#include "jit/machine/code_memory.hpp"

namespace pyassay::jit {

x86::Mem Assembler::variable_at(int64_t address, uint32_t size) {
  if (!needs_base_register()) return x86::ptr_abs(address, size);
  const int64_t distance = address - std::bit_cast<int64_t>(&interpreter);
  return x86::ptr(general(registers::r15), static_cast<int32_t>(distance), size);
}

x86::Mem Assembler::absolute(int64_t address, uint32_t size, const x86::Gp& scratch) {
  if (fits_32_bits(address)) return x86::ptr_abs(address, size);
  load(scratch, address);
  return x86::ptr(scratch, 0, size);
}

void Assembler::load(const x86::Gp& target, int64_t number) {
  mov(number == static_cast<uint32_t>(number) ? x86::Gp(target.r32()) : target, number);
}

void Assembler::call_address(int64_t address) {
  if (fits_32_bits(address)) {
    call(asmjit::imm(address));
    return;
  }
  load(x86::rax, address);
  call(x86::rax);
}

std::span<const std::byte> Assembler::install() {
  held_code.flatten();
  const size_t size = held_code.codeSize();
  return code_memory().add(size, [&](std::byte* place) {
    held_code.relocateToBase(std::bit_cast<uint64_t>(place));
    held_code.copyFlattenedData(place, size);
  });
}

}  // namespace pyassay::jit
