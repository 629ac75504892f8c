// How many processes to run, for how long, and what the pilot among them finds out.
#include "timing/sampler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "strings/strings.hpp"
#include "timing/literals.hpp"
#include "timing/removed_work.hpp"

namespace pyassay::timing {

namespace {

// With the default budget this makes about 16 processes. A larger budget buys both more and longer.
constexpr double seconds_per_process = 0.055;
constexpr double most_copies = 8;
constexpr double slow_start_seconds = 0.5;
// Beyond this a round is its own warm-up, and too dear to throw away.
constexpr double slow_round_seconds = 0.25;
// Beyond this the statements are not run once more to compare their results.
constexpr double slowest_probed_seconds = 10;
constexpr double tiny_seconds = 1e-6;

double seconds_per_loop(const Pace& pace) {
  return pace.last.seconds / static_cast<double>(pace.loops);
}

bool is_folded(api::Engine& engine, const std::string& expression) {
  api::RunRequest request;
  request.mode = api::RunMode::Compile;
  request.source = request.expression = expression;
  request.want_folded = true;
  return engine.run(request).folded.value_or(false);
}

}  // namespace

Sampler::Sampler(const Subject& subject, const Question& question, const Settings& settings,
                 Random& random)
    : subject_(subject),
      question_(question),
      settings_(settings),
      random_(random),
      active_(question.variants.size()) {
  std::iota(active_.begin(), active_.end(), 0);
  measurement_.engine = subject.name;
  measurement_.variants.resize(active_.size());
}

std::vector<api::TimedCode> Sampler::codes(bool with_controls) const {
  std::vector<api::TimedCode> codes;
  for (const suite::Variant& variant : question_.variants) {
    codes.push_back({question_.setup, variant.statement, question_.prepare});
  }
  codes.push_back({"", "pass", question_.prepare.empty() ? "" : "pass"});
  for (std::size_t variant = 0; with_controls && variant < empty_code(); ++variant) {
    const std::vector<api::TimedCode> controls = controls_for(codes[variant]);
    codes.insert(codes.end(), controls.begin(), controls.end());
  }
  return codes;
}

double Sampler::round_seconds() const {
  double seconds = 0;
  for (const std::size_t variant : active_) seconds += paces_[variant].last.span;
  return seconds;
}

double Sampler::fewest_processes() const {
  if (process_seconds_ < 0.3) return 6;
  return process_seconds_ < 3 ? 4 : 3;
}

double Sampler::progress() const {
  if (active_.empty()) return 1;
  if (paces_.empty()) return 0;
  const auto processes = static_cast<double>(processes_);
  if (settings_.repeats) return processes / static_cast<double>(*settings_.repeats);
  return std::min(processes / fewest_processes(),
                  (spent_seconds_ + process_seconds_) / settings_.budget_seconds);
}

double Sampler::sampling_seconds(double overhead) const {
  const double share = settings_.repeats
                           ? settings_.budget_seconds / static_cast<double>(*settings_.repeats)
                           : seconds_per_process * std::sqrt(settings_.budget_seconds);
  return std::max({share - overhead, share / 3, std::min(overhead / 5, 2.0)});
}

void Sampler::step() {
  const double start = subject_.now();
  const std::size_t processes_before = processes_;
  try {
    if (paces_.empty()) {
      run_pilot();
    } else {
      run_replicate();
    }
  } catch (const CodeFailed& failure) {
    if (failure.code >= empty_code()) throw api::EngineError(failure.what());
    fail(failure.code, failure.what());
  }
  const double elapsed = subject_.now() - start;
  spent_seconds_ += elapsed;
  if (processes_ > processes_before) process_seconds_ = elapsed;
}

void Sampler::fail(std::size_t variant, const std::string& error) {
  measurement_.variants[variant].error = error;
  measurement_.variants[variant].samples.clear();
  std::erase(active_, variant);
}

void Sampler::blame(const std::string& error) {
  for (const std::size_t variant : running_alone_ ? Indexes{*running_alone_} : Indexes(active_)) {
    fail(variant, error);
  }
  running_alone_.reset();
}

void Sampler::warm_up(TimedProcess& process, const Indexes& codes) {
  if (!process.warm_until_steady(codes, settings_.budget_seconds)) {
    ++measurement_.unsteady_processes;
  }
  for (const std::size_t code : codes) {
    paces_[code].compiled_seconds = process.paces[code].compiled_seconds;
  }
}

void Sampler::run_pilot() {
  const double started_at = subject_.now();
  const bool calibrates = !settings_.loops;
  TimedProcess process(subject_, codes(calibrates), 1, settings_.process_time, random_);
  measurement_.clock_step = process.clock_step();
  startup_seconds_ = process.startup_seconds();

  // With a fixed number of loops there is nothing to calibrate, and the pilot is the first repeat.
  std::vector<std::vector<double>> latest;
  for (const std::size_t variant : active_) {
    running_alone_ = variant;
    if (calibrates) {
      process.calibrate(variant);
    } else {
      process.paces[variant].loops = static_cast<std::uint64_t>(*settings_.loops);
      process.run_pass({variant});
    }
    latest.push_back({seconds_per_loop(process.paces[variant])});
  }
  running_alone_.reset();
  paces_ = process.paces;

  const bool warms = calibrates && subject_.has_jit() && round_seconds() < slow_round_seconds;
  if (warms) {
    Indexes codes = active_;
    codes.push_back(empty_code());
    warm_up(process, codes);
  }
  wants_empty_loop_ = std::any_of(active_.begin(), active_.end(), [&](std::size_t variant) {
    return seconds_per_loop(process.paces[variant]) < tiny_seconds;
  });
  if (wants_empty_loop_ && !warms) process.calibrate(empty_code());
  paces_ = process.paces;

  if (warms) {
    sample(process, started_at);
  } else if (!calibrates || round_seconds() >= slow_round_seconds) {
    record(latest, process);
  }
  if (calibrates && wants_empty_loop_ && question_.prepare.empty()) look_for_removed_work(process);
  inspect(process);
}

void Sampler::run_replicate() {
  const double started_at = subject_.now();
  std::size_t copies = 1;
  if (!settings_.loops) {
    // A compiler that is slow to start would take too long over a second copy.
    const double most = !subject_.has_jit()                     ? most_copies
                        : startup_seconds_ > slow_start_seconds ? 1
                                                                : 2;
    const double affordable = sampling_seconds(0) / (4 * round_seconds());
    copies = static_cast<std::size_t>(std::clamp(affordable, 1.0, most));
  }
  TimedProcess process(subject_, codes(false), copies, settings_.process_time, random_);
  std::copy_n(paces_.begin(), process.paces.size(), process.paces.begin());

  const bool is_quick = round_seconds() < slow_round_seconds;
  const bool starts_slowly = std::any_of(active_.begin(), active_.end(),
                                         [&](std::size_t at) { return paces_[at].starts_slowly; });
  if (!settings_.loops && subject_.has_jit() && is_quick) {
    // The pilot's batches fit compiled code, which this process does not have yet.
    for (Pace& pace : process.paces) pace.loops = 1;
    warm_up(process, active_);
  } else if (!settings_.loops && (is_quick || starts_slowly)) {
    process.run_pass(active_);
  }
  sample(process, started_at);
}

void Sampler::sample(TimedProcess& process, double started_at) {
  const bool counts_exactly = settings_.loops && settings_.repeats;
  const double now = subject_.now();
  const double deadline = counts_exactly ? now : now + sampling_seconds(now - started_at);
  std::vector<std::vector<double>> times(active_.size());
  do {
    const auto pass = process.run_pass(active_, settings_.loops.has_value());
    for (std::size_t at = 0; at < pass.size(); ++at) {
      times[at].insert(times[at].end(), pass[at].begin(), pass[at].end());
    }
  } while (subject_.now() < deadline);

  // A few processes are enough for a figure that is only shown; a JIT warms it in the pilot alone.
  if (wants_empty_loop_ && measurement_.empty_loop.size() < (subject_.has_jit() ? 1 : 4)) {
    measurement_.empty_loop.push_back(median(process.run_pass({empty_code()}).front()));
  }
  record(times, process);
}

void Sampler::record(const std::vector<std::vector<double>>& times, const TimedProcess& process) {
  for (std::size_t at = 0; at < active_.size(); ++at) {
    VariantMeasurement& variant = measurement_.variants[active_[at]];
    variant.samples.push_back(times[at]);
    variant.loops = process.paces[active_[at]].loops;
  }
  ++processes_;
}

void Sampler::look_for_removed_work(TimedProcess& process) {
  const std::size_t controls_each = (process.paces.size() - empty_code() - 1) / empty_code();
  for (const std::size_t variant : active_) {
    if (strings::trim(question_.variants[variant].statement) == "pass" ||
        seconds_per_loop(process.paces[variant]) > tiny_seconds) {
      continue;
    }
    const Suspect suspect{variant, empty_code(), empty_code() + 1 + variant * controls_each};
    measurement_.variants[variant].removed =
        is_work_removed(process, suspect, settings_.budget_seconds);
  }
}

void Sampler::inspect(TimedProcess& process) {
  if (settings_.explain) {
    for (const std::size_t variant : active_) {
      measurement_.variants[variant].explanation = process.explain(variant);
    }
  }
  if (round_seconds() > slowest_probed_seconds) return;
  const std::vector<api::ProbedValue> values = process.probe(active_);
  for (std::size_t at = 0; at < active_.size(); ++at) {
    VariantMeasurement& variant = measurement_.variants[active_[at]];
    variant.value = values[at];
    variant.folded = subject_.description.can(api::ability::bytecode) &&
                     is_operation_on_literals(variant.value.sole_expression) &&
                     is_folded(process.engine(), variant.value.sole_expression);
  }
}

Measurement Sampler::finish() {
  if (processes_ == 1) {
    measurement_.notes.emplace_back("one process gives no interval and no verdict");
  } else if (processes_ > 0 && !settings_.repeats && startup_seconds_ > slow_start_seconds) {
    measurement_.notes.push_back(
        fmt::format("{} takes {:.1f} s to start, so it ran {} long processes instead of many short",
                    subject_.name, startup_seconds_, processes_));
  }
  if (processes_ > 0 && settings_.loops && subject_.has_jit()) {
    measurement_.notes.emplace_back("with -n the JIT is not warmed up, and its work is timed too");
  }
  return std::move(measurement_);
}

std::vector<Measurement> measure(const std::vector<Subject>& subjects, const Question& question,
                                 const Settings& settings, Random& random,
                                 const std::function<bool()>& interrupted) {
  std::vector<Sampler> samplers;
  samplers.reserve(subjects.size());
  for (const Subject& subject : subjects)
    samplers.emplace_back(subject, question, settings, random);

  while (!interrupted()) {
    const auto behind = std::min_element(samplers.begin(), samplers.end(),
                                         [](const Sampler& left, const Sampler& right) {
                                           return left.progress() < right.progress();
                                         });
    if (behind == samplers.end() || behind->progress() >= 1) break;
    try {
      behind->step();
    } catch (const api::EngineError& error) {
      if (!interrupted()) behind->blame(error.what());
    }
  }

  std::vector<Measurement> measurements;
  for (Sampler& sampler : samplers) measurements.push_back(sampler.finish());
  return measurements;
}

}  // namespace pyassay::timing
