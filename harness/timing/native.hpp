// Runs the Google Benchmark program on the engines' insides, and judges it like any other timing.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "timing/question.hpp"

namespace pyassay::timing {

inline constexpr std::string_view native_engine = "native";

// Reads Google Benchmark's JSON into timings whose `benchmark` is the name that it ran under.
using NativeReader = std::function<results::Results(std::string_view)>;

// The program names each entry "BENCHMARK/VARIANT", followed by "/NAME:VALUE" for each parameter.
class NativeRunner {
 public:
  NativeRunner(std::string program, NativeReader reader, const Settings& settings);

  // The names of the benchmarks, in the program's order.
  [[nodiscard]] std::vector<std::string> benchmarks() const;

  [[nodiscard]] results::Results run(const std::string& benchmark) const;

 private:
  [[nodiscard]] std::string output_of(const std::vector<std::string>& arguments) const;

  std::string program_;
  NativeReader reader_;
  Settings settings_;
  std::vector<std::string> entries_;
};

}  // namespace pyassay::timing
