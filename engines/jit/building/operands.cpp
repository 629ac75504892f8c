// Reading an instruction's operands and feedback, and the ways in which it ends.
#include "jit/building/translator.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/float.hpp"

namespace pyassay::jit {

Field Translator::slot_field(int slot) const {
  const auto offset =
      static_cast<int32_t>(scope_->frame_offset + sizeof(Frame) + slot * sizeof(Value));
  return fields::value(offset,
                       scope_->is_inlined_generator ? places::generator_slots : places::none,
                       types::anything);
}

Node* Translator::read_slot(int slot) {
  Node* const value = state_.values[place_of(slot)];
  return value == resident_ ? load(scope_->frame, slot_field(slot)) : value;
}

Node* Translator::read(ir::Input input) {
  return input.is_register() ? read_slot(input.index)
                             : constant(scope_->outline.routine().value_of(input));
}

std::vector<Node*> Translator::read(ir::Inputs inputs) {
  std::vector<Node*> values;
  for (const ir::Input input : scope_->outline.routine()[inputs]) values.push_back(read(input));
  return values;
}

std::vector<Node*> Translator::box_all(std::span<Node* const> values) {
  std::vector<Node*> boxed;
  for (Node* value : values) boxed.push_back(box(value));
  return boxed;
}

void Translator::write(int slot, Node* value) {
  state_.dropped.push_back(state_.values[place_of(slot)]);
  set_value(place_of(slot), value);
}

Types Translator::expect(Node* value, int operand) {
  const Types known = types_of(value) & types::values;
  if (std::has_single_bit(known) && known != types::other_immediate) return known;
  const SeenTypes& seen = feedback().operands[operand];
  Types expected = seen.immediates | (seen.classes.has_others ? types::other_object : 0);
  for (Object* object : seen.classes.all()) {
    const Types bit = is<Type>(*object) ? class_bit(as<Type>(*object)) : 0;
    expected |= bit != 0 ? bit : types::other_object;
  }
  if ((known & types::other_object) == 0 &&
      ((expected & types::other_object) != 0 || (expected & known) == 0))
    expected = known;
  expected &= known;
  if (expected == 0 || (expected & types::other_immediate) != 0) expected |= types::other_object;
  return expected & ~types::other_immediate;
}

View Translator::specimen(Types bit) {
  switch (bit &= -bit) {
    case types::none: return None;
    case types::false_bool:
    case types::true_bool: return True;
    case types::small_int: return View::small(1);
    case types::inline_float: return make_float(1);
    default: return specimens_.emplace_back(Object{Object::immortal, 0, &type_at(bit)});
  }
}

void Translator::either(const Test& test, const Action& if_true, const Action& if_false) {
  State other = fork(test);
  if (!is_dead()) if_true();
  resume(std::move(other));
  if (!is_dead()) if_false();
}

bool Translator::split(Node* value, Types expected, const KeyOf& key_of, const Arm& arm,
                       const Action& general) {
  if (is_general()) return false;
  std::vector<std::pair<uint64_t, Types>> groups;
  bool needs_general = (expected & types::other_object) != 0;
  for (Types left = expected & ~types::other_object; left != 0; left &= left - 1) {
    const Types bit = left & -left;
    const uint64_t key = key_of(bit);
    needs_general |= key == 0;
    if (key == 0) continue;
    const auto group = std::ranges::find(groups, key, &std::pair<uint64_t, Types>::first);
    (group != groups.end() ? *group : groups.emplace_back(key, 0)).second |= bit;
  }
  if (groups.empty()) return false;
  for (size_t i = 0; i < groups.size() && !is_dead(); ++i) {
    const Types group = groups[i].second;
    const bool is_last = i + 1 == groups.size() && !needs_general;
    State rest;
    is_last ? guard(has_type(value, group), Reason::Type)
            : void(rest = fork(has_type(value, group)));
    if (!is_dead()) arm(group);
    resume(std::move(rest));
  }
  if (!is_dead()) general();
  return true;
}

void Translator::drop_operands() {
  const size_t end = place_of(scope_->body.code.slot_count);
  if (state_.position->completion == Completion::Start) {
    for (const ir::Input input : scope_->outline.inputs_of(scope_->index)) {
      if (input.kind == ir::Input::Kind::Owned) write(input.index, empty_);
    }
  }
  state_.dropped.insert(state_.dropped.end(), state_.values.begin() + static_cast<int64_t>(end),
                        state_.values.end());
  state_.values.resize(end);
}

void Translator::finish(std::span<Node* const> results) {
  std::vector<Node*> kept(results.begin(), results.end());
  for (Node*& result : kept) {
    if (!settings().unboxes && result->form != Form::Tagged) result = box(result);
  }
  if (is_dead()) return;
  drop_operands();
  const std::span<const int> outputs = scope_->outline.outputs_of(scope_->index);
  for (size_t i = 0; i < outputs.size(); ++i) write(outputs[i], kept[i]);
  go_on(scope_->index + 1);
}

// Does what the interpreter has fused with the instruction.
void Translator::go_on(int index) {
  for (; scope_->outline.start_of(index) == nullptr; ++index) {
    const ir::Instruction& next = scope_->outline[index];
    if (const auto* const move = next.as<ir::Move>()) {
      write(move->result.slot, std::exchange(state_.values[place_of(move->source.index)], empty_));
    } else if (const auto* const clear = next.as<ir::Clear>()) {
      write(clear->value.index, empty_);
    } else {
      break;
    }
  }
  go_to(index);
}

const ir::BranchOnTruth* Translator::fused_branch() const {
  const int next = scope_->index + 1;
  return scope_->outline.start_of(next) == nullptr ? scope_->outline[next].as<ir::BranchOnTruth>()
                                                   : nullptr;
}

void Translator::conclude(Test test) {
  if (is_dead()) return;
  const ir::Instruction& own = instruction();
  const auto* const containment = own.as<ir::Contains>();
  const auto* const identity = own.as<ir::Is>();
  if (own.as<ir::Not>() || (containment && containment->is_negated) ||
      (identity && identity->is_negated))
    test = !test;
  int next = scope_->index + 1;
  const auto branch = [&](const auto& action) {
    either(
        action.sense ? !test : test, [&] { drop_operands(), go_to(next); },
        [&] { drop_operands(), go_to(action.target.instruction); });
  };
  if (const auto* const action = own.as<ir::BranchOnNone>()) return branch(*action);
  if (const auto* const action = own.as<ir::BranchOnTruth>()) return branch(*action);
  if (const auto* const action = fused_branch()) return ++next, branch(*action);
  const std::optional<bool> outcome = decide(test);
  finish({outcome ? constant(boolean(*outcome)) : truth_of(test)});
}

void Translator::hold(Node* value) {
  state_.values.push_back(current(value));
  Position position = *state_.position;
  ++position.held_count;
  move_to(graph_.keep(position));
}

void Translator::suspend(Completion completion, std::span<Node* const> held, bool keeps_operands) {
  Position position = *state_.position;
  const bool starts = position.completion == Completion::Start;
  position.completion = completion;
  position.has_result = false;
  const auto add_held = [&](Node* value) {
    state_.values.push_back(current(value));
    ++position.held_count;
  };
  for (Node* value : held) add_held(value);
  for (const ir::Input input : scope_->outline.inputs_of(scope_->index)) {
    if (!starts || input.kind != ir::Input::Kind::Owned) continue;
    Node* const operand = std::exchange(state_.values[place_of(input.index)], empty_);
    if (keeps_operands && operand->may_be_object()) add_held(operand);
  }
  move_to(graph_.keep(position));
}

void Translator::receive(Node* result) {
  state_.values.push_back(current(result));
  Position position = *state_.position;
  ++position.held_count;
  position.has_result = true;
  move_to(graph_.keep(position));
}

// running/completion.cpp does the same for the interpreter's frames.
void Translator::complete() {
  Node* result = state_.values.back();
  const Completion completion = state_.position->completion;
  if (completion == Completion::Initializer) {
    guard(has_type(result, types::none), Reason::Declined);
    result = state_.values[place_of(scope_->body.code.slot_count)];
  }
  if (completion == Completion::Operator)
    guard(!has_type(result, types::other_immediate), Reason::Declined);
  if (completion == Completion::Bool) guard(has_type(result, types::bools), Reason::Declined);
  if (completion == Completion::Length) {
    guard(has_type(result, types::small_int), Reason::Declined);
    guard(is_at_most(integer(0), result = unbox_int(result)), Reason::Declined);
  }
  if (is_dead()) return;
  const ir::Instruction& own = instruction();
  if (own.as<ir::BranchOnTruth>() || own.as<ir::Not>() || own.as<ir::Contains>() ||
      fused_branch() != nullptr) {
    const Types known = types_of(result) & types::values;
    const Types guess = types::bools | (feedback().has(Reason::Type) ? types::other_object : 0);
    return test_truth(
        result, (known & (types::other_object | types::other_immediate)) == 0 ? known : guess);
  }
  if (const auto* const loop = own.as<ir::Iterate>())
    return either(
        !has_type(result, types::empty), [&] { finish({result}); }, [&] { end_loop(*loop); });
  if (const auto* const send = own.as<ir::Send>()) {
    Node* const state = load(read(send->delegate), fields::generator_state);
    drop_operands();
    write(send->value.slot, result);
    return either(
        is_equal(state, integer(static_cast<int>(Generator::State::Finished))),
        [&] { go_to(send->finished.instruction); }, [&] { go_to(scope_->index + 1); });
  }
  if (own.as<ir::LoadMethod>() || own.as<ir::LoadSuperMethod>()) return finish({empty_, result});
  if (completion != Completion::Pair && !own.as<ir::Unpack>()) return finish({result});
  std::vector<Node*> items(scope_->outline.outputs_of(scope_->index).size());
  for (size_t i = 0; i < items.size(); ++i)
    items[i] = load(result, fields::tuple_item, integer(static_cast<int64_t>(i)));
  finish(items);
}

Node* Translator::append_loud_call(Operation operation, Helper helper,
                                   std::span<Node* const> arguments, std::span<Node* const> further,
                                   Types result) {
  Node* const call = append_call(operation, helper, Form::Tagged, arguments, further);
  call->knowledge = {result};
  call->ownership = Ownership::Owned;
  call->writes = places::all;
  may_leave(call, Reason::Exception);
  forget(places::all);
  return call;
}

void Translator::call_out(Helper helper, NodeList arguments, std::span<Node* const> further,
                          Completion completion, Types result) {
  if (is_dead()) return;
  suspend(completion, {}, true);
  std::vector<Node*> all{address(&current_thread())};
  all.insert(all.end(), arguments);
  // If the frames are revealed meanwhile, it is they that must keep the arguments alive.
  for (const std::span<Node* const> inputs : {std::span<Node* const>(all), further}) {
    for (Node* input : inputs) {
      if (!input->may_be_object() || std::ranges::count(state_.values, input) != 0) continue;
      const bool is_lasting =
          input->is(Operation::Constant) &&
          View::from_bits(input->immediate).object()->references >= Object::immortal / 2;
      const bool is_in_frame = input->is(Operation::Load) && input->inputs[0] == scope_->frame;
      if (!is_lasting && !is_in_frame) hold(input);
    }
  }
  receive(append_loud_call(Operation::CallOut, helper, all, further, result));
  complete();
}

}  // namespace pyassay::jit
