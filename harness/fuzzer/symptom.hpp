// How an engine's run of a program differs from the oracle's. Nothing here runs anything.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/engine.hpp"

namespace pyassay::fuzzer {

struct Symptom {
  enum class Kind {
    Answer,
    Crash,
    Hang,
    // The engine raised NotImplementedError: it lacks a feature, and says so.
    Unsupported,
    // One side ran out of stack or memory, which the Reference allows at any point.
    Exhausted,
  };

  Kind kind = Kind::Answer;
  // The first lines that differ, or absent where the output had ended. For a crash, `actual` says
  // how the engine ended.
  std::optional<std::string> expected{};
  std::optional<std::string> actual{};

  // Of one kind, with the same exceptions; values may be others.
  [[nodiscard]] bool resembles(const Symptom& other) const;
  // The same, apart from line numbers.
  [[nodiscard]] bool matches(const Symptom& other) const;
  // Too peculiar to have two causes, unlike True for False.
  [[nodiscard]] bool is_telling() const;
  // "gives 2 instead of 3"
  [[nodiscard]] std::string summary() const;
};

// What a run printed, and then the class of the exception that ended it.
std::vector<std::string> lines_of(const api::RunResult& result);

// Absent if the engine's `result` is right. If `is_strict`, the engine has no excuse for what the
// oracle could do.
std::optional<Symptom> symptom_of(const api::RunRequest& request, const api::RunResult& right,
                                  const api::RunResult& result, bool is_strict);

// The program without its literals and the names of its variables, by which duplicates are known.
std::string skeleton_of(std::string_view source);

}  // namespace pyassay::fuzzer
