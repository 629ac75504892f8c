// Places the waypoints of the observed nodes. For the plain nodes, none of this does anything.
#include <algorithm>

#include "syntax/items.hpp"
#include "tree/builder/builder.hpp"

namespace pyassay::tree {
namespace {

bool is_constant(const ast::ExprNode* node);

bool are_constant(Sequence<ast::ExprNode*> nodes) {
  return std::all_of(nodes.begin(), nodes.end(), is_constant);
}

bool is_constant(const ast::ExprNode* node) {
  if (const auto* operation = node->try_as<ast::UnaryOp>())
    return operation->operand->is<ast::Constant>();
  return node->is<ast::Constant>() || (node->is<ast::Tuple>() && are_constant(items_of(*node)));
}

// Whether CPython loads it whole, however many lines it takes.
bool is_loaded_whole(const ast::ExprNode& node) {
  if (const auto* set = node.try_as<ast::Set>())
    return set->elts.size() > 2 && are_constant(set->elts);
  if (const auto* list = node.try_as<ast::List>())
    return list->elts.size() > 2 && are_constant(list->elts);
  return is_constant(&node);
}

// Where the operation is that follows the operands.
Location final_location_of(const ast::ExprNode& node) {
  const auto* call = node.try_as<ast::Call>();
  const auto* attribute = (call != nullptr ? *call->func : node).try_as<ast::Attribute>();
  const bool spreads =
      call != nullptr &&
      (has_starred(call->args) ||
       std::any_of(call->keywords.begin(), call->keywords.end(),
                   [](const ast::Keyword* keyword) { return keyword->arg == nullptr; }));
  return attribute != nullptr && !spreads ? from_attribute_name(location_of(node), *attribute)
                                          : location_of(node);
}

}  // namespace

Waypoint* Builder::waypoint(Site site) {
  return body_.arena.make<Waypoint>(Node{site.place}, site.observed_line);
}

void Builder::emit_event(Statement* statement) {
  if (first_event_ == nullptr) first_event_ = statement;
  append(statement);
}

void Builder::add_waypoint(Site site, Departure departure) {
  if (last_operand_ == nullptr)
    return emit_event(make_waypoint_statement(site, waypoint(site), departure));
  Waypoint** end = &last_operand_->after;
  while (*end != nullptr) end = &(*end)->next;
  *end = waypoint(site);
}

Expression* Builder::as_operand(Site site, Expression* value) {
  if (!places_waypoints_) return value;
  return last_operand_ = site.make<Passage>(value);
}

Expression* Builder::observed_expression(const ast::ExprNode& node) {
  last_operand_ = nullptr;
  Expression* const value = is_loaded_whole(node) ? silently([&] { return plain_expression(node); })
                                                  : plain_expression(node);
  const Site site = at(final_location_of(node));
  switch (node.node_kind) {
    // These have placed their own.
    case Kind::BoolOp:
    case Kind::IfExp:
    case Kind::ListComp:
    case Kind::SetComp:
    case Kind::DictComp: return as_operand(site, value);
    default: break;
  }
  // A generator expression's function is made before its iterable is evaluated.
  const bool comes_first = last_operand_ == nullptr || node.is<ast::GeneratorExp>();
  after_operand(site);
  as_operand(site, value);
  if (comes_first) last_operand_->before = waypoint(site);
  return last_operand_;
}

Condition* Builder::as_branch(const ast::Node& node, Condition* condition) {
  if (!places_waypoints_) return condition;
  const Site site = at(node);
  if (node.is<ast::Compare>()) after_operand(site);
  last_operand_ = nullptr;
  return make_observed_branch(site, condition, waypoint(site));
}

bool Builder::has_constant_keys(const ast::Dict& node) {
  constexpr size_t most_keys = 15;
  return node.keys.size() > 1 && node.keys.size() <= most_keys &&
         std::all_of(node.keys.begin(), node.keys.end(),
                     [](const ast::ExprNode* key) { return key != nullptr && is_constant(key); });
}

}  // namespace pyassay::tree
