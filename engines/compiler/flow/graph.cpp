// Builds and edits the basic blocks of one code object.
#include "compiler/flow/graph.hpp"

#include <algorithm>
#include <memory>

namespace pyassay::compiler {
namespace {

// Enough for a typical function, so that most graphs never grow.
constexpr std::size_t initial_arena_bytes = 2048;
constexpr std::size_t initial_instructions = 96;

Block* first_non_empty(Block* block) {
  while (block != nullptr && block->code.empty()) block = block->next;
  return block;
}

}  // namespace

FlowGraph::FlowGraph() : arena_(initial_arena_bytes), entry_(new_block()), current_(entry_) {
  emitted_.reserve(initial_instructions);
  worklist_.reserve(16);
}

Block* FlowGraph::new_block() {
  return std::pmr::polymorphic_allocator<>(&arena_).new_object<Block>();
}

Label FlowGraph::new_label() {
  Block* block = new_block();
  label_of(*block);
  return block;
}

void FlowGraph::place(Label label) { start_block(*label); }

// emitted_ still moves while it grows, so a block only remembers the index at which it starts.
void FlowGraph::start_block(Block& block) {
  block.scratch = emitted_.size();
  current_->next = &block;
  current_ = &block;
  block_ended_ = false;
}

void FlowGraph::finish() {
  for (Block& block : *this) {
    const std::size_t end = block.next != nullptr ? block.next->scratch : emitted_.size();
    block.code = std::span(emitted_).subspan(block.scratch, end - block.scratch);
    // Of several labels in one place, the newest counts.
    if (block.code.empty() && block.next != nullptr) {
      block.next->label = std::max(block.next->label, block.label);
    }
  }
  drop_empty_blocks();
  for (const Block& block : *this) {
    if (const Block* target = block.jump_target()) block.last().operand = target->label;
  }
}

int FlowGraph::label_of(Block& block) {
  if (block.label == 0) block.label = ++label_count_;
  return block.label;
}

std::span<Instruction> FlowGraph::concatenate(std::span<const Instruction> first,
                                              std::span<const Instruction> second) {
  const std::size_t size = first.size() + second.size();
  auto* joined = std::pmr::polymorphic_allocator<>(&arena_).allocate_object<Instruction>(size);
  std::uninitialized_copy(second.begin(), second.end(),
                          std::uninitialized_copy(first.begin(), first.end(), joined));
  return {joined, size};
}

Block& FlowGraph::insert_block_after(Block& block, std::span<const Instruction> code) {
  Block& inserted = *new_block();
  inserted.code = concatenate(code, {});
  inserted.next = block.next;
  block.next = &inserted;
  return inserted;
}

void FlowGraph::drop_empty_blocks() {
  bool dropped = false;
  for (Block& block : *this) {
    if (block.next == nullptr || !block.next->code.empty()) continue;
    block.next = first_non_empty(block.next);
    dropped = true;
  }
  entry_ = first_non_empty(entry_);
  if (!dropped) return;
  // Numbering goes on from the highest label that is left.
  label_count_ = 0;
  for (const Block& block : *this) label_count_ = std::max(label_count_, block.label);
  for (const Block& block : *this) {
    for (Instruction& instruction : block.code) {
      if (instruction.target == nullptr || !instruction.target->code.empty()) continue;
      instruction.target = first_non_empty(instruction.target);
      instruction.operand = label_of(*instruction.target);
    }
  }
}

void FlowGraph::clear_scratch() const {
  for (Block& block : *this) {
    block.visited = false;
    block.scratch = 0;
  }
}

}  // namespace pyassay::compiler
