// Emptying a native iterator into a list, by a loop that has the iterator's step compiled into it.
#pragma once

#include "runtime/containers/common_members.hpp"

namespace pyassay::runtime {

// The loop for one Next slot. Each is listed when the program starts.
class Drain {
 public:
  using Step = SlotTraits<Slot::Next>::Function;
  using Loop = Status (*)(Thread&, View iterator, List& list);

  Drain(Step step, Loop loop)
      : step_(step), loop_(loop), next_(std::exchange(chain_of(step), this)) {}
  Drain(const Drain&) = delete;
  Drain& operator=(const Drain&) = delete;

  // Null if there is none, as for any instance of a class, whose __next__ could change.
  static Loop loop_for(View iterator) {
    const Type& type = type_of(iterator);
    if (type.has(type_flag::heap)) return nullptr;
    const Step step = type.slot<Slot::Next>();
    const Drain* drain = chain_of(step);
    while (drain != nullptr && drain->step_ != step) drain = drain->next_;
    return drain != nullptr ? drain->loop_ : nullptr;
  }

 private:
  static const Drain*& chain_of(Step step) {
    return interpreter
        .drains[(reinterpret_cast<uint64_t>(step) >> 4) % std::size(interpreter.drains)];
  }

  Step step_;
  Loop loop_;
  const Drain* next_;
};

namespace detail {

template <auto advance>
inline constexpr Drain::Step step_of = adapt_to<Slot::Next, advance>().unary;

template <auto advance>
[[gnu::flatten]] Status drain(Thread& thread, View iterator, List& list) {
  for (;;) {
    Result<Value> item = step_of<advance>(thread, iterator);
    if (item.failed()) [[unlikely]]
      item = end_of_iteration(thread);
    Value value = TRY(item);
    if (!value) return {};
    TRY(list.append(thread, std::move(value)));
    TRY(thread.poll());
  }
}

template <auto advance>
inline const Drain drain_of{step_of<advance>, &drain<advance>};

}  // namespace detail

// A Next slot, with its Drain.
template <auto advance>
constexpr Member drained_next_slot() {
  static_cast<void>(&detail::drain_of<advance>);
  return slot<Slot::Next, advance>();
}

}  // namespace pyassay::runtime
