// The executable nodes' common shape, and how statements report where control goes next.
//
// A node is a struct with a `run` member, reached through a function pointer. Before it does
// anything that can fail or call Python code, it marks itself as the frame's position.
#pragma once

#include "runtime/execution/frame.hpp"
#include "syntax/arena.hpp"

namespace pyassay::tree {

using namespace runtime;
using syntax::Sequence;

// How a statement ended, in one word that a frame's slot can hold. Anything but the signals below
// is the owned value of a `return`.
class [[nodiscard]] Flow {
 public:
  enum Signal : uint64_t {
    Normal = View::empty_bits,
    Raised = View::failure_bits,  // The traceback does not list this frame yet.
    Reraised = Raised + 8,
    Break = Raised + 16,
    Continue = Raised + 24,
    Exhausted = Raised + 32,  // Ends the innermost loop and runs its `else`.
    Suspended = Raised + 40,  // What is yielded waits in Frame::continuation.
  };

  PYASSAY_INLINE Flow(Signal signal) : bits_(signal) {}
  PYASSAY_INLINE Flow(Failure) : bits_(Raised) {}
  PYASSAY_INLINE explicit Flow(Result<Value> returned) : bits_(returned.peek().bits()) {}

  PYASSAY_INLINE bool is(Signal signal) const { return bits_ == signal; }
  PYASSAY_INLINE bool is_error() const { return (bits_ | 8) == Reraised; }
  PYASSAY_INLINE Value take() const { return Value::adopt(View::from_bits(bits_)); }

 private:
  uint64_t bits_;
};

// A Result<bool> that returns in a register without packing.
class [[nodiscard]] Verdict {
 public:
  PYASSAY_INLINE Verdict(bool truth) : state_(truth ? 1 : 0) {}
  PYASSAY_INLINE Verdict(Failure) : state_(-1) {}
  PYASSAY_INLINE Verdict(Result<bool> result)
      : state_(result.failed() ? -1
               : result.take() ? 1
                               : 0) {}

  PYASSAY_INLINE bool failed() const { return state_ < 0; }
  PYASSAY_INLINE bool take() const { return state_ != 0; }

 private:
  int state_;
};

struct Node {
  uint32_t place;  // Into the body's locations.

  PYASSAY_INLINE void mark(Frame& frame) const { frame.position = this; }
};

template <class Outcome, class... Inputs>
struct Runnable : Node {
  Outcome (*function)(Runnable&, Frame&, Inputs...);

  PYASSAY_INLINE Outcome operator()(Frame& frame, Inputs... inputs) {
    return function(*this, frame, inputs...);
  }

  template <class T>
  static Outcome call(Runnable& node, Frame& frame, Inputs... inputs) {
    return static_cast<T&>(node).run(frame, inputs...);
  }
};

struct Expression : Runnable<Result<Value>> {
  // The expressions that a parent may evaluate itself, without a call.
  enum class Shape : uint8_t { Other, Constant, Local, Global };
  Shape shape;
};
struct Condition : Runnable<Verdict> {
  // The conditions that a parent may test itself.
  enum class Shape : uint8_t { Other, Negation, Truth, LocalTruth, LocalIdentity };
  Shape shape;
};
struct Pattern : Runnable<Verdict, View> {};

struct Compound;

struct Statement : Runnable<Flow> {
  Statement* next;
  // The statement whose block this is in, and which of its blocks that is.
  Compound* parent;
  uint8_t part;
  // Its index among the body's statements, which its observed twin shares.
  uint32_t number;
};

// The first of a chain of statements, or null.
using Block = Statement*;

PYASSAY_INLINE Flow run_block(Block block, Frame& frame) {
  for (; block != nullptr; block = block->next) {
    if (const Flow flow = (*block)(frame); !flow.is(Flow::Normal)) return flow;
  }
  return Flow::Normal;
}

// A statement with blocks. All its state is in the frame's slots, so that a generator can resume
// inside a block and then hand that block's ending to `proceed`.
struct Compound : Statement {
  Flow (*proceed_function)(Compound&, Frame&, int part, Flow ending);
  bool catches_errors;

  void adopt(Block block, int part_number) {
    for (; block != nullptr; block = block->next) {
      block->parent = this;
      block->part = static_cast<uint8_t>(part_number);
    }
  }
};

// The blocks of a loop, and also of an `if`.
namespace loop_part {
inline constexpr int body = 0, otherwise = 1;
}

inline Statement* with_blocks(Compound* statement, Block body, Block otherwise = nullptr) {
  statement->adopt(body, loop_part::body);
  statement->adopt(otherwise, loop_part::otherwise);
  return statement;
}

PYASSAY_INLINE bool repeats(Flow flow) { return flow.is(Flow::Normal) || flow.is(Flow::Continue); }

PYASSAY_INLINE Flow leave_loop(Frame& frame, Flow ending, Block otherwise) {
  if (ending.is(Flow::Exhausted)) return run_block(otherwise, frame);
  return ending.is(Flow::Break) ? Flow::Normal : ending;
}

// A statement at which a generator can be suspended.
struct Suspension : Statement {
  // An empty `sent` raises the pending exception.
  Flow (*wake_function)(Suspension&, Frame&, View sent);
  int32_t delegate_slot;  // -1 for a plain `yield`.
  bool is_start;
};

// Where a new node goes, and the source position that it stands for.
struct Site {
  syntax::Arena& arena;
  uint32_t place;
  // Whether the node is to report events, and if so the line of its place.
  bool is_observed = false;
  int32_t observed_line = 0;

  // `fields` are those that T adds to its base.
  template <class T, class... Fields>
  T* make(Fields... fields) const {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
    static_assert(std::is_trivially_destructible_v<T>);
    T* const node = new (arena.allocate(sizeof(T))) T{{}, fields...};
#pragma GCC diagnostic pop
    node->place = place;
    node->function = &T::template call<T>;
    if constexpr (requires { T::own_shape; }) node->shape = T::own_shape;
    if constexpr (std::is_base_of_v<Compound, T>) {
      node->proceed_function = [](Compound& self, Frame& frame, int part, Flow ending) {
        return static_cast<T&>(self).proceed(frame, part, ending);
      };
    } else if constexpr (std::is_base_of_v<Suspension, T>) {
      node->wake_function = [](Suspension& self, Frame& frame, View sent) {
        return static_cast<T&>(self).wake(frame, sent);
      };
    }
    return node;
  }
};

}  // namespace pyassay::tree
