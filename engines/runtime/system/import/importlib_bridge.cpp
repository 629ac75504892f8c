// Loads importlib's two bootstrap modules from the library and puts them in charge.
#include <algorithm>

#include "runtime/objects/descriptors.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/import/bytecode_cache.hpp"
#include "runtime/system/import/import.hpp"
#include "runtime/system/import/pristine_importlib.hpp"
#include "runtime/system/import/stand_ins.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"

namespace pyassay::runtime::importing {
namespace {

struct Bootstrap {
  Value core;
  Value external;
  Value source_loader;
  bool is_active = false;
};

Bootstrap& bootstrap() {
  static auto* const state = new Bootstrap;
  return *state;
}

// Tracebacks and warnings recognise the machinery by the file names that it has in CPython.
Result<Value> run_bootstrap_file(Thread& thread, Str& name, std::string stem) {
  const std::string path = fmt::format("{}/{}.py", library_folder(), stem);
  std::replace(stem.begin(), stem.end(), '/', '.');
  const Ref<Str> shown = make_str(fmt::format("<frozen {}>", stem));
  const Ref<Code> code = TRY(code_of_source_file(thread, *make_str(path), *shown));
  const Ref<Module> module = make_module(name);
  const Value loader = make<StandIn>(Role::FrozenImporter);
  TRY(describe_module(thread, module, make_specification(name, loader, "frozen"_name, None)));
  TRY(execute(thread, *code, *module->dict));
  module->add("__file__", make_str(path));
  return module;
}

// importlib's own version would trust timestamps and write into the library. A subclass may
// change how source is read or compiled, so it gets that version all the same.
Result<Value> get_code(Thread& thread, View loader, View name) {
  if (View(type_of(loader)) != bootstrap().source_loader) {
    const Value base = TRY(get_attribute(thread, bootstrap().external, "SourceLoader"_name));
    return call_method(thread, base, "get_code"_name, loader, name);
  }
  const Value path = TRY(call_method(thread, loader, "get_filename"_name, name));
  const Ref<Str> text = TRY(to_str(thread, path));
  return code_of_source_file(thread, *text, *text);
}

const Member get_code_member = method<&get_code>(
    "get_code(fullname)", "The module's code, from the cache if that is current.");

Status replace_stand_ins(Thread& thread) {
  const Ref<Dict> modules = loaded_modules().copy();
  for (int64_t position = 0; const DictEntry* entry = modules->next(position);) {
    if (auto* const module = try_as<Module>(entry->value))
      TRY(replace_stand_ins_of(thread, *module));
  }
  for (Str* name : {&"meta_path"_name, &"path_hooks"_name}) {
    const Ref<List> list = try_as<List>(sys_dict().find(*name));
    for (int64_t i = 0; list && i < list->size(); ++i) {
      Value real = TRY(to_real(thread, Value((*list)[i])));
      if (i < list->size()) (*list)[i] = std::move(real);
    }
  }
  return {};
}

// Loads zipimport only when a path could be inside an archive.
Result<Value> import_from_archive(Thread& thread, View path) {
  if (is<Str>(path) && !is_inside_file(as<Str>(path).utf8())) {
    return raise_import_error(thread, ImportError, "not a Zip file", {}, path);
  }
  // Searching sys.path for it would come back here.
  if (Str& name = "zipimport"_name; !loaded_modules().find(name)) {
    const Value module = TRY(run_bootstrap_file(thread, name, "zipimport"));
    TRY(replace_stand_ins_of(thread, as<Module>(module)));
    loaded_modules().set(name, module);
  }
  return call(thread, TRY(import_attribute(thread, "zipimport", "zipimporter"_name)), path);
}

const Member archive_hook =
    function<&import_from_archive>("zipimporter(path, /)", "The finder for a Zip archive.");

Status load_bootstrap(Thread& thread, Bootstrap& state) {
  state.core = TRY(run_bootstrap_file(thread, "_frozen_importlib"_name, "importlib/_bootstrap"));
  const Value sys = TRY(import_module(thread, "sys"));
  const Value primitives = TRY(import_module(thread, "_imp"));
  // This is importlib's _setup(), without its visit to every module.
  Module& core = as<Module>(state.core);
  core.add("sys", sys);
  core.add("_imp", primitives);
  for (const char* name : {"_thread", "_warnings", "_weakref"})
    core.add(name, TRY(import_module(thread, name)));
  core.add("_blocking_on", TRY(call_method(thread, core, "_WeakValueDictionary"_name)));

  state.external = TRY(run_bootstrap_file(thread, "_frozen_importlib_external"_name,
                                          "importlib/_bootstrap_external"));
  TRY(call_method(thread, state.external, "_set_bootstrap_module"_name, core));
  core.add("_bootstrap_external", state.external);
  state.source_loader = TRY(get_attribute(thread, state.external, "SourceFileLoader"_name));
  return set_attribute(thread, state.source_loader, "get_code"_name,
                       make<NativeMethod>(&get_code_member.native, &object_type));
}

}  // namespace

View active_importlib() { return bootstrap().is_active ? View(bootstrap().core) : View(); }

bool is_bootstrap_name(const Str& name) {
  return name.equals("_frozen_importlib") || name.equals("_frozen_importlib_external");
}

Status activate_importlib(Thread& thread) {
  if (library_folder().empty()) {
    return thread.raise(ImportError, "this needs importlib, and {}", missing_library_advice());
  }
  Bootstrap& state = bootstrap();
  if (!state.is_active) TRY(load_bootstrap(thread, state));
  for (const auto& [name, module] :
       {std::pair(&"_frozen_importlib"_name, View(state.core)),
        std::pair(&"_frozen_importlib_external"_name, View(state.external))}) {
    if (!loaded_modules().find(*name)) loaded_modules().set(*name, module);
  }
  if (std::exchange(state.is_active, true)) return {};
  const bool is_pristine = can_import_natively();
  TRY(replace_stand_ins(thread));
  List* const hooks = try_as<List>(sys_dict().find("path_hooks"_name));
  if (hooks == nullptr || hooks->size() == 0) return {};
  TRY(hooks->insert(thread, hooks->size() - 1, make<NativeFunction>(&archive_hook.native)));
  if (is_pristine)
    note_pristine_importlib(*as<Module>(state.core).dict, *as<Module>(state.external).dict);
  return {};
}

}  // namespace pyassay::runtime::importing
