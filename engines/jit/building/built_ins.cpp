// Calls of native functions and types. The commonest are done without a call.
#include <cmath>

#include "jit/building/translator.hpp"
#include "runtime/builtins/functions.hpp"
#include "runtime/core/signature.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {

void Translator::call_native(const CallSite& site, const Native& native) {
  // It counts on a reference of the call's own.
  if (name_of(native) == "getrefcount") return call_generally(site);
  const Action general = [&] {
    std::vector<Node*> values = box_all(site.arguments);
    const auto count = std::ssize(values);
    const View* const defaults =
        count != native.direct_count ? few_defaults(native, count) : nullptr;
    if (site.keywords != nullptr || (count != native.direct_count && defaults == nullptr))
      return call_out(HELPER(call_native_with),
                      {address(&native), array_, integer(count), address(site.keywords)}, values);
    for (int64_t i = count; defaults != nullptr && i < Signature::few_values; ++i)
      values.push_back(box(constant(defaults[i])));
    call_out({native.text, std::bit_cast<int64_t>(native.invoke)}, {array_, address(&native)},
             values);
  };
  const bool is_plain = site.keywords == nullptr && !site.arguments.empty() && !is_general() &&
                        !instruction().as<ir::CallSpread>();
  if (is_plain && try_character_class(site, native, general)) return;
  if (!is_plain || !(native.receivers != 0 ? try_known_method(site, native.known, general)
                                           : try_known_function(site, native.known, general)))
    general();
}

Type* Translator::settle_type(Node* value, int operand) {
  const Types expected = operand < 3 ? expect(value, operand) : types_of(value);
  if (!std::has_single_bit(expected) || expected == types::other_object ||
      expected == types::other_immediate || expected == types::empty)
    return nullptr;
  guard(has_type(value, expected), Reason::Type);
  return &type_at(expected);
}

bool Translator::try_length(Node* container, const Action& general) {
  const auto key_of = [&](Types bit) -> uint64_t {
    if (Function* const method = special_method(bit, "__len__"_name))
      return feedback().has(Reason::Declined) ? 0 : std::bit_cast<uint64_t>(method);
    return is_sized(type_at(bit)) ? bit : 0;
  };
  return split(
      container, expect(container, 0), key_of,
      [&](Types group) {
        if (Function* const method = special_method(group, "__len__"_name))
          return call_special(*method, {container}, Completion::Length);
        finish({size_of(container, type_at(group))});
      },
      general);
}

bool Translator::try_instance_check(Node* value, Node* classes) {
  if (feedback().has(Reason::Declined)) return false;
  std::vector<Node*> items{classes};
  if (const Blueprint* const blueprint = blueprint_of(classes);
      blueprint != nullptr && blueprint->type == &Tuple::type)
    items.assign(fields_of(classes).begin() + 2, fields_of(classes).end());
  const Types expected = expect(value, 0);
  bool is_known = (expected & types::other_object) == 0;
  Types matching = 0;
  for (Types left = expected; is_known && left != 0; left &= left - 1) {
    const Types bit = left & -left;
    for (Node* item : items) {
      const View known = constant_of(item).value_or(View());
      is_known &= known == View(type_at(bit)) || is_plain_instance_check(type_at(bit), known);
      if (is_known && is_instance(current_thread(), specimen(bit), known).take()) matching |= bit;
    }
  }
  if (is_known) {
    guard(has_type(value, expected), Reason::Type);
    finish({truth_of(has_type(value, matching))});
  } else {
    finish({call_quietly(HELPER(check_instance), {box(value), box(classes)},
                         {.knowledge = {types::bools}})});
  }
  return true;
}

Node* Translator::truncate(Node* number) {
  Node* const whole = compute(Operation::FloatToInt, Form::Int, {number});
  guard(is_less(integer(INT64_MIN), whole), Reason::Range);
  return whole;
}

bool Translator::try_real_function(Node* argument, Known known, const Action& general) {
  if (feedback().has(Reason::Range)) return false;
  const KeyOf key_of = [this](Types bit) {
    return (bit & types::bools) != 0 ? 0 : number_key(bit);
  };
  return split(
      argument, expect(argument, 0), key_of,
      [&](Types group) {
        Node* const number =
            group == types::small_int ? unbox_int(argument) : unbox_float(argument);
        if (known == Known::Floor || known == Known::Ceiling) {
          if (number->form == Form::Int) return finish({number});
          Node* const whole = truncate(number);
          const bool floors = known == Known::Floor;
          const Test is_off =
              floors ? is_less(number, to_float(whole)) : is_less(to_float(whole), number);
          return finish_number(select(
              is_off, arithmetic(Operation::Add, whole, integer(floors ? -1 : 1), true), whole));
        }
        if (known == Known::Absolute && number->form == Form::Int) {
          if (feedback().has(Reason::Overflow)) return general();
          Node* const magnitude =
              select(is_less(number, integer(0)),
                     arithmetic(Operation::Subtract, integer(0), number), number);
          learn(magnitude, Knowledge::between(0, INT64_MAX));
          return finish_number(magnitude);
        }
        Node* const x = to_float(number);
        if (known == Known::Absolute || known == Known::Magnitude)
          return finish_number(append(Operation::FloatAbsolute, Form::Float, {x}));
        if (known == Known::SquareRoot) {
          guard(is_at_most(real(0), x), Reason::Range);
          return finish_number(append(Operation::SquareRoot, Form::Float, {x}));
        }
        double (*const function)(double) = known == Known::Sine          ? ::sin
                                           : known == Known::Cosine      ? ::cos
                                           : known == Known::Exponential ? ::exp
                                                                         : ::log;
        Node* const result = call_quietly({"real_function", std::bit_cast<int64_t>(function)}, {x},
                                          {.form = Form::Float});
        guard(is_less(append(Operation::FloatAbsolute, Form::Float, {result}), real(HUGE_VAL)),
              Reason::Range);
        finish_number(result);
      },
      general);
}

bool Translator::try_known_function(const CallSite& site, Known known, const Action& general) {
  Node* const first = site.arguments[0];
  Node* const last = site.arguments.back();
  const size_t count = site.arguments.size();
  const bool stays_in_range = !feedback().has(Reason::Range);
  switch (known) {
    case Known::Length: return count == 1 && try_length(first, general);
    case Known::IsInstance: return count == 2 && try_instance_check(first, last);
    case Known::Minimum:
    case Known::Maximum: {
      const Comparison wins = known == Known::Minimum ? Comparison::Less : Comparison::Greater;
      if (count == 3 && std::ranges::all_of(std::array{0, 1, 2}, [&](int i) {
            return expect(site.arguments[i], i) == types::small_int;
          })) {
        Node* best = unbox_int(first);
        for (Node* each : {unbox_int(site.arguments[1]), unbox_int(last)})
          best = select(compare_numbers(wins, each, best), each, best);
        return finish({best}), true;
      }
      const Types given = count == 2 ? expect(first, 0) | expect(last, 1) : types::bools;
      return stays_in_range && is_within(given, types::small_int | types::inline_float) &&
             split_numbers(
                 first, last,
                 [&](Node* left, Node* right) {
                   const Test is_better = compare_numbers(wins, right, left);
                   // A float that may need an object must stay the one that it is.
                   const auto is_plain = [&](Node* number) {
                     return number->form == Form::Int || know(number).types == types::inline_float;
                   };
                   if (left->form == right->form &&
                       (left->form == Form::Int || (is_plain(left) && is_plain(right))))
                     return finish({select(is_better, right, left)});
                   either(is_better, [&] { finish({right}); }, [&] { finish({left}); });
                 },
                 general);
    }
    case Known::Divmod:
      return count == 2 && !feedback().has(Reason::Negative) &&
             split_numbers(
                 first, last,
                 [&](Node* left, Node* right) {
                   if (left->form != Form::Int || right->form != Form::Int) return general();
                   guard(is_less(integer(0), right), Reason::Negative);
                   finish(
                       {make_tuple(std::array{floor_divide(left, right), remainder(left, right)})});
                 },
                 general);
    case Known::Ordinal:
      if (count != 1 || !stays_in_range || settle_type(first, 0) != &Str::type) return false;
      if (const auto known_point = code_points_.find(first); known_point != code_points_.end())
        return finish({known_point->second}), true;
      guard(is_equal(load(first, fields::str_length), integer(1)), Reason::Range);
      guard(is_equal(load(first, fields::str_width), integer(1)), Reason::Range);
      return finish({load(first, fields::str_unit)}), true;
    case Known::Character:
      if (count != 1 || !stays_in_range || expect(first, 0) != types::small_int) return false;
      guard(is_below(unbox_int(first), integer(std::ssize(interpreter.latin1_characters))),
            Reason::Range);
      return finish({load(address(interpreter.latin1_characters),
                          fields::object(0, places::none, &Str::type), unbox_int(first))}),
             true;
    case Known::Absolute:
    case Known::SquareRoot:
    case Known::Sine:
    case Known::Cosine:
    case Known::Exponential:
    case Known::Logarithm:
    case Known::Floor:
    case Known::Ceiling:
    case Known::Magnitude: return count == 1 && try_real_function(first, known, general);
    default: return false;
  }
}

// The receiver is an instance of the method's type, or of a subclass.
bool Translator::try_known_method(const CallSite& site, Known known, const Action& general) {
  if (known == Known::No || feedback().has(Reason::Declined)) return false;
  Node* const self = box(site.arguments[0]);
  Node* const last = site.arguments.back();
  const size_t count = site.arguments.size();
  switch (known) {
    case Known::ListAppend:
    case Known::SetAdd:
      if (count != 2) return false;
      known == Known::ListAppend ? append_item(self, last) : add_item(self, last);
      return finish({constant(None)}), true;
    case Known::ListPop: {
      if (count != 1) return false;
      Node* const length = load(self, fields::list_length);
      // The runtime gives back the room of a list that has shrunk much.
      Node* const capacity = load(self, fields::list_capacity);
      Node* const least = select(is_less(integer(64), capacity),
                                 bitwise(Operation::ShiftRight, capacity, integer(2)), integer(0));
      const Action pop = [&] {
        Node* const shorter = add(length, -1);
        Node* const item = take_field(
            load(load(self, fields::list_items), fields::list_item, shorter), places::list_items);
        store(self, fields::list_length, shorter);
        finish({item});
      };
      if (feedback().has(Reason::Range)) return either(is_less(least, length), pop, general), true;
      guard(is_less(least, length), Reason::Range);
      return pop(), true;
    }
    case Known::DictGet: {
      if (count != 2 && count != 3) return false;
      Node* const value = find_key(self, site.arguments[1]);
      return either(
                 !has_type(value, types::empty), [&] { finish({value}); },
                 [&] { finish({count == 3 ? last : constant(None)}); }),
             true;
    }
    case Known::DictKeys:
    case Known::DictValues:
    case Known::DictItems: {
      if (count != 1 || types_of(self) != class_bit(Dict::type)) return false;
      const DictPart part = known == Known::DictKeys     ? DictPart::Keys
                            : known == Known::DictValues ? DictPart::Values
                                                         : DictPart::Items;
      return finish({make_object(dict_view_types[static_cast<int>(part)], sizeof(DictView),
                                 {{fields::view_dict, self}})}),
             true;
    }
    default: return false;
  }
}

bool Translator::try_iterator_type(const CallSite& site, Type& type) {
  const std::vector<Node*>& given = site.arguments;
  if (feedback().has(Reason::Overflow)) return false;
  if (&type == &Range::type) {
    for (int i = 0; i < std::ssize(given); ++i) {
      if (i >= 3 || expect(given[i], i) != types::small_int) return false;
    }
    Node* const step = given.size() == 3 ? unbox_int(given[2]) : integer(1);
    guard(know(step).most < 0 || feedback().has(Reason::Negative) ? is_less(step, integer(0))
                                                                  : is_less(integer(0), step),
          feedback().has(Reason::Negative) ? Reason::Overflow : Reason::Negative);
    Node* const start = given.size() > 1 ? unbox_int(given[0]) : integer(0);
    return finish({make_range(start, unbox_int(given[given.size() > 1 ? 1 : 0]), step)}), true;
  }
  const bool enumerates = &type == &enumerate_type && given.size() <= 2;
  const bool reverses = &type == &reversed_type && given.size() == 1;
  if (!enumerates && !reverses && (&type != &zip_type || given.size() > 3)) return false;
  if (enumerates && given.size() == 2 && expect(given[1], 1) != types::small_int) return false;
  std::vector<Type*> kinds;
  for (int i = 0; i < (enumerates ? 1 : std::ssize(given)); ++i) {
    kinds.push_back(settle_type(given[i], i));
    if (kinds.back() == nullptr || !has_plain_iterator(*kinds.back()) ||
        (reverses && kinds.back() != &Range::type))
      return false;
  }
  if (reverses) {
    Node* const step = unbox_int(load(given[0], fields::range_step));
    Node* const length = unbox_int(load(given[0], fields::range_length));
    Node* const start = unbox_int(load(given[0], fields::range_start));
    Node* const span = arithmetic(Operation::Multiply, length, step);
    Node* const last =
        arithmetic(Operation::Subtract, arithmetic(Operation::Add, start, span), step);
    Node* const before_first = arithmetic(Operation::Subtract, start, step);
    Node* const backwards =
        make_object(Range::type, sizeof(Range),
                    {{fields::range_start, last},
                     {fields::range_stop, before_first},
                     {fields::range_step, arithmetic(Operation::Subtract, integer(0), step)},
                     {fields::range_length, length}});
    return finish({make_iterator(backwards, Range::type)}), true;
  }
  Node* const count = enumerates && given.size() == 2 ? unbox_int(given[1]) : integer(0);
  std::vector<Node*> iterators;
  for (size_t i = 0; i < kinds.size(); ++i) iterators.push_back(make_iterator(given[i], *kinds[i]));
  finish({enumerates
              ? make_object(type, sizeof(Enumerate),
                            {{fields::enumerated, iterators[0]}, {fields::enumerated_count, count}})
              : make_object(type, sizeof(Zip),
                            {{fields::zipped, make_tuple(iterators)},
                             {fields::zip_is_strict, integer(0)},
                             {fields::zip_row, integer(0)}})});
  return true;
}

bool Translator::try_native_type(const CallSite& site, Type& type, const Action& general) {
  if (site.keywords != nullptr || site.arguments.empty() || is_general() ||
      instruction().as<ir::CallSpread>())
    return false;
  if (try_iterator_type(site, type)) return true;
  if (site.arguments.size() != 1) return false;
  Node* const value = site.arguments[0];
  if (&type == &Type::type)
    return split(
        value, expect(value, 0), [](Types bit) { return bit; },
        [&](Types bit) { finish({constant(type_at(bit))}); }, general);
  if (&type == &List::type || &type == &Tuple::type) {
    const Helper convert = &type == &List::type ? HELPER(to_list) : HELPER(to_tuple);
    return call_out(convert, {box(value)}, {}, Completion::Plain, types_for(type)), true;
  }
  if (&type == &Str::type && expect(value, 0) == types::small_int &&
      !feedback().has(Reason::Declined)) {
    Node* const inputs[] = {box(unbox_int(value)), integer(static_cast<int>(Conversion::Str))};
    return finish({call_quietly(HELPER(format_quietly), {inputs[0], inputs[1], empty_},
                                {.knowledge = {types_for(type)}})}),
           true;
  }
  if ((&type != &int_type && &type != &float_type && &type != &bool_type) ||
      feedback().has(Reason::Range))
    return false;
  return split(
      value, expect(value, 0), [this](Types bit) { return number_key(bit); },
      [&](Types group) {
        const bool is_float = (group & float_types()) != 0;
        if (&type == &float_type && is_float) return finish({value});
        Node* const number = is_float ? unbox_float(value) : unbox_int(value);
        if (&type == &bool_type)
          return finish({truth_of(!is_equal(number, is_float ? real(0) : integer(0)))});
        finish_number(&type == &float_type ? to_float(number)
                      : is_float           ? truncate(number)
                                           : number);
      },
      general);
}

}  // namespace pyassay::jit
