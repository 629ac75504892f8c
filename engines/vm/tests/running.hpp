// One interpreter for the tests of the vm, and of the runtime under it.
#pragma once

#include <random>
#include <string>
#include <string_view>

#include "runtime/native.hpp"
#include "runtime/objects/code.hpp"

namespace pyassay::vm::testing {

runtime::Thread& thread();

// Runs the source as a module and gives its variable `result`. An exception fails the test.
runtime::Value result_of(std::string_view source);

// The repr of the value, or of the exception, which is dropped.
std::string shown(runtime::Result<runtime::Value> outcome);

// The same numbers with every standard library, which its distributions do not promise.
class Dice {
 public:
  uint64_t bits() { return generator_(); }
  size_t below(size_t limit) { return bits() % limit; }
  template <class Options>
  const auto& choose(const Options& options) {
    return options[below(std::size(options))];
  }

 private:
  // A failure must happen again.
  std::mt19937_64 generator_{312};
};

}  // namespace pyassay::vm::testing
