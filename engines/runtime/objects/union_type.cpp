// types.UnionType. https://docs.python.org/3.12/library/stdtypes.html#types-union
#include "runtime/containers/set.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/type_hints.hpp"

namespace pyassay::runtime {
namespace {

bool can_join(View value) {
  return value.is_none() || is<Type>(value) || is<GenericAlias>(value) || is<UnionType>(value) ||
         &type_of(value) == &type_alias_type;
}

Status add_alternative(Thread& thread, std::vector<View>& alternatives, View added) {
  if (added.is_none()) added = none_type;
  for (const View known : alternatives) {
    const bool are_aliases = is<GenericAlias>(known) && is<GenericAlias>(added);
    if (are_aliases ? TRY(identical_or_equal(thread, added, known)) : known == added) return {};
  }
  alternatives.push_back(added);
  return {};
}

Result<std::string> describe(Thread& thread, UnionType& self) {
  std::string text;
  for (const View alternative : *self.arguments) {
    if (!text.empty()) text += " | ";
    text += alternative == none_type ? "None" : TRY(describe_hint(thread, alternative));
  }
  return text;
}

Result<int64_t> hash_union(Thread& thread, UnionType& self) {
  const Value alternatives = TRY(make_frozenset(thread, self.arguments));
  return hash(thread, alternatives);
}

Result<Value> compare_unions(Thread& thread, UnionType& self, View other, Comparison comparison) {
  if (!is<UnionType>(other) || !is_equality(comparison)) return NotImplemented;
  const Value left = TRY(make_set(thread, self.arguments));
  const Value right = TRY(make_set(thread, as<UnionType>(other).arguments));
  return compare(thread, comparison, left, right);
}

Result<Ref<Tuple>> get_parameters(Thread& thread, UnionType& self) {
  if (!self.parameters) self.parameters = TRY(parameters_among(thread, *self.arguments));
  return self.parameters;
}

Result<Value> subscript(Thread& thread, UnionType& self, View item) {
  const Ref<Tuple> parameters = TRY(get_parameters(thread, self));
  const Ref<Tuple> alternatives =
      TRY(substitute_parameters(thread, self, *self.arguments, *parameters, item));
  if (alternatives->size() == 0) return make<UnionType>(alternatives);
  Value joined = (*alternatives)[0];
  for (const View alternative : Views(*alternatives).from(1)) {
    joined = TRY(binary_operation(thread, BinaryOperator::Or, joined, alternative));
  }
  return joined;
}

Str& get_module(Thread&, View) { return "types"_name; }

const Member members[] = {
    slot<Slot::Repr, &describe>(),
    slot<Slot::Hash, &hash_union>(),
    slot<Slot::Compare, &compare_unions>(),
    slot<Slot::GetItem, &subscript>(),
    operator_slots<Slot::Or, &join_types>(),
    attribute<&get_module>("__module__"),
    field<&UnionType::arguments>("__args__"),
    attribute<&get_parameters>("__parameters__", "The type variables among the alternatives."),
};

}  // namespace

Type UnionType::type{
    layout_of<UnionType>,
    "types.UnionType",
    members,
    {.flags = type_flag::mapping_only, .doc = "A choice of types, such as int | str."}};

Result<Value> join_types(Thread& thread, View left, View right) {
  if (!can_join(left) || !can_join(right)) return NotImplemented;
  std::vector<View> alternatives;
  for (const View side : {left, right}) {
    const UnionType* nested = try_as<UnionType>(side);
    for (const View added : nested != nullptr ? Views(*nested->arguments) : Views(&side, 1)) {
      TRY(add_alternative(thread, alternatives, added));
    }
  }
  if (alternatives.size() == 1) return alternatives[0];
  return make<UnionType>(make_tuple(Views(alternatives)));
}

}  // namespace pyassay::runtime
