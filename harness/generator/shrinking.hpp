// Shrinking a derivation, which keeps a program within the grammar and shows which rules matter.
#pragma once

#include <functional>
#include <string>

#include "generator/generator.hpp"

namespace pyassay::generator {

// Replaces parts by plainer ones for as long as `is_interesting` stays true of the text. It brings
// in no choice that the generator avoids.
Derivation shrink(Derivation derivation, const Generator& generator,
                  const std::function<bool(const std::string& text)>& is_interesting);

}  // namespace pyassay::generator
