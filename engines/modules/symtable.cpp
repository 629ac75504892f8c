// _symtable: the result of scope analysis. https://docs.python.org/3.12/library/symtable.html
#include "modules/module.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace {

using syntax::Binding;
using syntax::ScopeKind;
namespace usage = syntax::usage;

// A symbol's flags hold its usage, and its binding from this bit on.
constexpr int binding_shift = 12;

struct Entry : Object {
  static Type type;
  Ref<Str> name;
  int kind;
  int line;
  int nested;
  Ref<Dict> symbols;
  Ref<List> parameters;
  Ref<List> children;
  void trace(Tracer& tracer) { tracer(symbols, parameters, children); }
};

Value identify(Thread&, Entry& self) { return identity_of(self); }

Result<std::string> describe(Thread& thread, Entry& self) {
  const Ref<Str> identity = TRY(repr(thread, identity_of(self)));
  return fmt::format("<symtable entry {}({}), line {}>", self.name, identity, self.line);
}

const Member entry_members[] = {
    field<&Entry::name>("name"),         field<&Entry::kind>("type"),
    field<&Entry::line>("lineno"),       field<&Entry::nested>("nested"),
    field<&Entry::symbols>("symbols"),   field<&Entry::parameters>("varnames"),
    field<&Entry::children>("children"), attribute<&identify>("id"),
    slot<Slot::Repr, &describe>(),
};

Type Entry::type{
    layout_of<Entry>, "symtable entry", entry_members, {.flags = type_flag::weak_referenceable}};

Result<Ref<Entry>> make_entry(Thread& thread, const syntax::Scope& scope) {
  const Nesting nesting(thread);
  TRY(nesting.check(" during compilation"));
  const int line = scope.kind == ScopeKind::Module ? 0 : scope.node->span.line;
  Ref<Entry> entry = make<Entry>(Ref(intern(scope.name->text)), static_cast<int>(scope.kind), line,
                                 int{scope.is_nested}, make_dict(), make_list(), make_list());
  for (const syntax::Symbol& symbol : scope.symbols) {
    entry->symbols->set(intern(symbol.name->text),
                        make_int(symbol.usage | static_cast<int>(symbol.binding) << binding_shift));
  }
  for (const syntax::Identifier parameter : scope.parameters) {
    TRY(entry->parameters->append(thread, intern(parameter->text)));
  }
  for (const syntax::Scope* child : scope.children) {
    Value converted = TRY(make_entry(thread, *child));
    TRY(entry->children->append(thread, std::move(converted)));
  }
  return entry;
}

Result<Ref<Entry>> symtable(Thread& thread, View source, View path, const std::string& start) {
  const Ref<Str> filename = make_str(TRY(to_system_text(thread, path)));
  if (start != "exec" && start != "eval" && start != "single") {
    return thread.raise(ValueError, "symtable() arg 3 must be 'exec' or 'eval' or 'single'");
  }
  const syntax::Mode evaluating = start == "eval" ? syntax::Mode::Eval : syntax::Mode::Single;
  const auto options = syntax_options(start == "exec" ? syntax::Mode::Exec : evaluating, false);
  const auto unit = TRY(parse_object(thread, source, *filename, options));
  TRY(analyze_unit(thread, *unit, *filename));
  return make_entry(thread, unit->scopes.module());
}

const Member functions[] = {
    function<&symtable>("symtable(source, filename, startstr, /)",
                        "The outermost scope of the source."),
};

Status populate(Thread&, Module& module) {
  const auto add = [&](const char* name, auto value) {
    module.add(name, make_int(static_cast<int>(value)));
  };
  add("USE", usage::read);
  add("DEF_GLOBAL", usage::global);
  add("DEF_NONLOCAL", usage::nonlocal);
  add("DEF_LOCAL", usage::local);
  add("DEF_PARAM", usage::parameter);
  add("DEF_FREE", 1 << 5);  // never set, in CPython either
  add("DEF_FREE_CLASS", usage::free_in_class);
  add("DEF_IMPORT", usage::imported);
  add("DEF_BOUND", usage::bound);
  add("DEF_ANNOT", usage::annotated);
  add("TYPE_FUNCTION", ScopeKind::Function);
  add("TYPE_CLASS", ScopeKind::Class);
  add("TYPE_MODULE", ScopeKind::Module);
  add("TYPE_ANNOTATION", ScopeKind::Annotation);
  add("TYPE_TYPE_VAR_BOUND", ScopeKind::TypeVarBound);
  add("TYPE_TYPE_ALIAS", ScopeKind::TypeAlias);
  add("TYPE_TYPE_PARAM", ScopeKind::TypeParameters);
  add("LOCAL", Binding::Local);
  add("GLOBAL_EXPLICIT", Binding::GlobalExplicit);
  add("GLOBAL_IMPLICIT", Binding::GlobalImplicit);
  add("FREE", Binding::Free);
  add("CELL", Binding::Cell);
  add("SCOPE_OFF", binding_shift);
  add("SCOPE_MASK", 0xf);
  return {};
}

}  // namespace

extern const NativeModule symtable_module{"_symtable", "The result of scope analysis.", functions,
                                          &populate};

}  // namespace pyassay::modules
