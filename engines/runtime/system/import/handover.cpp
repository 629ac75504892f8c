// The handover: loads importlib's two core modules from the library and puts them in charge.
#include <algorithm>

#include "runtime/objects/descriptors.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/import/bytecode_cache.hpp"
#include "runtime/system/import/import.hpp"
#include "runtime/system/import/stand_ins.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"

namespace pyassay::runtime::importing {
namespace {

// Empty until the handover.
struct Importlib {
  Value core;
  Value external;
  Value source_loader;
};

Importlib& importlib() { return interpreter.state.of<Importlib>(); }

// Tracebacks and warnings recognise the machinery by the file names that it has in CPython.
Result<Value> run_library_file(Thread& thread, std::string_view module_name, std::string stem) {
  Str& name = intern(module_name);
  const std::string path = fmt::format("{}/{}.py", library_folder(), stem);
  std::replace(stem.begin(), stem.end(), '/', '.');
  const Ref<Str> shown = make_str(fmt::format("<frozen {}>", stem));
  const Ref<Code> code = TRY(code_of_source_file(thread, *make_str(path), *shown));
  const Ref<Module> module = make_module(name);
  TRY(describe_module(thread, module,
                      make_specification(name, frozen_importer, "frozen"_name, None)));
  TRY(execute(thread, *code, *module->dict));
  module->add("__file__", make_str(path));
  return module;
}

// importlib's own version would trust timestamps and write into the library. A subclass may
// have its own idea of what is current, so it gets that version all the same.
Result<Value> get_code(Thread& thread, View loader, View name) {
  if (View(type_of(loader)) != importlib().source_loader) {
    const Value base = TRY(get_attribute(thread, importlib().external, "SourceLoader"_name));
    return call_method(thread, base, "get_code"_name, loader, name);
  }
  const Value path = TRY(call_method(thread, loader, "get_filename"_name, name));
  return code_from_loader(thread, importlib().external, loader, *TRY(to_str(thread, path)));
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

// Takes no notice of the hooks, which may be the very reason for the handover.
Result<Value> native_module(Thread& thread, std::string_view name) {
  const View loaded = loaded_modules().find(intern(name));
  return loaded ? loaded : load_module(thread, make_native_specification(intern(name)));
}

Result<Importlib> load_importlib(Thread& thread) {
  const Value core = TRY(run_library_file(thread, core_name, "importlib/_bootstrap"));
  // This is importlib's _setup(), without its visit to every module.
  Module& variables = as<Module>(core);
  for (const char* name : {"sys", "_imp", "_thread", "_warnings", "_weakref"})
    variables.add(name, TRY(native_module(thread, name)));
  variables.add("_blocking_on", TRY(call_method(thread, core, "_WeakValueDictionary"_name)));

  for (const char* name : {"_io", "marshal", "posix"}) TRY(native_module(thread, name));
  const Value external =
      TRY(run_library_file(thread, external_name, "importlib/_bootstrap_external"));
  TRY(call_method(thread, external, "_set_bootstrap_module"_name, core));
  variables.add("_bootstrap_external", external);
  const Value loader = TRY(get_attribute(thread, external, "SourceFileLoader"_name));
  TRY(set_attribute(thread, loader, "get_code"_name,
                    make<NativeMethod>(&get_code_member.native, &object_type)));
  return Importlib{core, external, loader};
}

}  // namespace

View active_importlib() { return importlib().core; }

Status hand_over(Thread& thread) {
  if (library_folder().empty()) {
    return thread.raise(ImportError, "this needs importlib, and {}", missing_library_advice());
  }
  const bool is_done = !active_importlib().empty();
  if (!is_done) importlib() = TRY(load_importlib(thread));
  // A program may have taken them out of sys.modules since.
  for (const auto& [name, module] : {std::pair(core_name, View(importlib().core)),
                                     std::pair(external_name, View(importlib().external))}) {
    if (!loaded_modules().find(intern(name))) loaded_modules().set(intern(name), module);
  }
  return is_done ? Status{} : replace_stand_ins(thread);
}

// Loads zipimport only when a path could be inside an archive.
Result<Value> find_in_archive(Thread& thread, View path) {
  if (is<Str>(path) && !is_inside_file(as<Str>(path).utf8())) {
    return raise_import_error(thread, ImportError, "not a Zip file", {}, path);
  }
  TRY(hand_over(thread));
  // Searching sys.path for it would come back here.
  if (Str& name = "zipimport"_name; !loaded_modules().find(name)) {
    const Value module = TRY(run_library_file(thread, "zipimport", "zipimport"));
    TRY(replace_stand_ins_of(thread, as<Module>(module)));
    loaded_modules().set(name, module);
  }
  return call(thread, TRY(import_attribute(thread, "zipimport", "zipimporter"_name)), path);
}

}  // namespace pyassay::runtime::importing
