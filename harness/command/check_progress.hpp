// Shows how far a check has come: a bar on a terminal, and plain lines elsewhere.
#pragma once

#include <cstddef>
#include <vector>

#include "command/status_line.hpp"
#include "results/results.hpp"

namespace pyassay::command {

// Writes to the standard error. When verbose, it also gives each result a line.
class CheckProgress {
 public:
  CheckProgress(std::size_t total, bool verbose);
  CheckProgress(const CheckProgress&) = delete;
  CheckProgress& operator=(const CheckProgress&) = delete;
  ~CheckProgress() { status_.erase(); }

  // One of the total is done, with these results.
  void advance(const std::vector<results::Case>& results);

 private:
  std::size_t total_;
  bool verbose_;
  std::size_t done_ = 0;
  std::size_t failed_ = 0;
  StatusLine status_;
};

}  // namespace pyassay::command
