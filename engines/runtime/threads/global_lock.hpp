// The lock that a thread holds while it runs Python. threads.hpp has what native code needs.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>

namespace pyassay::runtime {

// Threads wait in a queue. One that comes back from a short call may take a free lock ahead of the
// queue, which saves a switch, but only until the first in it has waited for the switch interval.
// That one then asks the holder to stop at its next safe point.
class GlobalLock {
 public:
  void take();
  void give_up();
  // Goes behind those that are waiting, if any are.
  void pass_on();
  bool is_requested() const { return is_requested_; }

  // The child of a fork has one thread, and any other may have been in the middle of these.
  void reset(bool is_held);

  std::atomic<double> switch_interval = 0.005;

 private:
  struct Waiter {
    std::condition_variable turn;
    Waiter* next = nullptr;
  };

  void queue_up(std::unique_lock<std::mutex>& guard);

  std::mutex mutex_;
  bool is_held_ = true;
  std::atomic<bool> is_requested_ = false;
  Waiter* first_ = nullptr;
  Waiter* last_ = nullptr;
};

}  // namespace pyassay::runtime
