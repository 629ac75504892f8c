// Each process numbers its own functions and calls, so they are joined by name.
#include "timing/profile_tally.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

#include "api/engine.hpp"
#include "results/profile.hpp"
#include "timing/explanation.hpp"

namespace pyassay::timing {

namespace {

using api::ProfileReadings;
using results::Call;

// Recursion can give nearly every sample a stack of its own.
constexpr double least_share_of_call = 0.0005;

const api::SampledFunction& function_at(const ProfileReadings& readings, std::size_t index) {
  if (index >= readings.functions.size()) throw api::EngineError("its profile is damaged");
  return readings.functions[index];
}

class LineTally {
 public:
  explicit LineTally(std::size_t processes) : processes_(processes) {}

  void add(const ProfileReadings& readings, std::size_t process) {
    for (const api::SampledLine& line : readings.lines) {
      const api::SampledFunction& function = function_at(readings, line.function);
      const Place place{function.module, function.name, line.line};
      results::ProfileEntry& entry = entries_[{place, line.native}];
      if (entry.samples.empty()) {
        entry = {.function = function.name,
                 .file = function.file,
                 .line = line.line,
                 .module = function.module,
                 .native = line.native,
                 .source = line.source,
                 .samples = std::vector<std::int64_t>(processes_)};
      }
      entry.samples[process] += line.samples;
      if (!line.instructions.empty()) add_listing(listings_[place], line.instructions);
    }
  }

  // The dearest first. A line's listing goes with its dearest entry.
  std::vector<results::ProfileEntry> entries(double seconds_per_sample) {
    std::vector<results::ProfileEntry> all;
    for (auto& [key, entry] : entries_) {
      entry.seconds =
          std::accumulate(entry.samples.begin(), entry.samples.end(), 0.0) * seconds_per_sample;
      all.push_back(std::move(entry));
    }
    std::ranges::stable_sort(all, std::greater(), &results::ProfileEntry::seconds);
    for (results::ProfileEntry& entry : all) {
      const auto listing = listings_.extract({entry.module, entry.function, entry.line});
      if (listing) entry.bytecode = bytecode_of(listing.mapped());
    }
    return all;
  }

 private:
  using Place = std::tuple<std::string, std::string, int>;
  using Listing = std::vector<api::TimedInstruction>;

  // The first process was asked to look for failing guards, so its instructions are kept.
  static void add_listing(Listing& kept, const Listing& more) {
    if (kept.empty()) {
      kept = more;
      return;
    }
    for (const api::TimedInstruction& instruction : more) {
      const auto same = std::find_if(kept.rbegin(), kept.rend(), [&](const auto& each) {
        return each.offset == instruction.offset;
      });
      if (same != kept.rend()) same->samples += instruction.samples;
    }
  }

  static std::vector<results::Instruction> bytecode_of(const Listing& listing) {
    double all = 0;
    for (const auto& instruction : listing) all += static_cast<double>(instruction.samples);
    std::vector<results::Instruction> bytecode;
    for (const auto& instruction : listing) {
      bytecode.push_back(instruction_from(instruction));
      bytecode.back().share = static_cast<double>(instruction.samples) / std::max(all, 1.0);
    }
    return bytecode;
  }

  std::size_t processes_;
  std::map<std::pair<Place, std::string>, results::ProfileEntry> entries_;
  std::map<Place, Listing> listings_;
};

class CallTally {
 public:
  void add(const ProfileReadings& readings, double seconds_per_sample) {
    std::vector<std::int64_t> indexes;
    for (const api::SampledCall& call : readings.calls) {
      const api::SampledFunction& function = function_at(readings, call.function);
      const bool has_caller = call.caller >= 0 && call.caller < std::ssize(indexes);
      indexes.push_back(
          add({has_caller ? indexes[call.caller] : -1, function.name, function.module,
               function.is_native ? "" : function.file,
               static_cast<double>(call.samples) * seconds_per_sample, function.is_native}));
    }
  }

  // Calls of less than `least` seconds become one under each caller.
  [[nodiscard]] std::vector<Call> pruned(double least) const {
    const std::vector<double> totals = results::total_seconds(calls_);
    CallTally kept;
    std::vector<std::int64_t> indexes(calls_.size(), -1);
    for (std::size_t at = 0; at < calls_.size(); ++at) {
      const auto caller = results::caller_of(calls_, at);
      if (totals[at] <= 0 || (caller && totals[*caller] < least)) continue;
      Call call = totals[at] < least ? Call{.function = "<smaller calls>", .seconds = totals[at]}
                                     : calls_[at];
      call.caller = caller ? indexes[*caller] : -1;
      indexes[at] = kept.add(std::move(call));
    }
    return kept.calls_;
  }

 private:
  std::int64_t add(Call call) {
    const auto [entry, is_new] =
        indexes_.try_emplace({call.caller, call.module, call.function}, std::ssize(calls_));
    if (is_new) {
      calls_.push_back(std::move(call));
    } else {
      calls_[entry->second].seconds += call.seconds;
    }
    return entry->second;
  }

  std::vector<Call> calls_;
  std::map<std::tuple<std::int64_t, std::string, std::string>, std::int64_t> indexes_;
};

}  // namespace

std::int64_t samples_in(const ProfileReadings& readings) {
  std::int64_t samples = 0;
  for (const api::SampledLine& line : readings.lines) samples += line.samples;
  return samples;
}

void set_profile(results::Timing& timing, const std::vector<ProfileReadings>& processes) {
  timing.profile.clear();
  results::Profiling& profiling = timing.profiling.emplace();
  std::vector<const ProfileReadings*> sampled;
  for (const ProfileReadings& readings : processes) {
    for (const std::string& note : readings.notes) {
      if (std::ranges::count(profiling.notes, note) == 0) profiling.notes.push_back(note);
    }
    if (samples_in(readings) == 0) continue;
    sampled.push_back(&readings);
    profiling.samples.push_back(samples_in(readings));
    profiling.method = readings.method;
    profiling.lacks_lines = readings.lacks_lines;
  }
  if (sampled.empty()) {
    if (profiling.notes.empty()) profiling.notes.emplace_back("it ran too briefly to be sampled");
    return;
  }
  const double seconds_per_sample =
      timing.seconds / std::accumulate(profiling.samples.begin(), profiling.samples.end(), 0.0);
  LineTally lines(sampled.size());
  CallTally calls;
  for (std::size_t process = 0; process < sampled.size(); ++process) {
    lines.add(*sampled[process], process);
    calls.add(*sampled[process], seconds_per_sample);
  }
  profiling.calls = calls.pruned(least_share_of_call * timing.seconds);
  timing.profile = lines.entries(seconds_per_sample);
  for (results::ProfileEntry& entry : timing.profile) {
    const results::Portion portion = results::portion_of({&entry}, timing);
    entry.margin =
        std::hypot(portion.margin * timing.seconds, portion.value * (timing.high - timing.low) / 2);
  }
}

}  // namespace pyassay::timing
