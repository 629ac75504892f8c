// Getting and setting attributes.
#pragma once

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

Result<Value> get_attribute(Thread& thread, View object, Str& name);
// Empty instead of AttributeError, which is not even built in the common cases.
Result<Value> get_optional_attribute(Thread& thread, View object, Str& name);
// An empty value deletes.
Status set_attribute(Thread& thread, View object, Str& name, View value);

// For `object.name(...)`: an unbound function and needs_self = true where that saves binding it.
Result<Value> get_method(Thread& thread, View object, Str& name, bool& needs_self);
// A special method, looked up on the type and bound; empty if there is none.
Result<Value> get_special(Thread& thread, View object, Str& name);
// Applies __get__ if `attribute` has one. `instance` is empty for access through the class.
Result<Value> bind_attribute(Thread& thread, View attribute, View instance, Type& owner);

// The GetAttribute and SetAttribute slots of object, and the GetAttribute slot of type.
Result<Value> object_get_attribute(Thread& thread, View object, Str& name);
Status object_set_attribute(Thread& thread, View object, Str& name, View value);
Result<Value> type_get_attribute(Thread& thread, View object, Str& name);
// object_get_attribute, giving empty where it finds nothing.
Result<Value> object_find_attribute(Thread& thread, View object, Str& name);

// "'T' object has no attribute 'name'", with the exception's name and obj set.
[[gnu::cold]] Failure raise_no_attribute(Thread& thread, View object, Str& name);

// The object's __dict__, made if need be; null if its type gives it none.
Dict* instance_dict(View object);
// Needs an object that can have a dict. Null drops all its attributes.
void replace_instance_dict(View object, Ref<Dict> dict);

}  // namespace pyassay::runtime
