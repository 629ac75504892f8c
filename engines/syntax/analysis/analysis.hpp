// The passes between parsing and execution. Each reports an error by throwing a Diagnostic.
#pragma once

#include <string>
#include <vector>

#include "syntax/syntax.hpp"

namespace pyassay::syntax::analysis {

using namespace ast;

// CPython leaves these offsets in bytes, unlike those of its parser.
inline Diagnostic diagnostic_at(DiagnosticKind kind, Span span, std::string message) {
  return {kind,          std::move(message),  span.line, span.column + 1,
          span.end_line, span.end_column + 1, {}};
}

[[noreturn]] inline void fail(Span span, std::string message) {
  throw diagnostic_at(DiagnosticKind::SyntaxError, span, std::move(message));
}

inline std::string quoted(Identifier name) { return "'" + std::string(name->text) + "'"; }

// The variable that an import sets: `a` for `import a.b`, and `*` for all of them.
inline std::string_view bound_name(const Alias& alias) {
  const std::string_view path = (alias.asname != nullptr ? alias.asname : alias.name)->text;
  return path.substr(0, path.find('.'));
}

struct Futures {
  uint32_t flags = 0;
  const StmtNode* last_import = nullptr;
};

bool is_future_import(const StmtNode& statement);
Futures read_futures(const ModNode& root);

// Where a name was declared global or nonlocal.
struct Declaration {
  const Scope* scope;
  Identifier name;
  Span span;
};

struct CollectedSymbols {
  Scope& module;
  std::vector<Declaration> declarations;
};

// Makes the scopes, and notes in each how it uses its names.
CollectedSymbols collect_symbols(Tree& tree, const Options& options, Scopes& scopes);

// Decides what each name is bound to, and inlines comprehensions.
void resolve_symbols(Tree& tree, Scope& module, const std::vector<Declaration>& declarations);

// Finds what is misplaced or suspicious in code that parses.
void check_code(const Tree& tree, const Options& options, const Scopes& scopes,
                const Futures& futures, std::vector<Diagnostic>& warnings);
void check_pattern(const PatternNode& pattern, bool may_be_irrefutable);
void check_assignable(Identifier name, Span span, Context context = Context::Store);
// Warns of an assertion, comparison, call or subscript whose literal operand makes no sense.
void warn_of_literals(const Node& node, std::vector<Diagnostic>& warnings);

// Calls `visit(const Arg&)` on each parameter, in co_varnames order.
template <class Visit>
void for_each_parameter(const Arguments& arguments, Visit visit) {
  for (const auto& group : {arguments.posonlyargs, arguments.args, arguments.kwonlyargs}) {
    for (const Arg* parameter : group) visit(*parameter);
  }
  if (arguments.vararg != nullptr) visit(*arguments.vararg);
  if (arguments.kwarg != nullptr) visit(*arguments.kwarg);
}

}  // namespace pyassay::syntax::analysis
