// The kinds of operand and effect that the operations of the register IR declare.
//
// A register is a slot of the frame, counted from its first variable.
#pragma once

#include "compiler/opcodes.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/execution/statements.hpp"
#include "runtime/protocols/operations.hpp"

namespace pyassay::vm::ir {

using runtime::AwaitSite;
using runtime::Comparison;
using runtime::Conversion;
using runtime::UnaryOperator;

// A value that an instruction reads.
struct Input {
  enum class Kind : uint8_t {
    // The instruction takes the register's reference over. Nothing reads the register afterwards.
    Owned,
    // The register keeps its value.
    Borrowed,
    // One of the code's constants.
    Constant,
    // Values that code needs without having them among its constants.
    None,
    EmptyTuple,
    AssertionError,
    // No value, as in an unbound variable.
    Empty,
  };
  Kind kind;
  // Of the register or the constant.
  int index = 0;

  bool is_register() const { return kind == Kind::Owned || kind == Kind::Borrowed; }
  bool operator==(const Input&) const = default;
};

// An input that is Empty where the source leaves it out.
struct Optional : Input {
  Optional(Input input = {Kind::Empty}) : Input(input) {}
};

// A register that an instruction writes if it succeeds. A variable's old value is released; a
// temporary has none.
struct Output {
  int slot;

  bool is_consumed_by(Input input) const { return input == Input{Input::Kind::Owned, slot}; }
};

// A register that an instruction reads and then changes.
struct Place {
  int slot;
};

// Any number of operands, which Routine::operator[] gives.
template <class Item>
struct Several {
  int first;
  int count;
};
using Inputs = Several<Input>;
using Outputs = Several<Output>;

// Where an instruction may jump. A jump back first lets the thread attend to signals and garbage.
struct Label {
  int instruction;
};

// The name of a global or a module, and that of an attribute. The code keeps them alive.
struct Name {
  runtime::Str* text;
};
struct Attribute {
  runtime::Str* text;
};

struct Operator {
  runtime::BinaryOperator op;
  bool in_place;
};

// Which target of an Unpack collects the rest, as in `first, *rest`.
struct Star {
  // -1 if none does.
  int16_t target;

  bool is_present() const { return target >= 0; }
};

// Where an instruction came from.
struct Origin {
  // Of the bytecode instruction, in code units.
  uint32_t offset = 0;
  // An index into the routine's handlers, or -1.
  int32_t handler = -1;
};

// What an operation may do besides reading and writing its operands. Releasing a value, whether an
// owned input or one that is overwritten, may also run a finalizer; that is not declared again.
using Effects = uint8_t;
namespace effect {
inline constexpr Effects none = 0;
// Of objects that can change, or of the thread's state.
inline constexpr Effects reads = 1, writes = 2;
inline constexpr Effects allocates = 4;
inline constexpr Effects raises = 8;
// Any Python code may run, and may look at the frame.
inline constexpr Effects runs_python = 16;
inline constexpr Effects anything = reads | writes | allocates | raises | runs_python;
// The frame is left, and may be resumed at this instruction.
inline constexpr Effects suspends = 32;
// It never goes on to the next instruction.
inline constexpr Effects ends = 64;
}  // namespace effect

}  // namespace pyassay::vm::ir
