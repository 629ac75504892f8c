// Walking the native stack from one activation to the next.
#include "jit/running/activations.hpp"

#include "jit/machine/thunks.hpp"
#include "jit/tiering/body.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::jit {
namespace {

// By stack pointer.
std::unordered_map<const uint64_t*, Revealed>& revealed_activations() {
  return interpreter.state.of<std::unordered_map<const uint64_t*, Revealed>>();
}

uint64_t* stack_of(const Frame& hidden) {
  return static_cast<uint64_t*>(const_cast<void*>(hidden.continuation));
}

// The stack pointer of the activation's caller.
const uint64_t* above(const uint64_t* stack, const Unit& unit) {
  return stack + unit.frame_size / sizeof(uint64_t) + 1;
}

// How many activations there are from the innermost to the outermost that runs this unit.
int count_down_to(const Frame& hidden, const Unit& wanted) {
  int count = 0;
  int found = 0;
  for (const uint64_t* stack = stack_of(hidden); const Unit* unit = Unit::at(stack[-1]);
       stack = above(stack, *unit)) {
    ++count;
    if (unit == &wanted) found = count;
  }
  return found;
}

struct Point {
  uint64_t address;
  const uint64_t* stack;
};

// Where a signal has interrupted compiled code, or what that has called without saying so.
std::optional<Point> interrupted_point(const NativeStack& native) {
  for (const auto [address, stack_pointer] : native.points) {
    const auto* stack = std::bit_cast<const uint64_t*>(stack_pointer);
    if (Unit::at(address) != nullptr) return Point{address, stack};
    if (!thunks().holds(address)) continue;
    constexpr int most_saved_words = 40;
    for (const uint64_t* end = stack + most_saved_words; stack < end; ++stack) {
      if (Unit::at(*stack) != nullptr) return Point{*stack - 1, stack + 1};
    }
  }
  return std::nullopt;
}

}  // namespace

Frame& reveal_innermost(Frame& hidden) {
  uint64_t* const stack = stack_of(hidden);
  Unit& unit = *Unit::at(stack[-1]);
  Rebuilt rebuilt = rebuild(unit, unit.exit_of_call(stack[-1]), nullptr, stack, hidden);
  Frame& innermost = *rebuilt.frames.back().frame;
  stack[-1] = thunks().resume_revealed;
  revealed_activations().insert_or_assign(stack, Revealed{std::move(rebuilt), &unit});
  return innermost;
}

void reveal_activations_of(const Unit& unit) {
  for (ThreadState* thread : all_threads()) {
    for (Frame** link = &thread->frame; *link != nullptr; link = &(*link)->previous) {
      Frame* const frame = *link;
      for (int left = frame->is_hidden() ? count_down_to(*frame, unit) : 0; left > 0; --left) {
        follow_link(*link);
        while (*link != frame) link = &(*link)->previous;
      }
    }
  }
  for (auto& [stack, revealed] : revealed_activations()) {
    if (revealed.unit == &unit) revealed.unit = nullptr;
  }
}

Revealed take_revealed(const uint64_t* stack) {
  return std::move(revealed_activations().extract(stack).mapped());
}

size_t locate_activations(const Frame& hidden, const NativeStack* native,
                          std::span<CodePlace> places) {
  std::optional<Point> point = native != nullptr ? interrupted_point(*native) : std::nullopt;
  if (!point) point = Point{stack_of(hidden)[-1] - 1, stack_of(hidden)};
  size_t count = 0;
  for (auto [address, stack] = *point; const Unit* unit = Unit::at(address);
       address = stack[-1] - 1) {
    const Position* position = unit->position_at(address);
    if (position == nullptr && count < places.size()) places[count++] = {&unit->body->code, 0};
    for (; position != nullptr && count < places.size(); position = position->caller) {
      const ir::Instruction& instruction = position->body->profile->outline[position->index];
      places[count++] = {&position->body->code, 2 * static_cast<int>(instruction.origin.offset)};
    }
    // On its way in or out, it has nothing on the stack but its return address.
    const bool has_frame = unit->offset_of(address) >= unit->body_offset &&
                           (address != point->address || !is_return_instruction(address));
    stack = has_frame ? above(stack, *unit) : stack + 1;
  }
  return count;
}

}  // namespace pyassay::jit
