// One CSV table with a row per case, timing, comparison, change and commit, at full precision.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "reports/formats/formats.hpp"
#include "reports/tally.hpp"
#include "results/history.hpp"
#include "results/labels.hpp"
#include "results/memory.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::label_of;
using Row = std::map<std::string_view, std::string>;

constexpr std::array<std::string_view, 31> columns{"kind",
                                                   "suite",
                                                   "name",
                                                   "benchmark",
                                                   "params",
                                                   "variant",
                                                   "engine",
                                                   "status",
                                                   "level",
                                                   "seconds",
                                                   "baseline_variant",
                                                   "baseline_engine",
                                                   "ratio",
                                                   "low",
                                                   "high",
                                                   "verdict",
                                                   "warnings",
                                                   "unit",
                                                   "old",
                                                   "new",
                                                   "file",
                                                   "line",
                                                   "message",
                                                   "build",
                                                   "baseline_build",
                                                   "peak_bytes",
                                                   "allocated_bytes",
                                                   "memory_method",
                                                   "resolution_bytes",
                                                   "wall_seconds",
                                                   "processor_seconds"};

std::string exact(double number) { return fmt::format("{}", number); }

// A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text.
std::string field(std::string_view value) {
  auto text = strings::printable(value);
  const auto first = text.find_first_not_of(" \t\n");
  const bool formula = first != std::string::npos &&
                       std::string_view("=+-@").find(text[first]) != std::string_view::npos;
  if (formula || text.starts_with('\t')) text.insert(0, "'");
  if (text.find_first_of(",\"\n\t;") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char character : text) quoted.append(character == '"' ? 2 : 1, character);
  return quoted + '"';
}

Row with_ratio(Row row, const std::optional<results::Ratio>& ratio) {
  if (ratio) {
    row.insert(
        {{"ratio", exact(ratio->value)}, {"low", exact(ratio->low)}, {"high", exact(ratio->high)}});
  }
  return row;
}

Row row_of(const results::Case& outcome) {
  return {{"kind", "case"},
          {"suite", outcome.suite},
          {"name", outcome.name},
          {"engine", outcome.engine},
          {"status", std::string(name_of(outcome.status))},
          {"level", outcome.level},
          {"seconds", exact(outcome.seconds)},
          {"file", outcome.file},
          {"line", outcome.line > 0 ? std::to_string(outcome.line) : ""},
          {"message", outcome.message.empty() ? outcome.reason : outcome.message}};
}

Row row_of(const results::Timing& timing) {
  Row row{{"kind", "timing"},
          {"benchmark", timing.benchmark},
          {"params", label_of(timing.params)},
          {"variant", timing.variant},
          {"engine", timing.engine},
          {"warnings", strings::join(warning_names(timing), " ")},
          {"message", timing.error + timing.skipped}};
  if (is_measured(timing)) {
    row.insert({{"seconds", exact(timing.seconds)},
                {"low", exact(timing.low)},
                {"high", exact(timing.high)}});
  }
  if (const auto status = status_of(timing); status != results::Status::Pass) {
    row["status"] = name_of(status);
  }
  if (timing.wall_seconds) row["wall_seconds"] = exact(*timing.wall_seconds);
  if (timing.processor_seconds) row["processor_seconds"] = exact(*timing.processor_seconds);
  const auto memory = timing.memory.value_or(results::Memory{});
  if (memory.peak_bytes) row["peak_bytes"] = exact(*memory.peak_bytes);
  if (memory.allocated_bytes) row["allocated_bytes"] = exact(*memory.allocated_bytes);
  row["memory_method"] = memory.method;
  if (memory.resolution_bytes > 0) row["resolution_bytes"] = exact(memory.resolution_bytes);
  return row;
}

Row comparison_row(const char* kind, const auto& comparison) {
  return with_ratio({{"kind", kind},
                     {"benchmark", comparison.benchmark},
                     {"params", label_of(comparison.params)},
                     {"variant", comparison.candidate.variant},
                     {"engine", comparison.candidate.engine},
                     {"baseline_variant", comparison.baseline.variant},
                     {"baseline_engine", comparison.baseline.engine},
                     {"verdict", std::string(name_of(comparison.verdict))},
                     {"message", comparison.note}},
                    comparison.ratio);
}

Row row_of(const results::Comparison& comparison) {
  return comparison_row("comparison", comparison);
}

Row row_of(const results::MemoryComparison& comparison) {
  Row row = comparison_row("memory-comparison", comparison);
  row["unit"] = comparison.unit;
  return row;
}

Row row_of(const results::Change& change) {
  const bool figures = !change.unit.empty();
  const auto* doubt = change.undecided ? "undecided" : "pass";
  return with_ratio({{"kind", "change"},
                     {"name", change.subject},
                     {"engine", change.engine},
                     {"status", change.regression ? "fail" : doubt},
                     {"verdict", std::string(name_of(change.kind))},
                     {"unit", change.unit},
                     {"old", figures ? exact(change.old_value) : change.old_status},
                     {"new", figures ? exact(change.new_value) : change.new_status},
                     {"message", change.note}},
                    change.ratio);
}

Row row_of(const results::MeanChange& mean) {
  return with_ratio({{"kind", "geometric-mean"}, {"engine", mean.engine}, {"unit", mean.unit}},
                    mean.ratio);
}

Row commit_row(const char* kind, const results::Track& track, const std::string& commit,
               const std::optional<results::Ratio>& ratio) {
  return with_ratio({{"kind", kind},
                     {"name", commit},
                     {"benchmark", track.benchmark},
                     {"params", label_of(track.params)},
                     {"variant", track.variant},
                     {"engine", track.engine}},
                    ratio);
}

void for_each_commit(const results::Results& results, auto visit) {
  if (const auto& bisection = results.bisection) {
    if (!bisection->commit.empty())
      visit(commit_row("culprit", bisection->track, bisection->commit, bisection->ratio));
    for (const auto& trial : bisection->trials) {
      Row row = commit_row("trial", bisection->track, trial.commit.hash, trial.ratio);
      row.insert({{"old", trial.against}, {"verdict", trial.outcome}, {"message", trial.note}});
      visit(row);
    }
  }
  if (!results.history) return;
  for (const auto& step : results.history->changes)
    visit(commit_row("step", step.track, step.commit, step.ratio));
  for (const auto& course : results::courses_of(*results.history)) {
    for (const auto& [commit, value] : course.levels) {
      visit(commit_row(course.is_score ? "score" : "level", course.track,
                       results.history->commits[commit].hash, value));
    }
  }
}

void for_each_row(const results::Results& results, auto visit) {
  for_each_commit(results, visit);
  if (results.difference) {
    for (const auto& change : results.difference->changes) visit(row_of(change));
    for (const auto& mean : results.difference->geometric_means) visit(row_of(mean));
    for (const auto& gap : results.difference->gaps) {
      visit(Row{{"kind", "gap"}, {"status", "fail"}, {"message", gap}});
    }
    return;
  }
  for (const auto& outcome : results.cases) visit(row_of(outcome));
  for (const auto& timing : results.timings) visit(row_of(timing));
  for (const auto& comparison : results.comparisons) visit(row_of(comparison));
  for (const auto& comparison : memory_comparisons(results)) visit(row_of(comparison));
}

void add_builds(Row& row, const std::vector<results::Engine>& engines) {
  for (const auto& engine : engines) {
    if (engine.build.empty()) continue;
    if (engine.name == row["engine"]) row["build"] = strings::join(engine.build, " ");
    if (engine.name == row["baseline_engine"]) {
      row["baseline_build"] = strings::join(engine.build, " ");
    }
  }
}

}  // namespace

std::string to_csv(const results::Results& results) {
  std::string text = strings::join(columns, ",") + "\n";
  for_each_row(results, [&](Row row) {
    add_builds(row, results.engines);
    for (const auto& column : columns) {
      if (const auto found = row.find(column); found != row.end()) text += field(found->second);
      text += &column == &columns.back() ? '\n' : ',';
    }
  });
  return text;
}

}  // namespace pyassay::reports
