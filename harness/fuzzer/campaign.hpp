// A run of the fuzzer: generating, comparing, reducing, and steering away from what is found.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "fuzzer/common_ground.hpp"
#include "fuzzer/findings.hpp"
#include "generator/generator.hpp"

namespace pyassay::fuzzer {

struct Plan {
  std::uint64_t seed = 0;
  suite::Level level = suite::Level::Language;
  bool is_hot = false;
  std::vector<std::string> topics;
  // Features and built-in names to leave out, although all may have them.
  std::vector<std::string> without;
  std::vector<KnownCase> known;
  std::size_t jobs = 1;
  // It stops at the first of these that is reached.
  std::optional<double> seconds;
  std::optional<std::uint64_t> programs;
  std::optional<std::size_t> findings;
};

struct Tally {
  // Programs on which all agreed, and programs on which an engine differed.
  std::uint64_t agreed = 0;
  std::uint64_t differed = 0;
  // Programs that the oracle did not finish, or that exhausted an engine.
  std::uint64_t left_out = 0;
  // Of those that differed, the ones that gave no finding.
  std::uint64_t duplicates = 0;
  std::uint64_t unsupported = 0;
  std::vector<std::uint64_t> unconfirmed;
  // Those that differed too late to be looked into.
  std::set<std::uint64_t> unexamined;
  // Known cases on which an engine still fails.
  std::size_t known = 0;
  std::vector<Finding> findings;
  double seconds = 0;
  // So much is avoided that the grammar has no program left.
  bool ran_dry = false;
};

// Each is called on one thread at a time.
struct Observer {
  std::function<void(const CommonGround&)> on_start;
  std::function<void(std::uint64_t number, const std::string& source)> on_program;
  std::function<void(std::string_view activity)> on_progress;
  // After it has been added to the tally.
  std::function<void(const Finding&)> on_finding;
};

// Programs and findings follow from the plan and the engines, whatever the number of jobs. `tally`
// is up to date also when api::EngineError is thrown, as it is on an interruption.
void run_campaign(const Contestants& contestants, const Plan& plan, const Observer& observer,
                  Tally& tally);

}  // namespace pyassay::fuzzer
