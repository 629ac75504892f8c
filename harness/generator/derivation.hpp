// A program as the rules that made it.
#pragma once

#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "generator/grammar.hpp"

namespace pyassay::generator {

struct Derivation {
  const Rule* rule = nullptr;
  // One for each piece of the rule that has options, and for each that has a hole.
  std::vector<const Option*> options;
  std::vector<Derivation> children;
  // What $name stands for.
  std::string function;
};

// Without the prelude.
std::string text_of(const Derivation& derivation);

// Visits it and all that is below it.
void for_each_part(const Derivation& derivation,
                   const std::function<void(const Derivation&)>& visit);

std::set<ChoiceId> choices_in(const Derivation& derivation);

}  // namespace pyassay::generator
