// The one file that includes Boost's distribution, which is slow to compile.
#include "results/student_t.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace pyassay::results {

double reach_in_errors(double freedom, double error_rate) {
  return quantile(boost::math::students_t(freedom), 1 - error_rate / 2);
}

double chance_of_errors(double freedom, double errors) {
  return 2 * cdf(boost::math::students_t(freedom), -std::abs(errors));
}

}  // namespace pyassay::results
