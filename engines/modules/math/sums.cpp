// The functions of math that combine many numbers, with extra precision on the way.
#include <algorithm>
#include <cmath>

#include "modules/math/math.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"

namespace pyassay::modules {
namespace {

// A rounded result and the error that makes it exact.
struct Exact {
  double rounded;
  double error;
};

Exact exact_sum(double a, double b) {
  const double sum = a + b;
  const double from_b = sum - a;
  return {sum, (a - (sum - from_b)) + (b - from_b)};
}

Exact exact_product(double a, double b) { return {a * b, std::fma(a, b, -(a * b))}; }

// A sum of products, held in three doubles.
struct ProductSum {
  double high = 0;
  double middle = 0;
  double low = 0;

  ProductSum plus(double a, double b) const {
    const Exact product = exact_product(a, b);
    const Exact top = exact_sum(high, product.rounded);
    const Exact rest = exact_sum(middle, product.error);
    const Exact both = exact_sum(rest.rounded, top.error);
    return {top.rounded, both.rounded, low + rest.error + both.error};
  }
  double total() const {
    const Exact top = exact_sum(middle, high);
    return low + top.error + top.rounded;
  }
};

// An exact sum as doubles that share no bits, smallest first (Shewchuk, 1997).
class Expansion {
 public:
  // Returns false on overflow.
  bool add(double number) {
    size_t kept = 0;
    for (const double part : parts_) {
      const auto [rounded, error] = exact_sum(number, part);
      if (error != 0) parts_[kept++] = error;
      number = rounded;
    }
    parts_.resize(kept);
    if (number != 0) parts_.push_back(number);
    return std::isfinite(number);
  }

  double total() const {
    Exact sum{};
    size_t left = parts_.size();
    while (left > 0 && sum.error == 0) sum = exact_sum(sum.rounded, parts_[--left]);
    // What looked like a tie is not one if smaller parts lean the same way.
    const bool leans = left > 0 && (sum.error < 0) == (parts_[left - 1] < 0);
    const double other = sum.rounded + 2 * sum.error;
    return leans && other - sum.rounded == 2 * sum.error ? other : sum.rounded;
  }

 private:
  std::vector<double> parts_;
};

Result<double> sum_exactly(Thread& thread, View numbers) {
  Expansion finite;
  double special = 0;
  double infinities = 0;
  TRY(for_each(thread, numbers, [&](const Value& item) -> Status {
    const double number = TRY(to_double(thread, item));
    if (!std::isfinite(number)) {
      special += number;
      if (std::isinf(number)) infinities += number;
      finite = {};
    } else if (!finite.add(number)) {
      return thread.raise(OverflowError, "intermediate overflow in fsum");
    }
    return {};
  }));
  if (std::isnan(infinities)) return thread.raise(ValueError, "-inf + inf in fsum");
  return special != 0 ? special : finite.total();
}

template <BinaryOperator op>
Result<Value> combine(Thread& thread, View left, View right) {
  if (View result; try_arithmetic<op>(left, right, result)) return result;
  return binary_operation(thread, op, left, right);
}

Result<Value> product_of(Thread& thread, View factors, View start) {
  Value product = start;
  TRY(for_each(thread, factors, [&](const Value& factor) -> Status {
    product = TRY(combine<BinaryOperator::Multiply>(thread, product, factor));
    return {};
  }));
  return product;
}

// The value of an exact float, int or bool; infinite if it is too large.
std::optional<double> plain_real(View value) {
  if (is_exact_float(value)) return float_value(value);
  if (!is_exact_int(value) && !value.is_bool()) return std::nullopt;
  int64_t exponent = 0;
  const double fraction = split_int(value, exponent);
  return std::scalbln(fraction, exponent);
}

bool is_machine_int(View value) { return is_exact_int(value) && int_as_int64(value); }

Result<Value> sum_of_products(Thread& thread, View p, View q) {
  const Value lefts = TRY(iterate(thread, p));
  const Value rights = TRY(iterate(thread, q));
  Value total = View::small(0);
  // The first run of terms with floats in them is summed apart, with extra precision.
  enum class Run : uint8_t { Awaited, Open, Over } run = Run::Awaited;
  ProductSum precise;
  for (;;) {
    TRY(thread.poll());
    const Value a = TRY(next(thread, lefts));
    const Value b = TRY(next(thread, rights));
    if (a.empty() != b.empty()) return thread.raise(ValueError, "Inputs are not the same length");
    if (run != Run::Over && a && (is_exact_float(a) || is_exact_float(b))) {
      const ProductSum extended =
          precise.plus(plain_real(a).value_or(NAN), plain_real(b).value_or(NAN));
      if (std::isfinite(extended.high)) {
        precise = extended;
        run = Run::Open;
        continue;
      }
    }
    if (run == Run::Open) {
      total = TRY(combine<BinaryOperator::Add>(thread, total, make_float(precise.total())));
    }
    const bool were_ints = run == Run::Awaited && a && is_machine_int(a) && is_machine_int(b);
    if (!a) return total;
    const Value term = TRY(combine<BinaryOperator::Multiply>(thread, a, b));
    total = TRY(combine<BinaryOperator::Add>(thread, total, term));
    if (!were_ints || !int_as_int64(term) || !int_as_int64(total)) run = Run::Over;
  }
}

// coordinate(i) gives each of `count` Result<double>.
template <class Coordinate>
Result<double> norm(int64_t count, Coordinate coordinate) {
  double few[8];
  std::vector<double> many(count > std::ssize(few) ? count : 0);
  double* const sizes = many.empty() ? few : many.data();
  double largest = 0;
  bool has_nan = false;
  for (int64_t i = 0; i < count; ++i) {
    sizes[i] = std::fabs(TRY(coordinate(i)));
    largest = std::max(largest, sizes[i]);
    has_nan |= std::isnan(sizes[i]);
  }
  if (std::isinf(largest)) return largest;
  if (has_nan) return double{NAN};
  if (largest == 0) return largest;
  // Scaling by a power of two is exact, and keeps the squares and their errors in range.
  const double scale = largest > 0x1p300 ? 0x1p-700 : largest < 0x1p-300 ? 0x1p700 : 1;
  ProductSum squares;
  for (int64_t i = 0; i < count; ++i) squares = squares.plus(sizes[i] * scale, sizes[i] * scale);
  const double root = std::sqrt(squares.total());
  // One step of Newton's method, with the residual at full precision.
  return (root + squares.plus(-root, root).total() / (2 * root)) / scale;
}

Result<double> hypotenuse(Thread& thread, Views coordinates) {
  return norm(coordinates.size(), [&](int64_t i) { return to_double(thread, coordinates[i]); });
}

Result<double> distance(Thread& thread, View p, View q) {
  const Ref<Tuple> from = TRY(to_tuple(thread, p));
  const Ref<Tuple> to = TRY(to_tuple(thread, q));
  if (from->size() != to->size()) {
    return thread.raise(ValueError, "both points must have the same number of dimensions");
  }
  return norm(from->size(), [&](int64_t i) -> Result<double> {
    const double start = TRY(to_double(thread, (*from)[i]));
    return start - TRY(to_double(thread, (*to)[i]));
  });
}

const Member functions[] = {
    function<&sum_exactly>("fsum(seq, /)", "The sum of floats, rounded only once."),
    function<&product_of>("prod(iterable, /, *, start=1)", "start times every item."),
    function<&sum_of_products>("sumprod(p, q, /)", "The sum of the products of matching items."),
    function<&hypotenuse>("hypot(*coordinates)", "The distance of a point from the origin."),
    function<&distance>("dist(p, q, /)", "The distance between two points."),
};

}  // namespace

const Members summing_functions = functions;

}  // namespace pyassay::modules
