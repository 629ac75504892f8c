// A whole program: its process from the start of the interpreter to the exit.
#pragma once

#include <memory>

#include "timing/one_shot.hpp"

namespace pyassay::timing {

// A code's statement is what follows `python` on the command line. Its `prepare` is Python code,
// which runs in a process of its own before each run.
std::unique_ptr<OneShot> make_whole_program(const workers::EngineSource& engine,
                                            const workers::WorkerOptions& options,
                                            const suite::ProgramSetting& setting);

// A program that failed has an error and no figures. This warns where another ended well.
void warn_of_unequal_endings(std::vector<results::Timing>& timings, std::size_t first);

}  // namespace pyassay::timing
