// Signs that a timing does not mean what it seems to, each with its remedy.
#pragma once

#include <vector>

#include "timing/measurement.hpp"
#include "timing/question.hpp"

namespace pyassay::timing {

// The variant must have been measured.
std::vector<results::Warning> warnings_for(const Question& question, const Side& side);

// Its time is too uncertain to quote, and so is its ratio to every other variant.
bool is_unstable(const Measurement& measurement, std::size_t variant);

}  // namespace pyassay::timing
