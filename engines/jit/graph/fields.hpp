// The members of the runtime's structs that compiled code reads and writes.
#pragma once

#include "jit/graph/knowledge.hpp"
#include "runtime/builtins/iterator_layouts.hpp"
#include "runtime/containers/dict_views.hpp"
#include "runtime/containers/range.hpp"
#include "runtime/containers/set_table.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/instance.hpp"
#include "runtime/text/bytearray.hpp"

// They derive from Object without virtual functions, so each member has a fixed offset.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"

namespace pyassay::jit::fields {

constexpr Field value(int32_t offset, Places place = places::none, Types known = types::values) {
  return {offset, Form::Tagged, place, {known}};
}
// A Ref that is not null, unless the code tests that first.
constexpr Field object(int32_t offset, Places place = places::none, Type* type = nullptr) {
  return {offset, Form::Tagged, place, {types::objects}, Width::Word, 8, type};
}
constexpr Field word(int32_t offset, Places place = places::none, Knowledge known = {}) {
  return {offset, Form::Int, place, known};
}
constexpr Field size(int32_t offset, Places place = places::none) {
  return word(offset, place, Knowledge::of_size());
}
constexpr Field byte(int32_t offset, Places place = places::none) {
  return {offset, Form::Int, place, Knowledge::between(0, UINT8_MAX), Width::Unsigned8, 1};
}

inline constexpr Field type = object(offsetof(Object, actual_type), places::seldom);
// Good for the `watched` bit alone.
inline constexpr Field collector_flags = byte(offsetof(Object, collector_word), places::seldom);

inline constexpr Field list_items = word(offsetof(List, items), places::list_storage),
                       list_length = size(offsetof(List, length), places::list_length),
                       list_capacity = size(offsetof(List, capacity), places::list_storage),
                       list_item = value(0, places::list_items);

inline constexpr Field tuple_length = size(offsetof(Tuple, length)),
                       tuple_hash = word(offsetof(Tuple, cached_hash), places::seldom),
                       tuple_item = value(sizeof(Tuple));

// `s += t` changes a str only if it is consuming the one reference.
inline constexpr Field str_length = size(offsetof(Str, length)),
                       str_width = byte(offsetof(Str, width)), str_unit = byte(sizeof(Str));
inline constexpr Field bytes_length = size(offsetof(Bytes, length)),
                       bytes_item = byte(sizeof(Bytes));
inline constexpr Field bytearray_start = word(offsetof(ByteArray, start), places::seldom),
                       bytearray_length = size(offsetof(ByteArray, length), places::seldom),
                       bytearray_item = byte(0, places::bytes);

inline constexpr Field dict_length = size(offsetof(Dict, length), places::tables),
                       dict_entries = word(offsetof(Dict, entries), places::tables),
                       dict_entry_count = size(offsetof(Dict, entry_count), places::tables),
                       entry_key = value(offsetof(DictEntry, key), places::tables),
                       entry_value = value(offsetof(DictEntry, value), places::entry_values),
                       view_dict = object(offsetof(DictView, dict), places::none, &Dict::type),
                       set_length = size(offsetof(Set, length), places::tables);

inline constexpr Field instance_used = byte(offsetof(Instance, used), places::instance_header),
                       instance_capacity = byte(offsetof(Instance, capacity), places::seldom),
                       instance_allocated = byte(offsetof(Instance, allocated)),
                       instance_has_dict = byte(offsetof(Instance, has_dict), places::seldom);
inline Field inline_slot(int index, const Str& name) {
  const auto offset = static_cast<int32_t>(sizeof(Instance) + index * sizeof(Value));
  return value(offset, places::of_attribute(name), types::anything);
}
inline Field prefix_slot(int32_t offset, const Str& name) {
  return value(offset, places::of_attribute(name), types::anything);
}

inline constexpr Field cell_value = value(offsetof(Cell, value), places::cells, types::anything),
                       global = value(0, places::globals);

inline constexpr Field function_code = object(offsetof(Function, code), places::seldom),
                       function_globals = object(offsetof(Function, globals)),
                       function_builtins = object(offsetof(Function, builtins)),
                       function_closure =
                           object(offsetof(Function, closure), places::none, &Tuple::type),
                       function_defaults = object(offsetof(Function, defaults), places::seldom),
                       method_function = value(offsetof(BoundMethod, function)),
                       method_self = value(offsetof(BoundMethod, self)),
                       native_of_function = word(offsetof(NativeFunction, native)),
                       native_self = value(offsetof(NativeFunction, self));
inline constexpr Field code_argument_count{
    offsetof(Code, direct_argument_count), Form::Int, places::seldom, {}, Width::Signed32},
    code_body = word(offsetof(Code, body), places::seldom);

inline constexpr Field range_start = value(offsetof(Range, start)),
                       range_stop = value(offsetof(Range, stop)),
                       range_step = value(offsetof(Range, step)),
                       range_length = value(offsetof(Range, length));
inline constexpr Field counting_next = word(offsetof(RangeIterator, next), places::iterators),
                       counting_step = word(offsetof(RangeIterator, step)),
                       counting_remaining =
                           word(offsetof(RangeIterator, remaining), places::iterators);

inline constexpr Field iterated_list =
                           object(offsetof(ListIterator, list), places::iterators, &List::type),
                       iterated_tuple =
                           object(offsetof(TupleIterator, tuple), places::iterators, &Tuple::type),
                       iterated_index = size(offsetof(ListIterator, index), places::iterators);
static_assert(offsetof(TupleIterator, index) == offsetof(ListIterator, index));
inline constexpr Field iterated_dict = object(offsetof(DictIterator, dict), places::iterators),
                       dict_position = size(offsetof(DictIterator, position), places::iterators),
                       dict_expected_size =
                           word(offsetof(DictIterator, expected_size), places::seldom),
                       dict_remaining = size(offsetof(DictIterator, remaining), places::iterators);
inline constexpr Field enumerated = object(offsetof(Enumerate, iterator)),
                       enumerated_count = value(offsetof(Enumerate, count), places::iterators),
                       zipped = object(offsetof(Zip, iterators), places::none, &Tuple::type),
                       zip_is_strict = byte(offsetof(Zip, is_strict), places::seldom),
                       zip_row = word(offsetof(Zip, row), places::seldom);

// Of a generator.
inline constexpr Field generator_state = byte(offsetof(Generator, state), places::generator_state),
                       generator_code = object(offsetof(Generator, code)),
                       generator_handled =
                           value(offsetof(Generator, handled), places::seldom, types::anything),
                       generator_sink = word(offsetof(Generator, sink));
// Of a frame; a generator's is so far into it.
inline constexpr int32_t generator_frame = sizeof(Generator);
inline constexpr Field frame_function = object(offsetof(Frame, function), places::generator_slots,
                                               &Function::type),
                       frame_position = word(offsetof(Frame, position), places::generator_state),
                       frame_continuation =
                           word(offsetof(Frame, continuation), places::generator_state),
                       frame_object = word(offsetof(Frame, object), places::seldom);

}  // namespace pyassay::jit::fields

#pragma GCC diagnostic pop
