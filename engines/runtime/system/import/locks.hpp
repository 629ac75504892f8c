// Importing in a program that has threads.
#pragma once

#include "runtime/native.hpp"
#include "runtime/threads/lock.hpp"

namespace pyassay::runtime::importing {

// _imp.acquire_lock()
RecursiveLock& import_lock();

// Needed before a thread is started.
Status prepare_for_threads(Thread& thread);
// If another thread is running the module's code.
Status wait_until_initialized(Thread& thread, Str& name, View module);

// Lives while the bootstrap runs a module, which gets its lock only if it starts a thread.
class NativeImport {
 public:
  explicit NativeImport(Str& name);
  ~NativeImport();
  NativeImport(const NativeImport&) = delete;
  NativeImport& operator=(const NativeImport&) = delete;

 private:
  friend Status prepare_for_threads(Thread& thread);

  Str& name_;
  NativeImport* outer_;
  Value lock_;
};

}  // namespace pyassay::runtime::importing
