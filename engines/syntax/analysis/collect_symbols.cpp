// The first half of scope analysis: which scopes there are, and how each uses its names.
#include <algorithm>
#include <utility>

#include "syntax/analysis/analysis.hpp"
#include "syntax/reflection.hpp"

namespace pyassay::syntax::analysis {
namespace {

// How messages call the scopes that restrict their expressions; empty for the others.
std::string_view restricted_place(ScopeKind kind) {
  switch (kind) {
    case ScopeKind::Annotation: return "an annotation";
    case ScopeKind::TypeVarBound: return "a TypeVar bound";
    case ScopeKind::TypeAlias: return "a type alias";
    case ScopeKind::TypeParameters: return "the definition of a generic";
    default: return {};
  }
}

class SymbolCollector {
 public:
  SymbolCollector(Tree& tree, const Options& options, Scopes& scopes)
      : tree_(tree), options_(options), scopes_(scopes), super_(tree.intern("super")) {}

  CollectedSymbols run() {
    enter(ScopeKind::Module, tree_.intern("top"), *tree_.root);
    module_ = scope_;
    visit_children(*tree_.root);
    return {*module_, std::move(declarations_)};
  }

 private:
  void enter(ScopeKind kind, Identifier name, const Node& node) {
    Scope& scope = scopes_.add(node);
    scope.kind = kind;
    scope.name = name;
    scope.parent = scope_;
    if (scope_ != nullptr) {
      scope.is_nested = scope_->is_nested || scope_->is_function_like();
      scope.private_name = scope_->private_name;
      if (kind != ScopeKind::Class)
        scope.mangles_only_parameters_of = scope_->mangles_only_parameters_of;
      if (kind != ScopeKind::Annotation) scope_->children.push_back(&scope);
    }
    scope_ = &scope;
  }

  void leave() { scope_ = scope_->parent; }

  // A PEP 695 scope reads the namespace of the class around it through `__classdict__`.
  void enter_lazy(ScopeKind kind, Identifier name, const Node& node) {
    const bool is_in_class = scope_->kind == ScopeKind::Class || scope_->can_see_class_scope;
    enter(kind, name, node);
    scope_->can_see_class_scope = is_in_class;
    if (is_in_class) note("__classdict__", usage::read);
  }

  uint16_t usage_in(const Scope& scope, Identifier name) {
    const Symbol* symbol = scope.find(scope.mangle(tree_, name));
    return symbol != nullptr ? symbol->usage : 0;
  }

  void note(std::string_view hidden_name, uint16_t how) {
    note(tree_.intern(hidden_name), how, {});
  }
  void note(Identifier name, uint16_t how, const Span& span) { note_in(*scope_, name, how, span); }

  void note_in(Scope& scope, Identifier name, uint16_t how, const Span& span) {
    const Identifier mangled = scope_->mangle(tree_, name);
    Symbol& symbol = scope.find_or_add(mangled);
    if ((how & symbol.usage & usage::parameter) != 0) {
      fail(span, "duplicate argument " + quoted(name) + " in function definition");
    }
    if ((how & symbol.usage & usage::type_parameter) != 0) {
      fail(span, "duplicate type parameter " + quoted(name));
    }
    symbol.usage |= how;
    if (&scope == reading_targets_of_) {
      if ((symbol.usage & (usage::global | usage::nonlocal)) != 0) {
        fail(span,
             "comprehension inner loop cannot rebind assignment expression target " + quoted(name));
      }
      symbol.usage |= usage::comprehension_target;
    }
    if ((how & usage::parameter) != 0) scope.parameters.push_back(mangled);
    if ((how & usage::global) != 0) module_->find_or_add(mangled).usage |= how;
  }

  void bind(Identifier name, const Node& node) {
    if (name != nullptr) note(name, usage::local, node.span);
  }

  void visit_children(const Node& node) {
    for_each_child(node, [this](const Node& child) { visit(child); });
  }

  template <class T>
  void visit_all(Sequence<T*> nodes) {
    for (const T* node : nodes) {
      if (node != nullptr) visit(*node);
    }
  }

  void visit(const Node& node) {
    switch (node.node_kind) {
      case Kind::Name: return visit_name(node.as<Name>());
      case Kind::Constant: return;
      case Kind::Attribute: return visit(*node.as<Attribute>().value);
      case Kind::FunctionDef: return visit_function(node.as<FunctionDef>());
      case Kind::AsyncFunctionDef: return visit_function(node.as<AsyncFunctionDef>());
      case Kind::ClassDef: return visit_class(node.as<ClassDef>());
      case Kind::TypeAlias: return visit_alias(node.as<TypeAlias>());
      case Kind::TypeVar: return visit_type_variable(node.as<TypeVar>());
      case Kind::ParamSpec: return note_type_parameter(node.as<ParamSpec>().name, node);
      case Kind::TypeVarTuple: return note_type_parameter(node.as<TypeVarTuple>().name, node);
      case Kind::AnnAssign: return visit_annotated(node.as<AnnAssign>());
      case Kind::Global: return declare(node.as<Global>().names, usage::global, node.span);
      case Kind::Nonlocal: return declare(node.as<Nonlocal>().names, usage::nonlocal, node.span);
      case Kind::Alias: return visit_import(node.as<Alias>());
      case Kind::Try: return visit_try(node.as<Try>());
      case Kind::TryStar: return visit_try(node.as<TryStar>());
      case Kind::ExceptHandler: return visit_handler(node.as<ExceptHandler>());
      case Kind::Lambda: return visit_lambda(node.as<Lambda>());
      case Kind::NamedExpr: return visit_named(node.as<NamedExpr>());
      case Kind::Yield:
      case Kind::YieldFrom: return visit_yield(node);
      case Kind::ListComp:
        return visit_comprehension(node.as<ListComp>(), ComprehensionKind::List, "listcomp");
      case Kind::SetComp:
        return visit_comprehension(node.as<SetComp>(), ComprehensionKind::Set, "setcomp");
      case Kind::DictComp:
        return visit_comprehension(node.as<DictComp>(), ComprehensionKind::Dict, "dictcomp");
      case Kind::GeneratorExp:
        return visit_comprehension(node.as<GeneratorExp>(), ComprehensionKind::Generator,
                                   "genexpr");
      case Kind::Await:
        reject_if_restricted("await expression", node);
        scope_->is_coroutine = true;
        break;
      case Kind::AsyncFor:
      case Kind::AsyncWith:
        if (options_.allow_top_level_await && scope_ == module_) module_->is_coroutine = true;
        break;
      case Kind::MatchStar: return bind(node.as<MatchStar>().name, node);
      case Kind::MatchAs: visit_children(node); return bind(node.as<MatchAs>().name, node);
      case Kind::MatchMapping:
        visit_children(node);
        return bind(node.as<MatchMapping>().rest, node);
      default: break;
    }
    visit_children(node);
  }

  void visit_name(const Name& name) {
    if (name.ctx != Context::Load) return bind(name.id, name);
    note(name.id, usage::read, name.span);
    // super() finds its class through this cell.
    if (name.id == super_ && scope_->is_function_like()) note("__class__", usage::read);
  }

  void visit_defaults(const Arguments& arguments) {
    visit_all(arguments.defaults);
    visit_all(arguments.kw_defaults);
  }

  void enter_function(Identifier name, const Node& node, const Arguments& arguments) {
    enter(ScopeKind::Function, name, node);
    for_each_parameter(arguments, [&](const Arg& parameter) {
      note(parameter.arg, usage::parameter, parameter.span);
    });
    scope_->has_varargs = arguments.vararg != nullptr;
    scope_->has_varkeywords = arguments.kwarg != nullptr;
  }

  template <class Definition>
  void visit_function(const Definition& function) {
    const Arguments& arguments = *function.args;
    bind(function.name, function);
    visit_defaults(arguments);
    visit_all(function.decorator_list);
    Scope* const outer = scope_;
    if (!function.type_params.empty()) {
      enter_lazy(ScopeKind::TypeParameters, function.name, function);
      note(".defaults", usage::parameter);
      if (std::any_of(arguments.kw_defaults.begin(), arguments.kw_defaults.end(),
                      [](const ExprNode* value) { return value != nullptr; })) {
        note(".kwdefaults", usage::parameter);
      }
      visit_all(function.type_params);
    }
    for (const Arg* parameter : arguments.posonlyargs) visit_annotation(parameter->annotation);
    for (const Arg* parameter : arguments.args) visit_annotation(parameter->annotation);
    for (const Arg* parameter : {arguments.vararg, arguments.kwarg}) {
      if (parameter != nullptr) visit_annotation(parameter->annotation);
    }
    for (const Arg* parameter : arguments.kwonlyargs) visit_annotation(parameter->annotation);
    visit_annotation(function.returns);
    enter_function(function.name, function, arguments);
    scope_->is_coroutine = std::is_same_v<Definition, AsyncFunctionDef>;
    visit_all(function.body);
    scope_ = outer;
  }

  void visit_annotation(const ExprNode* annotation) {
    if (annotation == nullptr) return;
    const bool is_postponed = (scopes_.future_flags & future_annotations) != 0;
    if (is_postponed) enter(ScopeKind::Annotation, tree_.intern("_annotation"), *annotation);
    visit(*annotation);
    if (is_postponed) leave();
  }

  void visit_class(const ClassDef& definition) {
    bind(definition.name, definition);
    visit_all(definition.decorator_list);
    Scope* const outer = scope_;
    const bool is_generic = !definition.type_params.empty();
    if (is_generic) {
      enter_lazy(ScopeKind::TypeParameters, definition.name, definition);
      note(".type_params", usage::local | usage::read);
      note(".generic_base", usage::local | usage::read);
      scope_->private_name = definition.name;
      scope_->mangles_only_parameters_of = scope_;
      visit_all(definition.type_params);
    }
    visit_all(definition.bases);
    visit_all(definition.keywords);
    enter(ScopeKind::Class, definition.name, definition);
    scope_->private_name = definition.name;
    if (is_generic) {
      note("__type_params__", usage::local);
      note(".type_params", usage::read);
    }
    visit_all(definition.body);
    scope_ = outer;
  }

  void visit_alias(const TypeAlias& alias) {
    visit(*alias.name);
    const Identifier name = alias.name->as<Name>().id;
    Scope* const outer = scope_;
    if (!alias.type_params.empty()) {
      enter_lazy(ScopeKind::TypeParameters, name, alias);
      visit_all(alias.type_params);
    }
    enter_lazy(ScopeKind::TypeAlias, name, alias);
    visit(*alias.value);
    scope_ = outer;
  }

  void note_type_parameter(Identifier name, const Node& node) {
    if (name->text == "__classdict__") {
      fail(node.span, "reserved name " + quoted(name) + " cannot be used for type parameter");
    }
    scope_->declared_type_parameters.push_back(name);
    note(name, usage::type_parameter | usage::local, node.span);
  }

  void visit_type_variable(const TypeVar& variable) {
    note_type_parameter(variable.name, variable);
    if (variable.bound == nullptr) return;
    enter_lazy(ScopeKind::TypeVarBound, variable.name, variable);
    visit(*variable.bound);
    leave();
  }

  void visit_annotated(const AnnAssign& statement) {
    const auto* name = statement.target->try_as<Name>();
    if (name == nullptr) {
      visit(*statement.target);
    } else if (statement.simple != 0) {
      const uint16_t earlier = usage_in(*scope_, name->id);
      if ((earlier & (usage::global | usage::nonlocal)) != 0 && scope_ != module_) {
        fail(statement.span, "annotated name " + quoted(name->id) + " can't be " +
                                 ((earlier & usage::global) != 0 ? "global" : "nonlocal"));
      }
      note(name->id, usage::annotated | usage::local, name->span);
    } else if (statement.value != nullptr) {
      bind(name->id, *name);
    }
    visit_annotation(statement.annotation);
    if (statement.value != nullptr) visit(*statement.value);
  }

  void declare(Sequence<Identifier> names, uint16_t how, Span span) {
    const std::string keyword = how == usage::global ? "global" : "nonlocal";
    for (const Identifier name : names) {
      const uint16_t earlier = usage_in(*scope_, name);
      const std::string subject = "name " + quoted(name);
      if ((earlier & usage::parameter) != 0) fail(span, subject + " is parameter and " + keyword);
      if ((earlier & usage::read) != 0)
        fail(span, subject + " is used prior to " + keyword + " declaration");
      if ((earlier & usage::annotated) != 0)
        fail(span, "annotated " + subject + " can't be " + keyword);
      if ((earlier & usage::local) != 0)
        fail(span, subject + " is assigned to before " + keyword + " declaration");
      note_declaration(name, how, span);
    }
  }

  void note_declaration(Identifier name, uint16_t how, Span span) {
    note(name, how, span);
    declarations_.push_back({scope_, scope_->mangle(tree_, name), span});
  }

  void visit_import(const Alias& alias) {
    if (const std::string_view name = bound_name(alias); name != "*") {
      note(tree_.intern(name), usage::imported, alias.span);
    } else if (scope_ != module_) {
      fail(alias.span, "import * only allowed at module level");
    }
  }

  template <class Statement>
  void visit_try(const Statement& statement) {
    visit_all(statement.body);
    visit_all(statement.orelse);
    visit_all(statement.handlers);
    visit_all(statement.finalbody);
  }

  void visit_handler(const ExceptHandler& handler) {
    if (handler.type != nullptr) visit(*handler.type);
    bind(handler.name, handler);
    visit_all(handler.body);
  }

  void reject_if_restricted(std::string_view what, const Node& node) const {
    if (const std::string_view place = restricted_place(scope_->kind); !place.empty()) {
      fail(node.span, std::string(what).append(" cannot be used within ").append(place));
    }
  }

  void reject_if_sees_class(std::string_view what, const Node& node) const {
    if (!scope_->can_see_class_scope) return;
    fail(node.span, "Cannot use " + std::string(what) + " in annotation scope within class scope");
  }

  void visit_lambda(const Lambda& lambda) {
    reject_if_sees_class("lambda", lambda);
    visit_defaults(*lambda.args);
    enter_function(tree_.intern("lambda"), lambda, *lambda.args);
    visit(*lambda.body);
    leave();
  }

  void visit_yield(const Node& node) {
    reject_if_restricted("yield expression", node);
    visit_children(node);
    scope_->is_generator = true;
    switch (scope_->comprehension) {
      case ComprehensionKind::None: return;
      case ComprehensionKind::List: fail(node.span, "'yield' inside list comprehension");
      case ComprehensionKind::Set: fail(node.span, "'yield' inside set comprehension");
      case ComprehensionKind::Dict: fail(node.span, "'yield' inside dict comprehension");
      case ComprehensionKind::Generator: fail(node.span, "'yield' inside generator expression");
    }
  }

  void visit_named(const NamedExpr& expression) {
    reject_if_restricted("named expression", expression);
    if (open_iterables_ > 0) {
      fail(expression.span,
           "assignment expression cannot be used in a comprehension iterable expression");
    }
    if (scope_->comprehension != ComprehensionKind::None)
      bind_outside(expression.target->as<Name>());
    visit(*expression.value);
    visit(*expression.target);
  }

  // In a comprehension, `:=` binds in the scope around all comprehensions.
  void bind_outside(const Name& target) {
    Scope* owner = scope_;
    for (; owner->comprehension != ComprehensionKind::None || owner->kind == ScopeKind::Annotation;
         owner = owner->parent) {
      const uint16_t earlier = usage_in(*owner, target.id);
      if ((earlier & usage::comprehension_target) != 0 && (earlier & usage::local) != 0) {
        fail(target.span, "assignment expression cannot rebind comprehension iteration variable " +
                              quoted(target.id));
      }
    }
    if (owner != module_ && owner->kind != ScopeKind::Function) {
      const std::string_view place =
          owner->kind == ScopeKind::Class ? "a class body" : restricted_place(owner->kind);
      fail(target.span,
           std::string("assignment expression within a comprehension cannot be used ") +
               (owner->kind == ScopeKind::TypeParameters ? "within " : "in ") + std::string(place));
    }
    const bool is_global = owner == module_ || (usage_in(*owner, target.id) & usage::global) != 0;
    note_declaration(target.id, is_global ? usage::global : usage::nonlocal, target.span);
    if (owner != module_) note_in(*owner, target.id, usage::local, target.span);
  }

  void visit_iterable(const ExprNode& iterable) {
    ++open_iterables_;
    visit(iterable);
    --open_iterables_;
  }

  template <class Display>
  void visit_comprehension(const Display& display, ComprehensionKind kind, std::string_view name) {
    reject_if_sees_class("comprehension", display);
    visit_iterable(*display.generators.front()->iter);
    enter(ScopeKind::Function, tree_.intern(name), display);
    scope_->comprehension = kind;
    note(".0", usage::parameter);
    for (const Comprehension* clause : display.generators) {
      const Scope* const earlier = std::exchange(reading_targets_of_, scope_);
      visit(*clause->target);
      reading_targets_of_ = earlier;
      if (clause != display.generators.front()) visit_iterable(*clause->iter);
      visit_all(clause->ifs);
      if (clause->is_async != 0) scope_->is_coroutine = true;
    }
    if constexpr (std::is_same_v<Display, DictComp>) {
      visit(*display.value);
      visit(*display.key);
    } else {
      visit(*display.elt);
    }
    scope_->is_generator = kind == ComprehensionKind::Generator;
    if (scope_->is_coroutine && !scope_->is_generator) scope_->parent->is_coroutine = true;
    if (scope_->is_coroutine && options_.allow_top_level_await) {
      // As in CPython, even an asynchronous generator makes such a module a coroutine.
      const Scope* host = scope_->parent;
      while (host->comprehension != ComprehensionKind::None &&
             host->comprehension != ComprehensionKind::Generator) {
        host = host->parent;
      }
      if (host == module_) module_->is_coroutine = true;
    }
    leave();
  }

  Tree& tree_;
  const Options& options_;
  Scopes& scopes_;
  Identifier super_;
  Scope* module_ = nullptr;
  Scope* scope_ = nullptr;
  const Scope* reading_targets_of_ = nullptr;
  int open_iterables_ = 0;
  std::vector<Declaration> declarations_;
};

}  // namespace

CollectedSymbols collect_symbols(Tree& tree, const Options& options, Scopes& scopes) {
  return SymbolCollector(tree, options, scopes).run();
}

}  // namespace pyassay::syntax::analysis
