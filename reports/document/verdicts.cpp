// No wording here claims more than the verdict does.
#include "reports/document/verdicts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/difference.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Comparison;
using results::Comparisons;
using results::Results;
using results::Timing;
using results::Verdict;
using results::WarningKind;

bool has_warning(const Timing& timing, WarningKind kind) {
  return std::ranges::any_of(timing.warnings, [&](const auto& each) { return each.kind == kind; });
}

bool shows_gap(Verdict verdict) { return verdict == Verdict::Faster || verdict == Verdict::Slower; }

// Why a side that is not comparable is not.
std::string obstacle_of(const Timing& side, const std::string& name) {
  if (has_warning(side, WarningKind::NeverRun)) {
    return in_prose(side.variant) + " leaves its work undone";
  }
  return fmt::format("{} takes {} on its first run and {} afterwards", name,
                     format_time(side.first_run.value_or(0)), format_time(side.seconds));
}

std::string claim(const std::string& subject, const std::string& object,
                  const results::Ratio& ratio, Verdict verdict) {
  if (verdict == Verdict::Same) return fmt::format("{} and {} take the same time", subject, object);
  if (verdict == Verdict::Unclear) {
    return fmt::format("it is unclear whether {} or {} is faster", subject, object);
  }
  return fmt::format("{} is {} than {}", subject, format_ratio(ratio.value), object);
}

// Empty for a ratio that has none.
std::string interval_in_prose(const results::Ratio& ratio, Verdict verdict) {
  if (ratio.low == ratio.high) return "";
  if (shows_gap(verdict)) return "95% interval " + format_interval(ratio);
  if (verdict == Verdict::Same) return "95% interval " + results::format_reach(ratio);
  return "95% interval " + results::format_range(ratio);
}

// "12: a (2.10x slower), b (1.50x slower), c (1.20x slower) and others"
std::string name_widest(const Comparisons& clear) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> names;
  for (const Comparison* each : clear) {
    if (names.size() == most_named) break;
    const Timing timing{
        .benchmark = each->benchmark, .variant = each->candidate.variant, .params = each->params};
    const std::string name = is_typed(each->benchmark)
                                 ? results::label_of(timing.variant, timing.params)
                                 : results::label_of(timing);
    names.push_back(fmt::format("{} ({})", in_prose(name), format_ratio(each->ratio->value)));
  }
  return fmt::format("{}: {}{}", clear.size(), strings::join(names, ", "),
                     clear.size() > most_named ? " and others" : "");
}

}  // namespace

Tone tone_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::Faster: return Tone::Good;
    case Verdict::Slower: return Tone::Bad;
    case Verdict::Unclear: return Tone::Caution;
    case Verdict::Same: break;
  }
  return Tone::Plain;
}

Comparisons comparisons_in(const Results& results, bool between_engines) {
  Comparisons chosen = addresses(results.comparisons);
  std::erase_if(chosen,
                [&](const auto* each) { return is_between_engines(each) != between_engines; });
  return chosen;
}

std::vector<const Timing*> sides_of(const Comparison& comparison, const Results& results) {
  std::vector<const Timing*> sides;
  for (const auto& timing : results.timings) {
    if (timing.benchmark != comparison.benchmark || timing.params != comparison.params) continue;
    const results::Side side{timing.variant, timing.engine};
    if (side == comparison.baseline || side == comparison.candidate) sides.push_back(&timing);
  }
  return sides;
}

bool is_comparable(const Timing& timing) {
  return !has_warning(timing, WarningKind::NeverRun) &&
         !(has_warning(timing, WarningKind::FirstRun) && timing.first_run);
}

bool is_comparable(const Comparison& comparison, const Results& results) {
  return has_ratio(&comparison) &&
         std::ranges::all_of(sides_of(comparison, results),
                             [](const Timing* side) { return is_comparable(*side); });
}

Comparisons those_that_work(Comparisons comparisons, const Results& results) {
  std::erase_if(comparisons, [&](const Comparison* each) {
    const auto is_idle = [](const Timing* side) { return results::does_no_work(*side); };
    return !has_ratio(each) || std::ranges::any_of(sides_of(*each, results), is_idle);
  });
  return comparisons;
}

Paragraph with_warnings(const std::string& text, const std::vector<const Timing*>& timings) {
  const auto kinds = warning_names(timings);
  if (kinds.empty()) return {text + "."};
  return {text + ". Warning: " + strings::join(kinds, ", ") + ".", Tone::Caution};
}

Paragraph conclude(const Comparison& comparison, const Results& results, const std::string& lead) {
  const auto& baseline = comparison.baseline;
  const auto& candidate = comparison.candidate;
  const bool same_engine = !is_between_engines(&comparison);
  const auto subject = in_prose(same_engine ? candidate.variant : candidate.engine);
  const auto object = in_prose(same_engine ? baseline.variant : baseline.engine);
  auto text =
      same_engine ? "On " + in_prose(candidate.engine) : "For " + in_prose(candidate.variant);
  if (!lead.empty()) text = lead + " " + static_cast<char>(std::tolower(text[0])) + text.substr(1);
  if (!comparison.params.empty()) text += " with " + results::label_of(comparison.params);
  const auto sides = sides_of(comparison, results);
  if (const auto& ratio = comparison.ratio; ratio && is_comparable(comparison, results)) {
    text += ", " + claim(subject, object, *ratio, comparison.verdict);
    const auto interval = interval_in_prose(*ratio, comparison.verdict);
    return with_warnings(interval.empty() ? text : text + " (" + interval + ")", sides);
  }
  text += fmt::format(", {} and {} cannot be compared", subject, object);
  const auto odd =
      std::ranges::find_if(sides, [](const Timing* side) { return !is_comparable(*side); });
  if (odd != sides.end()) {
    text +=
        ", since " + obstacle_of(**odd, in_prose(same_engine ? (*odd)->variant : (*odd)->engine));
  } else if (!comparison.note.empty()) {
    text += " (" + comparison.note + ")";
  }
  return with_warnings(text, sides);
}

// A statement that does no work on either engine would only distort the mean.
Paragraph conclude_mean(const Comparisons& all, const Results& results) {
  const Comparisons working = those_that_work(all, results);
  const results::Ratio mean = results::mean_ratio(working);
  const Verdict verdict = results::verdict_of(mean);
  const auto interval = interval_in_prose(mean, verdict);
  return {fmt::format("{}{} (geometric mean of {}{}{}).", shows_gap(verdict) ? "" : "On average, ",
                      claim(in_prose(all.front()->candidate.engine),
                            in_prose(all.front()->baseline.engine), mean, verdict),
                      counted(working.size(), "timing"),
                      working.size() < all.size() ? " that do work" : "",
                      interval.empty() ? "" : "; " + interval)};
}

Paragraph conclude_differences(const Comparisons& comparisons) {
  std::vector<std::string> parts;
  for (const Verdict verdict : {Verdict::Slower, Verdict::Faster}) {
    Comparisons clear = results::clear_differences(comparisons);
    std::erase_if(clear, [&](const Comparison* each) { return each->verdict != verdict; });
    if (clear.empty()) continue;
    parts.push_back(fmt::format("{} in {}", name_of(verdict), name_widest(clear)));
  }
  return {fmt::format(
      "Allowing for {}, {} is {}.", counted(comparisons.size(), "comparison"),
      in_prose(comparisons.front()->candidate.engine),
      parts.empty() ? "not clearly faster or slower in any" : strings::join(parts, ", and "))};
}

Cell verdict_cell(const Comparison& comparison, const Results& results) {
  if (!comparison.ratio || !is_comparable(comparison, results)) {
    return {"not comparable", Tone::Caution};
  }
  return {results::format_verdict(*comparison.ratio, comparison.verdict),
          tone_of(comparison.verdict)};
}

Cell margin_cell(const Comparison& comparison, const Results& results) {
  const auto& ratio = comparison.ratio;
  if (!ratio || ratio->low == ratio->high || !is_comparable(comparison, results)) return {};
  return {shows_gap(comparison.verdict) ? format_interval(*ratio) : results::format_reach(*ratio),
          Tone::Muted};
}

}  // namespace pyassay::reports
