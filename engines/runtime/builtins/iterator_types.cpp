// The built-in iterators: enumerate, filter, map, reversed and zip.
// https://docs.python.org/3.12/library/functions.html
#include <algorithm>

#include "runtime/builtins/functions.hpp"
#include "runtime/builtins/iterator_layouts.hpp"
#include "runtime/containers/common_members.hpp"
#include "runtime/containers/draining.hpp"
#include "runtime/containers/items.hpp"
#include "runtime/native.hpp"
#include "runtime/protocols/pair_iteration.hpp"

namespace pyassay::runtime {
namespace {

Result<Value> create_enumerate(Thread& thread, Type& type, View iterable, View start) {
  Value count = TRY(to_index(thread, start));
  return make_as<Enumerate>(type, TRY(iterate(thread, iterable)), std::move(count));
}

PYASSAY_INLINE Result<bool> take_enumerated(Thread& thread, View iterator, Value& count,
                                            Value& item) {
  auto& self = as<Enumerate>(iterator);
  item.initialize(TRY(relay_next(thread, self.iterator)));
  if (!item) return false;
  Value following =
      self.count.is_small_int()
          ? make_int(self.count.small_int() + 1)
          : TRY(binary_operation(thread, BinaryOperator::Add, self.count, View::small(1)));
  count.initialize(std::move(self.count));
  self.count.initialize(std::move(following));
  return true;
}

Result<Value> advance_enumerate(Thread& thread, View self) {
  Value count;
  Value item;
  if (!TRY(take_enumerated(thread, self, count, item))) return Value();
  return make_pair(std::move(count), std::move(item));
}

Value reduce_enumerate(Thread&, Enumerate& self) {
  return make_pair(type_of(self), make_pair(self.iterator, self.count));
}

const Member enumerate_members[] = {
    constructor<&create_enumerate, "enumerate(iterable, start=0)">(),
    iterates_itself(),
    drained_next_slot<&advance_enumerate>(),
    reduce_method<&reduce_enumerate>(),
    generic_subscript(),
};

struct Filter : Object {
  Value predicate;
  Value iterator;
  void trace(Tracer& tracer) { tracer(predicate, iterator); }
};

Result<Value> create_filter(Thread& thread, Type& type, View predicate, View iterable) {
  return make_as<Filter>(type, predicate, TRY(iterate(thread, iterable)));
}

Result<Value> advance_filter(Thread& thread, Filter& self) {
  const bool tests_item = self.predicate.is_none() || self.predicate == View(bool_type);
  while (Value item = TRY(relay_next(thread, self.iterator))) {
    if (TRY(is_true(thread, tests_item ? item : TRY(call(thread, self.predicate, item)))))
      return item;
    TRY(thread.poll());
  }
  return Value();
}

Value reduce_filter(Thread&, Filter& self) {
  return make_pair(type_of(self), make_pair(self.predicate, self.iterator));
}

const Member filter_members[] = {
    positional_constructor<&create_filter, "filter(function, iterable, /)">(),
    iterates_itself(),
    drained_next_slot<&advance_filter>(),
    reduce_method<&reduce_filter>(),
};

// The items, of which those from `first` on are replaced by iterators over them.
Result<Ref<Tuple>> with_iterators(Thread& thread, Views items, int64_t first) {
  if (items.empty()) return empty_tuple();
  Ref<Tuple> tuple = Tuple::uninitialized(items.size());
  for (Value& place : *tuple) place.initialize(None);
  for (int64_t i = 0; i < items.size(); ++i) {
    (*tuple)[i].initialize(i < first ? Value(items[i]) : TRY(iterate(thread, items[i])));
  }
  // The collector stops watching a tuple of plain values, which this was at first.
  SpareRow::keep_tracked(*tuple);
  return tuple;
}

// Assigns the next item of each iterator to `items`. Returns how many had one before the first that
// had none.
template <auto step = relay_next>
PYASSAY_INLINE Result<int64_t> next_of_each(Thread& thread, Views iterators, Tuple& items) {
  for (int64_t i = 0; i < iterators.size(); ++i) {
    Value item = TRY(step(thread, iterators[i]));
    if (!item) return i;
    items[i] = std::move(item);
  }
  return iterators.size();
}

struct Map : Object {
  // The function, and then the iterators.
  Ref<Tuple> parts;
  void trace(Tracer& tracer) { tracer(parts); }
};

Result<Value> create_map(Thread& thread, Type& type, Views arguments) {
  if (arguments.size() < 2)
    return thread.raise(TypeError, "map() must have at least two arguments.");
  return make_as<Map>(type, TRY(with_iterators(thread, arguments, 1)));
}

Result<Value> advance_map(Thread& thread, Map& self) {
  const Views parts = *self.parts;
  if (parts.size() == 2) [[likely]] {
    const Value item = TRY(relay_next(thread, parts[1]));
    return item ? call(thread, parts[0], item) : Result<Value>(Value());
  }
  if (parts.size() == 3) {
    const Value first = TRY(relay_next(thread, parts[1]));
    const Value second = first ? TRY(relay_next(thread, parts[2])) : Value();
    return second ? call(thread, parts[0], first, second) : Result<Value>(Value());
  }
  const Ref<Tuple> items = make_tuple(parts.from(1));
  if (TRY(next_of_each(thread, parts.from(1), *items)) < items->size()) return Value();
  return vectorcall(thread, parts[0], {items->data(), items->size()});
}

Value reduce_map(Thread&, Map& self) { return make_pair(type_of(self), self.parts); }

const Member map_members[] = {
    positional_constructor<&create_map, "map(*args)">(),
    iterates_itself(),
    drained_next_slot<&advance_map>(),
    reduce_method<&reduce_map>(),
};

Result<Value> create_zip(Thread& thread, Type& type, Views iterables, bool is_strict) {
  return make_as<Zip>(type, TRY(with_iterators(thread, iterables, 0)), is_strict);
}

Failure raise_uneven(Thread& thread, int64_t position, const char* relation) {
  return thread.raise(ValueError, "zip() argument {} is {} than argument{}{}", position + 1,
                      relation, position == 1 ? " " : "s 1-", position);
}

// For two iterators, and not strict.
PYASSAY_INLINE Result<bool> next_zipped(Thread& thread, View iterator, Value& first,
                                        Value& second) {
  const Tuple& sources = *as<Zip>(iterator).iterators;
  first.initialize(TRY(relay_next(thread, sources[0])));
  if (!first) return false;
  second.initialize(TRY(relay_next(thread, sources[1])));
  return !second.empty();
}

Result<Value> advance_zip(Thread& thread, Zip& self) {
  const Views iterators = *self.iterators;
  if (iterators.empty()) return Value();
  if (iterators.size() == 2 && !self.is_strict && self.row.tuple && !self.row.is_free()) {
    // The rows are being kept.
    Value first;
    Value second;
    if (!TRY(next_zipped(thread, self, first, second))) return Value();
    return make_pair(std::move(first), std::move(second));
  }
  Ref<Tuple> items = self.row.take(iterators.size());
  Result<int64_t> filled = self.is_strict ? next_of_each<next_within>(thread, iterators, *items)
                                          : next_of_each(thread, iterators, *items);
  SpareRow::keep_tracked(*items);
  const int64_t exhausted = TRY(filled);
  if (exhausted == iterators.size()) return items;
  if (!self.is_strict) return Value();
  if (exhausted > 0) return raise_uneven(thread, exhausted, "shorter");
  for (int64_t i = 1; i < iterators.size(); ++i) {
    if (TRY(next_within(thread, iterators[i]))) return raise_uneven(thread, i, "longer");
  }
  return Value();
}

Value reduce_zip(Thread&, Zip& self) {
  if (self.is_strict) return make_tuple({type_of(self), self.iterators, True});
  return make_pair(type_of(self), self.iterators);
}

void set_strict(Thread&, Zip& self, bool is_strict) { self.is_strict = is_strict; }

const Member zip_members[] = {
    constructor<&create_zip, "zip(*iterables, strict=False)">(),
    iterates_itself(),
    drained_next_slot<&advance_zip>(),
    reduce_method<&reduce_zip>(),
    set_state_method<&set_strict>(),
};

Result<Value> create_reversed(Thread& thread, Type& type, View sequence) {
  const View own_way = type_of(sequence).lookup("__reversed__"_name);
  if (!own_way.is_empty_or_none()) return call_special(thread, sequence, "__reversed__"_name);
  if (own_way || !is_sequence(sequence)) {
    return thread.raise(TypeError, "'{}' object is not reversible", type_name(sequence));
  }
  return make_as<Reversed>(type, sequence, TRY(length(thread, sequence)) - 1);
}

Result<Value> advance_reversed(Thread& thread, Reversed& self) {
  bool has_failed = false;
  if (self.index >= 0 && self.sequence) {
    const Result<Value> item = get_item(thread, Value(self.sequence), make_int(self.index--));
    if (!item.failed()) return item;
    has_failed = !thread.catch_exception(IndexError) && !thread.catch_exception(StopIteration);
  }
  self.index = -1;
  self.sequence.reset();
  if (has_failed) return Failure{};
  return Value();
}

Result<int64_t> remaining(Thread& thread, Reversed& self) {
  if (!self.sequence) return 0;
  return TRY(length(thread, Value(self.sequence))) > self.index ? self.index + 1 : 0;
}

Value reduce_reversed(Thread&, Reversed& self) {
  if (!self.sequence) return make_pair(type_of(self), make_tuple({empty_tuple()}));
  return make_tuple({type_of(self), make_tuple({self.sequence}), make_int(self.index)});
}

Status set_position(Thread& thread, Reversed& self, int64_t index) {
  if (!self.sequence) return {};
  self.index = std::clamp<int64_t>(index, -1, TRY(length(thread, Value(self.sequence))) - 1);
  return {};
}

const Member reversed_members[] = {
    positional_constructor<&create_reversed, "reversed(sequence, /)">(),
    iterates_itself(),
    slot<Slot::Next, &advance_reversed>(),
    length_hint_method<&remaining>(),
    reduce_method<&reduce_reversed>(),
    set_state_method<&set_position>(),
};

// A PairSource from a step that may end in a StopIteration.
template <PairSource take>
Result<bool> next_pair(Thread& thread, View iterator, Value& first, Value& second) {
  const Result<bool> found = take(thread, iterator, first, second);
  return found.failed() && thread.catch_exception(StopIteration) ? Result<bool>(false) : found;
}

constexpr TypeOptions described(const char* doc) {
  return {.flags = type_flag::subclassable, .doc = doc};
}

}  // namespace

Type enumerate_type{layout_of<Enumerate>, "enumerate", enumerate_members,
                    described("Pairs each item with a count from start.")};
Type filter_type{layout_of<Filter>, "filter", filter_members,
                 described("The items that the function accepts; with None, the true ones.")};
Type map_type{layout_of<Map>, "map", map_members,
              described("The results of a function for the items of the iterables, in step.")};
Type reversed_type{layout_of<Reversed>, "reversed", reversed_members,
                   described("The items of a sequence from the last to the first.")};
Type zip_type{layout_of<Zip>, "zip", zip_members,
              described("Tuples of one item from each iterable, until the shortest ends.")};

Result<bool> next_enumerated(Thread& thread, View iterator, Value& count, Value& item) {
  return next_pair<take_enumerated>(thread, iterator, count, item);
}

PairSource pair_source_of_zip(View iterator) {
  const auto& zip = as<Zip>(iterator);
  return zip.iterators->size() == 2 && !zip.is_strict ? &next_pair<next_zipped> : nullptr;
}

}  // namespace pyassay::runtime
