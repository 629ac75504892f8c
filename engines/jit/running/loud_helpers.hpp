// What compiled code calls when anything may happen, besides the runtime's own functions. Each
// gives an owned value or fails, and borrows its arguments unless it says otherwise.
#pragma once

#include "jit/settings.hpp"
#include "runtime/core/member.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/execution/statements.hpp"
#include "runtime/numbers/int.hpp"

namespace pyassay::jit {

// A function of the runtime that gives nothing, a bool or a size, as one that gives a value.
template <auto function>
struct AsValue;
template <class Outcome, class... Parameters, Result<Outcome> (*function)(Thread&, Parameters...)>
struct AsValue<function> {
  static Result<Value> call(Thread& thread, Parameters... arguments) {
    if constexpr (std::is_void_v<Outcome>) {
      TRY(function(thread, arguments...));
      return None;
    } else if constexpr (std::is_same_v<Outcome, bool>) {
      return boolean(TRY(function(thread, arguments...)));
    } else {
      return make_int(TRY(function(thread, arguments...)));
    }
  }
};

// The values are the callee and its arguments, which it consumes. `names` may be null.
Result<Value> call_anything(Thread& thread, Value* values, int64_t count, Tuple* names);
// Those of a Call, for callees that are known to be native.
Result<Value> call_native_with(Thread& thread, const Native& native, const View* values,
                               int64_t count, Tuple* names);
Result<Value> call_type_with(Thread& thread, View type, const View* values, int64_t count,
                             Tuple* names);
Result<Value> call_spread(Thread& thread, View callee, View positional, View mapping,
                          bool copies_mapping);

Result<Value> get_stepped_slice(Thread& thread, View container, View start, View stop, View step);
Status delete_slice(Thread& thread, View container, View start, View stop, View step);
Status set_slice(Thread& thread, View container, View start, View stop, View value);
Result<Value> build_set(Thread& thread, const View* items, int64_t count);
// From keys and values in turn, or with a tuple of `keys` from values alone.
Result<Value> build_dict(Thread& thread, const View* items, int64_t count, View keys);
Status add_to_dict(Thread& thread, Dict& dict, View key, View value);

// The empty value at the end.
Result<Value> next_item(Thread& thread, View iterator);
// A tuple of the targets' values.
Result<Value> unpack_to_tuple(Thread& thread, View source, int64_t count, int64_t star);
// A tuple of what the enter method has given and the exit method.
Result<Value> enter_to_pair(Thread& thread, View manager);
// To a generator or coroutine, which is finished afterwards unless the result is a yielded one.
Result<Value> send_to_delegate(Thread& thread, Generator& delegate, View value,
                               const ItemSink* sink);

}  // namespace pyassay::jit
