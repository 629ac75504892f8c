// Function and class definitions, with their decorators and type parameters.
#include "syntax/parser/parser.hpp"

namespace pyassay::syntax::parser {

StmtNode* Parser::decorated() {
  const Mark start = position_;
  Collector<ExprNode*> decorators(arena());
  while (accept(TokenKind::At)) {
    ExprNode* decorator = named_expression();
    if (decorator == nullptr || !accept(TokenKind::Newline)) return rewind(start);
    decorators.add(decorator);
  }
  const Mark header = position_;
  StmtNode* definition = nullptr;
  if (at(TokenKind::Class)) {
    definition = class_definition(decorators.finish());
  } else {
    accept(TokenKind::Async);
    if (at(TokenKind::Def)) definition = function_definition(header, decorators.finish());
  }
  return definition != nullptr ? definition : rewind(start);
}

// `start` is the `async` before the current token, if there is one.
StmtNode* Parser::function_definition(Mark start, Expressions decorators) {
  const Mark keyword = position_++;
  const Identifier function = name();
  if (function == nullptr) return rewind(start);
  const auto generics = type_parameters();
  require(TokenKind::LeftParenthesis, "(");
  Arguments* signature = parameters(TokenKind::RightParenthesis);
  if (signature == nullptr || !accept(TokenKind::RightParenthesis)) return rewind(start);
  ExprNode* returns = after(TokenKind::Arrow, [&] { return expression(); });
  check_header(keyword, "function definition");
  require(TokenKind::Colon, ":");
  const Text* comment = function_type_comment();
  const Block body = block();
  if (body.empty()) return rewind(start);
  const Span span = statement_span(start);
  if (start == keyword) {
    return tree_.make<FunctionDef>(span, function, signature, body, decorators, returns, comment,
                                   generics);
  }
  require_version(5, "Async functions are");
  return tree_.make<AsyncFunctionDef>(span, function, signature, body, decorators, returns, comment,
                                      generics);
}

// The comment stands after the colon or on the next line.
const Text* Parser::function_type_comment() {
  if (!options_.type_comments) return nullptr;
  const Text* same_line = type_comment();
  const Mark start = position_;
  const Text* next_line = after(TokenKind::Newline, [&] { return type_comment(); });
  if (next_line != nullptr && at(TokenKind::Newline) && next_is(TokenKind::Indent)) {
    if (same_line == nullptr) return next_line;
    fail_at_furthest("Cannot have two type comments on def");
  }
  position_ = start;
  return same_line;
}

StmtNode* Parser::class_definition(Expressions decorators) {
  const Mark start = position_++;
  const Identifier type = name();
  if (type == nullptr) return rewind(start);
  const auto generics = type_parameters();
  CallArguments bases;
  if (accept(TokenKind::LeftParenthesis) && !arguments(bases)) return rewind(start);
  const Block body = suite(start, "class definition");
  if (body.empty()) return rewind(start);
  return tree_.make<ClassDef>(statement_span(start), type, bases.positional, bases.keywords, body,
                              decorators, generics);
}

Sequence<TypeParamNode*> Parser::type_parameters() {
  const Mark start = position_;
  if (!accept(TokenKind::LeftBracket)) return {};
  const auto generics = comma_separated([&] { return type_parameter(); });
  if (!generics.empty()) {
    accept(TokenKind::Comma);
    if (accept(TokenKind::RightBracket)) {
      require_version(12, "Type parameter lists are");
      return generics;
    }
  }
  position_ = start;
  return {};
}

TypeParamNode* Parser::type_parameter() {
  const Mark start = position_;
  const bool is_tuple = accept(TokenKind::Star);
  const bool is_specification = !is_tuple && accept(TokenKind::DoubleStar);
  const Identifier parameter = name();
  if (parameter == nullptr) return rewind(start);
  const Mark colon = position_;
  ExprNode* bound = after(TokenKind::Colon, [&] { return expression(); });
  if (!is_tuple && !is_specification) return make<TypeVar>(start, parameter, bound);
  if (bound != nullptr) {
    fail_from(span_of(colon), std::string("cannot use ") +
                                  (bound->is<Tuple>() ? "constraints" : "bound") + " with " +
                                  (is_tuple ? "TypeVarTuple" : "ParamSpec"));
  }
  if (is_tuple) return make<TypeVarTuple>(start, parameter);
  return make<ParamSpec>(start, parameter);
}

}  // namespace pyassay::syntax::parser
