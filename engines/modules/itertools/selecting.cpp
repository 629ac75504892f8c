// The iterators that leave items out: compress, dropwhile, filterfalse, islice and takewhile.
#include "modules/itertools/itertools.hpp"
#include "runtime/containers/draining.hpp"

namespace pyassay::modules::itertools {
namespace {

struct Selection : Object {
  // A predicate, or for compress an iterator of truths.
  Value selector;
  Value iterator;
  // Whether the predicate of dropwhile or takewhile has been false.
  bool has_turned = false;
  void trace(Tracer& tracer) { tracer(selector, iterator); }
};

Result<Value> create_selection(Thread& thread, Type& type, View predicate, View iterable) {
  return make_as<Selection>(type, predicate, TRY(iterate(thread, iterable)));
}

Result<bool> accepts(Thread& thread, Selection& self, View item) {
  return is_true(thread, TRY(call(thread, self.selector, item)));
}

Result<Value> advance_dropwhile(Thread& thread, Selection& self) {
  while (Value item = TRY(relay_next(thread, self.iterator))) {
    if (!self.has_turned && !TRY(accepts(thread, self, item))) self.has_turned = true;
    if (self.has_turned) return item;
    TRY(thread.poll());
  }
  return Value();
}

Result<Value> advance_takewhile(Thread& thread, Selection& self) {
  if (self.has_turned) return Value();
  Value item = TRY(relay_next(thread, self.iterator));
  if (!item || TRY(accepts(thread, self, item))) return item;
  self.has_turned = true;
  return Value();
}

Result<Value> advance_filterfalse(Thread& thread, Selection& self) {
  while (Value item = TRY(relay_next(thread, self.iterator))) {
    if (!TRY(self.selector.is_none() ? is_true(thread, item) : accepts(thread, self, item)))
      return item;
    TRY(thread.poll());
  }
  return Value();
}

Value reduce_filterfalse(Thread&, Selection& self) {
  return reduction(self, make_pair(self.selector, self.iterator));
}

Value reduce_turning(Thread&, Selection& self) {
  return reduction(self, make_pair(self.selector, self.iterator),
                   View::small(self.has_turned ? 1 : 0));
}

Status set_turned(Thread& thread, Selection& self, View state) {
  self.has_turned = TRY(is_true(thread, state));
  return {};
}

Result<Value> create_compress(Thread& thread, Type& type, View data, View selectors) {
  Value iterator = TRY(iterate(thread, data));
  return make_as<Selection>(type, TRY(iterate(thread, selectors)), std::move(iterator));
}

Result<Value> advance_compress(Thread& thread, Selection& self) {
  while (Value item = TRY(relay_next(thread, self.iterator))) {
    const Value truth = TRY(relay_next(thread, self.selector));
    if (!truth) break;
    if (TRY(is_true(thread, truth))) return item;
    TRY(thread.poll());
  }
  return Value();
}

Value reduce_compress(Thread&, Selection& self) {
  return reduction(self, make_pair(self.iterator, self.selector));
}

const Member compress_members[] = {
    constructor<&create_compress, "compress(data, selectors)">(),
    iterates_itself(),
    slot<Slot::Next, &advance_compress>(),
    deprecated_reduce<&reduce_compress>(),
};

const Member dropwhile_members[] = {
    positional_constructor<&create_selection, "dropwhile(predicate, iterable, /)">(),
    iterates_itself(),
    drained_next_slot<&advance_dropwhile>(),
    deprecated_reduce<&reduce_turning>(),
    deprecated_set_state<&set_turned>(),
};

const Member takewhile_members[] = {
    positional_constructor<&create_selection, "takewhile(predicate, iterable, /)">(),
    iterates_itself(),
    drained_next_slot<&advance_takewhile>(),
    deprecated_reduce<&reduce_turning>(),
    deprecated_set_state<&set_turned>(),
};

const Member filterfalse_members[] = {
    positional_constructor<&create_selection, "filterfalse(function, iterable, /)">(),
    iterates_itself(),
    slot<Slot::Next, &advance_filterfalse>(),
    deprecated_reduce<&reduce_filterfalse>(),
};

struct IteratorSlice : Object {
  static constexpr int64_t endless = -1;
  // Empty once exhausted.
  Value iterator;
  // The position of the next item to give.
  int64_t wanted;
  int64_t stop;
  int64_t step;
  int64_t consumed = 0;
  // The iterator, if a step within a step has come to the end while the outer one still uses it.
  Value retired = {};
  bool is_stepping = false;
  void trace(Tracer& tracer) { tracer(iterator, retired); }
};

// Whatever is wrong with a bound, it is reported with `complaint`.
Result<int64_t> read_bound(Thread& thread, View given, int64_t fallback, int64_t least,
                           const char* complaint) {
  if (given.is_empty_or_none()) return fallback;
  Result<int64_t> number = to_int64(thread, given);
  if (number.failed()) {
    thread.take_exception();
  } else if (const int64_t bound = number.take(); bound >= least) {
    return bound;
  }
  return thread.raise(ValueError, complaint);
}

Result<Value> create_slice(Thread& thread, Type& type, View iterable, View first, View second,
                           View third) {
  const int64_t stop = TRY(
      read_bound(thread, second ? second : first, IteratorSlice::endless, 0,
                 "Stop argument for islice() must be None or an integer: 0 <= x <= sys.maxsize."));
  const int64_t start =
      TRY(read_bound(thread, second ? first : None, 0, 0,
                     "Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize."));
  const int64_t step =
      TRY(read_bound(thread, third, 1, 1, "Step for islice() must be a positive integer or None."));
  return make_as<IteratorSlice>(type, TRY(iterate(thread, iterable)), start, stop, step);
}

PYASSAY_INLINE Result<Value> take_wanted(Thread& thread, IteratorSlice& self, View iterator) {
  for (; self.consumed < self.wanted; ++self.consumed) {
    if (!TRY(relay_next(thread, iterator))) return Value();
    TRY(thread.poll());
  }
  const int64_t limit = self.stop == IteratorSlice::endless ? INT64_MAX : self.stop;
  if (self.consumed >= limit) return Value();
  ++self.consumed;
  self.wanted = self.step < limit - self.wanted ? self.wanted + self.step : limit;
  return relay_next(thread, iterator);
}

Result<Value> advance_slice(Thread& thread, IteratorSlice& self) {
  if (!self.iterator) return Value();
  const bool is_nested = std::exchange(self.is_stepping, true);
  const Result<Value> item = take_wanted(thread, self, self.iterator);
  self.is_stepping = is_nested;
  if (item.failed() || !item.peek() || self.retired) [[unlikely]] {
    if (self.iterator) self.retired.initialize(std::move(self.iterator));
    if (!is_nested) self.retired.reset();
  }
  return item;
}

Value reduce_slice(Thread&, IteratorSlice& self) {
  const View zero = View::small(0);
  if (!self.iterator)
    return reduction(self, make_pair(make<ListIterator>(make_list()), zero), zero);
  const Value stop = self.stop == IteratorSlice::endless ? Value(None) : make_int(self.stop);
  return reduction(self,
                   make_tuple({self.iterator, make_int(self.wanted), stop, make_int(self.step)}),
                   make_int(self.consumed));
}

Status set_consumed(Thread& thread, IteratorSlice& self, View state) {
  self.consumed = TRY(to_int64(thread, state));
  return {};
}

const Member slice_members[] = {
    positional_constructor<&create_slice, "islice(iterable, start, stop=?, step=?, /)">(),
    iterates_itself(),
    drained_next_slot<&advance_slice>(),
    deprecated_reduce<&reduce_slice>(),
    deprecated_set_state<&set_consumed>(),
};

Type types[] = {
    {layout_of<Selection>, "itertools.compress", compress_members,
     described("The items whose selectors are true.")},
    {layout_of<Selection>, "itertools.dropwhile", dropwhile_members,
     described("The items from the first that the predicate rejects.")},
    {layout_of<Selection>, "itertools.filterfalse", filterfalse_members,
     described("The items that the function rejects; with None, the false ones.")},
    {layout_of<Selection>, "itertools.takewhile", takewhile_members,
     described("The items before the first that the predicate rejects.")},
};

}  // namespace

Type islice_type{layout_of<IteratorSlice>, "itertools.islice", slice_members,
                 described("The items that a slice would select from a sequence.")};

void add_selecting_types(Module& module) {
  module.add(islice_type);
  for (Type& type : types) module.add(type);
}

}  // namespace pyassay::modules::itertools
