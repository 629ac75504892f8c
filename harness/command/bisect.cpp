// pyassay bisect: the first commit that is slower, or fails.
#include <algorithm>

#include "command/gate_options.hpp"
#include "command/searches.hpp"
#include "command/subcommands.hpp"
#include "search/bisection.hpp"

namespace pyassay::command {

int run_bisection(const RevisionOptions& options, const Repeatable& repeatable,
                  const std::string& range) {
  using results::Commit;
  const std::optional<double> threshold = options.single_threshold();
  SearchRun run(repeatable);
  const revisions::Repository& repository = run.project().repository;
  const search::Branches branches = [&](const Commit& merge, const Commit& parent) {
    std::vector<std::vector<Commit>> lines;
    for (const std::string& tip : repository.parents(merge.hash)) {
      const std::string base = tip == parent.hash ? "" : repository.merge_base(parent.hash, tip);
      if (base.empty() || base == tip) continue;
      lines.push_back(repository.line(repository.commit(base), repository.commit(tip)));
    }
    return lines;
  };
  results::Results results =
      search::bisect(repository.range(range), branches, threshold, run.examiner());
  const bool is_found = results.bisection && !results.bisection->commit.empty();
  return run.finish(std::move(results), is_found ? exit_success : exit_undecided);
}

void declare_bisect(Subcommand& command) {
  declare_search(
      command,
      "give a range and a command: pyassay bisect GOOD..BAD (timeit|run|bench|check) ARGUMENTS...",
      R"(It takes that command's options, with -o, and --threshold PERCENT for how much
slower a commit must be. Exit status: 0 a commit was found, 2 there is nothing
to find, 3 no single commit is to blame.

Examples:
  pyassay bisect v1.0..main timeit -s 'import shop' 'shop.total()'
  pyassay bisect v1.0..main bench benchmarks -k parse
  pyassay bisect v1.0..main check tests -e python3)");
}

}  // namespace pyassay::command
