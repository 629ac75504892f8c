// Student's t distribution, for intervals and tests. `freedom` must be at least 1.
#pragma once

namespace pyassay::results {

// How many standard errors an interval reaches to each side, if it may miss this often.
double reach_in_errors(double freedom, double error_rate);

// How often chance alone gives a value so many standard errors away, to either side.
double chance_of_errors(double freedom, double errors);

}  // namespace pyassay::results
