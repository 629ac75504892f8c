// What a timing consists of and where its code came from: facts that need no remedy.
#pragma once

#include <string>
#include <vector>

#include "timing/measurement.hpp"

namespace pyassay::timing {

// The variant must have been measured.
std::vector<std::string> notes_for(const Side& side);

}  // namespace pyassay::timing
