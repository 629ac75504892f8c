// --rerun of failures that are not tests.
#include "conformance/rerun.hpp"

#include <map>
#include <set>

#include "results/suite_names.hpp"

namespace pyassay::conformance {

void rerun_whole_files(CheckPlan& plan, const Checker& checker,
                       const std::vector<workers::EngineSource>& engines,
                       std::vector<results::Case>& results) {
  if (!plan.selection.rerun) return;
  std::set<CaseKey>& selected = plan.selection.rerun->failures;
  std::map<CaseKey, std::size_t> places;
  for (std::size_t i = 0; i < results.size(); ++i)
    places[{results[i].engine, results[i].suite, results[i].name}] = i;
  std::set<CaseKey> files;
  for (const CaseKey& key : selected) {
    const auto& [engine, suite, name] = key;
    CaseKey file(engine, suite, results::script_of(name));
    if (!places.contains(key) && !selected.contains(file) &&
        plan.selection.selects(engine, suite, name))
      files.insert(std::move(file));
  }
  if (files.empty()) return;

  selected.swap(files);
  std::vector<results::Case> more;
  for (const workers::EngineSource& engine : engines)
    checker.check(engine, [](const auto& /*results*/) {}, more);
  selected.merge(files);
  for (results::Case& result : more) {
    const auto place = places.find({result.engine, result.suite, result.name});
    if (place == places.end()) {
      results.push_back(std::move(result));
    } else if (!results::is_unexpected(results[place->second].status)) {
      results[place->second] = std::move(result);
    }
  }
}

}  // namespace pyassay::conformance
