// Reads --threshold, and finds the threshold of each timing.
#include "command/gate_options.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <stdexcept>

#include "command/command_line.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::command {
namespace {

double fraction_in(std::string_view percent, const std::string& value) {
  if (percent.ends_with('%')) percent.remove_suffix(1);
  const std::optional<double> number = strings::parse_number(percent);
  if (!number || *number < 0) {
    throw std::invalid_argument(
        "--threshold: expected a percentage of 0 or more, alone or as NAME=PERCENT; found '" +
        value + "'");
  }
  return *number / 100;
}

// The whole of a name must fit, so that loosening "sort" does not loosen "sort_large". Brackets are
// common in names, so only a star is special, and two together are Python's operator.
bool names(const std::string& name, const results::Timing& timing) {
  const std::string_view literal = name.find("**") == std::string::npos ? "[?\\" : "[?\\*";
  std::string pattern;
  for (const char character : name) {
    if (literal.find(character) != std::string_view::npos) pattern += '\\';
    pattern += character;
  }
  const std::vector<std::string> labels{timing.benchmark, timing.variant, results::label_of(timing),
                                        results::label_of(timing.benchmark, timing.params)};
  return std::any_of(labels.begin(), labels.end(), [&](const std::string& label) {
    return fnmatch(pattern.c_str(), label.c_str(), 0) == 0;
  });
}

}  // namespace

int exit_status_of(results::GateOutcome outcome) {
  switch (outcome) {
    case results::GateOutcome::Failed: return exit_failure;
    case results::GateOutcome::NotJudged: return exit_bad_input;
    case results::GateOutcome::Undecided: return exit_undecided;
    case results::GateOutcome::Passed: break;
  }
  return exit_success;
}

Thresholds::Thresholds(const std::vector<std::string>& values) {
  for (const std::string& value : values) {
    const std::size_t sign = value.rfind('=');
    if (sign == std::string::npos) {
      general_ = fraction_in(value, value);
    } else {
      rules_.push_back({value.substr(0, sign), fraction_in(value.substr(sign + 1), value)});
    }
  }
}

void Thresholds::check_names(const std::vector<const results::Results*>& runs) const {
  for (const Rule& rule : rules_) {
    const auto has_it = [&](const results::Results* run) {
      return std::any_of(run->timings.begin(), run->timings.end(),
                         [&](const results::Timing& timing) { return names(rule.name, timing); });
    };
    if (std::none_of(runs.begin(), runs.end(), has_it)) {
      throw std::invalid_argument("--threshold: no benchmark is named '" + rule.name +
                                  "'; give the whole name, or use * for any text");
    }
  }
}

void Thresholds::apply_to(results::Gate& gate) const {
  if (general_) gate.threshold = general_;
  if (rules_.empty()) return;
  gate.threshold_for = [rules = rules_](const results::Timing& timing) {
    std::optional<double> last;
    for (const Rule& rule : rules) {
      if (names(rule.name, timing)) last = rule.fraction;
    }
    return last;
  };
}

}  // namespace pyassay::command
