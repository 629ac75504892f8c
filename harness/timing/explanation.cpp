// Compares listings, and attributes a gap by measuring it with an optimisation switched off.
#include "timing/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <dtl/dtl.hpp>

#include "results/gap.hpp"
#include "strings/strings.hpp"
#include "timing/summary.hpp"

namespace pyassay::timing {

namespace {

// Gaps from separate processes are not known more closely than this.
constexpr double negligible_share = 0.15;

// Compilers credit the end of the timing loop to the statement's last line.
void drop_end_of_loop(std::vector<api::TimedInstruction>& instructions) {
  const auto drop = [&](std::string_view name) {
    if (!instructions.empty() && instructions.back().name == name) instructions.pop_back();
  };
  for (const char* name : {"POP_ITER", "END_FOR", "POP_BLOCK", "JUMP_BACKWARD", "JUMP_ABSOLUTE"}) {
    drop(name);
  }
}

results::Listing listing_of(const std::string& variant, api::CodeExplanation explanation) {
  results::Listing listing{.variant = variant, .folding = std::move(explanation.folding_notes)};
  drop_end_of_loop(explanation.instructions);
  for (const api::TimedInstruction& instruction : explanation.instructions) {
    listing.instructions.push_back(instruction_from(instruction));
  }
  for (const api::IterationCount& count : explanation.counts) {
    listing.counts.push_back({count.name, count.per_iteration});
  }
  return listing;
}

void mark_differences(results::Listing& baseline, results::Listing& candidate) {
  const auto texts = [](const results::Listing& listing) {
    std::vector<std::string> lines;
    for (const auto& instruction : listing.instructions) lines.push_back(instruction.text);
    return lines;
  };
  dtl::Diff<std::string> difference(texts(baseline), texts(candidate));
  difference.compose();
  auto old_instruction = baseline.instructions.begin();
  auto new_instruction = candidate.instructions.begin();
  for (const auto& [text, edit] : difference.getSes().getSequence()) {
    if (edit.type != dtl::SES_ADD) (old_instruction++)->differs |= edit.type == dtl::SES_DELETE;
    if (edit.type != dtl::SES_DELETE) (new_instruction++)->differs |= edit.type == dtl::SES_ADD;
  }
}

// In seconds: an optimisation that speeds up both sides changes their ratio without causing it.
double gap_of(const Measurement& measurement, const results::Comparison& comparison) {
  return estimate_time(measurement.variants.front().samples).value * (comparison.ratio->value - 1);
}

// Half the width of the gap's interval, as a share of the gap.
double doubt_about(const results::Comparison& comparison) {
  const auto& [value, low, high] = *comparison.ratio;
  return (high - low) / 2 / std::abs(value - 1);
}

std::string describe_share(double remaining, double doubt) {
  if (std::abs(remaining - 1) < std::max(negligible_share, doubt))
    return "the gap stays: not the cause";
  if (remaining > 1) return fmt::format("the gap becomes {:.1f}x as wide", remaining);
  if (remaining < -negligible_share) return "the gap reverses: this explains all of it";
  return fmt::format("this explains {:.0f}% of the gap", std::min(1 - remaining, 1.0) * 100);
}

}  // namespace

results::Instruction instruction_from(const api::TimedInstruction& instruction) {
  const bool specialized = !instruction.specialized.empty();
  const std::string text =
      (specialized ? instruction.specialized : instruction.name) + " " + instruction.argument;
  return {.text = std::string(strings::trim(text)),
          .specialized = specialized,
          .general = instruction.is_general};
}

results::Explanation explain(const Question& question, const Measurement& measurement) {
  results::Explanation explanation{question.benchmark, measurement.engine, question.params};
  auto& listings = explanation.listings;
  for (std::size_t variant = 0; variant < question.variants.size(); ++variant) {
    const VariantMeasurement& measured = measurement.variants[variant];
    if (!measured.is_measured()) continue;
    listings.push_back(listing_of(question.variants[variant].name, measured.explanation));
    if (listings.size() > 1) mark_differences(listings.front(), listings.back());
  }
  if (!listings.empty() &&
      std::all_of(listings.begin(), listings.end(), [](const results::Listing& listing) {
        return listing.instructions.empty() && listing.counts.empty();
      })) {
    listings.clear();
    explanation.notes.push_back(measurement.engine + " has no bytecode to show");
  }
  for (results::Listing& listing : listings) {
    if (listing.instructions.empty()) listing.instructions.push_back({"(no instructions)"});
  }
  return explanation;
}

void attribute(results::Explanation& explanation, const Question& question,
               const Measurement& normal, const std::string& setting, const Measurement& switched) {
  const auto measured_in_both = [&](std::size_t variant) {
    return normal.variants[variant].is_measured() && switched.variants[variant].is_measured();
  };
  for (std::size_t variant = 1; variant < question.variants.size(); ++variant) {
    if (!measured_in_both(0) || !measured_in_both(variant)) continue;
    const results::Comparison with = compare(question, normal, 0, normal, variant);
    const results::Comparison without = compare(question, switched, 0, switched, variant);
    std::string note;
    if (!shows_gap(with)) {
      note = shows_gap(without) ? "a gap opens" : "no gap either way";
    } else if (without.ratio) {
      note = describe_share(gap_of(switched, without) / gap_of(normal, with), doubt_about(with));
    }
    explanation.attributions.push_back(
        {setting, question.variants[variant].name, without.ratio, std::move(note)});
  }
}

}  // namespace pyassay::timing
