// Threads take turns to run Python, under one global lock.
//
// There is one Thread object, and it always holds the state of the thread that has the lock. When
// another takes the lock, that state is put aside and its own is moved in. So a `Thread&` stays
// right across any call, and must not be used while the lock is released.
#pragma once

#include <cstdint>
#include <ctime>
#include <functional>
#include <vector>

#include "runtime/core/thread.hpp"

namespace pyassay::runtime {

// Lets other threads run for as long as it lives, and keeps errno. Meanwhile this thread must not
// use a Value, an object's fields or `new`. Bytes that a Buffer or an unshared object holds are
// safe.
class Unlocked {
 public:
  Unlocked();
  ~Unlocked();
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;

 private:
  bool has_released_;
};

template <class Call>
auto unlocked(Call call) {
  const Unlocked others_may_run;
  return call();
}

// For a callback from a library: takes the lock unless this thread has it. A thread that Python did
// not start is given a state for so long. Declare it before any Value.
class Locked {
 public:
  Locked();
  ~Locked();
  Locked(const Locked&) = delete;
  Locked& operator=(const Locked&) = delete;

 private:
  bool is_visitor_;
  bool has_taken_;
};

// Makes the caller the main thread, with the lock.
void initialize_main_thread(Thread& thread);
// Runs `body` in a new thread, and gives that thread's identity.
Result<uint64_t> start_thread(Thread& thread, size_t least_stack,
                              std::function<void(Thread&)> body);

// Whether another thread has waited for the switch interval.
bool is_global_lock_requested();
// Gives each thread that is waiting for the lock a turn.
void let_others_run();
double switch_interval();
void set_switch_interval(double seconds);

// The one that started the interpreter, or that forked this process.
bool is_main_thread();
size_t thread_count();
// Oldest first. The pointers last until the lock is next released.
std::vector<ThreadState*> all_threads();
// False once the thread has ended, or been left behind by a fork or by the end of the program.
bool can_still_run(uint32_t serial_number);
// For a signal handler, whoever has the lock: the innermost frame of the thread that it
// interrupted.
const Frame* interrupted_frame();

// A thread sleeps, without the lock, until it is woken, a signal arrives or CLOCK_MONOTONIC reaches
// `end`, which may be null. A waking that comes early ends its next sleep, unless it is forgotten.
struct NativeThread;
NativeThread& this_native_thread();
void sleep_until_woken(const timespec* end);
void forget_wakings();
void wake(NativeThread& sleeper);
// Safe in a signal handler.
void wake_main_thread();

// In the child of a fork: the caller becomes the main thread, and the only one.
void forget_other_threads();
// At the end of the program: the caller keeps the lock for good.
void stop_other_threads();

}  // namespace pyassay::runtime
