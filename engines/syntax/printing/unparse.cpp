// Turns an expression back into source text, as postponed annotations store it.
#include <array>
#include <cmath>

#include "syntax/precedence.hpp"
#include "syntax/printing/literal_text.hpp"
#include "syntax/syntax.hpp"

namespace pyassay::syntax {
namespace {

using namespace ast;

struct Spelling {
  std::string_view text;
  Precedence precedence;
};

// In the order of the enumerations.
constexpr auto binary_spellings = std::to_array<Spelling>({
    {" + ", Precedence::Sum},
    {" - ", Precedence::Sum},
    {" * ", Precedence::Term},
    {" @ ", Precedence::Term},
    {" / ", Precedence::Term},
    {" % ", Precedence::Term},
    {" ** ", Precedence::Power},
    {" << ", Precedence::Shift},
    {" >> ", Precedence::Shift},
    {" | ", Precedence::BitOr},
    {" ^ ", Precedence::BitXor},
    {" & ", Precedence::BitAnd},
    {" // ", Precedence::Term},
});
constexpr auto unary_spellings = std::to_array<Spelling>({{"~", Precedence::Factor},
                                                          {"not ", Precedence::Not},
                                                          {"+", Precedence::Factor},
                                                          {"-", Precedence::Factor}});
constexpr auto comparison_spellings = std::to_array<std::string_view>(
    {" == ", " != ", " < ", " <= ", " > ", " >= ", " is ", " is not ", " in ", " not in "});

Precedence precedence_of(const ExprNode& node) {
  switch (node.node_kind) {
    case Kind::Tuple: return node.as<Tuple>().elts.empty() ? Precedence::Atom : Precedence::Tuple;
    case Kind::NamedExpr: return Precedence::Tuple;
    case Kind::Lambda:
    case Kind::IfExp: return Precedence::Test;
    case Kind::BoolOp:
      return node.as<BoolOp>().op == BoolOperator::Or ? Precedence::Or : Precedence::And;
    case Kind::Compare: return Precedence::Compare;
    case Kind::BinOp: return binary_spellings[static_cast<size_t>(node.as<BinOp>().op)].precedence;
    case Kind::UnaryOp:
      return unary_spellings[static_cast<size_t>(node.as<UnaryOp>().op)].precedence;
    case Kind::Await: return Precedence::Await;
    default: return Precedence::Atom;
  }
}

class Unparser {
 public:
  using ShowOpaque = std::function<std::string(const Literal&)>;

  explicit Unparser(const ShowOpaque& show_opaque) : show_opaque_(show_opaque) {}

  // In parentheses if the expression binds less tightly than `context` asks.
  std::string show(const ExprNode* node, Precedence context = Precedence::Test) {
    if (node == nullptr) return {};
    const Precedence precedence = precedence_of(*node);
    return precedence < context ? '(' + bare(*node, precedence) + ')' : bare(*node, precedence);
  }

 private:
  static void add_item(std::string& list, const std::string& item,
                       std::string_view separator = ", ") {
    if (!list.empty()) list += separator;
    list += item;
  }

  std::string joined(Sequence<ExprNode*> items, std::string_view separator = ", ",
                     Precedence precedence = Precedence::Test) {
    std::string list;
    for (const ExprNode* item : items) add_item(list, show(item, precedence), separator);
    return list;
  }

  std::string bare(const ExprNode& node, Precedence precedence) {
    switch (node.node_kind) {
      case Kind::Name: return std::string(node.as<Name>().id->text);
      case Kind::Constant: return constant(node.as<Constant>());
      case Kind::BoolOp:
        return joined(node.as<BoolOp>().values, precedence == Precedence::Or ? " or " : " and ",
                      tighter(precedence));
      case Kind::BinOp: return binary(node.as<BinOp>(), precedence);
      case Kind::UnaryOp:
        return std::string(unary_spellings[static_cast<size_t>(node.as<UnaryOp>().op)].text) +
               show(node.as<UnaryOp>().operand, precedence);
      case Kind::NamedExpr:
        return show(node.as<NamedExpr>().target) +
               " := " + show(node.as<NamedExpr>().value, Precedence::Atom);
      case Kind::Lambda: return lambda(node.as<Lambda>());
      case Kind::IfExp:
        return show(node.as<IfExp>().body, Precedence::Or) + " if " +
               show(node.as<IfExp>().test, Precedence::Or) + " else " +
               show(node.as<IfExp>().orelse);
      case Kind::Dict: return dictionary(node.as<Dict>());
      case Kind::Set:
        return node.as<Set>().elts.empty() ? "{*()}" : '{' + joined(node.as<Set>().elts) + '}';
      case Kind::List: return '[' + joined(node.as<List>().elts) + ']';
      case Kind::Tuple: {
        const auto items = node.as<Tuple>().elts;
        return items.empty() ? "()" : joined(items) + (items.size() == 1 ? "," : "");
      }
      case Kind::ListComp:
        return '[' + show(node.as<ListComp>().elt) + clauses(node.as<ListComp>().generators) + ']';
      case Kind::SetComp:
        return '{' + show(node.as<SetComp>().elt) + clauses(node.as<SetComp>().generators) + '}';
      case Kind::GeneratorExp:
        return '(' + show(node.as<GeneratorExp>().elt) +
               clauses(node.as<GeneratorExp>().generators) + ')';
      case Kind::DictComp:
        return '{' + show(node.as<DictComp>().key) + ": " + show(node.as<DictComp>().value) +
               clauses(node.as<DictComp>().generators) + '}';
      case Kind::Await: return "await " + show(node.as<Await>().value, Precedence::Atom);
      case Kind::Yield:
        return node.as<Yield>().value == nullptr ? "(yield)"
                                                 : "(yield " + show(node.as<Yield>().value) + ')';
      case Kind::YieldFrom: return "(yield from " + show(node.as<YieldFrom>().value) + ')';
      case Kind::Compare: return comparison(node.as<Compare>());
      case Kind::Call: return call(node.as<Call>());
      case Kind::JoinedStr: return 'f' + quoted_text(fstring_body(node));
      case Kind::FormattedValue: return fstring_body(node);
      case Kind::Attribute: return attribute(node.as<Attribute>());
      case Kind::Subscript:
        return show(node.as<Subscript>().value, Precedence::Atom) + '[' +
               show(node.as<Subscript>().slice, Precedence::Tuple) + ']';
      case Kind::Starred: return '*' + show(node.as<Starred>().value, Precedence::BitOr);
      default: {
        const auto& slice = node.as<Slice>();
        return show(slice.lower) + ':' + show(slice.upper) + (slice.step != nullptr ? ":" : "") +
               show(slice.step);
      }
    }
  }

  std::string constant(const Constant& node) {
    const Literal& value = node.value;
    if (value.kind == LiteralKind::Ellipsis) return "...";
    if (value.kind == LiteralKind::Opaque && show_opaque_) return show_opaque_(value);
    if (value.kind == LiteralKind::Float && std::isinf(value.real)) return "1e309";
    if (value.kind == LiteralKind::Imaginary && std::isinf(value.real)) return "1e309j";
    return std::string(node.kind != nullptr ? node.kind->text : "") + literal_text(value);
  }

  std::string binary(const BinOp& node, Precedence precedence) {
    const bool groups_right = node.op == Operator::Pow;
    std::string text = show(node.left, groups_right ? tighter(precedence) : precedence);
    text += binary_spellings[static_cast<size_t>(node.op)].text;
    return text + show(node.right, groups_right ? precedence : tighter(precedence));
  }

  std::string comparison(const Compare& node) {
    std::string text = show(node.left, Precedence::BitOr);
    for (size_t i = 0; i < node.ops.size(); ++i) {
      text += comparison_spellings[static_cast<size_t>(node.ops[i])];
      text += show(node.comparators[i], Precedence::BitOr);
    }
    return text;
  }

  std::string attribute(const Attribute& node) {
    // In `1.real` the dot would be part of the number.
    const auto* number = node.value->try_as<Constant>();
    const bool needs_space = number != nullptr && (number->value.kind == LiteralKind::Int ||
                                                   number->value.kind == LiteralKind::BigInt);
    return show(node.value, Precedence::Atom) + (needs_space ? " ." : ".") +
           std::string(node.attr->text);
  }

  std::string call(const Call& node) {
    const std::string function = show(node.func, Precedence::Atom);
    std::string list = joined(node.args);
    if (node.args.size() == 1 && node.keywords.empty() && node.args[0]->is<GeneratorExp>())
      return function + list;
    for (const Keyword* keyword : node.keywords) {
      add_item(list, (keyword->arg != nullptr ? std::string(keyword->arg->text) + '=' : "**") +
                         show(keyword->value));
    }
    return function + '(' + list + ')';
  }

  std::string dictionary(const Dict& node) {
    std::string list;
    for (size_t i = 0; i < node.keys.size(); ++i) {
      add_item(list, node.keys[i] != nullptr ? show(node.keys[i]) + ": " + show(node.values[i])
                                             : "**" + show(node.values[i], Precedence::BitOr));
    }
    return '{' + list + '}';
  }

  std::string clauses(Sequence<Comprehension*> generators) {
    std::string text;
    for (const Comprehension* clause : generators) {
      text += clause->is_async != 0 ? " async for " : " for ";
      text += show(clause->target, Precedence::Tuple) + " in " + show(clause->iter, Precedence::Or);
      for (const ExprNode* condition : clause->ifs)
        text += " if " + show(condition, Precedence::Or);
    }
    return text;
  }

  std::string lambda(const Lambda& node) {
    const Arguments& arguments = *node.args;
    std::string list;
    const auto add = [&](std::string_view stars, const Arg* parameter, const ExprNode* fallback) {
      add_item(list, std::string(stars).append(parameter != nullptr ? parameter->arg->text : "") +
                         (fallback != nullptr ? "=" : "") + show(fallback));
    };
    const size_t only = arguments.posonlyargs.size();
    const size_t positional = only + arguments.args.size();
    const size_t required = positional - arguments.defaults.size();
    for (size_t i = 0; i < positional; ++i) {
      add("", i < only ? arguments.posonlyargs[i] : arguments.args[i - only],
          i < required ? nullptr : arguments.defaults[i - required]);
      if (i + 1 == only) add_item(list, "/");
    }
    if (arguments.vararg != nullptr || !arguments.kwonlyargs.empty())
      add("*", arguments.vararg, nullptr);
    for (size_t i = 0; i < arguments.kwonlyargs.size(); ++i)
      add("", arguments.kwonlyargs[i], arguments.kw_defaults[i]);
    if (arguments.kwarg != nullptr) add("**", arguments.kwarg, nullptr);
    return (positional > 0 ? "lambda " : "lambda") + list + ": " + show(node.body);
  }

  std::string fstring_body(const ExprNode& node) {
    std::string text;
    if (const auto* parts = node.try_as<JoinedStr>()) {
      for (const ExprNode* part : parts->values) text += fstring_body(*part);
    } else if (const auto* field = node.try_as<FormattedValue>()) {
      const std::string value = show(field->value, Precedence::Or);
      text = (value.starts_with('{') ? "{ " : "{") + value;
      if (field->conversion > 0) text += {'!', static_cast<char>(field->conversion)};
      if (field->format_spec != nullptr) text += ':' + fstring_body(*field->format_spec);
      text += '}';
    } else if (const auto* literal = node.try_as<Constant>()) {
      for (const char c : literal->value.text) text.append(c == '{' || c == '}' ? 2 : 1, c);
    }
    return text;
  }

  const ShowOpaque& show_opaque_;
};

}  // namespace

std::string unparse(const ast::ExprNode& expression,
                    const std::function<std::string(const Literal&)>& show_opaque) {
  return Unparser(show_opaque).show(&expression);
}

}  // namespace pyassay::syntax
