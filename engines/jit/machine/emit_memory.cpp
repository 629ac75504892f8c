// Loads, stores, allocation, reference counts and calls.
#include "jit/graph/fields.hpp"
#include "jit/machine/emitter.hpp"

namespace pyassay::jit {
namespace {

using namespace x86;

constexpr uint32_t size_of(Width width) {
  constexpr uint32_t sizes[] = {8, 1, 1, 2, 2, 4, 4};
  return sizes[static_cast<int>(width)];
}

}  // namespace

// It may use rdx.
Mem Emitter::address_of(const Node& node, int base) {
  const uint32_t size = size_of(node.width);
  const auto offset = static_cast<int32_t>(node.immediate);
  if (std::ssize(node.inputs) > base + 1 && is_constant(node, base + 1)) {
    load(rdx, node.inputs[base + 1]->immediate * node.scale);
    emit(Inst::kIdAdd, rdx, operand_of(node, base));
    return ptr(rdx, offset, size);
  }
  if (std::ssize(node.inputs) > base + 1) {
    return ptr(input_of(node, base, rdx), input_of(node, base + 1), std::countr_zero(node.scale),
               offset, size);
  }
  if (is_constant(node, base)) return absolute(node.inputs[base]->immediate + offset, size, rdx);
  return ptr(input_of(node, base), offset, size);
}

void Emitter::emit_load(const Node& node) {
  const Mem address = address_of(node, 0);
  if (node.form == Form::Float) return void(movsd(float_result_of(node), address));
  const Gp result = result_of(node);
  switch (node.width) {
    case Width::Word: mov(result, address); break;
    case Width::Unsigned32: mov(result.r32(), address); break;
    case Width::Signed32: movsxd(result, address); break;
    case Width::Signed8:
    case Width::Signed16: movsx(result, address); break;
    default: movzx(result.r32(), address);
  }
}

void Emitter::emit_store(const Node& node) {
  const Mem address = address_of(node, 1);
  if (node.inputs[0]->form == Form::Float) return void(movsd(address, float_input_of(node, 0)));
  if (is_short_constant(node, 0)) return void(mov(address, node.inputs[0]->immediate));
  const Gp value = input_of(node, 0);
  switch (size_of(node.width)) {
    case 1: mov(address, value.r8()); break;
    case 2: mov(address, value.r16()); break;
    case 4: mov(address, value.r32()); break;
    default: mov(address, value);
  }
}

void Emitter::call_slow_path(const Node& node, SlowPath which) {
  call(asmjit::imm(thunks().slow_path(which, allocation_[&node].float_count)));
}

// As allocate(), construct_in() and track().
void Emitter::emit_allocate(const Node& node) {
  const Blueprint& blueprint = node.blueprint();
  const size_t size = blueprint.prefix + blueprint.size;
  const RecycledBlocks& blocks = recycled_blocks_for(size);
  const TrackedObjects& table = interpreter.tracked_objects;
  const Gp object = result_of(node);
  const Label has_block = newLabel();
  const Label slow = out_of_line(node, [=, this, &node] {
    mov(edx, size);
    call_slow_path(node, SlowPath::Allocate);
    mov(object, rax);
    mov(eax, variable(interpreter.tracked_objects.size));
    jmp(has_block);
  });
  mov(object, variable(blocks.first));
  test(object, object);
  jz(slow);
  if (blueprint.is_tracked()) {
    mov(eax, variable(table.size));
    cmp(eax, variable(table.limit));
    jae(slow);
  }
  mov(rdx, ptr(object));
  mov(variable(blocks.first), rdx);
  add(variable(blocks.room), 1);
  bind(has_block);
  if (blueprint.prefix != 0) add(object, blueprint.prefix);
  static_assert(offsetof(Object, references) == 0 && offsetof(Object, collector_word) == 4);
  if (blueprint.is_tracked()) {
    mov(rdx, variable(table.entries));
    mov(ptr(rdx, rax, 3), object);
    lea(edx, ptr(rax, 1));
    mov(variable(table.size), edx);
    shl(rax, 32 + Object::flag_bits);
    or_(rax, 1);
    mov(ptr(object), rax);
  } else {
    mov(qword_ptr(object), 1);
  }
  load(rax, std::bit_cast<int64_t>(blueprint.type));
  mov(ptr(object, offsetof(Object, actual_type)), rax);
  if (blueprint.type->has(type_flag::heap)) add(dword_ptr(rax), 1);
}

void Emitter::emit_reserve(const Node& node) {
  const Gp list = input_of(node, 0, rdx);
  const Label done = newLabel();
  const Label exit = exit_of(node);
  mov(rax, ptr(list, fields::list_length.offset));
  cmp(rax, ptr(list, fields::list_capacity.offset));
  jge(out_of_line(node, [=, this, &node] {
    mov(rdx, list);
    call_slow_path(node, SlowPath::Reserve);
    test(al, al);
    jnz(done);
    jmp(exit);
  }));
  bind(done);
}

void Emitter::emit_retain(const Node& node) {
  if (is_constant(node, 0)) return void(add(absolute(node.inputs[0]->immediate, 4, rax), 1));
  const Gp value = input_of(node, 0);
  const Label done = newLabel();
  if ((node.possible_types & types::immediates) != 0) {
    test(value.r8(), 7);
    short_().jnz(done);
  }
  add(dword_ptr(value), 1);
  bind(done);
}

void Emitter::emit_release(const Node& node) {
  const Gp value = input_of(node, 0);
  const Label done = newLabel();
  if ((node.possible_types & types::immediates) != 0) {
    test(value.r8(), 7);
    short_().jnz(done);
  }
  const Label exit = node.snapshot != nullptr ? exit_of(node) : Label();
  sub(dword_ptr(value), 1);
  jz(out_of_line(node, [=, this, &node] {
    mov(rdx, value);
    call_slow_path(node, SlowPath::Destroy);
    if (node.snapshot != nullptr) {
      test(al, al);
      jnz(exit);
    }
    jmp(done);
  }));
  bind(done);
}

void Emitter::emit_call(const Node& node) {
  const Assignment& assignment = allocation_[&node];
  std::vector<Move> arguments;
  int general_count = 0;
  Register next_float = registers::first_float;
  for (int i = 0; i < std::ssize(node.inputs); ++i) {
    const Node* const input = node.inputs[i];
    const Register from = assignment.inputs[i];
    if (i < node.argument_count) {
      const Register to =
          input->form == Form::Float ? next_float++ : registers::arguments[general_count++];
      arguments.push_back({input, from, &node, to});
      continue;
    }
    if (from == no_register) move({input, from, &node, registers::rax});
    mov(qword_ptr(rsp, (i - node.argument_count) * 8),
        from == no_register ? Gp(rax) : general(from));
  }
  move_at_once(std::move(arguments));

  const Mem frames_left = variable(current_thread().frames_left);
  if (node.has(trait::runs_python)) sub(frames_left, node.snapshot->position->depth());
  if (node.is(Operation::CallCompiled)) {
    mov(rax, ptr(rdx, static_cast<int32_t>(node.immediate)));
    load(rdx, static_cast<int64_t>(thunks().interpret));
    test(rax, rax);
    cmovz(rax, rdx);
    call(rax);
  } else {
    if (node.is(Operation::CallOut)) {
      mov(rax, variable(current_thread().frame));
      mov(ptr(rax, offsetof(Frame, continuation)), rsp);
    }
    call_address(node.immediate);
  }
  const uint32_t return_offset = here();
  if (node.has(trait::runs_python)) add(frames_left, node.snapshot->position->depth());
  if (node.snapshot != nullptr) {
    cmp(rax, View::failure_bits);
    je(exit_of(node));
    if (node.has(trait::runs_python))
      unit_.calls.emplace_back(return_offset, tables_.add_exit(node));
  }
  if (node.form != Form::Nothing)
    move({&node, node.form == Form::Float ? registers::first_float : registers::rax, &node,
          assignment.result});
}

}  // namespace pyassay::jit
