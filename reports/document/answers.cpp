// A few comparisons are spelled out. Of more, the sentences name the winner or the crossover.
#include "reports/document/answers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "reports/document/sections.hpp"
#include "reports/document/verdicts.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Comparison;
using results::Comparisons;
using results::Results;
using results::Timing;
using results::Verdict;

constexpr std::size_t most_sentences = 5;

// A pair that was compared has a verdict. Any other is judged by the ends of its intervals.
bool is_clearly_slower(const Timing& timing, const Timing& best, const Comparisons& comparisons) {
  for (const Comparison* each : comparisons) {
    if (each->baseline.variant == best.variant && each->candidate.variant == timing.variant) {
      return each->verdict == Verdict::Slower;
    }
    if (each->baseline.variant == timing.variant && each->candidate.variant == best.variant) {
      return each->verdict == Verdict::Faster;
    }
  }
  return timing.low < timing.high && best.low > 0 &&
         results::verdict_of({timing.seconds / best.seconds, timing.low / best.high,
                              timing.high / best.low}) == Verdict::Slower;
}

// Of the variants on one engine, with one set of parameters.
void name_fastest(Answer& answer, const Comparisons& comparisons, const Results& benchmark) {
  const std::string& engine = comparisons.front()->candidate.engine;
  auto timings = addresses(benchmark.timings);
  std::erase_if(timings, [&](const Timing* each) {
    return each->engine != engine || !is_measured(*each) || !is_comparable(*each);
  });
  const std::size_t count = timings.size();
  if (count < 2) return;
  std::ranges::stable_sort(timings, {}, &Timing::seconds);
  const Timing& best = *timings.front();
  std::erase_if(timings, [&](const Timing* each) {
    return each != &best && is_clearly_slower(*each, best, comparisons);
  });
  std::vector<std::string> names;
  names.reserve(timings.size());
  for (const Timing* each : timings) names.push_back(in_prose(each->variant));
  auto text = "On " + in_prose(engine);
  if (!best.params.empty()) text += " with " + results::label_of(best.params);
  if (names.size() == count) {
    text += fmt::format(", none of the {} is clearly the fastest", count);
  } else if (names.size() == 1) {
    text += fmt::format(", {} is the fastest of {}", names.front(), count);
  } else {
    text += fmt::format(", the fastest of {} is {}; they are too close to rank", count,
                        strings::join(names, " or "));
  }
  answer.sentences.push_back(with_warnings(text, timings));
}

// One variant against the first on one engine, with several sets of parameters.
Paragraph count_verdicts(const Comparisons& comparisons, const Results& benchmark) {
  std::map<Verdict, std::size_t> counts;
  std::vector<const Timing*> sides;
  for (const Comparison* each : comparisons) {
    ++counts[is_comparable(*each, benchmark) ? each->verdict : Verdict::Unclear];
    std::ranges::copy(sides_of(*each, benchmark), std::back_inserter(sides));
  }
  std::vector<std::string> parts;
  for (const auto& [verdict, count] : counts) {
    parts.push_back(fmt::format("{}{} in {}{}", verdict == Verdict::Same ? "the " : "",
                                name_of(verdict), counts.size() == 1 ? "all " : "", count));
  }
  const Comparison& first = *comparisons.front();
  return with_warnings(
      fmt::format("On {}, against {}, {} is {}{} comparisons", in_prose(first.candidate.engine),
                  in_prose(first.baseline.variant), in_prose(first.candidate.variant),
                  strings::join(parts, " and "),
                  counts.size() == 1 ? "" : fmt::format(" of {}", comparisons.size())),
      sides);
}

void sum_up_variants(Answer& answer, const Results& benchmark) {
  const Comparisons& all = answer.of_variants;
  const auto engine = [](const Comparison& each) { return each.candidate.engine; };
  const auto is_like_first = [&](const auto* each) { return each->params == all.front()->params; };
  if (std::ranges::all_of(all, is_like_first)) {
    for (const auto& group : group_by(all, engine)) name_fastest(answer, group.second, benchmark);
    return;
  }
  const auto candidate = [](const Comparison& each) {
    return each.candidate.engine + '\0' + each.candidate.variant;
  };
  const auto groups = group_by(all, candidate);
  if (groups.size() > most_sentences) return;
  for (const auto& [name, group] : groups) {
    const auto crosses = [first = group.front()](const results::Sweep& sweep) {
      return sweep.engine == first->candidate.engine && !sweep.crossovers.empty();
    };
    if (std::ranges::none_of(benchmark.sweeps, crosses)) {
      answer.sentences.push_back(count_verdicts(group, benchmark));
    }
  }
}

// Moves the comparisons into sentences, if there is just one for each engine.
bool spell_out(Answer& answer, Comparisons& comparisons, const Results& benchmark) {
  const auto engines = group_by(comparisons, engine_pair_of).size();
  if (engines != comparisons.size() || engines > most_sentences) return false;
  for (const Comparison* each : comparisons) answer.sentences.push_back(conclude(*each, benchmark));
  comparisons.clear();
  return true;
}

}  // namespace

Answer answer_of(const Results& benchmark) {
  Answer answer{.of_variants = comparisons_in(benchmark, false),
                .of_engines = comparisons_in(benchmark, true)};
  const bool has_variants = !answer.of_variants.empty();
  answer.sentences = conclude_crossovers(benchmark);
  if (!spell_out(answer, answer.of_variants, benchmark)) sum_up_variants(answer, benchmark);
  if (!has_variants && !spell_out(answer, answer.of_engines, benchmark)) {
    for (const auto& [engines, group] : group_by(answer.of_engines, engine_pair_of)) {
      const auto is_sound = [&](const auto* each) { return is_comparable(*each, benchmark); };
      if (those_that_work(group, benchmark).size() > 1 && std::ranges::all_of(group, is_sound)) {
        answer.sentences.push_back(conclude_mean(group, benchmark));
      }
    }
  }
  std::ranges::move(conclude_growth(benchmark), std::back_inserter(answer.sentences));
  return answer;
}

std::vector<Results> benchmarks_of(const Results& results) {
  std::vector<Results> benchmarks;
  std::map<std::string, std::size_t> places;
  for (const Timing& timing : results.timings) {
    if (places.try_emplace(timing.benchmark, benchmarks.size()).second) benchmarks.emplace_back();
  }
  const auto deal = [&](auto member) {
    for (const auto& entry : results.*member) {
      const auto place = places.find(entry.benchmark);
      if (place != places.end()) (benchmarks[place->second].*member).push_back(entry);
    }
  };
  deal(&Results::timings);
  deal(&Results::comparisons);
  deal(&Results::sweeps);
  deal(&Results::explanations);
  return benchmarks;
}

bool is_list_of_times(const Results& results) {
  return results.comparisons.empty() &&
         std::ranges::all_of(results.timings, [](const Timing& each) {
           return each.variant == each.benchmark && each.statement.empty();
         });
}

}  // namespace pyassay::reports
