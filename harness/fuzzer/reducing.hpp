// From a generated program on which an engine is wrong to a few lines that show the same.
#pragma once

#include <functional>
#include <string>

#include "fuzzer/comparison.hpp"
#include "generator/generator.hpp"

namespace pyassay::fuzzer {

struct Suspect {
  generator::Derivation derivation;
  std::size_t engine = 0;
  Symptom symptom;
};

class Reducer {
 public:
  // `may_go_on` is asked before each run.
  Reducer(const generator::Generator& generator, Comparison& comparison,
          std::function<bool()> may_go_on);

  // Every program of the grammar is a fair test, so the values that differ may change on the way.
  Suspect shrink_derivation(Suspect suspect);

  // Cutting text can lead to what the Reference leaves open, or to a feature that the engine lacks.
  // So here the very same lines must differ.
  std::string shrink_text(const Suspect& suspect);

 private:
  // Cutting a program often leaves a loop without its exit, which should not cost the whole limit.
  void limit_time(const Suspect& suspect);
  std::optional<Symptom> symptom_on(const std::string& source, const Suspect& suspect,
                                    bool needs_same_line);

  const generator::Generator& generator_;
  Comparison& comparison_;
  std::function<bool()> may_go_on_;
  double seconds_ = 0;
};

}  // namespace pyassay::fuzzer
