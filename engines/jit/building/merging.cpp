// Where paths meet: phis for values that differ, and one virtual object for several of one shape.
#include "jit/building/editor.hpp"

namespace pyassay::jit {
namespace {

// The tagged value that a number was read from, or else the node itself.
Node* original_of(Node* value) {
  return value->is(Operation::UnboxInt) || value->is(Operation::UnboxFloat) ? value->inputs[0]
                                                                            : value;
}

Block* common_dominator(Block* one, const Block* other) {
  while (!one->dominates(other)) one = one->dominator;
  return one;
}

// The unboxed form that every value of these types has, or else Tagged.
Form form_for(Types all) {
  if (all == types::small_int) return Form::Int;
  return all == types::inline_float ? Form::Float : Form::Tagged;
}

uint64_t path_to(uint64_t parent, size_t field) {
  return (parent + 1) * 0x9e3779b97f4a7c15U + field;
}

// For a virtual object that comes to stand for others too.
void forget_key(State& state, const Node* identity) {
  std::erase_if(state.memory, [=](const Memory& each) { return each.index == identity; });
}

// For each value that a state leads to, the value that stands for it after an edge.
using Successors = std::vector<std::pair<Node*, Node*>>;

}  // namespace

// One value of each edge.
using Column = std::vector<Node*>;

class Merger {
 public:
  Merger(Editor& editor, std::vector<State>& edges) : editor_(editor), edges_(edges) {}

  // Does `work` in the state of one edge.
  template <class Work>
  static auto on(Editor& editor, State& edge, Work work) {
    std::swap(editor.state_, edge);
    const auto result = work();
    std::swap(editor.state_, edge);
    return result;
  }

  // A number that may need an object could get two if it went on under two names.
  static void guard_copies(Editor& editor, State& edge, Successors successors) {
    std::erase_if(successors, [](const auto& each) {
      return each.first->form != Form::Int && each.first->form != Form::Float;
    });
    std::ranges::sort(successors, {},
                      [](const auto& each) { return std::pair(each.first->id, each.second->id); });
    for (size_t i = 1; i < successors.size(); ++i) {
      if (successors[i].first == successors[i - 1].first &&
          successors[i].second != successors[i - 1].second)
        on(editor, edge, [&] { return editor.box(successors[i].first); });
    }
  }

  void run() {
    while (!match_objects()) continue;
    Block* dominator = edges_[0].block;
    for (const State& edge : edges_) dominator = common_dominator(dominator, edge.block);
    State merged{
        editor_.graph_.make_block(dominator), edges_[0].position, {}, {}, nullptr, {}, {}, {}, {}};
    block_ = merged.block;
    successors_.resize(edges_.size());
    for (size_t place = 0; place < edges_[0].values.size(); ++place) {
      Node* const first = edges_[0].values[place];
      const bool is_settled = first->is(Operation::Constant) || first->is(Operation::Resident);
      const bool is_same = std::ranges::all_of(
          edges_, [&](const State& edge) { return edge.values[place] == first; });
      merged.values.push_back(is_settled && is_same ? first : join(values_at(place), merged));
    }
    for (size_t i = 0; i < edges_.size() && !phis_.empty(); ++i)
      guard_copies(editor_, edges_[i], successors_[i]);
    keep_common_knowledge(merged);
    for (const Column& column : matched_) {
      if (std::ranges::count(column, column[0]) != std::ssize(column))
        forget_key(merged, column[0]);
    }
    for (const State& edge : edges_) editor_.jump(edge.block, block_);
    editor_.place(block_);
    editor_.state_ = std::move(merged);
  }

 private:
  Column values_at(size_t place) const {
    Column column;
    for (const State& edge : edges_) column.push_back(edge.values[place]);
    return column;
  }

  Column fields_at(const Column& objects, size_t number) const {
    Column column;
    for (size_t i = 0; i < objects.size(); ++i)
      column.push_back(std::ranges::find(edges_[i].objects, objects[i], &VirtualObject::identity)
                           ->fields[number]);
    return column;
  }

  // Gives false after making objects real, which may spoil earlier matches.
  bool match(const Column& column) {
    if (std::ranges::none_of(column, [](const Node* each) { return each->is(Operation::Virtual); }))
      return true;
    bool fits = std::ranges::all_of(column, [&](const Node* each) {
      return each->is(Operation::Virtual) && each->immediate == column[0]->immediate;
    });
    for (const Column& other : matched_) {
      if (other == column) return true;
      for (size_t i = 0; i < column.size(); ++i) fits &= other[i] != column[i];
    }
    if (!fits) {
      for (size_t i = 0; i < column.size(); ++i)
        on(editor_, edges_[i], [&] { return editor_.materialize(column[i]); });
      return false;
    }
    matched_.push_back(column);
    for (size_t number = 0; number < column[0]->blueprint().fields.size(); ++number) {
      if (!match(fields_at(column, number))) return false;
    }
    return true;
  }

  bool match_objects() {
    matched_.clear();
    if (std::ranges::all_of(edges_, [](const State& edge) { return edge.objects.empty(); }))
      return true;
    for (size_t place = 0; place < edges_[0].values.size(); ++place) {
      if (!match(values_at(place))) return false;
    }
    return true;
  }

  Node* join(const Column& column, State& merged, Form field_form = Form::Tagged) {
    if (column[0]->is(Operation::Virtual)) return join_objects(column, merged);
    Node* const joined = join_values(column, field_form);
    for (size_t i = 0; i < column.size() && field_form == Form::Tagged; ++i)
      successors_[i].emplace_back(column[i], joined);
    return joined;
  }

  Node* join_objects(const Column& column, State& merged) {
    Node* const identity = column[0];
    if (std::ranges::count(merged.objects, identity, &VirtualObject::identity) != 0)
      return identity;
    std::vector<Node*> fields;
    for (const Field& field : identity->blueprint().fields)
      fields.push_back(join(fields_at(column, fields.size()), merged, field.form));
    merged.objects.push_back({{identity, editor_.graph_.copy(fields)}});
    return identity;
  }

  Node* join_values(const Column& column, Form field_form) {
    Node* const original = original_of(column[0]);
    if (std::ranges::count(column, column[0]) == std::ssize(column)) return column[0];
    if (field_form == Form::Tagged && std::ranges::count(column, original) != 0 &&
        std::ranges::all_of(column, [=](Node* each) { return original_of(each) == original; })) {
      return original;
    }
    for (const auto& [known, phi] : phis_) {
      if (known == column) return phi;
    }
    Types all = 0;
    for (size_t i = 0; i < column.size(); ++i)
      all |= on(editor_, edges_[i], [&] { return editor_.types_of(column[i]); });
    const bool are_truths =
        is_within(all, types::bools) &&
        std::ranges::any_of(column, [](const Node* each) { return each->form == Form::Truth; });
    const Form form = field_form != Form::Tagged ? field_form
                      : !settings().unboxes      ? Form::Tagged
                      : are_truths               ? Form::Truth
                                                 : form_for(all);
    Node* const phi = editor_.graph_.make(Operation::Phi, form, column);
    for (size_t i = 0; i < column.size(); ++i) {
      const Knowledge known = on(editor_, edges_[i], [&] {
        return editor_.know(phi->inputs[i] = editor_.convert(column[i], form));
      });
      phi->knowledge = i == 0 ? known : phi->knowledge | known;
    }
    if (form == Form::Tagged) phi->knowledge = {all};
    phi->block = block_;
    block_->phis.push_back(phi);
    phis_.emplace_back(column, phi);
    return phi;
  }

  void keep_common_knowledge(State& merged) {
    merged.facts = std::move(edges_[0].facts);
    merged.memory = std::move(edges_[0].memory);
    for (const State& edge : std::span(edges_).subspan(1)) {
      auto other = edge.facts.begin();
      size_t kept = 0;
      for (const Fact fact : merged.facts) {
        while (other != edge.facts.end() && other->node->id < fact.node->id) ++other;
        if (other != edge.facts.end() && other->node == fact.node)
          merged.facts[kept++] = {fact.node, fact.knowledge | other->knowledge};
      }
      merged.facts.resize(kept);
      kept = 0;
      for (Memory memory : merged.memory) {
        Node* const original = original_of(memory.value);
        const auto found = std::ranges::find_if(edge.memory, [&](const Memory& each) {
          return each.base == memory.base && each.offset == memory.offset &&
                 each.index == memory.index && each.form == memory.form &&
                 original_of(each.value) == original;
        });
        if (found == edge.memory.end() ||
            (found->value != memory.value && memory.form != Form::Tagged))
          continue;
        if (found->value != memory.value) memory.value = original;
        merged.memory[kept++] = memory;
      }
      merged.memory.resize(kept);
    }
  }

  Editor& editor_;
  std::vector<State>& edges_;
  Block* block_ = nullptr;
  std::vector<Column> matched_;
  std::vector<std::pair<Column, Node*>> phis_;
  std::vector<Successors> successors_;
};

void Editor::merge(std::vector<State> edges) {
  if (edges.size() == 1) return resume(std::move(edges[0]));
  Merger(*this, edges).run();
  constexpr size_t most_facts = 64;
  if (state_.facts.size() <= most_facts) return;
  const uint32_t reachable = mark_reachable();
  for (const Memory& memory : state_.memory) memory.value->stamp = reachable;
  std::erase_if(state_.facts, [=](const Fact& fact) { return fact.node->stamp != reachable; });
}

// Checks one way back to a loop's head against what the head has assumed.
class LoopCloser {
 public:
  LoopCloser(Editor& editor, Editor::OpenLoop& loop, LoopLessons& lessons, State& edge)
      : editor_(editor), loop_(loop), lessons_(lessons), edge_(edge) {}

  bool run() {
    std::swap(editor_.state_, edge_);
    // Making one object real may change what another is matched with.
    do {
      has_made_object_ = false;
      matched_.clear();
      leaves_.clear();
      for (size_t place = 0; place < loop_.at_head.values.size() && !has_made_object_; ++place)
        match(loop_.at_head.values[place], editor_.state_.values[place], place, Form::Tagged);
    } while (has_made_object_);
    Successors successors;
    for (const Leaf& leaf : leaves_) {
      check(leaf);
      if (leaf.field_form == Form::Tagged) successors.emplace_back(leaf.value, leaf.at_head);
    }
    std::swap(editor_.state_, edge_);
    Merger::guard_copies(editor_, edge_, std::move(successors));
    return holds_;
  }

 private:
  struct Leaf {
    Node* at_head;
    Node* value;
    uint64_t path;
    Form field_form;
  };

  void refute(bool& lesson) {
    lesson = true;
    holds_ = false;
  }

  void match(Node* at_head, Node* value, uint64_t path, Form field_form) {
    if (!at_head->is(Operation::Virtual)) {
      has_made_object_ |= value->is(Operation::Virtual);
      return leaves_.push_back({at_head, editor_.materialize(value), path, field_form});
    }
    bool fits = value->is(Operation::Virtual) && value->immediate == at_head->immediate;
    for (const auto& [head_object, object] : matched_) {
      if (head_object == at_head && object == value) return;
      fits &= head_object != at_head && object != value;
    }
    if (!fits) return refute(lessons_.values[path].escapes);
    matched_.emplace_back(at_head, value);
    const Nodes fields =
        std::ranges::find(loop_.at_head.objects, at_head, &VirtualObject::identity)->fields;
    for (size_t i = 0; i < fields.size() && !has_made_object_; ++i)
      match(fields[i], editor_.fields_of(value)[i], path_to(path, i),
            at_head->blueprint().fields[i].form);
  }

  void check(const Leaf& leaf) {
    const auto [phi, value, path, field_form] = leaf;
    const std::vector<Node*>& phis = loop_.at_head.block->phis;
    if (!phi->is(Operation::Phi) || phi->block != loop_.at_head.block) {
      if (value != phi && original_of(value) != phi) refute(lessons_.values[path].varies);
      return;
    }
    const Types types = editor_.types_of(value);
    if (phi->form != Form::Tagged &&
        phi->form != (is_within(types, types::bools) ? Form::Truth : form_for(types)))
      return refute(lessons_.values[path].is_tagged);
    Node* const input = editor_.convert(value, phi->form);
    if (phi->form == Form::Int) {
      const Knowledge range = editor_.know(input);
      if (range.least < 0 && phi->knowledge.least == 0)
        refute(lessons_.values[path].may_be_negative);
      if (!range.fits_small_int() && phi->knowledge.fits_small_int())
        refute(lessons_.values[path].may_be_wide);
    }
    loop_.inputs[std::ranges::find(phis, phi) - phis.begin()].push_back(input);
  }

  Editor& editor_;
  Editor::OpenLoop& loop_;
  LoopLessons& lessons_;
  State& edge_;
  std::vector<std::pair<Node*, Node*>> matched_;
  std::vector<Leaf> leaves_;
  bool has_made_object_ = false;
  bool holds_ = true;
};

Editor::OpenLoop Editor::open_loop(LoopLessons& lessons, const std::vector<size_t>& varies) {
  for (const size_t place : varies) lessons.values[place].varies = true;
  const auto lesson_at = [&](uint64_t path) {
    const auto found = lessons.values.find(path);
    return found != lessons.values.end() ? found->second : LoopLessons::OfValue();
  };
  const auto make_escaping = [&](const auto& self, Node* value, uint64_t path) -> void {
    if (blueprint_of(value) != nullptr && lesson_at(path).escapes) materialize(value);
    for (size_t i = 0; blueprint_of(value) != nullptr && i < fields_of(value).size(); ++i)
      self(self, fields_of(value)[i], path_to(path, i));
  };
  for (size_t place = 0; place < state_.values.size(); ++place)
    make_escaping(make_escaping, state_.values[place], place);
  flush_drops();

  OpenLoop loop{state_, {}};
  Block* const head = graph_.make_block(state_.block);
  Successors successors;
  std::vector<Node*> visited;
  const auto visit = [&](const auto& self, Node* value, uint64_t path, Form field_form) -> Node* {
    if (value->is(Operation::Virtual)) {
      if (std::ranges::count(visited, value) != 0) return value;
      visited.push_back(value);
      const Nodes fields = graph_.copy(fields_of(value));
      for (size_t i = 0; i < fields.size(); ++i)
        fields[i] = self(self, fields[i], path_to(path, i), value->blueprint().fields[i].form);
      std::ranges::find(loop.at_head.objects, value, &VirtualObject::identity)->fields = fields;
      return value;
    }
    const LoopLessons::OfValue lesson = lesson_at(path);
    Node* result = value;
    if (lesson.varies) {
      const bool is_tagged =
          field_form == Form::Tagged && (lesson.is_tagged || !settings().unboxes);
      const Form form = is_tagged                    ? Form::Tagged
                        : value->form == Form::Truth ? Form::Truth
                                                     : form_for(types_of(value));
      Node* const input = convert(value, form);
      result = graph_.make(Operation::Phi, form);
      if (const Knowledge range = know(input); form == Form::Int) {
        if (range.fits_small_int() && !lesson.may_be_wide)
          result->knowledge = Knowledge::of_small_int();
        if (range.least >= 0 && !lesson.may_be_negative) result->knowledge.least = 0;
      }
      if (form == Form::Truth) result->knowledge = Knowledge::between(0, 1);
      result->block = head;
      head->phis.push_back(result);
      loop.inputs.push_back({input});
    }
    if (field_form == Form::Tagged) successors.emplace_back(value, result);
    return result;
  };
  for (size_t place = 0; place < state_.values.size(); ++place)
    loop.at_head.values[place] = visit(visit, state_.values[place], place, Form::Tagged);
  State entry = take_state();
  Merger::guard_copies(*this, entry, std::move(successors));
  jump(entry.block, head);
  place(head);
  loop.at_head.block = head;
  loop.at_head.snapshot = nullptr;
  loop.at_head.facts = std::move(entry.facts);
  state_ = std::move(loop.at_head);
  settings().hoists ? forget(lessons.written) : state_.memory.clear();
  for (const Node* object : visited) forget_key(state_, object);
  loop.at_head = state_;
  return loop;
}

Places Editor::written_since(int first_block, const std::vector<State>& edges) const {
  Places written = places::none;
  std::vector<bool> is_seen(graph_.blocks.size());
  std::vector<const Block*> waiting;
  for (const State& edge : edges) waiting.push_back(edge.block);
  while (!waiting.empty()) {
    const Block* const block = waiting.back();
    waiting.pop_back();
    if (block->index >= 0) {
      if (block->index < first_block || is_seen[block->index]) continue;
      is_seen[block->index] = true;
    }
    for (const Node* node : block->nodes) written |= node->writes;
    waiting.insert(waiting.end(), block->predecessors.begin(), block->predecessors.end());
  }
  return written;
}

bool Editor::close_loop(OpenLoop& loop, LoopLessons& lessons, std::vector<State> edges) {
  Block* const head = loop.at_head.block;
  lessons.written |= written_since(head->index, edges);
  bool holds = std::ranges::none_of(
      loop.at_head.memory, [&](const Memory& each) { return (each.place & lessons.written) != 0; });
  for (State& edge : edges) holds &= LoopCloser(*this, loop, lessons, edge).run();
  if (!holds) return false;
  for (const State& edge : edges) {
    jump(edge.block, head);
    if (head->loop_end == nullptr || edge.block->index > head->loop_end->index)
      head->loop_end = edge.block;
  }
  for (size_t i = 0; i < head->phis.size(); ++i)
    head->phis[i]->inputs = graph_.copy(loop.inputs[i]);
  return true;
}

}  // namespace pyassay::jit
