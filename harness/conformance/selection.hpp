// Which cases a run takes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "conformance/last_run.hpp"
#include "results/results.hpp"
#include "suite/suite.hpp"

namespace pyassay::conformance {

struct SelectedCase {
  const suite::Suite* suite;
  const suite::Case* test;
};

struct Selection {
  std::vector<std::string> patterns;
  // Whole names; none select all.
  std::vector<std::string> names;
  std::optional<suite::Level> level;
  // When set, only its failures.
  std::optional<LastRun> rerun;
  std::optional<results::Shard> shard;
  // Cases with any of these tags; none select all.
  std::vector<std::string> features{};

  // The cases that some engine may need to run, before sharding. The tests of a .py file
  // are not known yet, so it is taken unless nothing in it can match.
  [[nodiscard]] std::vector<SelectedCase> cases_of(const std::vector<suite::Suite>& suites) const;
  // Deals the cases round the shards, so that slow suites are spread too.
  [[nodiscard]] std::vector<SelectedCase> shard_of(const std::vector<SelectedCase>& cases) const;

  [[nodiscard]] bool selects(const std::string& engine, const std::string& suite,
                             const std::string& name) const;
  [[nodiscard]] bool may_select(const std::string& engine, const SelectedCase& selected) const;
};

// Reads "I/N". Throws suite::InputError.
results::Shard parse_shard(const std::string& text);

}  // namespace pyassay::conformance
