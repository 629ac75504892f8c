// Blocks, and the statements that control the flow through them.
#include "syntax/parser/parser.hpp"

namespace pyassay::syntax::parser {

Block Parser::statements() {
  Collector<StmtNode*> body(arena());
  while (!at_any(TokenKind::Dedent, TokenKind::EndMarker)) {
    if (StmtNode* compound = compound_statement()) {
      body.add(compound);
    } else if (!simple_statements(body)) {
      break;
    }
  }
  return body.finish();
}

StmtNode* Parser::compound_statement() {
  const Mark start = position_;
  switch (kind()) {
    case TokenKind::If: return if_statement();
    case TokenKind::While: return while_statement();
    case TokenKind::For: return for_statement(start);
    case TokenKind::With: return with_statement(start);
    case TokenKind::Try: return try_statement();
    case TokenKind::Def: return function_definition(start, {});
    case TokenKind::Class: return class_definition({});
    case TokenKind::At: return decorated();
    case TokenKind::Name: return at_word("match") ? match_statement() : nullptr;
    case TokenKind::Async:
      ++position_;
      if (at(TokenKind::Def)) return function_definition(start, {});
      if (at(TokenKind::For)) return for_statement(start);
      if (at(TokenKind::With)) return with_statement(start);
      return rewind(start);
    default: return nullptr;
  }
}

// A compound statement ends at its last visible token.
Span Parser::statement_span(Mark start) const {
  Mark last = position_ - 1;
  while (tokens_[last].kind == TokenKind::Newline || tokens_[last].kind == TokenKind::Dedent)
    --last;
  return join(span_of(start), span_of(last));
}

// Empty on failure, when the caller rewinds.
Block Parser::block() {
  if (!accept(TokenKind::Newline)) {
    Collector<StmtNode*> line(arena());
    return simple_statements(line) ? line.finish() : Block{};
  }
  if (!accept(TokenKind::Indent)) {
    if (diagnosing_)
      fail_at_furthest("expected an indented block", DiagnosticKind::IndentationError);
    return {};
  }
  const Block body = statements();
  return accept(TokenKind::Dedent) ? body : Block{};
}

// Looks for a missing colon or indent at the end of the header that `keyword` starts.
void Parser::check_header(Mark keyword, std::string_view what) {
  if (!diagnosing_) return;
  if (at(TokenKind::Newline)) fail_at_furthest("expected ':'");
  const Mark colon = position_;
  if (accept(TokenKind::Colon) && accept(TokenKind::Newline) && !at(TokenKind::Indent)) {
    const std::string statement =
        what.empty() ? "'" + std::string(text(keyword)) + "' statement" : std::string(what);
    fail_at_furthest("expected an indented block after " + statement + " on line " +
                         std::to_string(span_of(keyword).line),
                     DiagnosticKind::IndentationError);
  }
  position_ = colon;
}

// The colon and the block. Messages name the statement by `what`, or else by its keyword.
Block Parser::suite(Mark keyword, std::string_view what, const Text** comment) {
  check_header(keyword, what);
  if (!accept(TokenKind::Colon)) return {};
  if (comment != nullptr) *comment = type_comment();
  return block();
}

// A clause with nothing between its keyword and its colon, if there is one here.
Block Parser::keyword_suite(TokenKind keyword) {
  const Mark start = position_;
  if (!accept(keyword)) return {};
  if (!at(TokenKind::Colon)) require(TokenKind::Colon, ":");
  const Block body = suite(start);
  if (body.empty()) position_ = start;
  return body;
}

// Also `elif`.
StmtNode* Parser::if_statement() {
  const Nesting nesting(*this);
  const Mark start = position_++;
  ExprNode* test = named_expression();
  const Block body = test != nullptr ? suite(start) : Block{};
  if (body.empty()) return rewind(start);
  Block otherwise;
  if (!at(TokenKind::Elif)) {
    otherwise = keyword_suite(TokenKind::Else);
  } else if (StmtNode* chained = if_statement()) {
    otherwise = arena().copy(&chained, 1);
  }
  return tree_.make<If>(statement_span(start), test, body, otherwise);
}

StmtNode* Parser::while_statement() {
  const Mark start = position_++;
  ExprNode* test = named_expression();
  const Block body = test != nullptr ? suite(start) : Block{};
  if (body.empty()) return rewind(start);
  const Block otherwise = keyword_suite(TokenKind::Else);
  return tree_.make<While>(statement_span(start), test, body, otherwise);
}

// `start` is the `async` before the current token, if there is one.
StmtNode* Parser::for_statement(Mark start) {
  const Mark keyword = position_++;
  ExprNode* target = star_targets();
  if (target == nullptr || !accept(TokenKind::In)) {
    if (diagnosing_) check_loop_target(keyword + 1);
    return rewind(start);
  }
  ExprNode* iterable = star_expressions();
  const Text* comment = nullptr;
  const Block body = iterable != nullptr ? suite(keyword, {}, &comment) : Block{};
  if (body.empty()) return rewind(start);
  const Block otherwise = keyword_suite(TokenKind::Else);
  const Span span = statement_span(start);
  if (start == keyword) return tree_.make<For>(span, target, iterable, body, otherwise, comment);
  require_version(5, "Async for loops are");
  return tree_.make<AsyncFor>(span, target, iterable, body, otherwise, comment);
}

StmtNode* Parser::with_statement(Mark start) {
  const Mark keyword = position_++;
  const auto items = with_items();
  const Text* comment = nullptr;
  const Block body = !items.empty() ? suite(keyword, {}, &comment) : Block{};
  if (body.empty()) return rewind(start);
  if (start == keyword) return tree_.make<With>(statement_span(start), items, body, comment);
  require_version(5, "Async with statements are");
  return tree_.make<AsyncWith>(statement_span(start), items, body, comment);
}

// An opening parenthesis encloses either all the items or just part of the first.
Sequence<WithItem*> Parser::with_items() {
  const Mark start = position_;
  if (accept(TokenKind::LeftParenthesis)) {
    const auto items = comma_separated([&] { return with_item(); });
    if (!items.empty()) {
      accept(TokenKind::Comma);
      if (accept(TokenKind::RightParenthesis) && at_any(TokenKind::Colon, TokenKind::Newline)) {
        return items;
      }
    }
    position_ = start;
  }
  return comma_separated([&] { return with_item(); });
}

WithItem* Parser::with_item() {
  ExprNode* manager = expression();
  if (manager == nullptr) return nullptr;
  const Mark manager_end = position_;
  const auto at_item_end = [&] {
    return at_any(TokenKind::Comma, TokenKind::RightParenthesis, TokenKind::Colon);
  };
  ExprNode* target = after(TokenKind::As, [&] { return star_target(); });
  if (target != nullptr && (at_item_end() || at(TokenKind::Newline))) {
    return tree_.make<WithItem>({}, manager, target);
  }
  position_ = manager_end;
  if (diagnosing_) {
    target = after(TokenKind::As, [&] { return expression(); });
    if (at_item_end()) reject_target(target, TargetUse::Assignment);
    position_ = manager_end;
  }
  return tree_.make<WithItem>({}, manager);
}

StmtNode* Parser::try_statement() {
  const Mark start = position_;
  const Block body = keyword_suite(TokenKind::Try);
  if (body.empty()) return nullptr;
  if (diagnosing_ && !at_any(TokenKind::Except, TokenKind::Finally)) {
    fail_at_furthest("expected 'except' or 'finally' block");
  }
  const bool is_star = at(TokenKind::Except) && next_is(TokenKind::Star);
  Collector<HandlerNode*> handlers(arena());
  while (HandlerNode* clause = at(TokenKind::Except) ? handler(is_star) : nullptr) {
    handlers.add(clause);
  }
  const Block otherwise = handlers.empty() ? Block{} : keyword_suite(TokenKind::Else);
  const Block cleanup = keyword_suite(TokenKind::Finally);
  if (handlers.empty() && cleanup.empty()) return rewind(start);
  const Span span = statement_span(start);
  if (!is_star) return tree_.make<Try>(span, body, handlers.finish(), otherwise, cleanup);
  require_version(11, "Exception groups are");
  return tree_.make<TryStar>(span, body, handlers.finish(), otherwise, cleanup);
}

HandlerNode* Parser::handler(bool is_star) {
  const Mark start = position_++;
  const bool has_star = accept(TokenKind::Star);
  if (has_star != is_star && !diagnosing_) return rewind(start);
  if (diagnosing_ && has_star && at_any(TokenKind::Newline, TokenKind::Colon)) {
    fail_at_furthest("expected one or more exception types");
  }
  ExprNode* type = expression();
  if (type == nullptr && has_star) return rewind(start);
  const auto bound_name = [&] { return after(TokenKind::As, [&] { return name(); }); };
  if (diagnosing_ && type != nullptr &&
      after(TokenKind::Comma, [&] { return expressions(); }) != nullptr) {
    bound_name();
    if (!at(TokenKind::Colon)) return rewind(start);
    fail_from(type->span, "multiple exception types must be parenthesized");
  }
  const Identifier bound = type != nullptr ? bound_name() : nullptr;
  if (has_star != is_star && at(TokenKind::Colon)) {
    fail_at(join(span_of(start), span_of(has_star ? start + 1 : start)),
            "cannot have both 'except' and 'except*' on the same 'try'");
  }
  const Block body = suite(start, has_star ? "'except*' statement" : "");
  if (body.empty()) return rewind(start);
  return tree_.make<ExceptHandler>(statement_span(start), type, bound, body);
}

}  // namespace pyassay::syntax::parser
