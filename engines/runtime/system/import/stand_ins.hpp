// Native stand-ins for importlib's specifications, loaders and finders.
//
// Each has the instance attributes of the real thing. Asking one for anything more loads importlib,
// which replaces the stand-ins in sys and in every module.
#pragma once

#include "runtime/native.hpp"

namespace pyassay::runtime::importing {

struct StandIn : Object {
  static Type type;
  enum class Role : uint8_t {
    // These stand for instances,
    ModuleSpec,
    SourceFileLoader,
    NamespaceLoader,
    // these for classes,
    BuiltinImporter,
    FrozenImporter,
    PathFinder,
    // and this for what FileFinder.path_hook() returns.
    PathHook,
  };
  Role role;
  Ref<Dict> dict = make_dict();
  // The real object, once there is one.
  Value real = {};
  void trace(Tracer& tracer) { tracer(dict, real); }
};
using Role = StandIn::Role;

bool stands_for(View value, Role role);
Value make_source_loader(Str& name, Str& path);
// `folders` is a list for a package, or else None.
Value make_specification(Str& name, View loader, View origin, View folders);
Value make_native_specification(Str& name);

// Fills sys.meta_path, sys.path_hooks and sys.path_importer_cache.
void install_stand_ins(Module& sys);
// Whether the last two are as that left them, and sys.modules has not been replaced.
bool can_import_natively();
// The same, whatever sys.path_hooks holds.
bool is_path_cache_unused();

// importlib's counterpart of a stand-in; any other value as it is. Needs importlib to be active.
Result<Value> to_real(Thread& thread, View value);
// Does that to the module's __spec__ and __loader__.
Status replace_stand_ins_of(Thread& thread, Module& module);

}  // namespace pyassay::runtime::importing
