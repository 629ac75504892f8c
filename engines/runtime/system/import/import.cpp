// __import__: from a name in an import statement to a module.
// https://docs.python.org/3.12/reference/import.html
#include "runtime/system/import/import.hpp"

#include "runtime/errors/layouts.hpp"
#include "runtime/execution/frame_object.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/system/import/locks.hpp"
#include "runtime/system/import/stand_ins.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"
#include "runtime/text/text.hpp"

namespace pyassay::runtime::importing {
namespace {

Result<Value> import_absolute(Thread& thread, Str& name);

int64_t last_dot(Str& name) { return find_last(name, Text(".")); }

Result<Ref<Str>> package_of(Thread& thread, View globals) {
  if (!globals) return raise_key_error(thread, "'__name__' not in globals"_name);
  if (!is<Dict>(globals)) return thread.raise(TypeError, "globals must be a dict");
  Dict& names = as<Dict>(globals);
  const Value package = names.find("__package__"_name);
  const Value specification = names.find("__spec__"_name);
  if (!package.is_empty_or_none() && !is<Str>(package)) {
    return thread.raise(TypeError, "package must be a string");
  }
  if (!specification.is_empty_or_none()) {
    const Value parent = TRY(get_attribute(thread, specification, "parent"_name));
    if (!is<Str>(package)) {
      if (!is<Str>(parent)) return thread.raise(TypeError, "__spec__.parent must be a string");
      return as<Str>(parent);
    }
    if (!TRY(identical_or_equal(thread, package, parent))) {
      TRY(warn(thread, DeprecationWarning, "__package__ != __spec__.parent"));
    }
  }
  if (is<Str>(package)) return as<Str>(package);
  TRY(warn(
      thread, ImportWarning,
      "can't resolve package from __spec__ or __package__, falling back on __name__ and __path__"));
  const Value name = names.find("__name__"_name);
  if (!name) return raise_key_error(thread, "'__name__' not in globals"_name);
  if (!is<Str>(name)) return thread.raise(TypeError, "__name__ must be a string");
  if (names.find("__path__"_name)) return as<Str>(name);
  return substring(thread, as<Str>(name), 0, std::max<int64_t>(0, last_dot(as<Str>(name))));
}

Result<Ref<Str>> resolve_relative(Thread& thread, Str& name, View globals, int level) {
  Ref<Str> base = TRY(package_of(thread, globals));
  if (base->size() == 0) {
    return thread.raise(ImportError, "attempted relative import with no known parent package");
  }
  for (; level > 1; --level) {
    if (last_dot(*base) < 0) {
      return thread.raise(ImportError, "attempted relative import beyond top-level package");
    }
    base = TRY(substring(thread, *base, 0, last_dot(*base)));
  }
  return name.size() == 0 ? base : make_str(fmt::format("{}.{}", base, name));
}

Failure raise_not_found(Thread& thread, Str& name, std::string_view detail = {}) {
  const Ref<Str> quoted = TRY(repr(thread, name));
  return raise_import_error(thread, ModuleNotFoundError,
                            fmt::format("No module named {}{}", quoted, detail), name);
}

// The parent lists the child meanwhile, for the message about a circular import.
Result<Value> load_submodule(Thread& thread, View specification, View parent, Str& child) {
  const Value owner = TRY(get_optional_attribute(thread, parent, "__spec__"_name));
  const Ref<List> loading = owner ? try_as<List>(TRY(get_optional_attribute(
                                        thread, owner, "_uninitialized_submodules"_name)))
                                  : nullptr;
  if (loading) TRY(loading->append(thread, child));
  const Result<Value> module = load_module(thread, specification);
  if (loading && loading->size() > 0) loading->remove_at(loading->size() - 1);
  return module;
}

bool needs_importlib() {
  return active_importlib() || (!library_folder().empty() && !are_hooks_untouched());
}

// importlib imports parents and submodules with the original __import__.
Value original_import() { return make<NativeFunction>(&import_functions.begin()->native); }

Result<Value> import_with_importlib(Thread& thread, Str& name) {
  return call_method(thread, active_importlib(), "_find_and_load"_name, name, original_import());
}

Result<Value> import_natively(Thread& thread, Str& name) {
  const int64_t dot = last_dot(name);
  Value parent;
  Value path = None;
  if (dot > 0) {
    const Ref<Str> parent_name = TRY(substring(thread, name, 0, dot));
    parent = TRY(import_absolute(thread, *parent_name));
    // Importing the parent may have imported this, or changed the hooks.
    if (loaded_modules().find(name) || needs_importlib()) return import_absolute(thread, name);
    path = TRY(get_optional_attribute(thread, parent, "__path__"_name));
    if (!path) {
      return raise_not_found(thread, name,
                             fmt::format("; {} is not a package", TRY(repr(thread, parent_name))));
    }
  }
  const Value specification = TRY(find_specification(thread, name, path));
  if (active_importlib()) return import_with_importlib(thread, name);
  if (!specification) return raise_not_found(thread, name);
  if (!parent) return load_module(thread, specification);
  Str& child = intern(*TRY(substring(thread, name, dot + 1, name.size())));
  Value module = TRY(load_submodule(thread, specification, parent, child));
  if (set_attribute(thread, parent, child, module).failed()) {
    if (!thread.catch_exception(AttributeError)) return Failure{};
    TRY(warn(thread, ImportWarning,
             fmt::format("Cannot set an attribute for child module '{}'", name)));
  }
  return module;
}

// The machinery's frames tell the reader nothing, unless the fault is in the machinery itself.
void hide_importlib_frames(BaseException& exception) {
  const bool hides_all = is_instance_of(exception, ImportError);
  Ref<Traceback>* run_start = nullptr;
  for (Ref<Traceback>* link = &exception.traceback; *link;) {
    const Code& code = *(*link)->frame->code;
    if (!code.filename->utf8().starts_with("<frozen importlib._bootstrap")) {
      run_start = nullptr;
    } else {
      if (run_start == nullptr) run_start = link;
      if (hides_all || code.name->equals("_call_with_frames_removed") ||
          (code.name->equals("exec_module") && !(*link)->next)) {
        *run_start = (*link)->next;
        link = run_start;
        continue;
      }
    }
    link = &(*link)->next;
  }
}

Result<Value> search_path_for(Thread& thread, Str& name) {
  if (last_dot(name) < 0) return None;
  const Value parent = loaded_modules().find(*TRY(substring(thread, name, 0, last_dot(name))));
  return parent ? get_optional_attribute(thread, parent, "__path__"_name) : Value();
}

Status add_explanation(Thread& thread, ImportException& error, Str& name) {
  const Value path = TRY(search_path_for(thread, name));
  const std::string reason = path ? TRY(explain_absence(thread, name, path)) : "";
  if (reason.empty()) return {};
  error.message = make_str(fmt::format("No module named '{}': {}", name, reason));
  error.arguments = make_tuple({error.message});
  return {};
}

bool is_about(BaseException& exception, Str& name) {
  if (!is_instance_of(exception, ModuleNotFoundError)) return false;
  const Str* const missing = try_as<Str>(static_cast<ImportException&>(exception).name);
  return missing != nullptr && missing->equals(name);
}

Result<Value> import_unloaded(Thread& thread, Str& name) {
  if (!library_folder().empty()) {
    if (name.equals(core_name) || name.equals(external_name)) {
      TRY(hand_over(thread));
      return import_absolute(thread, name);
    }
    // This module can only be imported by way of os, which CPython's start-up has always imported.
    if (name.equals("genericpath") && !loaded_modules().find("os"_name)) {
      TRY(import_absolute(thread, "os"_name));
      return import_absolute(thread, name);
    }
  }
  if (!needs_importlib()) return import_natively(thread, name);
  if (!active_importlib()) TRY(hand_over(thread));
  return import_with_importlib(thread, name);
}

Result<Value> import_absolute(Thread& thread, Str& name) {
  if (Value loaded = loaded_modules().find(name)) {
    if (!loaded.is_none()) {
      TRY(wait_until_initialized(thread, name, loaded));
      return loaded;
    }
    return raise_import_error(thread, ModuleNotFoundError,
                              fmt::format("import of {} halted; None in sys.modules", name), name);
  }
  const Nesting nesting(thread);
  TRY(nesting.check(" while importing"));
  const Result<Value> module = import_unloaded(thread, name);
  if (!module.failed()) return module;
  Ref<BaseException> failure = thread.take_exception();
  hide_importlib_frames(*failure);
  if (is_about(*failure, name)) TRY(add_explanation(thread, as<ImportException>(failure), name));
  return thread.restore(std::move(failure));
}

// `from package import names` imports those that are submodules.
Status import_submodules(Thread& thread, View package, View names, bool are_from_all) {
  return for_each(thread, names, [&](View item) -> Status {
    const auto package_name = [&]() -> Result<Ref<Str>> {
      return to_str(thread, TRY(get_attribute(thread, package, "__name__"_name)));
    };
    if (!is<Str>(item)) {
      return thread.raise(TypeError, "Item in {} must be str, not {}",
                          are_from_all ? TRY(package_name())->utf8() + ".__all__" : "``from list''",
                          type_name(item));
    }
    if (as<Str>(item).equals("*")) {
      const Value all =
          are_from_all ? Value() : TRY(get_optional_attribute(thread, package, "__all__"_name));
      return all ? import_submodules(thread, package, all, true) : Status{};
    }
    if (TRY(get_optional_attribute(thread, package, as<Str>(item)))) return {};
    const Ref<Str> name = make_str(fmt::format("{}.{}", TRY(package_name()), as<Str>(item)));
    const Result<Value> module = import_absolute(thread, *name);
    if (module.failed() && is_about(*thread.pending_exception, *name) &&
        !loaded_modules().find(*name)) {
      thread.take_exception();
      return {};
    }
    TRY(module);
    return {};
  });
}

Status handle_from_list(Thread& thread, View package, View names) {
  const View importlib = active_importlib();
  if (!importlib) return import_submodules(thread, package, names, false);
  const Result<Value> outcome =
      call_method(thread, importlib, "_handle_fromlist"_name, package, names, original_import());
  if (outcome.failed()) hide_importlib_frames(*thread.pending_exception);
  TRY(outcome);
  return {};
}

Result<Value> import_function(Thread& thread, View name, View globals, View, View from_list,
                              int level) {
  return import_at_level(thread, name, globals, from_list, level);
}

constexpr Member functions[] = {
    function<&import_function>("__import__(name, globals=?None, locals=None, fromlist=(), level=0)",
                               "What the import statement calls."),
};

}  // namespace

constinit const Members import_functions = functions;

Result<Value> import_at_level(Thread& thread, View name, View globals, View from_list, int level) {
  if (!is<Str>(name)) return thread.raise(TypeError, "module name must be a string");
  if (level < 0) return thread.raise(ValueError, "level must be >= 0");
  Str& given = as<Str>(name);
  if (level == 0 && given.size() == 0) return thread.raise(ValueError, "Empty module name");
  const Ref<Str> absolute =
      level > 0 ? TRY(resolve_relative(thread, given, globals, level)) : given;
  Value module = TRY(import_absolute(thread, *absolute));
  if (from_list && TRY(is_true(thread, from_list))) {
    const bool is_package =
        is_exactly<Module>(module)
            ? !as<Module>(module).dict->find("__path__"_name).empty()
            : !TRY(get_optional_attribute(thread, module, "__path__"_name)).empty();
    if (is_package) TRY(handle_from_list(thread, module, from_list));
    return module;
  }
  // `import a.b` binds `a`.
  const int64_t dot = find_first(given, U'.');
  if (dot < 0) return module;
  const Ref<Str> head = TRY(substring(thread, *absolute, 0, absolute->size() - given.size() + dot));
  return import_absolute(thread, *head);
}

bool is_initializing(Thread& thread, View module) {
  const auto flag_of = [&]() -> Result<bool> {
    const Value specification = TRY(get_attribute(thread, module, "__spec__"_name));
    return is_true(thread, TRY(get_attribute(thread, specification, "_initializing"_name)));
  };
  Result<bool> flag = flag_of();
  thread.take_exception();
  return flag.take();
}

Failure raise_import_error(Thread& thread, Type& type, std::string_view message, View name,
                           View path, View name_from) {
  const Ref<Str> text = make_str(message);
  Ref<BaseException> made = allocate_exception(type, make_tuple({text}));
  auto& error = static_cast<ImportException&>(*made);
  error.message = text;
  error.name = name;
  error.path = path;
  error.name_from = name_from;
  return thread.raise(std::move(made));
}

}  // namespace pyassay::runtime::importing

namespace pyassay::runtime {

Result<Value> import_module(Thread& thread, std::string_view name) {
  return importing::import_absolute(thread, intern(name));
}

Result<Value> import_attribute(Thread& thread, std::string_view module, Str& name) {
  return get_attribute(thread, TRY(import_module(thread, module)), name);
}

}  // namespace pyassay::runtime
