// Generators and coroutines. Their frames always exist. Compiled code takes the slots that may
// change out of the frame when it resumes one, and gives them back when that yields.
#include "jit/building/translator.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {

void Translator::take_slots(int index, const Slots& staying) {
  const Code& code = scope_->body.code;
  for (int slot = 0; slot < code.slot_count; ++slot) {
    const bool is_counter = slot >= code.variable_count + scope_->body.stack_size;
    const bool is_idle =
        !is_counter && slot >= code.variable_count && !scope_->outline.is_occupied(index, slot);
    if (staying[slot] || is_idle) {
      set_value(place_of(slot), staying[slot] ? resident_ : empty_);
      continue;
    }
    Node* const value = append(Operation::Take, Form::Tagged, {scope_->frame});
    value->immediate = slot_field(slot).offset;
    value->knowledge = {is_counter ? types::immediates : types::anything};
    value->ownership = Ownership::Owned;
    set_value(place_of(slot), value);
    scope_->taken[slot] = true;
  }
}

void Translator::give_slots_back(int emptied) {
  const int count = scope_->body.code.slot_count;
  const auto is_unchanged = [this](int slot) {
    const Node* value = state_.values[place_of(slot)];
    if (value->is(Operation::UnboxInt) || value->is(Operation::UnboxFloat))
      value = value->inputs[0];
    return value == resident_ || (value == empty_ && !scope_->taken[slot]) ||
           (value->is(Operation::Take) && value->inputs[0] == scope_->frame &&
            value->immediate == slot_field(slot).offset &&
            value->origin->caller == scope_->waiting);
  };
  std::vector<Node*> boxed(count);
  for (int slot = 0; slot < count; ++slot) {
    if (slot == emptied) {
      boxed[slot] = scope_->taken[slot] ? empty_ : nullptr;
      continue;
    }
    if (!is_unchanged(slot)) boxed[slot] = box(state_.values[place_of(slot)]);
  }
  for (int slot = 0; slot < count; ++slot) {
    Node* const value = state_.values[place_of(slot)];
    if (boxed[slot] != nullptr) initialize(scope_->frame, slot_field(slot), boxed[slot]);
    if (boxed[slot] == nullptr && slot != emptied && value->is(Operation::Take))
      consume(append(Operation::Leave, Form::Nothing, {value}), 0, 1);
  }
}

// The interpreter does the instruction.
void Translator::suspend_frame() {
  if (scope_->caller != nullptr || unit_.entry->kind != Entry::Kind::Rest)
    return leave(Reason::Unsupported);
  give_slots_back();
  Node* const here = address(scope_->outline.start_of(scope_->index));
  initialize(scope_->frame, fields::frame_position.at(scope_->frame_offset), here);
  initialize(scope_->frame, fields::frame_continuation.at(scope_->frame_offset), here);
  append(Operation::Return, Form::Nothing, {constant(None)});
  state_.block = nullptr;
}

void Translator::translate(const ir::MakeGenerator&) {
  const Code& code = scope_->body.code;
  if (scope_->caller == nullptr || feedback().has(Reason::Declined))
    return leave(Reason::Unsupported);
  std::vector<Node*> variables;
  for (int slot = 0; slot < code.variable_count; ++slot) variables.push_back(box(read_slot(slot)));
  Type& type = (code.flags & code_flag::coroutine) != 0         ? coroutine_type
               : (code.flags & code_flag::async_generator) != 0 ? async_generator_type
                                                                : generator_type;
  Node* const generator = call_quietly(
      HELPER(start_generator),
      {box(scope_->function), array_, address(scope_->outline.start_of(scope_->index))},
      {.knowledge = {types_for(type)}}, variables);
  consume(generator, generator->argument_count, generator->inputs.size());
  remember({generator, nullptr, fields::generator_code.offset, Form::Tagged, places::none,
            constant(code)});
  remember({generator, nullptr, fields::generator_state.offset, Form::Int, places::generator_state,
            integer(0)});
  static_assert(Generator::State{} == Generator::State::Created);
  return_from_scope(generator);
}

void Translator::translate(const ir::Yield& action) {
  Node* const item = read(action.value);
  if (scope_->is_inlined_generator) {
    give_slots_back(action.value.kind == ir::Input::Kind::Owned ? action.value.index : -1);
    store(scope_->frame, fields::frame_position.at(fields::generator_frame),
          address(scope_->outline.start_of(scope_->index)));
    store(scope_->frame, fields::generator_state,
          integer(static_cast<int>(Generator::State::Suspended)));
    state_.values.resize(scope_->base + 1);
    return return_from_scope(item);
  }
  if (!feedback().has(Sight::Sink) || scope_->caller != nullptr) return suspend_frame();
  Node* const sink = load(
      scope_->frame, fields::generator_sink.at(scope_->frame_offset - fields::generator_frame));
  State refused = fork(!is_equal(sink, integer(0)));
  Node* const is_taken =
      call_quietly(HELPER(offer_item), {sink, box(item)},
                   {.form = Form::Int, .writes = places::list_length | places::tables});
  either(
      !is_equal(is_taken, integer(0)), [&] { finish({constant(None)}); }, [&] { suspend_frame(); });
  resume(std::move(refused));
  if (!is_dead()) suspend_frame();
}

void Translator::translate(const ir::YieldFrom&) { suspend_frame(); }

void Translator::translate(const ir::FinishGenerator&) {
  if (!scope_->is_inlined_generator) return suspend_frame();
  for (int slot = 0; slot < scope_->body.code.slot_count; ++slot) {
    if (scope_->taken[slot]) initialize(scope_->frame, slot_field(slot), empty_);
  }
  call_quietly(
      HELPER(finish_inlined_generator), {scope_->frame},
      {.form = Form::Nothing, .writes = places::generator_state | places::generator_slots});
  return_from_scope(empty_);
}

void Translator::translate(const ir::GetYieldFromIterator& action) {
  Node* const iterable = read(action.iterable);
  if (expect(iterable, 0) != class_bit(generator_type) || is_general())
    return call_out(HELPER(get_yield_from_iterator),
                    {box(iterable), integer(scope_->body.code.flags)});
  guard(has_type(iterable, class_bit(generator_type)), Reason::Type);
  finish({iterable});
}

void Translator::translate(const ir::GetAwaitable& action) {
  Node* const value = read(action.value);
  if (expect(value, 0) != class_bit(coroutine_type) || feedback().setbacks > 0)
    return call_out(HELPER(get_awaitable),
                    {box(value), integer(static_cast<int>(action.await_site))});
  guard(has_type(value, class_bit(coroutine_type)), Reason::Type);
  guard(is_equal(load(value, fields::generator_state),
                 integer(static_cast<int>(Generator::State::Created))),
        Reason::Declined);
  finish({value});
}

void Translator::translate(const ir::Send& action) {
  if (scope_->caller != nullptr) return leave(Reason::Unsupported);
  Node* const delegate = read(action.delegate);
  guard(has_type(delegate, class_bit(generator_type) | class_bit(coroutine_type)),
        Reason::Unsupported);
  Node* const sink = load(
      scope_->frame, fields::generator_sink.at(scope_->frame_offset - fields::generator_frame));
  call_out(HELPER(send_to_delegate), {box(delegate), box(read_slot(action.value.slot)), sink});
}

bool Translator::try_inline_generator(Node* generator) {
  const std::vector<Object*> seen = feedback().targets.all();
  Node* const code_field = load(generator, fields::generator_code);
  Code* const code = try_as<Code>(
      constant_of(code_field)
          .value_or(seen.size() == 1 && !feedback().targets.has_others ? View(*seen[0]) : View()));
  if (code == nullptr || !code->body || feedback().setbacks > 1) return false;
  TieredBody& body = TieredBody::of(*code);
  std::string_view obstacle = obstacle_to_inlining(body);
  std::vector<int> stops;
  for (int index = 0; obstacle.empty() && index < body.profile->outline.size(); ++index) {
    const ir::Instruction& each = body.profile->outline[index];
    const bool has_run = body.profile->feedback[index].runs > 0 || settings().window() == 0;
    if (each.as<ir::Send>() && has_run) obstacle = "it delegates";
    if (each.as<ir::MakeGenerator>() ||
        (each.as<ir::Yield>() && has_run && body.profile->outline.is_reached(index)))
      stops.push_back(index);
  }
  constexpr size_t most_stops = 8;
  if (stops.size() > most_stops) obstacle = "it yields in too many places";
  note(obstacle.empty() ? fmt::format("inlined the generator {}", code->qualified_name)
                        : fmt::format("resumes {}, since {}", code->qualified_name, obstacle));
  if (!obstacle.empty()) return false;

  depend_on(*code);
  guard(is_equal(code_field, constant(*code)), Reason::Target);
  guard(is_less(load(generator, fields::generator_state),
                integer(static_cast<int>(Generator::State::Running))),
        Reason::Declined);
  guard(is_equal(load(generator, fields::frame_object.at(fields::generator_frame)), integer(0)),
        Reason::Declined);
  guard(has_type(load(generator, fields::generator_handled), types::empty | types::none),
        Reason::Declined);
  Node* const function = load(generator, fields::frame_function.at(fields::generator_frame));
  Node* const position = load(generator, fields::frame_position.at(fields::generator_frame));
  std::vector<State> resumed;
  for (size_t i = stops.size(); i-- > 0;) {
    State rest = fork(is_equal(position, address(body.profile->outline.start_of(stops[i]))));
    resumed.push_back(std::exchange(state_, std::move(rest)));
  }
  leave(Reason::Target);

  state_ = resumed[0];
  suspend(Completion::Plain, {}, true);
  Scope scope(scope_, body, state_.values.size(), state_.position);
  scope.function = function;
  scope.frame = generator;
  scope.frame_offset = fields::generator_frame;
  scope.is_inlined_generator = true;
  Slots staying;
  for (int slot = 0; slot < code->variable_count; ++slot)
    staying[slot] = scope.outline.is_fixed_in_generator(slot);
  scope_ = &scope;
  for (State& state : resumed) {
    scope.index = stops.back();
    stops.pop_back();
    resume(std::move(state));
    if (is_dead()) continue;
    store(generator, fields::generator_state, integer(static_cast<int>(Generator::State::Running)));
    state_.values.push_back(generator);
    state_.values.resize(place_of(code->slot_count), empty_);
    move_to(position_at(scope.index));
    // The Yield has given its item away, and gets its result now.
    const int result = scope.outline.outputs_of(scope.index)[0];
    take_slots(scope.index + 1, Slots(staying).set(result));
    set_value(place_of(result), constant(None));
    go_on(scope.index + 1);
  }
  run_scope(scope);
  return true;
}

}  // namespace pyassay::jit
