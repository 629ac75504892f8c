#include "vm/specialization.hpp"

#include "compiler/opcodes.hpp"
#include "runtime/containers/range.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/protocols/pair_iteration.hpp"
#include "vm/body.hpp"
#include "vm/interpreter.hpp"
#include "vm/named_arguments.hpp"

namespace pyassay::vm {

bool is_specializing = true;
KnownNatives known_natives;

namespace {

using compiler::Opcode;
using Kind = AttributeCache::Kind;

constexpr uint8_t misses_before_retry = 52;
constexpr uint8_t runs_before_retry = 255;

// An operation, and the name that `dis` shows for it where CPython has one.
struct Choice {
  Operation operation;
  Opcode shown = Opcode::Cache;
};

void apply(Site site, Operation general, Choice choice) {
  if (!is_specializing) choice = {general};
  site.ip->operation = choice.operation;
  site.ip->handler = handler_for(*site.ip);
  site.ip->patience = choice.operation == general ? runs_before_retry : misses_before_retry;
  LoweredBody::of(*site.frame).origin_of(site.ip).shown_opcode = static_cast<uint8_t>(choice.shown);
}

template <class Offset>
Operation after(Operation first, Offset offset) {
  return static_cast<Operation>(static_cast<int>(first) + static_cast<int>(offset));
}

bool is_inline_number(View value) { return value.is_small_int() || value.is_inline_float(); }
bool both_strings(View left, View right) { return is_exactly<Str>(left) && is_exactly<Str>(right); }

Opcode shown_for_numbers(View left, View right, Opcode for_ints, Opcode for_floats) {
  if (both_small_ints(left, right)) return for_ints;
  return both_inline_floats(left, right) ? for_floats : Opcode::Cache;
}

Choice choose_binary(const Instruction& instruction, View left, View right) {
  const auto op = static_cast<BinaryOperator>(instruction.detail % binary_operator_count);
  if (op == BinaryOperator::Add && both_strings(left, right)) {
    return {Operation::AddStrings, instruction.a.bits == instruction.result.bits
                                       ? Opcode::BinaryOpInplaceAddUnicode
                                       : Opcode::BinaryOpAddUnicode};
  }
  if (!is_inline_number(left) || !is_inline_number(right)) return {Operation::Binary};
  const auto arithmetic = [&](Operation for_floats, Opcode int_name = {}, Opcode float_name = {}) {
    return Choice{both_small_ints(left, right) ? after(Operation::AddInts, op) : for_floats,
                  shown_for_numbers(left, right, int_name, float_name)};
  };
  switch (op) {
    case BinaryOperator::Add:
      return arithmetic(Operation::AddFloats, Opcode::BinaryOpAddInt, Opcode::BinaryOpAddFloat);
    case BinaryOperator::Subtract:
      return arithmetic(Operation::SubtractFloats, Opcode::BinaryOpSubtractInt,
                        Opcode::BinaryOpSubtractFloat);
    case BinaryOperator::Multiply:
      return arithmetic(Operation::MultiplyFloats, Opcode::BinaryOpMultiplyInt,
                        Opcode::BinaryOpMultiplyFloat);
    case BinaryOperator::Divide: return arithmetic(Operation::DivideFloats);
    case BinaryOperator::Power: return arithmetic(Operation::PowerFloats);
    default: return arithmetic(Operation::Binary);
  }
}

Comparison negation_of(Comparison comparison) {
  using enum Comparison;
  constexpr Comparison negations[] = {GreaterEqual, Greater, NotEqual, Equal, LessEqual, Less};
  return negations[static_cast<int>(comparison)];
}

Choice choose_attribute_load(const AttributeCache& plan, View object) {
  switch (plan.kind) {
    case Kind::InlineSlot:

      if (!try_load_inline_slot(object, plan)) return {Operation::LoadAttribute};
      return {Operation::LoadInlineSlot, Opcode::LoadAttrInstanceValue};
    case Kind::PrefixSlot: return {Operation::LoadPrefixSlot, Opcode::LoadAttrSlot};
    case Kind::ClassValue: return {Operation::LoadClassValue};
    case Kind::Property: return {Operation::LoadProperty, Opcode::LoadAttrProperty};
    case Kind::ModuleValue: return {Operation::LoadModuleValue, Opcode::LoadAttrModule};
    case Kind::OwnClassValue: return {Operation::LoadOwnClassValue, Opcode::LoadAttrClass};
    default: return {Operation::LoadAttribute};
  }
}

Choice choose_method_load(const AttributeCache& plan, View object) {
  switch (plan.kind) {
    case Kind::Method:
      return {Operation::LoadInstanceMethod, type_of(object).has(type_flag::inline_attributes)
                                                 ? Opcode::LoadAttrMethodWithValues
                                                 : Opcode::LoadAttrMethodLazyDict};
    case Kind::MethodWithoutDict:
      return {object.is_object() ? Operation::LoadMethodWithoutDict : Operation::LoadNumberMethod,
              Opcode::LoadAttrMethodNoDict};
    case Kind::ModuleValue: return {Operation::LoadModuleFunction, Opcode::LoadAttrModule};
    // The general operation follows the other plans through the same cache.
    default: return {Operation::LoadMethod, choose_attribute_load(plan, object).shown};
  }
}

Choice choose_function_call(const Function& function, int count) {
  const int wanted = function.code->direct_argument_count;
  if (wanted == count) return {Operation::CallFunction, Opcode::CallPyExactArgs};
  if (wanted > count && function.defaults && wanted - count <= function.defaults->size()) {
    return {Operation::CallWithDefaults, Opcode::CallPyWithDefaults};
  }
  return {Operation::Call};
}

bool is_builtin(const NativeFunction& function, std::string_view name) {
  return name_of(*function.native) == name && is<Str>(function.module) &&
         as<Str>(function.module).equals("builtins");
}

Choice choose_native_call(const NativeFunction& function, int count) {
  if (function.native->receivers != 0) return {Operation::Call};
  if (count == 1 && is_builtin(function, "len")) {
    known_natives.length = function.native;
    return {Operation::CallLength, Opcode::CallNoKwLen};
  }
  if (count == 2 && is_builtin(function, "isinstance")) {
    known_natives.is_instance = function.native;
    return {Operation::CallIsInstance, Opcode::CallNoKwIsinstance};
  }
  const bool takes_one = count == 1 && function.native->direct_count == 1;
  return {Operation::CallNativeFunction,
          takes_one ? Opcode::CallNoKwBuiltinO : Opcode::CallNoKwBuiltinFast};
}

Choice choose_native_method_call(const NativeMethod& method, int count) {
  if (count == 2 && method.owner == &List::type && name_of(*method.native) == "append") {
    known_natives.append = method.native;
    return {Operation::CallAppend, Opcode::CallNoKwListAppend};
  }
  const int arity = method.native->direct_count;
  return {Operation::CallNativeMethod, arity == 1 ? Opcode::CallNoKwMethodDescriptorNoargs
                                       : arity == 2 && count == 2
                                           ? Opcode::CallNoKwMethodDescriptorO
                                           : Opcode::CallNoKwMethodDescriptorFast};
}

Opcode shown_for_type_call(const Type& type, int count) {
  if (count == 1 && &type == &Type::type) return Opcode::CallNoKwType1;
  if (count == 1 && &type == &Str::type) return Opcode::CallNoKwStr1;
  return count == 1 && &type == &Tuple::type ? Opcode::CallNoKwTuple1 : Opcode::CallBuiltinClass;
}

Choice choose_call(View callee, int count) {
  if (is_exactly<Function>(callee)) return choose_function_call(as<Function>(callee), count);
  if (const auto* const method = try_as_exactly<BoundMethod>(callee)) {
    const auto* const function = try_as_exactly<Function>(method->function);
    if (function != nullptr && function->code->direct_argument_count == count + 1) {
      return {Operation::CallBoundMethod, Opcode::CallBoundMethodExactArgs};
    }
  } else if (const Function* const initializer = python_initializer_of(callee)) {
    if (initializer->code->direct_argument_count == count + 1) return {Operation::CallClass};
  } else if (count < most_direct_arguments) {
    if (is_exactly<Type>(callee) && !as<Type>(callee).has(type_flag::heap)) {
      return {Operation::CallNativeType, shown_for_type_call(as<Type>(callee), count)};
    }
    if (const auto* const function = try_as_exactly<NativeFunction>(callee)) {
      return choose_native_call(*function, count);
    }
    if (const auto* const native = try_as_exactly<NativeMethod>(callee)) {
      return choose_native_method_call(*native, count);
    }
  }
  return {Operation::Call};
}

// Whether a loop's body begins by taking its item apart into two.
bool unpacks_pair_next(Instruction& loop) {
  const Instruction& first = *loop.target(loop.b);
  return first.operation >= Operation::Unpack && first.operation <= Operation::UnpackList &&
         first.count == 2 && first.detail == 0 &&
         first.a.bits == (loop.result.bits | Operand::owned);
}

bool fill_global_cache(Site site, bool has_namespace) {
  auto& [name, cache] = site.ip->payload<GlobalSite>();
  Frame& frame = *site.frame;
  return (!has_namespace || frame.locals.get() == frame.globals) &&
         cache.fill(*frame.globals, frame.builtins(), *name);
}

}  // namespace

void specialize_name_load(Site site, bool has_namespace) {
  const Operation general = has_namespace ? Operation::LoadName : Operation::LoadGlobal;
  if (!fill_global_cache(site, has_namespace)) return apply(site, general, {general});
  if (has_namespace) return apply(site, general, {Operation::LoadNameCached});
  const bool is_builtin = site.ip->payload<GlobalSite>().cache.builtins_version != 0;
  apply(site, general,
        is_builtin ? Choice{Operation::LoadBuiltin, Opcode::LoadGlobalBuiltin}
                   : Choice{Operation::LoadGlobalCached, Opcode::LoadGlobalModule});
}

void specialize_name_store(Site site, bool has_namespace) {
  const Operation general = has_namespace ? Operation::StoreName : Operation::StoreGlobal;
  const bool exists = fill_global_cache(site, has_namespace) &&
                      site.ip->payload<GlobalSite>().cache.builtins_version == 0;
  apply(site, general, {exists ? after(general, 1) : general});
}

void specialize_binary(Site site) {
  apply(site, Operation::Binary,
        choose_binary(*site.ip, site.read(site.ip->a), site.read(site.ip->b)));
}

void specialize_comparison(Site site) {
  const View left = site.read(site.ip->a);
  const View right = site.read(site.ip->b);
  Choice choice{Operation::Compare};
  if (is_inline_number(left) && is_inline_number(right)) {
    choice = {Operation::CompareNumbers,
              shown_for_numbers(left, right, Opcode::CompareOpInt, Opcode::CompareOpFloat)};
  } else if (both_strings(left, right) && is_equality(static_cast<Comparison>(site.ip->detail))) {
    choice = {Operation::CompareStrings, Opcode::CompareOpStr};
  }
  apply(site, Operation::Compare, choice);
}

void specialize_branch(Site site) {
  const View left = site.read(site.ip->a);
  const View right = site.read(site.ip->b);
  const auto comparison = static_cast<Comparison>(site.ip->detail);
  Choice choice{Operation::BranchOnCompare};
  if (is_inline_number(left) && is_inline_number(right)) {
    choice = {after(both_small_ints(left, right) ? Operation::BranchLessInts
                                                 : Operation::BranchLessFloats,
                    site.ip->count != 0 ? comparison : negation_of(comparison)),
              shown_for_numbers(left, right, Opcode::CompareOpInt, Opcode::CompareOpFloat)};
  } else if (both_strings(left, right) && is_equality(comparison)) {
    choice = {Operation::BranchOnEqualStrings, Opcode::CompareOpStr};
  }
  apply(site, Operation::BranchOnCompare, choice);
}

void specialize_get_item(Site site) {
  const View container = site.read(site.ip->a);
  const bool by_position = site.read(site.ip->b).is_small_int();
  Choice choice{Operation::GetItem};
  if (by_position && is_exactly<List>(container)) {
    choice = {Operation::GetListItem, Opcode::BinarySubscrListInt};
  } else if (by_position && is_exactly<Tuple>(container)) {
    choice = {Operation::GetTupleItem, Opcode::BinarySubscrTupleInt};
  } else if (by_position && is_exactly<Str>(container)) {
    choice = {Operation::GetCharacter};
  } else if (is_exactly<Dict>(container)) {
    choice = {Operation::GetDictItem, Opcode::BinarySubscrDict};
  } else if (type_of(container).has(type_flag::heap) && python_get_item_of(container) != nullptr) {
    choice = {Operation::GetItemByMethod, Opcode::BinarySubscrGetitem};
  }
  apply(site, Operation::GetItem, choice);
}

void specialize_set_item(Site site) {
  const View container = site.read(site.ip->b);
  Choice choice{Operation::SetItem};
  if (is_exactly<List>(container) && site.read(site.ip->c).is_small_int()) {
    choice = {Operation::SetListItem, Opcode::StoreSubscrListInt};
  } else if (is_exactly<Dict>(container)) {
    choice = {Operation::SetDictItem, Opcode::StoreSubscrDict};
  }
  apply(site, Operation::SetItem, choice);
}

void specialize_attribute_load(Site site, bool wants_method) {
  auto& [name, cache] = site.ip->payload<AttributeSite>();
  const View object = site.read(site.ip->a);
  cache = plan_load(object, *name);
  if (wants_method) return apply(site, Operation::LoadMethod, choose_method_load(cache, object));
  if ((cache.kind == Kind::InlineSlot || cache.kind == Kind::OwnDict) &&
      type_of(object).has(type_flag::inline_attributes) && as<Instance>(object).has_dict) {
    Dict& dict = as<Instance>(object).dict();
    if (const DictEntry* const entry = dict.find_entry(*name)) {
      site.ip->count = static_cast<uint16_t>(entry - dict.entries);
      return apply(site, Operation::LoadAttribute,
                   {Operation::LoadWithHint, Opcode::LoadAttrWithHint});
    }
  }
  apply(site, Operation::LoadAttribute, choose_attribute_load(cache, object));
}

void specialize_attribute_store(Site site) {
  auto& [name, cache] = site.ip->payload<AttributeSite>();
  const View object = site.read(site.ip->b);
  cache = plan_store(object, *name);
  Choice choice{Operation::StoreAttribute};
  if (cache.kind == Kind::PrefixSlot) {
    choice = {Operation::StorePrefixSlot, Opcode::StoreAttrSlot};
  } else if (cache.kind == Kind::InlineSlot) {
    choice = as<Instance>(object).has_dict
                 ? Choice{Operation::StoreAttribute, Opcode::StoreAttrWithHint}
                 : Choice{Operation::StoreInlineSlot, Opcode::StoreAttrInstanceValue};
  }
  apply(site, Operation::StoreAttribute, choice);
}

void remember_super_method(Site site, View start, View self, View method) {
  // For a class as `self` the search follows its own order, which its type's version ignores.
  if (!is_specializing || !is<Type>(start) || is<Type>(self) ||
      !is_instance_of(self, as<Type>(start))) {
    return;
  }
  const uint32_t self_version = type_of(self).ensure_version();
  const uint32_t start_version = as<Type>(start).ensure_version();
  if (self_version == 0 || start_version == 0) return;
  AttributeCache& cache = site.ip->payload<AttributeSite>().cache;
  cache.version = self_version;
  cache.index = static_cast<int32_t>(start_version);
  cache.value = method;
  apply(site, Operation::LoadSuper, {Operation::LoadSuper, Opcode::LoadSuperAttrMethod});
}

void specialize_call(const Thread& thread, Site site) {
  const CallOperands call(site);
  const Function* const function = try_as_exactly<Function>(call.callee(site));
  if (thread.vectorcall_enabled && function != nullptr && can_bind_by_name(*function->code) &&
      (call.keyword_names(site) != nullptr || function->code->keyword_only_count > 0)) {
    return apply(site, Operation::Call, {Operation::CallByName});
  }
  const bool is_direct = thread.vectorcall_enabled && call.keyword_names(site) == nullptr;
  if (is_direct)
    site.ip->detail = call.list != site.ip->operands() ? CallOperands::starts_empty : 0;
  apply(site, Operation::Call,
        is_direct ? choose_call(call.callee(site), call.count) : Choice{Operation::Call});
}

void specialize_unpack(Site site) {
  const View source = site.read(site.ip->a);
  Choice choice{Operation::Unpack};
  if (site.ip->detail == 0 && is_exactly<Tuple>(source)) {
    choice = site.ip->count == 2 ? Choice{Operation::UnpackPair, Opcode::UnpackSequenceTwoTuple}
                                 : Choice{Operation::UnpackTuple, Opcode::UnpackSequenceTuple};
  } else if (site.ip->detail == 0 && site.ip->count <= most_direct_arguments &&
             is_exactly<List>(source)) {
    choice = {Operation::UnpackList, Opcode::UnpackSequenceList};
  }
  apply(site, Operation::Unpack, choice);
}

void specialize_iteration(Site site) {
  const Type* const type = &type_of(site.read(site.ip->a));
  Choice choice{Operation::Iterate};
  if (type == &ListIterator::type) {
    choice = {Operation::IterateList, Opcode::ForIterList};
  } else if (type == &TupleIterator::type) {
    choice = {Operation::IterateTuple, Opcode::ForIterTuple};
  } else if (type == &RangeIterator::type) {
    choice = {Operation::IterateRange, Opcode::ForIterRange};
  } else if (type == &generator_type) {
    choice = {Operation::IterateGenerator, Opcode::ForIterGen};
  } else if (unpacks_pair_next(*site.ip) && pair_source_of(site.read(site.ip->a)) != nullptr) {
    choice = {Operation::IteratePairs};
  }
  apply(site, Operation::Iterate, choice);
}

}  // namespace pyassay::vm
