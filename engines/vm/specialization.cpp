// The choice of operation for everything but calls.
#include "vm/specialization.hpp"

#include <algorithm>

#include "runtime/containers/range.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/protocols/pair_iteration.hpp"
#include "runtime/text/bytearray.hpp"
#include "vm/body.hpp"
#include "vm/interpreter.hpp"

namespace pyassay::vm {

namespace {

using compiler::Opcode;
using Kind = AttributeCache::Kind;

constexpr uint8_t misses_before_retry = 52;
constexpr uint8_t runs_before_retry = 255;

Operation for_ints(BinaryOperator op) {
  switch (op) {
#define BINARY_OPERATOR(name, symbol, stem) \
  case BinaryOperator::name: return Operation::name##Ints;
#include "runtime/core/operators.inc"
  }
  return Operation::Binary;
}

bool is_inline_number(View value) { return value.is_small_int() || value.is_inline_float(); }
bool both_strings(View left, View right) { return is_exactly<Str>(left) && is_exactly<Str>(right); }

Opcode shown_for_numbers(View left, View right, Opcode for_ints, Opcode for_floats) {
  if (both_small_ints(left, right)) return for_ints;
  return both_inline_floats(left, right) ? for_floats : Opcode::Cache;
}

Opcode shown_for_strings(Comparison comparison) {
  return is_equality(comparison) ? Opcode::CompareOpStr : Opcode::Cache;
}

Choice choose_slot(Instruction& instruction, View left, View right) {
  const auto [op, in_place] = instruction.binary;
  const std::optional<Slot> slot = native_operator_of(op, in_place, left, right);
  // An int leaves the answer to any other kind of operand.
  const bool declines = is_int(left) && !is_int(right);
  if (!slot || declines || type_of(left).ensure_version() == 0) return {Operation::Binary};
  instruction.type_slot = *slot;
  instruction.type_version = type_of(left).version;
  if (slot == Slot::Repeat) return {Operation::RepeatBySlot};
  if (!left.is_object() && !right.is_object()) {
    return {left.is_inline_float() && is_inline_number(right) ? Operation::FloatBySlot
                                                              : Operation::Binary};
  }
  return {&type_of(left) == &type_of(right) ? Operation::BinaryBySlot : Operation::MixedBySlot};
}

Choice choose_binary(Instruction& instruction, View left, View right) {
  const auto [op, in_place] = instruction.binary;
  if (python_operator_of(op, in_place, left, right) != nullptr) return {Operation::BinaryByMethod};
  if (op == BinaryOperator::Add && both_strings(left, right)) {
    return {Operation::AddStrings, instruction.a.bits == instruction.result.bits
                                       ? Opcode::BinaryOpInplaceAddUnicode
                                       : Opcode::BinaryOpAddUnicode};
  }
  if (!is_inline_number(left) || !is_inline_number(right))
    return choose_slot(instruction, left, right);
  const Operation on_ints = for_ints(op);
  const auto arithmetic = [&](Operation for_floats, Opcode int_name = {}, Opcode float_name = {}) {
    return Choice{both_small_ints(left, right) ? on_ints : for_floats,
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
    default:
      return both_small_ints(left, right) ? Choice{on_ints} : choose_slot(instruction, left, right);
  }
}

// For each comparison, the one that holds when it does not, and the branches that jump if it holds.
struct NumberBranches {
  Comparison comparison;
  Comparison negation;
  Operation on_ints;
  Operation on_floats;
};
#define BRANCHES(name, negation)                                          \
  {Comparison::name, Comparison::negation, Operation::Branch##name##Ints, \
   Operation::Branch##name##Floats}
constexpr NumberBranches number_branches[] = {
    BRANCHES(Less, GreaterEqual), BRANCHES(LessEqual, Greater), BRANCHES(Equal, NotEqual),
    BRANCHES(NotEqual, Equal),    BRANCHES(Greater, LessEqual), BRANCHES(GreaterEqual, Less)};
#undef BRANCHES

Operation for_row_size(int row_size, Operation plain, Operation of_two, Operation of_three) {
  return row_size == 2 ? of_two : row_size == 3 ? of_three : plain;
}

Choice choose_attribute_load(const AttributeCache& plan, View object) {
  switch (plan.kind) {
    case Kind::InlineSlot:
      if (as<Instance>(object).has_dict) return {Operation::LoadAttribute};
      return {Operation::LoadInlineSlot, Opcode::LoadAttrInstanceValue};
    case Kind::PrefixSlot: return {Operation::LoadPrefixSlot, Opcode::LoadAttrSlot};
    case Kind::ClassValue: return {Operation::LoadClassValue};
    case Kind::NativeGetter:
    case Kind::DataDescriptor:
      return {object.is_object() ? Operation::LoadComputedValue : Operation::LoadAttribute};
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
    case Kind::OwnClassValue: return {Operation::LoadOwnClassFunction, Opcode::LoadAttrClass};
    case Kind::OwnClassMethod: return {Operation::LoadClassMethod};
    case Kind::InlineSlot:
      if (as<Instance>(object).has_dict) return {Operation::LoadMethod};
      return {Operation::LoadSlotFunction, Opcode::LoadAttrInstanceValue};
    // The general operation follows the other plans through the same cache.
    default: return {Operation::LoadMethod, choose_attribute_load(plan, object).shown};
  }
}

// For what stands in place of an iterator in a loop that has a counter.
Choice choose_counting(View source, int row_size) {
  const auto for_items = [row_size](Operation plain) {
    return for_row_size(row_size, plain, Operation::CountThroughRowsOfTwo,
                        Operation::CountThroughRowsOfThree);
  };
  if (is_exactly<List>(source))
    return {for_items(Operation::CountThroughList), Opcode::ForIterList};
  if (is_exactly<Tuple>(source))
    return {for_items(Operation::CountThroughTuple), Opcode::ForIterTuple};
  if (is_exactly<Str>(source)) return {Operation::CountThroughString};
  if (is_exactly<Bytes>(source)) return {Operation::CountThroughBytes};
  return {Operation::CountToStop, Opcode::ForIterRange};
}

// 2 or 3 if a loop's body begins by taking its item apart into so many; otherwise 0.
int row_size_of(Instruction& loop) {
  const Instruction& first = *loop.at(loop.body);
  const bool unpacks = general_of(first.operation) == Operation::Unpack &&
                       !first.star.is_present() && first.a.consumes(loop.result);
  return unpacks && (first.count == 2 || first.count == 3) ? first.count : 0;
}

bool fill_global_cache(Site site, bool has_namespace) {
  auto& [name, cache] = site.ip->payload<GlobalSite>();
  Frame& frame = *site.frame;
  return (!has_namespace || frame.locals.get() == frame.globals) &&
         cache.fill(*frame.globals, frame.builtins(), *name);
}

}  // namespace

void apply(Site site, Choice choice) {
  const Operation general = general_of(choice.operation);
  if (!interpreter.is_specializing) choice = {general};
  site.ip->operation = choice.operation;
  LoweredBody::of(*site.frame).link(*site.ip);
  site.ip->patience = choice.operation == general ? runs_before_retry : misses_before_retry;
  LoweredBody::of(*site.frame).origin_of(site.ip).shown_opcode = static_cast<uint8_t>(choice.shown);
}

void specialize_name_load(Site site, bool has_namespace) {
  const Operation general = has_namespace ? Operation::LoadName : Operation::LoadGlobal;
  if (!fill_global_cache(site, has_namespace)) return apply(site, {general});
  if (has_namespace) return apply(site, {Operation::LoadNameCached});
  const GlobalCache& cache = site.ip->payload<GlobalSite>().cache;
  const Choice load = cache.builtins_version != 0
                          ? Choice{Operation::LoadBuiltin, Opcode::LoadGlobalBuiltin}
                          : Choice{Operation::LoadGlobalCached, Opcode::LoadGlobalModule};
  apply(site, joined_to_call(site, load, *cache.address));
}

void specialize_name_store(Site site, bool has_namespace) {
  const Operation general = has_namespace ? Operation::StoreName : Operation::StoreGlobal;
  const Operation cached =
      has_namespace ? Operation::StoreNameCached : Operation::StoreGlobalCached;
  const bool exists = fill_global_cache(site, has_namespace) &&
                      site.ip->payload<GlobalSite>().cache.builtins_version == 0;
  if (exists) announce_assignments(*site.frame->globals, *site.ip->payload<GlobalSite>().name);
  apply(site, {exists ? cached : general});
}

void specialize_binary(Site site) {
  apply(site, choose_binary(*site.ip, site.read(site.ip->a), site.read(site.ip->b)));
}

void specialize_comparison(Site site) {
  const View left = site.read(site.ip->a);
  const View right = site.read(site.ip->b);
  const Comparison comparison = site.ip->comparison;
  Choice choice{Operation::Compare};
  if (is_inline_number(left) && is_inline_number(right)) {
    choice = {Operation::CompareNumbers,
              shown_for_numbers(left, right, Opcode::CompareOpInt, Opcode::CompareOpFloat)};
  } else if (both_strings(left, right)) {
    choice = {Operation::CompareStrings, shown_for_strings(comparison)};
  } else if (python_comparison_of(comparison, left, right) != nullptr) {
    choice = {Operation::CompareByMethod};
  } else if (is_equality(comparison) && compare_by_identity(left, right)) {
    choice = {Operation::ComparePlainObjects};
  } else if (are_alike_and_native(left, right)) {
    choice = {Operation::CompareBySlot};
  }
  apply(site, choice);
}

void specialize_branch(Site site) {
  const View left = site.read(site.ip->a);
  const View right = site.read(site.ip->b);
  const Comparison comparison = site.ip->comparison;
  Choice choice{Operation::BranchOnCompare};
  if (is_inline_number(left) && is_inline_number(right)) {
    const NumberBranches& branches = *std::ranges::find(
        number_branches, comparison,
        site.ip->sense ? &NumberBranches::comparison : &NumberBranches::negation);
    choice = {both_small_ints(left, right) ? branches.on_ints : branches.on_floats,
              shown_for_numbers(left, right, Opcode::CompareOpInt, Opcode::CompareOpFloat)};
  } else if (both_strings(left, right)) {
    choice = {Operation::BranchOnStrings, shown_for_strings(comparison)};
  } else if (python_comparison_of(comparison, left, right) != nullptr) {
    choice = {Operation::BranchByMethod};
  } else if (is_equality(comparison) && compare_by_identity(left, right)) {
    choice = {Operation::BranchOnPlainObjects};
  } else if (are_alike_and_native(left, right)) {
    choice = {Operation::BranchBySlot};
  }
  apply(site, choice);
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
  } else if (by_position && (is_exactly<Bytes>(container) || is_exactly<ByteArray>(container))) {
    choice = {Operation::GetByte};
  } else if (is_exactly<Dict>(container)) {
    choice = {Operation::GetDictItem, Opcode::BinarySubscrDict};
  } else if (python_method_of(container, "__getitem__"_name) != nullptr) {
    choice = {Operation::GetItemByMethod, Opcode::BinarySubscrGetitem};
  } else if (Type& type = type_of(container);
             container.is_object() && type.slot(Slot::GetItem) && !is_exactly<List>(container) &&
             !is_exactly<Str>(container) && type.ensure_version() != 0) {
    site.ip->type_version = type.version;
    choice = {Operation::GetItemBySlot};
  }
  apply(site, choice);
}

void specialize_set_item(Site site) {
  const View container = site.read(site.ip->b);
  Choice choice{Operation::SetItem};
  if (is_exactly<List>(container) && site.read(site.ip->c).is_small_int()) {
    choice = {Operation::SetListItem, Opcode::StoreSubscrListInt};
  } else if (is_exactly<Dict>(container)) {
    choice = {Operation::SetDictItem, Opcode::StoreSubscrDict};
  } else if (assigns_as_dict(container)) {
    choice = {Operation::SetDictItem};
  } else if (is_exactly<ByteArray>(container) && site.read(site.ip->c).is_small_int()) {
    choice = {Operation::SetByte};
  } else if (python_method_of(container, "__setitem__"_name) != nullptr) {
    choice = {Operation::SetItemByMethod};
  }
  apply(site, choice);
}

void specialize_attribute_load(Site site, bool wants_method) {
  auto& [name, cache] = site.ip->payload<AttributeSite>();
  const View object = site.read(site.ip->a);
  plan_load(cache, object, *name);
  if (wants_method)
    return apply(site, joined_to_call(site, choose_method_load(cache, object), cache.value));
  if ((cache.kind == Kind::InlineSlot || cache.kind == Kind::OwnDict) &&
      type_of(object).has(type_flag::inline_attributes) && as<Instance>(object).has_dict) {
    Dict& dict = as<Instance>(object).dict();
    if (const DictEntry* const entry = dict.find_entry(*name)) {
      site.ip->hint = static_cast<uint16_t>(entry - dict.entries);
      return apply(site, {Operation::LoadWithHint, Opcode::LoadAttrWithHint});
    }
  }
  apply(site, choose_attribute_load(cache, object));
}

void specialize_attribute_store(Site site) {
  auto& [name, cache] = site.ip->payload<AttributeSite>();
  const View object = site.read(site.ip->b);
  plan_store(cache, object, *name);
  Choice choice{Operation::StoreAttribute};
  if (cache.kind == Kind::PrefixSlot) {
    choice = {Operation::StorePrefixSlot, Opcode::StoreAttrSlot};
  } else if (cache.kind == Kind::InlineSlot) {
    choice = as<Instance>(object).has_dict
                 ? Choice{Operation::StoreAttribute, Opcode::StoreAttrWithHint}
                 : Choice{Operation::StoreInlineSlot, Opcode::StoreAttrInstanceValue};
  }
  apply(site, choice);
}

void remember_dict_pattern(Site site, Dict& dict, Operation copy) {
  std::vector<Ref<Dict>>& patterns = LoweredBody::of(*site.frame).dict_patterns;
  if (!interpreter.is_specializing || !dict.has_only_str_keys || patterns.size() > UINT16_MAX ||
      site.ip->operation == copy)
    return;
  site.ip->pattern = static_cast<uint16_t>(patterns.size());
  Dict& pattern = *patterns.emplace_back(dict.copy());
  // It leads to no cycle, and the gc module must not hand it out.
  untrack(&pattern);
  for (int64_t i = 0; i < pattern.size(); ++i) pattern.entries[i].value = None;
  apply(site, {copy});
}

void specialize_unpack(Site site) {
  const View source = site.read(site.ip->a);
  Choice choice{Operation::Unpack};
  if (!site.ip->star.is_present() && iterates_as_tuple(source)) {
    choice = site.ip->count == 2
                 ? Choice{Operation::UnpackPair, Opcode::UnpackSequenceTwoTuple}
                 : Choice{site.ip->count == 3 ? Operation::UnpackTriple : Operation::UnpackTuple,
                          Opcode::UnpackSequenceTuple};
  } else if (!site.ip->star.is_present() && site.ip->count <= most_direct_arguments &&
             is_exactly<List>(source)) {
    choice = {Operation::UnpackList, Opcode::UnpackSequenceList};
  }
  apply(site, choice);
}

void specialize_iteration(Site site) {
  const Type* const type = &type_of(site.read(site.ip->a));
  const int row_size = row_size_of(*site.ip);
  Choice choice{for_row_size(row_size, Operation::IterateBySlot, Operation::IterateRowsOfTwo,
                             Operation::IterateRowsOfThree)};
  if (LoopCounter::is_in(*site.ip) && !type->slot(Slot::Next)) {
    choice = choose_counting(site.read(site.ip->a), row_size);
  } else if (type == &ListIterator::type) {
    choice = {Operation::IterateList, Opcode::ForIterList};
  } else if (type == &TupleIterator::type) {
    choice = {Operation::IterateTuple, Opcode::ForIterTuple};
  } else if (type == &RangeIterator::type) {
    choice = {Operation::IterateRange, Opcode::ForIterRange};
  } else if (type == &generator_type) {
    choice = {Operation::IterateGenerator, Opcode::ForIterGen};
  } else if (row_size == 2 && pair_source_of(site.read(site.ip->a)) != nullptr) {
    choice = {Operation::IteratePairs};
  }
  apply(site, choice);
}

}  // namespace pyassay::vm
