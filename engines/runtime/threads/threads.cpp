// The list of threads, their beginning and end, and moving their state in and out.
#include "runtime/threads/threads.hpp"

#include <pthread.h>
#include <semaphore.h>

#include <algorithm>
#include <cerrno>
#include <list>

#include "runtime/errors/exceptions.hpp"
#include "runtime/threads/global_lock.hpp"
#include "runtime/threads/stacks.hpp"

namespace pyassay::runtime {

struct NativeThread {
  NativeThread() { sem_init(&wakings, 0, 0); }

  // Where its state is while another's is in the Thread.
  ThreadState put_aside;
  sem_t wakings{};
  bool has_lock = false;
  std::function<void(Thread&)> body;
};

namespace {

struct Threads {
  GlobalLock lock;
  std::list<NativeThread> all;
  // Whose state is in the Thread. It stays there until another thread takes the lock.
  std::atomic<NativeThread*> resident = nullptr;
  std::atomic<NativeThread*> main = nullptr;
  uint32_t latest_serial_number = 0;
  bool are_others_stopped = false;
};
Threads& threads() { return interpreter.state.of<Threads>(); }

// Null in a thread that Python does not know.
constinit thread_local NativeThread* native_thread = nullptr;

bool has_lock() { return native_thread != nullptr && native_thread->has_lock; }

ThreadState& state_of(NativeThread& owner) {
  return &owner == threads().resident ? current_thread() : owner.put_aside;
}

// The order of these steps is what lets interrupted_frame() do without the lock.
void move_in() {
  native_thread->has_lock = true;
  NativeThread* const previous = threads().resident;
  if (previous == native_thread) return;
  ThreadState& running = current_thread();
  if (previous != nullptr) previous->put_aside = std::move(running);
  threads().resident = nullptr;
  running = std::move(native_thread->put_aside);
  threads().resident = native_thread;
  // Another thread may have answered a call for attention that was meant for this one.
  current_thread().attention = 1;
}

void take_lock() {
  threads().lock.take();
  move_in();
}

void give_lock_up() {
  native_thread->has_lock = false;
  threads().lock.give_up();
}

NativeThread& add_thread() {
  if (threads().latest_serial_number == 1)
    pthread_atfork(nullptr, nullptr, [] { threads().lock.reset(has_lock()); });
  NativeThread& added = threads().all.emplace_back();
  ThreadState& state = added.put_aside;
  state.serial_number = ++threads().latest_serial_number;
  state.frames_left = current_thread().recursion_limit;
  state.handled = &current_thread().outermost_handled;
  return added;
}

void remove_thread(NativeThread& removed) {
  unmap_frame_stack(state_of(removed));
  threads().all.remove_if([&](const NativeThread& each) { return &each == &removed; });
}

// Finalizers run here, and may give the thread new state.
void end_this_thread() {
  Thread& thread = current_thread();
  thread.state.clear();
  {
    // Only its references leave the Thread.
    const ThreadState released = std::move(thread);
  }
  current_thread().state.clear();
  if (threads().main == native_thread) threads().main = nullptr;
  remove_thread(*std::exchange(native_thread, nullptr));
  threads().resident = nullptr;
  threads().lock.give_up();
}

void* run_thread(void* started) {
  native_thread = static_cast<NativeThread*>(started);
  const char* const stack_limit = native_stack_limit_of_this_thread();
  take_lock();
  current_thread().native_stack_limit = stack_limit;
  std::exchange(native_thread->body, nullptr)(current_thread());
  end_this_thread();
  return nullptr;
}

}  // namespace

Unlocked::Unlocked() : has_released_(has_lock() && !threads().are_others_stopped) {
  if (has_released_) give_lock_up();
}

Unlocked::~Unlocked() {
  if (!has_released_) return;
  const int error = errno;
  take_lock();
  errno = error;
}

Locked::Locked() : is_visitor_(native_thread == nullptr), has_taken_(!has_lock()) {
  if (!has_taken_) return;
  threads().lock.take();
  if (is_visitor_) {
    native_thread = &add_thread();
    ThreadState& state = native_thread->put_aside;
    state.identity = pthread_self();
    state.native_stack_limit = native_stack_limit_of_this_thread();
    map_frame_stack(state, frame_stack_size_for_new_thread(current_thread().recursion_limit));
  }
  move_in();
}

Locked::~Locked() {
  if (is_visitor_) {
    end_this_thread();
  } else if (has_taken_) {
    give_lock_up();
  }
}

void initialize_main_thread(Thread& thread) {
  threads().main = native_thread = &add_thread();
  move_in();
  thread.identity = pthread_self();
  initialize_main_stacks(thread);
}

Result<uint64_t> start_thread(Thread& thread, size_t least_stack,
                              std::function<void(Thread&)> body) {
  NativeThread& added = add_thread();
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_t identity{};
  const bool has_started =
      map_frame_stack(added.put_aside, frame_stack_size_for_new_thread(thread.recursion_limit)) &&
      pthread_attr_setstacksize(&attributes, native_stack_size_for_new_thread(least_stack)) == 0 &&
      pthread_create(&identity, &attributes, &run_thread, &added) == 0;
  pthread_attr_destroy(&attributes);
  if (!has_started) {
    remove_thread(added);
    return thread.raise(RuntimeError, "can't start new thread");
  }
  added.body = std::move(body);
  added.put_aside.identity = identity;
  return uint64_t{identity};
}

bool is_global_lock_requested() {
  return threads().lock.is_requested() && !threads().are_others_stopped;
}

void let_others_run() {
  if (threads().are_others_stopped) return;
  native_thread->has_lock = false;
  threads().lock.pass_on();
  move_in();
}

double switch_interval() { return threads().lock.switch_interval; }
void set_switch_interval(double seconds) { threads().lock.switch_interval = seconds; }

bool is_main_thread() { return native_thread == threads().main; }
size_t thread_count() { return threads().all.size(); }

std::vector<ThreadState*> all_threads() {
  std::vector<ThreadState*> states;
  for (NativeThread& each : threads().all) states.push_back(&state_of(each));
  return states;
}

bool can_still_run(uint32_t serial_number) {
  if (threads().are_others_stopped) return serial_number == current_thread().serial_number;
  return std::ranges::any_of(threads().all, [=](NativeThread& each) {
    return state_of(each).serial_number == serial_number;
  });
}

const Frame* interrupted_frame() {
  if (native_thread == nullptr) return nullptr;
  if (threads().resident == native_thread) {
    const Frame* const frame = __atomic_load_n(&current_thread().frame, __ATOMIC_SEQ_CST);
    if (threads().resident == native_thread) return frame;
  }
  return native_thread->put_aside.frame;
}

NativeThread& this_native_thread() { return *native_thread; }

void sleep_until_woken(const timespec* end) {
  sem_t& wakings = native_thread->wakings;
  const Unlocked others_may_run;
  end != nullptr ? sem_clockwait(&wakings, CLOCK_MONOTONIC, end) : sem_wait(&wakings);
}

void forget_wakings() {
  while (sem_trywait(&native_thread->wakings) == 0) continue;
}

void wake(NativeThread& sleeper) { sem_post(&sleeper.wakings); }

void wake_main_thread() {
  if (NativeThread* const main = threads().main) wake(*main);
}

void forget_other_threads() {
  threads().main = native_thread;
  std::list<NativeThread> others;
  others.splice(others.end(), threads().all);
  const auto own = std::ranges::find(others, native_thread, [](auto& each) { return &each; });
  threads().all.splice(threads().all.end(), others, own);
  // Their frames stay mapped, since generators and frame objects may point there.
  for (NativeThread& other : others) other.put_aside.state.clear();
}

void stop_other_threads() { threads().are_others_stopped = true; }

}  // namespace pyassay::runtime
