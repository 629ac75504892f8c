// A hot handler is compiled several times, each knowing something about its operands, so that it
// need not look at their flags or loop over them.
#pragma once

#include "vm/instruction.hpp"

namespace pyassay::vm {

// A set of facts about an instruction; none is the form that fits everything.
using Form = uint16_t;
namespace form {
inline constexpr Form any = 0;
// Operands a and b. A register is borrowed or owned.
inline constexpr Form a_in_register = 1, a_borrowed = 2, a_owned = 3, a_constant = 4;
inline constexpr Form b_in_register = a_in_register << 3, b_borrowed = a_borrowed << 3,
                      b_constant = a_constant << 3;
// The result goes to a temporary, so there is no old value to release.
inline constexpr Form vacant = 1 << 6;
// A call has this many operands, from 1 to 7, and no flags.
constexpr Form count(int number) { return static_cast<Form>(number << 7); }
// A return leaves a frame with this many variables, from 1 to 7.
constexpr Form variables(int number) { return static_cast<Form>(number << 10); }
}  // namespace form

// The families that operations.inc names, as X(label, form, ...). Any comes last.
// clang-format off
#define FORMS_Plain(X, ...) X(Any, form::any, __VA_ARGS__)
#define FORMS_Load(X, ...) X(Vacant, form::vacant, __VA_ARGS__) FORMS_Plain(X, __VA_ARGS__)
#define FORMS_Store(X, ...) X(IntoBorrowed, form::b_borrowed, __VA_ARGS__) FORMS_Plain(X, __VA_ARGS__)
#define FORMS_Test(X, ...) \
  X(Borrowed, form::a_borrowed, __VA_ARGS__) \
  X(Owned, form::a_owned, __VA_ARGS__) FORMS_Plain(X, __VA_ARGS__)
#define FORMS_Single(X, ...) \
  X(BorrowedVacant, form::a_borrowed | form::vacant, __VA_ARGS__) \
  X(OwnedVacant, form::a_owned | form::vacant, __VA_ARGS__) FORMS_Test(X, __VA_ARGS__)
#define FORMS_Branch(X, ...) \
  X(Registers, form::a_in_register | form::b_in_register, __VA_ARGS__) \
  X(WithConstant, form::a_in_register | form::b_constant, __VA_ARGS__) FORMS_Plain(X, __VA_ARGS__)
#define FORMS_Pair(X, ...) \
  X(RegistersVacant, form::a_in_register | form::b_in_register | form::vacant, __VA_ARGS__) \
  X(WithConstantVacant, form::a_in_register | form::b_constant | form::vacant, __VA_ARGS__) \
  FORMS_Branch(X, __VA_ARGS__)
#define FORMS_Operator(X, ...) \
  X(OnConstant, form::a_constant | form::b_in_register, __VA_ARGS__) FORMS_Pair(X, __VA_ARGS__)
#define FORMS_Item(X, ...) \
  X(BorrowedVacant, form::a_borrowed | form::b_in_register | form::vacant, __VA_ARGS__) \
  FORMS_Pair(X, __VA_ARGS__)
// A call counts its callee too.
#define FORMS_Unary(X, ...) X(Two, form::count(2), __VA_ARGS__) FORMS_Plain(X, __VA_ARGS__)
#define FORMS_Binary(X, ...) X(Three, form::count(3), __VA_ARGS__) FORMS_Plain(X, __VA_ARGS__)
#define FORMS_Call(X, ...) \
  X(Two, form::count(2), __VA_ARGS__) X(Four, form::count(4), __VA_ARGS__) FORMS_Binary(X, __VA_ARGS__)
#define FORMS_Frame(X, ...) \
  X(One, form::count(1), __VA_ARGS__) X(Five, form::count(5), __VA_ARGS__) FORMS_Call(X, __VA_ARGS__)
#define FORMS_Return(X, ...) \
  X(One, form::variables(1), __VA_ARGS__) X(Two, form::variables(2), __VA_ARGS__) \
  X(Three, form::variables(3), __VA_ARGS__) X(Four, form::variables(4), __VA_ARGS__) \
  X(Five, form::variables(5), __VA_ARGS__) FORMS_Plain(X, __VA_ARGS__)
// clang-format on

// What a form knows of an operand: the flags in `mask` are as in `value`.
struct KnownFlags {
  int32_t mask = 0;
  int32_t value = 0;

  constexpr bool fit(Operand operand) const { return (operand.bits & mask) == value; }
  // The same operand, in a way that lets the compiler fold tests of those flags.
  PYASSAY_INLINE constexpr int32_t apply(int32_t bits) const { return (bits & ~mask) | value; }
};

struct FormFacts {
  KnownFlags a;
  KnownFlags b;
  bool is_vacant;
  // 0 if unknown.
  int count;
  int variable_count;

  constexpr bool fit(const Instruction& instruction) const {
    return a.fit(instruction.a) && b.fit(instruction.b) &&
           (!is_vacant || instruction.result.has(Operand::vacant)) &&
           (count == 0 || (instruction.count == count && instruction.call_flags == 0)) &&
           (variable_count == 0 || instruction.variable_count == variable_count);
  }
};

inline constexpr KnownFlags known_flags[] = {{},
                                             {Operand::constant, 0},
                                             {Operand::all_flags, 0},
                                             {Operand::all_flags, Operand::owned},
                                             {Operand::all_flags, Operand::constant}};

constexpr FormFacts facts_of(Form known) {
  return {known_flags[known & 7], known_flags[known >> 3 & 7], (known & form::vacant) != 0,
          known >> 7 & 7, known >> 10};
}

}  // namespace pyassay::vm
