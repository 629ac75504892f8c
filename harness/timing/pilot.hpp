// The first processes of a question on an engine, and the experiments that only they run.
#pragma once

#include <vector>

#include "timing/measurement.hpp"
#include "timing/plan.hpp"

namespace pyassay::timing {

// The variants' codes. A pilot's group has these first, and then those of its experiments.
std::vector<api::TimedCode> codes_of(const Question& question);
std::vector<api::TimedCode> pilot_codes_of(const Question& question);

// Audits the variants, which have had their first run, and notes what that shows. Returns an audit
// for every variant of the question.
std::vector<Audit> run_audits(ProcessGroup& group, const Indexes& variants,
                              const Settings& settings, Measurement& measurement);

// Times the empty loop, looks for work that the engine removed, and fetches explanations.
void run_experiments(ProcessGroup& group, const Indexes& variants, const Question& question,
                     const Settings& settings, Measurement& measurement);

// The share of the batches that went to the collector, if they were watched and the engine tells.
std::optional<double> collector_share_in(Batches batches);

}  // namespace pyassay::timing
