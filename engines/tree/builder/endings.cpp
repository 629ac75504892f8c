// Gives each path through a function its own implicit `return`, so that a frame which has finished
// is on the line that it ran last.
#include "tree/builder/builder.hpp"

namespace pyassay::tree {

void Builder::function_body(Sequence<ast::StmtNode*> body) {
  find_endings(body);
  const size_t docstrings = ast::docstring(body) != nullptr ? 1 : 0;
  silently([&] { statements(body.first(docstrings)); });
  statements(body.from(docstrings));
}

// A `return` would change the meaning of a `finally` or `except*` clause, so those get none.
void Builder::find_endings(Sequence<ast::StmtNode*> body) {
  if (body.empty()) return;
  const ast::StmtNode& last = *body.back();
  if (const auto* branches = last.try_as<ast::If>()) {
    find_endings(branches->body);
    end_with_else(last, branches->orelse, *branches->test);
  } else if (const auto* loop = last.try_as<ast::While>()) {
    end_with_else(last, loop->orelse, *loop->test);
  } else if (const auto* walk = last.try_as<ast::For>()) {
    end_with_else(last, walk->orelse, *walk->iter);
  } else if (const auto* stream = last.try_as<ast::AsyncFor>()) {
    end_with_else(last, stream->orelse, *stream->iter);
  } else if (const auto* match = last.try_as<ast::Match>()) {
    for (const ast::MatchCase* option : match->cases) find_endings(option->body);
    endings_[&last] = match->cases.back()->pattern;
  } else if (const auto* attempt = last.try_as<ast::Try>(); attempt && attempt->finalbody.empty()) {
    find_endings(attempt->orelse.empty() ? attempt->body : attempt->orelse);
    for (const ast::HandlerNode* clause : attempt->handlers)
      find_endings(clause->as<ast::ExceptHandler>().body);
  } else if (!last.is<ast::Return>() && !last.is<ast::Raise>()) {
    endings_[&last] = last.is<ast::With>() || last.is<ast::AsyncWith>() ? &last : nullptr;
  }
}

void Builder::end_with_else(const ast::StmtNode& node, Sequence<ast::StmtNode*> otherwise,
                            const ast::ExprNode& header) {
  if (otherwise.empty()) endings_[&node] = &header;
  find_endings(otherwise);
}

void Builder::return_if_ending(const ast::StmtNode& node) {
  const auto ending = endings_.find(&node);
  if (ending == endings_.end()) return;
  const Site site = ending->second != nullptr ? at(*ending->second) : at(body_.locations.back());
  emit(make_return(site, make_constant(site, None)));
}

}  // namespace pyassay::tree
