// One thread's use of one engine for cases.
#include "conformance/session.hpp"

namespace pyassay::conformance {
namespace {

Verdict engine_failure(const std::string& detail) {
  return {.status = results::Status::Crash,
          .message = "the engine failed" + detail,
          .cause = results::Cause::Engine};
}

}  // namespace

Session::Session(workers::EngineSource source, const Limits& limits)
    : source_(std::move(source)),
      timeout_seconds_(limits.timeout_seconds.value_or(source_.default_timeout_seconds())) {
  options_.memory_megabytes = limits.memory_megabytes;
  options_.hash_seed = 0;
}

api::Engine& Session::usual() {
  if (!source_.should_share_process()) return pristine();
  workers::WorkerOptions sharing = options_;
  sharing.share_process = true;
  if (!shared_) shared_ = source_.start(sharing);
  return *shared_;
}

api::Engine& Session::pristine() {
  if (!pristine_) pristine_ = source_.start(options_);
  return *pristine_;
}

Verdict Session::attempt(const std::function<Verdict()>& work) {
  constexpr int most_failures = 5;
  if (failures_in_a_row_ == most_failures) {
    return engine_failure(" too often to run this case: " + last_failure_);
  }
  try {
    Verdict verdict = work();
    if (verdict.status != results::Status::Skip) failures_in_a_row_ = 0;
    return verdict;
  } catch (const api::EngineError& error) {
    ++failures_in_a_row_;
    last_failure_ = error.what();
    return engine_failure(": " + last_failure_);
  }
}

}  // namespace pyassay::conformance
