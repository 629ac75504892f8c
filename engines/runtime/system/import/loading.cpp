// How the bootstrap makes and runs a module from its specification.
#include <algorithm>

#include "runtime/system/compilation.hpp"
#include "runtime/system/import/bytecode_cache.hpp"
#include "runtime/system/import/import.hpp"
#include "runtime/system/import/locks.hpp"
#include "runtime/system/import/stand_ins.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::runtime::importing {
namespace {

std::vector<const NativeModule*>& registered_modules() {
  return interpreter.state.once([] { return std::vector<const NativeModule*>(); });
}

// Only where there is no library does the bootstrap meet a program's own loader.
bool is_foreign(View loader) {
  return !loader.is_none() && loader != View(builtin_importer) &&
         &type_of(loader) != &source_loader_class;
}

Result<Value> create_module(Thread& thread, View specification, View loader, Str& name) {
  const NativeModule* const native = find_native_module(name);
  if (native != nullptr && loader == View(builtin_importer)) {
    return create_native_module(thread, *native);
  }
  if (is_foreign(loader)) {
    Value module = TRY(call_method(thread, loader, "create_module"_name, specification));
    if (!module.is_none()) return module;
  }
  return make_module(name);
}

Status run_module(Thread& thread, View module, View loader) {
  if (&type_of(loader) == &source_loader_class) {
    const Ref<Str> path = TRY(to_str(thread, TRY(get_attribute(thread, loader, "path"_name))));
    const Ref<Code> code = TRY(code_of_source_file(thread, *path, *path));
    TRY(execute(thread, *code, *as<Module>(module).dict));
  } else if (is_foreign(loader)) {
    TRY(call_method(thread, loader, "exec_module"_name, module));
  }
  return {};
}

// A loader's own module keeps the attributes that it has.
Status offer(Thread& thread, View module, Str& attribute, View specification, Str& source) {
  const Value value = TRY(get_optional_attribute(thread, specification, source));
  if (value.is_empty_or_none() ||
      !TRY(get_optional_attribute(thread, module, attribute)).is_empty_or_none()) {
    return {};
  }
  return set_attribute(thread, module, attribute, value);
}

}  // namespace

void register_native_modules(std::span<const NativeModule* const> modules) {
  registered_modules().insert(registered_modules().end(), modules.begin(), modules.end());
}

const std::vector<const NativeModule*>& native_modules() { return registered_modules(); }

const NativeModule* find_native_module(const Str& name) {
  const auto found =
      std::find_if(native_modules().begin(), native_modules().end(),
                   [&](const NativeModule* module) { return name.equals(module->name); });
  return found != native_modules().end() ? *found : nullptr;
}

Result<Value> create_native_module(Thread& thread, const NativeModule& definition) {
  Str& name = intern(definition.name);
  for (Dict* lasting : {&sys_dict(), &builtins_dict()}) {
    if (lasting->find("__name__"_name) == View(name)) return make<Module>(lasting);
  }
  const Ref<Module> module = make_module(name);
  module->add("__doc__", make_str(definition.doc));
  module->add(definition.functions);
  if (definition.populate != nullptr) TRY(definition.populate(thread, *module));
  return module;
}

Status describe_module(Thread& thread, View module, View specification) {
  TRY(offer(thread, module, "__loader__"_name, specification, "loader"_name));
  TRY(offer(thread, module, "__package__"_name, specification, "parent"_name));
  TRY(set_attribute(thread, module, "__spec__"_name, specification));
  TRY(offer(thread, module, "__path__"_name, specification, "submodule_search_locations"_name));
  if (TRY(get_attribute(thread, specification, "loader"_name)).is_none())
    return set_attribute(thread, module, "__file__"_name, None);
  if (TRY(get_optional_attribute(thread, specification, "has_location"_name)) != True) return {};
  TRY(offer(thread, module, "__file__"_name, specification, "origin"_name));
  return offer(thread, module, "__cached__"_name, specification, "cached"_name);
}

Result<Value> load_module(Thread& thread, View specification) {
  const Ref<Str> name = TRY(to_str(thread, TRY(get_attribute(thread, specification, "name"_name))));
  const NativeImport under_way(*name);
  const Value loader = TRY(get_attribute(thread, specification, "loader"_name));
  const Value module = TRY(create_module(thread, specification, loader, *name));
  TRY(describe_module(thread, module, specification));
  TRY(set_attribute(thread, specification, "_initializing"_name, True));
  loaded_modules().set(*name, module);
  const Status ran = run_module(thread, module, loader);
  Ref<BaseException> failure = thread.take_exception();
  // The module may have put something else in its place. Either way it goes to the end.
  Value registered = loaded_modules().remove(*name);
  if (registered && !ran.failed()) loaded_modules().set(*name, registered);
  TRY(set_attribute(thread, specification, "_initializing"_name, False));
  if (ran.failed()) return thread.restore(std::move(failure));
  if (!registered) return raise_key_error(thread, name);
  return registered;
}

}  // namespace pyassay::runtime::importing
