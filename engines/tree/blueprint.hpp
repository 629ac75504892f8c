// What a code object of this engine keeps in place of bytecode.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "runtime/execution/executor.hpp"
#include "runtime/objects/code_origin.hpp"
#include "syntax/unit.hpp"

namespace pyassay::tree {

using namespace runtime;
namespace ast = syntax::ast;
using syntax::Binding;
using syntax::Identifier;
using syntax::Scope;
using syntax::Sequence;

// What all code objects from one piece of source share.
class Source {
 public:
  Source(std::shared_ptr<syntax::Unit> checked, int level)
      : unit(std::move(checked)), optimize(level) {}

  // Folds only what a program can observe.
  Status fold(Thread& thread);

  Str& text_of(Identifier name);
  // Equal strings give one object.
  Result<Value> value_of(Thread& thread, const syntax::Literal& literal);
  // The frozenset from which CPython fills a display of constants, which decides their order of
  // iteration. Empty if it adds the items one by one.
  Result<Value> template_of(Thread& thread, const ast::Set& display);
  bool postpones_annotations() const {
    return (unit->scopes.future_flags & syntax::future_annotations) != 0;
  }
  const ast::Constant* docstring_of(Sequence<ast::StmtNode*> body) const {
    return optimize < 2 ? ast::docstring(body) : nullptr;
  }

  std::shared_ptr<syntax::Unit> unit;
  int optimize;

 private:
  Result<Value> merge_set(Thread& thread, View set);

  std::vector<Value> folded_;  // What the tree borrows.
  std::vector<Str*> names_;    // By identifier index.
  std::unordered_map<std::string_view, Value> strings_;
  std::unordered_multimap<int64_t, Value> sets_;  // By hash.
};

struct Blueprint final : CodeOrigin {
  bool equals(const CodeOrigin& other) const override;

  std::shared_ptr<Source> source;
  const Scope* scope = nullptr;
  // In the source. A replaced code object may claim another.
  int first_line = 0;
  // In slot order; the free variables come last.
  std::vector<Identifier> variables;
  int free_count = 0;
  // By mangled name. A comprehension's variable can have the name of a free one.
  std::unordered_map<Identifier, int> own_slots;
  std::unordered_map<Identifier, int> free_slots;
  std::vector<std::pair<const Scope*, Ref<Code>>> nested_code;
  // The nodes whose evaluation can yield or await.
  std::unordered_set<const ast::Node*> suspending;
  // The mangled targets of `:=`, which can change in the middle of an expression.
  std::unordered_set<Identifier> unsteady_names;
  bool has_annotations = false;
};

// Makes the code objects of a checked tree, and returns the module's.
Result<Ref<Code>> survey(Thread& thread, std::shared_ptr<syntax::Unit> unit,
                         const CompileOptions& options);

// Makes the nodes of one code object.
Result<std::unique_ptr<Body>> build_body(Thread& thread, Code& code, const Blueprint& blueprint);

class TreeBody;
// Adds the observed twins of its statements.
Status build_twins(Thread& thread, Code& code, TreeBody& body);

// Whether a comprehension gives the name a variable of its own.
inline bool is_own_variable(const syntax::Symbol& symbol) {
  return (symbol.usage & (syntax::usage::local | syntax::usage::nonlocal |
                          syntax::usage::global)) == syntax::usage::local;
}

}  // namespace pyassay::tree
