// Probing the engines.
#include "fuzzer/common_ground.hpp"

#include <functional>
#include <map>

#include "generator/grammar.hpp"
#include "strings/strings.hpp"

namespace pyassay::fuzzer {
namespace {

using Runner = std::function<api::RunResult(const std::string& source)>;

bool has_succeeded(const api::RunResult& result) {
  return result.ending == api::Ending::Finished && !result.exception;
}

// Programs that print the words which exist. Each is short, for engines with little memory.
std::vector<std::string> word_probes() {
  constexpr std::size_t words_in_each = 300;
  std::set<std::string> words;
  for (const generator::Choice& choice : generator::python_grammar().choices())
    words.insert(choice.words.begin(), choice.words.end());
  std::vector<std::string> programs;
  std::size_t count = 0;
  for (const std::string& word : words) {
    // Those such as __file__ depend on how a program is started.
    if (word.starts_with("__")) continue;
    if (count++ % words_in_each == 0)
      programs.emplace_back("try:\n    import math\nexcept Exception:\n    pass\n");
    programs.back() +=
        "try:\n    " + word + "\n    print('" + word + "')\nexcept Exception:\n    pass\n";
  }
  return programs;
}

std::set<std::string> words_of(const std::string& name, const Runner& run) {
  static const std::vector<std::string> programs = word_probes();
  std::set<std::string> words;
  for (const std::string& program : programs) {
    const api::RunResult result = run(program);
    if (!has_succeeded(result)) {
      throw suite::InputError(
          "engine '" + name + "' cannot be fuzzed: it fails on a program of try, except and print" +
          (result.exception ? ", with " + conformance::summary_of(*result.exception) : ""));
    }
    for (const std::string_view word : strings::split_lines(result.output)) words.emplace(word);
  }
  return words;
}

}  // namespace

CommonGround find_common_ground(const Contestants& contestants, Comparison& comparison) {
  const double seconds = comparison.timeout_seconds();
  std::vector<std::pair<std::string, Runner>> sides;
  sides.emplace_back(contestants.oracle.name(), [&](const std::string& source) {
    return comparison.run_on_oracle(source, seconds);
  });
  for (std::size_t i = 0; i < contestants.engines.size() && !contestants.is_strict; ++i) {
    sides.emplace_back(contestants.engines[i].name(), [&, i](const std::string& source) {
      return comparison.run_on_engine(i, source, seconds);
    });
  }

  CommonGround ground;
  std::map<std::string, std::size_t> owners;
  for (const auto& [name, run] : sides) {
    for (const std::string& word : words_of(name, run)) ++owners[word];
  }
  for (const auto& [word, count] : owners) {
    if (count < sides.size()) ground.missing_words.insert(word);
  }
  for (const generator::Probe& probe : generator::python_grammar().probes()) {
    bool is_common = has_succeeded(sides.front().second(probe.source));
    for (std::size_t side = 1; is_common && side < sides.size(); ++side) {
      const api::RunResult result = sides[side].second(probe.source);
      is_common = has_succeeded(result);
      if (result.ending == api::Ending::Crashed)
        ground.crashes.push_back({side - 1, probe.feature, probe.source});
    }
    (is_common ? ground.features : ground.missing_features).insert(probe.feature);
  }
  return ground;
}

}  // namespace pyassay::fuzzer
