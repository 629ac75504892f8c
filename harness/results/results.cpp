// The names of the enumerations, and the rules that read them.
#include "results/results.hpp"

#include <array>
#include <cstddef>

namespace pyassay::results {
namespace {

using namespace std::string_view_literals;

constexpr std::array status_names{"pass"sv,  "fail"sv,    "skip"sv, "xfail"sv,
                                  "xpass"sv, "timeout"sv, "crash"sv};
constexpr std::array warning_names{"folded"sv,    "optimized-away"sv, "results-differ"sv,
                                   "drifting"sv,  "unstable"sv,       "never-run"sv,
                                   "first-run"sv, "not-warm"sv};
constexpr std::array verdict_names{"faster"sv, "slower"sv, "same"sv, "unclear"sv};
constexpr std::array change_names{
    "newly-failing"sv, "slower"sv,        "memory-rose"sv, "count-rose"sv,  "vanished"sv,
    "newly-skipped"sv, "newly-passing"sv, "faster"sv,      "memory-fell"sv, "count-fell"sv,
    "added"sv,         "unclear"sv,       "unchanged"sv};

constexpr double smallest_difference = 0.01;
constexpr double widest_sameness = 0.02;

template <typename Enumeration, std::size_t size>
std::optional<Enumeration> find(const std::array<std::string_view, size>& names,
                                std::string_view name) {
  for (std::size_t i = 0; i < size; ++i) {
    if (names[i] == name) return static_cast<Enumeration>(i);
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Status status) { return status_names[static_cast<std::size_t>(status)]; }
std::string_view name_of(WarningKind kind) { return warning_names[static_cast<std::size_t>(kind)]; }
std::string_view name_of(Verdict verdict) {
  return verdict_names[static_cast<std::size_t>(verdict)];
}
std::string_view name_of(ChangeKind kind) { return change_names[static_cast<std::size_t>(kind)]; }

std::optional<ChangeKind> change_named(std::string_view name) {
  return find<ChangeKind>(change_names, name);
}
std::optional<Status> status_named(std::string_view name) {
  return find<Status>(status_names, name);
}
std::optional<WarningKind> warning_named(std::string_view name) {
  return find<WarningKind>(warning_names, name);
}
std::optional<Verdict> verdict_named(std::string_view name) {
  return find<Verdict>(verdict_names, name);
}

bool is_unexpected(Status status) {
  return status != Status::Pass && status != Status::Skip && status != Status::ExpectedFailure;
}

bool is_measured(const Timing& timing) {
  return timing.error.empty() && timing.skipped.empty() && !timing.memory_only;
}

Status status_of(const Timing& timing) {
  if (!timing.error.empty() || timing.failed_runs > 0) return Status::Fail;
  return timing.skipped.empty() ? Status::Pass : Status::Skip;
}

Verdict verdict_of(const Ratio& ratio) {
  if (ratio.low > 1 && ratio.value >= 1 + smallest_difference) return Verdict::Slower;
  if (ratio.high < 1 && ratio.value <= 1 - smallest_difference) return Verdict::Faster;
  if (ratio.low >= 1 - widest_sameness && ratio.high <= 1 + widest_sameness) return Verdict::Same;
  return Verdict::Unclear;
}

}  // namespace pyassay::results
