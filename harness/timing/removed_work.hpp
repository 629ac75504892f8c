// Control experiments that show whether an engine really does a statement's work. Comparing with
// `pass` cannot: a JIT may leave a loop of removed work several times slower than an empty one.
#pragma once

#include "timing/timed_process.hpp"

namespace pyassay::timing {

// The codes to load, beside a statement, for `is_work_removed`.
std::vector<api::TimedCode> controls_for(const api::TimedCode& code);

// Where things are among the codes of a process. The statement and the empty loop are warm.
struct Suspect {
  std::size_t statement = 0;
  std::size_t empty_loop = 0;
  std::size_t first_control = 0;
};

bool is_work_removed(TimedProcess& process, const Suspect& suspect, double budget_seconds);

}  // namespace pyassay::timing
