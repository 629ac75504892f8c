// Builds expressions, calls among them.
#include <algorithm>

#include "runtime/text/parts.hpp"
#include "syntax/items.hpp"
#include "tree/builder/builder.hpp"

namespace pyassay::tree {
namespace {

bool is_spread(const std::vector<Element>& elements) {
  return std::any_of(elements.begin(), elements.end(),
                     [](const Element& element) { return element.is_starred; });
}

bool is_spread(Sequence<ast::Keyword*> keywords) {
  return std::any_of(keywords.begin(), keywords.end(),
                     [](const ast::Keyword* keyword) { return keyword->arg == nullptr; });
}

template <Conversion conversion>
Result<Value> format_operand(Thread& thread, Frame&, Views operands) {
  return format_field(thread, operands[0], conversion, operands.size() > 1 ? operands[1] : View());
}

}  // namespace

Expression* Builder::expression(const ast::ExprNode& node) {
  if (is_hoisted(node)) return hoisted_[&node];
  if (!has_stack()) return make_constant(at(node), None);
  if (suspends(node)) hoist_operands(node);
  return places_waypoints_ ? observed_expression(node) : plain_expression(node);
}

// Operands are built into variables first, since C++ leaves the order of arguments open.
Expression* Builder::plain_expression(const ast::ExprNode& node) {
  switch (node.node_kind) {
    case Kind::Name: return read(at(node), node.as<ast::Name>().id);
    case Kind::Constant:
      return constant(at(node), source_.value_of(thread_, node.as<ast::Constant>().value));
    case Kind::Attribute: {
      const auto& attribute = node.as<ast::Attribute>();
      Expression* const object = expression(*attribute.value);
      return make_attribute_read(at(from_attribute_name(location_of(node), attribute)), object,
                                 mangled_text(attribute.attr));
    }
    case Kind::BinOp: {
      const auto& operation = node.as<ast::BinOp>();
      Expression* const left = expression(*operation.left);
      Expression* const right = expression(*operation.right);
      return make_binary(at(node), operator_of(operation.op), false, left, right);
    }
    case Kind::Call: return call(node.as<ast::Call>());
    case Kind::Subscript: return subscript(node.as<ast::Subscript>());
    case Kind::Slice: return slice(node.as<ast::Slice>());
    case Kind::UnaryOp: return unary(node.as<ast::UnaryOp>());
    case Kind::Compare: return comparison(node.as<ast::Compare>(), false);
    case Kind::BoolOp: return short_circuit(node.as<ast::BoolOp>());
    case Kind::IfExp: return choice(node.as<ast::IfExp>());
    case Kind::NamedExpr: return named(node.as<ast::NamedExpr>());
    case Kind::Tuple: return make_tuple_display(at(node), elements(node.as<ast::Tuple>().elts));
    case Kind::List: return make_list_display(at(node), elements(node.as<ast::List>().elts));
    case Kind::Set: return set_display(node.as<ast::Set>());
    case Kind::Dict: return dictionary(node.as<ast::Dict>());
    case Kind::JoinedStr: return joined(node.as<ast::JoinedStr>());
    case Kind::FormattedValue: return formatted(node.as<ast::FormattedValue>());
    case Kind::Lambda: {
      const Site site = at(node);
      return closure(site, scopes_.of(node), defaults_of(*node.as<ast::Lambda>().args, site),
                     nullptr);
    }
    case Kind::GeneratorExp: return generator_expression(node.as<ast::GeneratorExp>());
    case Kind::ListComp:
    case Kind::SetComp:
    case Kind::DictComp: return with_statements(node, [&] { return inlined_comprehension(node); });
    default: return suspension(node);
  }
}

Expression* Builder::unary(const ast::UnaryOp& node) {
  if (node.op == ast::UnaryOperator::Not) {
    // Outside a test, CPython asks the result of `a or b` for its truth a second time.
    const ast::ExprNode& negated = *node.operand;
    const auto* chain = negated.try_as<ast::Compare>();
    Condition* const operand = chain != nullptr && chain->ops.size() == 1
                                   ? condition(negated)
                                   : make_truth_test(at(negated), expression(negated));
    const Site site = at(node);
    return make_boolean(site, make_negation(site, operand));
  }
  const UnaryOperator op = node.op == ast::UnaryOperator::USub   ? UnaryOperator::Negative
                           : node.op == ast::UnaryOperator::UAdd ? UnaryOperator::Positive
                                                                 : UnaryOperator::Invert;
  Expression* const operand = expression(*node.operand);
  return make_unary(at(node), op, operand);
}

Expression* Builder::named(const ast::NamedExpr& node) {
  if (const int slot = plain_slot(*node.target); slot >= 0)
    return make_slot_binding(at(node), slot, expression(*node.value));
  return with_statements(node, [&] {
    Expression* const value = expression(*node.value);
    const Site site = at(*node.target);
    const int slot = save(site, value);
    write(site, node.target->as<ast::Name>().id, read_temporary(site, slot));
    return make_slot_take(site, slot);
  });
}

Expression* Builder::subscript(const ast::Subscript& node) {
  Expression* const container = expression(*node.value);
  const Site site = at(node);
  const auto* range = node.slice->try_as<ast::Slice>();
  if (range == nullptr || range->step != nullptr || is_hoisted(*range))
    return make_item_read(site, container, expression(*node.slice));
  Expression* const start = expression_or_none(range->lower, site);
  return make_slice_read(site, container, start, expression_or_none(range->upper, site));
}

Expression* Builder::slice(const ast::Slice& node) {
  const Site site = at(node);
  Expression* const start = expression_or_none(node.lower, site);
  Expression* const stop = expression_or_none(node.upper, site);
  return make_slice(site, start, stop, expression_or_none(node.step, site));
}

Expression* Builder::formatted(const ast::FormattedValue& node) {
  Expressions operands{expression(*node.value)};
  if (node.format_spec != nullptr) operands.push_back(expression(*node.format_spec));
  const Primitive format = node.conversion == 's'   ? &format_operand<Conversion::Str>
                           : node.conversion == 'r' ? &format_operand<Conversion::Repr>
                           : node.conversion == 'a' ? &format_operand<Conversion::Ascii>
                                                    : &format_operand<Conversion::Plain>;
  return make_primitive(at(node), format, operands);
}

Expression* Builder::joined(const ast::JoinedStr& node) {
  Expressions parts;
  for (const ast::ExprNode* part : node.values) parts.push_back(expression(*part));
  if (parts.size() == 1) return parts.front();
  const Primitive join = [](Thread& thread, Frame&, Views texts) -> Result<Value> {
    TRY(require_str_parts(thread, texts));
    return concatenate(thread, texts);
  };
  return make_primitive(at(node), join, parts);
}

std::vector<Element> Builder::elements(Sequence<ast::ExprNode*> nodes) {
  std::vector<Element> result;
  result.reserve(nodes.size());
  for (const ast::ExprNode* node : nodes)
    result.push_back({expression(without_star(*node)), node->is<ast::Starred>()});
  return result;
}

Expression* Builder::call(const ast::Call& node) {
  const auto* method = node.func->try_as<ast::Attribute>();
  const bool spreads = is_spread(node.keywords) || has_starred(node.args);
  if (method == nullptr || spreads || is_hoisted(*method)) {
    Expression* const callee = expression(*node.func);
    const auto positional = elements(node.args);
    return call_of(at(node), callee, positional, node.keywords);
  }
  Expression* const object = expression(*method->value);
  const Site attribute = at(from_attribute_name(location_of(*method), *method));
  after_operand(attribute);
  const CallArguments passed = arguments(elements(node.args), node.keywords);
  const Site site = at(from_attribute_name(location_of(node), *method));
  if (is_observed_ || !is_plain_super(*method->value))
    return make_method_call(site, attribute, object, mangled_text(method->attr), passed);
  const SuperParts parts{expression(*method->value->as<ast::Call>().func), object,
                         free_slot(hidden("__class__"))};
  return make_super_call(site, attribute, parts, mangled_text(method->attr), passed);
}

// `super()` in a method whose first parameter is a plain variable.
bool Builder::is_plain_super(const ast::ExprNode& node) {
  const auto* call = node.try_as<ast::Call>();
  if (call == nullptr || !call->args.empty() || !call->keywords.empty() ||
      !call->func->is<ast::Name>())
    return false;
  const Identifier name = call->func->as<ast::Name>().id;
  return name->text == "super" && resolve(name).home == Variable::Home::Global &&
         free_slot(hidden("__class__")) >= 0 && code_.argument_count > 0 &&
         !scope_.parameters.empty() &&
         scope_.binding_of(scope_.parameters.front()) == Binding::Local;
}

CallArguments Builder::arguments(const std::vector<Element>& positional,
                                 Sequence<ast::Keyword*> keywords) {
  CallArguments result;
  for (const Element& element : positional) result.values.push_back(element.value);
  std::vector<Identifier> names;
  for (const ast::Keyword* keyword : keywords) {
    names.push_back(keyword->arg);
    result.values.push_back(expression(*keyword->value));
  }
  if (!names.empty()) result.keyword_names = &tuple_of_names(names);
  return result;
}

Expression* Builder::call_of(Site site, Expression* callee, const std::vector<Element>& positional,
                             Sequence<ast::Keyword*> keywords) {
  if (!is_spread(positional) && !is_spread(keywords))
    return make_call(site, callee, arguments(positional, keywords));
  const bool is_lone_star = positional.size() == 1 && positional.front().is_starred;
  Expression* values =
      is_lone_star ? positional.front().value : make_tuple_display(site, positional);
  if (std::any_of(keywords.begin(), keywords.end(),
                  [&](const ast::Keyword* keyword) { return suspends(*keyword->value); })) {
    const int callee_slot = save(site, callee);
    values = spill(site, values);
    return make_spread_call(site, make_slot_take(site, callee_slot), values,
                            {{nullptr, suspending_keywords(site, callee_slot, keywords)}});
  }
  std::vector<Entry> entries;
  for (const ast::Keyword* keyword : keywords) {
    Expression* const name =
        keyword->arg != nullptr ? make_constant(site, source_.text_of(keyword->arg)) : nullptr;
    entries.push_back({name, expression(*keyword->value)});
  }
  return make_spread_call(site, callee, values, entries);
}

}  // namespace pyassay::tree
