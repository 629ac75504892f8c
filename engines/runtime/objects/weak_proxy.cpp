// Weak proxies, which pass every operation on to their referent.
#include "runtime/native.hpp"
#include "runtime/objects/weak_reference.hpp"

namespace pyassay::runtime {
namespace {

// The referent of a proxy, and anything else as it is.
Result<Value> unwrap(Thread& thread, View value) {
  if (!is_weak_proxy(value)) return value;
  if (const View referent = referent_of(value)) return referent;
  return thread.raise(ReferenceError, "weakly-referenced object no longer exists");
}

template <auto operation, class... Rest>
auto forward_to(Thread& thread, View self, Rest... rest)
    -> decltype(operation(thread, self, rest...)) {
  const Value referent = TRY(unwrap(thread, self));
  return operation(thread, referent, rest...);
}

[[gnu::noinline]] Result<Value> apply(Thread& thread, View left, View right, Slot which) {
  const Value first = TRY(unwrap(thread, left));
  const Value second = TRY(unwrap(thread, right));
  if (which == Slot::Divmod) return divmod(thread, first, second);
  if (which == Slot::GetItem) return get_item(thread, first, second);
  const auto op = static_cast<BinaryOperator>(static_cast<int>(which) % binary_operator_count);
  return which == forward_slot(op) ? binary_operation(thread, op, first, second)
                                   : in_place_operation(thread, op, first, second);
}

template <Slot which>
Result<Value> binary(Thread& thread, View left, View right) {
  return apply(thread, left, right, which);
}

template <UnaryOperator op>
Result<Value> unary(Thread& thread, View self) {
  const Value referent = TRY(unwrap(thread, self));
  return unary_operation(thread, op, referent);
}

Result<Value> compare_referents(Thread& thread, View self, View other, Comparison comparison) {
  const Value left = TRY(unwrap(thread, self));
  const Value right = TRY(unwrap(thread, other));
  return compare(thread, comparison, left, right);
}

Result<Value> power_of_referents(Thread& thread, View base, View exponent, View modulus) {
  const Value first = TRY(unwrap(thread, base));
  const Value second = TRY(unwrap(thread, exponent));
  return power(thread, first, second, TRY(unwrap(thread, modulus)));
}

Result<Value> convert_to_float(Thread& thread, View referent) {
  return call(thread, float_type, referent);
}

Result<Value> advance(Thread& thread, View referent) {
  if (is_iterator(referent)) return type_of(referent).slot<Slot::Next>()(thread, referent);
  return thread.raise(TypeError, "Weakref proxy referenced a non-iterator '{}' object",
                      type_name(referent));
}

template <Literal name>
Result<Value> call_named(Thread& thread, View self) {
  const Value referent = TRY(unwrap(thread, self));
  return call_method(thread, referent, operator""_name < name>());
}

std::string describe(Thread&, View self) {
  const View referent = referent_of(self).or_none();
  return fmt::format("<weakproxy at {:#x} to {} at {:#x}>", self.bits(), type_name(referent),
                     referent.bits());
}

const Member rows[] = {
#define BINARY_OPERATOR(name, symbol, stem)          \
  operator_slots<Slot::name, &binary<Slot::name>>(), \
      slot<Slot::InPlace##name, &binary<Slot::InPlace##name>>(),
#include "runtime/core/operators.inc"
    operator_slots<Slot::Divmod, &binary<Slot::Divmod>>(),
    slot<Slot::PowerModulo, &power_of_referents>(),
    slot<Slot::Negative, &unary<UnaryOperator::Negative>>(),
    slot<Slot::Positive, &unary<UnaryOperator::Positive>>(),
    slot<Slot::Invert, &unary<UnaryOperator::Invert>>(),
    slot<Slot::Absolute, &unary<UnaryOperator::Absolute>>(),
    slot<Slot::Int, &forward_to<&to_int>>(),
    slot<Slot::Float, &forward_to<&convert_to_float>>(),
    slot<Slot::Index, &forward_to<&to_index>>(),
    slot<Slot::Bool, &forward_to<&is_true_generally>>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Str, &forward_to<&to_str>>(),
    slot<Slot::Compare, &compare_referents>(),
    slot<Slot::Length, &forward_to<&length>>(),
    slot<Slot::Contains, &forward_to<&contains, View>>(),
    slot<Slot::GetItem, &binary<Slot::GetItem>>(),
    slot<Slot::SetItem, &forward_to<&set_item, View, View>>(),
    slot<Slot::DeleteItem, &forward_to<&delete_item, View>>(),
    slot<Slot::Iterate, &forward_to<&iterate>>(),
    slot<Slot::Next, &forward_to<&advance>>(),
    slot<Slot::GetAttribute, &forward_to<&get_attribute, Str&>>(),
    slot<Slot::SetAttribute, &forward_to<&set_attribute, Str&, View>>(),
    method<&call_named<"__bytes__">>("__bytes__()", "The referent's __bytes__()."),
    method<&call_named<"__reversed__">>("__reversed__()", "The referent's __reversed__()."),
};
const Members proxy_members = rows;

const Member callable_members[] = {
    slot<Slot::VectorCall, &forward_to<&vectorcall, const Arguments&>>(),
};

}  // namespace

Type weak_proxy_type{layout_of<WeakReference>, "weakref.ProxyType", rows};
Type callable_weak_proxy_type{layout_of<WeakReference>,
                              "weakref.CallableProxyType",
                              callable_members,
                              {.more_members = {&proxy_members}}};

}  // namespace pyassay::runtime
