// The results in sentences.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "reports/document/memory.hpp"
#include "reports/document/remarks.hpp"
#include "reports/document/sections.hpp"
#include "reports/document/verdicts.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "results/many_comparisons.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Comparison;
using results::Comparisons;
using results::Results;
using results::Status;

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
    const auto calm = tally.ran() > 0 && tally.passed() == tally.ran() ? Tone::Good : Tone::Caution;
    sentences.items.push_back({text, tally.unexpected() > 0 ? Tone::Bad : calm});
  }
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

// `is_ranked` if a table already names the benchmarks in which an engine wins.
void conclude_engines(Bullets& sentences, const Results& results, bool is_ranked) {
  const auto pairs = group_by(comparisons_in(results, true), engine_pair_of);
  for (const auto& [pair, all] : pairs) {
    const Comparisons working = those_that_work(all, results);
    if (working.size() <= 1) {
      const auto& only = *(working.empty() ? all : working).front();
      if (!is_ranked) sentences.items.push_back(conclude(only, results, lead_for(only, results)));
      continue;
    }
    sentences.items.push_back(conclude_mean(all, results));
    if (!is_ranked || pairs.size() == 1) sentences.items.push_back(conclude_differences(working));
  }
}

void conclude_errors(Bullets& sentences, const Results& results) {
  auto timings = addresses(results.timings);
  std::erase_if(timings, [](const auto* timing) { return timing->error.empty(); });
  for (const auto& [mishap, group] : group_by(timings, mishap_of)) {
    const auto* noun = mishap == "raised" ? "timed statement" : "timing";
    sentences.items.push_back({counted(group.size(), noun) + " " + mishap + ".", Tone::Bad});
  }
}

void conclude_timings(Bullets& sentences, const Results& results) {
  std::ranges::move(conclude_crossovers(results), std::back_inserter(sentences.items));
  conclude_variants(sentences, comparisons_in(results, false), results);
  conclude_engines(sentences, results, false);
  auto measured = addresses(results.timings);
  std::erase_if(measured, [](const auto* timing) { return !is_measured(*timing); });
  if (results.comparisons.empty() && measured.size() > most_sentences) {
    sentences.items.push_back({counted(measured.size(), "statement") + " were timed."});
  } else if (results.comparisons.empty()) {
    for (const auto* timing : measured) {
      sentences.items.push_back(
          with_warnings(fmt::format("On {}, {} takes {}", timing->engine,
                                    results::label_of(in_prose(timing->variant), timing->params),
                                    format_time(timing->seconds)),
                        {timing}));
    }
  }
  conclude_errors(sentences, results);
}

void add_caveats(Bullets& sentences, const Results& results) {
  if (const auto shard = results.shard) {
    sentences.items.push_back({fmt::format("This is shard {}/{}.", shard->index, shard->count)});
  }
  if (results.partial) sentences.items.push_back({"These results are partial.", Tone::Caution});
  for (const auto& note : results.notes) sentences.items.push_back({note, Tone::Caution});
}

}  // namespace

void add_conclusions(Document& document, const Results& results) {
  Bullets sentences;
  conclude_cases(sentences, results);
  conclude_timings(sentences, results);
  conclude_memory(sentences, results);
  if (sentences.items.empty()) sentences.items.push_back({"Nothing was checked or timed."});
  add_caveats(sentences, results);
  document.emplace_back(std::move(sentences));
}

void add_closing(Document& document, const Results& results) {
  Bullets sentences{.snug = group_by(addresses(results.timings), benchmark_of).size() == 1};
  conclude_cases(sentences, results);
  if (!sentences.snug) {
    conclude_engines(sentences, results, true);
    conclude_errors(sentences, results);
    conclude_memory(sentences, results);
  }
  add_caveats(sentences, results);
  sentences.snug = sentences.snug && results.cases.empty();
  document.emplace_back(std::move(sentences));
}

}  // namespace pyassay::reports
