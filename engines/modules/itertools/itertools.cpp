// Assembles the itertools module.
#include "modules/itertools/itertools.hpp"

namespace pyassay::modules {
namespace itertools {

Status warn_about_pickling(Thread& thread) {
  return warn(thread, DeprecationWarning,
              "Pickle, copy, and deepcopy support will be removed from itertools in Python 3.14.");
}

Value reduction(View self, Ref<Tuple> arguments, View state) {
  if (state) return make_tuple({type_of(self), arguments, state});
  return make_pair(type_of(self), std::move(arguments));
}

Result<Tuple*> state_tuple(Thread& thread, View state, int64_t least, int64_t most) {
  Tuple* const tuple = try_as<Tuple>(state);
  if (tuple == nullptr) return thread.raise(TypeError, "state is not a tuple");
  if (tuple->size() < least || tuple->size() > most)
    return thread.raise(TypeError, "invalid arguments");
  return tuple;
}

namespace {

const Member functions[] = {
    function<&tee>("tee(iterable, n=2, /)", "A tuple of n independent iterators over the items."),
};

Status populate(Thread&, Module& module) {
  add_combinatoric_types(module);
  add_generating_types(module);
  add_selecting_types(module);
  add_splitting_types(module);
  return {};
}

}  // namespace
}  // namespace itertools

extern const NativeModule itertools_module{"itertools", "Building blocks for iterators.",
                                           itertools::functions, &itertools::populate};

}  // namespace pyassay::modules
