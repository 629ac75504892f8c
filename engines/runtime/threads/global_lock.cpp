// The queue for the global lock.
#include "runtime/threads/global_lock.hpp"

#include <algorithm>
#include <memory>

#include "runtime/core/interpreter.hpp"

namespace pyassay::runtime {

void GlobalLock::take() {
  std::unique_lock guard(mutex_);
  if (is_held_ || is_requested_) queue_up(guard);
  is_held_ = true;
}

void GlobalLock::give_up() {
  const std::lock_guard guard(mutex_);
  is_held_ = false;
  if (first_ != nullptr) first_->turn.notify_one();
}

void GlobalLock::pass_on() {
  std::unique_lock guard(mutex_);
  if (first_ == nullptr) return;
  is_held_ = false;
  first_->turn.notify_one();
  queue_up(guard);
  is_held_ = true;
}

void GlobalLock::reset(bool is_held) {
  std::construct_at(&mutex_);
  is_held_ = is_held;
  is_requested_ = false;
  first_ = last_ = nullptr;
}

void GlobalLock::queue_up(std::unique_lock<std::mutex>& guard) {
  // Longer than any program runs, and short enough to count in nanoseconds.
  constexpr double longest_interval = 1e9;
  Waiter self;
  (first_ == nullptr ? first_ : last_->next) = &self;
  last_ = &self;
  self.turn.wait(guard, [&] { return first_ == &self; });

  const auto is_free = [this] { return !is_held_; };
  const std::chrono::duration<double> interval(std::min(longest_interval, switch_interval.load()));
  if (!self.turn.wait_for(guard, interval, is_free)) {
    is_requested_ = true;
    current_thread().attention = 1;
    self.turn.wait(guard, is_free);
    is_requested_ = false;
  }
  first_ = self.next;
  last_ = first_ != nullptr ? last_ : nullptr;
  if (first_ != nullptr) first_->turn.notify_one();
}

}  // namespace pyassay::runtime
