// Workloads that run once in a process, as an engine that the sampler can ask for batches.
#pragma once

#include <map>
#include <memory>
#include <stdexcept>
#include <string>

#include "external/measured_run.hpp"
#include "timing/question.hpp"
#include "timing/subject.hpp"
#include "workers/engine_source.hpp"

namespace pyassay::timing {

// The code raised, or its process ended as it should not have. The text is for the user.
struct ShotFailed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// How one engine runs the codes of one question, each time in a process that does nothing else.
class OneShot {
 public:
  OneShot(workers::EngineSource engine, const workers::WorkerOptions& options)
      : engine_(std::move(engine)), options_(options) {}
  OneShot(const OneShot&) = delete;
  OneShot& operator=(const OneShot&) = delete;
  virtual ~OneShot() = default;

  // `loaded` is the request that holds the codes. Both throw ShotFailed or api::EngineError.
  virtual api::BatchTime time(const api::TimingRequest& loaded, std::size_t code) = 0;
  // Runs the code off the clock, which also leaves its bytecode and files in their caches.
  virtual api::ProbedValue inspect(const api::TimingRequest& loaded, std::size_t code) = 0;
  virtual double clock_step(const api::TimingRequest& loaded) = 0;
  // Runs the code under a sampler. It throws as `time` does.
  virtual api::ProfileReadings profile(const api::TimingRequest& loaded, std::size_t code) = 0;

  // For the processes that it starts from now on.
  void set_hash_seed(std::uint32_t seed) { options_.hash_seed = seed; }

  [[nodiscard]] const workers::EngineSource& engine() const { return engine_; }
  // An ordinary worker of the engine.
  [[nodiscard]] std::unique_ptr<api::Engine> start_worker() const {
    return engine_.start(options_);
  }

 protected:
  [[nodiscard]] external::Launch launch() const { return engine_.plain_launch(options_); }
  // Says how the run ended, and what it said last.
  [[nodiscard]] ShotFailed failure_of(const external::MeasuredRun& run) const;

 private:
  workers::EngineSource engine_;
  workers::WorkerOptions options_;
};

// The runs of one question on one engine, through all its rounds.
struct Series {
  std::unique_ptr<OneShot> shot;
  // Before a code is first timed, it runs untimed for at least this long.
  double warmup_seconds = 0;
  // By code.
  std::map<std::size_t, std::vector<api::BatchTime>> timed_runs{};
};

// The series must outlive the subject.
Subject subject_for(Series& series);

// What the sampler is to do with such a subject.
Settings settings_for_one_shot(Settings settings);

}  // namespace pyassay::timing
