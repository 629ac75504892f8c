// classmethod and staticmethod.
#include "runtime/containers/common_members.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/function.hpp"
#include "runtime/objects/native_objects.hpp"

namespace pyassay::runtime {
namespace {

const char* kind_of(View self) { return is<ClassMethod>(self) ? "classmethod" : "staticmethod"; }

Status initialize(Thread& thread, WrappedCallable& self, const Arguments& arguments) {
  if (arguments.keyword_names != nullptr) {
    return thread.raise(TypeError, "{}() takes no keyword arguments", kind_of(self));
  }
  if (arguments.count != 1) {
    return thread.raise(TypeError, "{} expected 1 argument, got {}", kind_of(self),
                        arguments.count);
  }
  const Value old = std::exchange(self.callable, arguments[0]);
  if (old) forget_all_versions();
  for (Str* name : {&"__module__"_name, &"__name__"_name, &"__qualname__"_name, &"__doc__"_name,
                    &"__annotations__"_name}) {
    if (const Value value = TRY(get_optional_attribute(thread, arguments[0], *name))) {
      TRY(set_attribute(thread, self, *name, value));
    }
  }
  return {};
}

Result<Value> unwrap(Thread& thread, WrappedCallable& self) {
  if (self.callable) return self.callable;
  return thread.raise(RuntimeError, "uninitialized {} object", kind_of(self));
}

Result<Value> bind_to_class(Thread& thread, WrappedCallable& self, View instance, View owner) {
  Value callable = TRY(unwrap(thread, self));
  const Value type = owner ? owner : View(type_of(instance));
  const auto get = type_of(callable).slot<Slot::DescriptorGet>();
  if (get == nullptr || is_exactly<Function>(callable)) {
    return make<BoundMethod>(std::move(callable), type);
  }
  const Nesting nesting(thread);
  TRY(nesting.check(" while binding a class method"));
  return get(thread, callable, type, type);
}

Result<Value> bind_to_nothing(Thread& thread, WrappedCallable& self, View, View) {
  return unwrap(thread, self);
}

Result<Value> call_wrapped(Thread& thread, WrappedCallable& self, const Arguments& arguments) {
  const Value callable = TRY(unwrap(thread, self));
  return vectorcall(thread, callable, arguments);
}

Result<std::string> describe(Thread& thread, WrappedCallable& self) {
  const Value callable = self.callable;
  return fmt::format("<{}({})>", kind_of(self),
                     callable ? TRY(repr(thread, callable))->utf8() : "<NULL>");
}

Result<bool> wraps_abstract(Thread& thread, WrappedCallable& self) {
  return is_abstract(thread, Value(self.callable));
}

const Member shared_rows[] = {
    empty_constructor<WrappedCallable>(),
    slot<Slot::Initialize, &initialize>(),
    slot<Slot::Repr, &describe>(),
    field<&WrappedCallable::callable>("__func__"),
    field<&WrappedCallable::callable>("__wrapped__"),
    attribute<&wraps_abstract>("__isabstractmethod__"),
};
const Members shared_members = shared_rows;

const Member class_method_members[] = {slot<Slot::DescriptorGet, &bind_to_class>()};

const Member static_method_members[] = {
    slot<Slot::DescriptorGet, &bind_to_nothing>(),
    slot<Slot::VectorCall, &call_wrapped>(),
};

}  // namespace

Type ClassMethod::type{layout_of<WrappedCallable>,
                       "classmethod",
                       class_method_members,
                       {.flags = type_flag::subclassable,
                        .doc = "A method that receives the class instead of an instance.",
                        .dict_offset = dict_offset_of(&WrappedCallable::dict),
                        .more_members = {&shared_members}}};
Type StaticMethod::type{layout_of<WrappedCallable>,
                        "staticmethod",
                        static_method_members,
                        {.flags = type_flag::subclassable,
                         .doc = "A method that receives neither the class nor an instance.",
                         .dict_offset = dict_offset_of(&WrappedCallable::dict),
                         .more_members = {&shared_members}}};

}  // namespace pyassay::runtime
