// The cases as browser.js wants them: one record for all engines, with any details.
#include <fmt/format.h>

#include <algorithm>

#include "reports/diff.hpp"
#include "reports/page/page.hpp"
#include "reports/tally.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Case;

constexpr std::size_t longest_text = 20000;

// Printable text needs only these escapes; "<" is escaped so that it cannot end the element.
std::string json_string(std::string_view text) {
  std::string literal = "\"";
  for (const char character : strings::printable(text.substr(0, longest_text))) {
    switch (character) {
      case '"': literal += "\\\""; break;
      case '\\': literal += "\\\\"; break;
      case '\n': literal += "\\n"; break;
      case '\t': literal += "\\t"; break;
      case '<': literal += "\\u003c"; break;
      default: literal += character;
    }
  }
  return literal + (text.size() > longest_text ? "\\n… the JSON results hold the rest\"" : "\"");
}

std::string list_of(std::vector<std::string> texts) {
  for (auto& text : texts) text = json_string(text);
  return "[" + strings::join(texts, ",") + "]";
}

void add_text(std::vector<std::string>& members, const char* key, std::string_view text) {
  if (!text.empty()) members.push_back(fmt::format("\"{}\":{}", key, json_string(text)));
}

std::string detail_of(const Case& outcome) {
  std::vector<std::string> members;
  add_text(members, "message", outcome.message);
  add_text(members, "reason", outcome.reason);
  add_text(members, "reproduce", outcome.reproduce);
  if (outcome.expected != outcome.actual) {
    add_text(members, "expected", outcome.expected);
    add_text(members, "actual", outcome.actual);
    members.push_back("\"diff\":" + list_of(diff_lines(outcome.expected, outcome.actual)));
  }
  return "{" + strings::join(members, ",") + "}";
}

std::string record_of(const std::vector<const Case*>& outcomes,
                      const std::vector<std::string>& engines) {
  const Case& first = *outcomes.front();
  std::vector<std::string> statuses(engines.size());
  std::vector<std::string> details;
  std::string_view code;
  for (const auto* outcome : outcomes) {
    const auto engine =
        std::find(engines.begin(), engines.end(), outcome->engine) - engines.begin();
    statuses[static_cast<std::size_t>(engine)] = name_of(outcome->status);
    if (code.empty()) code = outcome->code;
    if (outcome->status == results::Status::Pass) continue;
    details.push_back(fmt::format("\"{}\":{}", engine, detail_of(*outcome)));
  }
  std::vector<std::string> members{
      "\"section\":" + json_string(section_of(first)), "\"suite\":" + json_string(first.suite),
      "\"name\":" + json_string(first.name), "\"level\":" + json_string(first.level),
      "\"statuses\":" + list_of(statuses)};
  add_text(members, "place", place_of(first));
  add_text(members, "reference", first.reference);
  add_text(members, "code", code);
  if (!details.empty()) members.push_back("\"details\":{" + strings::join(details, ",") + "}");
  return "{" + strings::join(members, ",") + "}";
}

}  // namespace

std::string case_data(const results::Results& results) {
  const auto cases = addresses(results.cases);
  std::vector<std::string> engines;
  for (const auto& group : group_by(cases, engine_of)) engines.push_back(group.first);
  const auto identity = [](const Case& each) {
    return strings::join({each.section, each.suite, each.name, std::to_string(each.line)}, "\n");
  };
  std::vector<std::string> records;
  for (const auto& group : group_by(cases, identity)) {
    records.push_back(record_of(group.second, engines));
  }
  return "{\"engines\":" + list_of(engines) + ",\"cases\":[\n" + strings::join(records, ",\n") +
         "]}";
}

}  // namespace pyassay::reports
