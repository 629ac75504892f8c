// Choosing an instruction's operation from the operands that it has now.
//
// An instruction is specialised on its second run. It is looked at again once its general path has
// run some dozens of times more, whether because guards failed or because nothing fitted.
#pragma once

#include "compiler/opcodes.hpp"
#include "runtime/containers/list.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/execution/call_plan.hpp"
#include "runtime/protocols/shortcuts.hpp"
#include "vm/instruction.hpp"

namespace pyassay::vm {

// The most arguments that a specialised call of a native function has.
inline constexpr int most_direct_arguments = 8;

// An operation, and the name that `dis` shows for it where CPython has one.
struct Choice {
  Operation operation;
  compiler::Opcode shown = compiler::Opcode::Cache;
};
void apply(Site site, Choice choice);

PYASSAY_INLINE bool iterates_as_tuple(View value) {
  return is<Tuple>(value) && type_of(value).slot(Slot::Iterate) == Tuple::type.slot(Slot::Iterate);
}

PYASSAY_INLINE bool is_container_type(View value) {
  return value == View(Tuple::type) || value == View(List::type) || value == View(set_type);
}

PYASSAY_INLINE bool assigns_as_dict(View value) {
  return is<Dict>(value) && type_of(value).slot(Slot::SetItem) == Dict::type.slot(Slot::SetItem);
}

void specialize_name_load(Site site, bool has_namespace);
void specialize_name_store(Site site, bool has_namespace);
void specialize_binary(Site site);
void specialize_comparison(Site site);
void specialize_branch(Site site);
void specialize_get_item(Site site);
void specialize_set_item(Site site);
void specialize_attribute_load(Site site, bool wants_method);
void specialize_attribute_store(Site site);
void specialize_call(const Thread& thread, Site site);
// The choice for a load of `callee`, made to do the call right after it too where that is possible.
Choice joined_to_call(Site site, Choice load, View callee);
// The load that a joined operation stands for; any other operation is left as it is.
Operation without_call(Operation operation);
void specialize_unpack(Site site);
void specialize_iteration(Site site);
// `dict` is what a display with constant keys has just made, and `copy` is to make it from now on.
void remember_dict_pattern(Site site, Dict& dict, Operation copy);

}  // namespace pyassay::vm
