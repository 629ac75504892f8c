// The tuple type. https://docs.python.org/3.12/library/stdtypes.html#tuples
#include "runtime/containers/sequences.hpp"
#include "runtime/containers/tuple_hash.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

[[gnu::noinline]] Result<int64_t> hash_any_tuple(Thread& thread, Tuple& tuple) {
  const int64_t hash = finish_tuple_hash(tuple.size(), TRY(mix_hashes(thread, tuple)));
  for (const View item : tuple) {
    if (item.is_object() && ready_hash(item) == -1) return hash;
  }
  return tuple.cached_hash = hash;
}

[[gnu::noinline]] Result<Ref<Tuple>> allocate_any_tuple(Thread& thread, int64_t size, Type& type) {
  if (size == 0 && &type == &Tuple::type) return empty_tuple();
  if (size > INT64_MAX / 16) return thread.raise_no_memory();
  Ref<Tuple> tuple = try_make_sized<Tuple>(type, size * sizeof(Value), size);
  if (!tuple) return thread.raise_no_memory();
  return tuple;
}

// The caller initialises every item.
PYASSAY_INLINE Result<Ref<Tuple>> allocate_tuple(Thread& thread, int64_t size,
                                                 Type& type = Tuple::type) {
  if (size > 0 && size < 32 && &type == &Tuple::type) [[likely]]
    return Tuple::uninitialized(size);
  return allocate_any_tuple(thread, size, type);
}

PYASSAY_INLINE Result<Ref<Tuple>> copy_as(Thread& thread, Views items, Type& type) {
  Ref<Tuple> tuple = TRY(allocate_tuple(thread, items.size(), type));
  copy_items(tuple->data(), items);
  return tuple;
}

[[gnu::noinline]] Result<Ref<Tuple>> collect(Thread& thread, View iterable) {
  // Nothing else can reach this list, so its references move to the tuple.
  List items;
  TRY(items.extend(thread, iterable));
  Ref<Tuple> tuple = TRY(allocate_tuple(thread, items.size()));
  View* target = tuple->data();
  for (const View item : items) *target++ = item;
  items.length = 0;
  return tuple;
}

Result<Ref<Tuple>> create(Thread& thread, Type& type, View iterable) {
  if (&type == &Tuple::type) return to_tuple(thread, iterable);
  return copy_as(thread, *TRY(to_tuple(thread, iterable)), type);
}

Result<Value> subscript(Thread& thread, Tuple& self, View key) {
  if (const Slice* slice = try_as_exactly<Slice>(key)) {
    const SliceBounds bounds = TRY(slice->unpack(thread)).within(self.size());
    if (bounds.count == self.size() && bounds.step == 1 && is_exactly<Tuple>(self)) return self;
    Ref<Tuple> part = TRY(allocate_tuple(thread, bounds.count));
    copy_slice(part->data(), self.data(), bounds);
    return part;
  }
  int64_t index = TRY(subscript_of(thread, key, "tuple"));
  if (!resolve_index(index, self.size()))
    return thread.raise(IndexError, "tuple index out of range");
  return self[index];
}

Result<Value> join(Thread& thread, Tuple& self, View other) {
  if (!is<Tuple>(other)) {
    return thread.raise(TypeError, "can only concatenate tuple (not \"{}\") to tuple",
                        type_name(other));
  }
  Tuple& tail = as<Tuple>(other);
  if (self.size() == 0 && is_exactly<Tuple>(tail)) return tail;
  if (tail.size() == 0 && is_exactly<Tuple>(self)) return self;
  Ref<Tuple> joined = TRY(allocate_tuple(thread, self.size() + tail.size()));
  copy_items(joined->data(), self);
  copy_items(joined->data() + self.size(), tail);
  return joined;
}

Result<Value> repeat(Thread& thread, Tuple& self, int64_t times) {
  if (times == 1 && is_exactly<Tuple>(self)) return self;
  Ref<Tuple> repeated = TRY(allocate_tuple(thread, TRY(repeated_size(thread, self.size(), times))));
  copy_repeatedly(repeated->data(), self, times);
  return repeated;
}

Result<Ref<Str>> describe(Thread& thread, Tuple& self) {
  const ReprGuard guard(self);
  if (guard.is_recursive()) return "(...)"_name;
  StrBuilder text;
  text.append('(');
  TRY(append_items(thread, text, self));
  text.append(self.size() == 1 ? ",)" : ")");
  return text.finish(thread);
}

Result<int64_t> index(Thread& thread, Tuple& self, View wanted, View start, View stop) {
  const int64_t position = TRY(find_item_between(thread, self, wanted, start, stop));
  if (position < 0) return thread.raise(ValueError, "tuple.index(x): x not in tuple");
  return position;
}

Result<Value> constructor_arguments(Thread&, Tuple& self) {
  if (is_exactly<Tuple>(self)) return make_tuple({self});
  return make_tuple({make_tuple(Views(self))});
}

const Member members[] = {
    converting_constructor<Tuple::type, &to_tuple, &create, "tuple(iterable=(), /)", true>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Hash, &hash_tuple>(),
    slot<Slot::Compare, &compare_sequences<Tuple>>(),
    slot<Slot::Iterate, &iterate_tuple>(),
    length_slot<Tuple>(),
    slot<Slot::GetItem, &subscript>(),
    slot<Slot::Concatenate, &join>(),
    slot<Slot::Repeat, &repeat>(),
    slot<Slot::Contains, &contains_item<Tuple>>(),
    method<&constructor_arguments>("__getnewargs__()", "The arguments that rebuild the tuple."),
    method<&index>("index(value, start=0, stop=sys.maxsize, /)", "Position of the first match."),
    method<&count_item<Tuple>>("count(value, /)", "How many items equal the value."),
    generic_subscript(),
};

}  // namespace

Type Tuple::type{sequence_layout<Tuple>,
                 "tuple",
                 members,
                 {.flags = type_flag::subclassable | type_flag::tuple_family | type_flag::sequence |
                           type_flag::match_self,
                  .doc = "An immutable sequence, empty or with the items of an iterable."}};

Result<Ref<Tuple>> Tuple::of_size(Thread& thread, int64_t size, Type& tuple_type) {
  Ref<Tuple> tuple = TRY(allocate_tuple(thread, size, tuple_type));
  for (Value& item : *tuple) item.initialize(Value());
  return tuple;
}

Tuple& empty_tuple() {
  Tuple*& shared = interpreter.empty_tuple;
  if (shared == nullptr) [[unlikely]] {
    shared = make<Tuple>(0).leak();
    untrack(shared);
    shared->references = Object::immortal;
  }
  return *shared;
}

Ref<Tuple> make_tuple(Views items) {
  if (items.empty()) return empty_tuple();
  Ref<Tuple> tuple = Tuple::uninitialized(items.size());
  copy_items(tuple->data(), items);
  return tuple;
}

Result<Ref<Tuple>> to_tuple(Thread& thread, View iterable) {
  if (is_exactly<Tuple>(iterable)) return as<Tuple>(iterable);
  if (is_exactly<List>(iterable)) return copy_as(thread, as<List>(iterable), Tuple::type);
  return collect(thread, iterable);
}

Result<uint64_t> mix_hashes(Thread& thread, Views items) {
  if (thread.native_stack_is_low()) [[unlikely]]
    return thread.raise_recursion_error(" while hashing");
  uint64_t mixed = first_tuple_hash;
  for (const View item : items) mixed = mix_tuple_hash(mixed, TRY(hash_item(thread, item)));
  return mixed;
}

Result<int64_t> hash_tuple(Thread& thread, Tuple& tuple) {
  if (tuple.cached_hash != -1) return tuple.cached_hash;
  const int64_t hash = ready_tuple_hash(tuple);
  if (hash == -1) [[unlikely]]
    return hash_any_tuple(thread, tuple);
  return tuple.cached_hash = hash;
}

}  // namespace pyassay::runtime
