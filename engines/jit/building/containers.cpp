// Items of lists, tuples, strings, dicts and arrays.
#include "jit/building/translator.hpp"
#include "modules/array/array.hpp"
#include "runtime/native.hpp"
#include "vm/specialization.hpp"

namespace pyassay::jit {
namespace {

using modules::Array;

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
constexpr Field array_code = fields::byte(offsetof(Array, code)),
                array_items = fields::word(offsetof(Array, items), places::seldom),
                array_length = fields::size(offsetof(Array, length), places::seldom);
#pragma GCC diagnostic pop

// The native type whose layout and slot it has, among those that compiled code can read.
Type* layout_for(Type& type, Slot slot) {
  for (Type* known : {&List::type, &Tuple::type, &Str::type, &Bytes::type, &ByteArray::type,
                      &Dict::type, &set_type, &frozenset_type, &Array::type}) {
    if (type.slot(slot) && type.slot(slot) == known->slot(slot) && type.is_subtype_of(*known))
      return known;
  }
  return nullptr;
}

}  // namespace

bool Translator::is_sized(Type& type) { return layout_for(type, Slot::Length) != nullptr; }

Node* Translator::size_of(Node* container, Type& type) {
  if (type.has(type_flag::list_family)) return load(container, fields::list_length);
  if (type.has(type_flag::tuple_family)) return load(container, fields::tuple_length);
  if (type.has(type_flag::str_family)) return load(container, fields::str_length);
  if (type.has(type_flag::bytes_family)) return load(container, fields::bytes_length);
  if (type.has(type_flag::dict_family)) return load(container, fields::dict_length);
  if (type.is_subtype_of(ByteArray::type)) return load(container, fields::bytearray_length);
  return load(container, type.is_subtype_of(Array::type) ? array_length : fields::set_length);
}

Node* Translator::position_among(Node* key, Node* size) {
  Node* position = unbox_int(key);
  const bool may_be_negative = feedback().has(Reason::Negative) || know(position).most < 0;
  if (may_be_negative)
    position = select(is_less(position, integer(0)),
                      arithmetic(Operation::Add, position, size, true), position);
  guard(is_below(position, size), may_be_negative ? Reason::Exception : Reason::Negative);
  return position;
}

Node* Translator::character_at(Node* text, Node* position) {
  Node* code_point = nullptr;
  Node* character = nullptr;
  if (feedback().has(Reason::Range)) {
    code_point = call_quietly(HELPER(code_point_at), {text, position},
                              {Form::Int, Knowledge::between(0, 0x10ffff)});
    character = call_quietly(HELPER(character_of), {code_point},
                             {.knowledge = {class_bit(Str::type)}, .may_decline = false});
  } else {
    guard(is_equal(load(text, fields::str_width), integer(1)), Reason::Range);
    code_point = load(text, fields::str_unit, position);
    character = load(address(interpreter.latin1_characters),
                     fields::object(0, places::none, &Str::type), code_point);
  }
  // The same character may have been loaded for another code point that equals this one here only.
  const Knowledge known = know(code_point);
  code_points_.try_emplace(character, known.is_constant() ? integer(known.least) : code_point);
  return character;
}

std::optional<Field> Translator::array_item() {
  const auto integers = [](Width width, uint8_t scale, int64_t least, int64_t most) {
    return Field{0, Form::Int, places::bytes, Knowledge::between(least, most), width, scale};
  };
  switch (feedback().has(Reason::Declined) ? 0 : feedback().detail) {
    case 'b': return integers(Width::Signed8, 1, INT8_MIN, INT8_MAX);
    case 'B': return integers(Width::Unsigned8, 1, 0, UINT8_MAX);
    case 'h': return integers(Width::Signed16, 2, INT16_MIN, INT16_MAX);
    case 'H': return integers(Width::Unsigned16, 2, 0, UINT16_MAX);
    case 'i': return integers(Width::Signed32, 4, INT32_MIN, INT32_MAX);
    case 'I': return integers(Width::Unsigned32, 4, 0, UINT32_MAX);
    case 'l':
    case 'q': return integers(Width::Word, 8, INT64_MIN, INT64_MAX);
    case 'd': return Field{0, Form::Float, places::bytes};
    default: return std::nullopt;
  }
}

// `type` has the layout.
Node* Translator::item_at(Node* sequence, Type& type, Node* position) {
  if (&type == &List::type)
    return load(load(sequence, fields::list_items), fields::list_item, position);
  if (&type == &Tuple::type) return load(sequence, fields::tuple_item, position);
  if (&type == &Str::type) return character_at(sequence, position);
  if (&type == &Bytes::type) return load(sequence, fields::bytes_item, position);
  if (&type == &ByteArray::type)
    return load(load(sequence, fields::bytearray_start), fields::bytearray_item, position);
  guard(is_equal(load(sequence, array_code), integer(feedback().detail)), Reason::Declined);
  Node* const item = load(load(sequence, array_items), *array_item(), position);
  // Each reading of a NaN gives a new one.
  if (item->form == Form::Float)
    std::erase_if(state_.memory, [=](const Memory& each) { return each.value == item; });
  return item;
}

void Translator::translate(const ir::GetItem& action) {
  Node* const container = read(action.container);
  Node* const key = read(action.key);
  const Action general = [&] { call_out(HELPER(get_item), {box(container), box(key)}); };
  const bool is_position = expect(key, 1) == types::small_int;
  const auto key_of = [&](Types bit) -> uint64_t {
    if (Function* const method = special_method(bit, "__getitem__"_name))
      return std::bit_cast<uint64_t>(method);
    const Type* const layout = layout_for(type_at(bit), Slot::GetItem);
    const bool suits = layout == &Dict::type
                           ? !feedback().has(Reason::Declined)
                           : is_position && (layout != &Array::type || array_item());
    return suits ? std::bit_cast<uint64_t>(layout) : 0;
  };
  const bool is_done = split(
      container, expect(container, 0), key_of,
      [&](Types group) {
        if (Function* const method = special_method(group, "__getitem__"_name))
          return call_special(*method, {container, key});
        Type& layout = *layout_for(type_at(group & -group), Slot::GetItem);
        if (&layout != &Dict::type) {
          Node* const item =
              item_at(container, layout, position_among(key, size_of(container, layout)));
          return &layout == &Array::type ? finish_number(item) : finish({item});
        }
        Node* const value = find_key(container, key);
        if (!feedback().has(Reason::Missing) && group == class_bit(Dict::type))
          return finish({require_value(value)});
        either(!has_type(value, types::empty), [&] { finish({value}); }, general);
      },
      general);
  if (!is_done) general();
}

void Translator::store_item(Node* container, Type& type, Node* key, Node* value) {
  Node* const position = position_among(key, size_of(container, type));
  if (&type == &List::type) {
    Node* const items = load(container, fields::list_items);
    return replace(items, fields::list_item, load(items, fields::list_item, position), value,
                   position);
  }
  const bool is_array = &type == &Array::type;
  if (is_array)
    guard(is_equal(load(container, array_code), integer(feedback().detail)), Reason::Declined);
  const Field item = is_array ? *array_item() : fields::bytearray_item;
  const bool is_float = (expect(value, 0) & float_types()) != 0;
  guard(has_type(value, is_float ? float_types() : types::small_int), Reason::Type);
  Node* number = is_float ? unbox_float(value) : unbox_int(value);
  if (item.form == Form::Float) {
    number = to_float(number);
  } else {
    guard(is_at_most(integer(item.knowledge.least), number), Reason::Exception);
    guard(is_at_most(number, integer(item.knowledge.most)), Reason::Exception);
  }
  store(load(container, is_array ? array_items : fields::bytearray_start), item, number, position);
  if (item.form == Form::Float) forget(places::bytes);
}

void Translator::translate(const ir::SetItem& action) {
  Node* const value = read(action.value);
  Node* const container = read(action.container);
  Node* const key = read(action.key);
  const Action general = [&] {
    call_out(VALUE_HELPER(set_item), {box(container), box(key), box(value)});
  };
  const auto key_of = [&](Types bit) -> uint64_t {
    if (Function* const method = special_method(bit, "__setitem__"_name))
      return std::bit_cast<uint64_t>(method);
    const Type* const layout = layout_for(type_at(bit), Slot::SetItem);
    if (layout == &Dict::type)
      return feedback().has(Reason::Declined) ? 0 : std::bit_cast<uint64_t>(layout);
    const bool takes_float =
        layout == &Array::type && array_item() && array_item()->form == Form::Float;
    const Types stored = layout == &List::type ? 0 : expect(value, 0);
    const bool fits = layout == &List::type || stored == types::small_int ||
                      (takes_float && is_within(stored, float_types()));
    return fits && expect(key, 2) == types::small_int && (layout != &Array::type || array_item())
               ? std::bit_cast<uint64_t>(layout)
               : 0;
  };
  const bool is_done = split(
      container, expect(container, 1), key_of,
      [&](Types group) {
        if (Function* const method = special_method(group, "__setitem__"_name))
          return call_special(*method, {container, key, value});
        Type& layout = *layout_for(type_at(group & -group), Slot::SetItem);
        if (&layout == &Dict::type) return store_key(container, key, value, [&] { finish(); });
        store_item(container, layout, key, value);
        finish();
      },
      general);
  if (!is_done) general();
}

void Translator::translate(const ir::GetSlice& action) {
  Node* const container = read(action.container);
  Node* const start = read(action.start);
  Node* const stop = read(action.stop);
  const Action general = [&] {
    call_out(HELPER(get_slice), {box(container), box(start), box(stop)});
  };
  constexpr Types plain = types::small_int | types::none;
  const bool is_plain =
      is_within(expect(start, 1) | expect(stop, 2), plain) && !feedback().has(Reason::Declined);
  const auto key_of = [&](Types bit) {
    const Type* const type = &type_at(bit);
    return is_plain && (type == &Str::type || type == &List::type || type == &Tuple::type ||
                        type == &Bytes::type)
               ? 1
               : 0;
  };
  const bool is_done = split(
      container, expect(container, 0), key_of,
      [&](Types group) {
        guard(has_type(start, plain), Reason::Type);
        guard(has_type(stop, plain), Reason::Type);
        finish({call_quietly(HELPER(slice_quietly), {box(container), box(start), box(stop)},
                             {.knowledge = {group}})});
      },
      general);
  if (!is_done) general();
}

void Translator::append_item(Node* list, Node* item) {
  Node* const stored = box(item);
  Node* const room = append(Operation::Reserve, Form::Nothing, {list});
  may_leave(room, Reason::Exception);
  forget(room->writes = places::list_storage);
  Node* const length = load(list, fields::list_length);
  // The place has no old item, so nothing that has been read changes.
  initialize(load(list, fields::list_items), fields::list_item, stored, length);
  Node* const longer = add(length, 1);
  learn(longer, Knowledge::of_size());
  store(list, fields::list_length, longer);
}

void Translator::translate(const ir::ListAppend& action) {
  append_item(box(read(action.list)), read(action.item));
  finish();
}

void Translator::translate(const ir::Unpack& action) {
  Node* const source = read(action.source);
  const int count = action.targets.count;
  const Action general = [&] {
    call_out(HELPER(unpack_to_tuple), {box(source), integer(count), integer(action.star.target)},
             {}, Completion::Plain, types::objects);
  };
  const auto key_of = [&](Types bit) -> uint64_t {
    if (action.star.is_present()) return 0;
    return vm::iterates_as_tuple(specimen(bit)) ? 1 : &type_at(bit) == &List::type ? 2 : 0;
  };
  const bool is_done = split(
      source, expect(source, 0), key_of,
      [&](Types group) {
        Type& layout = key_of(group & -group) == 1 ? Tuple::type : List::type;
        guard(is_equal(size_of(source, layout), integer(count)), Reason::Exception);
        std::vector<Node*> items;
        for (int i = 0; i < count; ++i) items.push_back(item_at(source, layout, integer(i)));
        finish(items);
      },
      general);
  if (!is_done) general();
}

}  // namespace pyassay::jit
