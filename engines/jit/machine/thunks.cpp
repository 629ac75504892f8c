// Assembling the thunks.
#include "jit/machine/thunks.hpp"

#include "jit/machine/assembler.hpp"
#include "jit/running/entering.hpp"
#include "jit/running/exits.hpp"
#include "runtime/core/quiet.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/float.hpp"

namespace pyassay::jit {
namespace {

using namespace x86;

bool destroy_quietly(Object* object) {
  const Quiet quiet;
  object->actual_type->destroy_instance(object);
  return current_thread().has_deferred;
}

void* allocate_for_tracking(size_t size) {
  if (interpreter.tracked_objects.size >= interpreter.tracked_objects.limit)
    make_room_for_tracking();
  return allocate(size);
}

bool reserve_one(List& list) {
  if (!list.reserve(current_thread(), list.length + 1).failed()) return true;
  current_thread().take_exception();
  return false;
}

View box_float(uint64_t bits) { return make_boxed_float(std::bit_cast<double>(bits)).leak(); }

class ThunkAssembler : public jit::Assembler {
 public:
  // The addresses are offsets until the code is installed.
  Thunks run() {
    Thunks made;
    // UBSan reads the bytes before a function that is called through a pointer.
    int3();
    const uint32_t entrance = begin();
    write_enter(made);
    made.take_exit = write_exit();
    made.resume_revealed = write_resume();
    made.interpret = write_interpret();
    const int64_t functions[] = {
        std::bit_cast<int64_t>(&destroy_quietly), std::bit_cast<int64_t>(&allocate_for_tracking),
        std::bit_cast<int64_t>(&reserve_one), std::bit_cast<int64_t>(&box_float)};
    for (size_t which = 0; which < made.slow_paths.size(); ++which) {
      for (size_t fours = 0; fours < made.slow_paths[which].size(); ++fours)
        made.slow_paths[which][fours] =
            write_slow_path(functions[which], 4 * static_cast<int>(fours));
    }
    made.code = install();
    const auto base = std::bit_cast<uint64_t>(made.code.data());
    made.enter = std::bit_cast<decltype(made.enter)>(base + entrance);
    for (uint64_t* address :
         {&made.after_entering, &made.take_exit, &made.resume_revealed, &made.interpret})
      *address += base;
    for (auto& variants : made.slow_paths) {
      for (uint64_t& address : variants) address += base;
    }
    return made;
  }

 private:
  uint32_t begin() {
    align(asmjit::AlignMode::kCode, 16);
    return here();
  }

  void push_all(RegisterSet set) {
    for (Register each = 0; each < registers::first_float; ++each) {
      if ((set >> each & 1) != 0) push(general(each));
    }
  }
  void pop_all(RegisterSet set) {
    for (Register each = registers::first_float; each-- > 0;) {
      if ((set >> each & 1) != 0) pop(general(each));
    }
  }

  void write_enter(Thunks& made) {
    push_all(registers::preserved | 1 << registers::rcx);
    if (needs_base_register()) load(r15, std::bit_cast<int64_t>(&interpreter));
    call(rdx);
    made.after_entering = here();
    pop_all(registers::preserved | 1 << registers::rcx);
    ret();
  }

  uint32_t write_exit() {
    const uint32_t start = begin();
    constexpr int32_t room = sizeof(SavedRegisters);
    sub(rsp, room);
    for (Register each = 0; each < register_count; ++each) {
      const Mem place = qword_ptr(rsp, each * 8);
      if ((registers::general >> each & 1) != 0) mov(place, general(each));
      if ((registers::floating >> each & 1) != 0) movsd(place, floating(each));
    }
    mov(rdi, rdx);
    mov(esi, eax);
    mov(rdx, rsp);
    lea(rcx, ptr(rsp, room));
    call_function(&take_exit);
    lea(rsp, ptr(rsp, rdx, 0, room));
    ret();
    return start;
  }

  uint32_t write_resume() {
    const uint32_t start = begin();
    mov(rdi, rax);
    mov(rsi, rsp);
    call_function(&resume_revealed);
    add(rsp, rdx);
    ret();
    return start;
  }

  uint32_t write_interpret() {
    const uint32_t start = begin();
    mov(rax, variable(current_thread().frame));
    lea(rdx, ptr(rsp, 8));
    mov(ptr(rax, offsetof(Frame, continuation)), rdx);
    load(rax, std::bit_cast<int64_t>(&call_interpreted));
    jmp(rax);
    return start;
  }

  uint32_t write_slow_path(int64_t function, int float_count) {
    const uint32_t start = begin();
    constexpr RegisterSet saved = registers::general & ~registers::preserved;
    static_assert(std::popcount(saved) % 2 == 1, "the stack would not be aligned");
    push_all(saved);
    if (float_count > 0) sub(rsp, float_count * 8);
    for (int i = 0; i < float_count; ++i) movsd(qword_ptr(rsp, i * 8), xmm(i));
    mov(rdi, rdx);
    call_address(function);
    for (int i = 0; i < float_count; ++i) movsd(xmm(i), qword_ptr(rsp, i * 8));
    if (float_count > 0) add(rsp, float_count * 8);
    pop_all(saved);
    ret();
    return start;
  }
};

}  // namespace

const Thunks& thunks() {
  return interpreter.state.once([] { return ThunkAssembler().run(); });
}

bool is_return_instruction(uint64_t address) {
  return *std::bit_cast<const uint8_t*>(address) == 0xc3;
}

}  // namespace pyassay::jit
