// What the files of math and cmath share.
#pragma once

#include "modules/module.hpp"

namespace pyassay::modules {

extern const Members integer_functions, summing_functions;

inline Failure raise_domain_error(Thread& thread) {
  return thread.raise(ValueError, "math domain error");
}
inline Failure raise_range_error(Thread& thread) {
  return thread.raise(OverflowError, "math range error");
}

// The test of isclose() for two unequal finite numbers, from their magnitudes and distance.
inline bool is_within_tolerance(double distance, double a, double b, double relative,
                                double absolute) {
  return distance <= relative * a || distance <= relative * b || distance <= absolute;
}
inline Status check_tolerances(Thread& thread, double relative, double absolute) {
  if (relative < 0 || absolute < 0)
    return thread.raise(ValueError, "tolerances must be non-negative");
  return {};
}

// pi, e, tau, inf and nan.
void add_real_constants(Module& module);

}  // namespace pyassay::modules
