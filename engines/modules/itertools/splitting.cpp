// The iterators that group or share the items of one iterable: batched, groupby, pairwise and tee.
#include "modules/itertools/itertools.hpp"
#include "runtime/containers/spare_row.hpp"

namespace pyassay::modules::itertools {
namespace {

struct Batched : Object {
  // Empty once exhausted.
  Value iterator;
  int64_t batch_size;
  void trace(Tracer& tracer) { tracer(iterator); }
};

Result<Value> create_batched(Thread& thread, Type& type, View iterable, int64_t size) {
  if (size < 1) return thread.raise(ValueError, "n must be at least one");
  return make_as<Batched>(type, TRY(iterate(thread, iterable)), size);
}

Result<Value> take_batch(Thread& thread, Batched& self) {
  const Value iterator = self.iterator;
  if (!iterator) return Value();
  Ref<Tuple> batch = TRY(Tuple::of_size(thread, self.batch_size));
  for (int64_t i = 0; i < batch->size(); ++i) {
    Value item = TRY(next_within(thread, iterator));
    if (!item) return i == 0 ? Value() : Value(make_tuple(Views(*batch).first(i)));
    (*batch)[i].initialize(std::move(item));
  }
  return batch;
}

struct Pairwise : Object {
  // Empty once exhausted.
  Value iterator;
  Value previous = {};
  SpareRow row = {};
  void trace(Tracer& tracer) { tracer(iterator, previous, row.tuple); }
};

Result<Value> create_pairwise(Thread& thread, Type& type, View iterable) {
  return make_as<Pairwise>(type, TRY(iterate(thread, iterable)));
}

// Each step of the inner iterator may advance or exhaust this one.
inline Result<Value> take_pair(Thread& thread, Pairwise& self) {
  if (self.iterator && !self.previous)
    self.previous = TRY(relay_next(thread, Value(self.iterator)));
  Value first = self.previous;
  if (!self.iterator || !first) return Value();
  Value second = take_list_item(self.iterator);
  if (!second) second = TRY(relay_next(thread, Value(self.iterator)));
  self.previous = second;
  if (!second) return Value();
  // A spare row would keep an object alive after the program has let go of it.
  if (first.is_object() || second.is_object())
    return make_pair(std::move(first), std::move(second));
  return self.row.fill(2, [&](int64_t position) -> View { return position == 0 ? first : second; });
}

// Lets the inner iterator go at the end, or on a failure.
template <class T, auto take>
Result<Value> advance_or_finish(Thread& thread, T& self) {
  const Result<Value> item = take(thread, self);
  if (item.failed() || !item.peek()) self.iterator.reset();
  return item;
}

const Member batched_members[] = {
    constructor<&create_batched, "batched(iterable, n)">(),
    iterates_itself(),
    slot<Slot::Next, &advance_or_finish<Batched, &take_batch>>(),
};

const Member pairwise_members[] = {
    positional_constructor<&create_pairwise, "pairwise(iterable, /)">(),
    iterates_itself(),
    slot<Slot::Next, &advance_or_finish<Pairwise, &take_pair>>(),
};

struct GroupBy : Object {
  static Type type;
  Value iterator;
  Value key_function;
  Value group_key = {};
  // An item that has been read but not given out, and its key.
  Value waiting_key = {};
  Value waiting_item = {};
  // Counts the groups; only the latest may still be advanced.
  uint64_t group_number = 0;
  void trace(Tracer& tracer) {
    tracer(iterator, key_function, group_key, waiting_key, waiting_item);
  }
};

struct Group : Object {
  static Type type;
  Ref<GroupBy> parent;
  Value key;
  uint64_t number;
  void trace(Tracer& tracer) { tracer(parent, key); }
};

Result<Value> create_groupby(Thread& thread, Type& type, View iterable, View key) {
  return make_as<GroupBy>(type, TRY(iterate(thread, iterable)), key);
}

Value create_group(Thread&, Type&, GroupBy& parent, View key) {
  return make<Group>(parent, key, ++parent.group_number);
}

// Returns false at the end.
Result<bool> read_ahead(Thread& thread, GroupBy& self) {
  Value item = TRY(next_within(thread, self.iterator));
  if (!item) return false;
  Value key = self.key_function.is_none() ? item : TRY(call(thread, self.key_function, item));
  std::swap(self.waiting_item, item);
  std::swap(self.waiting_key, key);
  return true;
}

Result<Value> advance_groupby(Thread& thread, GroupBy& self) {
  ++self.group_number;
  for (;;) {
    const Value key = self.waiting_key;
    if (key && (!self.group_key || !TRY(items_equal(thread, self.group_key, key)))) {
      self.group_key = key;
      return make_pair(key, create_group(thread, Group::type, self, key));
    }
    if (!TRY(read_ahead(thread, self))) return Value();
    TRY(thread.poll());
  }
}

Result<Value> advance_group(Thread& thread, Group& self) {
  GroupBy& parent = *self.parent;
  if (parent.group_number != self.number) return Value();
  if (!parent.waiting_item && !TRY(read_ahead(thread, parent))) return Value();
  if (!parent.waiting_key || !TRY(items_equal(thread, self.key, parent.waiting_key)))
    return Value();
  Value item = std::move(parent.waiting_item);
  parent.waiting_key.reset();
  return item;
}

Value reduce_groupby(Thread&, GroupBy& self) {
  Value state;
  if (self.group_key && self.waiting_key && self.waiting_item) {
    state = make_tuple({self.waiting_key, self.waiting_item, self.group_key});
  }
  return reduction(self, make_pair(self.iterator, self.key_function), state);
}

Status restore_groupby(Thread& thread, GroupBy& self, View state) {
  const Tuple& parts = *TRY(state_tuple(thread, state, 3, 3));
  self.waiting_key = parts[0];
  self.waiting_item = parts[1];
  self.group_key = parts[2];
  return {};
}

Result<Value> reduce_group(Thread& thread, Group& self) {
  if (self.parent->group_number == self.number)
    return reduction(self, make_pair(self.parent, self.key));
  return make_pair(TRY(builtin_named(thread, "iter"_name)), make_tuple({empty_tuple()}));
}

const Member groupby_members[] = {
    constructor<&create_groupby, "groupby(iterable, key=None)">(),
    iterates_itself(),
    slot<Slot::Next, &advance_groupby>(),
    deprecated_reduce<&reduce_groupby>(),
    deprecated_set_state<&restore_groupby>(),
};

const Member group_members[] = {
    constructor<&create_group, "_grouper(parent, tgtkey, /)">(),
    iterates_itself(),
    slot<Slot::Next, &advance_group>(),
    deprecated_reduce<&reduce_group>(),
};

// The items that some of the tees have yet to give, as a chain of blocks. A block is freed when the
// slowest tee has left it.
struct TeeBlock : Object {
  static Type type;
  static constexpr int capacity = 57;
  Value iterator;
  Ref<TeeBlock> next;
  int count = 0;
  bool is_reading = false;
  // In a union, since only `count` of them are initialised.
  union {
    Value items[capacity];
  };

  explicit TeeBlock(Value source) : iterator(std::move(source)) {}
  ~TeeBlock() { release_each({items, count}); }
  TeeBlock(const TeeBlock&) = delete;
  TeeBlock& operator=(const TeeBlock&) = delete;
  void trace(Tracer& tracer) {
    tracer(iterator, next);
    tracer.each(items, count);
  }
};

struct Tee : Object {
  static Type type;
  Ref<TeeBlock> block;
  int index = 0;
  void trace(Tracer& tracer) { tracer(block); }
};

Result<Value> create_block(Thread& thread, Type&, View iterator, List& items, View following) {
  const bool may_follow = items.size() == TeeBlock::capacity && is<TeeBlock>(following);
  if (items.size() > TeeBlock::capacity || !(following.is_none() || may_follow)) {
    return thread.raise(ValueError, "Invalid arguments");
  }
  Ref<TeeBlock> block = make<TeeBlock>(iterator);
  block->next = try_as<TeeBlock>(following);
  block->count = static_cast<int>(items.size());
  copy_items(block->items, items);
  return block;
}

Value reduce_block(Thread&, TeeBlock& self) {
  return reduction(
      self, make_tuple({self.iterator, make_list({self.items, self.count}), self.next.or_none()}));
}

Value copy_tee(Thread&, Tee& self) { return make<Tee>(self.block, self.index); }

Result<Value> create_tee(Thread& thread, Type&, View iterable) {
  Value iterator = TRY(iterate(thread, iterable));
  if (is<Tee>(iterator)) return copy_tee(thread, as<Tee>(iterator));
  return make<Tee>(make<TeeBlock>(std::move(iterator)));
}

Result<Value> advance_tee(Thread& thread, Tee& self) {
  if (self.index == TeeBlock::capacity) {
    if (!self.block->next) self.block->next = make<TeeBlock>(self.block->iterator);
    self.index = 0;
    self.block = self.block->next;
  }
  if (self.index < self.block->count) return self.block->items[self.index++];
  const Ref<TeeBlock> block = self.block;
  if (block->is_reading) return thread.raise(RuntimeError, "cannot re-enter the tee iterator");
  block->is_reading = true;
  const Result<Value> item = next_within(thread, block->iterator);
  block->is_reading = false;
  if (item.failed() || !item.peek()) return item;
  block->items[block->count++].initialize(item.peek());
  if (self.block.get() == block.get()) self.index = block->count;
  return item;
}

Value reduce_tee(Thread&, Tee& self) {
  return reduction(self, make_tuple({empty_tuple()}), make_pair(self.block, make_int(self.index)));
}

Status restore_tee(Thread& thread, Tee& self, View state) {
  const Tuple& parts = *TRY(state_tuple(thread, state, 2, 2));
  TeeBlock* const block = try_as<TeeBlock>(parts[0]);
  if (block == nullptr) {
    return thread.raise(TypeError, "argument 1 must be {}, not {}", TeeBlock::type.name(),
                        type_name(parts[0]));
  }
  const int index = TRY(to_int32(thread, parts[1]));
  if (index < 0 || index > block->count) return thread.raise(ValueError, "Index out of range");
  self.index = index;
  self.block = block;
  return {};
}

const Member block_members[] = {
    constructor<&create_block, "teedataobject(iterable, values, next, /)">(),
    deprecated_reduce<&reduce_block>(),
};

const Member tee_members[] = {
    constructor<&create_tee, "_tee(iterable, /)">(),
    iterates_itself(),
    slot<Slot::Next, &advance_tee>(),
    method<&copy_tee>("__copy__()", "An independent iterator from the same position."),
    deprecated_reduce<&reduce_tee>(),
    deprecated_set_state<&restore_tee>(),
};

Type batched_type{layout_of<Batched>, "itertools.batched", batched_members,
                  described("The items in tuples of n, of which the last may be shorter.")};
Type pairwise_type{layout_of<Pairwise>, "itertools.pairwise", pairwise_members,
                   described("Each item paired with the one after it.")};
Type GroupBy::type{layout_of<GroupBy>, "itertools.groupby", groupby_members,
                   described("For each run of items with equal keys, the key and an iterator.")};
Type Group::type{layout_of<Group>, "itertools._grouper", group_members};
Type TeeBlock::type{layout_of<TeeBlock>,
                    "itertools._tee_dataobject",
                    block_members,
                    {.doc = "Items that several tee iterators share."}};
Type Tee::type{layout_of<Tee>,
               "itertools._tee",
               tee_members,
               {.flags = type_flag::weak_referenceable, .doc = "An iterator that can be copied."}};

}  // namespace

Result<Value> tee(Thread& thread, View iterable, int64_t count) {
  if (count < 0) return thread.raise(ValueError, "n must be >= 0");
  Ref<Tuple> iterators = TRY(Tuple::of_size(thread, count));
  if (count == 0) return iterators;
  Value first = TRY(iterate(thread, iterable));
  if (!TRY(get_optional_attribute(thread, first, "__copy__"_name))) {
    first = TRY(create_tee(thread, Tee::type, first));
  }
  (*iterators)[0].initialize(first);
  for (int64_t i = 1; i < count; ++i) {
    (*iterators)[i].initialize(TRY(call_method(thread, first, "__copy__"_name)));
  }
  return iterators;
}

void add_splitting_types(Module& module) {
  for (Type* type :
       {&batched_type, &pairwise_type, &GroupBy::type, &Group::type, &TeeBlock::type, &Tee::type}) {
    module.add(*type);
  }
}

}  // namespace pyassay::modules::itertools
