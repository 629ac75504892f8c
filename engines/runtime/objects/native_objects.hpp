// What the descriptors and functions that stand for native code have in common.
#pragma once

#include <string>

#include "runtime/objects/descriptors.hpp"

namespace pyassay::runtime {

// classmethod_descriptor, which has NativeMethod's layout.
extern Type native_class_method_type;

// __text_signature__ for "name(parameters)", with `receiver` (such as "$self") first unless empty.
std::string text_signature(std::string_view text, std::string_view receiver);
// "Owner.name"
std::string qualify(Type& owner, std::string_view name);
// A docstring, or None for a null or empty one.
Value optional_text(const char* text);
// The __reduce__ value that fetches owner.name again.
Result<Value> reduce_to_attribute(Thread& thread, View owner, View name);
// Refuses to apply the descriptor `name` of `owner` to `instance`.
[[gnu::cold]] Failure raise_foreign_instance(Thread& thread, std::string_view name, Type& owner,
                                             View instance);
// The hash of a function that is bound to `self`.
int64_t hash_binding(View self, int64_t function_hash);
// Whether `callable.__isabstractmethod__` is there and true; `callable` may be empty.
Result<bool> is_abstract(Thread& thread, View callable);

}  // namespace pyassay::runtime
