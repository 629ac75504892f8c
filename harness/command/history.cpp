// pyassay history: a range of commits, with the changes marked.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "command/output.hpp"
#include "command/searches.hpp"
#include "command/subcommands.hpp"
#include "conformance/selection.hpp"
#include "results/history.hpp"
#include "search/store.hpp"
#include "search/survey.hpp"
#include "strings/strings.hpp"

namespace pyassay::command {
namespace {

constexpr double usual_threshold = 0.03;

// An engine counts by what it is, so that machines which keep it elsewhere share a store.
std::string identity_of(const std::string& engine, const workers::Configuration& configuration) {
  const workers::EngineSettings settings = workers::settings_for(engine, configuration.engines);
  std::vector<std::string> parts = settings.environment;
  parts.insert(parts.end(), settings.command.begin() + 1, settings.command.end());
  if (!settings.build.empty()) {
    const std::string program = std::filesystem::path(settings.command.front()).filename();
    return engine + settings.build + program + strings::shell_command(parts);
  }
  parts.insert(parts.end(), {revisions::identity_of(workers::start_engine(settings).description()),
                             configuration.build});
  return strings::shell_command(parts);
}

// All that decides what is measured, but for the benchmarks' files.
std::string experiment_of(const Repeatable& repeatable, const revisions::Repository& repository) {
  constexpr std::array<std::string_view, 8> incidental{"-e,--engine", "-o,--output", "-v,--verbose",
                                                       "-u,--unit",   "-j,--jobs",   "--threshold",
                                                       "--store",     "--shard"};
  std::string text = repository.relative(".").value_or("") + "\n";
  for (const auto& [names, values] : given_options()) {
    if (std::ranges::count(incidental, names) == 0)
      text += names + " " + strings::shell_command(values) + "\n";
  }
  const workers::Configuration configuration = workers::read_configuration();
  for (const std::string& engine : repeatable.engines)
    text += identity_of(engine, configuration) + "\n";
  return text;
}

}  // namespace

int run_history(const RevisionOptions& options, const Repeatable& repeatable,
                const std::string& range) {
  const std::optional<results::Shard> shard =
      options.shard ? std::optional(conformance::parse_shard(*options.shard)) : std::nullopt;
  results::History history{.threshold = options.single_threshold().value_or(usual_threshold)};
  SearchRun run(repeatable);
  const revisions::Repository& repository = run.project().repository;
  history.commits = repository.range(range);
  history.depth = repository.depth(history.commits.front().hash);

  results::Results results{.shard = shard};
  const search::Store store(
      repository, options.store.value_or(revisions::cache_of(repository) + "/history"),
      experiment_of(repeatable, repository), repeatable.benchmark_files, repeatable.engines);
  const std::size_t reused = store.load(history, results.notes);
  std::string trouble;
  const std::size_t runs = search::survey(history, shard.value_or(results::Shard()), run.examiner(),
                                          [&](const search::Finding& finding) {
                                            store.keep(finding);
                                            if (trouble.empty()) trouble = finding.trouble;
                                          });
  results.notes.push_back(fmt::format("Pairs of commits: {} measured now, {} from the store in {}.",
                                      runs, reused, store.folder()));
  for (const std::string& engine : repeatable.engines) results.engines.push_back({.name = engine});
  const bool has_figures = std::ranges::any_of(history.readings, &results::Reading::has_figures);
  const bool has_failed = !has_figures && runs > 0;
  results.history = std::move(history);
  const int status = run.finish(std::move(results), has_failed ? exit_bad_input : exit_success);
  if (has_failed && !trouble.empty()) complain(trouble);
  return status;
}

void declare_history(Subcommand& command) {
  declare_search(
      command,
      "give a range and a command: pyassay history FROM..TO (timeit|run|bench|check) ARGUMENTS...",
      R"(It takes that command's options, with -o, and these:
  --threshold PERCENT   the smallest step to mark (default: 3)
  --store FOLDER        where measurements are kept (default: in the cache)
  --shard I/N           only part I of N of the commits

Examples:
  pyassay history v1.0..main bench benchmarks -o history.html
  pyassay history main~200..main check -e dev --store history)");
}

}  // namespace pyassay::command
