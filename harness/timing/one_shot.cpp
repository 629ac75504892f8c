// A batch is one iteration, and so one process.
#include "timing/one_shot.hpp"

#include <fmt/format.h>

#include <map>

#include "external/engines.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "timing/benchmark_runner.hpp"
#include "workers/interruption.hpp"

namespace pyassay::timing {

namespace {

class OneShotEngine final : public api::Engine {
 public:
  OneShotEngine(Series& series, std::uint32_t hash_seed) : series_(series), shot_(*series.shot) {
    shot_.set_hash_seed(hash_seed);
  }

  api::Description describe() override { return shot_.engine().description(); }

  api::RunResult run(const api::RunRequest& request) override {
    return shot_.start_worker()->run(request);
  }

  api::Listing disassemble(const api::ListingRequest& request) override {
    return shot_.start_worker()->disassemble(request);
  }

  api::TimingReply time(const api::TimingRequest& request) override {
    api::TimingReply reply;
    reply.isolates_codes = true;
    if (!request.codes.empty()) {
      loaded_ = request;
      reply.clock_step = shot_.clock_step(loaded_);
    }
    for (const api::TimingBatch& batch : request.batches) {
      const std::size_t code = loaded_.copies[batch.copy];
      try {
        if (batch.inspect) inspect(code);
        reply.batches.push_back(shot_.time(loaded_, code));
        series_.timed_runs[code].push_back(reply.batches.back());
      } catch (const ShotFailed& failure) {
        reply.failure = api::TimingFailure{code, failure.what()};
        return reply;
      }
    }
    reply.explanations.resize(request.explain.size());
    for (const std::size_t code : request.probe) reply.values.push_back(values_[code]);
    return reply;
  }

 private:
  void inspect(std::size_t code) {
    const double warm_at = wall_seconds() + series_.warmup_seconds;
    values_[code] = shot_.inspect(loaded_, code);
    if (series_.timed_runs.contains(code)) return;
    while (wall_seconds() < warm_at) shot_.time(loaded_, code);
  }

  Series& series_;
  OneShot& shot_;
  api::TimingRequest loaded_;
  std::map<std::size_t, api::ProbedValue> values_;
};

}  // namespace

ShotFailed OneShot::failure_of(const external::MeasuredRun& run) const {
  constexpr std::size_t most_shown = 4000;
  const std::string ending =
      run.exit
          ? external::describe_exit(run.exit->signalled, run.exit->number)
          : fmt::format("was stopped after {:g} s (see --timeout)", options_.reply_timeout_seconds);
  std::string_view said = strings::trim(run.error_output);
  said.remove_prefix(said.size() - std::min(said.size(), most_shown));
  return ShotFailed{fmt::format("its process {}{}{}\n", ending, said.empty() ? "" : ", saying:\n",
                                strings::valid_utf8(said))};
}

Subject subject_for(Series& series) {
  api::Description description = series.shot->engine().description();
  // What a JIT does in a new process is part of the cost, and nothing to wait for.
  std::erase(description.abilities, api::ability::jit);
  return {.name = series.shot->engine().name(),
          .description = std::move(description),
          .start =
              [&series](std::uint32_t hash_seed) {
                return std::make_unique<OneShotEngine>(series, hash_seed);
              },
          .now = wall_seconds,
          .is_interrupted = workers::interrupted,
          .has_loops = false,
          .baseline = series.shot->engine().revision().baseline};
}

Settings settings_for_one_shot(Settings settings) {
  settings.loops = 1;
  settings.warmup_seconds = 0;
  return settings;
}

}  // namespace pyassay::timing
