// One thread's workers for the oracle and the engines, and what they make of a program.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "conformance/session.hpp"
#include "fuzzer/symptom.hpp"

namespace pyassay::fuzzer {

struct Contestants {
  workers::EngineSource oracle;
  std::vector<workers::EngineSource> engines;
  conformance::Limits limits;
  // The engines must have all that the oracle has, and as much stack and memory.
  bool is_strict = false;
};

// A case that holds the program, and whose last statement has no value.
suite::Case case_of(const std::string& source);

// Any call may throw api::EngineError: on an interruption, or if an engine fails twice in a row.
class Comparison {
 public:
  explicit Comparison(const Contestants& contestants);

  // The time that an engine has for a program.
  [[nodiscard]] double timeout_seconds() const { return timeout_seconds_; }

  api::RunResult run_on_engine(std::size_t engine, const std::string& source, double seconds);
  api::RunResult run_on_oracle(const std::string& source, double seconds);

  // Absent if the oracle rejects the program, or does not finish it in a fraction of `seconds`.
  std::optional<api::RunResult> right_answer(const std::string& source, double seconds);

  // Absent if the engine agrees. A program hangs only if the oracle needs far less time for it;
  // otherwise it is merely slow, and counts as exhausting the engine.
  std::optional<Symptom> symptom(std::size_t engine, const std::string& source,
                                 const api::RunResult& right, double seconds);
  // A small stack is no fault, but running out of it in a program that needs next to none is one.
  void judge_recursion(Symptom& symptom, const std::string& source, const api::RunResult& right);

 private:
  conformance::Session oracle_;
  std::vector<conformance::Session> engines_;
  double timeout_seconds_;
  bool is_strict_;
};

struct Confirmation {
  suite::Answer answer;
  Symptom symptom;
};

// Absent unless, in new processes, the oracle gives the same answer with two seeds of its hashes,
// a suite can hold that answer, and `check` would fail the engine on it.
std::optional<Confirmation> confirm(const Contestants& contestants, std::size_t engine,
                                    const std::string& source);

}  // namespace pyassay::fuzzer
