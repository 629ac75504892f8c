// Names for cases, timings and machines.
#include "results/labels.hpp"

#include <fmt/format.h>

namespace pyassay::results {
namespace {

void append_item(std::string& list, const std::string& item) {
  if (!list.empty() && !item.empty()) list += ", ";
  list += item;
}

}  // namespace

std::string label_of(const std::vector<Parameter>& params) {
  std::string label;
  for (const auto& [name, value] : params) append_item(label, name + "=" + value);
  return label;
}

std::string label_of(const std::string& benchmark, const std::vector<Parameter>& params) {
  return params.empty() ? benchmark : benchmark + " [" + label_of(params) + "]";
}

std::string label_of(const Track& track) {
  const auto label = label_of(track.benchmark, track.params);
  return track.variant == track.benchmark ? label : label + ": " + track.variant;
}

std::string label_of(const Timing& timing) {
  return label_of(Track{timing.benchmark, timing.params, timing.variant});
}

std::string name_without_revision(const Engine& engine) {
  if (engine.revision.empty()) return engine.name;
  return engine.name.substr(0, engine.name.rfind("@" + engine.revision));
}

std::string short_hash(const std::string& hash) { return hash.substr(0, 8); }

std::string label_of(const Commit& commit) {
  return fmt::format("{} ({})", short_hash(commit.hash), commit.subject);
}

std::string label_of(const Case& outcome) { return outcome.suite + ": " + outcome.name; }

std::string label_of(const Machine& machine) {
  constexpr double gibibyte = 1 << 30;
  std::string label = machine.processor;
  if (machine.cores > 0) {
    append_item(label, fmt::format("{} core{}", machine.cores, machine.cores == 1 ? "" : "s"));
  }
  if (machine.memory_bytes > 0) {
    append_item(label,
                fmt::format("{:.1f} GiB", static_cast<double>(machine.memory_bytes) / gibibyte));
  }
  append_item(label, machine.system);
  append_item(label, machine.architecture);
  return label;
}

}  // namespace pyassay::results
