// Loads suites, has the adapters find the rest, and names all of them apart.
#include "command/bench_selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "adapters/asv_folders.hpp"
#include "adapters/questions.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "workers/interruption.hpp"

namespace pyassay::command {

namespace {

// Other tools' benchmarks come by the dozen and unread, so one that hangs must not cost an hour.
constexpr double usual_timeout_seconds = 60;

// Results know a benchmark by its name alone, so namesakes in two suites also get their suite's.
void name_apart(std::vector<ChosenBenchmark>& benchmarks) {
  std::map<std::string, int> uses;
  for (const ChosenBenchmark& benchmark : benchmarks) ++uses[benchmark.name];
  for (ChosenBenchmark& benchmark : benchmarks) {
    if (uses[benchmark.name] == 1) continue;
    benchmark.name = benchmark.full_name;
    if (benchmark.entry) benchmark.entry->name = benchmark.name;
    for (timing::Question& question : benchmark.questions) question.benchmark = benchmark.name;
  }
}

// An asv.conf.json stands for its benchmarks, and so does its folder if they lie elsewhere.
std::string place_of_benchmarks(const std::string& path) {
  const auto asv = adapters::configured_asv_folder(path);
  return asv && !suite::is_within(asv->benchmarks, suite::real_path(path)) ? asv->benchmarks : path;
}

}  // namespace

std::size_t questions_in(std::span<const ChosenBenchmark> benchmarks) {
  std::size_t count = 0;
  for (const ChosenBenchmark& benchmark : benchmarks) count += benchmark.questions.size();
  return count;
}

suite::InputError nothing_selected(const std::vector<std::string>& patterns,
                                   const std::string& where) {
  return suite::InputError(patterns.empty() ? "there are no benchmarks in " + where
                                            : "no benchmark in " + where + " matches -k " +
                                                  strings::join(patterns, " or "));
}

BenchSelection::BenchSelection(std::vector<std::string> words, std::vector<std::string> patterns)
    : paths_(std::move(words)), patterns_(std::move(patterns)) {
  const auto separator =
      paths_.end() - static_cast<long>(std::min(arguments_after_separator(), paths_.size()));
  // Without a script before it, `--` only lets the paths after it begin with a dash.
  if (separator != paths_.end() && !adapters::find_sources({paths_.begin(), separator}).empty()) {
    script_arguments_.assign(separator, paths_.end());
    paths_.erase(separator, paths_.end());
  }
  std::ranges::transform(paths_, paths_.begin(), place_of_benchmarks);
  sources_ = adapters::find_sources(paths_);
  if (!sources_.empty()) shared_folder_.emplace();
  suites_ = suite::load_suites(paths_);
}

std::vector<std::string> BenchSelection::files() const {
  std::vector<std::string> files;
  for (const adapters::Source& source : sources_) files.push_back(source.path);
  for (const suite::Suite& suite : suites_) {
    if (!suite.benchmarks.empty()) files.push_back(suite.file);
  }
  return files;
}

// Those that -k leaves out have no questions.
std::vector<ChosenBenchmark> BenchSelection::discover(TimingRun& run,
                                                      std::optional<double> timeout_seconds) const {
  if (sources_.empty()) return {};
  adapters::DiscoveryOptions options{
      script_arguments_, run.limits(), [&](std::size_t done) {
        run.show_stage(fmt::format("finding benchmarks: {} of {} loaded", done, sources_.size()));
      }};
  options.limits.reply_timeout_seconds = timeout_seconds.value_or(usual_timeout_seconds);
  if (shared_folder_) options.shared_folder = shared_folder_->path();
  options.show_progress(0);
  const std::vector<adapters::Found> found = adapters::discover(sources_, run.engines(), options);
  run.end_stage();

  std::vector<ChosenBenchmark> benchmarks;
  for (auto& [suite, name, questions, figure] : adapters::benchmarks_of(found, patterns_)) {
    for (timing::Question& question : questions) {
      question.timeout_seconds =
          timeout_seconds.value_or(question.timeout_seconds.value_or(usual_timeout_seconds));
    }
    benchmarks.push_back(
        {name, fmt::format("{}/{}", suite, name), std::move(questions), {}, figure});
  }
  return benchmarks;
}

std::vector<ChosenBenchmark> BenchSelection::choose(TimingRun& run,
                                                    std::optional<double> timeout_seconds) const {
  std::vector<ChosenBenchmark> benchmarks;
  for (const suite::Suite& suite : suites_) {
    for (const suite::Benchmark& entry : suite.benchmarks) {
      benchmarks.push_back({entry.name, suite.name + "/" + entry.name, {}, entry});
      if (suite::is_selected(patterns_, suite.name, entry.name)) {
        benchmarks.back().questions = timing::questions_of(entry);
      }
    }
  }
  std::ranges::move(discover(run, timeout_seconds), std::back_inserter(benchmarks));
  if (workers::interrupted()) return {};
  name_apart(benchmarks);
  std::erase_if(benchmarks, [](const ChosenBenchmark& each) { return each.questions.empty(); });
  if (benchmarks.empty()) throw nothing_selected(patterns_, strings::join(paths_, ", "));
  return benchmarks;
}

}  // namespace pyassay::command
