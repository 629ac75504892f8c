// The state of one code object while its instructions are generated.
#pragma once

#include <string_view>
#include <vector>

#include "compiler/constant_pool.hpp"
#include "compiler/flow/graph.hpp"
#include "compiler/numbering.hpp"
#include "runtime/ast/locations.hpp"
#include "syntax/scopes.hpp"
#include "syntax/tree.hpp"

namespace pyassay::compiler {

namespace ast = syntax::ast;
using runtime::from_attribute_name;
using runtime::location_of;
using runtime::start_of_line;
using syntax::Binding;
using syntax::Identifier;
using syntax::Scope;
using syntax::Sequence;
using Statements = Sequence<ast::StmtNode*>;

class Unit;

// What all units of one syntax tree share.
struct Compilation {
  syntax::Tree& tree;
  const syntax::Scopes& scopes;
  ConstantTable& constants;
  runtime::Str& filename;
  int optimize = 0;
  const Unit* module = nullptr;
  Numbering::Positions name_positions{};
  Numbering::Positions local_positions{};
  Numbering::Positions constant_positions{};
};

// A construct whose cleanup must run when `return`, `break` or `continue` leaves it.
struct Region {
  enum class Kind : std::uint8_t {
    WhileLoop,
    ForLoop,
    TryBody,        // guarded by `except` clauses
    FinallyGuard,   // guarded by `final_body`
    FinallyRaised,  // a `finally` clause that runs because of an exception
    PendingReturn,  // a `finally` clause that runs above the value to return
    Handler,        // an `except` clause, which may bind `name`
    With,
    AsyncWith,
  };

  Kind kind;
  Label loop_start = nullptr;
  Label loop_exit = nullptr;
  Statements final_body{};
  Identifier name = nullptr;
  Location location{};  // of a context manager
};

struct CompiledUnit {
  ConstantId code;
  std::vector<Identifier> free_variables;
};

class Unit {
 public:
  Unit(Compilation& shared, const Scope& own_scope, int first_line);

  Compilation& compilation;
  const Scope& scope;
  std::vector<Region> regions;
  int positional_only_count = 0;
  int positional_count = 0;  // includes the positional-only
  int keyword_only_count = 0;

  // Instructions

  void emit(Opcode opcode, const Location& at) { graph_.emit(opcode, 0, at); }
  // The operand is an integer or one of the operand enumerations.
  template <class Operand>
  void emit(Opcode opcode, Operand operand, const Location& at) {
    graph_.emit(opcode, static_cast<int>(operand), at);
  }
  void jump(Opcode opcode, Label target, const Location& at) { graph_.emit(opcode, 0, at, target); }
  Label new_label() { return graph_.new_label(); }
  // NOPs and line numbers are merged only within a block, so even a label that nothing jumps to
  // shows in the bytecode.
  void place(Label label) { graph_.place(label); }

  // Constants

  ConstantTable& constants() const { return compilation.constants; }
  int add_constant(ConstantId constant) { return pool_.add(constant); }
  void load(ConstantId constant, const Location& at) {
    emit(Opcode::LoadConst, add_constant(constant), at);
  }
  void load_none(const Location& at) { load(ConstantTable::none, at); }
  template <class Integer>
  void load_integer(Integer value, const Location& at) {
    load(constants().integer(static_cast<std::int64_t>(value)), at);
  }
  void load_text(Identifier name, const Location& at) { load(constants().name(name), at); }

  // Names (variables.cpp)

  Identifier intern(std::string_view text) const { return compilation.tree.intern(text); }
  Identifier mangle(Identifier name) const { return scope.mangle(compilation.tree, name); }
  // The position in co_names of a name that is already mangled, or must not be.
  int add_name(Identifier name) { return names_.add(constants().name(name)); }
  void emit_named(Opcode opcode, Identifier name, const Location& at) {
    emit(opcode, add_name(mangle(name)), at);
  }
  // As seen from within the inlined comprehensions that are open.
  syntax::Symbol symbol_of(Identifier mangled) const;
  Binding binding_of(Identifier mangled) const { return symbol_of(mangled).binding; }
  void access(Identifier name, ast::Context context, const Location& at);
  void load_variable(Identifier name, const Location& at) { access(name, ast::Context::Load, at); }
  void store_variable(Identifier name, const Location& at) {
    access(name, ast::Context::Store, at);
  }
  void emit_cell(Opcode opcode, Identifier mangled, Binding binding, const Location& at);
  void make_function(const CompiledUnit& compiled, int parts, const Location& at);

  // A comprehension that runs in this frame borrows slots for its variables (PEP 709). Entering
  // pushes their old values, and returns the slots.
  std::vector<int> enter_inlined(const Scope& comprehension, const Location& at);
  void leave_inlined();

  // Ends the unit with a return of the value on the stack, or of None, and assembles it.
  void return_none() {
    load_none(no_location);
    emit(Opcode::ReturnValue, no_location);
  }
  CompiledUnit finish();

 private:
  struct InlinedName {
    syntax::Symbol symbol;
    bool has_slot;  // even in a module or class, where other variables have none
  };

  const InlinedName* find_inlined(Identifier mangled) const;
  int add_local(Identifier mangled) { return locals_.add(constants().name(mangled)); }
  void load_from_class_namespace(const Location& at);
  std::vector<int> lay_out_variables(runtime::CodeFields& fields);
  void add_prologue(std::vector<int> cell_slots, bool is_resumable);

  int first_line_;
  FlowGraph graph_;
  ConstantPool pool_;
  Numbering names_;
  Numbering locals_;
  std::vector<Identifier> cell_variables_;
  std::vector<Identifier> free_variables_;
  std::vector<InlinedName> inlined_names_;
  std::vector<std::size_t> inlined_starts_;  // into inlined_names_, for each open comprehension
  Label stop_iteration_handler_ = nullptr;
};

}  // namespace pyassay::compiler
