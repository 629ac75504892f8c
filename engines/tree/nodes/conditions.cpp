// Nodes that decide something: they give a truth value without making a bool object.
#include "runtime/numbers/fast_arithmetic.hpp"
#include "tree/nodes/nodes.hpp"
#include "tree/nodes/simple_conditions.hpp"

namespace pyassay::tree {
namespace {

[[gnu::noinline]] Verdict compare_generally(const Node& node, Frame& frame, Comparison comparison,
                                            View left, View right) {
  if (is_equality(comparison) && is_exactly<Str>(left) && is_exactly<Str>(right)) {
    return as<Str>(left).equals(as<Str>(right)) == (comparison == Comparison::Equal);
  }
  node.mark(frame);
  return compare_truth(current_thread(), comparison, left, right);
}

template <Comparison comparison, class Left, class Right>
struct ComparisonTest : Condition {
  Left left;
  Right right;

  PYASSAY_INLINE Verdict run(Frame& frame) const {
    auto a = TRY(left(frame));
    auto b = TRY(right(frame));
    if (bool truth = false; try_compare_numbers(comparison, a, b, truth)) [[likely]] {
      forget(a);
      forget(b);
      return truth;
    }
    return releasing(compare_generally(*this, frame, comparison, a, b), a, b);
  }
};

template <class Item, class Container>
struct MembershipTest : Condition {
  bool wanted;
  Item item;
  Container container;

  PYASSAY_INLINE Verdict run(Frame& frame) const {
    auto sought = TRY(item(frame));
    auto searched = TRY(container(frame));
    mark(frame);
    return TRY(releasing(contains(current_thread(), searched, sought), sought, searched)) == wanted;
  }
};

// `item in (a, b, c)` needs no tuple.
struct ConstantMembershipTest : Condition {
  bool wanted;
  Operand item;
  Sequence<View> constants;

  PYASSAY_INLINE Verdict run(Frame& frame) const {
    const Value sought = TRY(item(frame));
    for (const View constant : constants) {
      if (constant == sought) return wanted;
      if (!both_small_ints(constant, sought) &&
          TRY(compare_generally(*this, frame, Comparison::Equal, constant, sought))) {
        return wanted;
      }
    }
    return !wanted;
  }
};

template <bool decisive>
struct Junction : Condition {
  Sequence<Condition*> leading;
  Condition* last;

  PYASSAY_INLINE Verdict run(Frame& frame) const {
    for (Condition* condition : leading) {
      if (TRY((*condition)(frame)) == decisive) return decisive;
    }
    return (*last)(frame);
  }
};

struct ShortCircuit : Expression {
  bool decisive;
  Sequence<Operand> operands;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    for (const Operand& operand : operands.first(operands.size() - 1)) {
      Value value = TRY(operand(frame));
      if (TRY(truth_of(*this, frame, value)) == decisive) return value;
    }
    return operands.back()(frame);
  }
};

struct ComparisonValue : Expression {
  Comparison comparison;
  Operand left;
  Operand right;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    Value a = TRY(left(frame));
    Value b = TRY(right(frame));
    if (bool truth = false; try_compare_numbers(comparison, a, b, truth)) return boolean(truth);
    mark(frame);
    return releasing(compare(current_thread(), comparison, a, b), a, b);
  }
};

struct Boolean : Expression {
  Condition* condition;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    return Value::adopt(boolean(TRY((*condition)(frame))));
  }
};

struct Choice : Expression {
  Condition* condition;
  Operand chosen;
  Operand otherwise;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    return TRY((*condition)(frame)) ? chosen(frame) : otherwise(frame);
  }
};

template <Comparison comparison>
Condition* make_test_of(Site site, Expression* left, Expression* right) {
  return with_pair(left, right, [&](auto a, auto b) -> Condition* {
    return site.make<ComparisonTest<comparison, decltype(a), decltype(b)>>(a, b);
  });
}

}  // namespace

Condition* make_truth_test(Site site, Expression* value) {
  return with_local(value, [&](auto source) -> Condition* {
    return site.make<TruthTest<decltype(source)>>(source);
  });
}

Condition* make_comparison_test(Site site, Comparison comparison, Expression* left,
                                Expression* right) {
  using enum Comparison;
  switch (comparison) {
    case Less: return make_test_of<Less>(site, left, right);
    case LessEqual: return make_test_of<LessEqual>(site, left, right);
    case Equal: return make_test_of<Equal>(site, left, right);
    case NotEqual: return make_test_of<NotEqual>(site, left, right);
    case Greater: return make_test_of<Greater>(site, left, right);
    default: return make_test_of<GreaterEqual>(site, left, right);
  }
}

Condition* make_identity_test(Site site, bool wanted, Expression* left, Expression* right) {
  return with_pair(left, right, [&](auto a, auto b) -> Condition* {
    return site.make<IdentityTest<decltype(a), decltype(b)>>(wanted, a, b);
  });
}

Condition* make_membership_test(Site site, bool wanted, Expression* item, Expression* container) {
  return with_pair(item, container, [&](auto a, auto b) -> Condition* {
    return site.make<MembershipTest<decltype(a), decltype(b)>>(wanted, a, b);
  });
}

Condition* make_constant_membership_test(Site site, bool wanted, Expression* item,
                                         const std::vector<View>& constants) {
  return site.make<ConstantMembershipTest>(wanted, Operand(item),
                                           site.arena.copy(constants.data(), constants.size()));
}

Condition* make_negation(Site site, Condition* condition) { return site.make<Negation>(condition); }

Condition* make_junction(Site site, bool decisive, const std::vector<Condition*>& conditions) {
  if (conditions.size() == 1) return conditions.front();
  const auto leading = site.arena.copy(conditions.data(), conditions.size() - 1);
  if (decisive) return site.make<Junction<true>>(leading, conditions.back());
  return site.make<Junction<false>>(leading, conditions.back());
}

Expression* make_short_circuit(Site site, bool decisive, const Expressions& values) {
  return values.size() == 1 ? values.front()
                            : site.make<ShortCircuit>(decisive, operands_of(site.arena, values));
}

Expression* make_comparison(Site site, Comparison comparison, Expression* left, Expression* right) {
  return site.make<ComparisonValue>(comparison, Operand(left), Operand(right));
}

Expression* make_boolean(Site site, Condition* condition) { return site.make<Boolean>(condition); }

Expression* make_choice(Site site, Condition* condition, Expression* chosen,
                        Expression* otherwise) {
  return site.make<Choice>(condition, Operand(chosen), Operand(otherwise));
}

}  // namespace pyassay::tree
