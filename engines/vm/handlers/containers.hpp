// Handlers for subscripts, displays and unpacking.
#pragma once

#include "runtime/containers/list.hpp"
#include "runtime/containers/plain_slices.hpp"
#include "runtime/containers/set_table.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/numbers/int.hpp"
#include "runtime/protocols/operations.hpp"
#include "runtime/text/bytearray.hpp"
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
  Str& character = *interpreter.latin1_characters[(*text)[position]];
  m.drop(m.a);
  return m.finish(character);
}

PYASSAY_INLINE Step get_byte(Machine& m) {
  const View container = m.read(m.a);
  std::string_view bytes;
  if (is_exactly<Bytes>(container)) {
    bytes = as<Bytes>(container).view();
  } else if (is_exactly<ByteArray>(container)) {
    bytes = as<ByteArray>(container).view();
  }
  const int64_t position = position_in(std::ssize(bytes), m.read(m.b));
  if (position < 0) [[unlikely]]
    return Step::Miss;
  const View byte = View::small(static_cast<uint8_t>(bytes[position]));
  m.drop(m.a);
  return m.finish(Value::adopt(byte));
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

// For the containers that have no operation of their own.
PYASSAY_INLINE Step get_item_by_slot(Machine& m) {
  const View container = m.read(m.a);
  if (!has_type_version(container, m.ip->type_version)) [[unlikely]]
    return Step::Miss;
  m.save_position();
  Result<Value> item = type_of(container).slot<Slot::GetItem>()(m.thread, container, m.read(m.b));
  if (item.failed()) [[unlikely]]
    return Step::Failed;
  m.drop(m.a);
  m.drop(m.b);
  return m.finish(item.take());
}

PYASSAY_INLINE Step get_item_by_method(Machine& m) {
  Function* const method = python_method_of(m.read(m.a), "__getitem__"_name);
  if (method == nullptr || !m.can_enter(*method, 2)) [[unlikely]]
    return Step::Miss;
  next_parameters(m.thread)[0].initialize(m.take(m.a));
  next_parameters(m.thread)[1].initialize(m.take(m.b));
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
  const View dict = m.read(m.b);
  if (!is_usual<Dict>(dict) && !assigns_as_dict(dict)) [[unlikely]]
    return Step::Miss;
  m.save_position();
  if (as<Dict>(dict).set(m.thread, m.read(m.ip->c), m.take(m.a)).failed()) return Step::Failed;
  m.drop(m.b);
  m.drop(m.ip->c);
  return m.advance();
}

PYASSAY_INLINE Step set_byte(Machine& m) {
  const View container = m.read(m.b);
  const View byte = m.read(m.a);
  if (!is_usual<ByteArray>(container) || !byte.is_small_int() ||
      static_cast<uint64_t>(byte.small_int()) > 0xff) [[unlikely]] {
    return Step::Miss;
  }
  const auto& bytes = as<ByteArray>(container);
  const int64_t position = position_in(bytes.length, m.read(m.ip->c));
  if (position < 0) [[unlikely]]
    return Step::Miss;
  bytes.start[position] = static_cast<char>(byte.small_int());
  m.drop(m.b);
  return m.advance();
}

PYASSAY_INLINE Step set_item_by_method(Machine& m) {
  Function* const method = python_method_of(m.read(m.b), "__setitem__"_name);
  if (method == nullptr || !m.can_enter(*method, 3)) [[unlikely]]
    return Step::Miss;
  next_parameters(m.thread)[0].initialize(m.take(m.b));
  next_parameters(m.thread)[1].initialize(m.take(m.ip->c));
  next_parameters(m.thread)[2].initialize(m.take(m.a));
  return m.enter(push_frame(m.thread, *method, 3), Continuation::Call);
}

PYASSAY_INLINE Step slice_item(Machine& m) {
  m.save_position();
  Result<Value> part = try_plain_slice(m.thread, m.read(m.a), m.read(m.b), m.read(m.ip->c));
  if (part.failed()) [[unlikely]]
    return Step::Failed;
  if (!part.peek()) [[unlikely]]
    return general<get_slice_generally>(m);
  m.drop(m.a);
  return m.finish(part.take());
}

PYASSAY_INLINE Step slice_with_step(Machine& m) {
  const View container = m.read(m.a);
  const LentSlice slice(m.read(m.b), m.read(m.ip->c), m.read(m.ip->operands()[3]));
  if (!slice.suits(container)) [[unlikely]]
    return general<get_stepped_slice, 2>(m);
  m.save_position();
  Result<Value> part = get_item(m.thread, container, slice);
  if (part.failed()) [[unlikely]]
    return Step::Failed;
  m.drop(m.a);
  return m.finish(part.take(), 2);
}

PYASSAY_INLINE Step build_slice(Machine& m) {
  return m.finish(make<Slice>(m.take(m.a), m.take(m.b), m.take(m.ip->c)));
}

// A size of 0 stands for the instruction's count.
template <int size>
PYASSAY_INLINE Step build_tuple(Machine& m) {
  const int count = size != 0 ? size : m.ip->count;
  Ref<Tuple> tuple = Tuple::uninitialized(count);
#pragma GCC unroll 2
  for (int i = 0; i < count; ++i) (*tuple)[i].initialize(m.take(m.ip->operands()[i]));
  return m.finish(std::move(tuple), size != 0 ? 1 : m.ip->units);
}

PYASSAY_INLINE Step new_list(Machine& m) { return m.finish(make<List>()); }
PYASSAY_INLINE Step new_dict(Machine& m) { return m.finish(make<Dict>()); }
PYASSAY_INLINE Step new_set(Machine& m) { return m.finish(make_empty_set(set_type)); }

PYASSAY_INLINE Step format_field(Machine& m) {
  const bool is_bare = m.ip->conversion == Conversion::Plain && !m.read(m.b);
  return is_bare && is_exactly<Str>(m.read(m.a)) ? m.finish(m.take(m.a))
                                                 : general<format_field_generally>(m);
}

PYASSAY_INLINE Step list_append(Machine& m) {
  const Status status = as<List>(m.slot(m.b)).append(m.thread, m.take(m.a));
  return status.failed() ? Step::Failed : m.advance();
}

// A tuple, or an instance of a subclass that iterates as one.
PYASSAY_INLINE bool is_tuple_of_size(View source, int size) {
  return (is_usual<Tuple>(source) || iterates_as_tuple(source)) && as<Tuple>(source).size() == size;
}

PYASSAY_INLINE Step unpack_pair(Machine& m) {
  const View source = m.read(m.a);
  if (!is_tuple_of_size(source, 2)) [[unlikely]]
    return Step::Miss;
  Value first = as<Tuple>(source)[0];
  Value second = as<Tuple>(source)[1];
  m.drop(m.a);
  m.store(m.b, std::move(first));
  m.store(m.ip->c, std::move(second));
  return m.advance();
}

// A size of 0 stands for the instruction's count.
template <int size>
PYASSAY_INLINE Step unpack_tuple(Machine& m) {
  const View source = m.read(m.a);
  const int count = size != 0 ? size : m.ip->count;
  if (!is_tuple_of_size(source, count)) [[unlikely]] {
    return Step::Miss;
  }
  // Held, since a target may be the variable that it came from.
  const Value held = m.take(m.a);
#pragma GCC unroll 3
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

template <uint64_t flag>
PYASSAY_INLINE Step has_type_flag(Machine& m) {
  return m.finish(boolean(type_of(m.read(m.a)).has(flag)));
}

// The size of a list, str, tuple or dict; otherwise -1.
PYASSAY_INLINE int64_t builtin_size_of(View value) {
  if (!value.is_object()) return -1;
  const Type* const type = value.object()->actual_type;
  if (type == &List::type) return as<List>(value).size();
  if (type == &Str::type) return as<Str>(value).size();
  if (type == &Tuple::type) return as<Tuple>(value).size();
  return type == &Dict::type ? as<Dict>(value).size() : -1;
}

PYASSAY_INLINE Step get_length(Machine& m) {
  const int64_t size = builtin_size_of(m.read(m.a));
  return size >= 0 ? m.finish(Value::adopt(View::small(size))) : general<get_length_generally>(m);
}

}  // namespace pyassay::vm::handlers
