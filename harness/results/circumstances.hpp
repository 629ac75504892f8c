// What differs between two runs besides their figures, and so may explain a change.
#pragma once

#include <string>
#include <vector>

#include "results/merge.hpp"
#include "results/results.hpp"

namespace pyassay::results {

// Whether one is a median of short batches and the other the mean of a long loop. Their ratio then
// says nothing certain about the code.
bool measure_different_things(const Timing& before, const Timing& after);

class Circumstances {
 public:
  Circumstances(const Run& old_run, const Run& new_run) : old_(old_run), new_(new_run) {}

  // Takes in a pair of timings, and returns in a few words how they differ: "setup changed".
  std::string compare(const Timing& before, const Timing& after);

  // Sentences on the machines, the engines and every pair taken in. With `any_engine`, engines are
  // paired whatever their names.
  [[nodiscard]] std::vector<std::string> notes(bool any_engine) const;

 private:
  struct Finding {
    std::string sentence;
    std::vector<std::string> subjects;
  };

  void record(const std::string& sentence, const Timing& timing);

  const Run& old_;
  const Run& new_;
  std::vector<Finding> findings_;
  bool timed_ = false;
};

}  // namespace pyassay::results
