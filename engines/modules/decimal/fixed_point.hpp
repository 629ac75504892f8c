// Exponentials and logarithms to any precision, in binary fixed point: an integer n stands for
// n / 2**bits. For exact arguments, no result is off by more than 100 in its last place.
#pragma once

#include "runtime/numbers/big_int.hpp"

namespace pyassay::modules::decimal::fixed_point {

// The argument is between -2.4 and 2.4.
void exponential(mpz_ptr result, mpz_srcptr argument, int64_t bits);
// The natural one. The argument is between 0.1 and 10.
void logarithm(mpz_ptr result, mpz_srcptr argument, int64_t bits);
void logarithm_of_ten(mpz_ptr result, int64_t bits);

}  // namespace pyassay::modules::decimal::fixed_point
