// Errors that depend on where code stands: a stray `return`, `break`, `await` or star.
#include <algorithm>
#include <unordered_set>
#include <utility>

#include "syntax/analysis/analysis.hpp"
#include "syntax/items.hpp"
#include "syntax/reflection.hpp"

namespace pyassay::syntax::analysis {
namespace {

constexpr size_t max_nested_blocks = 21;
constexpr size_t max_targets_before_star = 255;

enum class BlockKind : uint8_t { Loop, GroupHandler, Other };

class CodeChecker {
 public:
  CodeChecker(const Options& options, const Scopes& scopes, const Futures& futures,
              std::vector<Diagnostic>& warnings)
      : options_(options),
        scopes_(scopes),
        futures_(futures),
        warnings_(warnings),
        scope_(&scopes.module()) {}

  void visit(const Node& node) {
    switch (node.node_kind) {
      case Kind::Name:
        if (node.as<Name>().ctx != Context::Load)
          check_assignable(node.as<Name>().id, node.span, node.as<Name>().ctx);
        return;
      case Kind::Constant: return;
      case Kind::Attribute: return visit_attribute(node.as<Attribute>());
      case Kind::Call:
        check_keywords(node.as<Call>().keywords);
        warn_of_literals(node, warnings_);
        visit(*node.as<Call>().func);
        visit_elements(node.as<Call>().args);
        return visit_all(node.as<Call>().keywords);
      case Kind::Tuple: return visit_display(node, node.as<Tuple>().elts, node.as<Tuple>().ctx);
      case Kind::List: return visit_display(node, node.as<List>().elts, node.as<List>().ctx);
      case Kind::Set: return visit_elements(node.as<Set>().elts);
      case Kind::Starred:
        fail(node.span, node.as<Starred>().ctx == Context::Store
                            ? "starred assignment target must be in a list or tuple"
                            : "can't use starred expression here");
      case Kind::Assert:
        warn_of_literals(node, warnings_);
        if (options_.optimize > 0) return;
        break;
      case Kind::Compare:
      case Kind::Subscript: warn_of_literals(node, warnings_); break;
      case Kind::Assign:
        visit(*node.as<Assign>().value);
        return visit_all(node.as<Assign>().targets);
      case Kind::AugAssign: return visit_augmented(node.as<AugAssign>());
      case Kind::AnnAssign: return visit_annotated(node.as<AnnAssign>());
      case Kind::Yield:
      case Kind::YieldFrom: check_yield(node); break;
      case Kind::Await:
        if (!awaits_at_top_level() && !scope_->is_function_like())
          fail(node.span, "'await' outside function");
        if (!may_await() && scope_->comprehension == ComprehensionKind::None) {
          fail(node.span, "'await' outside async function");
        }
        break;
      case Kind::Return: return visit_return(node.as<Return>());
      case Kind::Break: return check_loop_exit(node, "'break' outside loop");
      case Kind::Continue: return check_loop_exit(node, "'continue' not properly in loop");
      case Kind::While: return visit_while(node.as<While>());
      case Kind::For: return visit_for(node.as<For>());
      case Kind::AsyncFor:
        if (!may_await()) fail(node.span, "'async for' outside async function");
        return visit_for(node.as<AsyncFor>());
      case Kind::With: return visit_with(node.as<With>());
      case Kind::AsyncWith:
        if (!may_await()) fail(node.span, "'async with' outside async function");
        return visit_with(node.as<AsyncWith>());
      case Kind::Try: return visit_try(node.as<Try>(), BlockKind::Other);
      case Kind::TryStar: return visit_try(node.as<TryStar>(), BlockKind::GroupHandler);
      case Kind::Match: return visit_match(node.as<Match>());
      case Kind::Import: return check_imported(node.as<Import>().names, node.span);
      case Kind::ImportFrom: return visit_import(node.as<ImportFrom>());
      case Kind::FunctionDef: return visit_function(node.as<FunctionDef>());
      case Kind::AsyncFunctionDef: return visit_function(node.as<AsyncFunctionDef>());
      case Kind::Lambda:
        check_signature(*node.as<Lambda>().args);
        return in_own_code(node, [&] { visit(*node.as<Lambda>().body); });
      case Kind::ClassDef: return visit_class(node.as<ClassDef>());
      case Kind::TypeVar: check_assignable(node.as<TypeVar>().name, node.span); break;
      case Kind::ParamSpec: return check_assignable(node.as<ParamSpec>().name, node.span);
      case Kind::TypeVarTuple: return check_assignable(node.as<TypeVarTuple>().name, node.span);
      case Kind::ListComp: return visit_comprehension(node.as<ListComp>());
      case Kind::SetComp: return visit_comprehension(node.as<SetComp>());
      case Kind::DictComp: return visit_comprehension(node.as<DictComp>());
      case Kind::GeneratorExp: return visit_comprehension(node.as<GeneratorExp>());
      default: break;
    }
    for_each_child(node, [this](const Node& child) { visit(child); });
  }

 private:
  template <class T>
  void visit_all(Sequence<T*> nodes) {
    for (const T* node : nodes) {
      if (node != nullptr) visit(*node);
    }
  }

  void visit_elements(Sequence<ExprNode*> elements) {
    for (const ExprNode* element : elements) visit(without_star(*element));
  }

  void visit_display(const Node& display, Sequence<ExprNode*> elements, Context context) {
    if (context == Context::Del) return visit_all(elements);
    bool has_star = false;
    for (size_t i = 0; context == Context::Store && i < elements.size(); ++i) {
      if (!elements[i]->is<Starred>()) continue;
      if (has_star) fail(display.span, "multiple starred expressions in assignment");
      if (i > max_targets_before_star)
        fail(display.span, "too many expressions in star-unpacking assignment");
      has_star = true;
    }
    visit_elements(elements);
  }

  void visit_attribute(const Attribute& attribute) {
    visit(*attribute.value);
    if (attribute.ctx == Context::Store) check_assignable(attribute.attr, attribute.span);
  }

  static void check_keywords(Sequence<Keyword*> keywords) {
    // A repeat is blamed on the second mention of the first name that has one.
    // Many names are counted first, so that only a repeated one is searched for.
    constexpr size_t few = 16;
    std::unordered_multiset<Identifier> all;
    if (keywords.size() > few) {
      for (const Keyword* keyword : keywords) all.insert(keyword->arg);
    }
    for (size_t i = 0; i < keywords.size(); ++i) {
      const Identifier name = keywords[i]->arg;
      if (name == nullptr) continue;
      check_assignable(name, keywords[i]->span);
      if (!all.empty() && all.count(name) == 1) continue;
      for (const Keyword* later : keywords.from(i + 1)) {
        if (later->arg == name)
          fail(later->span, "keyword argument repeated: " + std::string(name->text));
      }
    }
  }

  void visit_augmented(const AugAssign& statement) {
    const auto* attribute = statement.target->try_as<Attribute>();
    visit(attribute != nullptr ? *attribute->value : *statement.target);
    visit(*statement.value);
  }

  void visit_annotated(const AnnAssign& statement) {
    if (statement.value != nullptr) {
      visit(*statement.value);
    } else if (const auto* name = statement.target->try_as<Name>()) {
      check_assignable(name->id, statement.span);
    } else if (const auto* attribute = statement.target->try_as<Attribute>()) {
      check_assignable(attribute->attr, statement.span);
    }
    visit(*statement.target);
    if (!scope_->is_function_like()) visit_annotation(statement.annotation);
  }

  void visit_annotation(const ExprNode* annotation) {
    if (annotation != nullptr && (scopes_.future_flags & future_annotations) == 0)
      visit(without_star(*annotation));
  }

  bool awaits_at_top_level() const {
    return options_.allow_top_level_await && scope_->kind == ScopeKind::Module;
  }
  bool is_in_async_function() const { return scope_->node->is<AsyncFunctionDef>(); }
  bool may_await() const { return is_in_async_function() || awaits_at_top_level(); }

  void check_yield(const Node& node) const {
    const bool delegates = node.is<YieldFrom>();
    if (!scope_->is_function_like()) {
      fail(node.span, delegates ? "'yield from' outside function" : "'yield' outside function");
    }
    if (delegates && is_in_async_function()) fail(node.span, "'yield from' inside async function");
  }

  // Returns whether a loop stopped the jump.
  bool check_jump(Span span, bool stops_at_loop) const {
    for (size_t i = blocks_.size(); i-- > first_block_;) {
      if (blocks_[i] == BlockKind::Loop && stops_at_loop) return true;
      if (blocks_[i] == BlockKind::GroupHandler) {
        fail(span, "'break', 'continue' and 'return' cannot appear in an except* block");
      }
    }
    return false;
  }

  void check_loop_exit(const Node& node, const char* outside_loop) const {
    if (!check_jump(node.span, true)) fail(node.span, outside_loop);
  }

  void visit_return(const Return& statement) {
    if (!scope_->is_function_like()) fail(statement.span, "'return' outside function");
    Span blamed = statement.span;
    if (statement.value != nullptr) {
      if (scope_->is_coroutine && scope_->is_generator)
        fail(blamed, "'return' with value in async generator");
      visit(*statement.value);
      if (statement.value->is<Constant>() && statement.value->span.line == blamed.line)
        blamed = statement.value->span;
    }
    check_jump(blamed, false);
  }

  void open_block(BlockKind kind, Span span) {
    if (blocks_.size() - first_block_ >= max_nested_blocks)
      fail(span, "too many statically nested blocks");
    blocks_.push_back(kind);
  }

  void visit_block(Sequence<StmtNode*> body, BlockKind kind, Span span) {
    open_block(kind, span);
    visit_all(body);
    blocks_.pop_back();
  }

  void visit_while(const While& loop) {
    visit(*loop.test);
    visit_block(loop.body, BlockKind::Loop, loop.span);
    visit_all(loop.orelse);
  }

  template <class Loop>
  void visit_for(const Loop& loop) {
    visit(*loop.iter);
    visit(*loop.target);
    visit_block(loop.body, BlockKind::Loop, loop.span);
    visit_all(loop.orelse);
  }

  template <class Statement>
  void visit_with(const Statement& statement) {
    for (const WithItem* item : statement.items) {
      visit(*item);
      open_block(BlockKind::Other, item->context_expr->span);
    }
    visit_all(statement.body);
    blocks_.resize(blocks_.size() - statement.items.size());
  }

  template <class Statement>
  void visit_try(const Statement& statement, BlockKind handlers_kind) {
    const bool has_cleanup = !statement.finalbody.empty();
    if (has_cleanup) open_block(BlockKind::Other, statement.span);
    if (statement.handlers.empty()) {
      visit_all(statement.body);
    } else {
      visit_block(statement.body, BlockKind::Other, statement.span);
      visit_all(statement.orelse);
      open_block(handlers_kind, statement.span);
      for (const HandlerNode* clause : statement.handlers) {
        const auto& handler = clause->as<ExceptHandler>();
        if (handler.type != nullptr) {
          visit(*handler.type);
        } else if (clause != statement.handlers.back()) {
          fail(handler.span, "default 'except:' must be last");
        }
        if (handler.name != nullptr) check_assignable(handler.name, handler.span);
        visit_block(handler.body, BlockKind::Other, handler.span);
      }
      blocks_.pop_back();
    }
    visit_all(statement.finalbody);
    if (has_cleanup) blocks_.pop_back();
  }

  void visit_match(const Match& statement) {
    visit(*statement.subject);
    for (const MatchCase* clause : statement.cases) {
      check_pattern(*clause->pattern, clause->guard != nullptr || clause == statement.cases.back());
      if (clause->guard != nullptr) visit(*clause->guard);
      visit_all(clause->body);
    }
  }

  static void check_imported(Sequence<Alias*> names, Span span) {
    for (const Alias* alias : names) {
      const InternedName bound{bound_name(*alias), 0, 0};
      check_assignable(&bound, span);
    }
  }

  void visit_import(const ImportFrom& statement) const {
    const Span last =
        futures_.last_import != nullptr ? futures_.last_import->span : Span{-1, -1, -1, -1};
    const bool is_late =
        statement.span.line > last.end_line ||
        (statement.span.line == last.end_line && statement.span.column > last.end_column);
    if (is_late && is_future_import(statement)) {
      fail(statement.span, "from __future__ imports must occur at the beginning of the file");
    }
    check_imported(statement.names, statement.span);
  }

  template <class Body>
  void in_own_code(const Node& node, Body body) {
    const Scope* outer = std::exchange(scope_, &scopes_.of(node));
    const size_t outer_first_block = std::exchange(first_block_, blocks_.size());
    // A generator's body lies in a handler of StopIteration.
    if (node.is<AsyncFunctionDef>() || (node.is<FunctionDef>() && scope_->is_generator)) {
      blocks_.push_back(BlockKind::Other);
    }
    body();
    blocks_.resize(first_block_);
    scope_ = outer;
    first_block_ = outer_first_block;
  }

  void check_signature(const Arguments& arguments) {
    for_each_parameter(
        arguments, [](const Arg& parameter) { check_assignable(parameter.arg, parameter.span); });
    visit_all(arguments.defaults);
    visit_all(arguments.kw_defaults);
  }

  template <class Definition>
  void visit_function(const Definition& function) {
    check_signature(*function.args);
    check_assignable(function.name, function.span);
    visit_all(function.decorator_list);
    visit_all(function.type_params);
    for_each_parameter(*function.args,
                       [&](const Arg& parameter) { visit_annotation(parameter.annotation); });
    visit_annotation(function.returns);
    in_own_code(function, [&] { visit_all(function.body); });
  }

  void visit_class(const ClassDef& definition) {
    visit_all(definition.decorator_list);
    visit_all(definition.type_params);
    in_own_code(definition, [&] { visit_all(definition.body); });
    check_keywords(definition.keywords);
    visit_elements(definition.bases);
    visit_all(definition.keywords);
    check_assignable(definition.name, definition.span);
  }

  template <class Display>
  void visit_comprehension(const Display& display) {
    const Scope& own = scopes_.of(display);
    if (own.is_coroutine && !own.is_generator && !may_await() &&
        scope_->comprehension == ComprehensionKind::None) {
      fail(display.span, "asynchronous comprehension outside of an asynchronous function");
    }
    const auto visit_loops = [&] {
      for (const Comprehension* clause : display.generators) {
        if (clause != display.generators.front()) visit(*clause->iter);
        visit(*clause->target);
        visit_all(clause->ifs);
      }
      if constexpr (std::is_same_v<Display, DictComp>) {
        visit(*display.key);
        visit(*display.value);
      } else {
        visit(*display.elt);
      }
    };
    if (!own.is_inlined) in_own_code(display, visit_loops);
    visit(*display.generators.front()->iter);
    if (own.is_inlined) visit_loops();
  }

  const Options& options_;
  const Scopes& scopes_;
  const Futures& futures_;
  std::vector<Diagnostic>& warnings_;
  const Scope* scope_;
  std::vector<BlockKind> blocks_;
  size_t first_block_ = 0;  // Of the current code object.
};

}  // namespace

void check_assignable(Identifier name, Span span, Context context) {
  if (name->text != "__debug__") return;
  fail(span, context == Context::Del ? "cannot delete __debug__" : "cannot assign to __debug__");
}

void check_code(const Tree& tree, const Options& options, const Scopes& scopes,
                const Futures& futures, std::vector<Diagnostic>& warnings) {
  CodeChecker(options, scopes, futures, warnings).visit(*tree.root);
}

}  // namespace pyassay::syntax::analysis
