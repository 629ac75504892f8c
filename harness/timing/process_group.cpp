// Gives each code a process, sizes its batches, and keeps one code's failure from the others.
#include "timing/process_group.hpp"

#include <algorithm>
#include <cmath>

namespace pyassay::timing {

namespace {

// Short enough that the batches of a turn see the same machine, and long enough to refill the
// caches that the other processes emptied.
constexpr double batch_seconds = 0.0005;
// Compiled code has a cost of entry.
constexpr double jit_batch_seconds = 0.001;
constexpr double clock_steps_per_batch = 500;
constexpr double longest_batch_seconds = 0.1;
constexpr double slice_seconds = 0.004;
constexpr double most_shrinking = 8;
constexpr std::uint64_t steepest_growth = 16;

}  // namespace

ProcessGroup::ProcessGroup(const Subject& subject, std::vector<api::TimedCode> codes,
                           std::size_t rivals, const Settings& settings, Seeds seeds)
    : subject_(subject),
      hash_seed_(seeds.hashes),
      started_at_(subject.now()),
      homes_(codes.size()),
      traces_(codes.size()),
      errors_(codes.size()),
      setup_seconds_(codes.size()) {
  for (std::size_t code = 0; code < codes.size(); ++code) {
    load_.copies.insert(load_.copies.end(), most_copies, code);
  }
  load_.codes = std::move(codes);
  load_.process_time = settings.process_time;
  load_.collector = settings.collector;
  load_.seed = seeds.input;
  load_.rivals = rivals;
  workers_.push_back(subject.start(hash_seed_));
}

api::Engine& ProcessGroup::worker_of(std::size_t code) {
  if (homes_[code] != nullptr) return *homes_[code];
  if (!isolates_codes_) {
    const bool is_first = std::count(homes_.begin(), homes_.end(), workers_.front().get()) == 0;
    if (!is_first) workers_.push_back(subject_.start(hash_seed_));
    const api::TimingReply reply = workers_.back()->time(load_);
    isolates_codes_ = reply.isolates_codes;
    clock_step_ = reply.clock_step;
    if (is_first) startup_seconds_ = subject_.now() - started_at_;
  }
  homes_[code] = workers_.back().get();
  return *homes_[code];
}

api::TimingReply ProcessGroup::ask(const Indexes& codes, const api::TimingRequest& request) {
  try {
    api::TimingReply reply = worker_of(codes.front()).time(request);
    if (reply.failure) {
      if (std::count(codes.begin(), codes.end(), reply.failure->code) == 0 ||
          reply.batches.size() > request.batches.size()) {
        throw api::EngineError("the engine reported the failure of code that it was not asked for");
      }
      const std::string& traceback = reply.failure->traceback;
      errors_[reply.failure->code] = traceback.empty() ? "it failed" : traceback;
      if (reply.failure->is_skip) skipped_.insert(reply.failure->code);
    } else if (reply.batches.size() != request.batches.size() ||
               reply.explanations.size() != request.explain.size() ||
               reply.values.size() != request.probe.size()) {
      throw api::EngineError("the engine answered only part of a timing request");
    }
    return reply;
  } catch (const api::EngineError& error) {
    for (const std::size_t code : codes) errors_[code] = error.what();
    throw WorkerLost(error.what());
  }
}

void ProcessGroup::run(const std::vector<Order>& orders) {
  for (auto next = orders.begin(); next != orders.end();) {
    if (subject_.is_interrupted()) {
      finish();
      throw WorkerLost("interrupted");
    }
    api::TimingRequest request;
    Indexes codes;
    const auto first = next;
    for (; next != orders.end() && is_alive(next->code); ++next) {
      if (!codes.empty() && next->code != codes.front() && !isolates_codes_) break;
      codes.push_back(next->code);
      if (isolates_codes_) worker_of(next->code);
      request.batches.push_back(
          {next->code * most_copies + next->copy, next->loops, next->inspect, next->watch});
    }
    if (codes.empty()) {
      ++next;
      continue;
    }
    next = first;
    const double asked_at = subject_.now();
    for (const api::BatchTime& time : ask(codes, request).batches) {
      if (traces_[next->code].empty()) {
        setup_seconds_[next->code] = subject_.now() - asked_at - time.span;
      }
      traces_[next->code].push_back(batch_from(time, next->loops, load_.process_time));
      ++next;
    }
  }
}

std::uint64_t ProcessGroup::loops_to_fill(double length_per_loop) const {
  const double wanted =
      std::clamp(clock_steps_per_batch * clock_step_,
                 subject_.has_jit() ? jit_batch_seconds : batch_seconds, longest_batch_seconds);
  // MicroPython's range counts in 31 bits.
  const double loops = std::clamp(wanted / std::max(length_per_loop, 1e-12), 1.0, 1e9);
  return static_cast<std::uint64_t>(std::round(loops));
}

void ProcessGroup::advance(std::size_t code, bool watch, std::uint64_t most_loops) {
  const Trace& trace = traces_[code];
  if (trace.empty()) return run({{.code = code, .watch = watch}});
  // Batches of the mean pace leave most without a burst, which is how bursts are told apart.
  const auto latest = [&](std::size_t most) {
    return Batches(trace).last(std::clamp<std::size_t>(trace.size() - 1, 1, most));
  };
  double pace = HUGE_VAL;
  for (const Batch& batch : latest(4)) {
    pace = std::min(pace, batch.length / static_cast<double>(batch.loops));
  }
  const double mean_pace = length_of(latest(32)) / static_cast<double>(loops_in(latest(32)));
  pace = std::clamp(mean_pace, pace, most_shrinking * pace);
  const std::uint64_t wanted = loops_to_fill(pace);
  const std::uint64_t loops = std::min({wanted, trace.back().loops * steepest_growth, most_loops});
  double count = 1;
  if (loops == wanted && loops < 2 * trace.back().loops) {
    const auto size = static_cast<double>(loops);
    const double length = std::max(trace.back().length, pace * size);
    count = std::clamp(std::min(slice_seconds / length, static_cast<double>(most_loops) / size),
                       1.0, slice_seconds / batch_seconds);
  }
  run(std::vector<Order>(static_cast<std::size_t>(count),
                         {.code = code, .loops = loops, .watch = watch}));
}

api::ProbedValue ProcessGroup::probe(std::size_t code) {
  api::TimingRequest request;
  request.probe = {code};
  const api::TimingReply reply = is_alive(code) ? ask({code}, request) : api::TimingReply();
  return reply.values.empty() ? api::ProbedValue() : reply.values.front();
}

api::CodeExplanation ProcessGroup::explain(std::size_t code) {
  api::TimingRequest request;
  request.explain = {code * most_copies};
  const api::TimingReply reply = is_alive(code) ? ask({code}, request) : api::TimingReply();
  return reply.explanations.empty() ? api::CodeExplanation() : reply.explanations.front();
}

void ProcessGroup::finish(std::size_t code) {
  api::TimingRequest request;
  request.finish = {code};
  if (homes_[code] != nullptr && is_alive(code) && finished_.insert(code).second) {
    ask({code}, request);
  }
}

void ProcessGroup::finish() {
  for (std::size_t code = 0; code < homes_.size(); ++code) {
    const api::TimedCode& loaded = load_.codes[code];
    if (!loaded.cleanup.empty() || !loaded.adapter.empty()) finish(code);
  }
}

}  // namespace pyassay::timing
