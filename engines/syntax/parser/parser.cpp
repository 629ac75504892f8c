// Drives a parse: feeds it tokens and picks the start rule.
#include "syntax/parser/parser.hpp"

#include <algorithm>

#include "syntax/depth.hpp"
#include "syntax/lexer/source.hpp"
#include "syntax/unicode.hpp"

namespace pyassay::syntax {
namespace parser {
namespace {

bool holds_code(std::string_view text) {
  while (true) {
    const size_t first = text.find_first_not_of(" \t\n\f");
    if (first == std::string_view::npos) return false;
    if (text[first] != '#') return true;
    text.remove_prefix(std::min(text.find('\n', first), text.size()));
  }
}

}  // namespace

Parser::Parser(std::string text, const Options& options, Tree& tree, Diagnostics& diagnostics)
    : options_(options),
      tree_(tree),
      diagnostics_(diagnostics),
      tokenizer_(std::move(text), {false, options.type_comments, {}}, diagnostics.warnings) {
  tokens_.reserve(tokenizer_.text().size() / 5 + 16);
}

bool Parser::run() {
  std::optional<Diagnostic> error;
  bool tokenizer_failed = false;
  try {
    tree_.root = root();
  } catch (const TokenizerFailure& failure) {
    error = locate_failure(failure);
    tokenizer_failed = true;
  } catch (const Failure& failure) {
    error = failure.diagnostic;
  }

  if (tree_.root == nullptr) {
    if (options_.allow_incomplete_input && tokenizer_.has_met_end()) {
      error = locate_token(DiagnosticKind::SyntaxError, token_count_ - 1, "incomplete input");
    } else if (!error) {
      error = diagnose();
    } else if (!tokenizer_failed) {
      error = prefer_tokenizer_error(*error);
    }
  } else if (options_.mode == Mode::Single && holds_code(tokenizer_.unread_text())) {
    error = locate_token(DiagnosticKind::SyntaxError, token_count_ - 1,
                         "multiple statements found while compiling a single statement");
  } else if (may_be_deep_ || token_count_ - line_first_token_ > shallow_depth) {
    error = check_depth(*tree_.root);
  }
  diagnostics_.error = error;
  return !error;
}

void Parser::read_token() {
  Token& token = tokens_.emplace_back();
  ++token_count_;
  // What an error sees if the tokenizer throws.
  token.span = {-1, -1, -1, -1};
  tokenizer_.next(token);
  while (token.kind == TokenKind::TypeIgnore) [[unlikely]] {
    const auto* tag = arena().make<Text>(arena().copy(tokenizer_.text(token)));
    type_ignores_.push_back(tree_.make<TypeIgnore>({}, token.span.line, tag));
    tokenizer_.next(token);
  }
  if (token.kind == TokenKind::Name) {
    token.kind = keyword_kind(tokenizer_.text(token));
    if (options_.feature_version < 7) demote_async_keyword(token);
  } else if (token.kind == TokenKind::Newline) {
    may_be_deep_ = may_be_deep_ || token_count_ - line_first_token_ > shallow_depth;
    line_first_token_ = token_count_;
  } else if (token.kind == TokenKind::EndMarker && options_.mode == Mode::Single &&
             statement_is_open_) {
    // At the prompt, the end of the text also ends the line and the blocks that are open.
    token.kind = TokenKind::Newline;
    statement_is_open_ = false;
    if (!options_.dont_imply_dedent) tokenizer_.close_blocks();
    return;
  }
  statement_is_open_ = true;
}

// Before Python 3.7, `async` and `await` were keywords only in and at the start of an `async def`.
void Parser::demote_async_keyword(Token& token) {
  const bool starts_line =
      line_first_token_ + 1 == token_count_ || tokens_[token_count_ - 2].kind == TokenKind::Dedent;
  if (starts_line && token.span.column <= async_definition_column_) async_definition_column_ = -1;
  if (async_definition_column_ >= 0 ||
      (token.kind != TokenKind::Async && token.kind != TokenKind::Await))
    return;
  std::string_view rest = tokenizer_.unread_text();
  rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
  if (token.kind == TokenKind::Async && (rest.starts_with("def ") || rest.starts_with("def\t"))) {
    async_definition_column_ = token.span.column;
  } else {
    token.kind = TokenKind::Name;
  }
}

void Parser::note_deep_nesting() {
  may_be_deep_ = true;
  if (depth_ <= max_tree_depth) return;
  Diagnostic overflow;
  overflow.kind = DiagnosticKind::MemoryError;
  overflow.message = "Parser stack overflowed - Python source too complex to parse";
  throw Failure{overflow};
}

ModNode* Parser::root() {
  if (options_.mode == Mode::Single) return interactive();
  if (options_.mode == Mode::Exec) {
    const Block body = statements();
    if (!at(TokenKind::EndMarker)) return nullptr;
    return tree_.make<Module>({}, body, arena().copy(type_ignores_.data(), type_ignores_.size()));
  }
  ModNode* result = nullptr;
  if (options_.mode == Mode::FunctionType) {
    result = function_type();
  } else if (ExprNode* body = expressions()) {
    result = tree_.make<Expression>({}, body);
  }
  if (result == nullptr) return nullptr;
  while (at(TokenKind::Newline)) ++position_;
  return at(TokenKind::EndMarker) ? result : nullptr;
}

ModNode* Parser::interactive() {
  Collector<StmtNode*> body(arena());
  if (StmtNode* compound = compound_statement(); compound != nullptr && at(TokenKind::Newline)) {
    body.add(compound);
  } else {
    position_ = 0;
    if (accept(TokenKind::Newline)) {
      body.add(make<Pass>(0));
    } else if (!simple_statements(body)) {
      return nullptr;
    }
  }
  return tree_.make<Interactive>({}, body.finish());
}

// `(int, *str, **bytes) -> None`, in which the stars leave no trace.
ModNode* Parser::function_type() {
  if (!accept(TokenKind::LeftParenthesis)) return nullptr;
  int stars_so_far = 0;
  const Expressions types = comma_separated([&]() -> ExprNode* {
    const int stars = at(TokenKind::DoubleStar) ? 2 : at(TokenKind::Star) ? 1 : 0;
    if (stars_so_far > 0 && stars <= stars_so_far) return nullptr;
    stars_so_far = stars;
    return stars == 0 ? expression() : after(kind(), [&] { return expression(); });
  });
  if (!accept(TokenKind::RightParenthesis)) return nullptr;
  ExprNode* returns = after(TokenKind::Arrow, [&] { return expression(); });
  return returns != nullptr ? tree_.make<FunctionType>({}, types, returns) : nullptr;
}

Identifier Parser::name() {
  if (!at(TokenKind::Name)) return nullptr;
  const Token& token = tokens_[position_++];
  if (token.is_ascii) return tree_.intern(tokenizer_.text(token));
  return tree_.intern(normalize_nfkc(tokenizer_.text(token)));
}

const Text* Parser::type_comment() {
  if (!accept(TokenKind::TypeComment)) return nullptr;
  return arena().make<Text>(arena().copy(text(position_ - 1)));
}

ExprNode* Parser::memoized(Rule rule, ExpressionRule parse) {
  const uint64_t key = uint64_t{position_} << 8 | static_cast<uint8_t>(rule);
  if (const auto known = memo_.find(key); known != memo_.end()) {
    position_ = known->second.second;
    return known->second.first;
  }
  ExprNode* result = (this->*parse)();
  memo_[key] = {result, position_};
  return result;
}

}  // namespace parser

bool parse(std::string_view source, const Options& options, Tree& tree, Diagnostics& diagnostics) {
  // Tokens hold 32-bit offsets, and Latin-1 text may double when decoded.
  constexpr size_t max_source_size = size_t{1} << 30;
  if (source.size() >= max_source_size) {
    diagnostics.error = {DiagnosticKind::MemoryError, "source code is too large", 0, 0, 0, 0, {}};
    return false;
  }
  auto decoded = decode_source(source, options, diagnostics);
  if (!decoded) return false;
  std::string& text = decoded->text;
  normalize_line_ends(text);
  if (options.mode == Mode::Exec && !text.empty() && text.back() != '\n') text += '\n';
  tree.source = tree.arena().copy(text);
  return parser::Parser(std::move(text), options, tree, diagnostics).run();
}

}  // namespace pyassay::syntax
