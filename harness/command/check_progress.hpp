// Shows how far a check has come: a bar on a terminal, and plain lines elsewhere.
#pragma once

#include <chrono>
#include <cstddef>
#include <vector>

#include "results/results.hpp"

namespace pyassay::command {

// Writes to the standard error. When verbose, it also gives each result a line.
class CheckProgress {
 public:
  CheckProgress(std::size_t total, bool verbose);
  CheckProgress(const CheckProgress&) = delete;
  CheckProgress& operator=(const CheckProgress&) = delete;
  ~CheckProgress() { erase_bar(); }

  // One of the total is done, with these results.
  void advance(const std::vector<results::Case>& results);

 private:
  void erase_bar();

  std::size_t total_;
  bool verbose_;
  bool on_terminal_;
  bool bar_shown_ = false;
  std::size_t done_ = 0;
  std::size_t failed_ = 0;
  std::chrono::steady_clock::time_point last_shown_;
};

}  // namespace pyassay::command
