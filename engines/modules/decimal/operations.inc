// The operations that are methods of both Decimal and Context, or of Context alone.
//
// Each has a name, the number of its operands, what performs it, and a description. A QUERY is of
// one number and needs no context.

SHARED(normalize, 1, calculated<&normalize>, "Rounded, and without zeros at the end.")
SHARED(sqrt, 1, calculated<&square_root>, "The square root.")
SHARED(is_normal, 1, is_normal, "Whether the number is finite, not zero and not subnormal.")
SHARED(is_subnormal, 1, is_subnormal, "Whether the number is below the normal range, but not zero.")
SHARED(compare, 2, calculated<&compare_numbers>, "-1, 0, 1 or a NaN.")
SHARED(copy_sign, 2, calculated<&copy_sign>, "The first number with the sign of the second.")
SHARED(same_quantum, 2, same_quantum, "Whether the exponents are equal.")
SHARED(scaleb, 2, calculated<&scale>, "The first number times ten to the power of the second.")
SHARED(fma, 3, calculated<&multiply_add>, "Multiply, add, and then round once.")

SHARED(exp, 1, calculated<&exponential>, "The constant e to the power of the number.")
SHARED(ln, 1, calculated<&natural_logarithm>, "The natural logarithm.")
SHARED(log10, 1, calculated<&decimal_logarithm>, "The logarithm to base ten.")
SHARED(logb, 1, calculated<&first_exponent>, "The exponent of the first digit.")
SHARED(logical_invert, 1, calculated<&logical_invert>, "Each digit, 0 or 1, inverted.")
SHARED(next_minus, 1, calculated<&next_minus>, "The nearest smaller number.")
SHARED(next_plus, 1, calculated<&next_plus>, "The nearest larger number.")
SHARED(number_class, 1, number_class, "A word for the sign and kind, such as '+Normal'.")
SHARED(to_eng_string, 1, engineering_text, "Text in which any exponent is a multiple of three.")
SHARED(compare_signal, 2, calculated<&compare_signal>, "As compare(), but any NaN signals.")
SHARED(compare_total, 2, calculated<&compare_total>,
       "-1, 0 or 1, in an order of all representations.")
SHARED(compare_total_mag, 2, calculated<&compare_total_magnitude>,
       "As compare_total(), ignoring signs.")
SHARED(logical_and, 2, calculated<&logical_and>, "The `and` of each pair of digits.")
SHARED(logical_or, 2, calculated<&logical_or>, "The `or` of each pair of digits.")
SHARED(logical_xor, 2, calculated<&logical_xor>, "The exclusive `or` of each pair of digits.")
SHARED(max, 2, calculated<&maximum>, "The larger number; a quiet NaN loses.")
SHARED(max_mag, 2, calculated<&maximum_magnitude>, "As max(), ignoring signs.")
SHARED(min, 2, calculated<&minimum>, "The smaller number; a quiet NaN loses.")
SHARED(min_mag, 2, calculated<&minimum_magnitude>, "As min(), ignoring signs.")
SHARED(next_toward, 2, calculated<&next_toward>,
       "The neighbour of the first number, towards the second.")
SHARED(remainder_near, 2, calculated<&nearest_remainder>, "The remainder that is nearest to zero.")
SHARED(rotate, 2, calculated<&rotate>, "The digits, rotated by so many places.")
SHARED(shift, 2, calculated<&shift>, "The digits, shifted by so many places.")

OF_CONTEXT(abs, 1, calculated<&absolute>, "The magnitude, rounded.")
OF_CONTEXT(minus, 1, calculated<&minus>, "-x")
OF_CONTEXT(plus, 1, calculated<&plus>, "+x")
OF_CONTEXT(_apply, 1, calculated<&apply_rules>, "The number, rounded.")
OF_CONTEXT(copy_decimal, 1, copy_decimal, "The number as a Decimal, unrounded.")
OF_CONTEXT(to_sci_string, 1, scientific_text, "The text that str() gives.")
OF_CONTEXT(to_integral, 1, calculated<&integral<false>>, "The same as to_integral_value().")
OF_CONTEXT(to_integral_value, 1, calculated<&integral<false>>, "As a whole number, with no signal.")
OF_CONTEXT(to_integral_exact, 1, calculated<&integral<true>>, "Rounded to a whole number.")
OF_CONTEXT(add, 2, calculated<&add>, "x + y")
OF_CONTEXT(subtract, 2, calculated<&subtract>, "x - y")
OF_CONTEXT(multiply, 2, calculated<&multiply>, "x * y")
OF_CONTEXT(divide, 2, calculated<&divide>, "x / y")
OF_CONTEXT(divide_int, 2, calculated<&divide_int>, "x // y")
OF_CONTEXT(remainder, 2, calculated<&remainder>, "x % y")
OF_CONTEXT(divmod, 2, quotient_and_remainder, "(x // y, x % y)")
OF_CONTEXT(quantize, 2, calculated<&quantize_by_rules>, "x, rounded to the exponent of y.")

QUERY(is_finite, &Number::is_finite, "Whether the number is neither infinite nor a NaN.")
QUERY(is_infinite, &Number::is_infinite, "Whether the number is an infinity.")
QUERY(is_nan, &Number::is_nan, "Whether the number is a NaN of either kind.")
QUERY(is_qnan, &Number::is_quiet_nan, "Whether the number is a quiet NaN.")
QUERY(is_snan, &Number::is_signaling, "Whether the number is a signaling NaN.")
QUERY(is_signed, &Number::is_negative, "Whether the number has a minus sign.")
QUERY(is_zero, &Number::is_zero, "Whether the number is a zero.")
QUERY(copy_abs, &without_sign, "The magnitude, unrounded.")
QUERY(copy_negate, &with_other_sign, "The number with the other sign, unrounded.")

#undef SHARED
#undef OF_CONTEXT
#undef QUERY
