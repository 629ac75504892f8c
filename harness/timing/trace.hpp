// The batches that one process ran, and what they show: the cost, its bursts, and warming up.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "api/timing.hpp"

namespace pyassay::timing {

struct Batch {
  std::uint64_t loops = 1;
  // What the iterations cost, without the time for which other programs had the processor.
  double seconds = 0;
  // The same for the whole batch, with what ran off the clock.
  double length = 0;
  // The process waited, or the engine cannot tell: then all the elapsed time counts.
  bool on_wall_clock = false;
  api::BatchTime reported;

  [[nodiscard]] double rate() const { return seconds / static_cast<double>(loops); }
};

Batch batch_from(const api::BatchTime& time, std::uint64_t loops, bool process_time);

using Trace = std::vector<Batch>;
using Batches = std::span<const Batch>;

std::uint64_t loops_in(Batches batches);
double seconds_in(Batches batches);
double length_of(Batches batches);

// Seconds per iteration, with everything; and in the median batch, without rare work.
double mean_rate(Batches batches);
double typical_rate(Batches batches);

// The share of the time that the kernel's timer interrupts take; 0 if the batches do not show it.
double timer_share(Batches batches);

// A short batch has one interrupt or none, by chance. This gives each batch its average share of
// them instead, which leaves the mean of a long loop as it is and takes much of the noise away.
Trace with_timer_evened(Batches batches, double share);

// The fewest batches from the start that hold this many iterations, or all of them.
Batches first_loops(Batches batches, std::uint64_t loops);

// The seconds per iteration in parts of equally many iterations, so that their mean is the cost.
std::vector<double> in_equal_parts(Batches batches);

// Batches that cost over twice as much as those around them.
struct Bursts {
  std::size_t count = 0;
  // What they cost beyond ordinary batches.
  double seconds = 0;
  double longest = 0;
  double squares = 0;
  // Of all that was looked at.
  double total_seconds = 0;
  std::uint64_t total_loops = 0;

  [[nodiscard]] double share() const { return count == 0 ? 0 : seconds / total_seconds; }
  // How many equal bursts would be as uneven, so that many small ones do not hide a large one.
  [[nodiscard]] double effective_count() const { return seconds * seconds / squares; }
  Bursts& operator+=(const Bursts& more);
};

Bursts bursts_in(Batches batches);

// The fewest batches from the start whose mean, like that of any more, is near the mean of all. It
// is many where some iterations are dearer than others, though too little to count as bursts.
std::size_t batches_for_mean(Batches batches);

// How far the process's peak memory rose after the first third.
std::int64_t memory_growth(Batches batches);

// The typical cost in the last third over that in the first `early_seconds`.
double trend_of(Batches batches, double early_seconds);

// The share of the batches that a JIT spent compiling.
double compiling_share(Batches batches);

// The first batch from which a JIT has all but stopped compiling, and the cost is near its last.
std::size_t warm_point(Batches batches);

// The code ran on one thread and never waited.
bool is_solitary(Batches batches);

}  // namespace pyassay::timing
