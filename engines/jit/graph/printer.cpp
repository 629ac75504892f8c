// The graph as text.
#include <fmt/format.h>

#include "jit/graph/passes.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/float.hpp"
#include "runtime/objects/function.hpp"

namespace pyassay::jit {
namespace {

constexpr std::string_view operation_names[] = {
#define OPERATION(name, ...) #name,
#include "jit/graph/operations.inc"
};

// Runs no Python code, as repr() might.
std::string print_object(View value) {
  constexpr size_t longest = 24;
  if (value.empty()) return "unbound";
  if (value.is_small_int()) return std::to_string(value.small_int());
  if (is_exact_float(value)) return float_repr(float_value(value));
  if (value.is_bool()) return value == True ? "True" : "False";
  if (value.is_none()) return "None";
  if (is_exactly<Str>(value) && as<Str>(value).is_ascii && as<Str>(value).size() <= int{longest} &&
      std::ranges::all_of(as<Str>(value).latin1(), [](char unit) { return unit >= ' '; })) {
    return fmt::format("'{}'", as<Str>(value));
  }
  if (is<Type>(value)) return fmt::format("<class {}>", as<Type>(value).name());
  if (is<Function>(value)) return fmt::format("<function {}>", as<Function>(value).qualified_name);
  if (is<Code>(value)) return fmt::format("<code {}>", as<Code>(value).qualified_name);
  return fmt::format("<{}>", type_name(value));
}

std::string print_value(const Node& node) {
  if (node.is(Operation::Resident)) return "(in frame)";
  if (node.is(Operation::Array)) return "&";
  if (node.is(Operation::Virtual)) return fmt::format("virtual{}", node.id);
  if (!node.is(Operation::Constant)) return fmt::format("v{}", node.id);
  if (node.form == Form::Tagged) return print_object(View::from_bits(node.immediate));
  if (node.form == Form::Float) return float_repr(std::bit_cast<double>(node.immediate));
  if (node.immediate == std::bit_cast<int64_t>(&current_thread())) return "thread";
  return node.immediate >= 1 << 20 ? fmt::format("{:#x}", node.immediate)
                                   : std::to_string(node.immediate);
}

std::string print_values(std::span<Node* const> nodes) {
  std::string text;
  for (const Node* node : nodes) text += (text.empty() ? "" : ", ") + print_value(*node);
  return text;
}

std::string print_types(const Graph& graph, Types set) {
  if (is_within(types::values, set)) return "any";
  constexpr std::string_view names[] = {"unbound", "None",  "False",     "True",
                                        "int",     "float", "singleton", "object"};
  if ((set & types::other_object) != 0) set &= types::immediates | types::other_object;
  std::string text;
  for (; set != 0; set &= set - 1) {
    const int bit = std::countr_zero(set);
    text += text.empty() ? "" : "|";
    text += bit < types::first_class ? names[bit] : graph.classes[bit - types::first_class]->name();
  }
  return text;
}

std::string print_test(const Graph& graph, const Node& node) {
  constexpr std::string_view symbols[][2] = {
      {">=", "<"}, {">", "<="}, {"!=", "=="}, {"not below", "below"}, {"is no", "is a"}};
  const bool has_type = node.relation == Relation::HasType;
  return fmt::format(
      "{} {} {}", print_value(*node.inputs[0]),
      symbols[static_cast<int>(node.relation)][node.sense],
      has_type ? print_types(graph, node.tested_types) : print_value(*node.inputs[1]));
}

std::string print_address(const Node& node, Nodes parts) {
  std::string text = "[" + print_value(*parts[0]);
  if (parts.size() > 1) text += fmt::format(" + {} * {}", print_value(*parts[1]), node.scale);
  return text + (node.immediate != 0 ? fmt::format(" + {}]", node.immediate) : "]");
}

std::string print_operands(const Graph& graph, const Node& node) {
  if (node.has(trait::tests)) {
    const std::string choices = print_values(node.inputs.subspan(node.test_input_count()));
    return print_test(graph, node) + (choices.empty() ? "" : " ? " + choices);
  }
  if (node.has(trait::calls)) return fmt::format("{}({})", node.name, print_values(node.inputs));
  if (node.is(Operation::Load) || node.is(Operation::Take)) return print_address(node, node.inputs);
  if (node.is(Operation::Store))
    return print_address(node, node.inputs.subspan(1)) + ", " + print_value(*node.inputs[0]);
  if (node.is(Operation::Allocate)) return std::string(node.blueprint().type->name());
  if (node.is(Operation::Parameter)) return node.immediate == 0 ? "function" : "slots";
  return print_values(node.inputs);
}

std::string print_form(const Graph& graph, const Node& node) {
  switch (node.form) {
    case Form::Int: return "int64";
    case Form::Float: return "float64";
    case Form::Truth: return "truth";
    default:
      return (node.ownership == Ownership::Owned ? "owned " : "") +
             print_types(graph, node.knowledge.types);
  }
}

}  // namespace

std::string print(const Graph& graph, const Node& node) {
  std::string text;
  if (node.form != Form::Nothing)
    text = fmt::format("v{}: {} = ", node.id, print_form(graph, node));
  text += operation_names[static_cast<int>(node.operation)];
  if (const std::string operands = print_operands(graph, node); !operands.empty())
    text += " " + operands;
  if (node.has(trait::ends)) {
    for (const Block* successor : node.block->successors)
      text += fmt::format(" -> block {}", successor->index);
  }
  if (node.snapshot != nullptr && !node.has(trait::runs_python))
    text += fmt::format("  (leaves on {})", info(node.reason).text);
  return text;
}

std::string print(const Graph& /*graph*/, const Snapshot& snapshot) {
  std::string text = print_values(snapshot.values);
  for (const auto& [identity, fields] : snapshot.objects)
    text += fmt::format("; {} = ({})", print_value(*identity), print_values(fields));
  return text;
}

std::string print(const Graph& graph) {
  std::string text;
  for (const Block* block : graph.blocks) {
    text += fmt::format("block {}:\n", block->index);
    for (const Node* phi : block->phis) text += "  " + print(graph, *phi) + "\n";
    for (const Node* node : block->nodes) {
      text += "  " + print(graph, *node) + "\n";
      if (node->snapshot == nullptr) continue;
      text += fmt::format("      state {}; owns {}\n", print(graph, *node->snapshot),
                          print_values(node->owned));
    }
  }
  return text;
}

}  // namespace pyassay::jit
