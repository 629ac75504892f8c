// The general form of each operation, for any operands. Each consumes its operands, stores its
// result, and now and then asks for its instruction to be specialised.
#pragma once

#include "vm/instruction.hpp"
#include "vm/specialization.hpp"

namespace pyassay::vm {

// Consumes the first `count` operands and stores the result.
PYASSAY_INLINE Status finish(Site site, int count, Result<Value> result) {
  Value value = TRY(result);
#pragma GCC unroll 4
  for (int i = 0; i < count; ++i) site.drop(site.ip->operands()[i]);
  site.store_result(std::move(value));
  return {};
}

template <class Outcome>
PYASSAY_INLINE Outcome consuming(Site site, int count, Outcome outcome) {
#pragma GCC unroll 4
  for (int i = 0; i < count; ++i) site.drop(site.ip->operands()[i]);
  return outcome;
}

Failure raise_unbound(Thread& thread, Site site, Operand variable);

Status load_global_generally(Thread& thread, Site site);
Status store_global_generally(Thread& thread, Site site);

Status binary_generally(Thread& thread, Site site);
// `s += x` on a local, whose own reference may be the only one. Needs two exact strs.
Status extend_string(Thread& thread, Site site);
Status unary_generally(Thread& thread, Site site);
Status compare_generally(Thread& thread, Site site);
Result<bool> test_comparison(Thread& thread, Site site);

// Takes over `answer`, from a special method that the instruction entered. Gives the instruction to
// go on with, or null on failure.
Instruction* finish_special_method(Thread& thread, Site site, Continuation continuation,
                                   View answer);

Status get_item_generally(Thread& thread, Site site);
Status set_item_generally(Thread& thread, Site site);
Status delete_item_generally(Thread& thread, Site site);
Status get_slice_generally(Thread& thread, Site site);
Status get_stepped_slice(Thread& thread, Site site);
Status delete_slice(Thread& thread, Site site);
Status set_slice_generally(Thread& thread, Site site);

Status load_attribute_generally(Thread& thread, Site site);
Status store_attribute_generally(Thread& thread, Site site);
Status load_super_generally(Thread& thread, Site site);

// These give null when the call is over, or a pushed frame whose continuation is set.
Result<Frame*> call_generally(Thread& thread, Site site);
Result<Frame*> call_spread_generally(Thread& thread, Site site);
// Pushes the frame of a Call that has a BindingPlan, moves the operands there and sets its
// continuation. Otherwise gives null and changes nothing.
Frame* try_push_by_plan(Thread& thread, Site site);
PYASSAY_INLINE Continuation continuation_for(const CallPlan& plan) {
  return plan.instantiates ? Continuation::Initializer : Continuation::Call;
}

Status build_list(Thread& thread, Site site);
Status build_dict(Thread& thread, Site site);
Status build_dict_with_keys(Thread& thread, Site site);
template <int first_value>
Status copy_dict_pattern(Thread& thread, Site site);
Status build_string(Thread& thread, Site site);
Status build_function(Thread& thread, Site site);
Status format_field_generally(Thread& thread, Site site);
Status add_to_set(Thread& thread, Site site);
Status add_to_dict(Thread& thread, Site site);
Status unpack_generally(Thread& thread, Site site);
Status match_class_generally(Thread& thread, Site site);
Status get_length_generally(Thread& thread, Site site);
Status get_iterator(Thread& thread, Site site);
Status get_awaitable_generally(Thread& thread, Site site);

}  // namespace pyassay::vm
