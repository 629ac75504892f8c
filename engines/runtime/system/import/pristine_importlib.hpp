// Whether importlib, once loaded, would still do just what the native import does.
#pragma once

#include "runtime/system/import/stand_ins.hpp"

namespace pyassay::runtime::importing {

// Notes the state of importlib's two modules and of sys.path_hooks, which no program has changed.
void note_pristine_importlib(Dict& core, Dict& external);
bool is_importlib_pristine();
// Whether `finder` is the stand-in with that role, or importlib's own class while that is pristine.
bool acts_as(View finder, Role role);

}  // namespace pyassay::runtime::importing
