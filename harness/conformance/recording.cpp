// Writing an oracle's answers into suites.
#include "conformance/recording.hpp"

#include <algorithm>

#include "conformance/judging.hpp"
#include "strings/printable.hpp"
#include "suite/suite_format.hpp"
#include "suite/yaml_editor.hpp"

namespace pyassay::conformance {
namespace {

// Silence goes without saying when there is a value or an exception.
suite::YamlKeys keys_of(const suite::Answer& answer) {
  suite::YamlKeys keys;
  if (answer.output && (!answer.output->empty() || (!answer.value && !answer.raises))) {
    keys.emplace_back("stdout", *answer.output);
  }
  if (answer.value) keys.emplace_back("value", *answer.value);
  if (answer.raises) keys.emplace_back("raises", *answer.raises);
  return keys;
}

bool reads_back(const suite::Suite& before, const std::string& text, const Answers& answers) {
  try {
    const suite::Suite after = suite::parse_suite(text, before.file);
    const auto same = [&](const suite::Case& old, const suite::Case& fresh) {
      const auto answer = answers.find(old.name);
      return old.name == fresh.name && old.code == fresh.code && old.input == fresh.input &&
             keys_of(fresh.expected) ==
                 keys_of(answer != answers.end() ? answer->second : old.expected);
    };
    return std::equal(before.cases.begin(), before.cases.end(), after.cases.begin(),
                      after.cases.end(), same);
  } catch (const suite::InputError&) {
    return false;
  }
}

}  // namespace

std::string answer_yaml(const suite::Answer& answer, std::size_t indent) {
  return suite::yaml_lines(keys_of(answer), indent);
}

suite::Answer as_recorded(const suite::Case& test, const suite::Answer& answer) {
  if (test.kind == suite::CaseKind::Script)
    return suite::answer_in_exp_file(answer.output.value_or(""));
  const std::string yaml = "cases:\n- name: a\n  code: a\n" + answer_yaml(answer, 2);
  return suite::parse_suite(yaml, "").cases.front().expected;
}

std::string reason_not_to_record(const suite::Case& test, const suite::Answer& answer) {
  const bool is_script = test.kind == suite::CaseKind::Script;
  if (is_script && answer.exit != suite::Exit()) return "the script fails on the oracle";
  if (answer.omits_value && answer.output == "") return "its value holds an address";
  for (const auto& [key, value] : keys_of(answer)) {
    // An engine may put its objects at the same addresses every time, but no other will.
    if (without_addresses(value) != value && without_addresses(test.code) == test.code)
      return "its " + key + " holds an address";
    if (!is_script && strings::find_invalid_utf8(value) != std::string::npos)
      return "its " + key + " is not UTF-8";
  }
  try {
    if (is_script || keys_of(as_recorded(test, answer)) == keys_of(answer)) return {};
    return "a suite file cannot hold its answer";
  } catch (const suite::InputError&) {
    return "a suite file cannot hold its answer";
  }
}

std::string with_answers(std::string_view text, const std::string& file, const Answers& answers) {
  suite::YamlEditor editor(text, file);
  const suite::Suite before = suite::read_suite(editor.document());
  for (std::size_t i = 0; i < before.cases.size(); ++i) {
    const auto answer = answers.find(before.cases[i].name);
    if (answer == answers.end()) continue;
    editor.set_keys(*editor.document().root().find("cases")->items[i], keys_of(answer->second));
  }
  std::string result = editor.text();
  if (!reads_back(before, result, answers)) {
    throw suite::InputError({file},
                            "the answers cannot be added without changing other cases, as when one "
                            "is merged into another with '<<'; the file is left as it was");
  }
  return result;
}

}  // namespace pyassay::conformance
