// What a sanitized build adds to an engine: its default options, and a leak check as it exits.
#ifdef PYASSAY_SANITIZED

#include <sanitizer/lsan_interface.h>

#include <algorithm>

#include "runtime/core/collection.hpp"
#include "runtime/core/collector.hpp"
#include "runtime/core/thread.hpp"

namespace pyassay::runtime {
namespace {

// A process that stops in the middle of Python code, or before any has run, is not checked.
bool has_leaked() {
  Thread& thread = current_thread();
  if (thread.executor == nullptr || thread.frame != nullptr) return false;
  collector_state().abandons_garbage = false;
  collect_garbage(thread, 2);
  // The collector's table would keep every container reachable, however wrong its count.
  std::fill_n(interpreter.tracked_objects.entries, interpreter.tracked_objects.limit, nullptr);
  return __lsan_do_recoverable_leak_check() != 0;
}

}  // namespace
}  // namespace pyassay::runtime

extern "C" {

// No limit on the address space can be set under AddressSanitizer, so blocks have one instead.
const char* __asan_default_options() {
  return "allocator_may_return_null=1:max_allocation_size_mb=2048:detect_stack_use_after_return=0";
}
const char* __ubsan_default_options() { return "print_stacktrace=1"; }

// The engines end with _exit(), which skips LeakSanitizer. The linker sends those calls here.
[[noreturn]] void __real__exit(int status);
[[noreturn]] void __wrap__exit(int status) {
  constexpr int leak_status = 23;
  __real__exit(pyassay::runtime::has_leaked() ? leak_status : status);
}
}

#endif
