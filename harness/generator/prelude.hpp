// The functions and classes that generated programs use, from grammar/prelude.txt.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generator/grammar.hpp"

namespace pyassay::generator {

class Prelude {
 public:
  // Keeps the lines whose conditions hold.
  explicit Prelude(const Flags& flags);

  // The definitions that a program names, and those that they name.
  [[nodiscard]] std::string needed_by(std::string_view program) const;

 private:
  struct Definition {
    std::string name;
    std::string text;
  };

  std::vector<Definition> definitions_;
};

}  // namespace pyassay::generator
