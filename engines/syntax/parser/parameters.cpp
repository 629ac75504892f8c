// The parameters of a function or lambda.
#include "syntax/parser/parser.hpp"

namespace pyassay::syntax::parser {

struct Parser::ParameterList {
  ParameterList(Arena& arena, TokenKind closing_token)
      : closing(closing_token),
        positional(arena),
        defaults(arena),
        keyword_only(arena),
        keyword_defaults(arena) {}

  bool is_lambda() const { return closing == TokenKind::Colon; }

  TokenKind closing;
  Collector<Arg*> positional;
  Collector<ExprNode*> defaults;
  Collector<Arg*> keyword_only;
  Collector<ExprNode*> keyword_defaults;
  size_t positional_only_count = 0;
  bool has_star = false;
  Arg* variadic = nullptr;
  Arg* variadic_keywords = nullptr;
};

// Stops before `closing`. On failure the caller rewinds.
Arguments* Parser::parameters(TokenKind closing) {
  ParameterList list(arena(), closing);
  while (!at(closing)) {
    if (list.variadic_keywords != nullptr) return nullptr;
    const bool matched = at(TokenKind::Slash)        ? slash_parameter(list)
                         : at(TokenKind::Star)       ? star_parameter(list)
                         : at(TokenKind::DoubleStar) ? double_star_parameter(list)
                                                     : named_parameter(list);
    if (!matched) return nullptr;
  }
  const auto positional = list.positional.finish();
  return tree_.make<Arguments>({}, positional.first(list.positional_only_count),
                               positional.from(list.positional_only_count), list.variadic,
                               list.keyword_only.finish(), list.keyword_defaults.finish(),
                               list.variadic_keywords, list.defaults.finish());
}

bool Parser::named_parameter(ParameterList& list) {
  Arg* named = parameter(list);
  if (named == nullptr) {
    if (diagnosing_) check_parenthesized_parameters(list);
    return false;
  }
  ExprNode* fallback = after(TokenKind::Equal, [&] { return expression(); });
  if (diagnosing_ && fallback == nullptr && at(TokenKind::Equal) &&
      (next_is(TokenKind::RightParenthesis) || next_is(TokenKind::Comma))) {
    fail_at(span_of(position_), "expected default value expression");
  }
  const bool lacks_default = !list.has_star && fallback == nullptr && !list.defaults.empty();
  if ((lacks_default && !diagnosing_) || !parameter_end(list, named)) return false;
  if (lacks_default) {
    // CPython names this mistake only if the defaults all stand on one side of any `/`.
    const size_t first_default = list.positional.size() - list.defaults.size();
    if (first_default < list.positional_only_count &&
        list.positional.size() > list.positional_only_count) {
      return false;
    }
    fail_at(named->span, "parameter without a default follows parameter with a default");
  }
  if (list.has_star) {
    list.keyword_only.add(named);
    list.keyword_defaults.add(fallback);
  } else {
    list.positional.add(named);
    if (fallback != nullptr) list.defaults.add(fallback);
  }
  return true;
}

bool Parser::slash_parameter(ParameterList& list) {
  const Span slash = span_of(position_);
  if (diagnosing_) {
    if (list.has_star) fail_at(slash, "/ must be ahead of *");
    if (list.positional_only_count > 0) fail_at(slash, "/ may appear only once");
    if (list.positional.empty()) {
      if (next_is(TokenKind::Comma)) fail_at(slash, "at least one argument must precede /");
    } else if (next_is(TokenKind::Star)) {
      fail_at(span_of(position_ + 1), "expected comma between / and *");
    }
  }
  if (list.has_star || list.positional_only_count > 0 || list.positional.empty()) return false;
  ++position_;
  list.positional_only_count = list.positional.size();
  if (!accept(TokenKind::Comma) && !at(list.closing)) return false;
  require_version(8, "Positional-only parameters are");
  return true;
}

bool Parser::star_parameter(ParameterList& list) {
  if (list.has_star && !diagnosing_) return false;
  const Span star = span_of(position_++);
  if (list.has_star) {
    if (Arg* second = parameter(list);
        second != nullptr ? parameter_end(list, second) : at(TokenKind::Comma)) {
      fail_at(star, "* argument may appear only once");
    }
    return false;
  }
  list.has_star = true;
  list.variadic = parameter(list, true);
  if (list.variadic != nullptr) {
    if (diagnosing_ && at(TokenKind::Equal)) {
      fail_at(span_of(position_), "var-positional argument cannot have default value");
    }
    return parameter_end(list, list.variadic);
  }
  const bool has_comma = accept(TokenKind::Comma);
  if (diagnosing_ && (at(list.closing) || (has_comma && at(TokenKind::DoubleStar)))) {
    if (list.is_lambda()) fail_at_furthest("named arguments must follow bare *");
    fail_at(star, "named arguments must follow bare *");
  }
  if (diagnosing_ && has_comma && at(TokenKind::TypeComment)) {
    fail_at_furthest("bare * has associated type comment");
  }
  return has_comma && (at(TokenKind::Name) || diagnosing_);
}

bool Parser::double_star_parameter(ParameterList& list) {
  ++position_;
  list.variadic_keywords = parameter(list);
  if (list.variadic_keywords == nullptr) return false;
  if (diagnosing_ && at(TokenKind::Equal)) {
    fail_at(span_of(position_), "var-keyword argument cannot have default value");
  }
  if (!parameter_end(list, list.variadic_keywords)) return false;
  if (diagnosing_ &&
      at_any(TokenKind::Name, TokenKind::Star, TokenKind::DoubleStar, TokenKind::Slash)) {
    const Arg* following = parameter(list);
    fail_at(following != nullptr ? following->span : span_of(position_),
            "arguments cannot follow var-keyword argument");
  }
  return true;
}

Arg* Parser::parameter(const ParameterList& list, bool allow_starred_annotation) {
  const Mark start = position_;
  const Identifier identifier = name();
  if (identifier == nullptr) return nullptr;
  if (list.is_lambda()) return make<Arg>(start, identifier);
  return make<Arg>(start, identifier, after(TokenKind::Colon, [&] {
                     return allow_starred_annotation ? star_expression() : expression();
                   }));
}

// The comma and type comment after a parameter.
bool Parser::parameter_end(const ParameterList& list, Arg* parameter) {
  const bool has_comma = accept(TokenKind::Comma);
  if (!list.is_lambda()) parameter->type_comment = type_comment();
  return has_comma || at(list.closing);
}

// Python 2 could unpack a tuple in a parameter list.
void Parser::check_parenthesized_parameters(const ParameterList& list) {
  const Mark start = position_;
  if (list.has_star || list.positional_only_count > 0 || !list.defaults.empty() ||
      !accept(TokenKind::LeftParenthesis) ||
      comma_separated([&] { return parameter(list); }).empty()) {
    return;
  }
  accept(TokenKind::Comma);
  if (!accept(TokenKind::RightParenthesis)) return;
  fail_at(span_from(start), list.is_lambda()
                                ? "Lambda expression parameters cannot be parenthesized"
                                : "Function parameters cannot be parenthesized");
}

}  // namespace pyassay::syntax::parser
