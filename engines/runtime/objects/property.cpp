// property. https://docs.python.org/3.12/library/functions.html#property
#include "runtime/containers/common_members.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/objects/native_objects.hpp"

namespace pyassay::runtime {
namespace {

View unless_none(View value) { return value.is_none() ? View() : value; }

Status initialize(Thread& thread, Property& self, View getter, View setter, View deleter,
                  View given_doc) {
  const Value old_getter = std::exchange(self.getter, unless_none(getter));
  if (old_getter) forget_all_versions();
  self.setter = unless_none(setter);
  self.deleter = unless_none(deleter);
  self.doc.reset();
  self.name.reset();
  self.doc_is_from_getter = false;

  Value doc = given_doc;
  if (doc.is_none() && !getter.is_none()) {
    doc = TRY(get_optional_attribute(thread, getter, "__doc__"_name)).or_none();
    self.doc_is_from_getter = !doc.is_none();
  }
  if (is_exactly<Property>(self)) {
    self.doc = std::move(doc);
    return {};
  }
  // A subclass's own __doc__ would hide the field. One with no room for a docstring may lose an
  // explicit one, but not its getter's.
  const Status stored = set_attribute(thread, self, "__doc__"_name, doc);
  if (stored.failed() && !self.doc_is_from_getter && thread.catch_exception(AttributeError)) {
    return {};
  }
  return stored;
}

Failure raise_missing(Thread& thread, Property& self, View instance, const char* accessor) {
  const Value name = self.name;
  const std::string shown = name ? TRY(repr(thread, name))->utf8() + ' ' : "";
  return thread.raise(AttributeError, "property {}of {} object has no {}", shown,
                      TRY(repr(thread, qualified_name_of(type_of(instance)))), accessor);
}

Result<Value> get(Thread& thread, Property& self, View instance, View) {
  if (instance.is_empty_or_none()) return self;
  const Value getter = self.getter;
  if (!getter) return raise_missing(thread, self, instance, "getter");
  return call(thread, getter, instance);
}

Status set(Thread& thread, Property& self, View instance, View value) {
  const Value accessor = value ? self.setter : self.deleter;
  if (!accessor) return raise_missing(thread, self, instance, value ? "setter" : "deleter");
  TRY(value ? call(thread, accessor, instance, value) : call(thread, accessor, instance));
  return {};
}

template <Value Property::* replaced>
Result<Value> copy_with(Thread& thread, Property& self, View function) {
  const auto accessor = [&](Value Property::* which) {
    return Value(which == replaced && !function.is_none() ? function : (self.*which).or_none());
  };
  const Value getter = accessor(&Property::getter);
  const Value doc = self.doc_is_from_getter && !getter.is_none() ? None : self.doc.or_none();
  Value copy = TRY(call(thread, Value(type_of(self)), getter, accessor(&Property::setter),
                        accessor(&Property::deleter), doc));
  if (is<Property>(copy)) as<Property>(copy).name = self.name;
  return copy;
}

Status set_name(Thread& thread, Property& self, Views arguments) {
  if (arguments.size() != 2) {
    return thread.raise(TypeError, "__set_name__() takes 2 positional arguments but {} were given",
                        arguments.size());
  }
  self.name = arguments[1];
  return {};
}

Result<bool> has_abstract_accessor(Thread& thread, Property& self) {
  for (const Value& accessor : {self.getter, self.setter, self.deleter}) {
    if (TRY(is_abstract(thread, accessor))) return true;
  }
  return false;
}

const Member members[] = {
    empty_constructor<Property>(),
    initializer<&initialize, "property(fget=None, fset=None, fdel=None, doc=None)">(),
    slot<Slot::DescriptorGet, &get>(),
    slot<Slot::DescriptorSet, &set>(),
    method<&copy_with<&Property::getter>>("getter(fget, /)", "A copy with another getter."),
    method<&copy_with<&Property::setter>>("setter(fset, /)", "A copy with another setter."),
    method<&copy_with<&Property::deleter>>("deleter(fdel, /)", "A copy with another deleter."),
    method<&set_name>("__set_name__(*args)", "Remembers the property's name, for messages."),
    field<&Property::getter>("fget"),
    field<&Property::setter>("fset"),
    field<&Property::deleter>("fdel"),
    writable_field<&Property::doc>("__doc__"),
    attribute<&has_abstract_accessor>("__isabstractmethod__"),
};

}  // namespace

Type Property::type{
    layout_of<Property>,
    "property",
    members,
    {.flags = type_flag::subclassable, .doc = "An attribute that functions get, set and delete."}};

Result<bool> is_abstract(Thread& thread, View callable) {
  if (!callable) return false;
  const Value flag = TRY(get_optional_attribute(thread, callable, "__isabstractmethod__"_name));
  return flag ? is_true(thread, flag) : false;
}

}  // namespace pyassay::runtime
