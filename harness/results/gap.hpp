// Where the difference between two timings lies, from their profiles.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "results/results.hpp"

namespace pyassay::results {

// What one function or line adds to the gap. "Slower" and "faster" are the two timings as wholes.
struct GapPart {
  double slower_seconds = 0;
  double faster_seconds = 0;
  // The parts' shares add up to 1. One that saves time on the slower side has a negative share.
  double share = 0;
  double margin = 0;  // Half the width of the share's 95% interval.
};

struct LineGap : GapPart {
  // The line on each side that has it, with the source and the bytecode. Its `native` is set only
  // if that call takes most of the line's time.
  std::optional<ProfileEntry> slower{};
  std::optional<ProfileEntry> faster{};
};

struct FunctionGap : GapPart {
  // On the slower side, if that has the function.
  std::string function{};
  std::string file{};
  // The function that the faster side has in its place, if that has another name.
  std::string counterpart{};
  // The largest share first. Where an engine does not tell lines apart, the function is one line.
  std::vector<LineGap> lines{};
};

struct Gap {
  double seconds = 0;  // Never negative.
  bool candidate_is_slower = true;
  bool has_lines = true;
  // The largest share first. Empty if a side has no profile, or the times are equal.
  std::vector<FunctionGap> functions{};
};

// Whether its verdict is that one side is the slower.
bool shows_gap(const Comparison& comparison);

// The two may differ in variant, engine or revision. Give the ratio of their comparison if there is
// one: sides that ran by turns have a far narrower interval than their times suggest.
Gap attribute_gap(const Timing& baseline, const Timing& candidate,
                  const std::optional<Ratio>& ratio = {});

}  // namespace pyassay::results
