// Running a program on both sides.
#include "fuzzer/comparison.hpp"

#include <algorithm>

#include "conformance/recording.hpp"
#include "workers/interruption.hpp"

namespace pyassay::fuzzer {
namespace {

// How many times slower than the oracle an engine may be on any program, and on one that hangs.
constexpr double usual_slowness = 5;
constexpr double hanging_slowness = 100;

api::RunRequest request_for(const std::string& source, double seconds) {
  return conformance::request_for(case_of(source), case_of(source).expected, seconds);
}

api::RunResult run(conformance::Session& session, const std::string& source, double seconds) {
  const api::RunRequest request = request_for(source, seconds);
  try {
    return session.usual().run(request);
  } catch (const api::EngineError&) {
    if (workers::interrupted()) throw;
    return session.usual().run(request);
  }
}

}  // namespace

suite::Case case_of(const std::string& source) {
  static const auto scope = std::make_shared<const suite::Scope>();
  suite::Case test;
  test.scope = scope;
  test.code = source;
  test.expected.output = "";
  return test;
}

Comparison::Comparison(const Contestants& contestants)
    : oracle_(contestants.oracle, contestants.limits),
      timeout_seconds_(oracle_.timeout_seconds()),
      is_strict_(contestants.is_strict) {
  for (const workers::EngineSource& engine : contestants.engines) {
    engines_.emplace_back(engine, contestants.limits);
    timeout_seconds_ = std::max(timeout_seconds_, engines_.back().timeout_seconds());
  }
}

api::RunResult Comparison::run_on_engine(std::size_t engine, const std::string& source,
                                         double seconds) {
  return run(engines_[engine], source, seconds);
}

api::RunResult Comparison::run_on_oracle(const std::string& source, double seconds) {
  return run(oracle_, source, seconds);
}

std::optional<api::RunResult> Comparison::right_answer(const std::string& source, double seconds) {
  api::RunResult right = run_on_oracle(source, seconds / usual_slowness);
  if (right.ending != api::Ending::Finished) return std::nullopt;
  const std::string raised = right.exception ? right.exception->type : "";
  if (raised == "SyntaxError" || raised == "IndentationError") return std::nullopt;
  return right;
}

std::optional<Symptom> Comparison::symptom(std::size_t engine, const std::string& source,
                                           const api::RunResult& right, double seconds) {
  std::optional<Symptom> found = symptom_of(request_for(source, seconds), right,
                                            run_on_engine(engine, source, seconds), is_strict_);
  if (!found) return found;
  engines_[engine].discard_shared();
  if (found->kind == Symptom::Kind::Hang && !is_strict_) {
    const double brief = timeout_seconds_ / hanging_slowness;
    const double start = oracle_.source().description().can(api::ability::fork)
                             ? 0
                             : oracle_.source().startup_seconds();
    if (run_on_oracle(source, brief + start).ending != api::Ending::Finished)
      found->kind = Symptom::Kind::Exhausted;
  }
  judge_recursion(*found, source, right);
  return found;
}

void Comparison::judge_recursion(Symptom& symptom, const std::string& source,
                                 const api::RunResult& right) {
  if (symptom.kind != Symptom::Kind::Exhausted || symptom.actual != "RecursionError") return;
  const std::vector<std::string> shallow = lines_of(run_on_oracle(
      "try: __import__('sys').setrecursionlimit(40)\nexcept Exception: raise RecursionError\n" +
          source,
      timeout_seconds_));
  oracle_.discard_shared();
  if (shallow.size() == lines_of(right).size() &&
      std::ranges::count(shallow, "RecursionError") == 0)
    symptom.kind = Symptom::Kind::Answer;
}

std::optional<Confirmation> confirm(const Contestants& contestants, std::size_t engine,
                                    const std::string& source) {
  const suite::Case test = case_of(source);
  Comparison comparison(contestants);
  const api::RunRequest request = request_for(source, comparison.timeout_seconds());
  const auto run_anew = [&](const workers::EngineSource& side, bool has_fixed_hashes) {
    workers::WorkerOptions options;
    options.memory_megabytes = contestants.limits.memory_megabytes;
    if (has_fixed_hashes) options.hash_seed = 0;
    return side.start(options)->run(request);
  };
  const api::RunResult right = run_anew(contestants.oracle, true);
  if (right.ending != api::Ending::Finished) return std::nullopt;
  suite::Answer answer = conformance::answer_from(test, right);
  if (!conformance::reason_not_to_record(test, answer).empty()) return std::nullopt;
  answer = conformance::as_recorded(test, answer);
  const auto passes = [&](const api::RunResult& result) {
    return conformance::judge(test, answer, request, result).status == results::Status::Pass;
  };
  if (!passes(run_anew(contestants.oracle, false))) return std::nullopt;

  // A fault of memory need not show every time.
  constexpr int attempts = 3;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const api::RunResult result = run_anew(contestants.engines[engine], true);
    std::optional<Symptom> symptom = symptom_of(request, right, result, contestants.is_strict);
    if (!symptom || passes(result)) continue;
    comparison.judge_recursion(*symptom, source, right);
    return Confirmation{answer, *symptom};
  }
  return std::nullopt;
}

}  // namespace pyassay::fuzzer
