// The cases as catalogue.js wants them: one record for all engines, with any details.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "reports/diff.hpp"
#include "reports/page/page.hpp"
#include "reports/tally.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using Json = nlohmann::json;
using results::Case;

// Holds each text once, and gives the number that stands for it in a record.
class Texts {
 public:
  // The script marks the characters that cannot be seen, so they are kept as they are.
  std::size_t exact(std::string_view text) {
    constexpr std::size_t longest = 20000;
    std::string kept = strings::valid_utf8(text.substr(0, longest));
    if (text.size() > longest) kept += "\n… the JSON results hold the rest";
    const auto [entry, is_new] = numbers_.try_emplace(std::move(kept), numbers_.size());
    if (is_new) list_.push_back(entry->first);
    return entry->second;
  }

  std::size_t label(std::string_view text) { return exact(strings::printable(text)); }

  Json labels(const std::vector<std::string>& texts) {
    Json numbers = Json::array();
    for (const auto& text : texts) numbers.push_back(label(text));
    return numbers;
  }

  void add(Json& record, const char* key, std::string_view text) {
    if (!text.empty()) record[key] = exact(text);
  }

  void add(Json& record, const char* key, const std::vector<results::NamedText>& parts) {
    for (const auto& [name, text] : parts) {
      record[key].push_back(Json::array({label(name), exact(text)}));
    }
  }

  const Json& list() const { return list_; }

 private:
  std::unordered_map<std::string, std::size_t> numbers_;
  Json list_ = Json::array();
};

void add_source(Json& record, const results::Source& source, Texts& texts) {
  texts.add(record, "code", source.code);
  texts.add(record, "input", source.input);
  texts.add(record, "files", source.files);
  texts.add(record, "answer", source.answer);
}

Json detail_of(const Case& outcome, Texts& texts) {
  Json detail = Json::object();
  texts.add(detail, "message", outcome.message);
  texts.add(detail, "reason", outcome.reason);
  texts.add(detail, "reproduce", outcome.reproduce);
  if (outcome.expected != outcome.actual) {
    texts.add(detail, "expected", outcome.expected);
    texts.add(detail, "actual", outcome.actual);
    detail["diff"] = texts.label(strings::join(diff_lines(outcome.expected, outcome.actual), "\n"));
  }
  return detail;
}

Json record_of(const std::vector<const Case*>& outcomes, const std::vector<std::string>& engines,
               Texts& texts) {
  const Case& first = *outcomes.front();
  Json record{{"section", texts.label(section_of(first))},
              {"suite", texts.label(first.suite)},
              {"name", texts.label(first.name)},
              {"level", texts.label(first.level)}};
  texts.add(record, "place", strings::printable(place_of(first)));
  texts.add(record, "reference", first.reference);
  std::vector<std::string> statuses(engines.size());
  const results::Source* source = nullptr;
  for (const auto* outcome : outcomes) {
    const auto engine = static_cast<std::size_t>(
        std::find(engines.begin(), engines.end(), outcome->engine) - engines.begin());
    statuses[engine] = name_of(outcome->status);
    if (!outcome->features.empty()) record["features"] = texts.labels(outcome->features);
    if (!record.contains("code")) texts.add(record, "code", outcome->code);
    if (source == nullptr && outcome->source) {
      source = outcome->source.get();
      add_source(record, *source, texts);
    }
    // Merged runs may have had different versions of a case.
    const bool has_own_source = outcome->source && *outcome->source != *source;
    if (outcome->status == results::Status::Pass && !has_own_source) continue;
    Json& detail = record["details"][std::to_string(engine)] = detail_of(*outcome, texts);
    if (has_own_source) add_source(detail["source"] = Json::object(), *outcome->source, texts);
  }
  record["statuses"] = texts.labels(statuses);
  return record;
}

}  // namespace

std::string case_data(const results::Results& results) {
  const auto cases = addresses(results.cases);
  std::vector<std::string> engines;
  for (const auto& group : group_by(cases, engine_of)) engines.push_back(group.first);
  const auto identity = [](const Case& each) {
    return strings::join({each.section, each.suite, each.name, std::to_string(each.line)}, "\n");
  };
  Texts texts;
  Json data{{"engines", texts.labels(engines)}};
  for (const auto& group : group_by(cases, identity)) {
    data["cases"].push_back(record_of(group.second, engines, texts));
  }
  data["texts"] = texts.list();
  // Without "<", nothing can end the element.
  return strings::join(strings::split(data.dump(), '<'), "\\u003c");
}

}  // namespace pyassay::reports
