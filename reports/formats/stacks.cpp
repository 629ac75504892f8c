// https://www.speedscope.app/file-format-schema.json, and what flamegraph.pl reads.
#include "reports/formats/stacks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "reports/profile_views.hpp"
#include "results/files.hpp"
#include "results/profile.hpp"
#include "strings/printable.hpp"

namespace pyassay::reports {
namespace {

using Json = nlohmann::ordered_json;
using results::Call;
using results::Timing;

struct Profiled {
  std::string title;
  const std::vector<Call>* calls;
};

std::vector<Profiled> profiled(const results::Results& results) {
  std::vector<Profiled> all;
  for (const Timing& timing : results.timings) {
    if (timing.profiling && !timing.profiling->calls.empty()) {
      all.push_back({profile_title(timing), &timing.profiling->calls});
    }
  }
  if (all.empty()) throw results::FileError("the results hold no profile; time with --explain");
  return all;
}

// The outermost first.
std::vector<const Call*> stack_of(const std::vector<Call>& calls, std::size_t last) {
  std::vector<const Call*> stack;
  for (std::optional at = last; at; at = results::caller_of(calls, *at))
    stack.push_back(&calls[*at]);
  std::ranges::reverse(stack);
  return stack;
}

std::string without_semicolons(const std::string& text) {
  std::string line = strings::printable_line(text);
  std::ranges::replace(line, ';', ',');
  return line;
}

}  // namespace

std::string to_speedscope(const results::Results& results) {
  Json frames = Json::array();
  std::map<std::pair<std::string, std::string>, std::size_t> indexes;
  const auto index_of = [&](const Call& call) {
    const std::string name = call.function + (call.native ? " (native)" : "");
    const auto [entry, is_new] = indexes.try_emplace({name, call.file}, frames.size());
    if (is_new) frames.push_back({{"name", name}});
    if (is_new && !call.file.empty()) frames.back()["file"] = call.file;
    return entry->second;
  };
  Json profiles = Json::array();
  for (const auto& [title, calls] : profiled(results)) {
    Json samples = Json::array();
    Json weights = Json::array();
    double total = 0;
    for (std::size_t at = 0; at < calls->size(); ++at) {
      const double nanoseconds = (*calls)[at].seconds * 1e9;
      if (nanoseconds <= 0) continue;
      samples.push_back(Json::array());
      for (const Call* call : stack_of(*calls, at)) samples.back().push_back(index_of(*call));
      weights.push_back(nanoseconds);
      total += nanoseconds;
    }
    profiles.push_back({{"type", "sampled"},
                        {"name", title},
                        {"unit", "nanoseconds"},
                        {"startValue", 0},
                        {"endValue", total},
                        {"samples", std::move(samples)},
                        {"weights", std::move(weights)}});
  }
  const Json file{{"$schema", "https://www.speedscope.app/file-format-schema.json"},
                  {"exporter", "pyassay " + results.tool_version},
                  {"shared", {{"frames", std::move(frames)}}},
                  {"profiles", std::move(profiles)}};
  return file.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string to_folded_stacks(const results::Results& results) {
  const std::vector<Profiled> all = profiled(results);
  std::string text;
  for (const auto& [title, calls] : all) {
    for (std::size_t at = 0; at < calls->size(); ++at) {
      const double picoseconds = (*calls)[at].seconds * 1e12;
      if (picoseconds < 0.5) continue;
      // Files that hold one timing each can then be compared with each other.
      std::string line = all.size() > 1 ? without_semicolons(title) + ";" : "";
      for (const Call* call : stack_of(*calls, at)) {
        const std::string place = call->native ? "native" : call->module;
        line +=
            without_semicolons(call->function + (place.empty() ? "" : " (" + place + ")")) + ";";
      }
      line.back() = ' ';
      text += fmt::format("{}{:.0f}\n", line, picoseconds);
    }
  }
  return text;
}

}  // namespace pyassay::reports
