// Making classes, and the parts of the object model that engines and native modules call directly.
#pragma once

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

// Gives every native type its header and inherited slots, and fills immediate_types. Allocates
// nothing, so it runs first.
void initialize_native_types();

// type(name, bases, namespace), through the most derived metaclass.
Result<Ref<Type>> make_class(Thread& thread, Str& name, Tuple& bases, Dict& contents);
// builtins.__build_class__
Result<Value> build_class(Thread& thread, View body, View name, const Arguments& bases);

// The New and Initialize slots of `object`, and the VectorCall slot of `type`.
Result<Value> object_new(Thread& thread, View type, const Arguments& arguments);
Status object_initialize(Thread& thread, View self, const Arguments& arguments);
Result<Value> call_type(Thread& thread, View type, const Arguments& arguments);

Ref<Str> short_name_of(Type& type);
Ref<Str> qualified_name_of(Type& type);

extern Type super_type;
// super(start, self).name without the super object.
Result<Value> get_super_attribute(Thread& thread, View start, View self, Str& name);

// The __class_getitem__ of containers: class_method<&class_getitem>("__class_getitem__(item, /)").
Result<Value> class_getitem(Thread& thread, Type& origin, View item);

}  // namespace pyassay::runtime
