// Other names for a suite of .py files.
#include "results/suite_names.hpp"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace pyassay::results {
namespace {

// For the name of each .py file, the suites that have one, and its path in each.
using Scripts = std::map<std::string, std::map<std::string, std::string>, std::less<>>;

Scripts scripts_in(const Results& results) {
  Scripts scripts;
  for (const Case& result : results.cases) {
    const std::string_view script = script_of(result.name);
    if (result.line == 0 && script.ends_with(".py"))
      scripts[std::string(script)].emplace(result.suite, result.file);
  }
  return scripts;
}

bool is_either_a_tail(std::string_view left, std::string_view right) {
  return is_tail_of_path(left, right) || is_tail_of_path(right, left);
}

}  // namespace

bool is_tail_of_path(std::string_view name, std::string_view path) {
  while (name.starts_with("./") || name.starts_with("../")) name.remove_prefix(name.find('/') + 1);
  return !name.empty() && path.ends_with(name) &&
         (path.size() == name.size() || path[path.size() - name.size() - 1] == '/');
}

std::string_view script_of(std::string_view case_name) {
  const std::size_t end = case_name.find(".py::");
  return end == std::string_view::npos ? case_name : case_name.substr(0, end + 3);
}

void adopt_suite_names(Results& stored, const Results& current) {
  const Scripts before = scripts_in(stored);
  const Scripts now = scripts_in(current);
  std::map<std::pair<std::string, std::string>, std::string> renamed;
  for (const auto& [script, old_suites] : before) {
    const auto new_suites = now.find(script);
    if (new_suites == now.end()) continue;
    std::set<std::string> taken;
    for (const auto& [old_suite, old_file] : old_suites) {
      if (new_suites->second.contains(old_suite)) continue;
      std::vector<std::string> by_name;
      std::vector<std::string> by_file;
      for (const auto& [suite, file] : new_suites->second) {
        if (old_suites.contains(suite) || taken.contains(suite)) continue;
        if (is_either_a_tail(old_file, file)) by_file.push_back(suite);
        if (is_either_a_tail(old_suite, suite)) by_name.push_back(suite);
      }
      const std::vector<std::string>& meant = by_file.size() == 1 ? by_file : by_name;
      if (meant.size() == 1) renamed[{script, old_suite}] = *taken.insert(meant.front()).first;
    }
  }
  if (renamed.empty()) return;
  for (Case& result : stored.cases) {
    const auto found = renamed.find({std::string(script_of(result.name)), result.suite});
    if (found != renamed.end()) result.suite = found->second;
  }
}

}  // namespace pyassay::results
