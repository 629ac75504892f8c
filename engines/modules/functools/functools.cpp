// _functools: reduce and cmp_to_key. https://docs.python.org/3.12/library/functools.html
#include "modules/functools/functools.hpp"

#include "runtime/containers/item_reader.hpp"
#include "runtime/containers/items.hpp"

namespace pyassay::modules {
namespace {

Result<Value> fold(Thread& thread, View function, View iterable, View initial) {
  if (!is_iterable(iterable))
    return thread.raise(TypeError, "reduce() arg 2 must support iteration");
  Value total = initial;
  TRY(read_each(thread, iterable, [&](Value item) -> Status {
    total = total ? TRY(call(thread, function, total, item)) : std::move(item);
    return {};
  }));
  if (!total) return thread.raise(TypeError, "reduce() of empty iterable with no initial value");
  return total;
}

// Without an object it is the key function, whose results are the ones with an object.
struct KeyWrapper : Object {
  static Type type;
  Value comparison;
  Value object = {};
  void trace(Tracer& tracer) { tracer(comparison, object); }
};

Value key_for(Thread&, View comparison) { return make<KeyWrapper>(comparison); }
Value wrap(Thread&, KeyWrapper& self, View object) {
  return make<KeyWrapper>(self.comparison, object);
}

Result<Value> compare_wrapped(Thread& thread, KeyWrapper& self, View other, Comparison comparison) {
  if (!is_exactly<KeyWrapper>(other))
    return thread.raise(TypeError, "other argument must be K instance");
  const Value left = self.object;
  const Value right = as<KeyWrapper>(other).object;
  if (!left || !right) return thread.raise(AttributeError, "object");
  const Value sign = TRY(call(thread, self.comparison, left, right));
  if (bool truth = false; try_compare_numbers(comparison, sign, View::small(0), truth))
    return boolean(truth);
  return compare(thread, comparison, sign, View::small(0));
}

std::string signature(Thread&, View) { return "(obj)"; }

const Member key_members[] = {
    slot<Slot::VectorCall, &detail::construct<&wrap, "K(obj)">>(),
    slot<Slot::Compare, &compare_wrapped>(),
    writable_field<&KeyWrapper::object>("obj", "The value that this key stands for."),
    attribute<&signature>("__text_signature__"),
};

Type KeyWrapper::type{layout_of<KeyWrapper>, "functools.KeyWrapper", key_members};

const Member functions[] = {
    function<&fold>("reduce(function, iterable, initial=?, /)",
                    "Combine the items from left to right with a function of two arguments."),
    function<&key_for>("cmp_to_key(mycmp)",
                       "The key function that orders as a comparison function does."),
};

Status populate(Thread&, Module& module) {
  module.add(partial_type);
  module.add(lru_cache_type);
  return {};
}

}  // namespace

extern const NativeModule functools_module{"_functools", "Tools that work on functions.", functions,
                                           &populate};

}  // namespace pyassay::modules
