// The types of _thread.
#pragma once

#include "modules/module.hpp"
#include "runtime/threads/lock.hpp"

namespace pyassay::modules::threading {

struct LockObject : Object {
  static Type type;
  Lock lock = {};
};

// Adds LockType and RLock.
void add_lock_types(Module& module);
void add_local_type(Module& module);

}  // namespace pyassay::modules::threading
