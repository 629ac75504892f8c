// Signs that a timing does not mean what it seems to, each with its remedy.
#pragma once

#include <vector>

#include "timing/measurement.hpp"
#include "timing/question.hpp"

namespace pyassay::timing {

// The variant must have been measured.
std::vector<results::Warning> warnings_for(const Question& question, const Side& side);

}  // namespace pyassay::timing
