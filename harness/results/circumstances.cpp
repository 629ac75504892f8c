// Notes on changed code, methods, imports, engines and machines.
#include "results/circumstances.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::results {
namespace {

bool differ_where_known(const std::string& before, const std::string& after) {
  return !before.empty() && !after.empty() && before != after;
}

// Blank space at the end, or "pass" for nothing, changes no code.
bool same_code(std::string_view before, std::string_view after) {
  const auto essence = [](std::string_view code) {
    return strings::trim(code) == "pass" ? std::string_view() : strings::trim_end(code);
  };
  return essence(before) == essence(after);
}

std::string build_of(const Engine& engine) {
  return fmt::format("{} ({})", engine.name,
                     engine.build.empty() ? "nothing special" : strings::join(engine.build, ", "));
}

}  // namespace

bool measure_different_things(const Timing& before, const Timing& after) {
  return (before.method.empty() && after.method == "mean") ||
         (before.method == "mean" && after.method.empty());
}

std::string Circumstances::compare(const Timing& before, const Timing& after) {
  std::vector<std::string> words;
  const auto found = [&](const std::string& brief, const std::string& sentence) {
    if (std::count(words.begin(), words.end(), brief) == 0) words.push_back(brief);
    record(sentence, after);
  };
  // Some tools do not record the code.
  if (!before.statement.empty() && !after.statement.empty()) {
    if (!same_code(before.statement, after.statement)) {
      found("code changed", "The timed code changed between the runs.");
    }
    if (!same_code(before.setup, after.setup)) {
      found("setup changed", "The setup changed between the runs.");
    }
    // Results without a method did not record it.
    if (!before.method.empty() && !after.method.empty() &&
        !same_code(before.prepare, after.prepare)) {
      found("preparation changed", "The preparation of each iteration changed between the runs.");
    }
  }
  for (const Import& was : before.imports) {
    for (const Import& now : after.imports) {
      if (was.module != now.module || was.file == now.file) continue;
      const auto place = [](const Import& each) {
        return each.file.empty() ? "the interpreter itself" : each.file;
      };
      found("imports differ",
            fmt::format("{} was imported from {} in {}, but from {} in {}.", was.module, place(was),
                        old_.origin, place(now), new_.origin));
    }
  }
  if (!is_measured(before) || !is_measured(after)) return strings::join(words, ", ");

  timed_ = true;
  if (measure_different_things(before, after)) {
    found(
        "method differs",
        fmt::format("{} was measured the old way, as a median of short batches with the collector "
                    "off, and {} as the mean of a long loop. The same code can differ severalfold "
                    "between the two, so measure the former again.",
                    (before.method.empty() ? old_ : new_).origin,
                    (before.method.empty() ? new_ : old_).origin));
  } else if (differ_where_known(before.method, after.method)) {
    found("method differs", fmt::format("The methods of measuring differ. Old: {}. New: {}.",
                                        before.method, after.method));
  } else if (before.method == after.method && before.collector != after.collector) {
    found("collector differs", fmt::format("The cycle collector was on in {} and off in {}.",
                                           (before.collector ? old_ : new_).origin,
                                           (before.collector ? new_ : old_).origin));
  }
  if (differ_where_known(before.clock, after.clock)) {
    found("clock differs",
          fmt::format("The clocks differ. Old: {} time. New: {} time.", before.clock, after.clock));
  }
  return strings::join(words, ", ");
}

void Circumstances::record(const std::string& sentence, const Timing& timing) {
  auto finding = std::find_if(findings_.begin(), findings_.end(),
                              [&](const Finding& each) { return each.sentence == sentence; });
  if (finding == findings_.end()) finding = findings_.insert(finding, {sentence, {}});
  const bool several = new_.results.engines.size() > 1;
  finding->subjects.push_back(label_of(timing) + (several ? " on " + timing.engine : ""));
}

std::vector<std::string> Circumstances::notes(bool any_engine) const {
  std::vector<std::string> notes;
  notes.reserve(findings_.size());
  for (const auto& [sentence, subjects] : findings_) {
    notes.push_back(
        fmt::format("{} This concerns {}.", sentence, strings::first_few(subjects, "; ")));
  }
  const auto& before = old_.results;
  const auto& after = new_.results;
  if (before.machine != after.machine && before.machine != Machine{} &&
      after.machine != Machine{}) {
    notes.push_back(fmt::format("The machines differ{}. Old: {}. New: {}.",
                                timed_ ? ", so changes in time may not come from the code" : "",
                                label_of(before.machine), label_of(after.machine)));
  }
  for (const auto& was : before.engines) {
    for (const auto& now : after.engines) {
      if (was.name != now.name && !any_engine) continue;
      if (was.build != now.build) {
        notes.push_back(fmt::format("The builds on record differ. Old: {}. New: {}.", build_of(was),
                                    build_of(now)));
      }
      const bool same = was.name == now.name && was.version == now.version &&
                        was.implementation == now.implementation;
      if (same) continue;
      notes.push_back(fmt::format("The engines differ. Old: {} ({} {}). New: {} ({} {}).", was.name,
                                  was.implementation, was.version, now.name, now.implementation,
                                  now.version));
    }
  }
  for (const Run* run : {&old_, &new_}) {
    if (run->results.shard) notes.push_back(run->origin + " holds only part of a run.");
  }
  return notes;
}

}  // namespace pyassay::results
