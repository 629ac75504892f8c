// Complex numbers as pairs of doubles.
#pragma once

#include <optional>

#include "runtime/numbers/complex.hpp"

namespace pyassay::runtime {

struct ComplexValue {
  double real = 0;
  double imaginary = 0;

  friend bool operator==(ComplexValue, ComplexValue) = default;
};

// Through __complex__, __float__ or __index__.
Result<ComplexValue> to_complex(Thread& thread, View value);
Ref<Complex> make_complex(ComplexValue value);
// Nothing if the divisor is zero.
std::optional<ComplexValue> complex_quotient(ComplexValue a, ComplexValue b);
// OverflowError if finite parts give an infinite one.
Result<double> complex_magnitude(Thread& thread, ComplexValue value);

}  // namespace pyassay::runtime
