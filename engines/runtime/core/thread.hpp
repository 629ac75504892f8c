// The running thread: its frames, exceptions and limits.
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
class Thread;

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

// A word that signal handlers and other threads set. An atomic load would cost the same, but would
// stop the compiler from keeping anything in registers across a poll.
class SharedFlag {
 public:
#ifdef PYASSAY_THREAD_SANITIZER
  operator int() const { return __atomic_load_n(&word_, __ATOMIC_RELAXED); }
#else
  PYASSAY_INLINE operator int() const { return word_; }
#endif
  SharedFlag& operator=(int value) {
    __atomic_store_n(&word_, value, __ATOMIC_SEQ_CST);
    return *this;
  }

 private:
  volatile std::sig_atomic_t word_ = 0;
};

// The part of Thread that stays in place when another thread takes over.
struct CommonToThreads {
  // Set when attend() has work.
  SharedFlag attention;
  int32_t recursion_limit = 1000;
  Executor* executor = nullptr;
  // Runs the Python handlers of signals that have arrived.
  Status (*handle_signals)(Thread&) = nullptr;
  uint64_t tuple_call_count = 0;
  // False under calls=tuple: every call packs its arguments into a tuple and a dict.
  bool vectorcall_enabled = true;
};

// What each thread has to itself. It is moved out of the Thread while another one runs.
struct ThreadState {
  // What sys.exception() returns, or null.
  BaseException* handled_exception() const;

  // It may be hidden: see innermost_frame().
  Frame* frame = nullptr;
  // Frames are stacked in one region that never moves.
  char* stack_top = nullptr;
  char* stack_limit = nullptr;
  // How many more Python frames may be entered.
  int32_t frames_left = 0;
  // How much deeper native code may recurse into data.
  int32_t nesting_left = 10000;
  Ref<BaseException> pending_exception;
  // The chain ends at the Thread's outermost_handled, wherever this state is.
  HandledException* handled = nullptr;
  HandledException outermost_handled;
  const char* native_stack_limit = nullptr;
  Teardown teardown;
  bool memory_exhausted = false;
  // See quiet.hpp.
  bool is_quiet = false;
  bool has_deferred = false;
  // Never 0, and never used again.
  uint32_t serial_number = 0;
  // threading.get_ident()
  uint64_t identity = 0;
  // The end of the frames' region, and of the part of it that may be touched.
  char* stack_end = nullptr;
  char* stack_accessible = nullptr;
  StateTable state;
};

// The thread that is running Python; see threads/threads.hpp.
class Thread : public CommonToThreads, public ThreadState {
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

  // Engines call this at function entry and on backward jumps. It is where other threads get their
  // turn, and where signal handlers and the collector run.
  PYASSAY_INLINE Status safe_point() { return attention != 0 ? attend() : Status{}; }
  Status attend();
  // The same for long native loops, except that no other thread gets a turn: programs count on
  // list(mapping.items()) and the like being one step.
  PYASSAY_INLINE Status poll() { return attention != 0 ? attend_without_switching() : Status{}; }
  Status attend_without_switching();

  PYASSAY_INLINE bool native_stack_is_low() const {
    return static_cast<const char*>(__builtin_frame_address(0)) < native_stack_limit;
  }
  // `where` completes "maximum recursion depth exceeded".
  [[gnu::cold]] Failure raise_recursion_error(const char* where = "");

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

}  // namespace pyassay::runtime
