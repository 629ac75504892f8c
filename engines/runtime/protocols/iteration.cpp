// Starting iterations, unpacking, and the iterator over objects that only have __getitem__.
#include "runtime/protocols/iteration.hpp"

#include <algorithm>

#include "runtime/containers/common_members.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

struct SequenceIterator : Object {
  static Type type;
  // Empty once exhausted.
  Value sequence;
  int64_t index = 0;
  void trace(Tracer& tracer) { tracer(sequence); }
};

Result<Value> advance(Thread& thread, SequenceIterator& self) {
  const Value sequence = self.sequence;
  if (!sequence) return Value();
  if (self.index == INT64_MAX) return thread.raise(OverflowError, "iter index too large");
  const Result<Value> item = get_item(thread, sequence, make_int(self.index));
  if (!item.failed()) {
    if (self.index < INT64_MAX) ++self.index;
    return item;
  }
  if (!thread.catch_exception(IndexError) && !thread.catch_exception(StopIteration)) return item;
  self.sequence.reset();
  return Value();
}

Result<Value> remaining(Thread& thread, SequenceIterator& self) {
  const Value sequence = self.sequence;
  if (!sequence) return View::small(0);
  if (!type_of(sequence).slot(Slot::Length)) return NotImplemented;
  return make_int(std::max<int64_t>(TRY(length(thread, sequence)) - self.index, 0));
}

Result<Value> reduce(Thread& thread, SequenceIterator& self) {
  const Value start = TRY(builtin_named(thread, "iter"_name));
  if (!self.sequence) return make_tuple({start, make_tuple({empty_tuple()})});
  return make_tuple({start, make_tuple({self.sequence}), make_int(self.index)});
}

void restore(Thread&, SequenceIterator& self, int64_t index) {
  if (self.sequence) self.index = std::max<int64_t>(index, 0);
}

const Member members[] = {
    slot<Slot::Iterate, &return_self>(),
    slot<Slot::Next, &advance>(),
    method<&remaining>("__length_hint__()", "How many items seem to be left."),
    method<&reduce>("__reduce__()", "How to pickle this iterator."),
    method<&restore>("__setstate__(state, /)", "Move to a position, when unpickling."),
};

Type SequenceIterator::type{layout_of<SequenceIterator>, "iterator", members};

Status fill_targets(Thread& thread, View iterable, Value* targets, int count, int star) {
  if (!is_iterable(iterable)) {
    return thread.raise(TypeError, "cannot unpack non-iterable {} object", type_name(iterable));
  }
  const auto raise_too_few = [&](int64_t given) {
    return thread.raise(ValueError, "not enough values to unpack (expected {}{}, got {})",
                        star < 0 ? "" : "at least ", star < 0 ? count : count - 1, given);
  };
  const Value iterator = TRY(iterate(thread, iterable));
  for (int i = 0; i < (star < 0 ? count : star); ++i) {
    targets[i].initialize(TRY(next(thread, iterator)));
    if (!targets[i]) return raise_too_few(i);
  }
  if (star < 0) {
    if (!TRY(next(thread, iterator))) return {};
    return thread.raise(ValueError, "too many values to unpack (expected {})", count);
  }
  Ref<List> rest = TRY(to_list(thread, iterator));
  if (rest->size() < count - star - 1) return raise_too_few(star + rest->size());
  for (int i = count - 1; i > star; --i) targets[i].initialize(rest->remove_at(rest->size() - 1));
  targets[star].initialize(std::move(rest));
  return {};
}

}  // namespace

bool is_iterable(View value) { return type_of(value).slot(Slot::Iterate) || is_sequence(value); }

Result<Value> iterate(Thread& thread, View iterable) {
  if (const auto start = type_of(iterable).slot<Slot::Iterate>()) [[likely]] {
    Value iterator = TRY(start(thread, iterable));
    if (is_iterator(iterator)) [[likely]]
      return iterator;
    return thread.raise(TypeError, "iter() returned non-iterator of type '{}'",
                        type_name(iterator));
  }
  if (is_sequence(iterable)) return make<SequenceIterator>(iterable);
  return thread.raise(TypeError, "'{}' object is not iterable", type_name(iterable));
}

Result<Value> end_of_iteration(Thread& thread) {
  return thread.catch_exception(StopIteration) ? Result<Value>(Value()) : Failure{};
}

Failure raise_not_an_iterator(Thread& thread, View value) {
  return thread.raise(TypeError, "'{}' object is not an iterator", type_name(value));
}

Status unpack(Thread& thread, View iterable, Value* targets, int count, int star) {
  if (is_exactly<Tuple>(iterable) || is_exactly<List>(iterable)) {
    const Views items =
        is_exactly<Tuple>(iterable) ? Views(as<Tuple>(iterable)) : Views(as<List>(iterable));
    const int64_t surplus = items.size() - count;
    if (star < 0 ? surplus == 0 : surplus >= -1) {
      for (int i = 0; i < count; ++i) {
        targets[i].initialize(i == star ? Value(make_list(items.from(i).first(surplus + 1)))
                                        : Value(items[i < star ? i : i + surplus]));
      }
      return {};
    }
  }
  const Status outcome = fill_targets(thread, iterable, targets, count, star);
  if (outcome.failed()) std::for_each(targets, targets + count, [](Value& held) { held.reset(); });
  return outcome;
}

}  // namespace pyassay::runtime
