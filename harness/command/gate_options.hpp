// What the commands that act as gates share: their thresholds and their exit status.
#pragma once

#include <string>
#include <vector>

#include "results/difference.hpp"
#include "results/gate.hpp"

namespace pyassay::command {

inline constexpr int exit_undecided = 3;

int exit_status_of(results::GateOutcome outcome);

// The values of --threshold: PERCENT for every benchmark, or NAME=PERCENT for some.
class Thresholds {
 public:
  // Throws std::invalid_argument.
  explicit Thresholds(const std::vector<std::string>& values);

  // Throws std::invalid_argument if a name fits no timing of these runs.
  void check_names(const std::vector<const results::Results*>& runs) const;

  [[nodiscard]] std::optional<double> general() const { return general_; }
  [[nodiscard]] bool has_names() const { return !rules_.empty(); }
  void apply_to(results::Gate& gate) const;

 private:
  struct Rule {
    std::string name;
    double fraction = 0;
  };

  std::optional<double> general_;
  std::vector<Rule> rules_;
};

}  // namespace pyassay::command
