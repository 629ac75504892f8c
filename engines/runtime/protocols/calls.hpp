// Calling any object, by either protocol.
#pragma once

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

inline bool is_callable(View value) {
  const Type& type = type_of(value);
  return type.slot(Slot::VectorCall) || type.slot(Slot::TupleCall);
}

// Packs the arguments into a tuple and a dict if the callee has no vectorcall entry.
Result<Value> vectorcall(Thread& thread, View callee, const Arguments& arguments);
// Spreads the dict if the callee has a vectorcall entry. `keywords` may be null.
Result<Value> call_with_tuple(Thread& thread, View callee, Tuple& positional, Dict* keywords);
// callee(first, *arguments)
Result<Value> call_prepending(Thread& thread, View callee, View first, const Arguments& arguments);
// arguments[0].name(*rest), without making a bound method.
Result<Value> vectorcall_method(Thread& thread, Str& name, const Arguments& arguments);

template <class... Values>
Result<Value> call(Thread& thread, View callee, const Values&... values) {
  const View array[sizeof...(Values) + 1] = {View(values)...};
  return vectorcall(thread, callee, {array, sizeof...(Values)});
}

template <class... Values>
Result<Value> call_method(Thread& thread, View self, Str& name, const Values&... values) {
  const View array[] = {self, View(values)...};
  return vectorcall_method(thread, name, {array, sizeof...(Values) + 1});
}

// Binds `method`, found on the type of arguments[0], and calls it with the rest.
Result<Value> call_type_attribute(Thread& thread, View method, const Arguments& arguments);

// Calls a special method, which is looked up on the type. Empty if there is none.
template <class... Values>
Result<Value> call_special(Thread& thread, View self, Str& name, const Values&... values) {
  const View method = type_of(self).lookup(name);
  if (!method) return Value();
  const View array[] = {self, View(values)...};
  return call_type_attribute(thread, method, {array, sizeof...(Values) + 1});
}

// The keyword arguments as a new dict, or null if there are none.
Result<Ref<Dict>> keywords_as_dict(Thread& thread, const Arguments& arguments);

// For f(*value): the tuple, or a TypeError that names the callee.
Result<Ref<Tuple>> spread_positional(Thread& thread, View callee, View value);
// For f(**mapping): adds to `keywords`, and refuses a repeated name.
Status merge_keywords(Thread& thread, View callee, Dict& keywords, View mapping);

}  // namespace pyassay::runtime
