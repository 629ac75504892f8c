// _opcode: what `dis` needs to know of instructions. https://docs.python.org/3.12/library/dis.html
#include <algorithm>

#include "compiler/opcodes.hpp"
#include "modules/module.hpp"

namespace pyassay::modules {
namespace {

using compiler::Opcode;

bool has_stack_effect(int number) {
  if (number < 0 || static_cast<size_t>(number) >= compiler::opcode_limit) return false;
  const auto opcode = static_cast<Opcode>(number);
  return !info(opcode).name.empty() && info(opcode).base == opcode &&
         opcode != Opcode::InstrumentedLine;
}

Result<int> stack_effect(Thread& thread, int number, std::optional<int> operand, View jump) {
  const bool takes_operand = number >= static_cast<int>(compiler::first_pseudo_opcode)
                                 ? number >= static_cast<int>(Opcode::Jump)
                                 : number >= static_cast<int>(compiler::first_opcode_with_operand);
  if (takes_operand && !operand) {
    return thread.raise(ValueError,
                        "stack_effect: opcode requires oparg but oparg was not specified");
  }
  if (!takes_operand && operand) {
    return thread.raise(ValueError,
                        "stack_effect: opcode does not permit oparg but oparg was specified");
  }
  if (!jump.is_none() && !jump.is_bool()) {
    return thread.raise(ValueError, "stack_effect: jump must be False, True or None");
  }
  if (!has_stack_effect(number)) return thread.raise(ValueError, "invalid opcode or oparg");
  // Taking a jump never leaves less on the stack, so it also gives the maximum that None asks for.
  return compiler::stack_effect(static_cast<Opcode>(number),
                                std::clamp(operand.value_or(0), -(1 << 29), 1 << 29),
                                jump != False);
}

View specialization_stats(Thread&) { return None; }

const Member functions[] = {
    function<&stack_effect>("stack_effect(opcode, oparg=None, /, *, jump=None)",
                            "How an instruction changes the depth of the stack."),
    function<&specialization_stats>("get_specialization_stats()",
                                    "None, as in a CPython built without statistics."),
};

}  // namespace

extern const NativeModule opcode_module{"_opcode", "Properties of bytecode instructions.",
                                        functions};

}  // namespace pyassay::modules
