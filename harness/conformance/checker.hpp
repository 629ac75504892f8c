// Runs selected cases on engines, in parallel, with results in an order that does not depend on it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "conformance/expectations.hpp"
#include "conformance/selection.hpp"
#include "conformance/session.hpp"

namespace pyassay::conformance {

// What an oracle made of a case: an answer, or else the verdict for every engine.
struct Consultation {
  suite::Answer answer;
  std::optional<Verdict> verdict;
};

struct CheckPlan {
  std::vector<SelectedCase> cases;
  Selection selection;
  Limits limits;
  std::size_t jobs = 1;
  // The program, "check" and the options that a command needs to reproduce a failure.
  std::vector<std::string> reproduction;
};

// Told of the results of each case on each engine, by one thread at a time.
using Observer = std::function<void(const std::vector<results::Case>&)>;

class Checker {
 public:
  Checker(const CheckPlan& plan, const Expectations& expectations)
      : plan_(plan), expectations_(expectations) {}

  // Takes the answers that the cases lack from this engine. Call it before check().
  void consult(const workers::EngineSource& oracle);
  // Null when the oracle was not asked about the plan's case at that index.
  [[nodiscard]] const Consultation* consultation(std::size_t index) const;

  // Appends to `results`. When interrupted, it appends those that were finished.
  void check(const workers::EngineSource& engine, const Observer& observer,
             std::vector<results::Case>& results) const;

 private:
  class Turn;
  [[nodiscard]] bool has_oracle() const { return !consultations_.empty(); }
  // Calls `work` for each case until interrupted, with a session for each thread.
  void for_each_case(const workers::EngineSource& engine,
                     const std::function<void(Session&, std::size_t)>& work) const;

  const CheckPlan& plan_;
  const Expectations& expectations_;
  std::vector<std::unique_ptr<Consultation>> consultations_;
};

results::Engine describe_engine(const workers::EngineSource& source);

}  // namespace pyassay::conformance
