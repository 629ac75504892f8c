// New containers, slices and f-strings.
#include "jit/building/translator.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {

void Translator::translate(const ir::NewList&) {
  Node* const zero = integer(0);
  finish({box(make_object(
      List::type, sizeof(List),
      {{fields::list_items, zero}, {fields::list_length, zero}, {fields::list_capacity, zero}}))});
}

void Translator::translate(const ir::NewSet&) {
  finish({call_quietly(HELPER(new_set), {},
                       {.knowledge = {types_for(set_type)}, .may_decline = false})});
}

void Translator::translate(const ir::NewDict&) {
  finish({call_quietly(HELPER(new_dict), {},
                       {.knowledge = {types_for(Dict::type)}, .may_decline = false})});
}

void Translator::translate(const ir::BuildTuple& action) {
  constexpr int most_items = (largest_recycled_block - sizeof(Tuple)) / sizeof(Value);
  action.items.count <= most_items ? finish({make_tuple(read(action.items))})
                                   : leave(Reason::Unsupported);
}

void Translator::translate(const ir::BuildList& action) {
  Node* const list = call_quietly(HELPER(new_list), {array_, integer(action.items.count)},
                                  {.knowledge = {types_for(List::type)}, .may_decline = false},
                                  box_all(read(action.items)));
  consume(list, list->argument_count, list->inputs.size());
  remember({list, nullptr, fields::list_length.offset, Form::Int, places::list_length,
            integer(action.items.count)});
  finish({list});
}

void Translator::translate(const ir::BuildSet& action) {
  call_out(HELPER(build_set), {array_, integer(action.items.count)}, box_all(read(action.items)),
           Completion::Plain, types_for(set_type));
}

void Translator::translate(const ir::BuildDict& action) {
  call_out(HELPER(build_dict), {array_, integer(action.keys_and_values.count), empty_},
           box_all(read(action.keys_and_values)), Completion::Plain, types_for(Dict::type));
}

void Translator::translate(const ir::BuildDictWithKeys& action) {
  const std::vector<Node*> values = box_all(read(action.values));
  const vm::Instruction& interpreted = *scope_->outline.start_of(scope_->index);
  if (interpreted.operation != vm::Operation::CopyDictPattern) {
    return call_out(HELPER(build_dict), {array_, integer(action.values.count), read(action.keys)},
                    values, Completion::Plain, types_for(Dict::type));
  }
  Node* const dict = call_quietly(
      HELPER(copy_dict), {address(scope_->body.dict_patterns[interpreted.pattern].get()), array_},
      {.knowledge = {types_for(Dict::type)}, .may_decline = false}, values);
  consume(dict, dict->argument_count, dict->inputs.size());
  finish({dict});
}

void Translator::translate(const ir::BuildString& action) {
  const std::vector<Node*> parts = read(action.parts);
  const Types text = types_for(Str::type);
  for (Node* part : parts) guard(has_type(part, class_bit(Str::type)), Reason::Unsupported);
  finish({call_quietly(HELPER(join_strings), {array_, integer(action.parts.count)},
                       {.knowledge = {text}}, box_all(parts))});
}

void Translator::translate(const ir::FormatField& action) {
  Node* const value = read(action.value);
  Node* const specification = read(action.specification);
  Node* const conversion = integer(static_cast<int>(action.conversion));
  const Action general = [&] {
    call_out(HELPER(format_field), {box(value), conversion, box(specification)});
  };
  const Types text = class_bit(Str::type);
  const bool is_bare = action.conversion == Conversion::Plain && specification == empty_;
  const auto key_of = [&](Types bit) {
    if (bit == text && is_bare) return 1;
    const bool is_fixed = specification == empty_ || (specification->is(Operation::Constant) &&
                                                      types_of(specification) == text);
    return is_fixed && !feedback().has(Reason::Declined) && (bit == text || number_key(bit) != 0)
               ? 2
               : 0;
  };
  const bool is_done = split(
      value, expect(value, 0), key_of,
      [&](Types group) {
        if (group == text && is_bare) return finish({value});
        finish({call_quietly(HELPER(format_quietly), {box(value), conversion, specification},
                             {.knowledge = {types_for(Str::type)}})});
      },
      general);
  if (!is_done) general();
}

// The interpreter does the subscript that uses a slice along with it.
void Translator::translate(const ir::BuildSlice& action) {
  const int next = scope_->index + 1;
  const auto* const get = scope_->outline[next].as<ir::GetItem>();
  const auto* const removal = scope_->outline[next].as<ir::DeleteItem>();
  if (scope_->outline.start_of(next) != nullptr || (get == nullptr && removal == nullptr)) {
    const auto bound = [](int number) {
      return fields::value(static_cast<int32_t>(sizeof(Object) + number * sizeof(Value)));
    };
    return finish({make_object(Slice::type, sizeof(Slice),
                               {{bound(2), read(action.step)},
                                {bound(1), read(action.stop)},
                                {bound(0), read(action.start)}})});
  }
  const ir::Input container = get != nullptr ? get->container : removal->container;
  Node* const operands[] = {box(read(container)), box(read(action.start)), box(read(action.stop)),
                            box(read(action.step))};
  if (is_dead()) return;
  // The bounds go in the order in which a slice lets go of them.
  suspend(Completion::Plain, std::array{operands[3], operands[2], operands[1]}, false);
  if (container.kind == ir::Input::Kind::Owned)
    hold(std::exchange(state_.values[place_of(container.index)], empty_));
  scope_->index = next;
  call_out(get != nullptr ? HELPER(get_stepped_slice) : VALUE_HELPER(delete_slice),
           {operands[0], operands[1], operands[2], operands[3]});
}

}  // namespace pyassay::jit
