// Selects workloads, and gathers them into benchmarks and questions.
#include "adapters/questions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace pyassay::adapters {

namespace {

// Rivals are alive at once, each in a process that may be large.
constexpr std::size_t most_rivals = 24;

// A group is compared at equal parameters. Where that would leave a member without a rival, all
// are compared with each other, and go by their statements.
void make_rivals(std::vector<Found>& workloads) {
  std::map<std::string, std::vector<Found*>> groups;
  for (Found& found : workloads) {
    if (!found.group.empty()) groups[found.group].push_back(&found);
  }
  for (const auto& group : groups) {
    const std::vector<Found*>& members = group.second;
    const auto is_alone = [&](const Found* found) {
      return std::ranges::count(members, found->params, &Found::params) == 1;
    };
    if (members.size() > most_rivals || std::ranges::none_of(members, is_alone)) continue;
    for (Found* found : members) {
      found->variant.name = found->variant.statement;
      found->params.clear();
    }
  }
}

bool is_selected(const Found& found, const std::vector<std::string>& patterns) {
  std::string name = found.benchmark;
  if (found.variant.name != name) name += " " + found.variant.name;
  for (const auto& [parameter, value] : found.params)
    name += fmt::format(" {}={}", parameter, value);
  return suite::is_selected(patterns, found.suite, name) ||
         (!found.group.empty() && suite::is_selected(patterns, found.suite, found.group));
}

void add_variant(timing::Question& question, const Found& found) {
  suite::Variant variant = found.variant;
  const auto is_taken = [&] {
    return std::ranges::count(question.variants, variant.name, &suite::Variant::name) > 0;
  };
  if (is_taken() && found.benchmark != variant.name) {
    variant.name = found.benchmark + "/" + variant.name;
  }
  if (is_taken()) variant.name = found.suite + "/" + variant.name;
  for (timing::Absence absence : found.absences) {
    absence.variant = question.variants.size();
    question.absences.push_back(std::move(absence));
  }
  question.variants.push_back(std::move(variant));
  question.averages |= found.averages;
  question.timeout_seconds = std::max(question.timeout_seconds, found.timeout_seconds);
}

}  // namespace

std::vector<Benchmark> benchmarks_of(std::vector<Found> workloads,
                                     const std::vector<std::string>& patterns) {
  make_rivals(workloads);
  std::vector<Benchmark> benchmarks;
  // By suite and name. A group may span files, and so has no suite here.
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  for (const Found& found : workloads) {
    const std::string& name = found.group.empty() ? found.benchmark : found.group;
    const auto [place, is_new] =
        places.try_emplace({found.group.empty() ? found.suite : "", name}, benchmarks.size());
    if (is_new) benchmarks.push_back({found.suite, name, {}, found.figure});
    if (!is_selected(found, patterns)) continue;
    std::vector<timing::Question>& questions = benchmarks[place->second].questions;
    auto question = std::ranges::find(questions, found.params, &timing::Question::params);
    if (question == questions.end()) {
      question = questions.insert(question, {name, found.params, "", "", {}});
    }
    add_variant(*question, found);
  }
  return benchmarks;
}

}  // namespace pyassay::adapters
