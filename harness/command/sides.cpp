// Joins the revisions' layer to the status line and the gate.
#include "command/sides.hpp"

#include "results/labels.hpp"
#include "results/pairs.hpp"
#include "strings/strings.hpp"

namespace pyassay::command {

std::vector<workers::EngineSource> engines_named(const std::vector<std::string>& arguments) {
  return Sides(arguments).engines();
}

workers::EngineSource one_engine_named(const std::string& name) {
  const std::vector<workers::EngineSource> found = engines_named({name});
  if (found.size() != 1) throw suite::InputError("'" + name + "' is more than one engine");
  return found.front();
}

Sides::Sides(std::vector<std::string> engines, const std::vector<std::string>& benchmark_files,
             const std::optional<std::string>& against)
    : engines_(std::move(engines)), benchmark_files_(benchmark_files) {
  if (against) revisions_ = {{*against, project().repository.commit(*against)}, {}};
}

const revisions::Project& Sides::project() {
  if (!project_) {
    const revisions::Repository repository = revisions::Repository::here();
    project_ = {repository, revisions::Layout(repository, benchmark_files_),
                [this](const std::string& text) { status_.announce(text); }};
  }
  return *project_;
}

void Sides::pair(const results::Commit& before, const results::Commit& after) {
  revisions_ = {{results::short_hash(before.hash), before},
                {results::short_hash(after.hash), after}};
  pairing_.reset();
}

std::vector<workers::EngineSource> Sides::engines() {
  try {
    if (revisions_ && !pairing_) {
      pairing_.emplace(project(), engines_, revisions_->first, revisions_->second);
    }
    named_sides_.clear();
    std::vector<workers::EngineSource> engines =
        pairing_ ? pairing_->engines()
                 : revisions::resolve_engines(engines_, [&] { return project(); }, named_sides_);
    status_.erase();
    return engines;
  } catch (...) {
    status_.erase();
    throw;
  }
}

revisions::Audit Sides::audit(const results::Results& results) const {
  if (pairing_) return pairing_->audit(results);
  revisions::Audit audit;
  for (const revisions::Side& side : named_sides_) audit.before.take(side.evidence(results));
  return audit;
}

results::Results Sides::judge(const results::Results& results, const results::Gate& gate) const {
  results::Results verdict = results::judge_within(results, gate);
  if (!verdict.difference) return verdict;
  std::vector<std::string>& gaps = verdict.difference->gaps;
  const revisions::Audit audited = audit(results);
  if (!is_paired() && verdict.difference->compared == 0) {
    gaps = {"--threshold has nothing to compare; give --against, --vs or a second engine."};
  }
  gaps.insert(gaps.end(), audited.before.gaps.begin(), audited.before.gaps.end());
  // They usually repeat the baseline's.
  if (gaps.empty()) gaps = audited.after.gaps;
  if (!audited.before.gaps.empty() || !audited.after.gaps.empty()) {
    // Figures of the wrong code convict nothing, though a failure stays one.
    std::erase_if(verdict.difference->changes,
                  [](const results::Change& change) { return !change.unit.empty(); });
    verdict.difference->geometric_means.clear();
  }
  if (const std::set<std::string>& unmeasured = audited.before.unmeasured; !unmeasured.empty()) {
    verdict.notes.push_back("Changes to " +
                            strings::first_few({unmeasured.begin(), unmeasured.end()}) +
                            " are not compared: both sides take benchmarks and tests from the "
                            "working tree.");
  }
  const std::set<std::string>& borrowed = audited.before.borrowed;
  if (!borrowed.empty()) {
    verdict.notes.push_back(verdict.difference->old_run + " lacks " +
                            strings::first_few({borrowed.begin(), borrowed.end()}) +
                            ", so it used the working tree's.");
  }
  return verdict;
}

}  // namespace pyassay::command
