// The slots of native types as methods: wrapper_descriptor, method-wrapper and __new__.
#include "runtime/containers/set.hpp"
#include "runtime/core/member_appearance.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/native_objects.hpp"
#include "runtime/objects/special_methods.hpp"
#include "runtime/objects/type_details.hpp"
#include "runtime/protocols/attribute_name.hpp"
#include "runtime/protocols/tuple_call.hpp"

namespace pyassay::runtime {
namespace {

struct BoundWrapper : Object {
  static Type type;
  Ref<SlotWrapper> wrapper;
  Value self;
  void trace(Tracer& tracer) { tracer(self); }
};

bool is_power(Slot which) {
  return which == Slot::Power || which == Slot::ReflectedPower || which == Slot::InPlacePower ||
         which == Slot::PowerModulo;
}

// How many arguments a method takes after `self`, and their names.
struct Parameters {
  int least;
  int most;
  const char* text;
};
constexpr int unlimited = -1;

Parameters parameters_of(const SpecialMethod& method) {
  const bool deletes = method.variant == 1;
  if (method.slot == Slot::InPlacePower) return {1, 2, "($self, value, /)"};
  if (is_power(method.slot)) return {1, 2, "($self, value, mod=None, /)"};
  switch (method.slot) {
    case Slot::GetItem:
    case Slot::DeleteItem:
    case Slot::Contains: return {1, 1, "($self, key, /)"};
    case Slot::SetItem: return {2, 2, "($self, key, value, /)"};
    case Slot::GetAttribute: return {1, 1, "($self, name, /)"};
    case Slot::SetAttribute:
      return deletes ? Parameters{1, 1, "($self, name, /)"}
                     : Parameters{2, 2, "($self, name, value, /)"};
    case Slot::DescriptorGet: return {1, 2, "($self, instance, owner=None, /)"};
    case Slot::DescriptorSet:
      return deletes ? Parameters{1, 1, "($self, instance, /)"}
                     : Parameters{2, 2, "($self, instance, value, /)"};
    case Slot::VectorCall:
    case Slot::TupleCall:
    case Slot::Initialize: return {0, unlimited, "($self, /, *args, **kwargs)"};
    case Slot::GetBuffer: return {1, 1, "($self, flags, /)"};
    case Slot::ReleaseBuffer: return {1, 1, "($self, buffer, /)"};
    default: break;
  }
  using enum SlotSignature;
  const SlotSignature signature = method.signature;
  if (signature == binary || signature == repeat || signature == compare) {
    return {1, 1, "($self, value, /)"};
  }
  return {0, 0, "($self, /)"};
}

Status check_arguments(Thread& thread, const SpecialMethod& method, const Arguments& arguments) {
  const auto [least, most, text] = parameters_of(method);
  if (most == unlimited) return {};
  if (arguments.keyword_names != nullptr) {
    return thread.raise(TypeError, "wrapper {}() takes no keyword arguments", method.text);
  }
  if (arguments.count >= least && arguments.count <= most) return {};
  const bool too_few = arguments.count < least;
  const int wanted = too_few ? least : most;
  return thread.raise(TypeError, "{}expected {}{} argument{}, got {}", most > 1 ? " " : "",
                      least == most ? "" : (too_few ? "at least " : "at most "), wanted,
                      wanted == 1 ? "" : "s", arguments.count);
}

Result<Value> call_power(Thread& thread, const SlotWrapper& wrapper, View self,
                         const Arguments& arguments) {
  const Type& owner = *wrapper.owner;
  const Slot which = wrapper.method->slot;
  if (arguments.count == 1 || arguments[1].is_none()) {
    const SlotFunction function = owner.slot(which == Slot::PowerModulo ? Slot::Power : which);
    return function ? function.binary(thread, self, arguments[0]) : NotImplemented;
  }
  View other = arguments[0];
  if (which == Slot::ReflectedPower) std::swap(self, other);
  const auto function = owner.slot<Slot::PowerModulo>();
  return function != nullptr ? function(thread, self, other, arguments[1]) : NotImplemented;
}

Status call_set_attribute(Thread& thread, const SlotWrapper& wrapper, View self,
                          const Arguments& arguments) {
  const auto function = wrapper.owner->slot<Slot::SetAttribute>();
  // object.__setattr__ must not get round a native type's own rules, such as those of `type`.
  const auto required = native_base_of(type_of(self)).slot<Slot::SetAttribute>();
  if (function != required && required != &object_set_attribute) {
    return thread.raise(TypeError, "can't apply this {} to {} object", wrapper.method->text,
                        type_name(self));
  }
  Str* const name = TRY(attribute_name(thread, arguments[0]));
  return function(thread, self, *name, arguments.count == 2 ? arguments[1] : View());
}

Result<Value> call_descriptor_get(Thread& thread, SlotFunction function, View self,
                                  const Arguments& arguments) {
  const View instance = arguments[0].is_none() ? View() : arguments[0];
  const View owner = arguments.count == 1 || arguments[1].is_none() ? View() : arguments[1];
  if (!instance && !owner) return thread.raise(TypeError, "__get__(None, None) is invalid");
  return function.ternary(thread, self, instance, owner);
}

Result<Value> call_wrapper_on(Thread& thread, const SlotWrapper& wrapper, View self,
                              const Arguments& arguments) {
  using detail::to_result;
  const SpecialMethod& method = *wrapper.method;
  const SlotFunction function = wrapper.owner->slot(method.slot);
  const bool takes_nothing =
      method.signature == SlotSignature::unary || method.signature == SlotSignature::measure;
  if (method.signature != SlotSignature::initialize &&
      (!takes_nothing || arguments.count != 0 || arguments.keyword_names != nullptr)) {
    TRY(check_arguments(thread, method, arguments));
  }
  if (is_power(method.slot)) return call_power(thread, wrapper, self, arguments);
  switch (method.signature) {
    case SlotSignature::unary: {
      Value result = TRY(function.unary(thread, self));
      if (!result) return thread.raise_with(StopIteration);
      return result;
    }
    case SlotSignature::binary: return function.binary(thread, self, arguments[0]);
    case SlotSignature::ternary: return call_descriptor_get(thread, function, self, arguments);
    case SlotSignature::repeat:
      return function.repeat(thread, self, TRY(to_size(thread, arguments[0], &OverflowError)));
    case SlotSignature::compare:
      return function.compare(thread, self, arguments[0], static_cast<Comparison>(method.variant));
    case SlotSignature::predicate: return to_result(function.predicate(thread, self));
    case SlotSignature::contains: return to_result(function.contains(thread, self, arguments[0]));
    case SlotSignature::measure: return to_result(function.measure(thread, self));
    case SlotSignature::action: return to_result(function.action(thread, self));
    case SlotSignature::remove: return to_result(function.remove(thread, self, arguments[0]));
    case SlotSignature::assign:
      return to_result(function.assign(thread, self, arguments[0],
                                       arguments.count == 2 ? arguments[1] : View()));
    case SlotSignature::get_attribute: {
      Str* const name = TRY(attribute_name(thread, arguments[0]));
      return function.get_attribute(thread, self, *name);
    }
    case SlotSignature::set_attribute:
      return to_result(call_set_attribute(thread, wrapper, self, arguments));
    case SlotSignature::vector_call: return function.vector_call(thread, self, arguments);
    case SlotSignature::tuple_call: {
      const Ref<Dict> keywords = TRY(keywords_as_dict(thread, arguments));
      return function.tuple_call(thread, self, *make_tuple(arguments.positional()), keywords.get());
    }
    case SlotSignature::initialize: return to_result(function.initialize(thread, self, arguments));
    case SlotSignature::get_buffer:
      return view_native_buffer(thread, *wrapper.owner, self, arguments[0]);
    default: return to_result(release_native_buffer(thread, self, arguments[0]));
  }
}

PYASSAY_INLINE Result<Value> call_unbound(Thread& thread, View callee, const Arguments& arguments) {
  const SlotWrapper& self = as<SlotWrapper>(callee);
  if (arguments.count == 0) {
    return thread.raise(TypeError, "descriptor '{}' of '{}' object needs an argument",
                        self.method->text, self.owner->name());
  }
  if (!is_instance_of(arguments[0], *self.owner)) {
    return thread.raise(TypeError, "descriptor '{}' requires a '{}' object but received a '{}'",
                        self.method->text, self.owner->name(), type_name(arguments[0]));
  }
  return call_wrapper_on(thread, self, arguments[0], arguments.without_first());
}

Result<Value> bind(Thread& thread, SlotWrapper& self, View instance, View) {
  if (!instance) return self;
  if (!is_instance_of(instance, *self.owner)) {
    return raise_foreign_instance(thread, self.method->text, *self.owner, instance);
  }
  return make<BoundWrapper>(self, instance);
}

std::string describe_unbound(Thread&, SlotWrapper& self) {
  return fmt::format("<slot wrapper '{}' of '{}' objects>", self.method->text, self.owner->name());
}

// The attributes below serve both types.
SlotWrapper& wrapper_of(View self) {
  return is_exactly<SlotWrapper>(self) ? as<SlotWrapper>(self) : *as<BoundWrapper>(self).wrapper;
}
Str& get_name(Thread&, View self) { return wrapper_of(self).method->name(); }
Type& get_owner(Thread&, View self) { return *wrapper_of(self).owner; }
std::string get_qualified_name(Thread&, View self) {
  return qualify(*wrapper_of(self).owner, wrapper_of(self).method->text);
}
std::string get_doc(Thread&, View self) {
  return fmt::format("The built-in implementation of {}.", wrapper_of(self).method->text);
}
std::string get_signature(Thread&, View self) {
  return parameters_of(*wrapper_of(self).method).text;
}
Result<Value> reduce(Thread& thread, View self) {
  const View owner = is_exactly<SlotWrapper>(self) ? View(*wrapper_of(self).owner)
                                                   : View(as<BoundWrapper>(self).self);
  return reduce_to_attribute(thread, owner, get_name(thread, self));
}

Result<Value> call_bound(Thread& thread, View callee, const Arguments& arguments) {
  const BoundWrapper& self = as<BoundWrapper>(callee);
  return call_wrapper_on(thread, *self.wrapper, self.self, arguments);
}

std::string describe_bound(Thread&, BoundWrapper& self) {
  return fmt::format("<method-wrapper '{}' of {} object at {:#x}>", self.wrapper->method->text,
                     type_name(self.self), self.self.bits());
}

View compare_bound(Thread&, BoundWrapper& self, View other, Comparison comparison) {
  const BoundWrapper* that = try_as<BoundWrapper>(other);
  if (that == nullptr || !is_equality(comparison)) return NotImplemented;
  const bool equal = self.wrapper.get() == that->wrapper.get() && self.self == that->self;
  return boolean(equal == (comparison == Comparison::Equal));
}

int64_t hash_bound(Thread&, BoundWrapper& self) {
  return hash_binding(self.self, hash_identity(self.wrapper));
}

Result<Value> call_new(Thread& thread, Type& owner, const Arguments& arguments) {
  const std::string_view name = owner.name();
  if (arguments.count == 0) {
    return thread.raise(TypeError, "{}.__new__(): not enough arguments", name);
  }
  Type* const wanted = try_as<Type>(arguments[0]);
  if (wanted == nullptr) {
    return thread.raise(TypeError, "{}.__new__(X): X is not a type object ({})", name,
                        type_name(arguments[0]));
  }
  if (!wanted->is_subtype_of(owner)) {
    return thread.raise(TypeError, "{0}.__new__({1}): {1} is not a subtype of {0}", name,
                        wanted->name());
  }
  const Type& native = native_base_of(*wanted);
  if (!(native.slot(Slot::New) == owner.slot(Slot::New))) {
    return thread.raise(TypeError, "{}.__new__({}) is not safe, use {}.__new__()", name,
                        wanted->name(), native.name());
  }
  return owner.slot<Slot::New>()(thread, *wanted, arguments.without_first());
}

template <Type& owner, Slot which>
auto call_directly(Thread& thread, View self, View key) {
  return owner.slot<which>()(thread, self, key);
}

template <Type& owner>
const Member direct_subscript = method<&call_directly<owner, Slot::GetItem>>(
    &owner == &List::type ? "__getitem__(index, /)" : "__getitem__(key, /)", "The item self[key].");
template <Type& owner>
const Member direct_membership = method<&call_directly<owner, Slot::Contains>>(
    "__contains__(key, /)", "Whether key is in self.");

const Member shared_rows[] = {
    attribute<&get_qualified_name>("__qualname__"),
    attribute<&get_doc>("__doc__"),
    attribute<&get_signature>("__text_signature__"),
    method<&reduce>("__reduce__()", "How to pickle this method."),
};
const Members shared_members = shared_rows;

// As in CPython, slot wrappers are called with a tuple.
const Member unbound_members[] = {
    shown_as_field(attribute<&get_name>("__name__")),
    shown_as_field(attribute<&get_owner>("__objclass__")),
    slot<Slot::TupleCall, &through_tuple<&call_unbound>>(),
    slot<Slot::DescriptorGet, &bind>(),
    slot<Slot::Repr, &describe_unbound>(),
};

const Member bound_members[] = {
    attribute<&get_name>("__name__"),
    attribute<&get_owner>("__objclass__"),
    slot<Slot::TupleCall, &through_tuple<&call_bound>>(),
    slot<Slot::Repr, &describe_bound>(),
    slot<Slot::Compare, &compare_bound>(),
    slot<Slot::Hash, &hash_bound>(),
    field<&BoundWrapper::self>("__self__"),
};

Type BoundWrapper::type{
    layout_of<BoundWrapper>, "method-wrapper", bound_members, {.more_members = {&shared_members}}};

}  // namespace

Type SlotWrapper::type{layout_of<SlotWrapper>,
                       "wrapper_descriptor",
                       unbound_members,
                       {.flags = type_flag::method_descriptor, .more_members = {&shared_members}}};

const Member* direct_method_for(const Type& type, Slot which) {
  if (which == Slot::GetItem) {
    if (&type == &Dict::type) return &direct_subscript<Dict::type>;
    if (&type == &List::type) return &direct_subscript<List::type>;
  } else if (which == Slot::Contains) {
    if (&type == &Dict::type) return &direct_membership<Dict::type>;
    if (&type == &set_type) return &direct_membership<set_type>;
    if (&type == &frozenset_type) return &direct_membership<frozenset_type>;
  }
  return nullptr;
}

const Member new_member =
    class_method<&call_new>("__new__(*args, **kwargs)", "Create an instance of the given type.");

}  // namespace pyassay::runtime
