// Real work costs more when it is written out more often, and does not depend on its operands being
// literals.
#include "timing/removed_work.hpp"

#include <algorithm>
#include <cmath>

#include "timing/literals.hpp"
#include "timing/warm_up.hpp"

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

}  // namespace

std::array<api::TimedCode, controls> controls_for(const api::TimedCode& code) {
  const Rewrite hidden = with_numbers_as_variables(code.statement);
  return {{{code.setup, repeated(code.statement), "", code.cleanup},
           {"", repeated("pass"), ""},
           {code.setup + "\n" + hidden.setup, hidden.expression, "", code.cleanup}}};
}

double latest_rate(const ProcessGroup& group, std::size_t code) {
  const Batches all = group.trace(code);
  double best = HUGE_VAL;
  for (const Batch& batch : all.last(std::min<std::size_t>(all.size(), 6))) {
    best = std::min(best, batch.rate());
  }
  return best;
}

std::optional<double> warm_rate(ProcessGroup& group, std::size_t code, const Settings& settings) {
  Settings brief = settings;
  brief.warmup_seconds = 0;
  find_warmth(group, code, brief);
  group.finish(code);
  return group.is_alive(code) ? std::optional(latest_rate(group, code)) : std::nullopt;
}

bool is_work_removed(ProcessGroup& group, const Suspect& suspect, const Settings& settings) {
  const bool has_jit = group.subject().has_jit();
  const double once = suspect.statement;
  if (once > 2 * suspect.empty_loop + (has_jit ? residue_seconds : 0)) return false;

  const auto rate_of = [&](Control control) {
    return warm_rate(group, suspect.first_control + control, settings);
  };
  // Some statements cannot follow themselves, which shows that they do something.
  const std::optional<double> many = rate_of(RepeatedStatement);
  if (!many) return false;
  // An interpreter may keep an instruction that does nothing for each line.
  const double idle = has_jit ? once : std::max(once, rate_of(RepeatedPass).value_or(0));
  if (*many - idle < std::max(repetitions * least_work_seconds, idle / 2)) return true;
  return has_jit &&
         rate_of(NumbersAsVariables).value_or(0) > precomputation_factor * once + residue_seconds;
}

}  // namespace pyassay::timing
