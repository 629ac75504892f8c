// Length, membership and subscription.
#include "runtime/containers/plain_slices.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/special_methods.hpp"
#include "runtime/objects/type_hints.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::runtime {
namespace {

Result<Value> subscript_class(Thread& thread, Type& type, View key) {
  if (&type == &Type::type) return make_generic_alias(type, key);
  const Value method = TRY(get_optional_attribute(thread, type, "__class_getitem__"_name));
  if (!method.is_empty_or_none()) return call(thread, method, key);
  return thread.raise(TypeError, "type '{}' is not subscriptable", type.name());
}

// A class that has only one of __setitem__ and __delitem__ reports the other as a missing
// attribute.
bool is_defined_by_class(View container, Slot which) {
  return type_of(container).slot(which) == trampoline_for(which);
}

// CPython converts the index for what might have been a sequence before it finds that the object
// cannot be changed. Gives whether this is such a case.
Result<bool> check_position(Thread& thread, const Type& type, View key) {
  const bool might_be_sequence = type.has(type_flag::heap) || type.slot(Slot::Length);
  if (!might_be_sequence || !has_index(key)) return false;
  TRY(to_size(thread, key, &IndexError));
  return true;
}

Result<int64_t> hinted_length(Thread& thread, View value, int64_t fallback) {
  Result<Value> asked = call_special(thread, value, "__length_hint__"_name);
  if (asked.failed())
    return thread.catch_exception(TypeError) ? fallback : Result<int64_t>(Failure{});
  const Value hint = asked.take();
  if (!hint || hint == NotImplemented) return fallback;
  if (!is_int(hint)) {
    return thread.raise(TypeError, "__length_hint__ must be an integer, not {}", type_name(hint));
  }
  const std::optional<int64_t> count = int_as_int64(hint);
  if (!count) return thread.raise(OverflowError, "Python int too large to convert to C ssize_t");
  if (*count < 0) return thread.raise(ValueError, "__length_hint__() should return >= 0");
  return *count;
}

}  // namespace

Result<int64_t> length(Thread& thread, View value) {
  if (const auto function = type_of(value).slot<Slot::Length>()) return function(thread, value);
  return thread.raise(TypeError, "object of type '{}' has no len()", type_name(value));
}

Result<int64_t> length_hint(Thread& thread, View value, int64_t fallback) {
  if (const auto function = type_of(value).slot<Slot::Length>()) {
    const Result<int64_t> exact = function(thread, value);
    if (!exact.failed() || !thread.catch_exception(TypeError)) return exact;
  }
  return hinted_length(thread, value, fallback);
}

Result<bool> contains(Thread& thread, View container, View item) {
  if (const auto function = type_of(container).slot<Slot::Contains>()) {
    return function(thread, container, item);
  }
  Result<Value> started = iterate(thread, container);
  if (started.failed()) {
    if (!thread.catch_exception(TypeError)) return Failure{};
    return thread.raise(TypeError, "argument of type '{}' is not iterable", type_name(container));
  }
  const Value iterator = started.take();
  while (const Value candidate = TRY(next(thread, iterator))) {
    if (TRY(identical_or_equal(thread, candidate, item))) return true;
    TRY(thread.poll());
  }
  return false;
}

Result<Value> get_item(Thread& thread, View container, View key) {
  if (const auto function = type_of(container).slot<Slot::GetItem>()) [[likely]]
    return function(thread, container, key);
  if (is<Type>(container)) return subscript_class(thread, as<Type>(container), key);
  return thread.raise(TypeError, "'{}' object is not subscriptable", type_name(container));
}

Result<Value> get_optional_item(Thread& thread, View container, View key) {
  if (is_exactly<Dict>(container)) return TRY(as<Dict>(container).find(thread, key));
  const Result<Value> item = get_item(thread, container, key);
  return item.failed() && thread.catch_exception(KeyError) ? Result<Value>(Value()) : item;
}

Status set_item(Thread& thread, View container, View key, View value) {
  if (const auto function = type_of(container).slot<Slot::SetItem>()) [[likely]]
    return function(thread, container, key, value);
  if (is_defined_by_class(container, Slot::DeleteItem)) {
    return thread.raise_with(AttributeError, "__setitem__"_name);
  }
  TRY(check_position(thread, type_of(container), key));
  return thread.raise(TypeError, "'{}' object does not support item assignment",
                      type_name(container));
}

Status delete_item(Thread& thread, View container, View key) {
  const Type& type = type_of(container);
  if (const auto function = type.slot<Slot::DeleteItem>()) return function(thread, container, key);
  if (is_defined_by_class(container, Slot::SetItem)) {
    return thread.raise_with(AttributeError, "__delitem__"_name);
  }
  const bool is_positional = TRY(check_position(thread, type, key));
  return thread.raise(TypeError, "'{}' object {} support item deletion", type_name(container),
                      is_positional ? "doesn't" : "does not");
}

Result<Value> get_slice(Thread& thread, View container, View start, View stop) {
  if (const Result<Value> part = try_plain_slice(thread, container, start, stop); part.peek())
    return part;
  const LentSlice slice(start, stop, None);
  if (!slice.suits(container)) return get_item(thread, container, make<Slice>(start, stop, None));
  if (const ByteArray* const bytes = try_as_exactly<ByteArray>(container)) {
    return make_bytearray(thread, plain_part(bytes->view(), start, stop));
  }
  return get_item(thread, container, slice);
}

bool is_sequence(View value) {
  const Type& type = type_of(value);
  return type.slot(Slot::GetItem) && !type.has(type_flag::dict_family | type_flag::mapping_only);
}

}  // namespace pyassay::runtime
