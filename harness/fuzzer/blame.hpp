// Which choice of the grammar to blame for a disagreement.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "generator/derivation.hpp"

namespace pyassay::fuzzer {

class Blame {
 public:
  Blame();

  void count(const generator::Derivation& program, bool has_agreed);

  // A reduced program holds only what its disagreement needs. Of that, the culprit is what has been
  // part of the fewest programs that agreed, which is also what costs least to do without.
  [[nodiscard]] std::optional<generator::ChoiceId> culprit(
      const generator::Derivation& reduced) const;

 private:
  struct Uses {
    std::uint64_t agreeing = 0;
    std::uint64_t all = 0;
    auto operator<=>(const Uses&) const = default;
  };

  std::vector<Uses> uses_;
};

}  // namespace pyassay::fuzzer
