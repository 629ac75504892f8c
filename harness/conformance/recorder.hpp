// --record: deciding which of an oracle's answers can be kept, and saving those.
#pragma once

#include <string>
#include <vector>

#include "conformance/checker.hpp"

namespace pyassay::conformance {

// Saves each answer that `checker` has from the oracle, if a new process of the oracle passes the
// case with it and the case has not been edited since it was loaded. Adds a note for each file
// written and each answer refused, and returns whether none was refused.
bool record_answers(const CheckPlan& plan, const Checker& checker,
                    const workers::EngineSource& oracle, std::vector<std::string>& notes);

}  // namespace pyassay::conformance
