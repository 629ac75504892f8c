// Nodes for arithmetic: numbers that live in the value itself inline, the rest in the runtime.
#include "runtime/numbers/fast_arithmetic.hpp"
#include "tree/nodes/nodes.hpp"
#include "tree/nodes/operands.hpp"

namespace pyassay::tree {
namespace {

[[gnu::noinline]] Result<Value> operate(const Node& node, Frame& frame, BinaryOperator op,
                                        bool in_place, View left, View right) {
  node.mark(frame);
  return in_place ? in_place_operation(current_thread(), op, left, right)
                  : binary_operation(current_thread(), op, left, right);
}

template <BinaryOperator op, class Left, class Right>
struct Binary : Expression {
  bool in_place;
  Left left;
  Right right;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    auto a = TRY(left(frame));
    auto b = TRY(right(frame));
    if (View result; try_arithmetic<op>(a, b, result)) [[likely]] {
      forget(a);
      forget(b);
      return Value::adopt(result);
    }
    return releasing(operate(*this, frame, op, in_place, a, b), a, b);
  }
};

[[gnu::noinline]] Flow update(const Node& node, Frame& frame, BinaryOperator op, bool in_place,
                              Value& variable, View right) {
  if (op == BinaryOperator::Add && is_exactly<Str>(variable) && is_exactly<Str>(right) &&
      variable != right) {
    node.mark(frame);
    TRY(append_to_str(current_thread(), variable, as<Str>(right)));
  } else {
    variable = TRY(operate(node, frame, op, in_place, variable, right));
  }
  return Flow::Normal;
}

template <BinaryOperator op, class Right>
struct LocalUpdate : Statement {
  bool in_place;
  LocalOperand local;
  Right right;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    const View a = TRY(local(frame));
    auto b = TRY(right(frame));
    Value& variable = frame.slots()[local.slot];
    if (View result; try_arithmetic<op>(a, b, result)) [[likely]] {
      forget(b);
      variable.initialize(Value::adopt(result));
      return Flow::Normal;
    }
    return update(*this, frame, op, in_place, variable, b);
  }
};

struct Unary : Expression {
  UnaryOperator op;
  Operand operand;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    const Value value = TRY(operand(frame));
    if (View result; op == UnaryOperator::Negative &&
                     try_arithmetic<BinaryOperator::Multiply>(value, View::small(-1), result)) {
      return Value::adopt(result);
    }
    mark(frame);
    return unary_operation(current_thread(), op, value);
  }
};

// Calls `make` with the operator as a compile-time constant.
template <class Make>
auto with_operator(BinaryOperator op, Make make) {
  switch (op) {
#define BINARY_OPERATOR(name, symbol, stem) \
  case BinaryOperator::name:                \
    return make(std::integral_constant<BinaryOperator, BinaryOperator::name>{});
#include "runtime/core/operators.inc"
  }
  __builtin_unreachable();
}

}  // namespace

Expression* make_binary(Site site, BinaryOperator op, bool in_place, Expression* left,
                        Expression* right) {
  return with_pair(left, right, [&](auto a, auto b) {
    return with_operator(op, [&](auto known) -> Expression* {
      return site.make<Binary<decltype(known)::value, decltype(a), decltype(b)>>(in_place, a, b);
    });
  });
}

Statement* make_local_update(Site site, BinaryOperator op, bool in_place, Expression* local,
                             Expression* right) {
  auto* const read = static_cast<LocalRead*>(local);
  return with_local_or_constant(right, [&](auto b) {
    return with_operator(op, [&](auto known) -> Statement* {
      return site.make<LocalUpdate<decltype(known)::value, decltype(b)>>(
          in_place, LocalOperand{read, read->slot}, b);
    });
  });
}

Expression* make_unary(Site site, UnaryOperator op, Expression* operand) {
  return site.make<Unary>(op, Operand(operand));
}

}  // namespace pyassay::tree
