// The order and size of batches within one process.
#include "timing/timed_process.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pyassay::timing {

namespace {

// Short enough that most batches escape every interruption, and that a pair sees one machine.
constexpr double batch_seconds = 0.0002;
// Compiled code has a cost of entry, and its collector runs every few milliseconds.
constexpr double jit_batch_seconds = 0.002;
constexpr double clock_steps_per_batch = 500;
constexpr double longest_batch_seconds = 0.1;
// A statement this slow is not run again just to confirm it.
constexpr double believable_seconds = 2;
constexpr int calibration_steps = 30;
// A tracing JIT leaves a loop alone for about its first thousand iterations.
constexpr double iterations_to_compile = 2500;

Indexes shuffled(std::size_t count, Random& random) {
  Indexes order(count);
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), random);
  return order;
}

}  // namespace

TimedProcess::TimedProcess(const Subject& subject, const std::vector<api::TimedCode>& codes,
                           std::size_t copies, bool process_time, Random& random)
    : paces(codes.size()), subject_(subject), random_(random), copies_(copies) {
  const double start = subject.now();
  engine_ = subject.start();
  api::TimingRequest request;
  request.codes = codes;
  request.process_time = process_time;
  for (std::size_t code = 0; code < codes.size(); ++code) {
    request.copies.insert(request.copies.end(), copies, code);
  }
  const api::TimingReply reply = engine_->time(request);
  if (reply.failure) throw api::EngineError(reply.failure->traceback);
  clock_step_ = reply.clock_step;
  startup_seconds_ = subject.now() - start;
  batch_seconds_ = std::clamp(clock_steps_per_batch * clock_step_,
                              has_jit() ? jit_batch_seconds : batch_seconds, longest_batch_seconds);
}

api::TimingReply TimedProcess::ask(const api::TimingRequest& request) {
  api::TimingReply reply = engine_->time(request);
  if (reply.failure) throw CodeFailed(*reply.failure);
  if (reply.batches.size() != request.batches.size() ||
      reply.explanations.size() != request.explain.size() ||
      reply.values.size() != request.probe.size()) {
    throw api::EngineError("the engine answered only part of a timing request");
  }
  return reply;
}

std::uint64_t TimedProcess::loops_to_fill(const Pace& pace) const {
  const auto loops = static_cast<double>(pace.loops);
  const double wanted = loops * batch_seconds_ / std::max(pace.last.span, 1e-9);
  // MicroPython's range counts in 31 bits.
  return static_cast<std::uint64_t>(std::round(std::clamp(wanted, 1.0, std::min(loops * 10, 1e9))));
}

void TimedProcess::calibrate(std::size_t code) {
  Pace& pace = paces[code];
  double first_span = 0;
  int agreements = 0;
  for (int step = 0; step < calibration_steps; ++step) {
    api::TimingRequest request;
    request.batches.push_back({code * copies_, pace.loops, false});
    pace.last = ask(request).batches.front();
    if (step == 0) first_span = pace.last.span;
    const std::uint64_t wanted = loops_to_fill(pace);
    const bool agrees = wanted * 2 < pace.loops * 3 && pace.loops * 2 < wanted * 3;
    agreements = agrees ? agreements + 1 : 0;
    // One long batch may be an interruption, or work that only the first iteration does.
    if (agreements >= (pace.last.span < 0.02 ? 3 : 2) || pace.last.span > believable_seconds) break;
    if (!agrees) pace.loops = wanted;
  }
  pace.starts_slowly = first_span > 2 * pace.last.span / static_cast<double>(pace.loops);
}

bool TimedProcess::warm_until_steady(const Indexes& codes, double budget_seconds) {
  // An engine that is slow to start is as slow to compile, and looks steady while it waits.
  const double least = std::max(0.04, startup_seconds_ / 2);
  const double most = std::max(0.5, startup_seconds_ * 1.5) * std::max(1.0, budget_seconds / 2);
  std::vector<double> best(codes.size(), HUGE_VAL);
  std::vector<double> iterations(codes.size());
  const double start = subject_.now();
  double improved_at = 0;
  while (true) {
    const auto times = run_pass(codes);
    const double elapsed = subject_.now() - start;
    bool awaits_compiler = false;
    for (std::size_t at = 0; at < codes.size(); ++at) {
      const double slowest_copy = *std::max_element(times[at].begin(), times[at].end());
      if (slowest_copy < best[at] * 0.93) {
        best[at] = slowest_copy;
        improved_at = elapsed;
      }
      Pace& pace = paces[codes[at]];
      iterations[at] += static_cast<double>(pace.loops);
      awaits_compiler |= iterations[at] < iterations_to_compile &&
                         best[at] * iterations_to_compile * static_cast<double>(copies_) < most;
      // A JIT with tiers rests between them.
      awaits_compiler |= best[at] > 1.5 * pace.compiled_seconds;
      pace.compiled_seconds = std::min(pace.compiled_seconds, best[at]);
      pace.loops = loops_to_fill(pace);
    }
    const bool has_settled = elapsed >= least && elapsed >= 1.5 * improved_at;
    if (has_settled && (!awaits_compiler || elapsed >= most)) return true;
    if (elapsed >= most) return false;
  }
}

std::vector<std::vector<double>> TimedProcess::run_pass(const Indexes& codes, bool fresh_setup) {
  std::vector<Indexes> copy_order;
  for (std::size_t at = 0; at < codes.size(); ++at)
    copy_order.push_back(shuffled(copies_, random_));

  api::TimingRequest request;
  Indexes owners;
  for (std::size_t round = 0; round < copies_; ++round) {
    for (const std::size_t at : shuffled(codes.size(), random_)) {
      request.batches.push_back(
          {codes[at] * copies_ + copy_order[at][round], paces[codes[at]].loops, fresh_setup});
      owners.push_back(at);
    }
  }

  const api::TimingReply reply = ask(request);
  std::vector<std::vector<double>> times(codes.size());
  for (std::size_t batch = 0; batch < owners.size(); ++batch) {
    Pace& pace = paces[codes[owners[batch]]];
    pace.last = reply.batches[batch];
    times[owners[batch]].push_back(pace.last.seconds / static_cast<double>(pace.loops));
  }
  return times;
}

api::CodeExplanation TimedProcess::explain(std::size_t code) {
  api::TimingRequest request;
  request.explain.push_back(code * copies_);
  return ask(request).explanations.front();
}

std::vector<api::ProbedValue> TimedProcess::probe(const Indexes& codes) {
  api::TimingRequest request;
  request.probe = codes;
  return ask(request).values;
}

}  // namespace pyassay::timing
