// The walk behind fold_constants, and the rules that it consults.
#pragma once

#include <optional>

#include "runtime/folding/folding.hpp"
#include "syntax/unit.hpp"

namespace pyassay::runtime {

class Folder {
 public:
  Folder(Thread& thread, syntax::Unit& unit, int optimize, const FoldOptions& options);

  Result<std::vector<Value>> run();

 private:
  using Node = syntax::ast::Node;
  using Expression = syntax::ast::ExprNode;

  Status visit(Node*& node);
  Status visit_children(Node& node);
  static const Node* postponed_annotation(const Node& node);
  void keep_from_becoming_docstring(syntax::Sequence<syntax::ast::StmtNode*> body);

  // These return the replacement, which may be the expression itself.
  Result<Expression*> fold(Expression& expression);
  Result<Expression*> fold_unary(syntax::ast::UnaryOp& operation);
  Result<Expression*> fold_binary(syntax::ast::BinOp& operation);
  Result<Expression*> fold_subscript(syntax::ast::Subscript& subscript);
  Result<Expression*> fold_iterable(Expression& iterable);
  Result<Expression*> accept(Expression& operation, Result<Value> result);
  Expression* constant_for(const Expression& replaced, Value value);

  // Empty unless the expression, or each of the items, is a constant.
  Result<Value> value_of(const Expression& expression);
  Result<Value> tuple_of(syntax::Sequence<Expression*> items);
  Status note(const Expression& operation, std::string refusal);

  Thread& thread_;
  syntax::Tree& tree_;
  bool postpones_annotations_;
  bool is_debug_;
  FoldOptions options_;
  std::vector<Value> results_;
};

// limits.cpp: why the result might be too large or costly to keep in a code object, if so.
std::optional<std::string> reason_not_to_fold(BinaryOperator op, View left, View right);

// percent_format.cpp: the f-string that means `format % (arguments...)`, or null if there is none.
syntax::ast::JoinedStr* as_joined_string(syntax::Tree& tree, std::string_view format,
                                         syntax::Sequence<syntax::ast::ExprNode*> arguments,
                                         const syntax::Span& span);

}  // namespace pyassay::runtime
