// The steps of the import statement.
#include "runtime/execution/statements.hpp"

#include "runtime/execution/frame_object.hpp"
#include "runtime/system/import/import.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::runtime {
namespace {

// Null unless the attribute is a str.
Ref<Str> text_attribute(Thread& thread, View module, Str& name) {
  Result<Value> value = get_optional_attribute(thread, module, name);
  if (!value.failed()) return try_as<Str>(value.take());
  thread.take_exception();
  return {};
}

Failure raise_cannot_import(Thread& thread, View module, Str* module_name, Str& name) {
  const Ref<Str> path =
      is<Module>(module) ? try_as<Str>(as<Module>(module).dict->find("__file__"_name)) : nullptr;
  const Ref<Str> wanted = TRY(repr(thread, name));
  const Ref<Str> source =
      TRY(repr(thread, module_name != nullptr ? *module_name : "<unknown module name>"_name));
  const std::string message =
      path && importing::is_initializing(thread, module)
          ? fmt::format(
                "cannot import name {} from partially initialized module {} (most likely "
                "due to a circular import) ({})",
                wanted, source, path)
          : fmt::format("cannot import name {} from {} ({})", wanted, source,
                        path ? path->utf8() : "unknown location");
  return importing::raise_import_error(thread, ImportError, message, module_name, path, name);
}

}  // namespace

Result<Value> import_name(Thread& thread, Frame& frame, Str& name, View from_list, View level) {
  const Value import = TRY(get_optional_item(thread, frame.builtins(), "__import__"_name));
  if (!import) return thread.raise(ImportError, "__import__ not found");
  const Value locals =
      (frame.code->flags & code_flag::optimized) == 0 ? frame.locals.or_none() : None;
  return call(thread, import, name, frame.globals, locals, from_list, level);
}

Result<Value> import_from(Thread& thread, View module, Str& name) {
  if (Value found = TRY(get_optional_attribute(thread, module, name))) return found;
  // In a circular import a submodule is registered before its package has it as an attribute.
  const Ref<Str> module_name = text_attribute(thread, module, "__name__"_name);
  if (module_name) {
    const Ref<Str> qualified = make_str(fmt::format("{}.{}", module_name, name));
    if (const View submodule = loaded_modules().find(*qualified)) return submodule;
  }
  return raise_cannot_import(thread, module, module_name.get(), name);
}

Status import_star(Thread& thread, Frame& frame, View module) {
  Value names = TRY(get_optional_attribute(thread, module, "__all__"_name));
  const bool is_listed = !names.empty();
  if (!is_listed) {
    const Value dict = TRY(get_optional_attribute(thread, module, "__dict__"_name));
    if (!dict)
      return thread.raise(ImportError, "from-import-* object has no __dict__ and no __all__");
    names = TRY(to_list(thread, TRY(call_method(thread, dict, "keys"_name))));
  } else if (!is_sequence(names)) {
    return thread.raise(TypeError, "'{}' object does not support indexing", type_name(names));
  }
  return for_each(thread, names, [&](View item) -> Status {
    if (!is<Str>(item)) {
      const Value name = TRY(get_attribute(thread, module, "__name__"_name));
      if (!is<Str>(name)) {
        return thread.raise(TypeError, "module __name__ must be a string, not {}", type_name(name));
      }
      return thread.raise(TypeError, "{} in {}.{} must be str, not {}", is_listed ? "Item" : "Key",
                          as<Str>(name), is_listed ? "__all__" : "__dict__", type_name(item));
    }
    Str& name = as<Str>(item);
    if (!is_listed && name.size() > 0 && name[0] == '_') return {};
    return store_name(thread, frame, name, TRY(get_attribute(thread, module, name)));
  });
}

}  // namespace pyassay::runtime
