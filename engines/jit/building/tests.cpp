// Guards, branches, and the snapshots from which the interpreter goes on.
#include "jit/building/editor.hpp"

namespace pyassay::jit {
namespace {

std::optional<bool> decide_by_range(Relation relation, Knowledge left, Knowledge right) {
  if (relation == Relation::Equal) {
    if ((left & right).least > (left & right).most) return false;
    return left.is_constant() && right.is_constant() ? std::optional(true) : std::nullopt;
  }
  if (relation == Relation::Below && (left.least < 0 || right.least < 0))
    return left.most < 0 && right.least >= 0 ? std::optional(false) : std::nullopt;
  const bool takes_equal = relation == Relation::LessEqual;
  if (left.most < right.least || (takes_equal && left.most == right.least)) return true;
  if (left.least > right.most || (!takes_equal && left.least == right.most)) return false;
  return std::nullopt;
}

}  // namespace

Snapshot* Editor::snapshot() {
  if (state_.snapshot != nullptr) return state_.snapshot;
  std::vector<VirtualObject> objects;
  if (!state_.objects.empty()) {
    const uint32_t reachable = mark_reachable();
    for (const ObjectState& object : state_.objects) {
      if (object.identity->stamp == reachable)
        objects.push_back({object.identity, graph_.copy(object.fields)});
    }
  }
  return state_.snapshot = graph_.keep(Snapshot{state_.position, graph_.copy(state_.values),
                                                graph_.copy<VirtualObject>(objects)});
}

void Editor::move_to(const Position* position) {
  state_.position = position;
  state_.snapshot = nullptr;
}

void Editor::set_value(size_t place, Node* value) {
  state_.values[place] = current(value);
  state_.snapshot = nullptr;
}

void Editor::may_leave(Node* node, Reason reason) {
  if (is_dead()) return;
  node->snapshot = snapshot();
  node->reason = reason;
  if (settings().stress == 0 || node->has(trait::runs_python) || node->is(Operation::Drop) ||
      node->is(Operation::Stress)) {
    return;
  }
  std::vector<Node*>& nodes = state_.block->nodes;
  may_leave(append(Operation::Stress, Form::Nothing), Reason::Forced);
  std::iter_swap(nodes.end() - 1, nodes.end() - 2);
}

void Editor::leave(Reason reason) {
  may_leave(append(Operation::Exit, Form::Nothing), reason);
  state_.block = nullptr;
}

Editor::Key Editor::key_of(const Test& test) {
  return {1U << 16 | static_cast<uint32_t>(test.relation), test.left, test.right};
}

std::optional<bool> Editor::decide(const Test& test) {
  std::optional<bool> outcome;
  if (test.relation == Relation::HasType) {
    const Types possible = types_of(test.left);
    if (is_within(possible, test.types)) outcome = true;
    if ((possible & test.types) == 0) outcome = false;
  } else if (const Available* const known = find_available(key_of(test))) {
    outcome = known->outcome;
  } else if (test.left->form == Form::Float) {
    if (!test.left->is(Operation::Constant) || !test.right->is(Operation::Constant))
      return std::nullopt;
    const auto left = std::bit_cast<double>(test.left->immediate);
    const auto right = std::bit_cast<double>(test.right->immediate);
    outcome = (test.relation != Relation::Equal && left < right) ||
              (test.relation != Relation::Less && left == right);
  } else if (test.left == test.right) {
    outcome = test.relation == Relation::Equal || test.relation == Relation::LessEqual;
  } else if (test.left->form == Form::Tagged &&
             (know(test.left).types & know(test.right).types) == 0) {
    outcome = false;
  } else {
    outcome = decide_by_range(test.relation, know(test.left), know(test.right));
  }
  return outcome ? std::optional(*outcome == test.sense) : std::nullopt;
}

void Editor::assume(const Test& test) {
  if (test.relation == Relation::HasType)
    return learn(current(test.left), {test.sense ? test.types : ~test.types});
  available_[key_of(test)] = {state_.block, nullptr, test.sense};
  if (test.left->form == Form::Float) return;
  const Knowledge left = know(test.left);
  const Knowledge right = know(test.right);
  const auto order = [this](Node* lower, Node* upper, int gap) {
    learn(lower, {types::anything, INT64_MIN, know(upper).most - gap});
    learn(upper, {types::anything, know(lower).least + gap, INT64_MAX});
  };
  switch (test.relation) {
    case Relation::Less:
      return test.sense ? order(test.left, test.right, 1) : order(test.right, test.left, 0);
    case Relation::LessEqual:
      return test.sense ? order(test.left, test.right, 0) : order(test.right, test.left, 1);
    case Relation::Below:
      if (test.sense && right.least >= 0) learn(test.left, Knowledge::between(0, right.most - 1));
      return;
    default: break;
  }
  if (test.sense) {
    // Only a constant of the graph's own is sure to be watched.
    if (test.left->form != Form::Tagged || test.right->is(Operation::Constant))
      learn(test.left, right);
    if (test.left->form != Form::Tagged || test.left->is(Operation::Constant))
      learn(test.right, left);
  } else if (right.is_constant() && test.left->form != Form::Tagged && !left.is_constant()) {
    learn(test.left, {types::anything, left.least + (left.least == right.least ? 1 : 0),
                      left.most - (left.most == right.least ? 1 : 0)});
  }
}

Node* Editor::append_test(Operation operation, Form form, const Test& test, NodeList choices) {
  Node* inputs[4] = {test.relation == Relation::HasType ? box(test.left) : test.left, test.right};
  Node** const end = std::ranges::copy(choices, inputs + (test.right != nullptr ? 2 : 1)).out;
  Node* const node = append(operation, form, std::span(inputs, end));
  node->relation = test.relation;
  node->sense = test.sense;
  node->tested_types = test.types;
  node->possible_types = types_of(test.left);
  return node;
}

void Editor::guard(const Test& test, Reason reason) {
  const std::optional<bool> outcome = decide(test);
  if (outcome == false) leave(reason);
  if (outcome || is_dead()) return;
  may_leave(append_test(Operation::Guard, Form::Nothing, test), reason);
  assume(test);
}

State Editor::fork(const Test& test) {
  const std::optional<bool> outcome = decide(test);
  if (outcome || is_dead()) {
    State other = state_;
    (outcome == false ? state_ : other).block = nullptr;
    return other;
  }
  append_test(Operation::Branch, Form::Nothing, test);
  Block* const from = state_.block;
  const auto enter = [&](const Test& holding) {
    state_.block = graph_.make_block(from);
    state_.block->predecessors.push_back(from);
    assume(holding);
  };
  State before = state_;
  enter(!test);
  State other = std::exchange(state_, std::move(before));
  enter(test);
  from->successors = {state_.block, other.block};
  return other;
}

Node* Editor::truth_of(const Test& test) {
  if (const std::optional<bool> outcome = decide(test))
    return make_constant(Form::Truth, *outcome ? 1 : 0);
  if (test.left->form == Form::Truth && test.right == make_constant(Form::Truth, 0) && !test.sense)
    return test.left;
  Node* const truth = append_test(Operation::Test, Form::Truth, test);
  truth->knowledge = Knowledge::between(0, 1);
  return truth;
}

Test Editor::is_true_bool(Node* value) {
  if (value->is(Operation::BoxTruth)) value = value->inputs[0];
  if (value->form == Form::Tagged) return has_type(value, types::true_bool);
  // The inputs of a test of objects may have died since.
  if (!value->is(Operation::Test) || value->inputs[0]->may_be_object() ||
      value->inputs.back()->may_be_object())
    return !is_equal(value, make_constant(Form::Truth, 0));
  return {value->relation, value->inputs[0], value->inputs.size() > 1 ? value->inputs[1] : nullptr,
          value->tested_types, value->sense};
}

Node* Editor::select(const Test& test, Node* if_true, Node* if_false) {
  if (const std::optional<bool> outcome = decide(test)) return *outcome ? if_true : if_false;
  Node* const chosen = append_test(Operation::Select, if_true->form, test, {if_true, if_false});
  chosen->knowledge = know(if_true) | know(if_false);
  return chosen;
}

void Editor::place(Block* block) {
  block->index = static_cast<int>(graph_.blocks.size());
  graph_.blocks.push_back(block);
}

void Editor::jump(Block* from, Block* to) {
  Node* const node = graph_.make(Operation::Jump, Form::Nothing);
  node->block = from;
  if (from->index < 0) place(from);
  from->nodes.push_back(node);
  from->successors.push_back(to);
  to->predecessors.push_back(from);
}

void Editor::start_block() {
  Block* const block = graph_.make_block(state_.block);
  if (!is_dead()) jump(state_.block, block);
  place(state_.block = block);
}

void Editor::resume(State state) {
  state_ = std::move(state);
  if (!is_dead() && state_.block->index >= 0 && state_.block != graph_.blocks.back()) start_block();
}

}  // namespace pyassay::jit
