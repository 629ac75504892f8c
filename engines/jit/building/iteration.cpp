// `for` loops. The iterators of sequences, ranges and dicts, and enumerate and zip around them, are
// stepped by their fields, whether they are virtual or not.
#include "jit/building/translator.hpp"
#include "modules/itertools/repeat.hpp"
#include "runtime/builtins/functions.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {
namespace {

using modules::itertools::Repeat;
using modules::itertools::repeat_type;

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
constexpr Field repeated_item = fields::value(offsetof(Repeat, item)),
                repeats_left = fields::word(offsetof(Repeat, remaining), places::iterators);
#pragma GCC diagnostic pop

// -1 unless it is among the three.
int part_among(const Type* three, const Type& type) {
  for (int part = 0; part < 3; ++part) {
    if (three + part == &type) return part;
  }
  return -1;
}

}  // namespace

// Needs a step whose sign is known.
Node* Translator::make_range(Node* start, Node* stop, Node* step) {
  const bool rises = know(step).least > 0;
  Node* const stride = rises ? step : arithmetic(Operation::Subtract, integer(0), step);
  Node* const distance =
      arithmetic(Operation::Subtract, rises ? stop : start, rises ? start : stop);
  Node* const count =
      stride == integer(1) ? distance : add(floor_divide(add(distance, -1), stride), 1);
  Node* const length = select(is_less(count, integer(0)), integer(0), count);
  learn(length, Knowledge::between(0, INT64_MAX));
  return make_object(Range::type, sizeof(Range),
                     {{fields::range_start, start},
                      {fields::range_stop, stop},
                      {fields::range_step, step},
                      {fields::range_length, length}});
}

bool Translator::has_plain_iterator(Type& type) {
  return &type == &List::type || &type == &Tuple::type || &type == &Range::type ||
         &type == &Dict::type || part_among(dict_view_types, type) >= 0;
}

Node* Translator::make_iterator(Node* iterable, Type& type) {
  if (&type == &List::type)
    return make_object(ListIterator::type, sizeof(ListIterator),
                       {{fields::iterated_list, iterable}, {fields::iterated_index, integer(0)}});
  if (&type == &Tuple::type)
    return make_object(TupleIterator::type, sizeof(TupleIterator),
                       {{fields::iterated_tuple, iterable}, {fields::iterated_index, integer(0)}});
  if (&type == &Range::type) {
    const auto small = [&](const Field& field) {
      Node* const number = unbox_int(load(iterable, field));
      guard(is_at_most(integer(View::smallest_int), number), Reason::Overflow);
      guard(is_at_most(number, integer(View::largest_int)), Reason::Overflow);
      return number;
    };
    small(fields::range_stop);
    return make_object(RangeIterator::type, sizeof(RangeIterator),
                       {{fields::counting_next, small(fields::range_start)},
                        {fields::counting_step, small(fields::range_step)},
                        {fields::counting_remaining, small(fields::range_length)}});
  }
  Node* const dict = &type == &Dict::type ? iterable : load(iterable, fields::view_dict);
  Node* const size = load(dict, fields::dict_length);
  return make_object(dict_iterator_types[0][std::max(part_among(dict_view_types, type), 0)],
                     sizeof(DictIterator),
                     {{fields::iterated_dict, dict},
                      {fields::dict_position, integer(0)},
                      {fields::dict_expected_size, size},
                      {fields::dict_remaining, size}});
}

void Translator::translate(const ir::GetIterator& action) {
  Node* const iterable = read(action.iterable);
  const int counter = scope_->outline.start_of(scope_->index)->counter;
  const Action general = [&] {
    call_out(HELPER(iterate), {box(iterable)}, {}, Completion::Plain, types::objects);
  };
  const auto is_counted = [&](const Type* type) {
    return counter != 0 && (type == &List::type || type == &Tuple::type || type == &Str::type ||
                            type == &Bytes::type);
  };
  const auto iterates_itself = [](const Type& type) {
    return !type.has(type_flag::heap) && type.slot(Slot::Next) &&
           type.slot(Slot::Iterate) == ListIterator::type.slot(Slot::Iterate);
  };
  enum : uint64_t { counted = 1, itself };
  const auto key_of = [&](Types bit) -> uint64_t {
    Type& type = type_at(bit);
    if (is_counted(&type)) return counted;
    if (iterates_itself(type) || &type == &generator_type) return itself;
    return has_plain_iterator(type) && !feedback().has(Reason::Overflow) ? bit : 0;
  };
  const bool is_done = split(
      iterable, expect(iterable, 0), key_of,
      [&](Types group) {
        Type& type = type_at(group & -group);
        const uint64_t key = key_of(group & -group);
        if (key == counted) write(counter, integer(0));
        if (key <= itself) return finish({iterable});
        if (counter != 0 && &type == &Range::type &&
            load(iterable, fields::range_step) == integer(1)) {
          Node* const start = unbox_int(load(iterable, fields::range_start));
          Node* const stop = unbox_int(load(iterable, fields::range_stop));
          for (Node* bound : {start, stop}) {
            guard(is_at_most(integer(View::smallest_int), bound), Reason::Overflow);
            guard(is_at_most(bound, integer(View::largest_int)), Reason::Overflow);
          }
          write(counter, start);
          return finish({stop});
        }
        finish({make_iterator(iterable, type)});
      },
      general);
  if (!is_done) general();
}

void Translator::end_loop(const ir::Iterate& action) {
  if (is_dead()) return;
  drop_operands();
  write(action.iterator.slot, empty_);
  if (const int counter = scope_->outline.start_of(scope_->index)->counter) write(counter, empty_);
  go_to(action.exit.instruction);
}

// See vm::LoopCounter.
void Translator::count_through(const ir::Iterate& action, Node* source, Type& type, int counter) {
  Node* const position = unbox_int(read_slot(counter));
  const bool is_range = &type == &int_type;
  either(
      is_range ? is_less(position, unbox_int(source)) : is_below(position, size_of(source, type)),
      [&] {
        Node* const item = is_range ? position : item_at(source, type, position);
        write(counter, add(position, 1));
        finish({item});
      },
      [&] { end_loop(action); });
}

// Everything that may leave is done here, before any iterator has moved.
std::optional<Cursor> Translator::open_cursor(Node* iterator, Types bit, bool is_inner) {
  Type& type = type_at(bit);
  Cursor cursor{iterator, &type};
  if (&type == &RangeIterator::type || &type == &repeat_type) return cursor;
  const bool is_of_dict = part_among(dict_iterator_types[0], type) >= 0;
  if (is_of_dict || &type == &ListIterator::type || &type == &TupleIterator::type) {
    const Field& source = is_of_dict                     ? fields::iterated_dict
                          : &type == &ListIterator::type ? fields::iterated_list
                                                         : fields::iterated_tuple;
    guard(!is_null(iterator, source), Reason::Declined);
    cursor.source = load(iterator, source);
    if (!is_of_dict) return cursor;
    cursor.position = call_quietly(
        HELPER(next_dict_position),
        {box(cursor.source), load(iterator, fields::dict_position),
         load(iterator, fields::dict_expected_size), load(iterator, fields::dict_remaining)},
        {Form::Int, Knowledge::between(-1, Knowledge::of_size().most)});
    guard(is_at_most(integer(0), cursor.position), Reason::Exception);
    return cursor;
  }
  if (is_inner && blueprint_of(iterator) == nullptr) return std::nullopt;
  std::vector<Node*> sources;
  if (&type == &enumerate_type) {
    cursor.position = unbox_int(load(iterator, fields::enumerated_count));
    guard(is_less(cursor.position, integer(View::largest_int)), Reason::Declined);
    sources.push_back(load(iterator, fields::enumerated));
  } else if (&type == &zip_type) {
    guard(is_equal(load(iterator, fields::zip_is_strict), integer(0)), Reason::Declined);
    Node* const tuple = load(iterator, fields::zipped);
    Node* const count = load(tuple, fields::tuple_length);
    if (!know(count).is_constant()) guard(is_equal(count, integer(2)), Reason::Declined);
    for (int64_t i = 0; i < know(count).least && !is_dead(); ++i)
      sources.push_back(load(tuple, fields::tuple_item, integer(i)));
  }
  for (size_t i = 0; i < sources.size(); ++i) {
    const Types expected =
        is_inner || i >= 2 ? types_of(sources[i]) : expect(sources[i], static_cast<int>(i) + 1);
    if (!std::has_single_bit(expected) || expected <= types::other_object) return std::nullopt;
    // One that comes twice must not have been looked ahead in.
    if (sources.size() > 1 && blueprint_of(sources[i]) == nullptr &&
        &type_at(expected) != &ListIterator::type && &type_at(expected) != &TupleIterator::type &&
        &type_at(expected) != &RangeIterator::type) {
      return std::nullopt;
    }
    guard(has_type(sources[i], expected), Reason::Type);
    std::optional<Cursor> inner = std::ranges::count(sources, sources[i]) == 1
                                      ? open_cursor(sources[i], expected, true)
                                      : std::nullopt;
    if (!inner) return std::nullopt;
    cursor.inner.push_back(std::move(*inner));
  }
  return sources.empty() ? std::nullopt : std::optional(cursor);
}

Node* Translator::advance(const Cursor& cursor, std::vector<State>& ended) {
  Node* const iterator = cursor.iterator;
  if (!cursor.inner.empty()) {
    std::vector<Node*> items;
    if (cursor.type == &enumerate_type) items.push_back(cursor.position);
    for (const Cursor& inner : cursor.inner) items.push_back(advance(inner, ended));
    if (cursor.type == &enumerate_type)
      store(iterator, fields::enumerated_count, add(cursor.position, 1));
    return is_dead() ? empty_ : make_tuple(items);
  }
  // An iterator that has ended lets go of its source.
  const auto unless_ended = [&](const Test& has_more, const Field* source) {
    State going_on = fork(!has_more);
    if (source != nullptr && !is_dead()) clear(iterator, *source, cursor.source);
    if (!is_dead()) ended.push_back(take_state());
    resume(std::move(going_on));
  };
  if (cursor.type == &RangeIterator::type) {
    Node* const remaining = load(iterator, fields::counting_remaining);
    unless_ended(is_less(integer(0), remaining), nullptr);
    Node* const number = load(iterator, fields::counting_next);
    learn(number, Knowledge::of_small_int());
    store(iterator, fields::counting_remaining, add(remaining, -1));
    store(iterator, fields::counting_next,
          arithmetic(Operation::Add, number, load(iterator, fields::counting_step), true));
    return number;
  }
  if (cursor.type == &repeat_type) {
    Node* const left = load(iterator, repeats_left);
    unless_ended(!is_equal(left, integer(0)), nullptr);
    store(iterator, repeats_left,
          select(is_less(left, integer(0)), left,
                 arithmetic(Operation::Add, left, integer(-1), true)));
    return load(iterator, repeated_item);
  }
  if (cursor.position == nullptr) {
    const bool is_of_list = cursor.type == &ListIterator::type;
    Type& layout = is_of_list ? List::type : Tuple::type;
    Node* const position = load(iterator, fields::iterated_index);
    unless_ended(is_below(position, size_of(cursor.source, layout)),
                 is_of_list ? &fields::iterated_list : &fields::iterated_tuple);
    Node* const item = item_at(cursor.source, layout, position);
    store(iterator, fields::iterated_index, add(position, 1));
    return item;
  }
  unless_ended(is_less(cursor.position, load(cursor.source, fields::dict_entry_count)),
               &fields::iterated_dict);
  store(iterator, fields::dict_position, add(cursor.position, 1));
  store(iterator, fields::dict_remaining,
        arithmetic(Operation::Add, load(iterator, fields::dict_remaining), integer(-1), true));
  Node* const entries = load(cursor.source, fields::dict_entries);
  Node* const words =
      arithmetic(Operation::Multiply, cursor.position, integer(sizeof(DictEntry) / sizeof(Value)));
  const auto part = static_cast<DictPart>(part_among(dict_iterator_types[0], *cursor.type));
  const Field value = fields::value(fields::entry_value.offset, places::in_dicts);
  if (part != DictPart::Items)
    return load(entries, part == DictPart::Keys ? fields::entry_key : value, words);
  Node* const pair[] = {load(entries, fields::entry_key, words), load(entries, value, words)};
  return is_dead() ? empty_ : make_tuple(pair);
}

void Translator::translate(const ir::Iterate& action) {
  Node* const iterator = read_slot(action.iterator.slot);
  const int counter = scope_->outline.start_of(scope_->index)->counter;
  const Types counted = counter == 0
                            ? 0
                            : types::small_int | class_bit(List::type) | class_bit(Tuple::type) |
                                  class_bit(Str::type) | class_bit(Bytes::type);
  const Action general = [&] {
    guard(!has_type(iterator, counted), is_general() ? Reason::Unsupported : Reason::Type);
    call_out(HELPER(next_item), {box(iterator)}, {}, Completion::Plain, types::anything);
  };
  const auto key_of = [&](Types bit) -> uint64_t {
    const Type& type = type_at(bit);
    if ((bit & counted) != 0 || special_method(bit, "__next__"_name) != nullptr) return bit;
    const bool has_cursor = &type == &RangeIterator::type || &type == &ListIterator::type ||
                            &type == &TupleIterator::type || &type == &enumerate_type ||
                            &type == &zip_type || &type == &repeat_type ||
                            part_among(dict_iterator_types[0], type) >= 0;
    return (has_cursor || &type == &generator_type) && !feedback().has(Reason::Declined) ? bit : 0;
  };
  const bool is_done = split(
      iterator, expect(iterator, 0), key_of,
      [&](Types bit) {
        if ((bit & counted) != 0) return count_through(action, iterator, type_at(bit), counter);
        if (Function* const method = special_method(bit, "__next__"_name)) {
          const bool is_inlined =
              method->code->body && obstacle_to_inlining(TieredBody::of(*method->code)).empty();
          return is_inlined ? call_special(*method, {iterator}, Completion::Next) : general();
        }
        if (&type_at(bit) == &generator_type)
          return try_inline_generator(iterator) ? void() : general();
        const std::optional<Cursor> cursor = open_cursor(iterator, bit, false);
        if (!cursor) return general();
        std::vector<State> ended;
        finish({advance(*cursor, ended)});
        for (State& state : ended) {
          resume(std::move(state));
          end_loop(action);
        }
      },
      general);
  if (!is_done) general();
}

}  // namespace pyassay::jit
