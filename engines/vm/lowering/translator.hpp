// Translates bytecode to the register IR, one instruction at a time.
#pragma once

#include "vm/lowering/block_edges.hpp"
#include "vm/lowering/idioms.hpp"
#include "vm/lowering/state_map.hpp"

namespace pyassay::vm {

using namespace runtime;

class Translator {
 public:
  Translator(const Code& code, const Flow& flow, ir::Parts& parts, bool is_cautious)
      : code_(code),
        instructions_(flow.instructions),
        handlers_(flow.handlers),
        parts_(parts),
        stack_(code.variable_count, parts),
        edges_(instructions_, stack_, is_cautious),
        label_of_(instructions_.size()) {
    parts.instructions.reserve(instructions_.size());
    parts.inputs.reserve(instructions_.size() / 2);
  }

  // Returns false if the code is malformed in a way that only shows here. `states` may be null.
  bool run(std::vector<BytecodeState>* states);

  bool needs_caution() const { return edges_.have_conflict(); }

 private:
  using Opcode = compiler::Opcode;
  using Kind = Entry::Kind;

  ir::Name name(int index) const { return {&as<Str>((*code_.names)[index])}; }
  ir::Attribute attribute(int index) const { return {name(index).text}; }
  static Entry variable(int index) { return {Kind::Borrowed, index}; }
  const FlowInstruction& current() const { return instructions_[index_]; }

  // Emits an action that replaces the top `inputs` entries by its `outputs`. Its fields are the
  // outputs, then those entries, deepest first, and then the rest.
  template <class Action, size_t outputs, size_t inputs, class... Rest>
  void replace(Rest... rest) {
    [[maybe_unused]] const std::span<const Entry> taken = stack_.take(inputs);
    [&]<size_t... output, size_t... input>(std::index_sequence<output...>,
                                           std::index_sequence<input...>) {
      stack_.emit(Action{(void(output), stack_.push_result())..., taken[input]..., rest...});
    }(std::make_index_sequence<outputs>(), std::make_index_sequence<inputs>());
  }
  template <class Action, size_t inputs, class... Rest>
  void compute(Rest... rest) {
    replace<Action, 1, inputs>(rest...);
  }
  template <class Action, size_t inputs, class... Rest>
  void consume(Rest... rest) {
    replace<Action, 0, inputs>(rest...);
  }
  template <class Action>
  void build(int count) {
    const ir::Inputs items = list(stack_.take(count));
    compute<Action, 0>(items);
  }
  ir::Inputs list(std::span<const Entry> entries) {
    const auto first = static_cast<int>(parts_.inputs.size());
    parts_.inputs.insert(parts_.inputs.end(), entries.begin(), entries.end());
    return {first, static_cast<int>(entries.size())};
  }

  // Emits an action whose label is still the index of the bytecode instruction to jump to.
  template <class Action, class... Fields>
  void emit_jump(Fields... fields) {
    jumps_.push_back(parts_.instructions.size());
    stack_.emit(Action{fields..., {current().target}});
  }
  void resolve_labels();

  // In translate_data.cpp. Each `translate_` gives false for an opcode that is not its own.
  bool translate_variable(Opcode opcode, int operand);
  void copy_free_variables(int count);
  bool translate_container(Opcode opcode, int operand);
  void build_dict_with_keys(int count);
  void make_function(int parts);
  const Tuple* constant_tuple(Entry entry) const;
  template <class Action>
  void add_to_collection(int position);
  void unpack(int count, int star);

  // In translate_control.cpp.
  bool translate_operator(Opcode opcode, int operand);
  bool translate_control(Opcode opcode, int operand);
  template <class Action>
  void branch(bool sense);
  void drop_under_top();
  void call(int argument_count);
  void call_spread(bool has_mapping);
  void yield(int handler_count);
  bool translate_exception(Opcode opcode, int operand);
  template <class Action>
  void enter_context();

  const Code& code_;
  const std::vector<FlowInstruction>& instructions_;
  const std::vector<FlowHandler>& handlers_;
  ir::Parts& parts_;
  VirtualStack stack_;
  BlockEdges edges_;
  // For each bytecode instruction, the first that was emitted for it or after it.
  std::vector<ir::Label> label_of_;
  // The instructions that have a label.
  std::vector<size_t> jumps_;
  size_t index_ = 0;
  // For the next CALL.
  ir::Optional keywords_;
  // The next CALL_FUNCTION_EX gets its mapping as it is.
  bool passes_mapping_ = false;
  bool is_generator_ = false;
  bool is_sound_ = true;
};

}  // namespace pyassay::vm
