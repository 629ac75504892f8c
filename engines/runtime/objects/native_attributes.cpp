// Descriptors for data: the attributes and fields of native types, and __slots__ entries.
#include "runtime/native.hpp"
#include "runtime/objects/native_objects.hpp"

namespace pyassay::runtime {
namespace {

std::string name_text(const NativeAttribute& self) { return self.member->native.text; }
std::string name_text(const MemberDescriptor& self) { return self.name->utf8(); }

template <class T>
Status check_instance(Thread& thread, T& self, View instance) {
  if (is_instance_of(instance, *self.owner)) [[likely]]
    return {};
  return raise_foreign_instance(thread, name_text(self), *self.owner, instance);
}

Result<Value> get_computed(Thread& thread, NativeAttribute& self, View instance, View) {
  if (!instance) return self;
  TRY(check_instance(thread, self, instance));
  // Many ask the object that they wrap for the same attribute, and it may be a wrapper too.
  if (thread.native_stack_is_low()) [[unlikely]]
    return thread.raise_recursion_error();
  return self.member->first.unary(thread, instance);
}

Status set_computed(Thread& thread, NativeAttribute& self, View instance, View value) {
  TRY(check_instance(thread, self, instance));
  if (self.member->second) return self.member->second.remove(thread, instance, value);
  return thread.raise(AttributeError, "attribute '{}' of '{}' objects is not writable",
                      name_text(self), self.owner->name());
}

Result<Value> get_stored(Thread& thread, MemberDescriptor& self, View instance, View) {
  if (!instance) return self;
  TRY(check_instance(thread, self, instance));
  if (self.member != nullptr) return self.member->first.unary(thread, instance);
  if (const View value = prefix_value(*instance.object(), self.prefix_offset)) return value;
  return raise_no_attribute(thread, instance, *self.name);
}

Status set_stored(Thread& thread, MemberDescriptor& self, View instance, View value) {
  TRY(check_instance(thread, self, instance));
  if (self.member != nullptr) {
    if (!self.member->second) return thread.raise(AttributeError, "readonly attribute");
    return self.member->second.remove(thread, instance, value);
  }
  Value& place = prefix_value(*instance.object(), self.prefix_offset);
  if (!value && !place) return thread.raise_with(AttributeError, self.name);
  place = value;
  return {};
}

template <class T>
std::string describe(Thread&, T& self) {
  return fmt::format("<{} '{}' of '{}' objects>",
                     std::is_same_v<T, MemberDescriptor> ? "member" : "attribute", name_text(self),
                     self.owner->name());
}
template <class T>
std::string get_name(Thread&, T& self) {
  return name_text(self);
}
template <class T>
std::string get_qualified_name(Thread&, T& self) {
  return qualify(*self.owner, name_text(self));
}
template <class T>
Value get_doc(Thread&, T& self) {
  return optional_text(self.member != nullptr ? self.member->native.doc : nullptr);
}

Result<Value> reduce(Thread& thread, MemberDescriptor& self) {
  return reduce_to_attribute(thread, self.owner, self.name);
}

const Member attribute_members[] = {
    slot<Slot::DescriptorGet, &get_computed>(),
    slot<Slot::DescriptorSet, &set_computed>(),
    slot<Slot::Repr, &describe<NativeAttribute>>(),
    attribute<&get_name<NativeAttribute>>("__name__"),
    attribute<&get_qualified_name<NativeAttribute>>("__qualname__"),
    attribute<&get_doc<NativeAttribute>>("__doc__"),
    field<&NativeAttribute::owner>("__objclass__"),
};

const Member field_members[] = {
    slot<Slot::DescriptorGet, &get_stored>(),
    slot<Slot::DescriptorSet, &set_stored>(),
    slot<Slot::Repr, &describe<MemberDescriptor>>(),
    method<&reduce>("__reduce__()", "How to pickle this descriptor."),
    field<&MemberDescriptor::name>("__name__"),
    attribute<&get_qualified_name<MemberDescriptor>>("__qualname__"),
    attribute<&get_doc<MemberDescriptor>>("__doc__"),
    field<&MemberDescriptor::owner>("__objclass__"),
};

}  // namespace

Type NativeAttribute::type{layout_of<NativeAttribute>, "getset_descriptor", attribute_members};
Type MemberDescriptor::type{layout_of<MemberDescriptor>, "member_descriptor", field_members};

}  // namespace pyassay::runtime
