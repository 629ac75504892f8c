// Methods: a function together with its first argument.
#include "runtime/native.hpp"
#include "runtime/objects/function.hpp"
#include "runtime/objects/native_objects.hpp"

namespace pyassay::runtime {
namespace {

Result<Value> create(Thread& thread, Type&, View function, View instance) {
  if (!is_callable(function)) return thread.raise(TypeError, "first argument must be callable");
  if (instance.is_none()) return thread.raise(TypeError, "instance must not be None");
  return make<BoundMethod>(function, instance);
}

Result<Value> call_bound(Thread& thread, BoundMethod& self, const Arguments& arguments) {
  return call_prepending(thread, self.function, self.self, arguments);
}

// What the method type lacks is read from the function.
Result<Value> read_attribute(Thread& thread, BoundMethod& self, Str& name) {
  if (const View own = BoundMethod::type.lookup(name)) {
    return bind_attribute(thread, own, self, BoundMethod::type);
  }
  const Nesting nesting(thread);
  TRY(nesting.check(" while getting an attribute of a method"));
  return get_attribute(thread, self.function, name);
}

Result<Value> get_doc(Thread& thread, BoundMethod& self) {
  return get_attribute(thread, self.function, "__doc__"_name);
}

Result<std::string> describe(Thread& thread, BoundMethod& self) {
  Value name = TRY(get_optional_attribute(thread, self.function, "__qualname__"_name));
  if (!name) name = TRY(get_optional_attribute(thread, self.function, "__name__"_name));
  return fmt::format("<bound method {} of {}>", is<Str>(name) ? as<Str>(name) : "?"_name,
                     TRY(repr(thread, self.self)));
}

Result<Value> compare_methods(Thread& thread, BoundMethod& self, View other,
                              Comparison comparison) {
  const BoundMethod* that = try_as<BoundMethod>(other);
  if (that == nullptr || !is_equality(comparison)) return NotImplemented;
  const bool equal =
      TRY(identical_or_equal(thread, self.function, that->function)) && self.self == that->self;
  return boolean(equal == (comparison == Comparison::Equal));
}

Result<int64_t> hash_method(Thread& thread, BoundMethod& self) {
  const Nesting nesting(thread);
  TRY(nesting.check(" while hashing a method"));
  return hash_binding(self.self, TRY(hash(thread, self.function)));
}

Result<Value> reduce(Thread& thread, BoundMethod& self) {
  const Value name = TRY(get_attribute(thread, self.function, "__name__"_name));
  return reduce_to_attribute(thread, self.self, name);
}

const Member members[] = {
    constructor<&create, "method(function, instance, /)">(),
    slot<Slot::VectorCall, &call_bound>(),
    slot<Slot::GetAttribute, &read_attribute>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Compare, &compare_methods>(),
    slot<Slot::Hash, &hash_method>(),
    method<&reduce>("__reduce__()", "How to pickle this method."),
    field<&BoundMethod::function>("__func__", "The function that the method calls."),
    field<&BoundMethod::self>("__self__", "The object that the method is bound to."),
    attribute<&get_doc>("__doc__"),
};

}  // namespace

Type BoundMethod::type{
    layout_of<BoundMethod>,
    "method",
    members,
    {.flags = type_flag::weak_referenceable, .doc = "A function bound to its first argument."}};

}  // namespace pyassay::runtime
