// Spends a budget on one question and one engine, a fresh process at a time.
#pragma once

#include <functional>
#include <vector>

#include "timing/measurement.hpp"
#include "timing/question.hpp"
#include "timing/timed_process.hpp"

namespace pyassay::timing {

class Sampler {
 public:
  Sampler(const Subject& subject, const Question& question, const Settings& settings,
          Random& random);

  // From 0; at 1 or more there is nothing left to do.
  [[nodiscard]] double progress() const;

  // Runs the next process. The first is a pilot, which calibrates and inspects the statements.
  void step();

  // The engine died: the variants that may have killed it are not run again.
  void blame(const std::string& error);

  // Gives up the observations.
  Measurement finish();

 private:
  // The codes of a process are the variants, the empty loop, then each variant's controls.
  [[nodiscard]] std::size_t empty_code() const { return question_.variants.size(); }
  [[nodiscard]] std::vector<api::TimedCode> codes(bool with_controls) const;
  [[nodiscard]] double round_seconds() const;
  [[nodiscard]] double fewest_processes() const;
  [[nodiscard]] double sampling_seconds(double overhead) const;

  void run_pilot();
  void run_replicate();
  void warm_up(TimedProcess& process, const Indexes& codes);
  void sample(TimedProcess& process, double started_at);
  void record(const std::vector<std::vector<double>>& times, const TimedProcess& process);
  void look_for_removed_work(TimedProcess& process);
  void inspect(TimedProcess& process);
  void fail(std::size_t variant, const std::string& error);

  const Subject& subject_;
  const Question& question_;
  const Settings& settings_;
  Random& random_;
  Measurement measurement_;
  // The variants that have not raised.
  Indexes active_;
  // The variant to blame should the engine die, while only one runs.
  std::optional<std::size_t> running_alone_;
  // From the pilot; empty before it.
  std::vector<Pace> paces_;
  bool wants_empty_loop_ = false;
  std::size_t processes_ = 0;
  double spent_seconds_ = 0;
  double process_seconds_ = 0;
  double startup_seconds_ = 0;
};

// Times the question on every subject, taking turns so that all see the same machine. Stops early
// when `interrupted` says so.
std::vector<Measurement> measure(const std::vector<Subject>& subjects, const Question& question,
                                 const Settings& settings, Random& random,
                                 const std::function<bool()>& interrupted);

}  // namespace pyassay::timing
