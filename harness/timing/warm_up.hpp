// Runs a code until its cost is that of a long loop, and not that of a starting process.
#pragma once

#include "timing/process_group.hpp"

namespace pyassay::timing {

// What came before a process was warm.
struct Warmth {
  std::size_t batches = 0;
  std::uint64_t loops = 0;
  double seconds = 0;
  // False if the limit came while a JIT was still at work.
  bool has_settled = true;
};

// The longest that a JIT is given in one process.
double warm_up_limit(const ProcessGroup& group, const Settings& settings);

// Where the code's batches so far became warm.
Warmth warmth_of(const ProcessGroup& group, std::size_t code, const Settings& settings);

// Finds out how long the code takes to warm up. Afterwards its last batch is warm, or it failed.
Warmth find_warmth(ProcessGroup& group, std::size_t code, const Settings& settings);

// Warms a code up as far as that took in an earlier process, where it reached `rate`.
void repeat_warm_up(ProcessGroup& group, std::size_t code, const Warmth& earlier, double rate,
                    const Settings& settings);

}  // namespace pyassay::timing
