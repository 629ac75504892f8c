// The recursive-descent parser; its rules are defined in the files beside this one.
//
// A rule that does not match returns null (or false) and leaves the position where it was, so that
// a source fails at the same token as with Python's PEG grammar. A source that fails is parsed a
// second time with `diagnosing_` set, when rules also look for common mistakes to name. Only that
// pass tries alternatives at length, and only it memoizes.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "syntax/lexer/tokenizer.hpp"
#include "syntax/precedence.hpp"
#include "syntax/syntax.hpp"

namespace pyassay::syntax::parser {

using namespace ast;

// Gathers the items of a Sequence whose length is not yet known.
template <class T>
class Collector {
 public:
  explicit Collector(Arena& arena) : arena_(arena) {}
  Collector(const Collector&) = delete;
  Collector& operator=(const Collector&) = delete;

  void add(T item) {
    if (size_ == capacity_) [[unlikely]] {
      capacity_ *= 4;
      items_ = static_cast<T*>(
          std::memcpy(arena_.allocate(capacity_ * sizeof(T)), items_, size_ * sizeof(T)));
    }
    items_[size_++] = item;
  }
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T back() const { return items_[size_ - 1]; }
  Sequence<T> finish() {
    return items_ == first_items_.data() ? arena_.copy(items_, size_) : Sequence<T>(items_, size_);
  }

 private:
  Arena& arena_;
  std::array<T, 8> first_items_;
  T* items_ = first_items_.data();
  uint32_t size_ = 0;
  uint32_t capacity_ = 8;
};

// The index of a token.
using Mark = uint32_t;
using Expressions = Sequence<ExprNode*>;
using Block = Sequence<StmtNode*>;

enum class TargetUse : uint8_t { Assignment, Loop, Deletion };

inline Span join(Span first, Span last) {
  return {first.line, first.column, last.end_line, last.end_column};
}

// The operator of `+=` and its like.
std::optional<Operator> augmented_operator(TokenKind kind);

// How error messages call an expression: "function call", "literal".
std::string describe(const ExprNode& expression);

class Parser {
 public:
  Parser(std::string text, const Options& options, Tree& tree, Diagnostics& diagnostics);
  bool run();

 private:
  struct Failure {
    Diagnostic diagnostic;
  };

  struct CallArguments {
    Expressions positional;
    Sequence<Keyword*> keywords;
  };

  enum class Rule : uint8_t { Expression, NamedExpression, Disjunction, BitwiseOr, Primary };

  // Counts one level of recursion.
  class Nesting {
   public:
    explicit Nesting(Parser& parser) : parser_(parser) {
      if (++parser.depth_ > shallow_depth) [[unlikely]] {
        parser.note_deep_nesting();
      }
    }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --parser_.depth_; }

   private:
    Parser& parser_;
  };

  // A tree whose nesting and logical lines stay under this cannot reach max_tree_depth.
  static constexpr int shallow_depth = max_tree_depth / 6;

  // Tokens. Reading one may move the others, so keep marks rather than references.
  const Token& peek() {
    if (position_ == token_count_) read_token();
    return tokens_[position_];
  }
  TokenKind kind() { return peek().kind; }
  bool at(TokenKind wanted) { return kind() == wanted; }
  template <class... Kinds>
  bool at_any(Kinds... wanted) {
    const TokenKind found = kind();
    return ((found == wanted) || ...);
  }
  bool accept(TokenKind wanted) {
    if (!at(wanted)) return false;
    ++position_;
    return true;
  }
  // Whether the token after the current one, which must have been read, is `wanted`.
  bool next_is(TokenKind wanted) {
    if (position_ + 1 == token_count_) read_token();
    return tokens_[position_ + 1].kind == wanted;
  }
  bool at_name_before(TokenKind wanted) { return at(TokenKind::Name) && next_is(wanted); }
  bool at_word(std::string_view word) { return at(TokenKind::Name) && text(position_) == word; }
  std::string_view text(Mark mark) const { return tokenizer_.text(tokens_[mark]); }
  Span span_of(Mark mark) const { return tokens_[mark].span; }
  Span span_from(Mark start) const { return join(span_of(start), span_of(position_ - 1)); }
  std::nullptr_t rewind(Mark mark) {
    position_ = mark;
    return nullptr;
  }
  template <class T, class... Fields>
  T* make(Mark start, Fields... fields) {
    return tree_.make<T>(span_from(start), fields...);
  }
  Arena& arena() { return tree_.arena(); }

  // Adds items separated by commas, and stops before a comma that no item follows.
  template <class T, class ParseItem>
  void add_after_commas(Collector<T>& items, ParseItem parse_item) {
    while (accept(TokenKind::Comma)) {
      const T item = parse_item();
      if (item == nullptr) {
        --position_;
        return;
      }
      items.add(item);
    }
  }
  // One or more such items; empty if there is none.
  template <class ParseItem>
  auto comma_separated(ParseItem parse_item) {
    Collector<decltype(parse_item())> items(arena());
    if (const auto first = parse_item()) {
      items.add(first);
      add_after_commas(items, parse_item);
    }
    return items.finish();
  }
  // What `parse` matches after the token `introducer`; consumes nothing unless both match.
  template <class Parse>
  auto after(TokenKind introducer, Parse parse) -> decltype(parse()) {
    if (!accept(introducer)) return nullptr;
    const auto result = parse();
    if (result == nullptr) --position_;
    return result;
  }

  // parser.cpp
  void read_token();
  void demote_async_keyword(Token& token);
  void note_deep_nesting();
  ModNode* root();
  ModNode* interactive();
  ModNode* function_type();
  Identifier name();
  const Text* type_comment();
  ExprNode* memoized(Rule rule, ExprNode* (Parser::*parse)());

  // errors.cpp
  Diagnostic diagnose();
  Diagnostic locate(DiagnosticKind kind, Span span, std::string message) const;
  Diagnostic locate_token(DiagnosticKind kind, Mark mark, std::string message) const;
  Diagnostic locate_failure(const TokenizerFailure& failure) const;
  Diagnostic unclosed_bracket() const;
  Diagnostic prefer_tokenizer_error(Diagnostic error);
  [[noreturn]] void fail_at(Span span, std::string message) const;
  [[noreturn]] void fail_from(Span start, std::string message) const;
  [[noreturn]] void fail_at_furthest(std::string message,
                                     DiagnosticKind kind = DiagnosticKind::SyntaxError) const;
  [[noreturn]] void fail_at_next(std::string message);
  void require(TokenKind wanted, std::string_view spelling);
  void require_version(int minor, std::string_view subject) const {
    if (options_.feature_version < minor) fail_version(minor, subject);
  }
  [[noreturn]] void fail_version(int minor, std::string_view subject) const;

  // expressions.cpp
  using ExpressionRule = ExprNode* (Parser::*)();
  ExprNode* tuple_or_single(ExpressionRule item);
  Expressions rest_of_items(ExprNode* first, ExpressionRule item);
  ExprNode* star_expressions() { return tuple_or_single(&Parser::star_expression); }
  ExprNode* expressions() { return tuple_or_single(&Parser::expression); }
  ExprNode* yield_or_star_expressions();
  ExprNode* star_expression();
  ExprNode* star_named_expression();
  ExprNode* starred_operand();
  ExprNode* named_expression();
  ExprNode* plain_named_expression();
  ExprNode* expression();
  ExprNode* plain_expression();
  ExprNode* yield_expression();
  ExprNode* lambda();
  ExprNode* disjunction();
  ExprNode* plain_disjunction() { return operation(Precedence::Or); }
  ExprNode* bitwise_or();
  ExprNode* plain_bitwise_or() { return operation(Precedence::BitOr); }
  ExprNode* operation(Precedence minimum);
  ExprNode* boolean_chain(Mark start, ExprNode* first, Precedence precedence);
  ExprNode* comparison_chain(Mark start, ExprNode* first);
  bool comparison_operator(CompareOperator& result);
  ExprNode* factor();
  ExprNode* primary();
  ExprNode* plain_primary();
  ExprNode* subscript(Mark start, ExprNode* value);
  ExprNode* slice();
  ExprNode* atom();
  ExprNode* number();
  ExprNode* singleton(LiteralKind kind);

  // expression_mistakes.cpp
  ExprNode* diagnosed_expression();
  ExprNode* diagnosed_named_expression();
  void check_missing_comma();
  void check_conditional();
  void check_print_statement();
  bool at_display();
  void check_group(Mark start);
  void check_comprehension(Mark start);
  void check_keyword_argument();
  void check_arguments();

  // displays.cpp
  ExprNode* parenthesized();
  ExprNode* bracketed();
  ExprNode* braced();
  ExprNode* dictionary(Mark start, ExprNode* first_key);
  ExprNode* dictionary_value();
  bool at_comprehension() { return at_any(TokenKind::For, TokenKind::Async); }
  Sequence<Comprehension*> comprehension_clauses();
  Comprehension* comprehension_clause();

  // arguments.cpp
  ExprNode* call(Mark start, ExprNode* function);
  bool arguments(CallArguments& result, ExprNode* first = nullptr);
  bool argument_list(CallArguments& result, ExprNode* first = nullptr);
  ExprNode* starred_expression();
  Keyword* keyword_argument();

  // strings.cpp
  ExprNode* strings();
  ExprNode* string();
  std::string_view string_value(std::string_view body, Mark token, bool is_raw, bool is_bytes);
  ExprNode* fstring();
  Expressions fstring_parts();
  Expressions decode_fstring_text(Expressions parts, bool is_raw);
  bool replacement_field(Collector<ExprNode*>& parts);
  int conversion(Mark suffix);
  ExprNode* format_spec();
  ExprNode* concatenate(Expressions parts, Span span, bool is_formatted);
  Constant* text_constant(Span span, std::string_view text);

  // targets.cpp
  ExprNode* star_targets();
  ExprNode* star_target();
  ExprNode* deletion_target();
  bool convert_to_target(ExprNode& expression, Context context);
  void reject_target(const ExprNode* expression, TargetUse use);
  void check_loop_target(Mark start);
  void check_assignment();

  // simple_statements.cpp
  bool simple_statements(Collector<StmtNode*>& statements);
  StmtNode* simple_statement();
  StmtNode* expression_statement();
  StmtNode* assignment(Mark start, ExprNode* first);
  StmtNode* annotated_assignment(Mark start, ExprNode* target);
  StmtNode* type_alias();
  StmtNode* raise_statement();
  StmtNode* delete_statement();
  StmtNode* import_statement();
  StmtNode* import_from();
  Sequence<Alias*> imported_names();
  Alias* alias(bool is_dotted);
  Identifier dotted_name();

  // compound_statements.cpp
  Block statements();
  StmtNode* compound_statement();
  Span statement_span(Mark start) const;
  Block block();
  void check_header(Mark keyword, std::string_view what);
  Block suite(Mark keyword, std::string_view what = {}, const Text** comment = nullptr);
  Block keyword_suite(TokenKind keyword);
  StmtNode* if_statement();
  StmtNode* while_statement();
  StmtNode* for_statement(Mark start);
  StmtNode* with_statement(Mark start);
  Sequence<WithItem*> with_items();
  WithItem* with_item();
  StmtNode* try_statement();
  HandlerNode* handler(bool is_star);

  // definitions.cpp
  StmtNode* decorated();
  StmtNode* function_definition(Mark start, Expressions decorators);
  const Text* function_type_comment();
  StmtNode* class_definition(Expressions decorators);
  Sequence<TypeParamNode*> type_parameters();
  TypeParamNode* type_parameter();

  // parameters.cpp
  struct ParameterList;
  Arguments* parameters(TokenKind closing);
  bool named_parameter(ParameterList& list);
  bool slash_parameter(ParameterList& list);
  bool star_parameter(ParameterList& list);
  bool double_star_parameter(ParameterList& list);
  Arg* parameter(const ParameterList& list, bool allow_starred_annotation = false);
  bool parameter_end(const ParameterList& list, Arg* parameter);
  void check_parenthesized_parameters(const ParameterList& list);

  // patterns.cpp
  StmtNode* match_statement();
  MatchCase* match_case();
  PatternNode* open_pattern();
  PatternNode* maybe_star_pattern();
  PatternNode* pattern();
  PatternNode* closed_pattern();
  Identifier capture_name();
  ExprNode* literal_expression();
  ExprNode* signed_number();
  ExprNode* name_or_attribute();
  PatternNode* sequence_pattern(TokenKind closing);
  PatternNode* mapping_pattern();
  PatternNode* class_pattern(Mark start, ExprNode* type);

  const Options& options_;
  Tree& tree_;
  Diagnostics& diagnostics_;
  Tokenizer tokenizer_;
  std::vector<Token> tokens_;
  Mark token_count_ = 0;
  Mark position_ = 0;
  Mark line_first_token_ = 0;
  std::unordered_set<Mark> warned_tokens_;  // A token may be parsed twice.
  int depth_ = 0;
  int async_definition_column_ = -1;
  bool may_be_deep_ = false;
  bool statement_is_open_ = false;
  std::vector<TypeIgnoreNode*> type_ignores_;

  bool memoizing_ = false;
  bool diagnosing_ = false;
  std::unordered_map<uint64_t, std::pair<ExprNode*, Mark>> memo_;
};

}  // namespace pyassay::syntax::parser
