// Rejects trees, built from `ast` objects, that no source text could have produced.
#include <algorithm>

#include "syntax/analysis/analysis.hpp"
#include "syntax/depth.hpp"
#include "syntax/reflection.hpp"

namespace pyassay::syntax {
namespace analysis {
namespace {

[[noreturn]] void reject(std::string message, DiagnosticKind kind = DiagnosticKind::ValueError) {
  throw Diagnostic{kind, std::move(message), 0, 0, 0, 0, {}};
}

void require(bool holds, std::string_view message) {
  if (!holds) reject(std::string(message));
}

std::string context_name(Context context) {
  return context == Context::Load ? "Load" : context == Context::Store ? "Store" : "Del";
}

void validate_position(Span span) {
  const auto pair = [](int a, int b) {
    return "(" + std::to_string(a) + ", " + std::to_string(b) + ")";
  };
  if (span.line > span.end_line)
    reject("AST node line range " + pair(span.line, span.end_line) + " is not valid");
  if ((span.line < 0 && span.end_line != span.line) ||
      (span.column < 0 && span.column != span.end_column)) {
    reject("AST node column range " + pair(span.column, span.end_column) + " for line range " +
           pair(span.line, span.end_line) + " is not valid");
  }
  if (span.line == span.end_line && span.column > span.end_column) {
    reject("line " + std::to_string(span.line) + ", column " + std::to_string(span.column) + "-" +
           std::to_string(span.end_column) + " is not a valid range");
  }
}

void validate_name(Identifier name) {
  if (name != nullptr && (name->text == "None" || name->text == "True" || name->text == "False")) {
    reject("identifier field can't represent " + quoted(name) + " constant");
  }
}

void validate_capture(Identifier name) {
  require(name == nullptr || name->text != "_", "can't capture name '_' in patterns");
  validate_name(name);
}

bool is_literal(const ExprNode& expression, std::initializer_list<LiteralKind> kinds) {
  return expression.is<Constant>() &&
         std::find(kinds.begin(), kinds.end(), expression.as<Constant>().value.kind) != kinds.end();
}

void validate_pattern_value(const ExprNode& value) {
  using enum LiteralKind;
  const auto is_negated = [](const ExprNode& expression, std::initializer_list<LiteralKind> kinds) {
    const auto* operation = expression.try_as<UnaryOp>();
    return operation != nullptr && operation->op == UnaryOperator::USub &&
           is_literal(*operation->operand, kinds);
  };
  if (value.is<Constant>()) {
    const Literal& literal = value.as<Constant>().value;
    return require(
        is_literal(value, {Int, BigInt, Float, Imaginary, Str, Bytes}) ||
            (literal.kind == Opaque && literal.text != "tuple" && literal.text != "frozenset"),
        "unexpected constant inside of a literal pattern");
  }
  const auto* sum = value.try_as<BinOp>();
  const bool is_complex = sum != nullptr && sum->op <= Operator::Sub &&
                          is_literal(*sum->right, {Imaginary}) &&
                          (is_literal(*sum->left, {Int, BigInt, Float}) ||
                           is_negated(*sum->left, {Int, BigInt, Float}));
  require(value.is<Attribute>() || value.is<JoinedStr>() || is_complex ||
              is_negated(value, {Int, BigInt, Float, Imaginary}),
          "patterns may only match literals and attribute lookups");
}

template <class Statement>
void validate_try(const Statement& statement) {
  const std::string name(info(statement.node_kind).name);
  if (statement.body.empty() || !statement.handlers.empty()) return;
  require(!statement.finalbody.empty(), name + " has neither except handlers nor finalbody");
  require(statement.orelse.empty(), name + " has orelse but no except handlers");
}

void validate_defaults(const Arguments& arguments) {
  require(arguments.defaults.size() <= arguments.posonlyargs.size() + arguments.args.size(),
          "more positional defaults than args on arguments");
  require(arguments.kw_defaults.size() == arguments.kwonlyargs.size(),
          "length of kwonlyargs is not the same as kw_defaults on arguments");
}

// Other expressions fail the check of their context.
void validate_single_target(const ExprNode& target, const std::string& assignment) {
  require(!target.is<Tuple>() && !target.is<List>() && !target.is<Starred>(),
          "invalid node type for " + assignment + " assignment");
}

void validate_conversion(int conversion) {
  if (conversion == -1 || conversion == 's' || conversion == 'r' || conversion == 'a') return;
  reject("Unrecognized conversion character " + std::to_string(conversion));
}

// The rules that tie a node's fields together, checked before its children.
void validate_shape(const Node& node) {
  switch (node.node_kind) {
    case Kind::Try: return validate_try(node.as<Try>());
    case Kind::TryStar: return validate_try(node.as<TryStar>());
    case Kind::AnnAssign:
      if (node.as<AnnAssign>().simple != 0 && !node.as<AnnAssign>().target->is<Name>()) {
        reject("AnnAssign with simple non-Name target", DiagnosticKind::TypeError);
      }
      return validate_single_target(*node.as<AnnAssign>().target, "annotated");
    case Kind::AugAssign: return validate_single_target(*node.as<AugAssign>().target, "augmented");
    case Kind::FormattedValue: return validate_conversion(node.as<FormattedValue>().conversion);
    case Kind::TypeAlias:
      if (node.as<TypeAlias>().name->is<Name>()) return;
      reject("TypeAlias with non-Name name", DiagnosticKind::TypeError);
    case Kind::NamedExpr:
      if (node.as<NamedExpr>().target->is<Name>()) return;
      reject("NamedExpr target must be a Name", DiagnosticKind::TypeError);
    case Kind::Raise:
      return require(node.as<Raise>().exc != nullptr || node.as<Raise>().cause == nullptr,
                     "Raise with cause but no exception");
    case Kind::ImportFrom:
      return require(node.as<ImportFrom>().level >= 0, "Negative ImportFrom level");
    case Kind::BoolOp:
      return require(node.as<BoolOp>().values.size() >= 2, "BoolOp with less than 2 values");
    case Kind::Dict:
      return require(node.as<Dict>().keys.size() == node.as<Dict>().values.size(),
                     "Dict doesn't have the same number of keys as values");
    case Kind::Compare:
      require(!node.as<Compare>().comparators.empty(), "Compare with no comparators");
      return require(node.as<Compare>().comparators.size() == node.as<Compare>().ops.size(),
                     "Compare has a different number of comparators and operands");
    case Kind::Name: return validate_name(node.as<Name>().id);
    case Kind::TypeVar: return validate_name(node.as<TypeVar>().name);
    case Kind::ParamSpec: return validate_name(node.as<ParamSpec>().name);
    case Kind::TypeVarTuple: return validate_name(node.as<TypeVarTuple>().name);
    default: return;
  }
}

void validate_pattern(const Node& node, const Node& parent) {
  switch (node.node_kind) {
    case Kind::MatchValue: return validate_pattern_value(*node.as<MatchValue>().value);
    case Kind::MatchSingleton:
      return require(node.as<MatchSingleton>().value.kind <= LiteralKind::True,
                     "MatchSingleton can only contain True, False and None");
    case Kind::MatchMapping: {
      const auto& mapping = node.as<MatchMapping>();
      require(mapping.keys.size() == mapping.patterns.size(),
              "MatchMapping doesn't have the same number of keys as patterns");
      validate_capture(mapping.rest);
      for (const ExprNode* key : mapping.keys) {
        if (!is_literal(*key, {LiteralKind::None, LiteralKind::False, LiteralKind::True}))
          validate_pattern_value(*key);
      }
      return;
    }
    case Kind::MatchClass: {
      const auto& pattern = node.as<MatchClass>();
      require(pattern.kwd_attrs.size() == pattern.kwd_patterns.size(),
              "MatchClass doesn't have the same number of keyword attributes as patterns");
      const ExprNode* root = pattern.cls;
      while (root->is<Attribute>()) root = root->as<Attribute>().value;
      require(root->is<Name>(), "MatchClass cls field can only contain Name or Attribute nodes.");
      for (const Identifier attribute : pattern.kwd_attrs) validate_name(attribute);
      return;
    }
    case Kind::MatchStar:
      require(parent.is<MatchSequence>(), "can't use MatchStar here");
      return validate_capture(node.as<MatchStar>().name);
    case Kind::MatchAs:
      validate_capture(node.as<MatchAs>().name);
      return require(node.as<MatchAs>().pattern == nullptr || node.as<MatchAs>().name != nullptr,
                     "MatchAs must specify a target name if a pattern is given");
    case Kind::MatchOr:
      return require(node.as<MatchOr>().patterns.size() >= 2,
                     "MatchOr requires at least 2 patterns");
    default: return;
  }
}

void validate_context(const Node& expression, Context wanted) {
  const FieldInfo& last = info(expression.node_kind).fields.back();
  if (last.name != "ctx") {
    return require(wanted == Context::Load,
                   "expression which can't be assigned to in " + context_name(wanted) + " context");
  }
  if (const Context found = last.in<Context>(expression); found != wanted) {
    reject("expression must have " + context_name(wanted) + " context but has " +
           context_name(found) + " instead");
  }
}

// The context that expressions in `field` must have, in a node that itself has `inherited`.
Context context_of(const Node& node, const FieldInfo& field, Context inherited) {
  if (node.is<Tuple>() || node.is<List>() || node.is<Starred>()) return inherited;
  if (node.is<Delete>()) return Context::Del;
  const bool is_target =
      field.name.starts_with("target") || field.name == "optional_vars" || field.name == "name";
  return is_target ? Context::Store : Context::Load;
}

void validate_length(const Node& node, const FieldInfo& field) {
  const NodeInfo& kind = info(node.node_kind);
  if (!field.in<Sequence<Node*>>(node).empty() || kind.family == Family::ModNode) return;
  require(field.name != "generators", "comprehension with no generators");
  for (const std::string_view name : {"body", "targets", "items", "cases", "names"}) {
    if (field.name == name) reject("empty " + std::string(name) + " on " + std::string(kind.name));
  }
}

void validate_node(const Node& node, const Node& parent, Context context) {
  const NodeInfo& kind = info(node.node_kind);
  if (has_position(kind.family) && !node.is<Keyword>() && !node.is<Alias>())
    validate_position(node.span);
  validate_shape(node);
  if (kind.family == Family::ExprNode) validate_context(node, context);
  // A comprehension's clauses are checked before its element.
  const size_t count = kind.fields.size();
  const size_t first = count > 0 && kind.fields.back().name == "generators" ? count - 1 : 0;
  for (size_t step = 0; step < count; ++step) {
    const FieldInfo& field = kind.fields[(first + step) % count];
    if (field.quantity == Quantity::List) validate_length(node, field);
    if (field.name == "kw_defaults") validate_defaults(node.as<Arguments>());
    if (field.type != FieldType::Node) continue;
    const Context wanted = context_of(node, field, context);
    if (field.quantity != Quantity::List) {
      if (const Node* child = field.in<Node*>(node)) validate_node(*child, node, wanted);
      continue;
    }
    for (const Node* child : field.in<Sequence<Node*>>(node)) {
      if (child != nullptr) {
        validate_node(*child, node, wanted);
      } else if (field.name != "kw_defaults" && !(node.is<Dict>() && field.name == "keys")) {
        const std::string_view what = field.type_name == "stmt"   ? "statement"
                                      : field.type_name == "expr" ? "expression"
                                                                  : field.type_name;
        reject("None disallowed in " + std::string(what) + " list");
      }
    }
  }
  if (kind.family == Family::PatternNode) validate_pattern(node, parent);
}

}  // namespace
}  // namespace analysis

bool validate(const Tree& tree, Diagnostics& diagnostics) {
  diagnostics.error = check_depth(*tree.root);
  try {
    if (!diagnostics.error) analysis::validate_node(*tree.root, *tree.root, ast::Context::Load);
  } catch (const Diagnostic& error) {
    diagnostics.error = error;
  }
  return !diagnostics.error;
}

}  // namespace pyassay::syntax
