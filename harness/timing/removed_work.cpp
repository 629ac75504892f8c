// Real work costs more when it is written out more often, and does not depend on its operands being
// literals.
#include "timing/removed_work.hpp"

#include <algorithm>
#include <cmath>

#include "timing/literals.hpp"

namespace pyassay::timing {

namespace {

enum Control : std::size_t { RepeatedStatement, RepeatedPass, NumbersAsVariables };

constexpr int repetitions = 16;
// No processor does anything in less.
constexpr double least_work_seconds = 0.1e-9;
// What a JIT's guards may still cost once the work is gone.
constexpr double residue_seconds = 30e-9;
// A JIT may use a known operand to choose a better algorithm, but not one this much better.
constexpr double precomputation_factor = 10;

std::string repeated(const std::string& statement) {
  std::string text;
  for (int count = 0; count < repetitions; ++count) text += statement + "\n";
  return text;
}

// The least disturbed batch of each code.
std::vector<double> best_times(TimedProcess& process, const Indexes& codes) {
  std::vector<double> best(codes.size(), HUGE_VAL);
  for (int pass = 0; pass < 3; ++pass) {
    const auto times = process.run_pass(codes);
    for (std::size_t at = 0; at < codes.size(); ++at) {
      best[at] = std::min(best[at], *std::min_element(times[at].begin(), times[at].end()));
    }
  }
  return best;
}

}  // namespace

std::vector<api::TimedCode> controls_for(const api::TimedCode& code) {
  const Rewrite hidden = with_numbers_as_variables(code.statement);
  return {{code.setup, repeated(code.statement), ""},
          {"", repeated("pass"), ""},
          {code.setup + "\n" + hidden.setup, hidden.expression, ""}};
}

bool is_work_removed(TimedProcess& process, const Suspect& suspect, double budget_seconds) {
  const auto plain = best_times(process, {suspect.statement, suspect.empty_loop});
  const double once = plain[0];
  if (once > (process.has_jit() ? 2 * plain[1] + residue_seconds : 2 * plain[1])) return false;

  const auto time_of = [&](Control control) {
    const std::size_t code = suspect.first_control + control;
    process.calibrate(code);
    if (process.has_jit()) process.warm_until_steady({code}, budget_seconds);
    return best_times(process, {code}).front();
  };
  try {
    // An interpreter may keep an instruction that does nothing for each line.
    const double idle = process.has_jit() ? once : std::max(once, time_of(RepeatedPass));
    const double added = time_of(RepeatedStatement) - idle;
    if (added < std::max(repetitions * least_work_seconds, idle / 2)) return true;
    return process.has_jit() &&
           time_of(NumbersAsVariables) > precomputation_factor * once + residue_seconds;
  } catch (const CodeFailed&) {
    // Some statements cannot follow themselves, which shows that they do something.
    return false;
  }
}

}  // namespace pyassay::timing
