// What a thread that runs Python has to itself: its frames, exceptions and limits.
#pragma once

#include <fmt/format.h>

#include <csignal>
#include <string>

#include "runtime/core/result.hpp"
#include "runtime/core/state_table.hpp"

namespace pyassay::runtime {

struct BaseException;
struct Frame;
class Executor;

// The exception that an `except` block is handling. Each running generator adds a link.
struct HandledException {
  // Empty or None when there is none.
  Value exception;
  HandledException* previous = nullptr;
};

// Freeing nests only so deep; objects below that wait until the outermost destructor is done.
struct Teardown {
  static constexpr int deepest = 200;
  int depth = 0;
  bool has_postponed = false;
};

class Thread {
 public:
  // Raises `type` with a formatted message. Arguments may be Str&, Ref<Str> or what fmt takes.
  template <class... Parts>
  [[gnu::cold]] Failure raise(Type& type, fmt::string_view format, const Parts&... parts) {
    return raise_formatted(type, format, fmt::make_format_args(parts...));
  }
  // Raises type(argument), or type() if `argument` is empty.
  Failure raise_with(Type& type, View argument = {});
  // Raises an instance; the exception being handled becomes its context.
  Failure raise(Ref<BaseException> exception);
  // Makes an exception pending again, just as it is.
  Failure restore(Ref<BaseException> exception) {
    pending_exception = std::move(exception);
    return {};
  }
  [[gnu::cold]] Failure raise_no_memory();

  Ref<BaseException> take_exception() { return std::move(pending_exception); }
  bool pending_is(const Type& type) const;
  // Drops the pending exception if it is an instance of `type`.
  bool catch_exception(const Type& type);
  // What sys.exception() returns, or null.
  BaseException* handled_exception() const;

  // Engines call this at function entry and on backward jumps; so may long native loops. It is
  // where signal handlers and the collector run.
  PYASSAY_INLINE Status poll() { return attention != 0 ? attend() : Status{}; }
  Status attend();

  PYASSAY_INLINE bool native_stack_is_low() const {
    return static_cast<const char*>(__builtin_frame_address(0)) < native_stack_limit;
  }
  // `where` completes "maximum recursion depth exceeded".
  [[gnu::cold]] Failure raise_recursion_error(const char* where = "");

  Frame* frame = nullptr;
  // Frames are stacked in one region that never moves.
  char* stack_top = nullptr;
  char* stack_limit = nullptr;
  // How many more Python frames may be entered.
  int32_t frames_left = 1000;
  // Set, also from signal handlers, when attend() has work.
  volatile std::sig_atomic_t attention = 0;
  Ref<BaseException> pending_exception;
  HandledException* handled = &outermost_handled;
  HandledException outermost_handled;
  const char* native_stack_limit = nullptr;
  int32_t recursion_limit = 1000;
  // How much deeper native code may recurse into data.
  int32_t nesting_left = 10000;
  Executor* executor = nullptr;
  // False under calls=tuple: every call packs its arguments into a tuple and a dict.
  bool vectorcall_enabled = true;
  bool memory_exhausted = false;
  uint64_t tuple_call_count = 0;
  // Runs the Python handlers of signals that have arrived.
  Status (*handle_signals)(Thread&) = nullptr;
  Teardown teardown;
  // The end of the frames' region, and of the part of it that may be touched.
  char* stack_end = nullptr;
  char* stack_accessible = nullptr;
  StateTable state;

 private:
  Failure raise_formatted(Type& type, fmt::string_view format, fmt::format_args parts);
};

// Bounds native recursion into data: `const Nesting nesting(thread); TRY(nesting.check(" in x"));`
class Nesting {
 public:
  explicit Nesting(Thread& thread) : thread_(thread) { --thread_.nesting_left; }
  ~Nesting() { ++thread_.nesting_left; }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;

  Status check(const char* where) const {
    if (thread_.nesting_left < 0 || thread_.native_stack_is_low()) [[unlikely]]
      return thread_.raise_recursion_error(where);
    return {};
  }

 private:
  Thread& thread_;
};

// Maps the frame stack and finds the end of the native one.
void initialize_thread(Thread& thread);
// Makes `bytes` available above stack_top.
Status grow_frame_stack(Thread& thread, size_t bytes);

}  // namespace pyassay::runtime
