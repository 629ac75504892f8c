// Replaces operations on constants by their results, in the syntax tree.
#pragma once

#include <optional>

#include "compiler/compiler.hpp"
#include "syntax/unit.hpp"

namespace pyassay::compiler {

// The tree borrows the results from the folder, which must outlive its use.
class Folder {
 public:
  Folder(runtime::Thread& thread, syntax::Unit& unit, int optimize, const FoldOptions& options);

  runtime::Status run();

 private:
  using Node = syntax::ast::Node;
  using Expression = syntax::ast::ExprNode;

  runtime::Status visit(Node*& node);
  runtime::Status visit_children(Node& node);
  static const Node* postponed_annotation(const Node& node);
  void keep_from_becoming_docstring(syntax::Sequence<syntax::ast::StmtNode*> body);

  // These return the replacement, which may be the expression itself.
  runtime::Result<Expression*> fold(Expression& expression);
  runtime::Result<Expression*> fold_unary(syntax::ast::UnaryOp& operation);
  runtime::Result<Expression*> fold_binary(syntax::ast::BinOp& operation);
  runtime::Result<Expression*> fold_subscript(syntax::ast::Subscript& subscript);
  runtime::Result<Expression*> fold_iterable(Expression& iterable);
  runtime::Result<Expression*> accept(Expression& operation,
                                      runtime::Result<runtime::Value> result);
  Expression* constant_for(const Expression& replaced, runtime::Value value);

  // Empty unless the expression, or each of the items, is a constant.
  runtime::Result<runtime::Value> value_of(const Expression& expression);
  runtime::Result<runtime::Value> tuple_of(syntax::Sequence<Expression*> items);
  runtime::Status note(const Expression& operation, std::string refusal);

  runtime::Thread& thread_;
  syntax::Tree& tree_;
  bool postpones_annotations_;
  bool is_debug_;
  FoldOptions options_;
  std::vector<runtime::Value> results_;
};

// limits.cpp: why the result might be too large or costly to keep in a code object, if so.
std::optional<std::string> reason_not_to_fold(runtime::BinaryOperator op, runtime::View left,
                                              runtime::View right);

// percent_format.cpp: the f-string that means `format % (arguments...)`, or null if there is none.
syntax::ast::JoinedStr* as_joined_string(syntax::Tree& tree, std::string_view format,
                                         syntax::Sequence<syntax::ast::ExprNode*> arguments,
                                         const syntax::Span& span);

}  // namespace pyassay::compiler
