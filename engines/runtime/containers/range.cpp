// The range type and its iterators. https://docs.python.org/3.12/library/stdtypes.html#ranges
#include "runtime/containers/range.hpp"

#include <algorithm>

#include "runtime/containers/sequences.hpp"
#include "runtime/containers/slice_positions.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::runtime {
namespace {

using enum BinaryOperator;
constexpr View zero = View::small(0), one = View::small(1);

template <BinaryOperator op>
PYASSAY_INLINE Result<Value> apply(Thread& thread, View left, View right) {
  if (View result; both_small_ints(left, right) && try_int_arithmetic<op>(left, right, result)) {
    return result;
  }
  return binary_operation(thread, op, left, right);
}

// start + index * step
Result<Value> stepped(Thread& thread, View start, View step, View index) {
  return apply<Add>(thread, start, TRY(apply<Multiply>(thread, index, step)));
}

Result<Value> count_steps(Thread& thread, View start, View stop, View step) {
  if (both_small_ints(start, stop) && step.is_small_int()) [[likely]] {
    const int64_t stride = std::abs(step.small_int());
    const int64_t distance = step.small_int() > 0 ? stop.small_int() - start.small_int()
                                                  : start.small_int() - stop.small_int();
    return make_int(distance <= 0 ? 0 : stride == 1 ? distance : (distance - 1) / stride + 1);
  }
  // Rounding the negated quotient down rounds the quotient up.
  const Value negated =
      TRY(apply<FloorDivide>(thread, TRY(apply<Subtract>(thread, start, stop)), step));
  if (sign_of_int(negated) >= 0) return zero;
  return apply<Subtract>(thread, zero, negated);
}

Result<Value> make_range(Thread& thread, View start, View stop, View step) {
  Value size = TRY(count_steps(thread, start, stop, step));
  return make<Range>(start, stop, step, std::move(size));
}

Result<Value> convert_and_create(Thread& thread, Type&, View first, View second, View third) {
  const Value start = second ? TRY(to_index(thread, first)) : Value(zero);
  const Value stop = TRY(to_index(thread, second ? second : first));
  const Value step = TRY(to_index(thread, third));
  if (step == zero) return thread.raise(ValueError, "range() arg 3 must not be zero");
  return make_range(thread, start, stop, step);
}

// Loops make a range each time they start, so the usual ones skip the binder.
Result<Value> create(Thread& thread, View type, const Arguments& arguments) {
  if (arguments.keyword_names == nullptr && arguments.count >= 1 && arguments.count <= 3) {
    const View start = arguments.count > 1 ? arguments[0] : zero;
    const View stop = arguments[arguments.count > 1 ? 1 : 0];
    const View step = arguments.count > 2 ? arguments[2] : one;
    if (both_small_ints(start, stop) && step.is_small_int() && step != zero) [[likely]]
      return make_range(thread, start, stop, step);
  }
  return detail::construct<&convert_and_create, "range(start, stop=?, step=1, /)">(thread, type,
                                                                                   arguments);
}

Result<int64_t> size(Thread& thread, Range& self) { return to_int64(thread, self.length); }
bool has_items(Thread&, Range& self) { return self.length != zero; }

// Whether all its numbers are small ints.
bool is_small(const Range& self) {
  return both_small_ints(self.start, self.stop) && both_small_ints(self.step, self.length);
}

Result<Value> slice_of(Thread& thread, Range& self, const Slice& slice) {
  if (is_small(self) && slice.step.is_none()) {
    const SliceBounds bounds = TRY(slice.unpack(thread)).within(self.length.small_int());
    const Value start = TRY(stepped(thread, self.start, self.step, View::small(bounds.start)));
    const Value stop = TRY(stepped(thread, self.start, self.step, View::small(bounds.stop)));
    return make<Range>(start, stop, self.step, View::small(bounds.count));
  }
  const Ref<Tuple> positions = TRY(slice_positions(thread, slice, self.length));
  const Value start = TRY(stepped(thread, self.start, self.step, (*positions)[0]));
  const Value stop = TRY(stepped(thread, self.start, self.step, (*positions)[1]));
  return make_range(thread, start, stop, TRY(apply<Multiply>(thread, self.step, (*positions)[2])));
}

Result<Value> subscript(Thread& thread, Range& self, View key) {
  if (key.is_small_int() && is_small(self)) {
    if (int64_t index = key.small_int(); resolve_index(index, self.length.small_int())) {
      return View::small(self.start.small_int() + index * self.step.small_int());
    }
  }
  if (is_exactly<Slice>(key)) return slice_of(thread, self, as<Slice>(key));
  if (!has_index(key)) {
    return thread.raise(TypeError, "range indices must be integers or slices, not {}",
                        type_name(key));
  }
  Value index = TRY(to_index(thread, key));
  if (sign_of_int(index) < 0) index = TRY(apply<Add>(thread, index, self.length));
  if (sign_of_int(index) < 0 || compare_ints(index, self.length) >= 0) {
    return thread.raise(IndexError, "range object index out of range");
  }
  return stepped(thread, self.start, self.step, index);
}

// Other values may equal an int in any way they like, so they are compared with every item.
bool is_plain_int(View value) { return value.is_bool() || is_exact_int(value); }

// The position of a plain int, or empty.
Result<Value> position_of(Thread& thread, Range& self, View number) {
  const Value offset = TRY(apply<Subtract>(thread, number, self.start));
  if (TRY(apply<Remainder>(thread, offset, self.step)) != zero) return Value();
  Value index = TRY(apply<FloorDivide>(thread, offset, self.step));
  if (sign_of_int(index) < 0 || compare_ints(index, self.length) >= 0) return Value();
  return index;
}

Result<bool> has_item(Thread& thread, Range& self, View wanted) {
  if (wanted.is_small_int() && self.step == one && is_small(self)) {
    return self.start.small_int() <= wanted.small_int() &&
           wanted.small_int() < self.stop.small_int();
  }
  if (is_plain_int(wanted)) return !TRY(position_of(thread, self, wanted)).empty();
  return TRY(skip_to_match(thread, TRY(iterate(thread, self)), wanted)) >= 0;
}

Result<int64_t> count(Thread& thread, Range& self, View wanted) {
  if (is_plain_int(wanted)) return int64_t{TRY(has_item(thread, self, wanted))};
  return count_matches(thread, TRY(iterate(thread, self)), wanted);
}

Result<Value> index(Thread& thread, Range& self, View wanted) {
  if (is_plain_int(wanted)) {
    if (Value position = TRY(position_of(thread, self, wanted))) return position;
    return thread.raise(ValueError, "{} is not in range", TRY(repr(thread, wanted)));
  }
  return make_int(TRY(index_of_match(thread, TRY(iterate(thread, self)), wanted)));
}

// What tells ranges apart as sequences.
Ref<Tuple> essence_of(const Range& self) {
  return make_tuple({self.length, self.length == zero ? None : View(self.start),
                     self.length == zero || self.length == one ? None : View(self.step)});
}

Result<int64_t> hash_range(Thread& thread, Range& self) {
  return hash_tuple(thread, *essence_of(self));
}

Result<Value> compare_ranges(Thread& thread, Range& self, View other, Comparison comparison) {
  if (!is_exactly<Range>(other) || !is_equality(comparison)) return NotImplemented;
  return compare(thread, comparison, essence_of(self), essence_of(as<Range>(other)));
}

Result<std::string> describe(Thread& thread, Range& self) {
  const std::string start = TRY(int_to_text(thread, self.start));
  const std::string stop = TRY(int_to_text(thread, self.stop));
  if (self.step == one) return fmt::format("range({}, {})", start, stop);
  return fmt::format("range({}, {}, {})", start, stop, TRY(int_to_text(thread, self.step)));
}

Ref<Tuple> reduce(Thread&, Range& self) {
  return make_pair(Range::type, make_tuple({self.start, self.stop, self.step}));
}

// Iterates over any range.
struct LongRangeIterator : Object {
  static Type type;
  Value next;
  Value step;
  Value remaining;
};

Result<Value> reduce_iterator(Thread& thread, View next, View step, View remaining) {
  const Value stop = TRY(stepped(thread, next, step, remaining));
  const Value rest = TRY(make_range(thread, next, stop, step));
  return make_tuple({TRY(builtin_named(thread, "iter"_name)), make_tuple({rest}), None});
}

Result<Value> advance(Thread&, RangeIterator& self) {
  if (self.remaining <= 0) return Value();
  --self.remaining;
  return View::small(std::exchange(self.next, self.next + self.step));
}

int64_t remaining(Thread&, RangeIterator& self) { return self.remaining; }

Result<Value> reduce_short(Thread& thread, RangeIterator& self) {
  return reduce_iterator(thread, make_int(self.next), make_int(self.step),
                         make_int(self.remaining));
}

void skip(Thread&, RangeIterator& self, int64_t wanted) {
  const int64_t steps = std::clamp<int64_t>(wanted, 0, self.remaining);
  if (steps < self.remaining) self.next += steps * self.step;
  self.remaining -= steps;
}

Status skip_long(Thread& thread, LongRangeIterator& self, View wanted) {
  if (!is_int(wanted))
    return thread.raise(TypeError, "state must be an int, not {}", type_name(wanted));
  if (sign_of_int(wanted) < 0) return {};
  const Value steps = compare_ints(wanted, self.remaining) > 0 ? self.remaining : exact_int(wanted);
  self.next = TRY(stepped(thread, self.next, self.step, steps));
  self.remaining = TRY(apply<Subtract>(thread, self.remaining, steps));
  return {};
}

Result<Value> advance_long(Thread& thread, LongRangeIterator& self) {
  if (self.remaining == zero) return Value();
  Value item = self.next;
  self.next = TRY(apply<Add>(thread, item, self.step));
  self.remaining = TRY(apply<Subtract>(thread, self.remaining, one));
  return item;
}

Value remaining_long(Thread&, LongRangeIterator& self) { return self.remaining; }

Result<Value> reduce_long(Thread& thread, LongRangeIterator& self) {
  return reduce_iterator(thread, Value(self.next), self.step, Value(self.remaining));
}

// `first` and `step` give the items of `range` in either direction.
Value make_iterator(const Range& range, View first, View step) {
  if (both_small_ints(range.start, range.stop) && both_small_ints(range.length, step) &&
      first.is_small_int()) [[likely]] {
    return make<RangeIterator>(first.small_int(), step.small_int(), range.length.small_int());
  }
  return make<LongRangeIterator>(first, step, range.length);
}

Value iterate_forwards(Thread&, Range& self) { return make_iterator(self, self.start, self.step); }

Result<Value> iterate_backwards(Thread& thread, Range& self) {
  const Value last_index = TRY(apply<Subtract>(thread, self.length, one));
  const Value last = TRY(stepped(thread, self.start, self.step, last_index));
  return make_iterator(self, last, TRY(apply<Subtract>(thread, zero, self.step)));
}

const Member members[] = {
    slot<Slot::New, &create>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Hash, &hash_range>(),
    slot<Slot::Compare, &compare_ranges>(),
    slot<Slot::Iterate, &iterate_forwards>(),
    slot<Slot::Bool, &has_items>(),
    slot<Slot::Length, &size>(),
    slot<Slot::GetItem, &subscript>(),
    slot<Slot::Contains, &has_item>(),
    method<&iterate_backwards>("__reversed__()", "An iterator from the last item back."),
    reduce_method<&reduce>(),
    method<&count>("count(value, /)", "How many items equal the value."),
    method<&index>("index(value, /)", "Position of the first match."),
    field<&Range::start>("start"),
    field<&Range::stop>("stop"),
    field<&Range::step>("step"),
};

const Member iterator_members[] = {
    iterates_itself(),
    slot<Slot::Next, &advance>(),
    length_hint_method<&remaining>(),
    reduce_method<&reduce_short>(),
    set_state_method<&skip>(),
};

const Member long_iterator_members[] = {
    iterates_itself(),
    slot<Slot::Next, &advance_long>(),
    length_hint_method<&remaining_long>(),
    reduce_method<&reduce_long>(),
    set_state_method<&skip_long>(),
};

Type LongRangeIterator::type{layout_of<LongRangeIterator>, "longrange_iterator",
                             long_iterator_members};

}  // namespace

Type Range::type{layout_of<Range>,
                 "range",
                 members,
                 {.flags = type_flag::sequence,
                  .doc = "The ints from start, by step, up to but not including stop."}};
Type RangeIterator::type{layout_of<RangeIterator>, "range_iterator", iterator_members};

}  // namespace pyassay::runtime
