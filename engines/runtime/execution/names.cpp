// Reading, binding and deleting names in namespaces.
#include "runtime/execution/statements.hpp"
#include "runtime/native.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::runtime {
namespace {

// Empty if it is absent. A subclass of dict may override the lookup, and so may a key.
Result<Value> look_up(Thread& thread, View scope, Str& name) {
  Dict* const plain = try_as_exactly<Dict>(scope);
  if (plain != nullptr && plain->has_only_str_keys) return plain->find(name);
  return get_optional_item(thread, scope, name);
}

Failure raise_undefined(Thread& thread, Str& name) {
  return raise_about_name(thread, NameError, fmt::format("name '{}' is not defined", name), name);
}

Result<Value> load_builtin(Thread& thread, Frame& frame, Str& name) {
  if (Value found = TRY(look_up(thread, frame.builtins(), name))) return found;
  // A frame's builtins are a dict. Whatever else a program has put there is asked in its own way.
  const Value named = frame.globals->find("__builtins__"_name);
  if (named && !is<Dict>(named) && !is<Module>(named)) {
    if (Value found = TRY(look_up(thread, named, name))) return found;
  }
  return raise_undefined(thread, name);
}

}  // namespace

Result<Value> load_global(Thread& thread, Frame& frame, Str& name) {
  if (Value found = TRY(look_up(thread, frame.globals, name))) return found;
  return load_builtin(thread, frame, name);
}

Status delete_global(Thread& thread, Frame& frame, Str& name) {
  return frame.globals->remove(name) ? Status{} : raise_undefined(thread, name);
}

Result<Value> load_name(Thread& thread, Frame& frame, Str& name) {
  if (!frame.locals) return thread.raise(SystemError, "no locals found");
  if (Value found = TRY(look_up(thread, frame.locals, name))) return found;
  if (const View found = frame.globals->find(name)) return found;
  return load_builtin(thread, frame, name);
}

Status store_name(Thread& thread, Frame& frame, Str& name, View value) {
  if (Dict* plain = try_as_exactly<Dict>(frame.locals)) {
    plain->set(name, value);
    return {};
  }
  if (!frame.locals) return thread.raise(SystemError, "no locals found when storing '{}'", name);
  return set_item(thread, frame.locals, name, value);
}

Status delete_name(Thread& thread, Frame& frame, Str& name) {
  if (!frame.locals) return thread.raise(SystemError, "no locals when deleting '{}'", name);
  if (!delete_item(thread, frame.locals, name).failed()) return {};
  thread.take_exception();
  return raise_undefined(thread, name);
}

Failure raise_unbound_variable(Thread& thread, const Code& code, int slot) {
  Str& name = code.variable_name(slot);
  if (slot < code.variable_count - code.free_count) {
    return thread.raise(UnboundLocalError,
                        "cannot access local variable '{}' where it is not associated with a value",
                        name);
  }
  return raise_about_name(thread, NameError,
                          fmt::format("cannot access free variable '{}' where it is not associated "
                                      "with a value in enclosing scope",
                                      name),
                          name);
}

Status set_up_annotations(Thread& thread, Frame& frame) {
  if (!frame.locals)
    return thread.raise(SystemError, "no locals found when setting up annotations");
  if (TRY(look_up(thread, frame.locals, "__annotations__"_name))) return {};
  return store_name(thread, frame, "__annotations__"_name, make_dict());
}

Result<Value> load_build_class(Thread& thread, Frame& frame) {
  if (Value found = TRY(look_up(thread, frame.builtins(), "__build_class__"_name))) return found;
  return thread.raise(NameError, "__build_class__ not found");
}

Result<Value> display(Thread& thread, View value) {
  const Value hook = sys_dict().find("displayhook"_name);
  if (!hook) return thread.raise(RuntimeError, "lost sys.displayhook");
  return call(thread, hook, value);
}

}  // namespace pyassay::runtime
