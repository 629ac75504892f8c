// What a reader must know about the engines: how they were built, and what they were not given.
#include <fmt/format.h>

#include <algorithm>

#include "reports/document/sections.hpp"
#include "reports/text.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Engine;

bool has(const std::vector<std::string>& names, const std::string& name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

// "a free-threaded debug build with its JIT on"
std::string build_in_prose(const Engine& engine) {
  const bool debug = has(engine.build, "debug");
  const bool unoptimized = has(engine.build, "unoptimized");
  std::vector<std::string> words{unoptimized ? "an unoptimised" : "a"};
  std::copy_if(engine.build.begin(), engine.build.end(), std::back_inserter(words),
               [](const std::string& trait) {
                 return trait != "debug" && trait != "unoptimized" && trait != "jit";
               });
  if (debug) words.emplace_back("debug");
  words.emplace_back(unoptimized ? "build (no PGO)" : "build");
  if (has(engine.build, "jit")) words.emplace_back("with its JIT on");
  return strings::join(words, " ");
}

// Whether it is compared with an engine that lacks one of the traits that slow it down.
bool is_handicapped(const Engine& engine, const results::Results& results) {
  const auto is_rival = [&](const Engine& other) {
    return std::any_of(
        results.comparisons.begin(), results.comparisons.end(), [&](const auto& comparison) {
          return std::minmax(comparison.baseline.engine, comparison.candidate.engine) ==
                 std::minmax(engine.name, other.name);
        });
  };
  return std::any_of(results.engines.begin(), results.engines.end(), [&](const Engine& other) {
    const auto slows_only_this = [&](const std::string& trait) {
      return trait != "jit" && !has(other.build, trait);
    };
    return std::any_of(engine.build.begin(), engine.build.end(), slows_only_this) &&
           is_rival(other);
  });
}

// Among the conclusions, if the document ends with them.
void add_sentence(Document& document, Paragraph sentence) {
  if (document.empty() || !std::holds_alternative<Bullets>(document.back())) {
    document.emplace_back(Bullets{});
  }
  std::get<Bullets>(document.back()).items.push_back(std::move(sentence));
}

}  // namespace

void add_builds(Document& document, const results::Results& results) {
  for (const Engine& engine : results.engines) {
    if (engine.build.empty()) continue;
    const std::string fact = fmt::format("{} is {}", in_prose(engine.name), build_in_prose(engine));
    add_sentence(document, is_handicapped(engine, results)
                               ? Paragraph{fact + ", which counts against it in the ratios between "
                                                  "engines: a standard release is usually faster.",
                                           Tone::Caution}
                               : Paragraph{fact + ".", Tone::Muted});
  }
}

void add_dropped_variables(Document& document, const results::Results& results) {
  std::vector<std::string> names;
  for (const Engine& engine : results.engines) {
    for (const std::string& name : engine.dropped_variables) {
      if (!has(names, name)) names.push_back(name);
    }
  }
  if (names.empty()) return;
  // An engine may have been given a value of its own.
  for (std::string& name : names) {
    std::vector<std::string> without;
    for (const Engine& engine : results.engines) {
      if (has(engine.dropped_variables, name)) without.push_back(in_prose(engine.name));
    }
    if (without.size() < results.engines.size()) {
      name += " (for " + strings::join(without, ", ") + ")";
    }
  }
  add_sentence(document,
               {"Dropped from the environment: " + strings::join(names, ", ") + ".", Tone::Muted});
}

}  // namespace pyassay::reports
