// Counting and grouping results.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "results/results.hpp"

namespace pyassay::reports {

inline constexpr std::array all_statuses{
    results::Status::Pass,  results::Status::Fail,           results::Status::Timeout,
    results::Status::Crash, results::Status::UnexpectedPass, results::Status::ExpectedFailure,
    results::Status::Skip};

class Tally {
 public:
  explicit Tally(const std::vector<const results::Case*>& cases) {
    for (const auto* outcome : cases) {
      ++counts_[static_cast<std::size_t>(outcome->status)];
      if (outcome->status != results::Status::Skip) ++ran_;
      if (results::is_unexpected(outcome->status)) ++unexpected_;
    }
  }

  std::size_t operator[](results::Status status) const {
    return counts_[static_cast<std::size_t>(status)];
  }
  std::size_t passed() const {
    return (*this)[results::Status::Pass] + (*this)[results::Status::UnexpectedPass];
  }
  std::size_t ran() const { return ran_; }
  std::size_t unexpected() const { return unexpected_; }

 private:
  std::array<std::size_t, all_statuses.size()> counts_{};
  std::size_t ran_ = 0;
  std::size_t unexpected_ = 0;
};

template <typename Item>
std::vector<const Item*> addresses(const std::vector<Item>& items) {
  std::vector<const Item*> pointers;
  pointers.reserve(items.size());
  for (const auto& item : items) pointers.push_back(&item);
  return pointers;
}

template <typename Item>
using Groups = std::vector<std::pair<std::string, std::vector<const Item*>>>;

// Groups in the order in which their keys first appear.
template <typename Item, typename Key>
Groups<Item> group_by(const std::vector<const Item*>& items, Key key) {
  Groups<Item> groups;
  std::unordered_map<std::string, std::size_t> positions;
  for (const auto* item : items) {
    const auto [found, added] = positions.try_emplace(key(*item), groups.size());
    if (added) groups.emplace_back(found->first, std::vector<const Item*>{});
    groups[found->second].second.push_back(item);
  }
  return groups;
}

inline constexpr auto engine_of = [](const auto& item) { return item.engine; };
inline constexpr auto variant_of = [](const auto& item) { return item.variant; };
inline constexpr auto benchmark_of = [](const auto& item) { return item.benchmark; };

inline std::string level_of(const results::Case& outcome) { return outcome.level; }

inline std::string section_of(const results::Case& outcome) {
  return outcome.section.empty() || outcome.section == "." ? outcome.suite : outcome.section;
}

inline std::vector<std::string> warning_names(const results::Timing& timing) {
  std::vector<std::string> names;
  names.reserve(timing.warnings.size());
  for (const auto& warning : timing.warnings) names.emplace_back(name_of(warning.kind));
  return names;
}

// Each kind once.
inline std::vector<std::string> warning_names(const std::vector<const results::Timing*>& timings) {
  std::vector<std::string> names;
  for (const auto* timing : timings) {
    for (auto& name : warning_names(*timing)) {
      if (std::count(names.begin(), names.end(), name) == 0) names.push_back(std::move(name));
    }
  }
  return names;
}

// Whether the benchmark comes from a command line, where each statement is its own name.
inline bool is_typed(const std::string& benchmark) {
  const auto command = benchmark.substr(0, benchmark.find(" ("));
  return command == "timeit" || command == "run";
}

// "file:line", or as much of it as is known.
inline std::string place_of(const results::Case& outcome) {
  return outcome.line > 0 ? outcome.file + ":" + std::to_string(outcome.line) : outcome.file;
}

}  // namespace pyassay::reports
