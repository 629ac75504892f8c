// What the memory figures of timings show, alone and beside each other.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results/intervals.hpp"
#include "results/results.hpp"

namespace pyassay::results {

// One of the two figures of a Memory.
struct MemoryMeasure {
  const char* unit;
  std::optional<double> Memory::* bytes;
  std::vector<double> Memory::* samples;
  std::vector<Growth> Sweep::* growth;
};

inline constexpr MemoryMeasure peak_measure{"peak_bytes", &Memory::peak_bytes,
                                            &Memory::peak_samples, &Sweep::peak_growth};
inline constexpr MemoryMeasure allocated_measure{"allocated_bytes", &Memory::allocated_bytes,
                                                 &Memory::allocated_samples,
                                                 &Sweep::allocated_growth};
inline constexpr std::array memory_measures{peak_measure, allocated_measure};

// The interval allows for the processes' scatter and for the method's resolution. Bytes that the
// method cannot tell from none give a value of zero, and a `high` above it.
std::optional<Figure> figure_of(const Timing& timing, const MemoryMeasure& measure);

inline bool is_below_resolution(const Figure& bytes) { return bytes.value == 0 && bytes.high > 0; }

// Why the figures of the two say nothing about each other; empty if they can be compared.
std::string obstacle_between(const Memory& one, const Memory& other);

enum class MemoryVerdict { Less, More, Same, Unclear };

std::string_view name_of(MemoryVerdict verdict);

struct MemoryComparison {
  std::string benchmark{};
  std::vector<Parameter> params{};
  Side baseline{};
  Side candidate{};
  std::string unit{};
  Figure baseline_bytes{};
  Figure candidate_bytes{};
  std::optional<Ratio> ratio{};  // Absent when a side is zero, or the two cannot be compared.
  MemoryVerdict verdict = MemoryVerdict::Unclear;
  std::string note{};
};

// Each variant against the first on its engine, and each engine against the first that was measured
// by the same method, or else against the first of all. Where there are revisions, an engine is
// held against its own baseline.
std::vector<MemoryComparison> memory_comparisons(const Results& results,
                                                 const std::vector<const Timing*>& timings);
std::vector<MemoryComparison> memory_comparisons(const Results& results);

}  // namespace pyassay::results
