// Keeps threads from seeing each other's half-imported modules. importlib has the locks for that,
// so the start of a thread brings the handover.
#include "runtime/system/import/locks.hpp"

#include "runtime/system/import/import.hpp"
#include "runtime/system/library.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::runtime::importing {
namespace {

NativeImport*& innermost_import() {
  return current_thread().state.once([]() -> NativeImport* { return nullptr; });
}

}  // namespace

RecursiveLock& import_lock() { return interpreter.state.of<RecursiveLock>(); }

NativeImport::NativeImport(Str& name)
    : name_(name), outer_(std::exchange(innermost_import(), this)) {}

NativeImport::~NativeImport() {
  innermost_import() = outer_;
  if (!lock_) return;
  Thread& thread = current_thread();
  Ref<BaseException> pending = thread.take_exception();
  Result<Value> outcome = call_method(thread, lock_, "release"_name);
  if (outcome.failed()) {
    report_unraisable(thread, lock_);
  } else {
    outcome.take();
  }
  thread.pending_exception = std::move(pending);
}

Status prepare_for_threads(Thread& thread) {
  if (library_folder().empty()) return {};
  if (!active_importlib()) TRY(hand_over(thread));
  for (NativeImport* each = innermost_import(); each != nullptr; each = each->outer_) {
    if (each->lock_) continue;
    Value lock = TRY(call_method(thread, active_importlib(), "_get_module_lock"_name, each->name_));
    TRY(call_method(thread, lock, "acquire"_name));
    each->lock_ = std::move(lock);
  }
  return {};
}

Status wait_until_initialized(Thread& thread, Str& name, View module) {
  if (thread_count() > 1 && active_importlib() && is_initializing(thread, module))
    TRY(call_method(thread, active_importlib(), "_lock_unlock_module"_name, name));
  return {};
}

}  // namespace pyassay::runtime::importing
