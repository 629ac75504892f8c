// What the files of itertools share. https://docs.python.org/3.12/library/itertools.html
#pragma once

#include "modules/module.hpp"
#include "runtime/containers/common_members.hpp"
#include "runtime/containers/items.hpp"

namespace pyassay::modules::itertools {

extern Type chain_type, islice_type;

// Each adds the types of one file.
void add_combinatoric_types(Module& module);
void add_generating_types(Module& module);
void add_selecting_types(Module& module);
void add_splitting_types(Module& module);

Result<Value> tee(Thread& thread, View iterable, int64_t count);

constexpr TypeOptions described(const char* doc) {
  return {.flags = type_flag::subclassable, .doc = doc};
}

Status warn_about_pickling(Thread& thread);

template <auto body>
Result<Value> warn_and_reduce(Thread& thread, View self) {
  TRY(warn_about_pickling(thread));
  return detail::adapt_to<Slot::Repr, body>().unary(thread, self);
}
template <auto body>
Status warn_and_restore(Thread& thread, View self, View state) {
  TRY(warn_about_pickling(thread));
  return detail::adapt_to<Slot::DeleteItem, body>().remove(thread, self, state);
}
// __reduce__ and __setstate__, which Python 3.12 deprecates for these types.
template <auto body>
constexpr Member deprecated_reduce() {
  return reduce_method<&warn_and_reduce<body>>();
}
template <auto body>
constexpr Member deprecated_set_state() {
  return set_state_method<&warn_and_restore<body>>();
}

// What __reduce__ returns: the type, its arguments and, unless it is empty, the state.
Value reduction(View self, Ref<Tuple> arguments, View state = {});
// The state as a tuple with from `least` to `most` items.
Result<Tuple*> state_tuple(Thread& thread, View state, int64_t least, int64_t most);

}  // namespace pyassay::modules::itertools
