// Handlers for `for` loops over anything but generators.
#pragma once

#include "runtime/containers/list.hpp"
#include "runtime/containers/range.hpp"
#include "runtime/execution/item_sink.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/protocols/iteration.hpp"
#include "runtime/protocols/pair_iteration.hpp"
#include "vm/handlers/machine.hpp"

namespace pyassay::vm::handlers {

PYASSAY_INLINE Step start_iteration(Machine& m) {
  const View iterable = m.read(m.a);
  if (!LoopCounter::is_in(*m.ip) || !(is_exactly<List>(iterable) || is_exactly<Tuple>(iterable) ||
                                      is_exactly<Str>(iterable) || is_exactly<Bytes>(iterable))) {
    return general<get_iterator>(m);
  }
  LoopCounter::of(*m.frame, *m.ip) = View::small(0);
  return m.finish(m.take(m.a));
}

PYASSAY_INLINE Step call_range_for_loop(Machine& m) {
  const CallOperands call = m.call();
  if (m.callee(call) != View(Range::type) || call.count < 1 || call.count > 2) [[unlikely]]
    return Step::Miss;
  const View start = call.count == 2 ? m.read_argument(call, 0) : View::small(0);
  const View stop = m.read_argument(call, call.count - 1);
  if (!both_small_ints(start, stop)) [[unlikely]]
    return Step::Miss;
  m.drop_callee(call);
  m.advance(m.units());
  LoopCounter::of(*m.frame, *m.ip) = start;
  return m.finish(Value::adopt(stop));
}

PYASSAY_INLINE Step continue_loop(Machine& m, Value item) {
  m.store_result(std::move(item));
  return m.jump_to(m.ip->body);
}

PYASSAY_INLINE Step end_loop(Machine& m) {
  m.slot(m.ip->a).reset();
  m.ip = m.ip->at(m.ip->target);
  return Step::Next;
}

PYASSAY_INLINE Value item_of(const List& list, int64_t index) { return list[index]; }
PYASSAY_INLINE Value item_of(const Tuple& tuple, int64_t index) { return tuple[index]; }
PYASSAY_INLINE Value item_of(const Bytes& bytes, int64_t index) {
  return Value::adopt(View::small(bytes[index]));
}
PYASSAY_INLINE Value item_of(const Str& text, int64_t index) {
  const char32_t character = text[index];
  return character <= 0xff ? Value(*interpreter.latin1_characters[character])
                           : make_character(character);
}

template <class Sequence>
PYASSAY_INLINE Step count_through(Machine& m) {
  const View sequence = m.slot(m.a);
  if (!is_usual<Sequence>(sequence)) [[unlikely]]
    return Step::Miss;
  View& counter = LoopCounter::of(*m.frame, *m.ip);
  const int64_t index = counter.small_int();
  if (static_cast<uint64_t>(index) >= static_cast<uint64_t>(as<Sequence>(sequence).size()))
      [[unlikely]] {
    return end_loop(m);
  }
  counter = View::small(index + 1);
  return continue_loop(m, item_of(as<Sequence>(sequence), index));
}

PYASSAY_INLINE Step count_to_stop(Machine& m) {
  const View stop = m.slot(m.a);
  View& counter = LoopCounter::of(*m.frame, *m.ip);
  const View number = counter;
  if (!both_small_ints(number, stop)) [[unlikely]]
    return Step::Miss;
  if (static_cast<int64_t>(number.bits()) >= static_cast<int64_t>(stop.bits())) [[unlikely]]
    return end_loop(m);
  counter = View::from_bits(number.bits() + 2);
  return continue_loop(m, Value::adopt(number));
}

PYASSAY_INLINE Step iterate_anything(Machine& m) {
  m.save_position();
  if (--m.ip->patience == 0) specialize_iteration(m.site());
  const View iterator = m.slot(m.a);
  if (LoopCounter::is_in(*m.ip) && !is_iterator(iterator)) {
    Step step = count_through<List>(m);
    if (step == Step::Miss) step = count_through<Tuple>(m);
    if (step == Step::Miss) step = count_to_stop(m);
    if (step == Step::Miss) step = count_through<Str>(m);
    if (step == Step::Miss) step = count_through<Bytes>(m);
    if (step != Step::Miss) return step;
  }
  Result<Value> item = next(m.thread, iterator);
  if (item.failed()) [[unlikely]]
    return Step::Failed;
  return item.peek() ? continue_loop(m, item.take()) : end_loop(m);
}

template <class Iterator, auto sequence_member>
PYASSAY_INLINE Step iterate_sequence(Machine& m) {
  const View value = m.slot(m.ip->a);
  if (!is_usual<Iterator>(value)) [[unlikely]]
    return Step::Miss;
  auto& iterator = as<Iterator>(value);
  auto& sequence = iterator.*sequence_member;
  if (sequence && static_cast<uint64_t>(iterator.index) < static_cast<uint64_t>(sequence->size()))
      [[likely]] {
    return continue_loop(m, (*sequence)[iterator.index++]);
  }
  sequence = nullptr;
  return end_loop(m);
}
PYASSAY_INLINE Step iterate_list(Machine& m) {
  return iterate_sequence<ListIterator, &ListIterator::list>(m);
}
PYASSAY_INLINE Step iterate_tuple(Machine& m) {
  return iterate_sequence<TupleIterator, &TupleIterator::tuple>(m);
}

PYASSAY_INLINE Step iterate_pairs(Machine& m) {
  const View iterator = m.slot(m.a);
  const PairSource source = pair_source_of(iterator);
  if (source == nullptr) [[unlikely]]
    return Step::Miss;
  m.save_position();
  Value first;
  Value second;
  Result<bool> found = source(m.thread, iterator, first, second);
  if (found.failed()) [[unlikely]]
    return Step::Failed;
  if (!found.take()) return end_loop(m);
  m.ip = m.ip->at(m.ip->body);
  m.store(m.ip->b, std::move(first));
  m.store(m.ip->c, std::move(second));
  m.advance();
  return m.polled();
}

// Does the Unpack that a loop's body begins with, for a tuple of its size.
template <int size>
PYASSAY_INLINE Step continue_with_row(Machine& m, const Tuple& row) {
  // All items are owned before the first store, whose finalizer could free the row.
  uint64_t items[size];
#pragma GCC unroll 3
  for (int i = 0; i < size; ++i) items[i] = Value(row[i]).leak().bits();
  m.ip = m.ip->at(m.ip->body);
#pragma GCC unroll 3
  for (int i = 0; i < size; ++i)
    m.store(m.ip->operands()[i + 1], Value::adopt(View::from_bits(items[i])));
  m.advance(m.ip->units);
  return m.polled();
}

template <int size>
PYASSAY_INLINE Step count_through_rows(Machine& m) {
  const View source = m.slot(m.a);
  Views rows;
  if (is_usual<List>(source)) {
    rows = as<List>(source);
  } else if (is_exactly<Tuple>(source)) {
    rows = as<Tuple>(source);
  } else {
    return Step::Miss;
  }
  View& counter = LoopCounter::of(*m.frame, *m.ip);
  const int64_t index = counter.small_int();
  if (static_cast<uint64_t>(index) >= static_cast<uint64_t>(rows.size())) [[unlikely]]
    return end_loop(m);
  counter = View::small(index + 1);
  const View row = rows[index];
  if (!is_usual<Tuple>(row) || as<Tuple>(row).size() != size) [[unlikely]]
    return continue_loop(m, row);
  return continue_with_row<size>(m, as<Tuple>(row));
}

// The Next slot of an iterator that has no faster operation, or null.
PYASSAY_INLINE auto plain_next_slot(View iterator) {
  const bool is_plain = iterator.is_object() && iterator.object()->actual_type != &generator_type;
  return __builtin_expect(is_plain, true) ? iterator.object()->actual_type->slot<Slot::Next>()
                                          : nullptr;
}

// With a size, it also does the Unpack.
template <int size>
PYASSAY_INLINE Step iterate_by_slot(Machine& m) {
  const View iterator = m.slot(m.a);
  const auto advance = plain_next_slot(iterator);
  if (advance == nullptr) [[unlikely]]
    return Step::Miss;
  m.save_position();
  Result<Value> result = advance(m.thread, iterator);
  if (result.failed()) [[unlikely]]
    return end_of_iteration(m.thread).failed() ? Step::Failed : end_loop(m);
  if (!result.peek()) [[unlikely]]
    return end_loop(m);
  Value item = result.take();
  if constexpr (size != 0) {
    if (is_usual<Tuple>(item) && as<Tuple>(item).size() == size) [[likely]]
      return continue_with_row<size>(m, as<Tuple>(item));
  }
  return continue_loop(m, std::move(item));
}

PYASSAY_INLINE Step iterate_range(Machine& m) {
  const View value = m.slot(m.ip->a);
  if (!is_usual<RangeIterator>(value)) [[unlikely]]
    return Step::Miss;
  auto& range = as<RangeIterator>(value);
  if (range.remaining <= 0) [[unlikely]]
    return end_loop(m);
  const int64_t number = range.next;
  --range.remaining;
  range.next += range.step;
  return continue_loop(m, Value::adopt(View::small(number)));
}

}  // namespace pyassay::vm::handlers
