// Checks the rules that every pass must keep.
#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <map>

#include "jit/graph/passes.hpp"

namespace pyassay::jit {
namespace {

// The form that an operation needs of all its inputs, if there is one.
Form form_of_inputs(const Node& node) {
  using enum Operation;
  switch (node.operation) {
    case Phi: return node.form;
    case FloatAdd:
    case FloatSubtract:
    case FloatMultiply:
    case FloatDivide:
    case FloatNegate:
    case FloatAbsolute:
    case SquareRoot:
    case FloatToInt:
    case BoxFloat:
    case MakeFloat: return Form::Float;
    case Add:
    case Subtract:
    case Multiply:
    case Quotient:
    case IntToFloat:
    case BoxInt: return Form::Int;
    case UnboxInt:
    case UnboxFloat:
    case ReadFloat:
    case Drop:
    case Retain:
    case Release:
    case Return: return Form::Tagged;
    default: return Form::Nothing;
  }
}

bool shows_immediate(const Node& node) {
  return node.is(Operation::UnboxInt) || node.is(Operation::UnboxFloat) ||
         ((node.is(Operation::Guard) || node.is(Operation::Branch)) &&
          node.relation == Relation::HasType && is_within(node.tested_types, types::immediates));
}

class Verifier {
 public:
  Verifier(const Graph& graph, std::string_view last_pass) : graph_(graph), last_pass_(last_pass) {}

  void check_structure(const Block& block) const {
    const Node& last = *block.nodes.back();
    const size_t wanted = last.is(Operation::Branch) ? 2 : last.is(Operation::Jump) ? 1 : 0;
    require(last.has(trait::ends) && block.successors.size() == wanted, last, "ends a block badly");
    for (const Block* successor : block.successors) {
      require(std::ranges::count(successor->predecessors, &block) == 1, last, "has a one-way edge");
      require(wanted == 1 || successor->predecessors.size() == 1, last, "has a critical edge");
      require(successor->index > block.index || successor->loop_end != nullptr, last,
              "goes back to no loop");
    }
    for (const Node* phi : block.phis) {
      require(phi->inputs.size() == block.predecessors.size(), *phi, "lacks an input");
      for (size_t edge = 0; edge < phi->inputs.size(); ++edge)
        check_input(*phi, *phi->inputs[edge], *block.predecessors[edge]->nodes.back());
    }
    for (const Node* node : block.nodes) {
      require(node == &last || !node->has(trait::ends), *node, "ends its block early");
      require(node->snapshot != nullptr || !node->has(trait::runs_python), *node, "hides frames");
      for (const Node* input : node->inputs) check_input(*node, *input, *node);
      for_each_exit_use(*node, [&](const Node* use) { check_defined(*node, *use, *node); });
    }
  }

  // Follows how many references the code has to each value.
  void check_counts(const Block& block) {
    Counts counts = at_start_[&block];
    for (const Node* node : block.nodes) {
      if (node->is(Operation::Retain)) add(counts, *node, node->inputs[0], 1);
      if (node->is(Operation::Release)) add(counts, *node, node->inputs[0], -1);
      if (!node->has(trait::runs_python)) check_exit(counts, *node);
      for (size_t i = node->first_consumed; i < node->end_consumed; ++i)
        add(counts, *node, node->inputs[i], -1);
      if (node->has(trait::runs_python)) check_exit(counts, *node);
      // A value that is no object needs no release, unless it is used again.
      if (shows_immediate(*node) && counts.contains(node->inputs[0]))
        immediates_.push_back(node->inputs[0]);
      if (node->ownership == Ownership::Owned && gives_reference(*node))
        add(counts, *node, node, 1);
    }
    const Node& last = *block.nodes.back();
    if (last.is(Operation::Return)) require(are_equal(counts, {}), last, "leaks a reference");
    for (const Block* successor : block.successors) pass_on(counts, block, *successor);
  }

 private:
  using Counts = std::map<const Node*, int>;

  void require(bool holds, const Node& node, std::string_view complaint) const {
    if (holds) return;
    fmt::print(stderr, "{}Fatal error in the jit: after {}, `{}` in block {} {}\n", print(graph_),
               last_pass_, print(graph_, node), node.block->index, complaint);
    std::abort();
  }

  void check_defined(const Node& user, const Node& value, const Node& at) const {
    require(value.id < graph_.nodes.size() && graph_.nodes[value.id] == &value &&
                value.block->dominates(at.block) && (value.block != at.block || value.id < at.id),
            user, "uses a value that may not exist");
  }

  void check_input(const Node& user, const Node& input, const Node& at) const {
    require(!input.is(Operation::Virtual) && !input.is(Operation::Resident), user,
            "uses an object that has not been made");
    const Form wanted = form_of_inputs(user);
    require(wanted == Form::Nothing || input.form == wanted, user, "has an input of another form");
    if (!input.has(trait::floats)) check_defined(user, input, at);
  }

  // Otherwise a Retain follows.
  static bool gives_reference(const Node& node) {
    return !node.is(Operation::Load) && !node.is(Operation::Parameter) &&
           !(node.is(Operation::CallQuietly) && node.reads != places::none);
  }

  void add(Counts& counts, const Node& at, const Node* value, int change) const {
    if (!value->may_be_object()) return;
    require((counts[value] += change) >= 0, at, "gives away a reference that it lacks");
    if (counts[value] == 0) counts.erase(value);
  }

  bool are_equal(Counts left, Counts right) const {
    for (const Node* value : immediates_) {
      left.erase(value);
      right.erase(value);
    }
    return left == right;
  }

  void check_exit(const Counts& counts, const Node& node) const {
    if (node.snapshot == nullptr) return;
    Counts listed;
    for (const Node* value : node.owned) ++listed[value];
    require(are_equal(counts, listed), node, "leaves with other references than it lists");
  }

  void pass_on(Counts counts, const Block& block, const Block& successor) {
    const Node& last = *block.nodes.back();
    for (const int change : {-1, 1}) {
      for (const Node* phi : successor.phis) {
        if (phi->ownership != Ownership::Owned) continue;
        add(counts, last, change < 0 ? phi->inputs[edge_number(block)] : phi, change);
      }
    }
    const auto [known, is_first] = at_start_.try_emplace(&successor, counts);
    require(is_first || are_equal(known->second, counts), last, "arrives with other references");
  }

  const Graph& graph_;
  std::string_view last_pass_;
  std::map<const Block*, Counts> at_start_;
  std::vector<const Node*> immediates_;
};

}  // namespace

void verify(const Graph& graph, std::string_view last_pass, bool has_counts) {
  Verifier verifier(graph, last_pass);
  for (const Block* block : graph.blocks) verifier.check_structure(*block);
  if (!has_counts) return;
  for (const Block* block : graph.blocks) verifier.check_counts(*block);
}

}  // namespace pyassay::jit
