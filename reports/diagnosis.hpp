// Why a case failed, in words that are the same for all the cases that one repair would help.
#pragma once

#include <string>

#include "results/results.hpp"

namespace pyassay::reports {

// Such as "missing attribute str.title". It is read from the stored result alone. A failure that
// shows no cause, such as a wrong answer, goes by its suite.
std::string diagnose(const results::Case& failure);

}  // namespace pyassay::reports
