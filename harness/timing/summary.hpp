// From observations to the timings and comparisons of the results.
#pragma once

#include <vector>

#include "timing/measurement.hpp"
#include "timing/question.hpp"

namespace pyassay::timing {

// A timing without figures, which only says what it is of.
results::Timing blank_timing(const Question& question, std::size_t variant,
                             const std::string& engine);

// Both variants must have been measured.
results::Comparison compare(const Question& question, const Measurement& baseline_measurement,
                            std::size_t baseline, const Measurement& candidate_measurement,
                            std::size_t candidate);

// Adds each variant's timing, its ratio to the first variant, and its ratio to the first engine.
void summarize(const Question& question, const Settings& settings,
               const std::vector<Measurement>& measurements, results::Results& results);

}  // namespace pyassay::timing
