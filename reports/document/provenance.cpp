// Where results come from: engines, machine, date and command.
#include <algorithm>
#include <utility>

#include "reports/document/sections.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::RunFacts;

std::string listed(std::vector<std::string> facts, std::string_view separator) {
  std::erase(facts, "");
  return strings::join(facts, separator);
}

std::string release_of(const results::Engine& engine) {
  return listed({engine.implementation, engine.implementation_version}, " ");
}

std::string traits_of(const results::Engine& engine) {
  std::vector<std::string> traits = engine.build;
  std::ranges::replace(traits, std::string("unoptimized"), std::string("unoptimised"));
  std::ranges::replace(traits, std::string("jit"), std::string("JIT"));
  return strings::join(traits, ", ");
}

void add_run(Document& document, const RunFacts& run, double seconds) {
  Table engines{
      {{"engine"}, {"implementation"}, {"Python"}, {"build"}, {"command", Content::Code}}};
  for (const auto& engine : run.engines) {
    engines.rows.push_back({{engine.name},
                            {release_of(engine)},
                            {engine.version},
                            {traits_of(engine), Tone::Caution},
                            {engine.command}});
  }
  add_table(document, std::move(engines));
  const auto facts =
      listed({label_of(run.machine), run.date, seconds > 0 ? "took " + format_time(seconds) : "",
              run.tool_version.empty() ? "" : "pyassay " + run.tool_version},
             " · ");
  if (!facts.empty()) document.emplace_back(Paragraph{facts, Tone::Muted});
  if (!run.command.empty()) document.emplace_back(Verbatim{run.command});
}

// Each with its title. None if the results do not describe both.
std::vector<std::pair<std::string, RunFacts>> runs_of(const results::Difference& difference) {
  if (!difference.old_facts || !difference.new_facts) return {};
  return {{"Old: " + difference.old_run, *difference.old_facts},
          {"New: " + difference.new_run, *difference.new_facts}};
}

}  // namespace

void add_runs(Document& document, const results::Difference& difference) {
  for (const auto& [title, run] : runs_of(difference)) {
    std::vector<std::string> engines;
    for (const auto& engine : run.engines) {
      const auto about = listed({release_of(engine), traits_of(engine)}, ", ");
      engines.push_back(engine.name + (about.empty() ? "" : " (" + about + ")"));
    }
    document.emplace_back(
        Paragraph{listed({title, strings::join(engines, ", "), run.date}, " · "), Tone::Muted});
  }
}

void add_provenance(Document& document, const results::Results& results) {
  const auto runs = runs_of(results.difference.value_or(results::Difference{}));
  for (const auto& [title, run] : runs) {
    document.emplace_back(Heading{3, title});
    add_run(document, run, 0);
  }
  if (!runs.empty()) return;
  add_run(document,
          {results.engines, results.machine, results.command, results.date, results.tool_version},
          results.seconds);
}

}  // namespace pyassay::reports
