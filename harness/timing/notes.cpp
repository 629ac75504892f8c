// The thresholds and the wording of the notes.
#include "timing/notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "strings/figures.hpp"
#include "strings/strings.hpp"

namespace pyassay::timing {

namespace {

constexpr double notable_collector_share = 0.05;
constexpr double notable_burst_share = 0.1;

// Two digits, as the count is a rough one.
std::string roughly(double count) {
  return strings::format_number(*strings::parse_number(fmt::format("{:.1e}", count)));
}

void add_parts_of_cost(std::vector<std::string>& notes, const VariantMeasurement& measured) {
  if (const double share = measured.collector_share.value_or(0); share >= notable_collector_share) {
    notes.push_back(fmt::format("the collector takes {:.0f}% of the time", 100 * share));
  }
  const Bursts& bursts = measured.bursts;
  // One burst could be the machine's.
  if (bursts.share() >= notable_burst_share && bursts.count > 1) {
    notes.push_back(
        fmt::format("{:.0f}% of the cost comes in bursts of up to {}, about once in {} iterations",
                    100 * bursts.share(), strings::format_time(bursts.longest),
                    roughly(static_cast<double>(bursts.total_loops) / bursts.effective_count())));
  }
  if (measured.depends_on_length) {
    const auto [fewest, most] =
        std::minmax_element(measured.lengths.begin(), measured.lengths.end());
    const std::string lengths = *most < *fewest * 1.05
                                    ? strings::format_number(static_cast<double>(measured.loops))
                                    : roughly(*fewest) + " to " + roughly(*most);
    notes.push_back("the cost depends on how long the loop runs; this is its mean in loops of " +
                    lengths + " iterations");
  }
}

// On the first engine that imported it.
const api::ImportedModule* first_import(const Side& side, const std::string& name,
                                        std::string& engine) {
  for (const Measurement& measurement : side.all) {
    for (const api::ImportedModule& other : measurement.variants[side.variant].probe().imports) {
      engine = measurement.engine;
      if (other.name == name) return &other;
    }
  }
  return nullptr;
}

void add_imports(std::vector<std::string>& notes, const Side& side) {
  constexpr std::size_t most_named = 3;
  // Revisions are meant to import different files.
  const bool are_revisions =
      std::ranges::any_of(side.all, [](const Measurement& each) { return !each.baseline.empty(); });
  std::size_t differing = 0;
  for (const auto& [name, file, passed_over] : side.measured().probe().imports) {
    if (!passed_over.empty()) {
      notes.push_back(fmt::format("{} is the engine's own ({}), not this folder's {}", name, file,
                                  passed_over));
    }
    std::string engine;
    const api::ImportedModule* first = first_import(side, name, engine);
    if (!are_revisions && first->file != file && ++differing <= most_named) {
      notes.push_back(
          fmt::format("{} comes from {}, but on {} from {}", name, file, engine, first->file));
    }
  }
  if (differing > most_named) {
    notes.push_back(fmt::format("{} more modules come from other files than on the first engine",
                                differing - most_named));
  }
}

}  // namespace

std::vector<std::string> notes_for(const Side& side) {
  std::vector<std::string> notes = side.measurement().notes;
  add_parts_of_cost(notes, side.measured());
  add_imports(notes, side);
  return notes;
}

}  // namespace pyassay::timing
