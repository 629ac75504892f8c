// The cases that have failed in this folder and not passed since, for --rerun.
//
// It lives in the user's cache folder, with the working directory as its key.
#pragma once

#include <cstddef>
#include <string>

#include "conformance/checker.hpp"
#include "conformance/last_run.hpp"
#include "results/results.hpp"

namespace pyassay::conformance {

// What --rerun is to do, where `given` holds the options that were typed with it. One run has one
// oracle and one set of expectations, so failures under others wait for a later --rerun.
// Throws suite::InputError if there is no log, or one that may be out of date.
LastRun plan_rerun(LastRun given);

// One run's part in the log.
class FailureLog {
 public:
  // Notes every case of the plan as unfinished, in case this run is killed.
  FailureLog(LastRun options, const CheckPlan& plan, const std::vector<results::Engine>& engines);

  // Adds the run's failures and what it did not finish, and drops what it has settled. Returns how
  // many failures of earlier runs remain. If the log cannot be written, the results get a note.
  std::size_t finish(results::Results& results);

 private:
  LastRun options_;
  const CheckPlan& plan_;
  std::string identity_;
};

}  // namespace pyassay::conformance
