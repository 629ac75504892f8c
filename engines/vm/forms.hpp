// A hot handler is compiled several times, each knowing something about its operands, so that it
// need not look at their flags or loop over them.
#pragma once

#include "vm/instruction.hpp"

namespace pyassay::vm {

enum class Form : uint8_t {
  Any,
  // Operands a and b.
  Slots,
  SlotAndConstant,
  ConstantAndSlot,
  // Operand a.
  Borrowed,
  Owned,
  // Operand b.
  IntoBorrowed,
  // A call, with this many arguments after its callee.
  NoArgument,
  OneArgument,
  TwoArguments,
  ThreeArguments,
  FourArguments,
};

// The families that operations.inc names. Any comes last, as it fits everything.
#define FORMS_Plain(X, ...) X(Any, __VA_ARGS__)
#define FORMS_Pair(X, ...) X(Slots, __VA_ARGS__) X(SlotAndConstant, __VA_ARGS__) X(Any, __VA_ARGS__)
#define FORMS_Operator(X, ...) X(ConstantAndSlot, __VA_ARGS__) FORMS_Pair(X, __VA_ARGS__)
#define FORMS_Single(X, ...) X(Borrowed, __VA_ARGS__) X(Owned, __VA_ARGS__) X(Any, __VA_ARGS__)
#define FORMS_Store(X, ...) X(IntoBorrowed, __VA_ARGS__) X(Any, __VA_ARGS__)
#define FORMS_Unary(X, ...) X(OneArgument, __VA_ARGS__) X(Any, __VA_ARGS__)
#define FORMS_Binary(X, ...) X(TwoArguments, __VA_ARGS__) X(Any, __VA_ARGS__)
#define FORMS_Call(X, ...) \
  X(OneArgument, __VA_ARGS__) X(ThreeArguments, __VA_ARGS__) FORMS_Binary(X, __VA_ARGS__)

#define FORMS_PythonCall(X, ...) \
  X(NoArgument, __VA_ARGS__) X(FourArguments, __VA_ARGS__) FORMS_Call(X, __VA_ARGS__)

// What a form knows of an operand: the flags in `mask` are as in `value`.
struct KnownFlags {
  int32_t mask = 0;
  int32_t value = 0;

  constexpr bool fit(Operand operand) const { return (operand.bits & mask) == value; }
  // The same operand, in a way that lets the compiler fold tests of those flags.
  PYASSAY_INLINE constexpr int32_t apply(int32_t bits) const { return (bits & ~mask) | value; }
};

struct FormFacts {
  KnownFlags a = {};
  KnownFlags b = {};
  // 0 if unknown.
  int call_operands = 0;

  constexpr bool fit(const Instruction& instruction) const {
    return a.fit(instruction.a) && b.fit(instruction.b) &&
           (call_operands == 0 || (instruction.count == call_operands && instruction.detail == 0));
  }
};

constexpr FormFacts facts_of(Form form) {
  constexpr KnownFlags slot{Operand::constant, 0};
  constexpr KnownFlags constant{Operand::all_flags, Operand::constant};
  constexpr KnownFlags borrowed{Operand::all_flags, 0};
  constexpr KnownFlags owned{Operand::all_flags, Operand::owned};
  switch (form) {
    case Form::Slots: return {slot, slot};
    case Form::SlotAndConstant: return {slot, constant};
    case Form::ConstantAndSlot: return {constant, slot};
    case Form::Borrowed: return {borrowed};
    case Form::Owned: return {owned};
    case Form::IntoBorrowed: return {{}, borrowed};
    case Form::NoArgument: return {{}, {}, 1};
    case Form::OneArgument: return {{}, {}, 2};
    case Form::TwoArguments: return {{}, {}, 3};
    case Form::ThreeArguments: return {{}, {}, 4};
    case Form::FourArguments: return {{}, {}, 5};
    default: return {};
  }
}

}  // namespace pyassay::vm
