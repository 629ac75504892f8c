// `--measure memory`: the bytes of one iteration, in processes that are not timed.
#pragma once

#include <string>
#include <vector>

#include "api/timing.hpp"
#include "timing/question.hpp"
#include "timing/subject.hpp"

namespace pyassay::timing {

// Gives the timing its `memory`, and notes on it, from the readings of one process or more.
void add_memory(results::Timing& timing, const std::vector<api::MemoryReadings>& processes);

// Measures those of the timings that are of this question and subject, and have a time.
void measure_memory(const Subject& subject, const Question& question, const Settings& settings,
                    std::vector<results::Timing>& timings);

}  // namespace pyassay::timing
