// Turns the syntax of one code object into nodes; its parts are defined in the files beside this.
//
// Only statements can be suspended. An expression that yields or awaits is therefore hoisted: the
// parts up to its last suspension become statements before the one that it stands in, and leave
// their values in temporaries, which the rest of the expression takes.
//
// The observed nodes, for monitored code, come from a second build. It must emit the same
// statements and use the same temporaries as the first, so that a frame can move from one to the
// other.
#pragma once

#include <functional>
#include <utility>

#include "runtime/ast/locations.hpp"
#include "runtime/ast/meaning.hpp"
#include "runtime/execution/generator.hpp"
#include "tree/blueprint.hpp"
#include "tree/body.hpp"
#include "tree/nodes/nodes.hpp"
#include "tree/observing/waypoints.hpp"

namespace pyassay::tree {

using ast::Kind;
using SyntaxList = std::vector<const ast::ExprNode*>;

// The value of a primitive that only acts.
inline Result<Value> done(Status status) {
  return status.failed() ? Result<Value>(Failure{}) : None;
}

class Builder {
 public:
  Builder(Thread& thread, Code& code, const Blueprint& blueprint, TreeBody& body, bool is_observed);
  Status run();

 private:
  // Where a name lives.
  struct Variable {
    enum class Home : uint8_t { Slot, Cell, Global, Namespace };

    Home home;
    int slot;
    Str& name;
    bool is_explicitly_global = false;
  };

  // Frees, when it goes, the temporaries that were reserved in its lifetime.
  class TemporaryScope {
   public:
    explicit TemporaryScope(Builder& builder) : builder_(builder), first_(builder.next_slot_) {}
    TemporaryScope(const TemporaryScope&) = delete;
    TemporaryScope& operator=(const TemporaryScope&) = delete;
    ~TemporaryScope() { builder_.next_slot_ = first_; }

   private:
    Builder& builder_;
    int first_;
  };

  // What the four kinds of comprehension have in common.
  struct Loops {
    const ast::ExprNode& node;
    Sequence<ast::Comprehension*> clauses;
    const ast::ExprNode* element;
    const ast::ExprNode* value = nullptr;  // Of a dict, whose key is the element.
    int result_slot = -1;
  };

  // builder.cpp
  Site at(const Location& location);
  Site at(const ast::Node& node) { return at(location_of(node)); }
  void emit(Statement* statement);
  void append(Statement* statement) {
    *tail_ = statement;
    tail_ = &statement->next;
  }
  // The statements that `build` emits.
  template <class Build>
  Block block_of(Build build) {
    Block first = nullptr;
    if (!has_stack()) return first;
    Block* const outer = std::exchange(tail_, &first);
    Statement* const outer_event = std::exchange(first_event_, nullptr);
    last_operand_ = nullptr;
    build();
    tail_ = outer;
    first_event_ = outer_event;
    return first;
  }
  bool has_stack();
  int temporaries(int count = 1);
  int save(Site site, Expression* value);  // Emits a write to a new temporary.
  Expression* spill(Site site, Expression* value) {
    return make_slot_take(site, save(site, value));
  }
  static Expression* read_temporary(Site site, int slot) {
    return make_slot_read(site, slot, true);
  }
  View keep(Result<Value> value);
  Expression* constant(Site site, Result<Value> value) { return make_constant(site, keep(value)); }
  Tuple& tuple_of_names(const std::vector<Identifier>& names);
  void perform(Site site, Primitive primitive, const Expressions& operands) {
    emit(make_discard(site, make_primitive(site, primitive, operands)));
  }
  void prologue(Site site);
  void own_body(const ast::Node& node);
  void namespace_body(Sequence<ast::StmtNode*> body, Site site, bool may_have_docstring = true);

  // observing.cpp
  Waypoint* waypoint(Site site);
  void emit_event(Statement* statement);
  void add_waypoint(Site site, Departure departure);
  // Reports the site's line after the operand that was built last, if no statement has taken that
  // yet, or else before the next statement.
  void reach(Site site, Departure departure = Departure::Straight) {
    if (places_waypoints_) add_waypoint(site, departure);
  }
  void reach(const ast::Node& node) {
    if (places_waypoints_) reach(at(node));
  }
  void after_operand(Site site) {
    if (last_operand_ != nullptr) reach(site);
  }
  Expression* as_operand(Site site, Expression* value);
  Expression* observed_expression(const ast::ExprNode& node);
  Condition* as_branch(const ast::Node& node, Condition* condition);
  static bool has_constant_keys(const ast::Dict& node);
  // For what has no line of its own in CPython.
  template <class Build>
  auto silently(Build build) {
    const std::unique_ptr<bool, decltype([](bool* flag) { *flag = true; })> restorer(
        std::exchange(places_waypoints_, false) ? &places_waypoints_ : nullptr);
    return build();
  }

  // names.cpp
  Identifier hidden(std::string_view text) { return tree_.intern(text); }
  Identifier mangle(Identifier name) { return scope_.mangle(tree_, name); }
  Str& mangled_text(Identifier name) { return source_.text_of(mangle(name)); }
  int own_slot(Identifier mangled) const;
  int free_slot(Identifier mangled) const;
  Variable resolve(Identifier name);
  int closure_slot(Identifier mangled);
  int steady_slot(const ast::ExprNode& node);
  bool is_steady(Identifier name);
  Expression* read(Site site, Identifier name);
  Expression* class_namespace(Site site);
  void write(Site site, Identifier name, Expression* value);
  void remove(Site site, Identifier name);

  // expressions.cpp
  Expression* expression(const ast::ExprNode& node);
  Expression* expression_or_none(const ast::ExprNode* node, Site site) {
    return node != nullptr ? expression(*node) : make_constant(site, None);
  }
  Expression* plain_expression(const ast::ExprNode& node);
  Expression* unary(const ast::UnaryOp& node);
  Expression* named(const ast::NamedExpr& node);
  Expression* subscript(const ast::Subscript& node);
  Expression* slice(const ast::Slice& node);
  Expression* formatted(const ast::FormattedValue& node);
  Expression* joined(const ast::JoinedStr& node);
  std::vector<Element> elements(Sequence<ast::ExprNode*> nodes);
  Expression* call(const ast::Call& node);
  bool is_plain_super(const ast::ExprNode& node);
  CallArguments arguments(const std::vector<Element>& positional, Sequence<ast::Keyword*> keywords);
  Expression* call_of(Site site, Expression* callee, const std::vector<Element>& positional,
                      Sequence<ast::Keyword*> keywords);

  // conditions.cpp
  Condition* condition(const ast::ExprNode& node);
  Condition* simple_condition(const ast::ExprNode& node);
  Condition* test(Site site, ast::CompareOperator op, Expression* left, Expression* right);
  Condition* link_test(const ast::Compare& node, size_t index);
  Expression* link(Site site, ast::CompareOperator op, Expression* left, Expression* right);
  bool can_repeat_operands(const ast::Compare& node);
  Expression* comparison(const ast::Compare& node, bool wants_truth);
  void chain_links(const ast::Compare& node, int result_slot, bool wants_truth);
  void stop_unless(Site site, int slot, bool wanted);
  Expression* alternative(const ast::ExprNode& node, bool wants_truth);
  Expression* short_circuit(const ast::BoolOp& node, bool wants_truth = false);
  Expression* choice(const ast::IfExp& node, bool wants_truth = false);

  // displays.cpp
  Expression* set_display(const ast::Set& node);
  Expression* suspending_set(const ast::Set& node);
  Expression* dictionary(const ast::Dict& node);
  Expression* suspending_dictionary(const ast::Dict& node);
  Expression* suspending_keywords(Site site, int callee_slot, Sequence<ast::Keyword*> keywords);

  // endings.cpp
  void find_endings(Sequence<ast::StmtNode*> body);
  void end_with_else(const ast::StmtNode& node, Sequence<ast::StmtNode*> otherwise,
                     const ast::ExprNode& header);
  void return_if_ending(const ast::StmtNode& node);
  void function_body(Sequence<ast::StmtNode*> body);

  // hoisting.cpp
  bool suspends(const ast::Node& node) const {
    return !blueprint_.suspending.empty() && blueprint_.suspending.contains(&node);
  }
  bool is_hoisted(const ast::ExprNode& node) const {
    return !hoisted_.empty() && hoisted_.contains(&node);
  }
  void hoist(const SyntaxList& operands);
  void hoist_arguments(SyntaxList operands, Sequence<ast::Keyword*> keywords);
  void hoist_operands(const ast::ExprNode& node);
  void yield(const ast::Node& place, Expression* value, int result_slot);
  Expression* delegate(Site site, Expression* iterator, bool ends_loop = false);
  Expression* await(Site site, Expression* value, AwaitSite purpose);
  Expression* suspension(const ast::ExprNode& node);
  // The statements of `build` and then its value: in place if `node` suspends, else in one node.
  template <class Build>
  Expression* with_statements(const ast::ExprNode& node, Build build) {
    if (suspends(node)) return build();
    Expression* value = nullptr;
    ++expression_depth_;
    const Block prelude = block_of([&] { value = build(); });
    --expression_depth_;
    return make_sequenced(at(node), prelude, value);
  }

  // assignments.cpp
  void assignment(const ast::Assign& node);
  bool parallel_assignment(const ast::ExprNode& target, const ast::ExprNode& value);
  void assign(const ast::ExprNode& target, Expression* value);
  int plain_slot(const ast::ExprNode& target);
  template <class Write>
  void assign_through_slots(Sequence<ast::ExprNode*> targets, Write write);
  void augmented_assignment(const ast::AugAssign& node);
  void annotated_assignment(const ast::AnnAssign& node);
  Expression* annotation(const ast::ExprNode& node);
  void deletion(const ast::ExprNode& target);

  // statements.cpp
  void statements(Sequence<ast::StmtNode*> body);
  Block block(Sequence<ast::StmtNode*> body) {
    return block_of([&] { statements(body); });
  }
  void statement(const ast::StmtNode& node);
  void expression_statement(const ast::Expr& node);
  void assertion(const ast::Assert& node);
  void import(const ast::Alias& alias, Site site);
  void import(const ast::ImportFrom& node);

  // loops.cpp
  using BlockBuilder = std::function<void()>;
  void while_loop(const ast::While& node);
  Expression* iterator_of(const ast::ExprNode& iterable, bool is_async);
  void for_loop(const ast::ExprNode& iterable, Expression* iterator, const ast::ExprNode& target,
                bool is_async, const BlockBuilder& body, Sequence<ast::StmtNode*> otherwise = {});
  static Loops loops_of(const ast::ExprNode& node);
  void comprehension_clause(const Loops& loops, size_t index, Expression* iterator);
  void comprehension_element(const Loops& loops);
  Expression* inlined_comprehension(const ast::ExprNode& node);
  Expression* generator_expression(const ast::GeneratorExp& node);
  void generator_body(const ast::GeneratorExp& node);

  // guards.cpp
  template <class Try>
  void try_statement(const Try& node);
  void try_statement(const ast::StmtNode& node);
  void except_clauses(Sequence<ast::HandlerNode*> clauses, int caught_slot, Site site);
  void group_clauses(Sequence<ast::HandlerNode*> clauses, int caught_slot, Site site);
  void clause_body(const ast::ExceptHandler& clause, int exception_slot);
  void with_statement(Sequence<ast::WithItem*> items, Sequence<ast::StmtNode*> body, bool is_async);

  // matching.cpp
  void match_statement(const ast::Match& node);
  void match_cases(Sequence<ast::MatchCase*> cases, int subject_slot, Site site);
  Pattern* pattern(const ast::PatternNode& node, std::vector<Identifier>& captures);
  Patterns patterns(Sequence<ast::PatternNode*> nodes, std::vector<Identifier>& captures);
  Pattern* capture(Site site, Pattern* inner, Identifier name, std::vector<Identifier>& captures);

  // definitions.cpp
  struct Defaults {
    Expression* positional = nullptr;
    Expression* keyword = nullptr;
  };
  Expression* closure(Site site, const Scope& scope, Defaults defaults, Expression* annotations);
  Expression* closure(Site site, const Scope& scope) {
    return closure(site, scope, {nullptr, nullptr}, nullptr);
  }
  Defaults defaults_of(const ast::Arguments& parameters, Site site);
  Expression* in_order(Site site, Expression* part);
  Expression* annotations_of(const ast::Arguments& parameters, const ast::ExprNode* returns,
                             Site site);
  template <class Definition>
  void function_definition(const Definition& node);
  template <class Definition>
  Expression* generic_function(const Definition& node);
  template <class Definition>
  void decorate_and_bind(const Definition& node, const std::function<Expression*()>& build);
  void definition(const ast::StmtNode& node);
  Expression* class_object(const ast::ClassDef& node);
  void class_body(const ast::ClassDef& node);
  Expression* alias_object(const ast::TypeAlias& node);
  Expression* type_parameters(Sequence<ast::TypeParamNode*> parameters);
  void generic_body(const ast::Node& node);

  Thread& thread_;
  const Code& code_;
  const Blueprint& blueprint_;
  Source& source_;
  syntax::Tree& tree_;
  const syntax::Scopes& scopes_;
  const Scope& scope_;
  TreeBody& body_;

  const bool is_observed_;
  bool places_waypoints_;
  // The operand that was built last, and the first of the events since the last statement.
  Passage* last_operand_ = nullptr;
  Statement* first_event_ = nullptr;
  // Statements inside an expression cannot be suspended, and get no twins.
  int expression_depth_ = 0;

  Block* tail_ = nullptr;
  int next_slot_;
  int first_capture_slot_ = 0;
  size_t next_nested_ = 0;
  bool in_suspending_definition_ = false;
  bool failed_ = false;
  std::vector<const Scope*> inlined_;  // The comprehensions around the current node.
  std::unordered_map<const ast::ExprNode*, Expression*> hoisted_;
  // The statements after which a function falls off its end, each with the part that it runs last,
  // or with null if that is the last to be built.
  std::unordered_map<const ast::StmtNode*, const ast::Node*> endings_;
};

}  // namespace pyassay::tree
