// Blocks, moves and exits.
#include "jit/machine/emitter.hpp"

#include "jit/running/entering.hpp"
#include "jit/running/exits.hpp"
#include "jit/tiering/body.hpp"

namespace pyassay::jit {

using namespace x86;

bool emit_code(Graph& graph, Unit& unit, CodeMap& map) {
  const Allocation allocation = allocate_registers(graph);
  return !thunks().code.empty() && Emitter(graph, allocation, unit, map).run();
}

Emitter::Emitter(Graph& graph, const Allocation& allocation, Unit& unit, CodeMap& map)
    : graph_(graph),
      allocation_(allocation),
      unit_(unit),
      map_(map),
      tables_(graph, allocation, unit) {
  for (size_t i = 0; i < graph.blocks.size(); ++i) block_labels_.push_back(newLabel());
}

bool Emitter::run() {
  unit_.frame_size = allocation_.frame_size;
  const std::vector<const Block*> order = lay_out();
  emit_prologue();
  for (size_t i = 0; i < order.size(); ++i) {
    const Block& block = *order[i];
    if (block.loop_end != nullptr) align(asmjit::AlignMode::kCode, 16);
    bind(block_labels_[block.index]);
    for (const Node* phi : block.phis) {
      map_.emplace_back(here(), phi);
      spill(*phi);
    }
    for (const Node* node : block.nodes)
      emit_node(*node, i + 1 < order.size() ? order[i + 1] : nullptr);
  }
  emit_ending();
  if (tables_.has_overflowed() || unit_.depth > INT8_MAX) return false;
  if (depth_offset_ != 0) bufferData()[depth_offset_] = static_cast<uint8_t>(unit_.depth);
  unit_.code = install();
  return !unit_.code.empty();
}

// Passes over blocks that would only jump on.
const Block* Emitter::destination_of(const Block* block) const {
  while (block->index != 0 && block->loop_end == nullptr && block->phis.empty() &&
         block->nodes[0]->is(Operation::Jump) &&
         std::ranges::all_of(allocation_[block->nodes[0]].moves,
                             [this](const Move& each) { return is_idle(each); })) {
    block = block->successors[0];
  }
  return block;
}

static bool only_leaves(const Block& block) {
  return block.index != 0 && block.phis.empty() && block.nodes[0]->is(Operation::Exit);
}

Label Emitter::label_of(const Block* block) {
  block = destination_of(block);
  return only_leaves(*block) ? exit_of(*block->nodes[0]) : block_labels_[block->index];
}

// Paths that leave, and moves that would stand in another path's way, go last.
std::vector<const Block*> Emitter::lay_out() {
  std::vector<const Block*> order;
  std::vector<const Block*> last;
  for (const Block* block : graph_.blocks) {
    if (destination_of(block) != block || only_leaves(*block)) continue;
    const bool is_edge = block->nodes.size() <= 3 && block->predecessors.size() == 1 &&
                         block->successors.size() == 1 && block->predecessors[0] != order.back() &&
                         block->successors[0]->index > block->index &&
                         order.back()->successors == block->successors;
    const bool leaves = block->index != 0 && block->nodes.back()->is(Operation::Exit);
    (is_edge || leaves ? last : order).push_back(block);
  }
  order.insert(order.end(), last.begin(), last.end());
  return order;
}

void Emitter::emit_prologue() {
  if (unit_.entry->kind == Entry::Kind::Function) {
    const Thread& thread = current_thread();
    const asmjit::Imm interpreted = thunks().interpret;
    cmp(variable(thread.frames_left), 1);
    depth_offset_ = here() - 1;
    jl(interpreted);
    if (std::ranges::any_of(graph_.nodes,
                            [](const Node* node) { return node->has(trait::runs_python); })) {
      lea(rax, ptr(rsp, -native_stack_reserve));
      cmp(rax, variable(thread.native_stack_limit));
      jb(interpreted);
      cmp(variable(thread.attention), 0);
      jne(interpreted);
    }
  }
  unit_.checked_offset = here();
  sub(rsp, unit_.frame_size);
  unit_.body_offset = here();
}

void Emitter::emit_node(const Node& node, const Block* next) {
  map_.emplace_back(here(), &node);
  tables_.add_origin(here(), node.origin);
  const std::span<const Move> moves = allocation_[&node].moves;
  if (node.is(Operation::Jump)) {
    move_at_once({moves.begin(), moves.end()});
    if (destination_of(node.block->successors[0]) != next) jmp(label_of(node.block->successors[0]));
    return;
  }
  for (const Move& each : moves) move(each);
  switch (node.operation) {
    case Operation::Parameter:
    case Operation::Leave: break;
    case Operation::Load:
    case Operation::Take: emit_load(node); break;
    case Operation::Store: emit_store(node); break;
    case Operation::Adopt:
      move({node.inputs[0], allocation_[&node].inputs[0], &node, allocation_[&node].result});
      break;
    case Operation::Allocate: emit_allocate(node); break;
    case Operation::Reserve: emit_reserve(node); break;
    case Operation::Test: emit_test(node); break;
    case Operation::Select: emit_select(node); break;
    case Operation::Guard: jump_if(node, false, exit_of(node)); break;
    case Operation::Poll:
      cmp(variable(current_thread().attention), 0);
      jne(exit_of(node));
      break;
    case Operation::Stress:
      sub(absolute(std::bit_cast<int64_t>(&stress_countdown()), sizeof(int32_t), rax), 1);
      jle(exit_of(node));
      break;
    case Operation::CallQuietly:
    case Operation::CallOut:
    case Operation::CallCompiled: emit_call(node); break;
    case Operation::Retain: emit_retain(node); break;
    case Operation::Release: emit_release(node); break;
    case Operation::Branch: emit_branch(node, next); break;
    case Operation::Return:
      move({node.inputs[0], allocation_[&node].inputs[0], &node, registers::rax});
      add(rsp, unit_.frame_size);
      ret();
      break;
    case Operation::Exit: jmp(exit_of(node)); break;
    default: emit_number(node);
  }
  spill(node);
}

void Emitter::emit_branch(const Node& node, const Block* next) {
  const Block* const taken = node.block->successors[0];
  const Block* const other = node.block->successors[1];
  const bool jumps_if_true = destination_of(taken) != next && !only_leaves(*other);
  jump_if(node, jumps_if_true, label_of(jumps_if_true ? taken : other));
  const Block* const rest = jumps_if_true ? other : taken;
  if (destination_of(rest) != next) jmp(label_of(rest));
}

void Emitter::emit_ending() {
  map_.emplace_back(here(), nullptr);
  for (size_t i = 0; i < postponed_.size(); ++i) std::exchange(postponed_[i], nullptr)();
  const Label common = newLabel();
  for (size_t number = 0; number < exit_labels_.size(); ++number) {
    bind(exit_labels_[number]);
    mov(eax, number);
    jmp(common);
  }
  bind(common);
  load(rdx, std::bit_cast<int64_t>(&unit_));
  jmp(asmjit::imm(thunks().take_exit));
  map_.emplace_back(here(), nullptr);
  align(asmjit::AlignMode::kData, 16);
  for (const auto& [bits, label] : pool_) {
    bind(label);
    // An instruction on a whole register reads sixteen aligned bytes.
    embedInt64(bits, 2);
  }
}

bool Emitter::is_idle(const Move& move) const {
  if (move.from != move.to || move.source->has(trait::floats)) return false;
  return move.to != no_register || allocation_[move.source].slot == allocation_[move.target].slot;
}

// It may use rdx if it goes to the stack.
void Emitter::move(const Move& move) {
  if (is_idle(move)) return;
  const auto [source, from, target, to] = move;
  const bool is_from_float = from >= registers::first_float;
  if (to == no_register) {
    if (is_from_float) return void(movsd(slot_of(target), floating(from)));
    if (source->is(Operation::Constant) && fits_32_bits(source->immediate))
      return void(mov(slot_of(target), source->immediate));
    if (from == no_register) this->move({source, from, target, registers::rdx});
    mov(slot_of(target), from == no_register ? Gp(rdx) : general(from));
  } else if (to >= registers::first_float) {
    if (from == no_register) {
      movsd(floating(to),
            source->is(Operation::Constant) ? pooled(source->immediate) : slot_of(source));
    } else {
      is_from_float ? movaps(floating(to), floating(from)) : movq(floating(to), general(from));
    }
  } else if (from != no_register) {
    is_from_float ? movq(general(to), floating(from)) : mov(general(to), general(from));
  } else if (source->is(Operation::Constant)) {
    load(general(to), source->immediate);
  } else {
    source->is(Operation::Array) ? mov(general(to), rsp) : mov(general(to), slot_of(source));
  }
}

// A cycle is broken through rax.
void Emitter::move_at_once(std::vector<Move> moves) {
  std::erase_if(moves, [this](const Move& each) { return is_idle(each); });
  const auto reads_target = [this](const Move& reader, const Move& writer) {
    return reader.from == writer.to && !reader.source->has(trait::floats) &&
           (writer.to != no_register ||
            allocation_[reader.source].slot == allocation_[writer.target].slot);
  };
  while (!moves.empty()) {
    const auto ready = std::ranges::find_if(moves, [&](const Move& writer) {
      return std::ranges::none_of(moves,
                                  [&](const Move& each) { return reads_target(each, writer); });
    });
    if (ready != moves.end()) {
      move(*ready);
      moves.erase(ready);
      continue;
    }
    const Move blocked = moves[0];
    move({blocked.target, blocked.to, blocked.target, registers::rax});
    for (Move& each : moves) {
      if (reads_target(each, blocked)) each.from = registers::rax;
    }
  }
}

void Emitter::spill(const Node& node) {
  const Assignment& assignment = allocation_[&node];
  if (assignment.slot >= 0) move({&node, assignment.result, &node, no_register});
}

Label Emitter::exit_of(const Node& node) {
  const uint32_t number = tables_.add_exit(node);
  if (number == exit_labels_.size()) exit_labels_.push_back(newLabel());
  return exit_labels_[number];
}

Label Emitter::out_of_line(const Node& node, std::function<void()> write) {
  const Label start = newLabel();
  postponed_.emplace_back([this, &node, start, write = std::move(write)] {
    tables_.add_origin(here(), node.origin);
    bind(start);
    write();
  });
  return start;
}

Gp Emitter::input_of(const Node& node, int input, const Gp& scratch) {
  if (!is_constant(node, input)) return general(allocation_[&node].inputs[input]);
  load(scratch, node.inputs[input]->immediate);
  return scratch;
}

Xmm Emitter::float_input_of(const Node& node, int input) {
  if (!is_constant(node, input)) return floating(allocation_[&node].inputs[input]);
  movsd(xmm15, pooled(node.inputs[input]->immediate));
  return xmm15;
}

asmjit::Operand Emitter::operand_of(const Node& node, int input) {
  const Node& value = *node.inputs[input];
  if (!is_constant(node, input)) {
    const Register place = allocation_[&node].inputs[input];
    return value.form == Form::Float ? asmjit::Operand(floating(place)) : general(place);
  }
  if (value.form != Form::Float && fits_32_bits(value.immediate))
    return asmjit::imm(value.immediate);
  return pooled(value.immediate);
}

Mem Emitter::pooled(int64_t bits) {
  const auto [known, is_new] = pool_.try_emplace(bits);
  if (is_new) known->second = newLabel();
  return qword_ptr(known->second);
}

}  // namespace pyassay::jit
