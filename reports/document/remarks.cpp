// Warnings, notes and errors, each with the timings that it is about.
#include "reports/document/remarks.hpp"

#include <fmt/format.h>

#include <utility>

#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Timing;
using Timings = std::vector<const Timing*>;

}  // namespace

std::string first_line(const std::string& text) {
  const auto end = text.find('\n');
  return end == std::string::npos ? text : text.substr(0, end) + " …";
}

std::string subject_of(const Timing& timing) {
  return results::label_of(timing.variant, timing.params) + " on " + timing.engine;
}

bool is_near_empty_loop(const Timing& timing) {
  constexpr double empty_loops = 10;
  return is_measured(timing) && timing.empty_loop &&
         timing.seconds < empty_loops * *timing.empty_loop;
}

// Python's account of an exception starts with a capital or a blank. That of a process which ended
// badly is pyassay's own, and goes on from the subject.
std::string mishap_of(const Timing& timing) {
  const char first = timing.error.empty() ? ' ' : timing.error.front();
  return first >= 'a' && first <= 'z' ? "failed" : "raised";
}

Cell time_cell(const Timing& timing, const std::string& unit) {
  if (!timing.error.empty()) return {mishap_of(timing), Tone::Bad};
  if (!timing.skipped.empty()) return {"skipped", Tone::Muted};
  return {timing.memory_only ? "" : format_time(timing.seconds, unit)};
}

void add_other_clock(Table& table, const Timings& rows, const std::string& unit) {
  for (const auto& [clock, figure] : {std::pair{"processor", &Timing::processor_seconds},
                                      std::pair{"wall", &Timing::wall_seconds}}) {
    table.columns.push_back({clock, Content::Number});
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const auto& seconds = rows[i]->*figure;
      table.rows[i].push_back(
          {seconds && rows[i]->clock != clock ? format_time(*seconds, unit) : ""});
    }
  }
}

Cell histogram_cell(const Timing& timing) {
  Cell cell{.tone = Tone::Accent};
  if (auto histogram = histogram_of(timing); !histogram.bins.empty())
    cell.plot = std::move(histogram);
  return cell;
}

Bullets remarks_on(const Timings& timings) {
  struct Remark {
    std::string label;
    std::string text;
    Tone tone;
    const Timing* timing;
  };
  std::vector<Remark> remarks;
  for (const auto* timing : timings) {
    for (const auto& [kind, message, remedy] : timing->warnings) {
      const bool needs_stop = !message.empty() && !message.ends_with('.') && !remedy.empty();
      const auto text = message + (needs_stop ? "." : "") + (remedy.empty() ? "" : " " + remedy);
      if (!text.empty())
        remarks.push_back({std::string(name_of(kind)), text, Tone::Caution, timing});
    }
    if (!timing->skipped.empty())
      remarks.push_back({"skipped", timing->skipped, Tone::Muted, timing});
    for (const auto& note : timing->notes) remarks.push_back({"note", note, Tone::Muted, timing});
  }
  Bullets bullets;
  const auto wording = [](const Remark& remark) { return remark.label + remark.text; };
  for (const auto& group : group_by(addresses(remarks), wording)) {
    Timings about;
    for (const auto* remark : group.second) about.push_back(remark->timing);
    std::vector<std::string> variants;
    std::vector<std::string> engines;
    for (const auto& each : group_by(about, variant_of)) variants.push_back(first_line(each.first));
    for (const auto& each : group_by(about, engine_of)) engines.push_back(each.first);
    constexpr std::size_t most_named = 6;
    if (variants.size() > most_named) variants = {counted(variants.size(), "variant")};
    const auto& first = *group.second.front();
    bullets.items.push_back(
        {fmt::format("{} ({} on {}): {}", first.label, strings::join(variants, ", "),
                     strings::join(engines, ", "), first.text),
         first.tone});
  }
  return bullets;
}

void add_errors(Document& document, const Timings& timings) {
  for (const auto* timing : timings) {
    if (timing->error.empty()) continue;
    document.emplace_back(Heading{3, subject_of(*timing) + " " + mishap_of(*timing), Tone::Bad});
    document.emplace_back(Verbatim{timing->error});
  }
}

}  // namespace pyassay::reports
