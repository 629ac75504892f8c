// The order in which instructions are translated.
//
// A loop is first built on the assumption that it changes nothing but its variables. Where that
// proves wrong the attempt is undone, and the next one knows better. A small innermost loop has its
// first turn built apart, before it; what that turn has guarded and read is then known in the loop.
#include "jit/building/translator.hpp"
#include "jit/tiering/journal.hpp"

namespace pyassay::jit {
namespace {

// In instructions of the register IR.
constexpr int most_total_work = 40000;
constexpr int longest_peeled_turn = 220;
constexpr int least_worthwhile_work = 8;

}  // namespace

std::optional<Decisions> build_graph(Graph& graph, Unit& unit) {
  return Translator(graph, unit).run();
}

Scope::Scope(Scope* outer, TieredBody& owner, size_t first_value, const Position* waiting_at)
    : caller(outer),
      body(owner),
      profile(*owner.profile),
      outline(profile.outline),
      base(first_value),
      waiting(waiting_at),
      path(std::bit_cast<uint64_t>(&owner) +
           (outer != nullptr ? (outer->path + outer->index) * 0x9e3779b97f4a7c15U : 0)),
      arrivals(outline.size()) {}

std::optional<Decisions> Translator::run() {
  Scope scope(nullptr, *unit_.body, 0, nullptr);
  scope_ = &scope;
  depend_on(scope.body.code);
  enter_unit();
  sweep(0, scope.outline.size() - 1);
  if (total_work_ > most_total_work) return std::nullopt;
  const auto calls = std::ranges::count_if(graph_.blocks, [](const Block* block) {
    return std::ranges::any_of(block->nodes,
                               [](const Node* node) { return node->has(trait::runs_python); });
  });
  const bool loops = std::ranges::any_of(
      graph_.blocks, [](const Block* block) { return block->loop_end != nullptr; });
  const bool delegates = std::ranges::any_of(
      scope.outline.routine().instructions(),
      [](const ir::Instruction& each) { return each.as<ir::Send>() != nullptr; });
  unit_.is_slight = !loops && settings().window() > least_worthwhile_work &&
                    work_ - 2 * calls < (delegates ? 3 : 1) * least_worthwhile_work;
  std::vector<Dependency>& dependencies = unit_.dependencies;
  std::ranges::sort(dependencies);
  dependencies.erase(std::ranges::unique(dependencies).begin(), dependencies.end());
  return std::move(decisions_);
}

void Translator::enter_unit() {
  const Entry& entry = *unit_.entry;
  const Code& code = scope_->body.code;
  scope_->index = entry.index;
  start_block();
  scope_->function = append(Operation::Parameter, Form::Tagged);
  scope_->function->knowledge = {class_bit(Function::type)};
  scope_->frame = append(Operation::Parameter, Form::Int);
  scope_->frame->immediate = 1;
  scope_->frame_offset = -static_cast<int32_t>(sizeof(Frame));
  state_.values.assign(1 + code.slot_count, empty_);
  move_to(position_at(entry.index));
  if (entry.kind == Entry::Kind::Function) {
    state_.values[0] = scope_->function;
    for (int slot = 0; slot < parameter_count_of(code); ++slot) {
      Node* const parameter = append(Operation::Take, Form::Tagged, {scope_->frame});
      parameter->immediate = slot_field(slot).offset;
      parameter->knowledge = {types::values};
      parameter->ownership = Ownership::Owned;
      set_value(place_of(slot), parameter);
    }
  } else {
    Slots staying;
    for (int slot = 0; slot < code.variable_count; ++slot) {
      staying[slot] = entry.kind == Entry::Kind::Loop
                          ? !scope_->outline.loop_at(entry.index)->assigned[slot]
                          : scope_->outline.generator_start() >= 0 &&
                                scope_->outline.is_fixed_in_generator(slot);
    }
    take_slots(entry.index, staying);
  }
  // Once here, instead of in a loop.
  if (!scope_->outline.loops().empty() && scope_->profile.globals != 0 && !is_general()) {
    namespace_at(fields::function_globals, scope_->profile.globals);
    namespace_at(fields::function_builtins, scope_->profile.builtins);
  }
  go_to(entry.index);
}

const Position* Translator::position_at(int index) {
  return graph_.keep(Position{scope_->waiting, &scope_->body, index, Completion::Start,
                              scope_->is_inlined_generator});
}

void Translator::go_to(int index) {
  if (is_dead()) return;
  index = scope_->outline.resolve(index);
  move_to(position_at(index));
  flush_drops();
  const Entry& entry = *unit_.entry;
  if (scope_->caller == nullptr && entry.kind == Entry::Kind::Loop &&
      !scope_->outline.loop_at(entry.index)->holds(index)) {
    return leave(Reason::LoopEnd);
  }
  // Code that has been compiled again and again takes all its paths along.
  constexpr int most_surprises = 10;
  const bool trusts_feedback = settings().window() > 0 && entry.compilations < most_surprises;
  if (trusts_feedback && scope_->profile.feedback[index].runs == 0 &&
      !scope_->outline[index].as<ir::Jump>())
    return leave(Reason::Unseen);
  scope_->arrivals[index].push_back(take_state());
}

void Translator::translate(const ir::Jump& action) { go_to(action.target.instruction); }

void Translator::sweep(int first, int last) {
  for (int index = first; index <= last; ++index) {
    if (const Loop* const loop = scope_->outline.loop_at(index)) {
      ++loop_depth_;
      build_loop(*loop);
      --loop_depth_;
      index = loop->end;
    } else if (!scope_->arrivals[index].empty()) {
      merge(std::exchange(scope_->arrivals[index], {}));
      translate_at(index);
    }
  }
}

void Translator::translate_at(int index) {
  scope_->index = index;
  ++work_;
  if (++total_work_ > most_total_work) return leave(Reason::Unsupported);
  instruction().visit([this](const auto& action) { this->translate(action); });
}

Translator::Mark Translator::mark() {
  // The block that is being written must stay as it is.
  start_block();
  Mark made{state_, graph_.all_blocks().size(), graph_.blocks.size(), work_};
  start_block();
  return made;
}

void Translator::roll_back(const Mark& to) {
  for (size_t i = to.block_count; i < graph_.all_blocks().size(); ++i)
    graph_.all_blocks()[i].is_abandoned = true;
  graph_.blocks.resize(to.placed_count);
  const auto is_abandoned = [](const State& state) { return state.block->is_abandoned; };
  for (std::vector<State>& states : scope_->arrivals) std::erase_if(states, is_abandoned);
  std::erase_if(scope_->returns, is_abandoned);
  work_ = to.work;
  state_ = to.state;
  state_.block->nodes.clear();
  state_.block->successors.clear();
}

// A variable that has only ever been an int, or a float, goes round the loop unboxed.
void Translator::specialize_variables(const Loop& loop) {
  const Profile& profile = scope_->profile;
  if (profile.feedback[loop.head].setbacks > 2 || !settings().hoists) return;
  const std::vector<uint8_t>& kinds =
      profile.kinds_at_heads[&loop - scope_->outline.loops().data()];
  for (int slot = 0; slot < std::ssize(kinds); ++slot) {
    if (!loop.read[slot] ||
        (scope_->outline.routine().is_temporary(slot) && state_.values[place_of(slot)] == empty_))
      continue;
    Node* const value = read_slot(slot);
    if (!settings().unboxes || blueprint_of(value) != nullptr ||
        (types_of(value) & kinds[slot]) == 0)
      continue;
    if (kinds[slot] == types::small_int) unbox_int(value);
    if (kinds[slot] == types::inline_float && !unit_.body->profile->has_heap_floats)
      unbox_float(value);
  }
}

// Gives whether the loop still has to be built.
bool Translator::peel(const Loop& loop, LoopLessons& lessons) {
  if (!settings().hoists || loop.has_inner_loop || lessons.is_not_worth_peeling ||
      loop.end - loop.head > longest_peeled_turn) {
    return true;
  }
  const Mark before = mark();
  const int loops_before = loop_count_;
  translate_at(loop.head);
  sweep(loop.head + 1, loop.end);
  std::vector<State> edges = std::exchange(scope_->arrivals[loop.head], {});
  if (edges.empty()) return false;
  lessons.written |= written_since(static_cast<int>(before.placed_count), edges);
  const bool has_objects =
      std::ranges::any_of(edges, [](const State& edge) { return !edge.objects.empty(); });
  lessons.is_not_worth_peeling = loop_count_ != loops_before ||
                                 work_ - before.work > longest_peeled_turn ||
                                 (lessons.written == places::all && !has_objects);
  lessons.is_not_worth_peeling ? roll_back(before) : merge(std::move(edges));
  specialize_variables(loop);
  return !is_dead();
}

void Translator::build_loop(const Loop& loop) {
  std::vector<State>& at_head = scope_->arrivals[loop.head];
  // A generator may be resumed in the middle of it.
  const auto inside = std::span(scope_->arrivals).subspan(loop.head + 1, loop.end - loop.head);
  if (std::ranges::any_of(inside, [](const auto& states) { return !states.empty(); })) {
    std::vector<State> entering = std::exchange(at_head, {});
    sweep(loop.head + 1, loop.end);
    std::ranges::move(entering, std::back_inserter(at_head));
  }
  if (at_head.empty()) return;
  merge(std::exchange(at_head, {}));
  specialize_variables(loop);
  LoopLessons& lessons = loop_lessons_[scope_->path * 31 + loop.head];
  if (is_dead() || !peel(loop, lessons)) return;
  ++loop_count_;
  std::vector<size_t> varies;
  for (int slot = 0; slot < scope_->body.code.slot_count; ++slot) {
    const Node* const value = state_.values[place_of(slot)];
    const bool is_variable = !scope_->outline.routine().is_temporary(slot);
    const bool is_own_counter = slot != 0 && slot == scope_->outline.start_of(loop.head)->counter &&
                                scope_->outline[loop.head].as<ir::Iterate>() && value != empty_;
    if ((is_variable && loop.assigned[slot] && value != resident_) || is_own_counter)
      varies.push_back(place_of(slot));
  }
  for (;;) {
    const Mark before = mark();
    OpenLoop open = open_loop(lessons, varies);
    may_leave(append(Operation::Poll, Form::Nothing), Reason::Attention);
    translate_at(loop.head);
    sweep(loop.head + 1, loop.end);
    std::vector<State> edges;
    for (State& edge : std::exchange(at_head, {})) {
      state_ = std::move(edge);
      specialize_variables(loop);
      if (!is_dead()) edges.push_back(take_state());
    }
    if (total_work_ > most_total_work || close_loop(open, lessons, std::move(edges))) return;
    roll_back(before);
  }
}

void Translator::note(std::string_view decision) {
  if (!journal().view) return;
  const Position here{nullptr, &scope_->body, scope_->index};
  std::string text =
      fmt::format("{}:{}: {}", scope_->body.code.qualified_name, line_of(here), decision);
  if (std::ranges::count(decisions_, text) == 0) decisions_.push_back(std::move(text));
}

}  // namespace pyassay::jit
