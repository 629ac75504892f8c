// Counting the uses of each choice.
#include "fuzzer/blame.hpp"

namespace pyassay::fuzzer {

Blame::Blame() : uses_(generator::python_grammar().choices().size()) {}

void Blame::count(const generator::Derivation& program, bool has_agreed) {
  const auto add = [&](generator::ChoiceId choice) {
    ++uses_[choice].all;
    if (has_agreed) ++uses_[choice].agreeing;
  };
  generator::for_each_part(program, [&](const generator::Derivation& part) {
    add(part.rule->choice);
    for (const generator::Option* option : part.options) add(option->choice);
  });
}

std::optional<generator::ChoiceId> Blame::culprit(const generator::Derivation& reduced) const {
  std::optional<generator::ChoiceId> found;
  for (const generator::ChoiceId choice : generator::choices_in(reduced)) {
    // Reduction puts the plainest choices wherever anything will do.
    if (generator::python_grammar().choices()[choice].is_plainest) continue;
    if (!found || uses_[choice] < uses_[*found]) found = choice;
  }
  return found;
}

}  // namespace pyassay::fuzzer
