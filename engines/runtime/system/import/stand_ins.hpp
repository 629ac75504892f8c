// What programs see of importlib's specifications, loaders and finders before the handover.
//
// A stand-in class has only the real one's name, and an instance only its attributes. Asking either
// for more brings the handover about. A class then passes everything on to the real one, and an
// instance becomes an instance of the real one, keeping its identity.
#pragma once

#include "runtime/native.hpp"

namespace pyassay::runtime::importing {

extern Type specification_class, source_loader_class;
extern Type builtin_importer, frozen_importer, path_finder;

Value make_source_loader(Str& name, Str& path);
// `folders` is a list for a package, or else None.
Value make_specification(Str& name, View loader, View origin, View folders);
Value make_native_specification(Str& name);

// Fills sys.meta_path, sys.path_hooks and sys.path_importer_cache.
void install_stand_ins(Module& sys);
// Whether those three are as that left them, and sys.modules has not been replaced.
bool are_hooks_untouched();

// importlib's counterpart of a stand-in; any other value as it is. Only after the handover.
Result<Value> to_real(Thread& thread, View value);
// Does that to the module's __spec__ and __loader__.
Status replace_stand_ins_of(Thread& thread, Module& module);

}  // namespace pyassay::runtime::importing
