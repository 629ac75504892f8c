// SyntaxWarnings about literals in places where they cannot have been meant.
#include <algorithm>
#include <initializer_list>

#include "syntax/analysis/analysis.hpp"

namespace pyassay::syntax::analysis {
namespace {

bool is_one_of(std::string_view type, std::initializer_list<std::string_view> types) {
  return std::find(types.begin(), types.end(), type) != types.end();
}

std::string_view literal_type(const Literal& value) {
  switch (value.kind) {
    case LiteralKind::None: return "NoneType";
    case LiteralKind::False:
    case LiteralKind::True: return "bool";
    case LiteralKind::Ellipsis: return "ellipsis";
    case LiteralKind::Int:
    case LiteralKind::BigInt: return "int";
    case LiteralKind::Float: return "float";
    case LiteralKind::Imaginary: return "complex";
    case LiteralKind::Str: return "str";
    case LiteralKind::Bytes: return "bytes";
    case LiteralKind::Opaque: break;
  }
  return value.text;
}

bool is_number(std::string_view type) {
  return is_one_of(type, {"bool", "int", "float", "complex"});
}

// The type of a constant, or of signs, sums, products and tuples of constants; else empty. These
// give a constant whatever the values are, and the warnings come before the folder has run.
std::string_view constant_type(const ExprNode& expression);

std::string_view unary_type(const UnaryOp& operation) {
  const std::string_view type = constant_type(*operation.operand);
  if (type.empty()) return {};
  if (operation.op == UnaryOperator::Not) return "bool";
  if (is_one_of(type, {"bool", "int"})) return "int";
  return is_number(type) && operation.op != UnaryOperator::Invert ? type : "";
}

std::string_view binary_type(const BinOp& operation) {
  if (operation.op > Operator::Mult) return {};
  const std::string_view right = constant_type(*operation.right);
  const std::string_view left = right.empty() ? right : constant_type(*operation.left);
  if (!is_number(left) || !is_number(right)) {
    const bool joins = operation.op == Operator::Add && left == right &&
                       is_one_of(left, {"str", "bytes", "tuple"});
    return joins ? left : "";
  }
  if (is_one_of("complex", {left, right})) return "complex";
  return is_one_of("float", {left, right}) ? "float" : "int";
}

std::string_view constant_type(const ExprNode& expression) {
  switch (expression.node_kind) {
    case Kind::Constant: return literal_type(expression.as<Constant>().value);
    case Kind::Tuple: {
      const auto items = expression.as<Tuple>().elts;
      const auto is_variable = [](const ExprNode* item) { return constant_type(*item).empty(); };
      return std::any_of(items.begin(), items.end(), is_variable) ? "" : "tuple";
    }
    case Kind::UnaryOp: return unary_type(expression.as<UnaryOp>());
    case Kind::BinOp: return binary_type(expression.as<BinOp>());
    default: return {};
  }
}

// The type that the form of an expression guarantees; else empty.
std::string_view evident_type(const ExprNode& expression) {
  switch (expression.node_kind) {
    case Kind::Tuple: return "tuple";
    case Kind::List:
    case Kind::ListComp: return "list";
    case Kind::Dict:
    case Kind::DictComp: return "dict";
    case Kind::Set:
    case Kind::SetComp: return "set";
    case Kind::GeneratorExp: return "generator";
    case Kind::Lambda: return "function";
    case Kind::JoinedStr:
    case Kind::FormattedValue: return "str";
    default: return constant_type(expression);
  }
}

std::string identity_warning(const Compare& comparison) {
  for (size_t i = 0; i < comparison.ops.size(); ++i) {
    const bool is_positive = comparison.ops[i] == CompareOperator::Is;
    if (!is_positive && comparison.ops[i] != CompareOperator::IsNot) continue;
    for (const ExprNode* operand :
         {i == 0 ? comparison.left : comparison.comparators[i - 1], comparison.comparators[i]}) {
      const std::string_view type = constant_type(*operand);
      if (is_one_of(type, {"", "NoneType", "bool", "ellipsis"})) continue;
      return is_positive
                 ? "\"is\" with '" + std::string(type) + "' literal. Did you mean \"==\"?"
                 : "\"is not\" with '" + std::string(type) + "' literal. Did you mean \"!=\"?";
    }
  }
  return {};
}

std::string subscript_warning(const Subscript& subscript) {
  const std::string_view type = evident_type(*subscript.value);
  if (subscript.ctx != Context::Load || type.empty() || type == "dict") return {};
  if (!is_one_of(type, {"str", "bytes", "tuple", "list"})) {
    return "'" + std::string(type) + "' object is not subscriptable";
  }
  const std::string_view index = evident_type(*subscript.slice);
  if (is_one_of(index, {"", "int", "bool"})) return {};
  return std::string(type) + " indices must be integers or slices, not " + std::string(index);
}

}  // namespace

void warn_of_literals(const Node& node, std::vector<Diagnostic>& warnings) {
  constexpr const char* missed_comma = "; perhaps you missed a comma?";
  const auto warn = [&](const Node& place, std::string message) {
    warnings.push_back(
        diagnostic_at(DiagnosticKind::SyntaxWarning, place.span, std::move(message)));
  };
  if (const auto* call = node.try_as<Call>()) {
    const std::string_view type = evident_type(*call->func);
    if (type.empty() || type == "function") return;
    warn(*call->func, "'" + std::string(type) + "' object is not callable" + missed_comma);
  } else if (const auto* subscript = node.try_as<Subscript>()) {
    const std::string message = subscript_warning(*subscript);
    if (!message.empty()) warn(*subscript->value, message + missed_comma);
  } else if (const auto* comparison = node.try_as<Compare>()) {
    if (std::string message = identity_warning(*comparison); !message.empty())
      warn(node, std::move(message));
  } else if (const auto* test = node.as<Assert>().test->try_as<Tuple>();
             test != nullptr && !test->elts.empty()) {
    warn(node, "assertion is always true, perhaps remove parentheses?");
  }
}

}  // namespace pyassay::syntax::analysis
