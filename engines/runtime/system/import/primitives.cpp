// _imp: what importlib needs from the interpreter. There are no frozen or extension modules.
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/import/bytecode_cache.hpp"
#include "runtime/system/import/import.hpp"
#include "runtime/system/import/locks.hpp"

namespace pyassay::runtime::importing {
namespace {

void acquire_lock(Thread& thread) { import_lock().acquire_whatever_happens(thread); }
bool lock_is_held(Thread&) { return import_lock().depth > 0; }
Status release_lock(Thread& thread) {
  if (!import_lock().is_owned_by(thread))
    return thread.raise(RuntimeError, "not holding the import lock");
  import_lock().release();
  return {};
}

int is_builtin(Thread&, Str& name) {
  if (name.equals("sys") || name.equals("builtins")) return -1;
  return find_native_module(name) != nullptr ? 1 : 0;
}

Result<Value> create_builtin(Thread& thread, View specification) {
  const Value name = TRY(get_attribute(thread, specification, "name"_name));
  if (!is<Str>(name))
    return thread.raise(TypeError, "name must be string, not {}", type_name(name));
  const NativeModule* const definition = find_native_module(as<Str>(name));
  return definition != nullptr ? create_native_module(thread, *definition) : None;
}

// create_builtin() has done it all.
int execute_builtin(Thread&, View) { return 0; }

Status refuse_extension(Thread& thread, View specification, View) {
  const Value name = TRY(get_attribute(thread, specification, "name"_name));
  return raise_import_error(thread, ImportError, "pyassay's engines cannot load C extensions",
                            name);
}

Ref<List> no_names(Thread&) { return make_list(); }
bool is_frozen(Thread&, Str&) { return false; }
View find_frozen(Thread&, Str&, bool) { return None; }

Status refuse_frozen(Thread& thread, Str& name, View) {
  return raise_import_error(thread, ImportError,
                            fmt::format("No such frozen object named '{}'", name), name);
}

// With no frozen modules, there is nothing to turn on or off.
void override_frozen(Thread&, int) {}

void fix_filename(Thread&, Code& code, Str& path) { rename_code(code, path); }

Ref<Bytes> source_hash(Thread&, int64_t, Buffer& source) {
  return make_bytes(hash_source(source.view()));
}

const Member functions[] = {
    function<&acquire_lock>("acquire_lock()", "Take the import lock."),
    function<&release_lock>("release_lock()", "Give the import lock back."),
    function<&lock_is_held>("lock_held()", "Whether the import lock is taken."),
    function<&is_builtin>("is_builtin(name, /)",
                          "1 for a native module, -1 if it is made only once."),
    function<&create_builtin>("create_builtin(spec, /)", "Make a native module."),
    function<&execute_builtin>("exec_builtin(mod, /)", "Finish making a native module."),
    function<&no_names>("extension_suffixes()", "The suffixes of C extensions: none."),
    function<&refuse_extension>("create_dynamic(spec, file=None, /)", "Raise ImportError."),
    function<&no_names>("_frozen_module_names()", "The frozen modules: none."),
    function<&is_frozen>("is_frozen(name, /)", "Always False."),
    function<&find_frozen>("find_frozen(name, /, *, withdata=False)", "Always None."),
    function<&refuse_frozen>("get_frozen_object(name, data=None, /)", "Raise ImportError."),
    function<&refuse_frozen>("is_frozen_package(name, data=None, /)", "Raise ImportError."),
    function<&override_frozen>("_override_frozen_modules_for_tests(override, /)", "Has no effect."),
    function<&fix_filename>("_fix_co_filename(code, path, /)", "Rename the file of moved code."),
    function<&source_hash>("source_hash(key, source)", "The hash that validates cached bytecode."),
};

Status populate(Thread&, Module& module) {
  module.add("check_hash_based_pycs", "default"_name);
  return {};
}

}  // namespace

const NativeModule imp_module{"_imp", "What importlib needs from the interpreter.", functions,
                              &populate};

}  // namespace pyassay::runtime::importing
