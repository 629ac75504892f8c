// The slots of classes: functions that find a special method and call it.
#include "runtime/execution/call_plan.hpp"
#include "runtime/execution/frame.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/slot_results.hpp"
#include "runtime/objects/special_methods.hpp"
#include "runtime/protocols/attribute_cache.hpp"
#include "runtime/protocols/shortcuts.hpp"

namespace pyassay::runtime {
namespace {

// The trampolines that add an argument count their depth: were one to lead back to itself, its
// arguments would fill the memory before the native stack ran low.
constexpr const char* while_calling = " while calling a Python object";

Result<Value> find_required(Thread& thread, View self, Str& name) {
  const View method = lookup_in_line(type_of(self), name);
  if (!method) return thread.raise_with(AttributeError, name);
  return method;
}

PYASSAY_INLINE Result<Value> call_required(Thread& thread, Str& name,
                                           std::initializer_list<View> values) {
  const View method = lookup_in_line(type_of(*values.begin()), name);
  const Arguments arguments{values.begin(), static_cast<int64_t>(values.size())};
  if (is_exactly<Function>(method)) [[likely]]
    return call_function(thread, method, arguments);
  if (!method) return thread.raise_with(AttributeError, name);
  return call_type_attribute(thread, method, arguments);
}

Status call_for_effect(Thread& thread, Str& name, std::initializer_list<View> values) {
  TRY(call_required(thread, name, values));
  return {};
}

[[gnu::noinline]] Result<Value> call_unary(Thread& thread, View self, Slot which) {
  return call_required(thread, name_of_slot(which), {self});
}
[[gnu::noinline]] Result<Value> call_binary(Thread& thread, View self, View other, Slot which) {
  return call_required(thread, name_of_slot(which), {self, other});
}

template <Slot which>
Result<Value> unary(Thread& thread, View self) {
  return call_unary(thread, self, which);
}
template <Slot which>
Result<Value> binary(Thread& thread, View self, View other) {
  return call_binary(thread, self, other, which);
}

Result<Value> power_modulo(Thread& thread, View self, View exponent, View modulus) {
  return call_required(thread, "__pow__"_name, {self, exponent, modulus});
}

Result<bool> truth(Thread& thread, View self) {
  return truth_from(thread, TRY(call_required(thread, "__bool__"_name, {self})));
}

Result<int64_t> hash_value(Thread& thread, View self) {
  const Value result = TRY(call_required(thread, "__hash__"_name, {self}));
  if (!is_int(result)) return thread.raise(TypeError, "__hash__ method should return an integer");
  // Any machine word stands as it is, so that returning hash(x) gives x's hash.
  const std::optional<int64_t> word = int_as_int64(result);
  if (!word) return int_type.slot<Slot::Hash>()(thread, result);
  return *word == -1 ? -2 : *word;
}

Result<Value> comparison(Thread& thread, View self, View other, Comparison which) {
  const View method = lookup_in_line(type_of(self), name_of_comparison(which));
  if (!method) return NotImplemented;
  if (type_of(method).has(type_flag::method_descriptor)) {
    const View values[] = {self, other};
    return call_type_attribute(thread, method, {values, 2});
  }
  // A descriptor may decline to provide the method.
  Result<Value> bound = bind_attribute(thread, method, self, type_of(self));
  if (bound.failed()) return thread.catch_exception(AttributeError) ? NotImplemented : bound;
  return call(thread, bound.take(), other);
}

Result<int64_t> size(Thread& thread, View self) {
  return length_from(thread, TRY(call_required(thread, "__len__"_name, {self})));
}

Result<bool> membership(Thread& thread, View self, View item) {
  if (type_of(self).lookup("__contains__"_name).is_none()) {
    return thread.raise(TypeError, "'{}' object is not a container", type_name(self));
  }
  const Value result = TRY(call_required(thread, "__contains__"_name, {self, item}));
  return is_true(thread, result);
}

Status assign_item(Thread& thread, View self, View key, View value) {
  return call_for_effect(thread, "__setitem__"_name, {self, key, value});
}

Status remove_item(Thread& thread, View self, View key) {
  return call_for_effect(thread, "__delitem__"_name, {self, key});
}

Result<Value> iterator(Thread& thread, View self) {
  if (type_of(self).lookup("__iter__"_name).is_none()) {
    return thread.raise(TypeError, "'{}' object is not iterable", type_name(self));
  }
  return call_required(thread, "__iter__"_name, {self});
}

Result<Value> read_attribute(Thread& thread, View self, Str& name) {
  return call_required(thread, "__getattribute__"_name, {self, name});
}

Status write_attribute(Thread& thread, View self, Str& name, View value) {
  if (!value) return call_for_effect(thread, "__delattr__"_name, {self, name});
  return call_for_effect(thread, "__setattr__"_name, {self, name, value});
}

// Unlike other special methods, __get__ is called as it is found, without being bound.
Result<Value> descriptor_get(Thread& thread, View self, View instance, View owner) {
  const Value method = type_of(self).lookup("__get__"_name);
  if (!method) return self;
  return call(thread, method, self, instance.or_none(), owner.or_none());
}

Status descriptor_set(Thread& thread, View self, View instance, View value) {
  if (!value) return call_for_effect(thread, "__delete__"_name, {self, instance});
  return call_for_effect(thread, "__set__"_name, {self, instance, value});
}

// Calls an attribute of the type of `self` as a method of `self`.
Result<Value> call_on(Thread& thread, View method, View self, const Arguments& arguments) {
  if (type_of(method).has(type_flag::method_descriptor)) {
    return call_prepending(thread, method, self, arguments);
  }
  const Value bound = TRY(bind_attribute(thread, method, self, type_of(self)));
  return vectorcall(thread, bound, arguments);
}

Result<Value> call_instance(Thread& thread, View self, Tuple& positional, Dict* keywords) {
  const Nesting nesting(thread);
  TRY(nesting.check(while_calling));
  const Value method = TRY(find_required(thread, self, "__call__"_name));
  if (keywords == nullptr || keywords->size() == 0) {
    return call_on(thread, method, self, {positional.data(), positional.size()});
  }
  const Value bound = TRY(bind_attribute(thread, method, self, type_of(self)));
  return call_with_tuple(thread, bound, positional, keywords);
}

Result<Value> create(Thread& thread, View type, const Arguments& arguments) {
  const Nesting nesting(thread);
  TRY(nesting.check(while_calling));
  AttributeCache& cache = interpreter.state.once([] { return AttributeCache(); });
  const Value function = TRY(load_attribute(thread, type, "__new__"_name, cache));
  return call_prepending(thread, function, type, arguments);
}

Status initialize(Thread& thread, View self, const Arguments& arguments) {
  const Nesting nesting(thread);
  TRY(nesting.check(while_calling));
  const Value method = TRY(find_required(thread, self, "__init__"_name));
  const Value result = TRY(call_on(thread, method, self, arguments));
  return check_initializer_result(thread, result);
}

Status finalize_instance(Thread& thread, View self) {
  TRY(call_special(thread, self, "__del__"_name));
  return {};
}

}  // namespace

SlotFunction trampoline_for(Slot which) {
#define BINARY(name) \
  case Slot::name: return &binary<Slot::name>;
#define UNARY(name) \
  case Slot::name: return &unary<Slot::name>;
#define BINARY_OPERATOR(name, symbol, stem) \
  BINARY(name) BINARY(Reflected##name) BINARY(InPlace##name)
  switch (which) {
#include "runtime/core/operators.inc"
    BINARY(Divmod)
    BINARY(ReflectedDivmod)
    BINARY(GetItem)
    UNARY(Negative)
    UNARY(Positive)
    UNARY(Invert)
    UNARY(Absolute)
    UNARY(Int)
    UNARY(Float)
    UNARY(Index)
    UNARY(Repr)
    UNARY(Str)
    UNARY(Next)
    UNARY(Await)
    UNARY(AsyncIterate)
    UNARY(AsyncNext)
    case Slot::PowerModulo: return &power_modulo;
    case Slot::Bool: return &truth;
    case Slot::Hash: return &hash_value;
    case Slot::Compare: return &comparison;
    case Slot::Length: return &size;
    case Slot::Contains: return &membership;
    case Slot::SetItem: return &assign_item;
    case Slot::DeleteItem: return &remove_item;
    case Slot::Iterate: return &iterator;
    case Slot::GetAttribute: return &read_attribute;
    case Slot::SetAttribute: return &write_attribute;
    case Slot::DescriptorGet: return &descriptor_get;
    case Slot::DescriptorSet: return &descriptor_set;
    case Slot::TupleCall: return &call_instance;
    case Slot::New: return &create;
    case Slot::Initialize: return &initialize;
    case Slot::Finalize: return &finalize_instance;
    case Slot::GetBuffer: return &get_buffer_by_method;
    case Slot::ReleaseBuffer: return &release_buffer_by_method;
    default: return {};
  }
#undef BINARY
#undef UNARY
}

}  // namespace pyassay::runtime
