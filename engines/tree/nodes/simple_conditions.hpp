// The simplest conditions, which an `if` holds in place so as to test them without a call.
#pragma once

#include "runtime/containers/list.hpp"
#include "runtime/protocols/operations.hpp"
#include "tree/nodes/operands.hpp"

namespace pyassay::tree {

PYASSAY_INLINE Verdict truth_of(const Node& node, Frame& frame, View value) {
  if (value.is_bool()) return value == True;
  if (value.is_small_int()) return value != View::small(0);
  if (value.is_none()) return false;
  if (is_exactly<List>(value)) return as<List>(value).size() != 0;
  node.mark(frame);
  return is_true_generally(current_thread(), value);
}

template <class Source>
struct TruthTest : Condition {
  static constexpr Shape own_shape =
      std::is_same_v<Source, LocalOperand> ? Shape::LocalTruth : Shape::Truth;

  Source source;

  PYASSAY_INLINE Verdict run(Frame& frame) const {
    return truth_of(*this, frame, TRY(source(frame)));
  }
};

template <class Left, class Right>
struct IdentityTest : Condition {
  static constexpr Shape own_shape =
      std::is_same_v<Left, LocalOperand> && std::is_same_v<Right, ConstantOperand>
          ? Shape::LocalIdentity
          : Shape::Other;

  bool wanted;
  Left left;
  Right right;

  PYASSAY_INLINE Verdict run(Frame& frame) const {
    auto a = TRY(left(frame));
    auto b = TRY(right(frame));
    return releasing(a == b, a, b) == wanted;
  }
};

struct Negation : Condition {
  static constexpr Shape own_shape = Shape::Negation;

  Condition* inner;

  PYASSAY_INLINE Verdict run(Frame& frame) const { return !TRY((*inner)(frame)); }
};

struct AnyTest {
  Condition* node;

  PYASSAY_INLINE Verdict operator()(Frame& frame) const { return (*node)(frame); }
};

template <class Test>
struct InlineTest {
  Test node;

  PYASSAY_INLINE Verdict operator()(Frame& frame) const { return node.run(frame); }
};

// Calls `make` with the best way to test the condition.
template <class Make>
auto with_test(Condition* condition, Make make) {
  const auto in_place = [&]<class Test>() {
    return make(InlineTest<Test>{*static_cast<Test*>(condition)});
  };
  switch (condition->shape) {
    case Condition::Shape::Truth: return in_place.template operator()<TruthTest<AnyOperand>>();
    case Condition::Shape::LocalTruth:
      return in_place.template operator()<TruthTest<LocalOperand>>();
    case Condition::Shape::LocalIdentity:
      return in_place.template operator()<IdentityTest<LocalOperand, ConstantOperand>>();
    default: return make(AnyTest{condition});
  }
}

}  // namespace pyassay::tree
