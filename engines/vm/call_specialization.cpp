// The choice of operation for a call.
#include <algorithm>

#include "runtime/containers/range.hpp"
#include "runtime/execution/binding_plan.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/native_objects.hpp"
#include "runtime/objects/special_methods.hpp"
#include "vm/specialization.hpp"

namespace pyassay::vm {

namespace {

using compiler::Opcode;

class CallChooser {
 public:
  CallChooser(Site site, CallOperands call) : site_(site), call_(call), count_(call.count) {}

  Choice choose(View callee) const {
    if (const CallPlan plan = plan_call(callee); plan.function != nullptr) return for_python(plan);
    if (has_keywords() || count_ >= most_direct_arguments) return {Operation::Call};
    if (is_exactly<Type>(callee)) return for_type(as<Type>(callee));
    if (is_exactly<NativeFunction>(callee)) return for_native(as<NativeFunction>(callee));
    if (is_exactly<NativeMethod>(callee)) return for_native(as<NativeMethod>(callee));
    return {type_of(callee).slot(Slot::VectorCall) ? Operation::CallNativeObject : Operation::Call};
  }

 private:
  bool has_keywords() const { return call_.keyword_names(site_) != nullptr; }

  bool has_only_numbers() const {
    for (int i = 0; i < count_; ++i) {
      const View argument = site_.read(call_.argument(i));
      if (!argument.is_small_int() && !argument.is_inline_float()) return false;
    }
    return true;
  }

  Choice for_python(const CallPlan& plan) const {
    const Code& code = *plan.function->code;
    const int count = plan.leading() + count_;
    if (!has_keywords() && code.direct_argument_count == count) {
      if (plan.instantiates) return {Operation::CallClass};
      if (plan.receiver) return {Operation::CallBoundMethod, Opcode::CallBoundMethodExactArgs};
      return {Operation::CallFunction, Opcode::CallPyExactArgs};
    }
    if (!has_keywords() && !plan.receiver && TrailingDefaults::suffice(*plan.function, count))
      return {Operation::CallWithDefaults, Opcode::CallPyWithDefaults};
    const bool has_plan = BindingPlan::exists(code, count, call_.keyword_names(site_));
    return {has_plan ? Operation::CallByName : Operation::Call};
  }

  // Whether the result goes straight into a loop that can count.
  bool starts_loop() const {
    const Instruction& next = site_.ip[site_.ip->units];
    return next.operation == Operation::GetIterator && LoopCounter::is_in(next) &&
           next.a.consumes(site_.ip->result);
  }

  // Whether the result goes straight into a branch.
  bool is_tested() const {
    const Instruction& next = site_.ip[site_.ip->units];
    return next.operation == Operation::BranchOnTruth && next.a.consumes(site_.ip->result);
  }

  Choice for_type(const Type& type) const {
    if (type.has(type_flag::heap)) return {Operation::CallNativeType};
    if (&type == &Range::type && count_ <= 2 && has_only_numbers() && starts_loop()) {
      return {Operation::CallRangeForLoop, Opcode::CallBuiltinClass};
    }
    Opcode shown = Opcode::CallBuiltinClass;
    if (count_ == 1 && &type == &Type::type) shown = Opcode::CallNoKwType1;
    if (count_ == 1 && &type == &Str::type) shown = Opcode::CallNoKwStr1;
    if (count_ == 1 && &type == &Tuple::type) shown = Opcode::CallNoKwTuple1;
    return {count_ == 1 && is_container_type(type) ? Operation::CallContainerType
                                                   : Operation::CallNativeType,
            shown};
  }

  Choice for_native(const NativeFunction& function) const {
    const Native& native = *function.native;
    if (native.receivers != 0) return {Operation::CallNativeObject};
    if (native.known == Known::Length && count_ == 1)
      return {Operation::CallLength, Opcode::CallNoKwLen};
    if (native.known == Known::IsInstance && count_ == 2) {
      return {is_tested() ? Operation::CallIsInstanceAndBranch : Operation::CallNativeFunction,
              Opcode::CallNoKwIsinstance};
    }
    const bool takes_one = count_ == 1 && native.direct_count == 1;
    const Opcode shown = takes_one ? Opcode::CallNoKwBuiltinO : Opcode::CallNoKwBuiltinFast;
    if (has_only_numbers()) {
      if (native.known == Known::Minimum && count_ >= 2) return {Operation::CallMinimum, shown};
      if (native.known == Known::Maximum && count_ >= 2) return {Operation::CallMaximum, shown};
      if (native.known == Known::Absolute && count_ == 1) return {Operation::CallAbsolute, shown};
    }
    return {Operation::CallNativeFunction, shown};
  }

  Choice for_native(const NativeMethod& method) const {
    const Known known = method.native->known;
    if (count_ == 2 && known == Known::ListAppend) {
      return {Operation::CallAppend, Opcode::CallNoKwListAppend};
    }
    if (count_ == 1 && known == Known::ListPop) {
      return {Operation::CallPop, Opcode::CallNoKwMethodDescriptorFast};
    }
    if ((count_ == 2 || count_ == 3) && known == Known::DictGet) {
      return {Operation::CallDictGet, Opcode::CallNoKwMethodDescriptorFast};
    }
    const int arity = method.native->direct_count;
    if (arity == 1) return {Operation::CallNativeMethod, Opcode::CallNoKwMethodDescriptorNoargs};
    return {Operation::CallNativeMethod, arity == 2 && count_ == 2
                                             ? Opcode::CallNoKwMethodDescriptorO
                                             : Opcode::CallNoKwMethodDescriptorFast};
  }

  Site site_;
  CallOperands call_;
  int count_;
};

struct Join {
  Operation joined;
  Operation load;
  Operation call;
  int count;
};
constexpr Join joins[] = {
#define JOIN(name, load, call, count, ...) \
  {Operation::name, Operation::load, Operation::call, count},
#include "vm/joins.inc"
};

// Whether `call` consumes the `loaded` registers that a load fills, and otherwise only reads
// variables and constants.
bool takes_only_loaded(Site load, Instruction& call, int loaded) {
  if (general_of(call.operation) != Operation::Call ||
      (call.call_flags & CallOperands::has_keywords) != 0 || call.count < loaded ||
      !call.a.consumes(load.ip->result) ||
      (loaded == 2 && !call.b.consumes(Operand::of_slot(load.ip->second_result)))) {
    return false;
  }
  return std::all_of(call.operands() + loaded, call.operands() + call.count, [&](Operand operand) {
    return operand.has(Operand::constant) ||
           static_cast<int>(operand.slot()) < load.frame->code->variable_count;
  });
}

}  // namespace

Choice joined_to_call(Site site, Choice load, View callee) {
  const Site next{site.frame, site.ip + site.ip->units};
  const auto can_join = [&](const Join& join) {
    return join.load == load.operation && join.count == next.ip->count;
  };
  const bool is_method_load = general_of(load.operation) == Operation::LoadMethod;
  if (!takes_only_loaded(site, *next.ip, is_method_load ? 2 : 1) ||
      !current_thread().vectorcall_enabled ||
      std::none_of(std::begin(joins), std::end(joins), can_join)) {
    return load;
  }
  const CallOperands operands(next, next.ip->count, false);
  const Operation call = CallChooser(next, operands).choose(callee).operation;
  for (const Join& join : joins) {
    if (can_join(join) && join.call == call) return {join.joined, load.shown};
  }
  return load;
}

Operation without_call(Operation operation) {
  const Join* const join = std::ranges::find(joins, operation, &Join::joined);
  return join != std::end(joins) ? join->load : operation;
}

void specialize_call(const Thread& thread, Site site) {
  const CallOperands call(site);
  if (call.keyword_names(site) == nullptr) {
    site.ip->call_flags = call.list != site.ip->operands() ? CallOperands::starts_empty : 0;
  }
  apply(site, thread.vectorcall_enabled ? CallChooser(site, call).choose(call.callee(site))
                                        : Choice{Operation::Call});
}

}  // namespace pyassay::vm
