// Which cases a run takes.
#include "conformance/selection.hpp"

#include <algorithm>
#include <charconv>

#include "results/suite_names.hpp"
#include "strings/strings.hpp"

namespace pyassay::conformance {
namespace {

// A test also answers to the name of its file.
using results::script_of;

bool is_named(const Selection& selection, const std::string& suite, const std::string& name) {
  const auto names_it = [&](const std::string& each) {
    return each == name || each == script_of(name);
  };
  return suite::is_selected(selection.patterns, suite, name) &&
         (selection.names.empty() ||
          std::any_of(selection.names.begin(), selection.names.end(), names_it));
}

bool may_be_named(const Selection& selection, const SelectedCase& selected) {
  const std::string& name = selected.test->name;
  if (!selected.test->clues) return is_named(selection, selected.suite->name, name);
  return selection.names.empty() ||
         std::any_of(selection.names.begin(), selection.names.end(),
                     [&](const std::string& each) { return script_of(each) == name; });
}

bool is_in_scope(const Selection& selection, const suite::Scope& scope) {
  const std::vector<std::string>& wanted = selection.features;
  return (!selection.level || scope.level == selection.level) &&
         (wanted.empty() || std::find_first_of(wanted.begin(), wanted.end(), scope.features.begin(),
                                               scope.features.end()) != wanted.end());
}

}  // namespace

std::vector<SelectedCase> Selection::cases_of(const std::vector<suite::Suite>& suites) const {
  std::vector<SelectedCase> cases;
  for (const suite::Suite& suite : suites) {
    for (const suite::Case& test : suite.cases) {
      if (is_in_scope(*this, *test.scope) && may_be_named(*this, {&suite, &test}))
        cases.push_back({&suite, &test});
    }
  }
  return cases;
}

std::vector<SelectedCase> Selection::shard_of(const std::vector<SelectedCase>& cases) const {
  const results::Shard part = shard.value_or(results::Shard());
  std::vector<SelectedCase> dealt;
  for (std::size_t i = part.index - 1; i < cases.size(); i += part.count) dealt.push_back(cases[i]);
  return dealt;
}

bool Selection::selects(const std::string& engine, const std::string& suite,
                        const std::string& name) const {
  return is_named(*this, suite, name) &&
         (!rerun || rerun->failures.contains({engine, suite, name}) ||
          rerun->failures.contains({engine, suite, std::string(script_of(name))}));
}

bool Selection::may_select(const std::string& engine, const SelectedCase& selected) const {
  if (!rerun) return true;
  const std::string& name = selected.test->name;
  const auto next = rerun->failures.lower_bound({engine, selected.suite->name, name});
  return next != rerun->failures.end() && std::get<0>(*next) == engine &&
         std::get<1>(*next) == selected.suite->name &&
         script_of(std::get<2>(*next)) == script_of(name);
}

results::Shard parse_shard(const std::string& text) {
  const std::vector<std::string_view> parts = strings::split(text, '/');
  const auto read = [](std::string_view digits, int& number) {
    const auto [stop, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc() && stop == digits.data() + digits.size();
  };
  results::Shard shard;
  if (parts.size() != 2 || !read(parts[0], shard.index) || !read(parts[1], shard.count) ||
      shard.index < 1 || shard.index > shard.count) {
    throw suite::InputError("--shard: '" + text + "' is not I/N with I from 1 to N, such as 2/4");
  }
  return shard;
}

}  // namespace pyassay::conformance
