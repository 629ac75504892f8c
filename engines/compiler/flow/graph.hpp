// The instructions of one code object, in basic blocks.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "compiler/opcodes.hpp"
#include "runtime/objects/code.hpp"

namespace pyassay::compiler {

using runtime::Location;

// An instruction without a line later takes the location of its predecessor.
inline bool has_line(const Location& location) { return location.line >= 0; }
inline constexpr Location no_location{};

struct Block;

struct Instruction {
  Opcode opcode = Opcode::Nop;
  int operand = 0;
  Location location;
  Block* target = nullptr;   // of a jump or a SETUP_ pseudo-instruction
  Block* handler = nullptr;  // where an exception raised here goes

  bool is(Opcode wanted) const { return opcode == wanted; }
  bool is_jump() const { return target != nullptr && !sets_up_handler(); }
  bool sets_up_handler() const {
    return opcode >= Opcode::SetupFinally && opcode <= Opcode::SetupWith;
  }

  // The location stays: a NOP may be all that is left of a line.
  void replace(Opcode new_opcode, int new_operand = 0) {
    opcode = new_opcode;
    operand = new_operand;
    target = nullptr;
  }
  void erase() { replace(Opcode::Nop); }
};

// Only the last instruction of a block jumps, returns or raises.
struct Block {
  std::span<Instruction> code;
  Block* next = nullptr;  // in layout order
  int label = 0;          // the number of the label that starts it, or 0
  bool is_handler = false;
  bool wants_lasti = false;  // as a handler, it is given the offset of the raising instruction
  int predecessors = 0;
  int start_depth = -1;
  int offset = 0;  // in code units, once assembled

  // Scratch space of whichever pass is running.
  bool visited = false;
  std::uint64_t scratch = 0;

  Instruction& last() const { return code.back(); }
  bool falls_through() const { return code.empty() || compiler::falls_through(last().opcode); }
  bool exits_scope() const { return !code.empty() && compiler::exits_scope(last().opcode); }
  Block* fallthrough() const { return falls_through() ? next : nullptr; }
  Block* jump_target() const { return !code.empty() && last().is_jump() ? last().target : nullptr; }
};

// A place to jump to: the block that starts there.
//
// Until it is assembled, a jump has its label's number for an operand, as in CPython. A number over
// 255 takes an EXTENDED_ARG at first, which can leave one for good on a jump across it. So labels
// are made in CPython's order, with those that nothing jumps to.
using Label = Block*;

class FlowGraph {
 public:
  class Iterator {
   public:
    explicit Iterator(Block* block) : block_(block) {}
    Block& operator*() const { return *block_; }
    void operator++() { block_ = block_->next; }
    bool operator==(const Iterator&) const = default;

   private:
    Block* block_;
  };

  FlowGraph();

  // Building: emit instructions and place labels in order, then call finish().
  Label new_label();
  Block* new_block();  // a label with no number yet
  void place(Label label);
  void emit(Opcode opcode, int operand, const Location& location, Label target = nullptr) {
    if (block_ended_) start_block(*new_block());
    emitted_.push_back({opcode, operand, location, target});
    block_ended_ = target != nullptr ? emitted_.back().is_jump() : compiler::exits_scope(opcode);
  }
  void finish();

  // Rewriting, after finish().
  Block& entry() const { return *entry_; }
  Iterator begin() const { return Iterator(entry_); }
  static Iterator end() { return Iterator(nullptr); }
  std::span<Instruction> concatenate(std::span<const Instruction> first,
                                     std::span<const Instruction> second);
  Block& insert_block_after(Block& block, std::span<const Instruction> code);
  int label_of(Block& block);  // gives it one if need be
  void drop_empty_blocks();
  void clear_scratch() const;

  // An empty list for a pass's pending blocks, kept here to spare allocations.
  std::pmr::vector<Block*>& worklist() {
    worklist_.clear();
    return worklist_;
  }

 private:
  void start_block(Block& block);

  std::pmr::monotonic_buffer_resource arena_;
  std::vector<Instruction> emitted_;
  std::pmr::vector<Block*> worklist_{&arena_};
  Block* entry_;
  Block* current_;
  int label_count_ = 0;
  bool block_ended_ = false;
};

}  // namespace pyassay::compiler
