// The two stages of reduction.
#include "fuzzer/reducing.hpp"

#include <algorithm>
#include <chrono>

#include "conformance/reduction.hpp"
#include "generator/shrinking.hpp"
#include "strings/strings.hpp"

namespace pyassay::fuzzer {
namespace {

// Rewrites each line that ends with a call of `function`, and has no other call before it.
std::string with_calls_replaced(const std::string& text, const std::string& function,
                                std::string_view opening, std::string_view closing) {
  std::string result;
  for (const std::string_view line : strings::split_lines(text)) {
    const std::size_t start = line.find(function + "(");
    const std::size_t open = start + function.size();
    if (start == std::string_view::npos || line.find('(') != open || !line.ends_with(')')) {
      result += line;
    } else {
      result.append(line.substr(0, start)).append(opening);
      result.append(line.substr(open + 1, line.size() - open - 2)).append(closing);
    }
    result += '\n';
  }
  return result;
}

}  // namespace

Reducer::Reducer(const generator::Generator& generator, Comparison& comparison,
                 std::function<bool()> may_go_on)
    : generator_(generator), comparison_(comparison), may_go_on_(std::move(may_go_on)) {}

void Reducer::limit_time(const Suspect& suspect) {
  const std::string source = generator_.whole_program(generator::text_of(suspect.derivation));
  const auto begun = std::chrono::steady_clock::now();
  comparison_.right_answer(source, comparison_.timeout_seconds());
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begun;
  seconds_ = std::min(comparison_.timeout_seconds(), 0.25 + 15 * taken.count());
}

std::optional<Symptom> Reducer::symptom_on(const std::string& source, const Suspect& suspect,
                                           bool needs_same_line) {
  if (!may_go_on_()) return std::nullopt;
  const std::optional<api::RunResult> right = comparison_.right_answer(source, seconds_);
  if (!right) return std::nullopt;
  if (needs_same_line && suspect.symptom.expected) {
    const std::vector<std::string> lines = lines_of(*right);
    const auto is_the_line = [&](const std::string& line) {
      return suspect.symptom.matches({suspect.symptom.kind, line, suspect.symptom.actual});
    };
    if (std::none_of(lines.begin(), lines.end(), is_the_line)) return std::nullopt;
  }
  const bool hangs = suspect.symptom.kind == Symptom::Kind::Hang;
  return comparison_.symptom(suspect.engine, source, *right,
                             hangs ? seconds_ : comparison_.timeout_seconds());
}

Suspect Reducer::shrink_derivation(Suspect suspect) {
  limit_time(suspect);
  suspect.derivation =
      generator::shrink(suspect.derivation, generator_, [&](const std::string& text) {
        const std::optional<Symptom> symptom =
            symptom_on(generator_.whole_program(text), suspect, false);
        if (!symptom || !symptom->resembles(suspect.symptom)) return false;
        suspect.symptom = *symptom;
        return true;
      });
  return suspect;
}

std::string Reducer::shrink_text(const Suspect& suspect) {
  limit_time(suspect);
  const auto shows_the_same = [&](const std::string& source) {
    const std::optional<Symptom> symptom = symptom_on(source, suspect, true);
    return symptom && symptom->matches(suspect.symptom);
  };
  // Where print does as well, the prelude's ways of showing things can go.
  std::string text = generator::text_of(suspect.derivation);
  const auto try_call = [&](const char* function, const char* opening, const char* closing) {
    std::string plainer = with_calls_replaced(text, function, opening, closing);
    if (plainer != text && shows_the_same(generator_.whole_program(plainer)))
      text = std::move(plainer);
  };
  try_call("show", "print(", ")");
  try_call("show", "print(repr(", "))");
  try_call("show", "print(*map(repr, [", "]))");
  try_call("caught", "print(type(", ").__name__)");
  return conformance::reduce(generator_.whole_program(text), shows_the_same);
}

}  // namespace pyassay::fuzzer
