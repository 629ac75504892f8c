// The vocabulary of abilities.
#include "api/engine.hpp"

#include <algorithm>
#include <array>

namespace pyassay::api {

bool ability::is_known(std::string_view name) {
  constexpr std::array known{bytecode, folding, specialization, vectorcall, refcounts, jit, fork};
  return std::find(known.begin(), known.end(), name) != known.end();
}

bool Description::can(std::string_view ability) const {
  return std::find(abilities.begin(), abilities.end(), ability) != abilities.end();
}

}  // namespace pyassay::api
