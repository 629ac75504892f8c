// The results in sentences, and where they come from.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>

#include "reports/document/memory.hpp"
#include "reports/document/sections.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/difference.hpp"
#include "results/labels.hpp"
#include "results/many_comparisons.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Comparison;
using results::Comparisons;
using results::Results;
using results::Status;
using results::Verdict;

// Past this many, comparisons are summed up and only the widest gaps are spelled out.
constexpr std::size_t most_sentences = 8;

std::string number(std::size_t count) { return format_number(static_cast<double>(count)); }

void conclude_cases(Bullets& sentences, const Results& results) {
  const auto cases = addresses(results.cases);
  for (const auto& [engine, of_engine] : group_by(cases, engine_of)) {
    const Tally tally(of_engine);
    auto text = tally.ran() == 0 ? engine + " ran no case"
                                 : fmt::format("{} passes {} of {} ({})", engine,
                                               number(tally.passed()), counted(tally.ran(), "case"),
                                               format_share(tally.passed(), tally.ran()));
    std::vector<std::string> rest;
    for (const auto& [status, words] : {std::pair{Status::Fail, "failed"},
                                        {Status::Timeout, "timed out"},
                                        {Status::Crash, "crashed"},
                                        {Status::UnexpectedPass, "passed unexpectedly"},
                                        {Status::ExpectedFailure, "failed as expected"},
                                        {Status::Skip, "skipped"}}) {
      if (tally[status] > 0) rest.push_back(number(tally[status]) + " " + words);
    }
    text += rest.empty() ? "." : "; " + strings::join(rest, ", ") + ".";
    const auto shared = std::count_if(of_engine.begin(), of_engine.end(),
                                      [](const auto* outcome) { return outcome->shared_process; });
    if (shared > 0) {
      text +=
          fmt::format(" {} shared a process.", counted(static_cast<std::size_t>(shared), "case"));
    }
    const auto calm = tally.ran() == 0 ? Tone::Caution : Tone::Good;
    sentences.items.push_back({text, tally.unexpected() > 0 ? Tone::Bad : calm});
  }
}

std::vector<const results::Timing*> sides_of(const Comparison& comparison, const Results& results) {
  std::vector<const results::Timing*> sides;
  for (const auto& timing : results.timings) {
    if (timing.benchmark != comparison.benchmark || timing.params != comparison.params) continue;
    const results::Side side{timing.variant, timing.engine};
    if (side == comparison.baseline || side == comparison.candidate) sides.push_back(&timing);
  }
  return sides;
}

// The last side that has such a warning, or null.
const results::Timing* side_with(results::WarningKind kind, const Comparison& comparison,
                                 const Results& results) {
  const results::Timing* found = nullptr;
  for (const auto* side : sides_of(comparison, results)) {
    const auto is_it = [&](const results::Warning& warning) { return warning.kind == kind; };
    if (std::any_of(side->warnings.begin(), side->warnings.end(), is_it)) found = side;
  }
  return found;
}

// `lead` goes before the sentence, and is empty or ends in a colon.
Paragraph conclude(const Comparison& comparison, const Results& results, const std::string& lead) {
  const auto& [benchmark, params, baseline, candidate, ratio, verdict, note, p_value] = comparison;
  const bool same_engine = baseline.engine == candidate.engine;
  const auto subject = in_prose(same_engine ? candidate.variant : candidate.engine);
  const auto object = in_prose(same_engine ? baseline.variant : baseline.engine);
  auto text =
      same_engine ? "On " + in_prose(candidate.engine) : "For " + in_prose(candidate.variant);
  if (!lead.empty()) text = lead + " " + static_cast<char>(std::tolower(text[0])) + text.substr(1);
  if (!params.empty()) text += " with " + results::label_of(params);
  const auto* unrun = side_with(results::WarningKind::NeverRun, comparison, results);
  const auto* front_loaded = side_with(results::WarningKind::FirstRun, comparison, results);
  const auto name = [&](const results::Timing& side) {
    return in_prose(same_engine ? side.variant : side.engine);
  };
  if (unrun != nullptr) {
    text += fmt::format(", {} and {} cannot be compared, since {} leaves its work undone", subject,
                        object, in_prose(unrun->variant));
  } else if (front_loaded != nullptr && front_loaded->first_run) {
    text += fmt::format(
        ", {} and {} cannot be compared, since {} takes {} on its first run and {} afterwards",
        subject, object, name(*front_loaded), format_time(*front_loaded->first_run),
        format_time(front_loaded->seconds));
  } else if (!ratio || ratio->value <= 0) {
    text += fmt::format(", {} and {} cannot be compared", subject, object);
  } else if (verdict == Verdict::Same) {
    text += fmt::format(", {} and {} take the same time", subject, object);
  } else if (verdict == Verdict::Unclear) {
    text += fmt::format(", it is unclear whether {} or {} is faster", subject, object);
  } else {
    text += fmt::format(", {} is {} than {}", subject, format_ratio(ratio->value), object);
  }
  // A verdict may be quoted without its table.
  std::vector<std::string> kinds;
  for (const auto* side : sides_of(comparison, results)) {
    for (const auto& kind : warning_names(*side)) {
      if (std::count(kinds.begin(), kinds.end(), kind) == 0) kinds.push_back(kind);
    }
  }
  if (kinds.empty()) return {text + "."};
  return {text + ". Warning: " + strings::join(kinds, ", ") + ".", Tone::Caution};
}

bool has_ratio(const Comparison* comparison) {
  return comparison->ratio && comparison->ratio->value > 0;
}

// The benchmark's name, if there are others.
std::string lead_for(const Comparison& comparison, const Results& results) {
  const auto is_other = [&](const auto& timing) {
    return timing.benchmark != comparison.benchmark;
  };
  const bool several = std::any_of(results.timings.begin(), results.timings.end(), is_other);
  return several ? "In " + in_prose(comparison.benchmark) + ":" : "";
}

void conclude_variants(Bullets& sentences, Comparisons comparisons, const Results& results) {
  if (comparisons.size() <= most_sentences) {
    for (const auto* each : comparisons) {
      sentences.items.push_back(conclude(*each, results, lead_for(*each, results)));
    }
    return;
  }
  std::erase_if(comparisons, [](const Comparison* each) { return !has_ratio(each); });
  const auto is_wider = [](const Comparison* left, const Comparison* right) {
    return std::abs(std::log(left->ratio->value)) > std::abs(std::log(right->ratio->value));
  };
  std::stable_sort(comparisons.begin(), comparisons.end(), is_wider);
  auto benchmarks = group_by(comparisons, benchmark_of);
  benchmarks.resize(std::min(benchmarks.size(), most_sentences / 2));
  for (const auto& [name, group] : benchmarks) {
    const bool alone = lead_for(*group.front(), results).empty();
    const auto lead = "Widest gap" + (alone ? "" : " in " + in_prose(name)) + ":";
    sentences.items.push_back(conclude(*group.front(), results, lead));
  }
}

// "12: a (2.10x), b (1.50x), c (1.20x) and others", or nothing if none has that verdict.
std::string name_widest(Comparisons clear, Verdict verdict) {
  constexpr std::size_t most_named = 3;
  std::erase_if(clear, [&](const Comparison* each) { return each->verdict != verdict; });
  std::vector<std::string> names;
  for (const Comparison* each : clear) {
    if (names.size() == most_named) break;
    const results::Timing timing{
        .benchmark = each->benchmark, .variant = each->candidate.variant, .params = each->params};
    const std::string name = each->benchmark == "timeit"
                                 ? results::label_of(timing.variant, timing.params)
                                 : results::label_of(timing);
    names.push_back(fmt::format("{} ({})", in_prose(name), format_ratio(each->ratio->value)));
  }
  if (names.empty()) return "";
  return fmt::format("{}: {}{}", clear.size(), strings::join(names, ", "),
                     clear.size() > most_named ? " and others" : "");
}

// One pair of engines. A statement that does no work on either would only distort the mean.
void conclude_engines(Bullets& sentences, const Comparisons& all, const Results& results) {
  Comparisons group;
  std::copy_if(all.begin(), all.end(), std::back_inserter(group), [&](const Comparison* each) {
    const auto sides = sides_of(*each, results);
    const auto is_idle = [](const auto* side) { return results::does_no_work(*side); };
    return has_ratio(each) && std::none_of(sides.begin(), sides.end(), is_idle);
  });
  if (group.size() <= 1) {
    const auto& only = *(group.empty() ? all : group).front();
    sentences.items.push_back(conclude(only, results, lead_for(only, results)));
    return;
  }
  const results::Ratio mean = results::mean_ratio(group);
  const std::string candidate = in_prose(group.front()->candidate.engine);
  sentences.items.push_back(
      {fmt::format("{} is {} than {} (geometric mean of {}{}; 95% interval {}).", candidate,
                   format_ratio(mean.value), in_prose(group.front()->baseline.engine),
                   counted(group.size(), "timing"),
                   group.size() < all.size() ? " that do work" : "", format_interval(mean))});
  const Comparisons clear = results::clear_differences(group);
  std::vector<std::string> parts;
  for (const Verdict verdict : {Verdict::Slower, Verdict::Faster}) {
    const std::string named = name_widest(clear, verdict);
    if (!named.empty()) parts.push_back(fmt::format("{} in {}", name_of(verdict), named));
  }
  sentences.items.push_back({fmt::format(
      "Allowing for {}, {} is {}.", counted(group.size(), "comparison"), candidate,
      parts.empty() ? "not clearly faster or slower in any" : strings::join(parts, ", and "))});
}

void conclude_timings(Bullets& sentences, const Results& results) {
  Comparisons of_variants;
  Comparisons of_engines;
  for (const auto& comparison : results.comparisons) {
    const bool same_engine = comparison.baseline.engine == comparison.candidate.engine;
    (same_engine ? of_variants : of_engines).push_back(&comparison);
  }
  conclude_variants(sentences, of_variants, results);
  const auto engine_pair = [](const Comparison& comparison) {
    return comparison.candidate.engine + '\0' + comparison.baseline.engine;
  };
  for (const auto& pair : group_by(of_engines, engine_pair)) {
    conclude_engines(sentences, pair.second, results);
  }

  std::vector<const results::Timing*> measured;
  std::size_t raised = 0;
  for (const auto& timing : results.timings) {
    if (is_measured(timing)) measured.push_back(&timing);
    if (!timing.error.empty()) ++raised;
  }
  if (results.comparisons.empty() && measured.size() > most_sentences) {
    sentences.items.push_back({counted(measured.size(), "statement") + " were timed."});
  } else if (results.comparisons.empty()) {
    for (const auto* timing : measured) {
      sentences.items.push_back(
          {fmt::format("On {}, {} takes {}.", timing->engine,
                       results::label_of(in_prose(timing->variant), timing->params),
                       format_time(timing->seconds))});
    }
  }
  if (raised > 0) {
    sentences.items.push_back({counted(raised, "timed statement") + " raised.", Tone::Bad});
  }
}

}  // namespace

void add_conclusions(Document& document, const Results& results) {
  Bullets sentences;
  conclude_cases(sentences, results);
  conclude_timings(sentences, results);
  conclude_memory(sentences, results);
  if (sentences.items.empty()) sentences.items.push_back({"Nothing was checked or timed."});
  if (const auto shard = results.shard) {
    sentences.items.push_back({fmt::format("This is shard {}/{}.", shard->index, shard->count)});
  }
  if (results.partial) sentences.items.push_back({"These results are partial.", Tone::Caution});
  for (const auto& note : results.notes) sentences.items.push_back({note, Tone::Caution});
  document.emplace_back(std::move(sentences));
}

void add_provenance(Document& document, const Results& results) {
  Table engines{{{"engine"}, {"implementation"}, {"Python"}, {"command", Content::Code}}};
  for (const auto& engine : results.engines) {
    const auto& release = engine.implementation_version;
    engines.rows.push_back({{engine.name},
                            {engine.implementation + (release.empty() ? "" : " " + release)},
                            {engine.version},
                            {engine.command}});
  }
  add_table(document, std::move(engines));
  std::vector<std::string> facts;
  if (const auto machine = label_of(results.machine); !machine.empty()) facts.push_back(machine);
  if (!results.date.empty()) facts.push_back(results.date);
  if (results.seconds > 0) facts.push_back("took " + format_time(results.seconds));
  if (!results.tool_version.empty()) facts.push_back("pyassay " + results.tool_version);
  if (!facts.empty()) document.emplace_back(Paragraph{strings::join(facts, " · "), Tone::Muted});
  if (!results.command.empty()) document.emplace_back(Verbatim{results.command});
}

}  // namespace pyassay::reports
