// Reference counts, from what each operation reads, writes and consumes.
//
// A value that is read from memory is borrowed if the chain of fields that leads to it stays whole
// for as long as it lives: nothing writes to one of their places, and the owned value at the root
// of the chain outlives it. Any other value is owned.
#include "jit/graph/liveness.hpp"
#include "jit/graph/passes.hpp"

namespace pyassay::jit {
namespace {

bool is_owned(const Node* node) { return node->ownership == Ownership::Owned; }
bool is_borrowed(const Node* node) { return node->ownership == Ownership::Borrowed; }

struct Support {
  Places places = places::none;
  const Node* root = nullptr;
};

class Deciding {
 public:
  Deciding(Graph& graph, const Liveness& liveness) : graph_(graph), liveness_(liveness) {}

  // Gives the values that are owned although their operations give no reference.
  NodeSet run() {
    for (Node* node : graph_.nodes) {
      if (!node->may_be_object()) {
        node->ownership = Ownership::Needless;
      } else if (!is_owned(node)) {
        node->ownership = Ownership::Borrowed;
      }
    }
    do {
      has_changed_ = false;
      find_supports();
      for (const Block* block : graph_.blocks) check(*block);
    } while (has_changed_);
    return promoted_;
  }

 private:
  void promote(Node* node) {
    node->ownership = Ownership::Owned;
    promoted_.add(node);
    has_changed_ = true;
  }

  Support support_from(const Node* holder) const {
    if (holder == nullptr || holder->has(trait::floats)) return {};
    return is_owned(holder) ? Support{places::none, holder} : supports_[holder->id];
  }

  // Gives whether the support has grown.
  bool lean_on(Node* node, Support more) {
    Support& support = supports_[node->id];
    if (more.root != nullptr && support.root != nullptr && more.root != support.root) {
      promote(node);
      return false;
    }
    const Support before = support;
    support = {before.places | more.places, more.root != nullptr ? more.root : before.root};
    return support.places != before.places || support.root != before.root;
  }

  void find_supports() {
    supports_.assign(graph_.nodes.size(), {});
    for (bool has_grown = true; has_grown;) {
      has_grown = false;
      for (Node* node : graph_.nodes) {
        if (!is_borrowed(node)) continue;
        if (!node->is(Operation::Phi)) {
          const Support held = support_from(node->holder);
          supports_[node->id] = {held.places | node->reads, held.root};
          continue;
        }
        for (const Node* input : node->inputs) {
          if (is_borrowed(node)) has_grown |= lean_on(node, support_from(input));
        }
      }
    }
  }

  template <class Predicate>
  void promote_among(const NodeSet& live, Predicate loses_support) {
    live.for_each([&](uint32_t id) {
      if (is_borrowed(graph_.nodes[id]) && loses_support(supports_[id])) promote(graph_.nodes[id]);
    });
  }

  void check(const Block& block) {
    NodeSet live = liveness_.at_end(block);
    std::vector<const Node*> dying;
    const auto use = [&](const Node* value) {
      if (live.add(value) && is_owned(value)) dying.push_back(value);
    };
    for (size_t i = block.nodes.size(); i-- > 0;) {
      Node* const node = block.nodes[i];
      const bool is_used = live.has(node);
      live.remove(node);
      // A call that runs Python code needs its inputs and its snapshot all the while.
      if (node->has(trait::runs_python)) {
        for_each_exit_use(*node, use);
        for (size_t k = 0; k < node->inputs.size(); ++k) {
          if (!node->consumes(k) && !node->inputs[k]->has(trait::floats)) use(node->inputs[k]);
        }
      }
      if (node->writes != places::none)
        promote_among(live, [&](Support each) { return (each.places & node->writes) != 0; });
      if (is_used) live.add(node);
      // A Drop's snapshot is of the time after it.
      if (node->is(Operation::Drop)) for_each_exit_use(*node, use);
      for_each_input(*node, [&](const Node* input) {
        if (is_owned(input) && !live.has(input)) dying.push_back(input);
      });
      for_each_exit_use(*node, [&](const Node* value) {
        if (is_owned(value) && !live.has(value)) dying.push_back(value);
      });
      if (!dying.empty()) {
        promote_among(
            live, [&](Support each) { return std::ranges::find(dying, each.root) != dying.end(); });
      }
      live.remove(node);
      for_each_input(*node, use);
      for_each_exit_use(*node, use);
      dying.clear();
    }
    const NodeSet& outer = liveness_.at_start(block);
    promote_among(live, [&](Support each) { return each.root != nullptr && !live.has(each.root); });
    // A root that is a phi of this block is no longer the value that it was.
    for (Node* phi : block.phis) {
      const Node* const root = supports_[phi->id].root;
      if (is_borrowed(phi) && root != nullptr && !outer.has(root)) promote(phi);
    }
  }

  Graph& graph_;
  const Liveness& liveness_;
  std::vector<Support> supports_;
  NodeSet promoted_{graph_.nodes.size()};
  bool has_changed_ = false;
};

// Rewrites each block from its end.
class Counting {
 public:
  Counting(Graph& graph, const Liveness& liveness, NodeSet promoted)
      : graph_(graph), liveness_(liveness), promoted_(std::move(promoted)) {}

  void rewrite(Block& block) {
    block_ = &block;
    reversed_.clear();
    owned_.clear();
    for (const Block* successor : block.successors) {
      liveness_.at_start(*successor).for_each([this](uint32_t id) { hold(graph_.nodes[id]); });
    }
    for (size_t i = block.nodes.size(); i-- > 0;) rewrite(*block.nodes[i]);
    release_at_start(block);
    block.nodes.assign(reversed_.rbegin(), reversed_.rend());
  }

 private:
  bool is_held(const Node* value) const { return std::ranges::find(owned_, value) != owned_.end(); }
  // Gives whether the value is owned, and has no later use.
  bool hold(Node* value) {
    if (!is_owned(value) || is_held(value)) return false;
    owned_.push_back(value);
    return true;
  }

  Node* emit(Operation operation, Node* value, const Node& beside) {
    Node* const node = graph_.make(operation, Form::Nothing, std::span(&value, 1));
    node->possible_types = value->knowledge.types;
    node->block = block_;
    node->origin = beside.origin;
    reversed_.push_back(node);
    return node;
  }

  // Gives each consumed value a reference: its own, if this is its last use. Adds those that need a
  // Retain to `retained`.
  void give(Node* value, std::vector<Node*>& retained) {
    if (value->may_be_object() && !hold(value)) retained.push_back(value);
  }

  void note_owned(Node& node, std::span<Node* const> extra = {}) {
    scratch_.assign(owned_.rbegin(), owned_.rend());
    scratch_.insert(scratch_.end(), extra.begin(), extra.end());
    if (!std::ranges::equal(scratch_, latest_list_)) latest_list_ = graph_.copy(scratch_);
    node.owned = latest_list_;
  }

  void rewrite_drop(Node& drop) {
    Node* const value = drop.inputs[0];
    // Even a Drop that goes must end the lives that the liveness says it does.
    for (Node* use : drop.snapshot->uses) {
      if (hold(use)) emit(Operation::Release, use, drop);
    }
    if (!is_owned(value) || is_held(value)) return;
    drop.operation = Operation::Release;
    note_owned(drop);
    hold(value);
    reversed_.push_back(&drop);
  }

  void rewrite(Node& node) {
    if (node.is(Operation::Drop)) return rewrite_drop(node);
    const bool is_used = std::erase(owned_, &node) != 0;
    if (is_owned(&node) && !is_used && !promoted_.has(&node)) emit(Operation::Release, &node, node);
    const bool unboxes = node.is(Operation::UnboxInt) || node.is(Operation::UnboxFloat);
    const auto use = [&](Node* value) {
      if (hold(value) && !node.has(trait::ends) && !(unboxes && value == node.inputs[0]))
        emit(Operation::Release, value, node);
    };
    for (size_t i = 0; i < node.inputs.size(); ++i) {
      if (!node.consumes(i)) use(node.inputs[i]);
    }
    // Any other exit comes before the node has consumed anything.
    const bool waits = node.has(trait::runs_python);
    if (waits) {
      for_each_exit_use(node, use);
      note_owned(node);
    }
    std::vector<Node*> retained;
    std::vector<Node*> idle;
    for (size_t i = node.first_consumed; i < node.end_consumed; ++i) give(node.inputs[i], retained);
    if (!waits && node.snapshot != nullptr) {
      for_each_exit_use(node, use);
      note_owned(node, retained);
    }
    if (node.is(Operation::Jump)) {
      const size_t edge = edge_number(*block_);
      for (const Node* phi : block_->successors[0]->phis) {
        if (is_owned(phi)) give(phi->inputs[edge], retained);
      }
      // These are known to be no objects here, and are released only to keep the books.
      for (const Node* phi : block_->successors[0]->phis) {
        if (hold(phi->inputs[edge])) idle.push_back(phi->inputs[edge]);
      }
    }
    // The value must be safe before what it was read from is released.
    if (is_used && promoted_.has(&node)) emit(Operation::Retain, &node, node);
    reversed_.push_back(&node);
    for (Node* value : idle) emit(Operation::Release, value, node);
    for (Node* value : retained) emit(Operation::Retain, value, node);
  }

  // What only another successor needs, and phis that nothing uses.
  void release_at_start(const Block& block) {
    const Node& first = *block.nodes.front();
    const auto release_if_idle = [&](Node* value) {
      if (hold(value)) emit(Operation::Release, value, first);
    };
    for (Node* phi : block.phis) release_if_idle(phi);
    if (block.predecessors.size() != 1) return;
    const Block& predecessor = *block.predecessors[0];
    if (predecessor.successors.size() == 1) return;
    liveness_.at_end(predecessor).for_each([&](uint32_t id) { release_if_idle(graph_.nodes[id]); });
    for_each_input(*predecessor.nodes.back(), release_if_idle);
  }

  Graph& graph_;
  const Liveness& liveness_;
  NodeSet promoted_;
  Block* block_ = nullptr;
  std::vector<Node*> reversed_;
  // The owned values that are live, the last to die first.
  std::vector<Node*> owned_;
  std::vector<Node*> scratch_;
  Nodes latest_list_;
};

}  // namespace

void count_references(Graph& graph) {
  const Liveness liveness(graph);
  Counting counting(graph, liveness, Deciding(graph, liveness).run());
  for (Block* block : graph.blocks) counting.rewrite(*block);
}

}  // namespace pyassay::jit
