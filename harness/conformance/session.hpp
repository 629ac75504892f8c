// One thread's use of one engine for cases.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "conformance/judging.hpp"
#include "workers/engine_source.hpp"

namespace pyassay::conformance {

struct Limits {
  // Absent for each engine's own default.
  std::optional<double> timeout_seconds;
  // Negative for each engine's own setting.
  long memory_megabytes = -1;
};

// Starts workers as they are needed, and stops trying an engine that keeps failing.
class Session {
 public:
  Session(workers::EngineSource source, const Limits& limits);

  [[nodiscard]] const workers::EngineSource& source() const { return source_; }
  // For a case that sets no time of its own.
  [[nodiscard]] double timeout_seconds() const { return timeout_seconds_; }

  // Where cases normally run. Its runs may share a process, and then say so.
  api::Engine& usual();
  // Where each run has a pristine interpreter.
  api::Engine& pristine();
  // The shared process may have been spoilt.
  void discard_shared() { shared_.reset(); }

  // The verdict of `work`, or a crash if the engine fails under it.
  Verdict attempt(const std::function<Verdict()>& work);

 private:
  workers::EngineSource source_;
  double timeout_seconds_;
  workers::WorkerOptions options_;
  std::unique_ptr<api::Engine> pristine_;
  std::unique_ptr<api::Engine> shared_;
  int failures_in_a_row_ = 0;
  std::string last_failure_;
};

}  // namespace pyassay::conformance
