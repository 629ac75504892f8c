// types.MappingProxyType: a read-only view of a mapping.
#include "runtime/containers/common_members.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

struct MappingProxy : Object {
  static Type type;
  Value mapping;
  void trace(Tracer& tracer) { tracer(mapping); }
};

Result<Value> create(Thread& thread, Type&, View mapping) {
  if (!type_of(mapping).slot(Slot::GetItem) || is<List>(mapping) || is<Tuple>(mapping)) {
    return thread.raise(TypeError, "mappingproxy() argument must be a mapping, not {}",
                        type_name(mapping));
  }
  return make_mapping_proxy(mapping);
}

// Skips proxies of proxies, which can be stacked without limit.
View unwrapped(View value) {
  while (is_exactly<MappingProxy>(value)) value = as<MappingProxy>(value).mapping;
  return value;
}

template <auto operation>
auto delegate(Thread& thread, View self) -> decltype(operation(thread, self)) {
  return operation(thread, unwrapped(self));
}

template <auto operation>
auto delegate_with_key(Thread& thread, View self, View key)
    -> decltype(operation(thread, self, key)) {
  return operation(thread, unwrapped(self), key);
}

template <Literal name>
Result<Value> call_through(Thread& thread, View self) {
  return call_method(thread, unwrapped(self), operator""_name < name>());
}

Result<Value> get(Thread& thread, View self, View key, View fallback) {
  return call_method(thread, unwrapped(self), "get"_name, key, fallback);
}

// The other operand's reflected method gets a copy: caches rely on no program reaching the dict of
// a class.
Value operand_beside(View value, View other) {
  const View mapping = unwrapped(value);
  const bool is_exposed =
      mapping != value && is_exactly<Dict>(mapping) && !is_exactly<Dict>(unwrapped(other));
  return is_exposed ? Value(as<Dict>(mapping).copy()) : Value(mapping);
}

Result<Value> compare_mapping(Thread& thread, MappingProxy& self, View other,
                              Comparison comparison) {
  return compare(thread, comparison, operand_beside(self, other), other);
}

Result<std::string> describe(Thread& thread, MappingProxy& self) {
  return fmt::format("mappingproxy({})", TRY(repr(thread, self.mapping)));
}

Result<Value> unite(Thread& thread, View left, View right) {
  return binary_operation(thread, BinaryOperator::Or, operand_beside(left, right),
                          operand_beside(right, left));
}

Result<Value> refuse_update(Thread& thread, View self, View) {
  return thread.raise(TypeError, "'|=' is not supported by {}; use '|' instead", type_name(self));
}

const Member members[] = {
    constructor<&create, "mappingproxy(mapping)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Hash, &delegate<&hash>>(),
    slot<Slot::Str, &delegate<&to_str>>(),
    slot<Slot::Compare, &compare_mapping>(),
    slot<Slot::Iterate, &delegate<&iterate>>(),
    operator_slots<Slot::Or, &unite>(),
    slot<Slot::InPlaceOr, &refuse_update>(),
    slot<Slot::Length, &delegate<&length>>(),
    slot<Slot::GetItem, &delegate_with_key<&get_item>>(),
    slot<Slot::Contains, &delegate_with_key<&contains>>(),
    method<&get>("get(key, default=None, /)", "The key's value, or else the default."),
    method<&call_through<"keys">>("keys()", "The mapping's keys."),
    method<&call_through<"values">>("values()", "The mapping's values."),
    method<&call_through<"items">>("items()", "The mapping's pairs of key and value."),
    method<&call_through<"copy">>("copy()", "A copy of the mapping."),
    method<&call_through<"__reversed__">>("__reversed__()", "An iterator from the last key back."),
    generic_subscript(),
};

Type MappingProxy::type{layout_of<MappingProxy>,
                        "mappingproxy",
                        members,
                        {.flags = type_flag::mapping | type_flag::mapping_only,
                         .doc = "A read-only view of a mapping."}};

}  // namespace

Value make_mapping_proxy(View mapping) { return make<MappingProxy>(mapping); }

}  // namespace pyassay::runtime
