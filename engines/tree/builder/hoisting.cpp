// Builds `yield` and `await`, and moves them out of the expressions that they stand in.
#include <algorithm>

#include "syntax/items.hpp"
#include "syntax/reflection.hpp"
#include "tree/builder/builder.hpp"

namespace pyassay::tree {
namespace {

template <AwaitSite purpose>
Result<Value> awaitable_of(Thread& thread, Frame&, Views operands) {
  return get_awaitable(thread, operands[0], purpose);
}

}  // namespace

// `operands` are in the order of their evaluation; null ones are skipped.
void Builder::hoist(const SyntaxList& operands) {
  size_t count = operands.size();
  while (count > 0 && (operands[count - 1] == nullptr || !suspends(*operands[count - 1]))) --count;
  for (size_t i = 0; i < count; ++i) {
    if (operands[i] == nullptr || operands[i]->is<ast::Constant>()) continue;
    const ast::ExprNode& operand = without_star(*operands[i]);
    Expression* value = expression(operand);
    const Site site = at(operand);
    // An iterable is read before a later operand suspends.
    if (operands[i]->is<ast::Starred>() && i + 1 < count)
      value = make_list_display(site, {{value, true}});
    hoisted_[&operand] = spill(site, value);
  }
}

// A call that spreads builds its tuple and dict step by step, so call_of sees to its keywords.
void Builder::hoist_arguments(SyntaxList operands, Sequence<ast::Keyword*> keywords) {
  const bool spreads =
      std::any_of(operands.begin(), operands.end(),
                  [](const ast::ExprNode* operand) { return operand->is<ast::Starred>(); }) ||
      std::any_of(keywords.begin(), keywords.end(),
                  [](const ast::Keyword* keyword) { return keyword->arg == nullptr; });
  if (!spreads) {
    for (const ast::Keyword* keyword : keywords) operands.push_back(keyword->value);
  }
  hoist(operands);
}

void Builder::hoist_operands(const ast::ExprNode& node) {
  SyntaxList operands;
  switch (node.node_kind) {
    case Kind::Compare:
      if (node.as<ast::Compare>().ops.size() > 1) return;
      [[fallthrough]];
    case Kind::BinOp:
    case Kind::Subscript:
    case Kind::Slice:
    case Kind::Tuple:
    case Kind::List:
    case Kind::JoinedStr:
    case Kind::FormattedValue:
      ast::for_each_child(node, [&](const ast::Node& child) {
        operands.push_back(static_cast<const ast::ExprNode*>(&child));
      });
      break;
    case Kind::Call: {
      const auto& call = node.as<ast::Call>();
      operands.push_back(call.func);
      operands.insert(operands.end(), call.args.begin(), call.args.end());
      return hoist_arguments(operands, call.keywords);
    }
    // The others have one operand, or see to the order of theirs themselves.
    default: return;
  }
  hoist(operands);
}

void Builder::yield(const ast::Node& place, Expression* value, int result_slot) {
  reach(place);
  emit(make_yield(at(place), value, result_slot, scope_.is_coroutine));
}

Expression* Builder::delegate(Site site, Expression* iterator, bool ends_loop) {
  const int slot = temporaries();
  reach(site);
  emit(make_delegation(site, iterator, slot, ends_loop));
  return make_slot_take(site, slot);
}

Expression* Builder::await(Site site, Expression* value, AwaitSite purpose) {
  const Primitive start = purpose == AwaitSite::Await        ? &awaitable_of<AwaitSite::Await>
                          : purpose == AwaitSite::AsyncEnter ? &awaitable_of<AwaitSite::AsyncEnter>
                                                             : &awaitable_of<AwaitSite::AsyncExit>;
  return delegate(site, make_primitive(site, start, {value}));
}

// A Yield, YieldFrom or Await.
Expression* Builder::suspension(const ast::ExprNode& node) {
  const Site site = at(node);
  if (node.is<ast::Await>())
    return await(site, expression(*node.as<ast::Await>().value), AwaitSite::Await);
  if (node.is<ast::YieldFrom>()) {
    const Primitive start = [](Thread& thread, Frame& frame, Views operands) {
      return get_yield_from_iterator(thread, operands[0], frame.code->flags);
    };
    return delegate(site,
                    make_primitive(site, start, {expression(*node.as<ast::YieldFrom>().value)}));
  }
  Expression* const value = expression_or_none(node.as<ast::Yield>().value, site);
  const int slot = temporaries();
  yield(node, value, slot);
  return make_slot_take(site, slot);
}

}  // namespace pyassay::tree
