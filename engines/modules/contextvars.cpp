// _contextvars: variables whose values belong to a context, such as an asyncio task.
// https://docs.python.org/3.12/library/contextvars.html
#include "modules/contextvars.hpp"

#include "runtime/core/member_appearance.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/objects/instance.hpp"

namespace pyassay::modules {
namespace {

struct Variable : Object {
  static Type type;
  Ref<Str> name;
  Value fallback;
  void trace(Tracer& tracer) { tracer(name, fallback); }
};

struct Context : Object {
  static Type type;
  // Copies and views share it, so it is changed only through values_to_change().
  Ref<Dict> values;
  bool is_entered = false;
  void trace(Tracer& tracer) { tracer(values); }

  Ref<Dict> values_to_change() {
    if (values->references > 1) values = values->copy();
    return values;
  }
};

struct Token : Object {
  static Type type;
  Ref<Context> context;
  Ref<Variable> variable;
  Value old_value;
  bool is_used = false;
  void trace(Tracer& tracer) { tracer(context, variable, old_value); }
};

std::string describe_missing(Thread&, View) { return "<Token.MISSING>"; }
const Member missing_members[] = {slot<Slot::Repr, &describe_missing>()};
Type missing_type{layout_of<Object>, "Token.MISSING", missing_members};
View missing() {
  return interpreter.state.once([] { return make_plain_object(missing_type); });
}

Ref<Context>& current_context() {
  return current_thread().state.once([] { return make<Context>(make_dict()); });
}

// Context

Result<Value> create_context(Thread& thread, View, const Arguments& arguments) {
  if (arguments.count == 0 && arguments.keyword_names == nullptr) return make<Context>(make_dict());
  return thread.raise(TypeError, "Context() does not accept any arguments");
}

// Empty if the variable has no value there.
Result<View> find(Thread& thread, Context& self, View key) {
  if (is<Variable>(key)) return self.values->find(thread, key);
  return thread.raise(TypeError, "a ContextVar key was expected, got {}", TRY(repr(thread, key)));
}

Result<Value> subscript(Thread& thread, Context& self, View key) {
  if (const View value = TRY(find(thread, self, key))) return value;
  return raise_key_error(thread, key);
}

Result<bool> has_variable(Thread& thread, Context& self, View key) {
  return !TRY(find(thread, self, key)).empty();
}

Result<Value> get_or(Thread& thread, Context& self, View key, View fallback) {
  const View value = TRY(find(thread, self, key));
  return value ? value : fallback;
}

int64_t count_variables(Thread&, Context& self) { return self.values->size(); }
Result<Value> iterate_variables(Thread& thread, Context& self) {
  return iterate(thread, self.values);
}

template <Literal name>
Result<Value> view(Thread& thread, Context& self) {
  return call_method(thread, self.values, operator""_name < name>());
}

Ref<Context> copy(Thread&, Context& self) { return make<Context>(self.values); }

Result<Value> compare_contexts(Thread& thread, Context& self, View other, Comparison comparison) {
  if (!is<Context>(other) || !is_equality(comparison)) return NotImplemented;
  return compare(thread, comparison, Value(self.values), Value(as<Context>(other).values));
}

Result<Value> run(Thread& thread, Context& self, const Arguments& arguments) {
  if (arguments.count == 0) {
    return thread.raise(TypeError, "run() missing 1 required positional argument");
  }
  if (self.is_entered) {
    return thread.raise(RuntimeError, "cannot enter context: {} is already entered",
                        TRY(repr(thread, self)));
  }
  self.is_entered = true;
  Ref<Context> outer = std::exchange(current_context(), self);
  const Result<Value> result = vectorcall(thread, arguments[0], arguments.without_first());
  current_context() = std::move(outer);
  self.is_entered = false;
  return result;
}

// ContextVar

Result<Value> create_variable(Thread& thread, Type&, View name, View fallback) {
  if (!is<Str>(name)) return thread.raise(TypeError, "context variable name must be a str");
  TRY(hash(thread, name));
  return make<Variable>(as<Str>(name), fallback);
}

Result<Value> get_value(Thread& thread, Variable& self, View fallback) {
  Dict& values = *current_context()->values;
  if (const View value = TRY(values.find(thread, self, hash_identity(self)))) return value;
  if (fallback) return fallback;
  if (self.fallback) return self.fallback;
  return thread.raise_with(LookupError, self);
}

Result<Value> set_value(Thread& thread, Variable& self, View value) {
  Context& context = *current_context();
  Ref<Token> token = make<Token>(context, self, TRY(context.values->find(thread, self)));
  TRY(context.values_to_change()->set(thread, self, value));
  return token;
}

Status reset_value(Thread& thread, Variable& self, View given) {
  Token* const token = try_as<Token>(given);
  const char* complaint = nullptr;
  if (token == nullptr) {
    return thread.raise(TypeError, "expected an instance of Token, got {}",
                        TRY(repr(thread, given)));
  }
  if (token->is_used) {
    return thread.raise(RuntimeError, "{} has already been used once", TRY(repr(thread, given)));
  }
  if (token->context.get() != current_context().get()) complaint = "in a different Context";
  if (token->variable.get() != &self) complaint = "by a different ContextVar";
  if (complaint != nullptr) {
    return thread.raise(ValueError, "{} was created {}", TRY(repr(thread, given)), complaint);
  }
  token->is_used = true;
  // The old value outlives the reference to the dict, so that its finalizer may set variables.
  const Value replaced = TRY(token->context->values->find(thread, self));
  const Ref<Dict> values = token->context->values_to_change();
  if (token->old_value) return values->set(thread, self, token->old_value);
  return TRY(values->remove(thread, self)) ? Status{} : thread.raise_with(LookupError, self);
}

Result<std::string> describe_variable(Thread& thread, Variable& self) {
  const std::string fallback =
      self.fallback ? " default=" + TRY(repr(thread, self.fallback))->utf8() : "";
  return fmt::format("<ContextVar name={}{} at {:#x}>", TRY(repr(thread, self.name)), fallback,
                     View(self).bits());
}

// Token

Result<Value> refuse_token(Thread& thread, View, const Arguments&) {
  return thread.raise(RuntimeError, "Tokens can only be created by ContextVars");
}

View get_old_value(Thread&, Token& self) {
  return self.old_value ? View(self.old_value) : missing();
}

View compare_tokens(Thread&, View, View, Comparison) { return NotImplemented; }

Result<std::string> describe_token(Thread& thread, Token& self) {
  return fmt::format("<Token{} var={} at {:#x}>", self.is_used ? " used" : "",
                     TRY(repr(thread, self.variable)), View(self).bits());
}

const Member context_members[] = {
    slot<Slot::New, &create_context>(),
    slot<Slot::GetItem, &subscript>(),
    slot<Slot::Contains, &has_variable>(),
    slot<Slot::Length, &count_variables>(),
    slot<Slot::Iterate, &iterate_variables>(),
    slot<Slot::Compare, &compare_contexts>(),
    method<&get_or>("get(key, default=None, /)", "The variable's value here, or the default."),
    method<&view<"items">>("items()", "The variables that have values here, with those values."),
    method<&view<"keys">>("keys()", "The variables that have values here."),
    method<&view<"values">>("values()", "The values that variables have here."),
    method<&copy>("copy()", "A separate context with the same values."),
    method<&run>("run(*args, **kwargs)", "Call the first argument with the rest, in this context."),
};

const Member variable_members[] = {
    constructor<&create_variable, "ContextVar(name, /, *, default=?)">(),
    slot<Slot::Repr, &describe_variable>(),
    method<&get_value>("get(default=?, /)", "The value in the current context, or a default."),
    method<&set_value>("set(value, /)", "Set the value; return a token that undoes this."),
    method<&reset_value>("reset(token, /)", "Undo the set() that gave the token."),
    class_method<&class_getitem>("__class_getitem__(item, /)", "A type hint for such a variable."),
    field<&Variable::name>("name"),
};

const Member token_members[] = {
    slot<Slot::New, &refuse_token>(),
    slot<Slot::Repr, &describe_token>(),
    // Makes tokens unhashable.
    slot<Slot::Compare, &compare_tokens>(),
    class_method<&class_getitem>("__class_getitem__(item, /)", "A type hint for such a token."),
    shown_as_attribute(field<&Token::variable>("var")),
    attribute<&get_old_value>("old_value"),
};

Type Context::type{layout_of<Context>,
                   "_contextvars.Context",
                   context_members,
                   {.flags = type_flag::weak_referenceable | type_flag::mapping_only,
                    .doc = "A mapping from context variables to their values."}};
Type Variable::type{layout_of<Variable>,
                    "_contextvars.ContextVar",
                    variable_members,
                    {.doc = "A variable that has a value of its own in each context."}};
Type Token::type{layout_of<Token>,
                 "_contextvars.Token",
                 token_members,
                 {.doc = "Remembers what a context variable was before it was set."}};

const Member functions[] = {
    function<&copy_current_context>("copy_context()", "A copy of the current context."),
};

Status populate(Thread&, Module& module) {
  Token::type.modified();
  Token::type.dict().set("MISSING"_name, missing());
  for (Type* type : {&Context::type, &Variable::type, &Token::type}) module.add(*type);
  return {};
}

}  // namespace

Value copy_current_context(Thread& thread) { return copy(thread, *current_context()); }

extern const NativeModule contextvars_module{"_contextvars", "Context variables.", functions,
                                             &populate};

}  // namespace pyassay::modules
