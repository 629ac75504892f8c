// Handlers for subscripts, displays, unpacking and loops over built-in containers.
#pragma once

#include "runtime/containers/list.hpp"
#include "runtime/containers/range.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/numbers/int.hpp"
#include "runtime/protocols/iteration.hpp"
#include "runtime/protocols/operations.hpp"
#include "runtime/protocols/pair_iteration.hpp"
#include "vm/handlers/machine.hpp"

namespace pyassay::vm::handlers {

template <class Sequence>
PYASSAY_INLINE Step get_sequence_item(Machine& m) {
  const View container = m.read(m.a);
  if (!is_usual<Sequence>(container)) [[unlikely]]
    return Step::Miss;
  const auto& sequence = as<Sequence>(container);
  const int64_t position = position_in(sequence.size(), m.read(m.b));
  if (position < 0) [[unlikely]]
    return Step::Miss;
  Value item = sequence[position];
  m.drop(m.a);
  return m.finish(std::move(item));
}

PYASSAY_INLINE Step get_character(Machine& m) {
  const Str* const text = try_as_exactly<Str>(m.read(m.a));
  if (text == nullptr) [[unlikely]]
    return Step::Miss;
  const int64_t position = position_in(text->size(), m.read(m.b));
  if (position < 0 || (*text)[position] > 0xff) [[unlikely]]
    return Step::Miss;
  Str& character = *latin1_characters[(*text)[position]];
  m.drop(m.a);
  return m.finish(character);
}

PYASSAY_INLINE Step get_dict_item(Machine& m) {
  Dict* const dict = try_as_exactly<Dict>(m.read(m.a));
  if (dict == nullptr) [[unlikely]]
    return Step::Miss;
  m.save_position();
  Result<View> found = dict->find(m.thread, m.read(m.b));
  if (found.failed()) [[unlikely]]
    return Step::Failed;
  Value item = found.take();
  if (!item) [[unlikely]] {
    static_cast<void>(raise_key_error(m.thread, m.read(m.b)));
    return Step::Failed;
  }
  m.drop(m.a);
  m.drop(m.b);
  return m.finish(std::move(item));
}

PYASSAY_INLINE Step get_item_by_method(Machine& m) {
  Function* const method = python_get_item_of(m.read(m.a));
  if (method == nullptr || !m.can_enter(*method, 2)) [[unlikely]]
    return Step::Miss;
  m.next_parameters()[0].initialize(m.take(m.a));
  m.next_parameters()[1].initialize(m.take(m.b));
  return m.enter(push_frame(m.thread, *method, 2), Continuation::Call);
}

PYASSAY_INLINE Step set_list_item(Machine& m) {
  const View container = m.read(m.b);
  if (!is_usual<List>(container)) [[unlikely]]
    return Step::Miss;
  const auto& list = as<List>(container);
  const int64_t position = position_in(list.size(), m.read(m.ip->c));
  if (position < 0) [[unlikely]]
    return Step::Miss;
  list[position] = m.take(m.a);
  m.drop(m.b);
  return m.advance();
}

PYASSAY_INLINE Step set_dict_item(Machine& m) {
  Dict* const dict = try_as_exactly<Dict>(m.read(m.b));
  if (dict == nullptr) [[unlikely]]
    return Step::Miss;
  m.save_position();
  if (dict->set(m.thread, m.read(m.ip->c), m.take(m.a)).failed()) return Step::Failed;
  m.drop(m.b);
  m.drop(m.ip->c);
  return m.advance();
}

PYASSAY_INLINE Step build_slice(Machine& m) {
  return m.finish(make<Slice>(m.take(m.a), m.take(m.b), m.take(m.ip->c)));
}

PYASSAY_INLINE Step build_tuple(Machine& m) {
  const int count = m.ip->count;
  Ref<Tuple> tuple = Tuple::uninitialized(count);
  for (int i = 0; i < count; ++i) (*tuple)[i].initialize(m.take(m.ip->operands()[i]));
  return m.finish(std::move(tuple), m.ip->units);
}

PYASSAY_INLINE Step list_append(Machine& m) {
  const Status status = as<List>(m.slot(m.b)).append(m.thread, m.take(m.a));
  return status.failed() ? Step::Failed : m.advance();
}

PYASSAY_INLINE Step unpack_pair(Machine& m) {
  const View source = m.read(m.a);
  if (!is_usual<Tuple>(source) || as<Tuple>(source).size() != 2) [[unlikely]]
    return Step::Miss;
  Value first = as<Tuple>(source)[0];
  Value second = as<Tuple>(source)[1];
  m.drop(m.a);
  m.store(m.b, std::move(first));
  m.store(m.ip->c, std::move(second));
  return m.advance();
}

PYASSAY_INLINE Step unpack_tuple(Machine& m) {
  const View source = m.read(m.a);
  const int count = m.ip->count;
  if (!is_usual<Tuple>(source) || as<Tuple>(source).size() != count) [[unlikely]] {
    return Step::Miss;
  }
  // Held, since a target may be the variable that it came from.
  const Value held = m.take(m.a);
  for (int i = 0; i < count; ++i) m.store(m.ip->operands()[i + 1], as<Tuple>(held)[i]);
  return m.advance(m.ip->units);
}

PYASSAY_INLINE Step unpack_list(Machine& m) {
  const View source = m.read(m.a);
  const int count = m.ip->count;
  if (!is_usual<List>(source) || as<List>(source).size() != count) [[unlikely]]
    return Step::Miss;
  // All items are owned before the first store, whose finalizer could change the list.
  uint64_t items[most_direct_arguments];
  for (int i = 0; i < count; ++i) items[i] = Value(as<List>(source)[i]).leak().bits();
  m.drop(m.a);
  for (int i = 0; i < count; ++i) {
    m.store(m.ip->operands()[i + 1], Value::adopt(View::from_bits(items[i])));
  }
  return m.advance(m.ip->units);
}

PYASSAY_INLINE Step is_collection(Machine& m) {
  const uint64_t flag = m.ip->detail != 0 ? type_flag::mapping : type_flag::sequence;
  return m.finish(boolean(type_of(m.read(m.a)).has(flag)));
}

PYASSAY_INLINE Result<int64_t> measure(Machine& m, View container) {
  if (is_exactly<List>(container)) return as<List>(container).size();
  if (is_exactly<Str>(container)) return as<Str>(container).size();
  if (is_exactly<Tuple>(container)) return as<Tuple>(container).size();
  m.save_position();
  return length(m.thread, container);
}

PYASSAY_INLINE Step get_length(Machine& m) {
  Result<int64_t> size = measure(m, m.read(m.a));
  return size.failed() ? Step::Failed : m.finish(make_int(size.take()));
}

PYASSAY_INLINE Step start_iteration(Machine& m) {
  const View iterable = m.read(m.a);
  if (is_exactly<List>(iterable)) return m.finish(make<ListIterator>(as_ref<List>(m.take(m.a))));
  if (is_exactly<Tuple>(iterable)) return m.finish(make<TupleIterator>(as_ref<Tuple>(m.take(m.a))));
  return general<get_iterator>(m);
}

PYASSAY_INLINE Step continue_loop(Machine& m, Value item) {
  m.store_result(std::move(item));
  return m.jump_to(m.ip->b);
}

PYASSAY_INLINE Step end_loop(Machine& m) {
  m.slot(m.ip->a).reset();
  m.ip = m.ip->target(m.ip->c);
  return Step::Next;
}

PYASSAY_INLINE Step iterate_anything(Machine& m) {
  m.save_position();
  if (--m.ip->patience == 0) specialize_iteration(m);
  Result<Value> item = next(m.thread, m.slot(m.ip->a));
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
  m.ip = m.ip->target(m.ip->b);
  m.store(m.ip->b, std::move(first));
  m.store(m.ip->c, std::move(second));
  m.advance();
  return m.polled();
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
