// How many iterations each variant runs in each process, worked out from its audit.
#pragma once

#include <optional>
#include <vector>

#include "timing/audit.hpp"

namespace pyassay::timing {

struct Plan {
  // What comes before the timed iterations. The first run is part of it, unless it is timed.
  Warmth warmth;
  // Each process skips another share of this many, so that none always stops just short of a burst.
  std::uint64_t phase_loops = 0;
  std::uint64_t loops = 1;
  // More could take too much memory.
  std::uint64_t most_loops = UINT64_MAX;
  std::uint64_t batch_loops = 1;
  // From the audit: the cost of an ordinary iteration, the mean length of one, and the share of
  // that which goes to timer interrupts.
  double typical_rate = 0;
  double length_per_loop = 0;
  double timer_share = 0;
  // The statement is too slow to run just for warming up, and gains nothing from it.
  bool times_first_run = false;
  // The cost is that of this many iterations, and would be another for more or fewer.
  bool ages = false;
  bool depends_on_length = false;
  // It or a rival ages, so all its processes run the same count.
  bool has_one_length = false;

  // A heap grows in steps, each dearer than the last, and no one length is fair to two statements.
  // So the processes of such a variant stop anywhere from half of its loops to all of them.
  [[nodiscard]] std::uint64_t loops_at(double phase) const;
};

// One turn's share of `total`, such that the shares of all the turns add up to it.
std::uint64_t share_in_turn(std::uint64_t total, std::size_t turn, std::size_t turns);
// Which of `parts`, if any, falls in this turn when they are spread over at least as many turns.
std::optional<std::size_t> part_in_turn(std::size_t parts, std::size_t turn, std::size_t turns);

// The plans of one engine's variants. `overhead` is what a round costs besides its timed
// iterations. A variant whose audit is empty gets a plan that means nothing.
std::vector<Plan> make_plans(const ProcessGroup& group, const std::vector<Audit>& audits,
                             double overhead, const Settings& settings);

// Makes variants comparable, across engines too: those of similar cost get the same counts, and so
// do those whose cost depends on the count.
void reconcile(const std::vector<Plan*>& plans);

}  // namespace pyassay::timing
