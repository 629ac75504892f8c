// The options about revisions, and how `bisect` and `history` repeat another command.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "command/command_line.hpp"
#include "command/sides.hpp"
#include "search/inquiry.hpp"

namespace pyassay::command {

struct RevisionOptions {
  std::optional<std::string> against;
  std::vector<std::string> thresholds;
  // These two are `history`'s.
  std::optional<std::string> store;
  std::optional<std::string> shard;

  // Those that suit the command, and the search if there is one.
  void declare(Subcommand& command, bool takes_times);
  // Absent if the run is no gate. Throws std::invalid_argument, as the next does.
  [[nodiscard]] std::optional<results::Gate> gate() const;
  // A search has one threshold.
  [[nodiscard]] std::optional<double> single_threshold() const;
};

// `timeit`, `run`, `bench` or `check`, with its options read.
struct Repeatable {
  std::vector<std::string> engines{};
  std::vector<std::string> benchmark_files{};
  std::vector<std::string> outputs{};
  bool verbose = false;
  std::function<results::Results(Sides&, const search::Inquiry&)> run{};
};

// Carries out the requested search, and returns the exit status.
int run_search(const RevisionOptions& options, const Repeatable& repeatable);

// What the two searches have in common.
class SearchRun {
 public:
  explicit SearchRun(const Repeatable& repeatable);

  [[nodiscard]] const revisions::Project& project() { return sides_.project(); }
  [[nodiscard]] search::Examiner examiner();
  // Prints the results and writes the files. Returns `status`, unless the run was interrupted.
  int finish(results::Results results, int status);

 private:
  search::Finding examine(const search::Inquiry& inquiry);

  const Repeatable& repeatable_;
  Sides sides_;
  results::Results start_;
  double started_at_;
};

int run_bisection(const RevisionOptions& options, const Repeatable& repeatable,
                  const std::string& range);
int run_history(const RevisionOptions& options, const Repeatable& repeatable,
                const std::string& range);

// For `bisect` or `history` without a range and a command: only its help, or an error.
void declare_search(Subcommand& command, const std::string& usage, const std::string& examples);

}  // namespace pyassay::command
