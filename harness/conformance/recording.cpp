// Writing an oracle's answers into suites.
#include "conformance/recording.hpp"

#include <algorithm>

#include "results/files.hpp"
#include "strings/printable.hpp"
#include "suite/files.hpp"
#include "suite/suite_format.hpp"

namespace pyassay::conformance {
namespace {

using suite::YamlDocument;
using suite::YamlNode;

// Silence goes without saying when there is a value or an exception.
std::vector<std::pair<std::string, std::string>> keys_of(const suite::Answer& answer) {
  std::vector<std::pair<std::string, std::string>> keys;
  if (answer.output && (!answer.output->empty() || (!answer.value && !answer.raises))) {
    keys.emplace_back("stdout", *answer.output);
  }
  if (answer.value) keys.emplace_back("value", *answer.value);
  if (answer.raises) keys.emplace_back("raises", *answer.raises);
  return keys;
}

// The offset past the last line of a map that is laid out in lines.
std::size_t end_of_block(const YamlDocument& document, const YamlNode& map) {
  const std::string_view source = document.source();
  const std::size_t indent = document.column_of(map.offset);
  const bool keeps_blank_lines = map.pairs.back().value->text.ends_with("\n\n");
  std::size_t end = source.find('\n', map.offset) + 1;
  for (std::size_t next = end; next < source.size();) {
    const std::string_view line = source.substr(next, source.find('\n', next) - next);
    next += line.size() + 1;
    const std::size_t depth = line.find_first_not_of(' ');
    const bool blank = depth == std::string_view::npos;
    if (!blank && line[depth] == '#' && depth <= indent) continue;
    if (!blank && depth < indent) break;
    if (!blank || keeps_blank_lines) end = next;
  }
  return end;
}

std::pair<std::size_t, std::string> insertion_for(const YamlDocument& document, const YamlNode& map,
                                                  const suite::Answer& answer) {
  if (!map.plain) {
    return {end_of_block(document, map), answer_yaml(answer, document.column_of(map.offset))};
  }
  const std::string& source = document.source();
  const std::size_t brace = document.end_of_brackets(map.offset) - 1;
  std::size_t place = source.find_last_not_of(" \n", brace - 1) + 1;
  std::string text;
  for (const auto& [key, value] : keys_of(answer))
    text += ", " + key + ": " + suite::yaml_scalar(value);
  if (source[place - 1] == ',') --place;
  return {place, text};
}

// `insertions` are at offsets of the text without its byte order mark and carriage returns.
std::string inserted(std::string_view text, const std::map<std::size_t, std::string>& insertions) {
  const std::size_t first_end = text.find('\n');
  const std::string newline =
      first_end != std::string_view::npos && first_end > 0 && text[first_end - 1] == '\r' ? "\r\n"
                                                                                          : "\n";
  std::string result;
  std::size_t read = text.starts_with("\xef\xbb\xbf") ? 3 : 0;
  std::size_t copied = 0;
  std::size_t offset = 0;
  for (const auto& [place, addition] : insertions) {
    for (; offset < place && read < text.size(); ++offset)
      read += text.substr(read, 2) == "\r\n" ? 2 : 1;
    result += text.substr(copied, read - copied);
    copied = read;
    if (offset < place) result += newline;
    for (const char letter : addition) result += letter == '\n' ? newline : std::string(1, letter);
  }
  return result += text.substr(copied);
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
  std::string yaml;
  for (const auto& [key, value] : keys_of(answer)) yaml += suite::yaml_entry(key, value, indent);
  return yaml;
}

std::string reason_not_to_record(const suite::Case& test, const suite::Answer& answer) {
  if (test.kind == suite::CaseKind::Script)
    return answer.exit != suite::Exit() ? "the script fails on the oracle" : "";
  for (const auto& [key, value] : keys_of(answer)) {
    if (strings::find_invalid_utf8(value) != std::string::npos)
      return "its " + key + " is not UTF-8";
  }
  return {};
}

std::string with_answers(std::string_view text, const std::string& file, const Answers& answers) {
  const YamlDocument document(text, file);
  const suite::Suite before = suite::read_suite(document);
  std::map<std::size_t, std::string> insertions;
  for (std::size_t i = 0; i < before.cases.size(); ++i) {
    const auto answer = answers.find(before.cases[i].name);
    if (answer == answers.end()) continue;
    insertions.insert(
        insertion_for(document, *document.root().find("cases")->items[i], answer->second));
  }
  std::string result = inserted(text, insertions);
  if (!reads_back(before, result, answers)) {
    throw suite::InputError({file},
                            "the answers cannot be added without changing other cases, as when one "
                            "is merged into another with '<<'; the file is left as it was");
  }
  return result;
}

void record_answers(const suite::Suite& suite, const Answers& answers) {
  if (!suite::is_folder(suite.file)) {
    results::replace_file(suite.file,
                          with_answers(suite::read_input(suite.file), suite.file, answers));
    return;
  }
  for (const auto& [name, answer] : answers) {
    results::replace_file(suite.file + "/" + name + ".exp", answer.output.value_or(""));
  }
}

}  // namespace pyassay::conformance
