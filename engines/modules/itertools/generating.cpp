// The iterators that make items or join iterables: accumulate, chain, count, cycle, repeat, starmap
// and zip_longest.
#include <algorithm>

#include "modules/itertools/itertools.hpp"
#include "modules/itertools/repeat.hpp"
#include "runtime/containers/draining.hpp"
#include "runtime/numbers/complex.hpp"

namespace pyassay::modules::itertools {
namespace {

PYASSAY_INLINE Result<Value> add(Thread& thread, View left, View right) {
  if (View sum; try_arithmetic<BinaryOperator::Add>(left, right, sum)) return sum;
  return binary_operation(thread, BinaryOperator::Add, left, right);
}

struct Accumulate : Object {
  Value iterator;
  Value function;
  // None once it has been given out.
  Value initial;
  Value total = {};
  void trace(Tracer& tracer) { tracer(iterator, function, initial, total); }
};

Result<Value> create_accumulate(Thread& thread, Type& type, View iterable, View function,
                                View initial) {
  return make_as<Accumulate>(type, TRY(iterate(thread, iterable)), function, initial);
}

Result<Value> advance_accumulate(Thread& thread, Accumulate& self) {
  const bool is_initial = !self.initial.is_none();
  Value item =
      is_initial ? std::exchange(self.initial, None) : TRY(relay_next(thread, self.iterator));
  if (!item) return Value();
  if (const Value total = self.total; total && !is_initial) {
    item = TRY(self.function.is_none() ? add(thread, total, item)
                                       : call(thread, self.function, total, item));
  }
  self.total = item;
  return item;
}

Result<Value> reduce_accumulate(Thread& thread, Accumulate& self) {
  if (self.initial.is_none() && !self.total.is_none()) {
    return reduction(self, make_pair(self.iterator, self.function), self.total.or_none());
  }
  // A state of None is never restored, so such a total, like an initial value, goes in as an item.
  const Value items = TRY(call(thread, chain_type, make_tuple({self.initial}), self.iterator));
  if (!self.initial.is_none()) return reduction(self, make_pair(items, self.function), None);
  const Value restarted = TRY(call(thread, type_of(self), items, self.function));
  return make_pair(islice_type, make_tuple({restarted, View::small(1), None}));
}

void set_total(Thread&, Accumulate& self, View total) { self.total = total; }

const Member accumulate_members[] = {
    constructor<&create_accumulate, "accumulate(iterable, func=None, *, initial=None)">(),
    iterates_itself(),
    drained_next_slot<&advance_accumulate>(),
    deprecated_reduce<&reduce_accumulate>(),
    deprecated_set_state<&set_total>(),
};

struct Chain : Object {
  // An iterator of iterables; empty once exhausted.
  Value source;
  Value active = {};
  void trace(Tracer& tracer) { tracer(source, active); }
};

Result<Value> chain_from(Thread& thread, Type& type, View iterables) {
  return make_as<Chain>(type, TRY(iterate(thread, iterables)));
}

Result<Value> create_chain(Thread& thread, Type& type, Views iterables) {
  return chain_from(thread, type, make_tuple(iterables));
}

[[gnu::noinline]] Result<Value> advance_any_chain(Thread& thread, Chain& self) {
  while (self.source) {
    if (const Value active = self.active) {
      if (Value item = TRY(next_within(thread, active))) return item;
      self.active.reset();
      TRY(thread.poll());
      continue;
    }
    const auto next_iterator = [&]() -> Result<Value> {
      const Value iterable = TRY(next_within(thread, Value(self.source)));
      return iterable ? iterate(thread, iterable) : Result<Value>(Value());
    };
    Result<Value> following = next_iterator();
    if (following.failed() || !following.peek()) {
      self.source.reset();
      return following;
    }
    self.active = following.take();
  }
  return Value();
}

Result<Value> advance_chain(Thread& thread, Chain& self) {
  if (const View item = self.source ? take_list_item(self.active) : View()) return item;
  return advance_any_chain(thread, self);
}

Value reduce_chain(Thread&, Chain& self) {
  if (!self.source) return reduction(self, empty_tuple());
  return reduction(self, empty_tuple(),
                   self.active ? make_pair(self.source, self.active) : make_tuple({self.source}));
}

Status restore_chain(Thread& thread, Chain& self, View state) {
  const Tuple& parts = *TRY(state_tuple(thread, state, 1, 2));
  if (!std::all_of(parts.begin(), parts.end(), is_iterator)) {
    return thread.raise(TypeError, "Arguments must be iterators.");
  }
  self.source = parts[0];
  self.active = parts.size() > 1 ? parts[1] : Value();
  return {};
}

const Member chain_members[] = {
    positional_constructor<&create_chain, "chain(*iterables)">(),
    iterates_itself(),
    drained_next_slot<&advance_chain>(),
    class_method<&chain_from>("from_iterable(iterable, /)",
                              "A chain of the iterables that one iterable gives."),
    deprecated_reduce<&reduce_chain>(),
    deprecated_set_state<&restore_chain>(),
    generic_subscript(),
};

struct Count : Object {
  Value next;
  Value step;
  void trace(Tracer& tracer) { tracer(next, step); }
};

bool is_unit_step(View step) { return is_int(step) && int_as_int64(step) == 1; }

Result<Value> create_count(Thread& thread, Type& type, View start, View step) {
  if (!can_be_number(start) || !can_be_number(step))
    return thread.raise(TypeError, "a number is required");
  if (is_int(start) && is_unit_step(step)) {
    return make_as<Count>(type, TRY(to_index(thread, start)), View::small(1));
  }
  return make_as<Count>(type, start, step);
}

Result<Value> advance_count(Thread& thread, Count& self) {
  if (View next; try_arithmetic<BinaryOperator::Add>(self.next, self.step, next)) {
    return std::exchange<View>(self.next, next);
  }
  Value current = self.next;
  self.next = TRY(add(thread, current, self.step));
  return current;
}

Result<std::string> describe_count(Thread& thread, Count& self) {
  const Ref<Str> start = TRY(repr(thread, Value(self.next)));
  if (is_unit_step(self.step)) return fmt::format("{}({})", short_type_name(self), start);
  const Ref<Str> step = TRY(repr(thread, self.step));
  return fmt::format("{}({}, {})", short_type_name(self), start, step);
}

Value reduce_count(Thread&, Count& self) {
  const bool is_plain = is_int(self.next) && is_unit_step(self.step);
  return reduction(self, is_plain ? make_tuple({self.next}) : make_pair(self.next, self.step));
}

const Member count_members[] = {
    constructor<&create_count, "count(start=0, step=1)">(),
    slot<Slot::Repr, &describe_count>(),
    iterates_itself(),
    slot<Slot::Next, &advance_count>(),
    deprecated_reduce<&reduce_count>(),
};

struct Cycle : Object {
  // Empty once exhausted.
  Value iterator;
  Ref<List> saved;
  int64_t index = 0;
  bool has_saved_all = false;
  void trace(Tracer& tracer) { tracer(iterator, saved); }
};

Result<Value> create_cycle(Thread& thread, Type& type, View iterable) {
  Value iterator = TRY(iterate(thread, iterable));
  return make_as<Cycle>(type, std::move(iterator), make_list());
}

Result<Value> advance_cycle(Thread& thread, Cycle& self) {
  if (const Value iterator = self.iterator) {
    if (Value item = TRY(next_within(thread, iterator))) {
      if (!self.has_saved_all) TRY(self.saved->append(thread, item));
      return item;
    }
    self.iterator.reset();
  }
  if (self.saved->size() == 0) return Value();
  if (self.index >= self.saved->size()) self.index = 0;
  return (*self.saved)[self.index++];
}

Value reduce_cycle(Thread&, Cycle& self) {
  const Value iterator =
      self.iterator ? self.iterator : Value(make<ListIterator>(self.saved, self.index));
  return reduction(self, make_tuple({iterator}),
                   make_pair(self.saved, boolean(self.has_saved_all || !self.iterator)));
}

Status restore_cycle(Thread& thread, Cycle& self, View state) {
  const Tuple& parts = *TRY(state_tuple(thread, state, 2, 2));
  if (!is<List>(parts[0])) {
    return thread.raise(TypeError, "argument 1 must be list, not {}", type_name(parts[0]));
  }
  self.has_saved_all = TRY(to_int32(thread, parts[1])) != 0;
  self.index = 0;
  self.saved = as<List>(parts[0]);
  return {};
}

const Member cycle_members[] = {
    positional_constructor<&create_cycle, "cycle(iterable, /)">(),
    iterates_itself(),
    slot<Slot::Next, &advance_cycle>(),
    deprecated_reduce<&reduce_cycle>(),
    deprecated_set_state<&restore_cycle>(),
};

Result<Value> create_repeat(Thread& thread, Type& type, View item, View times) {
  const int64_t count =
      times ? std::max<int64_t>(TRY(to_int64(thread, times)), 0) : Repeat::forever;
  return make_as<Repeat>(type, item, count);
}

Result<Value> advance_repeat(Thread&, Repeat& self) {
  if (self.remaining == 0) return Value();
  if (self.remaining > 0) --self.remaining;
  return self.item;
}

Result<std::string> describe_repeat(Thread& thread, Repeat& self) {
  const Ref<Str> item = TRY(repr(thread, self.item));
  if (self.remaining == Repeat::forever) return fmt::format("{}({})", short_type_name(self), item);
  return fmt::format("{}({}, {})", short_type_name(self), item, self.remaining);
}

Result<int64_t> remaining_repeats(Thread& thread, Repeat& self) {
  if (self.remaining == Repeat::forever) return thread.raise(TypeError, "len() of unsized object");
  return self.remaining;
}

Value reduce_repeat(Thread&, Repeat& self) {
  if (self.remaining == Repeat::forever) return reduction(self, make_tuple({self.item}));
  return reduction(self, make_pair(self.item, make_int(self.remaining)));
}

const Member repeat_members[] = {
    constructor<&create_repeat, "repeat(object, times=?)">(),
    slot<Slot::Repr, &describe_repeat>(),
    iterates_itself(),
    drained_next_slot<&advance_repeat>(),
    length_hint_method<&remaining_repeats>(),
    deprecated_reduce<&reduce_repeat>(),
};

struct StarMap : Object {
  Value function;
  Value iterator;
  void trace(Tracer& tracer) { tracer(function, iterator); }
};

Result<Value> create_starmap(Thread& thread, Type& type, View function, View iterable) {
  return make_as<StarMap>(type, function, TRY(iterate(thread, iterable)));
}

Result<Value> advance_starmap(Thread& thread, StarMap& self) {
  const Value item = TRY(relay_next(thread, self.iterator));
  if (!item) return Value();
  if (is_exactly<Tuple>(item))
    return call_with_tuple(thread, self.function, as<Tuple>(item), nullptr);
  return call_with_tuple(thread, self.function, *TRY(to_tuple(thread, item)), nullptr);
}

Value reduce_starmap(Thread&, StarMap& self) {
  return reduction(self, make_pair(self.function, self.iterator));
}

const Member starmap_members[] = {
    positional_constructor<&create_starmap, "starmap(function, iterable, /)">(),
    iterates_itself(),
    drained_next_slot<&advance_starmap>(),
    deprecated_reduce<&reduce_starmap>(),
};

struct ZipLongest : Object {
  // None for each that is exhausted.
  Ref<Tuple> iterators;
  Value filler;
  int64_t active;
  void trace(Tracer& tracer) { tracer(iterators, filler); }
};

Result<Value> create_zip(Thread& thread, Type& type, Views iterables, View filler) {
  Ref<Tuple> iterators = make_tuple(iterables);
  for (Value& item : *iterators) item = TRY(iterate(thread, item));
  return make_as<ZipLongest>(type, std::move(iterators), filler, iterables.size());
}

Result<Value> advance_zip(Thread& thread, ZipLongest& self) {
  if (self.active <= 0) return Value();
  Ref<Tuple> items = TRY(Tuple::of_size(thread, self.iterators->size()));
  for (int64_t i = 0; i < items->size(); ++i) {
    Value item;
    if (const Value iterator = (*self.iterators)[i]; !iterator.is_none()) {
      // A failure ends the whole iteration.
      Result<Value> step = next_within(thread, iterator);
      if (step.failed() || (!step.peek() && --self.active <= 0)) {
        self.active = 0;
        return step;
      }
      item = step.take();
      if (!item) (*self.iterators)[i] = None;
    }
    (*items)[i].initialize(item ? std::move(item) : Value(self.filler));
  }
  return items;
}

Value reduce_zip(Thread&, ZipLongest& self) {
  Ref<Tuple> iterables = make_tuple(Views(*self.iterators));
  for (Value& item : *iterables) {
    if (item.is_none()) item = empty_tuple();
  }
  return reduction(self, std::move(iterables), self.filler);
}

void set_filler(Thread&, ZipLongest& self, View filler) { self.filler = filler; }

const Member zip_members[] = {
    constructor<&create_zip, "zip_longest(*iterables, fillvalue=None)">(),
    iterates_itself(),
    slot<Slot::Next, &advance_zip>(),
    deprecated_reduce<&reduce_zip>(),
    deprecated_set_state<&set_filler>(),
};

Type types[] = {
    {layout_of<Accumulate>, "itertools.accumulate", accumulate_members,
     described("The running sums of the items, or the running results of a function.")},
    {layout_of<Count>, "itertools.count", count_members,
     described("start, start + step, and so on without end.")},
    {layout_of<Cycle>, "itertools.cycle", cycle_members, described("The items, again and again.")},
    {layout_of<StarMap>, "itertools.starmap", starmap_members,
     described("function(*item) for each item.")},
    {layout_of<ZipLongest>, "itertools.zip_longest", zip_members,
     described("Tuples of one item from each iterable, filled up until the longest ends.")},
};

}  // namespace

Type chain_type{layout_of<Chain>, "itertools.chain", chain_members,
                described("The items of each iterable in turn.")};
Type repeat_type{layout_of<Repeat>, "itertools.repeat", repeat_members,
                 described("One object, so many times or without end.")};

void add_generating_types(Module& module) {
  module.add(chain_type);
  module.add(repeat_type);
  for (Type& type : types) module.add(type);
}

}  // namespace pyassay::modules::itertools
