// The wrapper behind functools.lru_cache. The order of its dict is the order of last use.
#include <algorithm>

#include "modules/functools/functools.hpp"
#include "runtime/containers/common_members.hpp"
#include "runtime/containers/dict_table.hpp"
#include "runtime/containers/items.hpp"
#include "runtime/objects/function.hpp"
#include "runtime/objects/instance.hpp"

namespace pyassay::modules {
namespace {

struct Cache : Object {
  static constexpr int64_t unbounded = -1;
  Value function;
  Value information_type;
  Ref<Dict> results;
  int64_t capacity;
  bool is_typed;
  int64_t hits = 0;
  int64_t misses = 0;
  Ref<Dict> dict = {};
  void trace(Tracer& tracer) { tracer(function, information_type, results, dict); }
};

Result<Value> create(Thread& thread, Type& type, View function, View most, bool is_typed,
                     View information_type) {
  if (!is_callable(function)) return thread.raise(TypeError, "the first argument must be callable");
  if (!most.is_none() && !has_index(most))
    return thread.raise(TypeError, "maxsize should be integer or None");
  const int64_t capacity = most.is_none()
                               ? Cache::unbounded
                               : std::max<int64_t>(TRY(to_size(thread, most, &OverflowError)), 0);
  return make_as<Cache>(type, function, information_type, make_dict(), capacity, is_typed);
}

// Parts the positional arguments from the keywords in a key. No caller can pass it.
View keyword_mark() {
  return interpreter.state.once([] { return make_plain_object(object_type); });
}

Value key_for(const Cache& self, const Arguments& arguments) {
  const int64_t keywords = arguments.keyword_count();
  if (!self.is_typed && keywords == 0) {
    const bool is_own_key =
        arguments.count == 1 && (is_exact_int(arguments[0]) || is_exactly<Str>(arguments[0]));
    return is_own_key ? Value(arguments[0]) : Value(make_tuple(arguments.positional()));
  }
  const int64_t types = self.is_typed ? arguments.count + keywords : 0;
  const View mark = keyword_mark();
  Ref<Tuple> key = Tuple::uninitialized(arguments.count + 1 + 2 * keywords + types);
  copy_items(key->data(), arguments.positional());
  Value* place = key->data() + arguments.count;
  (place++)->initialize(mark);
  for (int64_t k = 0; k < keywords; ++k) {
    (place++)->initialize(arguments.keyword_name(k));
    (place++)->initialize(arguments.keyword_value(k));
  }
  for (int64_t i = 0; i < types; ++i) (place++)->initialize(type_of(arguments[i]));
  return key;
}

Status remember(Thread& thread, Cache& self, View key, int64_t hash, View result) {
  Dict& results = *self.results;
  if (self.capacity == Cache::unbounded) return results.set(thread, key, hash, result);
  // The call may have called the wrapper with the same arguments.
  if (TRY(results.find(thread, key, hash))) return {};
  TRY(append_entry(thread, results, key, hash, result));
  if (results.size() > self.capacity) take_entry(results, first_entry(results));
  return {};
}

Result<Value> invoke(Thread& thread, Cache& self, const Arguments& arguments) {
  if (self.capacity == 0) {
    ++self.misses;
    return vectorcall(thread, self.function, arguments);
  }
  const Value key = key_for(self, arguments);
  const int64_t hash = TRY(hash_item(thread, key));
  if (DictEntry* const entry = TRY(locate_entry(thread, *self.results, key, hash))) {
    ++self.hits;
    Value result = entry->value;
    if (self.capacity != Cache::unbounded) TRY(move_entry_to_back(thread, *self.results, *entry));
    return result;
  }
  ++self.misses;
  Value result = TRY(vectorcall(thread, self.function, arguments));
  TRY(remember(thread, self, key, hash, result));
  return result;
}

Value bind(Thread&, View self, View instance, View) {
  return instance.is_empty_or_none() ? Value(self) : Value(make<BoundMethod>(self, instance));
}

Result<Value> information(Thread& thread, Cache& self) {
  const Value capacity = self.capacity == Cache::unbounded ? Value(None) : make_int(self.capacity);
  return call(thread, self.information_type, make_int(self.hits), make_int(self.misses), capacity,
              make_int(self.results->size()));
}

void clear(Thread&, Cache& self) {
  self.hits = self.misses = 0;
  self.results->clear();
}

Result<Value> reduce(Thread& thread, View self) {
  return get_attribute(thread, self, "__qualname__"_name);
}
View copy(Thread&, View self) { return self; }
View copy_deeply(Thread&, View self, View) { return self; }

const Member members[] = {
    constructor<&create, "lru_cache(user_function, maxsize, typed, cache_info_type)">(),
    slot<Slot::VectorCall, &invoke>(),
    slot<Slot::DescriptorGet, &bind>(),
    method<&information>("cache_info()", "The hits, misses, capacity and size of the cache."),
    method<&clear>("cache_clear()", "Forget the results and the counts."),
    reduce_method<&reduce>(),
    method<&copy>("__copy__()", "The wrapper itself, as for a function."),
    method<&copy_deeply>("__deepcopy__(memo, /)", "The wrapper itself, as for a function."),
};

}  // namespace

Type lru_cache_type{layout_of<Cache>,
                    "functools._lru_cache_wrapper",
                    members,
                    {.flags = type_flag::weak_referenceable | type_flag::method_descriptor,
                     .doc = "A callable that remembers the latest results of another.",
                     .dict_offset = dict_offset_of(&Cache::dict)}};

}  // namespace pyassay::modules
