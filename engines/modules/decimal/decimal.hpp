// The Decimal type, and the passage of values between Python and the arithmetic.
#pragma once

#include "modules/decimal/context.hpp"

namespace pyassay::modules::decimal {

struct Decimal : Object {
  static Type type;
  Number number;
  // -1 until computed.
  int64_t cached_hash = -1;

  explicit Decimal(Number&& value) : number(std::move(value)) {}
  // Has `compute` build the number in place.
  template <std::invocable Compute>
  PYASSAY_INLINE explicit Decimal(Compute compute) : number(compute()) {}
};

// A Decimal, borrowed, or an int.
class Operand {
 public:
  Operand() = default;
  Operand(const Operand&) = delete;
  Operand& operator=(const Operand&) = delete;

  // False for any other type.
  PYASSAY_INLINE bool load(View value) {
    if (is<Decimal>(value)) {
      number_ = &as<Decimal>(value).number;
      return true;
    }
    if (!is_int(value)) return false;
    converted_ = Number::of_int(value);
    return true;
  }
  PYASSAY_INLINE Status require(Thread& thread, View value) {
    return load(value) ? Natural::check_memory(thread) : refuse(thread, value);
  }
  [[gnu::cold]] static Failure refuse(Thread& thread, View value);

  const Number& operator*() const { return *number_; }

 private:
  Number converted_;
  const Number* number_ = &converted_;
};

// The Decimal for operation(calculation, arguments...), once the context has had its signals.
template <class Operation, class... Given>
PYASSAY_INLINE Result<Value> calculate(Thread& thread, Context& context, Operation operation,
                                       const Given&... arguments) {
  Calculation calculation{context.rules};
  Ref<Decimal> result = make<Decimal>([&] { return operation(calculation, arguments...); });
  TRY(context.signal(thread, calculation.raised));
  return result;
}

// Context.create_decimal() and Context.create_decimal_from_float()
Result<Value> create_in_context(Thread& thread, Context& context, View source);
Result<Value> create_from_real(Thread& thread, Context& context, View source);

// The members of Decimal that make one or turn one into something else.
extern const Members decimal_conversions;
// The operators, and the methods that Context also has.
extern const Members decimal_operations;
// Makes what the conversions need, the first time, and adds DecimalTuple to the module.
Status add_tuple_class(Thread& thread, Module& module);

}  // namespace pyassay::modules::decimal
