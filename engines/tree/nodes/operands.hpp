// The ways a node gets a child's value. A node that is a template over these reads local variables
// and constants in place, with no call and no change of reference count.
#pragma once

#include "runtime/protocols/attribute_cache.hpp"
#include "tree/nodes/node.hpp"

namespace pyassay::tree {

struct ConstantRead : Expression {
  View value;  // The body owns it.

  PYASSAY_INLINE Result<Value> run(Frame&) const { return value; }
};

struct LocalRead : Expression {
  int32_t slot;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    const View value = frame.slots()[slot];
    if (!value) [[unlikely]]
      return fail(frame);
    return value;
  }
  [[gnu::cold]] Failure fail(Frame& frame) const;
};

struct GlobalRead : Expression {
  Str* name;
  GlobalCache cache;

  PYASSAY_INLINE Result<Value> run(Frame& frame) {
    if (cache.matches(*frame.globals, frame.builtins())) [[likely]]
      return *cache.address;
    return refill(frame);
  }
  Result<Value> refill(Frame& frame);
};

// What TRY turns into a View.
struct Borrowed {
  View value;

  PYASSAY_INLINE bool failed() const { return !value; }
  PYASSAY_INLINE View take() const { return value; }
};

struct AnyOperand {
  Expression* node;

  PYASSAY_INLINE Result<Value> operator()(Frame& frame) const { return (*node)(frame); }
};

struct LocalOperand {
  LocalRead* node;
  int64_t slot;

  PYASSAY_INLINE Borrowed operator()(Frame& frame) const {
    const View value = frame.slots()[slot];
    if (!value) [[unlikely]]
      static_cast<void>(node->fail(frame));
    return {value};
  }
};

struct ConstantOperand {
  View value;

  PYASSAY_INLINE const ConstantOperand& operator()(Frame&) const { return *this; }
  PYASSAY_INLINE static bool failed() { return false; }
  PYASSAY_INLINE View take() const { return value; }
};

struct GlobalOperand {
  GlobalRead* node;

  PYASSAY_INLINE Result<Value> operator()(Frame& frame) const { return node->run(frame); }
};

// Gives an owned value, and decides at run time whether it can skip the call.
struct Operand {
  Expression* node = nullptr;
  int64_t slot = -1;

  Operand() = default;
  Operand(Expression* expression)
      : node(expression),
        slot(expression->shape == Expression::Shape::Local
                 ? static_cast<LocalRead*>(expression)->slot
                 : -1) {}

  PYASSAY_INLINE Result<Value> operator()(Frame& frame) const {
    if (slot >= 0) {
      if (const View value = frame.slots()[slot]) [[likely]]
        return value;
    }
    return (*node)(frame);
  }
};

inline Sequence<Operand> operands_of(syntax::Arena& arena,
                                     const std::vector<Expression*>& expressions) {
  const auto operands = arena.make_sequence<Operand>(expressions.size());
  for (size_t i = 0; i < expressions.size(); ++i) operands[i] = expressions[i];
  return operands;
}

PYASSAY_INLINE void release_all(const View* values, int64_t count) {
  for (int64_t i = 0; i < count; ++i) release(values[i]);
}

// Fills `values` with owned references, or on failure with none.
PYASSAY_INLINE Status evaluate_all(const Operand* operands, int64_t count, Frame& frame,
                                   View* values) {
  for (int64_t i = 0; i < count; ++i) {
    const Result<Value> value = operands[i](frame);
    if (value.failed()) [[unlikely]] {
      while (i > 0) release(values[--i]);
      return Failure{};
    }
    values[i] = value.peek();
  }
  return {};
}

// Spares the release of an operand that has turned out not to be an object.
PYASSAY_INLINE void forget(Value& value) { value.leak(); }
PYASSAY_INLINE void forget(View&) {}

PYASSAY_INLINE void let_go(Value& value) { value.reset(); }
PYASSAY_INLINE void let_go(View&) {}

// Gives the outcome once the operands are released, in this order; destructors would go backwards.
template <class Outcome>
PYASSAY_INLINE Outcome releasing(Outcome outcome, auto&... operands) {
  (let_go(operands), ...);
  return outcome;
}

// These call `make` with the best kind of operand for the expression.
template <class Make>
auto with_local(Expression* expression, Make make) {
  if (expression->shape != Expression::Shape::Local) return make(AnyOperand{expression});
  auto* const local = static_cast<LocalRead*>(expression);
  return make(LocalOperand{local, local->slot});
}

template <class Make>
auto with_local_or_constant(Expression* expression, Make make) {
  if (expression->shape != Expression::Shape::Constant) return with_local(expression, make);
  return make(ConstantOperand{static_cast<ConstantRead*>(expression)->value});
}

template <class Make>
auto with_pair(Expression* left, Expression* right, Make make) {
  return with_local(left, [&](auto first) {
    return with_local_or_constant(right, [&](auto second) { return make(first, second); });
  });
}

}  // namespace pyassay::tree
