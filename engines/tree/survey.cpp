// One walk over a syntax tree, which makes a code object and a blueprint for each scope.
#include <algorithm>
#include <utility>

#include "runtime/ast/locations.hpp"
#include "runtime/ast/meaning.hpp"
#include "runtime/core/thread.hpp"
#include "syntax/reflection.hpp"
#include "tree/blueprint.hpp"

namespace pyassay::tree {
namespace {

using ast::Kind;

// Values without repeats, in order of first mention.
class Table {
 public:
  void add(View value) {
    constexpr size_t few = 32;
    if (values_.size() < few) {
      if (std::find(values_.begin(), values_.end(), value) != values_.end()) return;
    } else {
      for (size_t i = seen_.size(); i < few; ++i) seen_.insert(values_[i].bits());
      if (!seen_.insert(value.bits()).second) return;
    }
    values_.emplace_back(value);
  }
  Ref<Tuple> as_tuple() const { return make_tuple(Views(values_)); }

 private:
  std::vector<Value> values_;
  std::unordered_set<uint64_t> seen_;
};

struct Draft {
  std::shared_ptr<Blueprint> blueprint = std::make_shared<Blueprint>();
  CodeFields fields;
  Table constants;
  Table names;
  std::vector<Identifier> comprehension_variables;
  int suspensions = 0;
};

class Surveyor {
 public:
  Surveyor(Thread& thread, std::shared_ptr<syntax::Unit> unit, const CompileOptions& options)
      : thread_(thread),
        tree_(unit->tree),
        scopes_(unit->scopes),
        source_(std::make_shared<Source>(std::move(unit), options.optimize)),
        filename_(options.filename) {}

  Result<Ref<Code>> run() {
    TRY(source_->fold(thread_));
    Ref<Code> code = in_code(scopes_.module(), 1, [&] { visit_children(*tree_.root); });
    if (failed_) return Failure{};
    return code;
  }

 private:
  template <class Visit>
  Ref<Code> in_code(const Scope& scope, int first_line, Visit visit_body) {
    Draft draft;
    draft.blueprint->source = source_;
    draft.blueprint->scope = &scope;
    draft.fields.first_line = draft.blueprint->first_line = first_line;
    Draft* const outer = std::exchange(draft_, &draft);
    const Scope* const outer_scope = std::exchange(scope_, &scope);
    visit_body();
    Ref<Code> code = finish(draft, scope);
    draft_ = outer;
    scope_ = outer_scope;
    if (outer != nullptr) {
      outer->constants.add(code);
      outer->blueprint->nested_code.emplace_back(&scope, code);
    }
    return code;
  }

  Ref<Code> finish(Draft& draft, const Scope& scope) {
    CodeFields& fields = draft.fields;
    lay_out_variables(draft, scope);
    draft.constants.add(None);
    fields.flags = code_flags_of(scope) | static_cast<int>(scopes_.future_flags);
    fields.name = intern(scope.code_name());
    fields.qualified_name = make_str(scope.qualified_name(tree_));
    fields.filename = filename_;
    fields.constants = draft.constants.as_tuple();
    fields.names = draft.names.as_tuple();
    fields.origin = std::shared_ptr<CodeOrigin>(draft.blueprint);
    return make_code(std::move(fields));
  }

  void lay_out_variables(Draft& draft, const Scope& scope) {
    std::vector<Identifier>& variables = draft.blueprint->variables;
    const auto slot_of = [&](Identifier name) {
      const auto [entry, is_new] = draft.blueprint->own_slots.try_emplace(name, variables.size());
      if (is_new) variables.push_back(name);
      return entry->second;
    };
    for (const Identifier name : scope.parameters) slot_of(name);
    for (const syntax::Symbol& symbol : scope.symbols) {
      if (scope.is_function_like() && symbol.binding == Binding::Local) slot_of(symbol.name);
    }
    for (const Identifier name : draft.comprehension_variables) slot_of(name);
    const int hidden = scope.is_function_like() ? 0 : variable_kind::hidden;
    std::string kinds(variables.size(), static_cast<char>(variable_kind::local | hidden));
    for (const Identifier name : scope.cell_variables(tree_)) {
      const int slot = slot_of(name);
      kinds.resize(variables.size());
      kinds[slot] |= variable_kind::cell;
    }
    for (const Identifier name : scope.free_variables()) {
      draft.blueprint->free_slots.emplace(name, variables.size());
      variables.push_back(name);
      kinds += static_cast<char>(variable_kind::free);
      ++draft.blueprint->free_count;
    }
    std::vector<View> names;
    names.reserve(variables.size());
    for (const Identifier name : variables) names.emplace_back(source_->text_of(name));
    draft.fields.variable_names = make_tuple(Views(names));
    draft.fields.variable_kinds = make_bytes(kinds);
  }

  void visit_children(const ast::Node& node) {
    ast::for_each_child(node, [this](const ast::Node& child) { visit(child); });
  }

  template <class T>
  void visit_all(Sequence<T*> nodes) {
    for (const T* node : nodes) {
      if (node != nullptr) visit(*node);
    }
  }

  void visit(const ast::Node& node) {
    const int earlier = draft_->suspensions;
    visit_by_kind(node);
    if (draft_->suspensions != earlier) draft_->blueprint->suspending.insert(&node);
  }

  void visit_by_kind(const ast::Node& node) {
    switch (node.node_kind) {
      case Kind::Name: return note_variable(node.as<ast::Name>().id);
      case Kind::Constant: return note_constant(node.as<ast::Constant>());
      case Kind::Set:
        // Of equal sets, the first in the source must be the first to be made.
        if (!failed_) note_value(source_->template_of(thread_, node.as<ast::Set>()));
        break;
      case Kind::Attribute:
        visit(*node.as<ast::Attribute>().value);
        return note_name(node.as<ast::Attribute>().attr);
      case Kind::Alias: return note_name(node.as<ast::Alias>().name);
      case Kind::Yield:
      case Kind::YieldFrom:
      case Kind::Await: ++draft_->suspensions; break;
      case Kind::NamedExpr:
        draft_->blueprint->unsteady_names.insert(
            scope_->mangle(tree_, node.as<ast::NamedExpr>().target->as<ast::Name>().id));
        break;
      case Kind::AnnAssign: return visit_annotated(node.as<ast::AnnAssign>());
      case Kind::FunctionDef: return visit_function(node.as<ast::FunctionDef>());
      case Kind::AsyncFunctionDef: return visit_function(node.as<ast::AsyncFunctionDef>());
      case Kind::Lambda: return visit_lambda(node.as<ast::Lambda>());
      case Kind::ClassDef: return visit_class(node.as<ast::ClassDef>());
      case Kind::TypeAlias: return visit_alias(node.as<ast::TypeAlias>());
      case Kind::TypeVar:
        if (const ast::ExprNode* bound = node.as<ast::TypeVar>().bound)
          visit_lazy(node, *bound, bound->span.line);
        return;
      case Kind::ListComp: return visit_inlined(node, node.as<ast::ListComp>().generators);
      case Kind::SetComp: return visit_inlined(node, node.as<ast::SetComp>().generators);
      case Kind::DictComp: return visit_inlined(node, node.as<ast::DictComp>().generators);
      case Kind::GeneratorExp: return visit_generator(node.as<ast::GeneratorExp>());
      default: break;
    }
    visit_children(node);
  }

  void note_name(Identifier name) {
    draft_->names.add(source_->text_of(scope_->mangle(tree_, name)));
  }

  void note_variable(Identifier name) {
    const Binding binding = scope_->binding_of(scope_->mangle(tree_, name));
    if (binding == Binding::Free || binding == Binding::Cell) return;
    if (binding != Binding::Local || !scope_->is_function_like()) note_name(name);
  }

  void note_constant(const ast::Constant& constant) {
    if (!failed_) note_value(source_->value_of(thread_, constant.value));
  }

  void note_value(Result<Value> result) {
    failed_ = result.failed();
    if (const Value value = failed_ ? Value() : result.take()) draft_->constants.add(value);
  }

  void visit_annotation(const ast::ExprNode* annotation) {
    if (annotation != nullptr && !source_->postpones_annotations()) visit(*annotation);
  }

  void visit_annotated(const ast::AnnAssign& statement) {
    if (statement.value != nullptr) visit(*statement.value);
    visit(*statement.target);
    if (scope_->is_function_like()) return;
    draft_->blueprint->has_annotations = true;
    visit_annotation(statement.annotation);
  }

  // The first constant of a function is its docstring.
  void begin_function(const ast::Arguments& parameters, const ast::Constant* docstring) {
    if (docstring != nullptr) {
      note_constant(*docstring);
    } else {
      draft_->constants.add(None);
    }
    CodeFields& fields = draft_->fields;
    fields.positional_only_count = static_cast<int>(parameters.posonlyargs.size());
    fields.argument_count = fields.positional_only_count + static_cast<int>(parameters.args.size());
    fields.keyword_only_count = static_cast<int>(parameters.kwonlyargs.size());
  }

  template <class Definition, class Visit>
  void in_type_parameters(const Definition& definition, int first_line, Visit visit_rest) {
    if (definition.type_params.empty()) return visit_rest();
    in_code(scopes_.of_type_parameters(definition), first_line, [&] {
      draft_->constants.add(None);
      draft_->fields.argument_count = static_cast<int>(scope_->parameters.size());
      visit_all(definition.type_params);
      visit_rest();
    });
  }

  template <class Definition>
  void visit_function(const Definition& function) {
    visit_all(function.decorator_list);
    visit_all(function.args->defaults);
    visit_all(function.args->kw_defaults);
    in_type_parameters(function, first_line_of(function), [&] {
      ast::for_each_child(std::as_const(*function.args), [&](const ast::Node& child) {
        if (child.is<ast::Arg>()) visit_annotation(child.as<ast::Arg>().annotation);
      });
      visit_annotation(function.returns);
      in_code(scopes_.of(function), first_line_of(function), [&] {
        begin_function(*function.args, source_->docstring_of(function.body));
        visit_all(function.body.from(ast::docstring(function.body) != nullptr ? 1 : 0));
      });
    });
    note_variable(function.name);
  }

  void visit_lambda(const ast::Lambda& lambda) {
    visit_children(*lambda.args);
    in_code(scopes_.of(lambda), lambda.span.line, [&] {
      begin_function(*lambda.args, nullptr);
      visit(*lambda.body);
    });
  }

  void visit_class(const ast::ClassDef& definition) {
    visit_all(definition.decorator_list);
    in_type_parameters(definition, first_line_of(definition), [&] {
      in_code(scopes_.of(definition), first_line_of(definition),
              [&] { visit_all(definition.body); });
      visit_all(definition.bases);
      visit_all(definition.keywords);
    });
    note_variable(definition.name);
  }

  void visit_lazy(const ast::Node& owner, const ast::ExprNode& value, int first_line) {
    in_code(scopes_.of(owner), first_line, [&] {
      draft_->constants.add(None);
      visit(value);
    });
  }

  void visit_alias(const ast::TypeAlias& alias) {
    in_type_parameters(alias, alias.span.line,
                       [&] { visit_lazy(alias, *alias.value, alias.span.line); });
    visit(*alias.name);
  }

  // All but the first iterable, which belongs to the scope outside.
  void visit_loops(const ast::Node& comprehension, const ast::ExprNode* first_iterable) {
    ast::for_each_child(comprehension, [&](const ast::Node& child) {
      const auto* clause = child.try_as<ast::Comprehension>();
      if (clause == nullptr) return visit(child);
      draft_->suspensions += clause->is_async != 0 ? 1 : 0;
      visit(*clause->target);
      if (clause->iter != first_iterable) visit(*clause->iter);
      visit_all(clause->ifs);
    });
  }

  void visit_inlined(const ast::Node& comprehension, Sequence<ast::Comprehension*> clauses) {
    visit(*clauses.front()->iter);
    const Scope* const outer = std::exchange(scope_, &scopes_.of(comprehension));
    for (const syntax::Symbol& symbol : scope_->symbols) {
      if (is_own_variable(symbol)) draft_->comprehension_variables.push_back(symbol.name);
    }
    visit_loops(comprehension, clauses.front()->iter);
    scope_ = outer;
  }

  void visit_generator(const ast::GeneratorExp& generator) {
    in_code(scopes_.of(generator), generator.span.line, [&] {
      draft_->constants.add(None);
      draft_->fields.argument_count = 1;
      visit_loops(generator, generator.generators.front()->iter);
    });
    visit(*generator.generators.front()->iter);
  }

  Thread& thread_;
  syntax::Tree& tree_;
  const syntax::Scopes& scopes_;
  std::shared_ptr<Source> source_;
  Ref<Str> filename_;
  Draft* draft_ = nullptr;
  const Scope* scope_ = nullptr;
  bool failed_ = false;
};

}  // namespace

Result<Ref<Code>> survey(Thread& thread, std::shared_ptr<syntax::Unit> unit,
                         const CompileOptions& options) {
  return Surveyor(thread, std::move(unit), options).run();
}

}  // namespace pyassay::tree
