// Why variants differ: their instructions side by side, and what each optimisation contributes.
#pragma once

#include <string>

#include "timing/measurement.hpp"
#include "timing/question.hpp"

namespace pyassay::timing {

results::Instruction instruction_from(const api::TimedInstruction& instruction);

// The listings of the measured variants, with the instructions that they do not share marked.
results::Explanation explain(const Question& question, const Measurement& measurement);

// Adds how each variant's gap to the baseline changed when the engine ran with `setting`.
void attribute(results::Explanation& explanation, const Question& question,
               const Measurement& normal, const std::string& setting, const Measurement& switched);

}  // namespace pyassay::timing
