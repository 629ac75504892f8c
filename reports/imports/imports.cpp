// Tells which tool wrote a file, and parses the dialect of JSON that the tool writes.
#include "reports/imports/imports.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "reports/imports/tools.hpp"
#include "results/files.hpp"
#include "results/json.hpp"
#include "strings/printable.hpp"

namespace pyassay::reports {
namespace {

struct Tool {
  const char* name;
  std::array<std::string_view, 2> keys;  // Of the outermost object; an empty one is not needed.
  results::Results (*read)(const Json&);
  // Google Benchmark writes a user's counter after its own keys, even if it has the name of one.
  bool repeats_keys = false;
};

// The first whose keys a file has.
constexpr std::array<Tool, 4> tools{
    {{"Google Benchmark", {"benchmarks", "context"}, from_google_benchmark, true},
     {"pytest-benchmark", {"benchmarks", "machine_info"}, from_pytest_benchmark},
     {"pyperf", {"benchmarks"}, from_pyperf},
     {"hyperfine", {"results"}, from_hyperfine}}};

// Python and Google Benchmark write NaN and Infinity, which JSON lacks. They become null.
std::string with_finite_numbers(std::string_view text) {
  constexpr std::array<std::string_view, 4> words{"NaN", "-NaN", "Infinity", "-Infinity"};
  std::string json;
  json.reserve(text.size());
  bool quoted = false;
  while (!text.empty()) {
    const auto* word = quoted ? words.end()
                              : std::find_if(words.begin(), words.end(),
                                             [&](auto each) { return text.starts_with(each); });
    if (word != words.end()) {
      json += "null";
      text.remove_prefix(word->size());
      continue;
    }
    if (text.front() == '"') quoted = !quoted;
    const auto piece = text.substr(0, text.front() == '\\' ? 2 : 1);
    json += piece;
    text.remove_prefix(piece.size());
  }
  return json;
}

Json parse_keeping_first_keys(const std::string& text) {
  std::vector<std::set<std::string>> open;
  return Json::parse(text, [&](int /*depth*/, Json::parse_event_t event, Json& parsed) {
    if (event == Json::parse_event_t::object_start) open.emplace_back();
    if (event == Json::parse_event_t::object_end) open.pop_back();
    return event != Json::parse_event_t::key ||
           open.back().insert(parsed.get<std::string>()).second;
  });
}

}  // namespace

std::optional<results::Results> from_other_tool(std::string_view text, const std::string& origin) {
  const auto is_mentioned = [&](const Tool& tool) {
    return text.find('"' + std::string(tool.keys.front()) + '"') != std::string_view::npos;
  };
  if (std::none_of(tools.begin(), tools.end(), is_mentioned)) return {};
  const std::string json = with_finite_numbers(text);
  const auto keys = results::check_json_shape(json, origin, results::Duplicates::BelowTheTop);
  const auto has = [&](std::string_view key) {
    return key.empty() || std::find(keys.begin(), keys.end(), key) != keys.end();
  };
  const auto* tool = std::find_if(tools.begin(), tools.end(), [&](const Tool& each) {
    return std::all_of(each.keys.begin(), each.keys.end(), has);
  });
  if (tool == tools.end() || has("format")) return {};
  if (!tool->repeats_keys) results::check_json_shape(json, origin);
  try {
    auto results =
        tool->read(tool->repeats_keys ? parse_keeping_first_keys(json) : Json::parse(json));
    for (auto& timing : results.timings) timing.method = tool->name;
    return results;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    std::string cause = strings::valid_utf8(error.what());
    if (cause.starts_with("[json")) cause.erase(0, cause.find("] ") + 2);
    throw results::FileError(origin + ": damaged " + tool->name + " results: " + cause);
  }
}

}  // namespace pyassay::reports
