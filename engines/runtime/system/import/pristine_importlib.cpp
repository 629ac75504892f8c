// Most programs load importlib only for its types, as `inspect` does. Its finders and loaders are
// slow to start, so they stay idle until a program changes or uses them.
#include "runtime/system/import/pristine_importlib.hpp"

#include <algorithm>

#include "runtime/system/interpreter.hpp"

namespace pyassay::runtime::importing {
namespace {

bool has_just(const List& list, const Tuple& items) {
  return std::equal(list.begin(), list.end(), items.begin(), items.end());
}

struct Definition {
  Ref<Dict> module;
  Str* name;
  Value value;
  // Of a class.
  uint32_t version;
  // Of a list.
  Ref<Tuple> items;

  bool is_unchanged() const {
    if (module->find(*name) != value) return false;
    if (is<List>(value)) return has_just(as<List>(value), *items);
    return !is<Type>(value) || as<Type>(value).version == version;
  }
};

struct Record {
  // The finders come first, in the order of their roles.
  std::vector<Definition> definitions;
  Ref<Tuple> hooks;
};

Record& record() {
  static auto* const state = new Record;
  return *state;
}

void note(Dict& module, std::initializer_list<const char*> names) {
  for (const char* text : names) {
    Str& name = intern(text);
    const View value = module.find(name);
    record().definitions.push_back({module, &name, value,
                                    is<Type>(value) ? as<Type>(value).ensure_version() : 0,
                                    is<List>(value) ? make_tuple(as<List>(value)) : nullptr});
  }
}

const List* path_hooks() { return try_as<List>(sys_dict().find("path_hooks"_name)); }

}  // namespace

void note_pristine_importlib(Dict& core, Dict& external) {
  note(core, {"BuiltinImporter", "FrozenImporter"});
  note(external, {"PathFinder", "FileFinder", "SourceFileLoader", "spec_from_file_location",
                  "cache_from_source"});
  note(external, {"SOURCE_SUFFIXES", "BYTECODE_SUFFIXES"});
  note(core,
       {"ModuleSpec", "_find_and_load", "_find_and_load_unlocked", "_find_spec", "_load_unlocked",
        "module_from_spec", "_init_module_attrs", "_call_with_frames_removed"});
  if (const List* const hooks = path_hooks()) record().hooks = make_tuple(*hooks);
}

bool is_importlib_pristine() {
  const List* const hooks = path_hooks();
  return record().hooks && hooks != nullptr && is_path_cache_unused() &&
         has_just(*hooks, *record().hooks) &&
         std::ranges::all_of(record().definitions, &Definition::is_unchanged);
}

bool acts_as(View finder, Role role) {
  if (stands_for(finder, role)) return true;
  const size_t index = static_cast<size_t>(role) - static_cast<size_t>(Role::BuiltinImporter);
  return record().hooks && finder == record().definitions[index].value && is_importlib_pristine();
}

}  // namespace pyassay::runtime::importing
