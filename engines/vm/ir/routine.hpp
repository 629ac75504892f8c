// The register IR: what one code object does, as instructions over the slots of its frame.
//
// Each row of operations.inc becomes a struct with a member for each operand, such as
// ir::Binary{result, left, right, binary}. Nothing here depends on how the code has run so far.
#pragma once

#include <span>
#include <vector>

#include "runtime/errors/exceptions.hpp"
#include "vm/ir/operands.hpp"

namespace pyassay::vm::ir {

enum class Operation : uint8_t {
#define OPERATION(name, ...) name,
#include "vm/ir/operations.inc"
};

namespace effects_of {
using namespace effect;
#define OPERATION(name, declared, fields) inline constexpr Effects name = declared;
#include "vm/ir/operations.inc"
}  // namespace effects_of

#define OPERAND(Type, field) Type field;
#define OPTION(Type, field) Type field;
#define OPERATION(name, declared, fields)                   \
  struct name {                                             \
    static constexpr Operation operation = Operation::name; \
    static constexpr std::string_view title = #name;        \
    static constexpr Effects effects = effects_of::name;    \
    fields                                                  \
  };
#include "vm/ir/operations.inc"

// Calls visit(name, value) for each operand and option, in the order of the table.
#define OPERAND(Type, field) visit(#field, action.field);
#define OPTION(Type, field) visit(#field, action.field);
#define OPERATION(name, declared, fields)                                                  \
  template <class Visit>                                                                   \
  void for_each_field([[maybe_unused]] const name& action, [[maybe_unused]] Visit visit) { \
    fields                                                                                 \
  }
#include "vm/ir/operations.inc"

// One of those structs, which is called its action, and its place in the bytecode.
class Instruction {
 public:
  template <class Action>
  Instruction(const Action& action, Origin from) : origin(from), operation_(Action::operation) {
    static_assert(sizeof(Action) <= sizeof(action_) && std::is_trivially_copyable_v<Action>);
    new (action_) Action(action);
  }

  // Null if it has another operation.
  template <class Action>
  const Action* as() const {
    return operation_ == Action::operation ? &action<Action>() : nullptr;
  }

  // Calls visitor(action) with the action's own type.
  template <class Visitor>
  auto visit(Visitor visitor) const {
    switch (operation_) {
#define OPERATION(name, ...) \
  case Operation::name: return visitor(action<name>());
#include "vm/ir/operations.inc"
    }
    __builtin_unreachable();
  }

  Effects effects() const {
    return visit([](const auto& action) { return action.effects; });
  }

  // Calls visitor(field) for each field of this type.
  template <class Field, class Visitor>
  void for_each(Visitor visitor) const {
    visit([&](const auto& action) {
      for_each_field(action, [&]<class Type>(const char*, const Type& field) {
        if constexpr (std::is_base_of_v<Field, Type>) visitor(field);
      });
    });
  }

  Origin origin;
  // A jump or an exception may arrive here.
  bool starts_block = false;

 private:
  template <class Action>
  const Action& action() const {
    return *std::launder(reinterpret_cast<const Action*>(action_));
  }

  Operation operation_;
  alignas(void*) std::byte action_[48];
};

// Where an exception goes. The first `depth` temporaries stay and the others are emptied. The next
// ones then get the position at which it arose, if that is wanted, and the exception.
struct Handler {
  Label target;
  int depth;
  bool wants_position;
};

// A routine while the lowering writes it.
struct Parts {
  std::vector<Instruction> instructions;
  std::vector<Input> inputs;
  std::vector<Output> outputs;
  std::vector<Handler> handlers;
  int temporary_count = 0;
};

// Needs an input that is no register.
inline runtime::View value_of(const runtime::Code& code, Input input) {
  switch (input.kind) {
    case Input::Kind::Constant: return (*code.constants)[input.index];
    case Input::Kind::None: return runtime::None;
    case Input::Kind::EmptyTuple: return runtime::empty_tuple();
    case Input::Kind::AssertionError: return runtime::AssertionError;
    default: return {};
  }
}

// The IR of one code object, which must outlive it. It never changes.
class Routine {
 public:
  Routine() = default;
  Routine(const runtime::Code& code, Parts parts) : code_(&code), parts_(std::move(parts)) {}

  const runtime::Code& code() const { return *code_; }
  const Parts& parts() const { return parts_; }
  std::span<const Instruction> instructions() const { return parts_.instructions; }
  std::span<const Handler> handlers() const { return parts_.handlers; }
  // They are the registers after the code's variables.
  int temporary_count() const { return parts_.temporary_count; }
  bool is_temporary(int slot) const { return slot >= code_->variable_count; }

  std::span<const Input> operator[](Inputs list) const {
    return std::span(parts_.inputs).subspan(list.first, list.count);
  }
  std::span<const Output> operator[](Outputs list) const {
    return std::span(parts_.outputs).subspan(list.first, list.count);
  }

  runtime::View value_of(Input input) const { return ir::value_of(*code_, input); }

 private:
  const runtime::Code* code_ = nullptr;
  Parts parts_;
};

}  // namespace pyassay::vm::ir
