// Freshly started processes of one engine, one for each code, and the batches that they have run.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "timing/question.hpp"
#include "timing/subject.hpp"
#include "timing/trace.hpp"

namespace pyassay::timing {

using Indexes = std::vector<std::size_t>;

// A worker died or gave no answer, and took the processes of other codes with it.
struct WorkerLost : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A batch to run.
struct Order {
  std::size_t code = 0;
  std::uint64_t loops = 1;
  std::size_t copy = 0;
  bool inspect = false;
  bool watch = false;
};

// Each code may have this many compiled loops, since where one lands in memory biases its time.
inline constexpr std::size_t most_copies = 8;

// A code's process starts, and its setup runs, when it is first asked for something. A code that
// has failed is passed over from then on.
class ProcessGroup {
 public:
  // Starts a worker, without waiting for it. The first codes are the rivals.
  ProcessGroup(const Subject& subject, std::vector<api::TimedCode> codes, std::size_t rivals,
               const Settings& settings, Seeds seeds);

  // These six may throw WorkerLost, having given an error to the codes that may be to blame.
  void run(const std::vector<Order>& orders);
  // Runs a few milliseconds more of a code, in batches that fit its latest pace.
  void advance(std::size_t code, bool watch, std::uint64_t most_loops = UINT64_MAX);
  api::ProbedValue probe(std::size_t code);
  api::CodeExplanation explain(std::size_t code);
  // Lets a code clean up and ends its process, which frees its memory.
  void finish(std::size_t code);
  // Lets the other codes that have been set up clean up.
  void finish();

  [[nodiscard]] const Trace& trace(std::size_t code) const { return traces_[code]; }
  // The traceback, or how the process died; empty if all is well.
  [[nodiscard]] const std::string& error(std::size_t code) const { return errors_[code]; }
  [[nodiscard]] bool is_skipped(std::size_t code) const { return skipped_.contains(code); }
  [[nodiscard]] bool is_alive(std::size_t code) const { return errors_[code].empty(); }

  // How many iterations fill a batch, if each takes this long.
  [[nodiscard]] std::uint64_t loops_to_fill(double length_per_loop) const;

  [[nodiscard]] const Subject& subject() const { return subject_; }
  [[nodiscard]] double clock_step() const { return clock_step_; }
  [[nodiscard]] double startup_seconds() const { return startup_seconds_; }
  // What the code's process took to get to its first run.
  [[nodiscard]] double setup_seconds(std::size_t code) const { return setup_seconds_[code]; }
  [[nodiscard]] api::Engine& first_worker() { return *workers_.front(); }

 private:
  api::Engine& worker_of(std::size_t code);
  api::TimingReply ask(const Indexes& codes, const api::TimingRequest& request);

  const Subject& subject_;
  std::uint32_t hash_seed_;
  api::TimingRequest load_;
  double started_at_;
  std::vector<std::unique_ptr<api::Engine>> workers_;
  // For each code, once it has one.
  std::vector<api::Engine*> homes_;
  std::vector<Trace> traces_;
  std::vector<std::string> errors_;
  std::set<std::size_t> skipped_;
  std::set<std::size_t> finished_;
  std::vector<double> setup_seconds_;
  bool isolates_codes_ = false;
  double clock_step_ = 0;
  double startup_seconds_ = 0;
};

}  // namespace pyassay::timing
