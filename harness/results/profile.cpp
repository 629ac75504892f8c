// Functions are matched by name and lines by text, since paths and line numbers differ between
// sides.
#include "results/profile.hpp"

#include <algorithm>
#include <cmath>
#include <dtl/dtl.hpp>
#include <numeric>
#include <set>
#include <utility>

#include "results/student_t.hpp"
#include "strings/strings.hpp"

namespace pyassay::results {
namespace {

using Functions = std::map<FunctionKey, Entries>;

void add_samples(std::vector<double>& sums, const ProfileEntry& entry) {
  sums.resize(std::max(sums.size(), entry.samples.size()));
  for (std::size_t at = 0; at < entry.samples.size(); ++at) {
    sums[at] += static_cast<double>(entry.samples[at]);
  }
}

std::string text_of(const ProfileEntry& entry) { return std::string(strings::trim(entry.source)); }

std::set<std::string> texts_of(const Entries& entries) {
  std::set<std::string> texts;
  for (const ProfileEntry* entry : entries) {
    for (const std::string_view line : strings::split_lines(entry->source)) {
      texts.emplace(strings::trim(line));
    }
  }
  return texts;
}

double likeness(const std::set<std::string>& one, const std::set<std::string>& other) {
  const auto shared =
      std::ranges::count_if(one, [&](const std::string& text) { return other.contains(text); });
  // Unrelated functions often share a line, such as `return result`.
  if (shared < 2) return 0;
  return 2 * static_cast<double>(shared) / static_cast<double>(one.size() + other.size());
}

class FunctionMatcher {
 public:
  FunctionMatcher(const Timing& one, const Timing& other) : one_(one), other_(other) {}

  std::map<FunctionKey, FunctionKey> match() {
    const Functions left = entries_by_function(one_.timing);
    const Functions right = entries_by_function(other_.timing);
    for (const FunctionKey& key : std::set(one_.single)) pair(key, key);
    pair_by_name();
    pair_by_lines(left, right);
    pair_by_caller();
    return pairs_;
  }

 private:
  struct Side {
    explicit Side(const Timing& given) : timing(given) {
      for (const ProfileEntry& entry : timing.profile) single.insert(key_of(entry));
      if (!timing.profiling) return;
      const std::vector<Call>& calls = timing.profiling->calls;
      const std::vector<double> totals = total_seconds(calls);
      for (std::size_t at = 0; at < calls.size(); ++at) {
        const auto caller = caller_of(calls, at);
        single.insert(key_of(calls[at]));
        callees[caller ? key_of(calls[*caller]) : FunctionKey{}][key_of(calls[at])] += totals[at];
      }
    }

    // Of those that have no counterpart yet; null if none takes any time to speak of.
    [[nodiscard]] const FunctionKey* dearest_callee(const FunctionKey& caller) const {
      const auto found = callees.find(caller);
      if (found == callees.end()) return nullptr;
      const FunctionKey* dearest = nullptr;
      double most = timing.seconds / 50;
      for (const auto& [callee, seconds] : found->second) {
        if (seconds < most || !single.contains(callee) || callee.module.empty()) continue;
        dearest = &callee;
        most = seconds;
      }
      return dearest;
    }

    const Timing& timing;
    std::set<FunctionKey> single;
    std::map<FunctionKey, std::map<FunctionKey, double>> callees;
  };

  void pair(const FunctionKey& left, const FunctionKey& right) {
    if (!one_.single.contains(left) || !other_.single.contains(right)) return;
    pairs_[left] = right;
    one_.single.erase(left);
    other_.single.erase(right);
  }

  void pair_by_name() {
    std::map<std::string, std::pair<std::vector<FunctionKey>, std::vector<FunctionKey>>> named;
    for (const FunctionKey& key : one_.single) named[key.function].first.push_back(key);
    for (const FunctionKey& key : other_.single) named[key.function].second.push_back(key);
    for (const auto& [name, keys] : named) {
      // The bodies of two modules have nothing in common but this name.
      if (name != "<module>" && keys.first.size() == 1 && keys.second.size() == 1) {
        pair(keys.first.front(), keys.second.front());
      }
    }
  }

  void pair_by_lines(const Functions& left, const Functions& right) {
    std::map<FunctionKey, std::set<std::string>> others;
    for (const auto& [key, entries] : right) {
      if (other_.single.contains(key)) others[key] = texts_of(entries);
    }
    std::multimap<double, std::pair<FunctionKey, FunctionKey>, std::greater<>> candidates;
    for (const auto& [key, entries] : left) {
      if (!one_.single.contains(key)) continue;
      const std::set<std::string> texts = texts_of(entries);
      for (const auto& [other_key, other_texts] : others) {
        const double alike = likeness(texts, other_texts);
        if (alike >= 0.5) candidates.insert({alike, {key, other_key}});
      }
    }
    for (const auto& [alike, keys] : candidates) pair(keys.first, keys.second);
  }

  // Works down from the roots, whose caller is the empty key.
  void pair_by_caller() {
    std::vector<std::pair<FunctionKey, FunctionKey>> callers(1);
    callers.insert(callers.end(), pairs_.begin(), pairs_.end());
    for (std::size_t at = 0; at < callers.size(); ++at) {
      const FunctionKey* const left = one_.dearest_callee(callers[at].first);
      const FunctionKey* const right = other_.dearest_callee(callers[at].second);
      if (left == nullptr || right == nullptr) continue;
      pair(*left, *right);
      callers.emplace_back(*left, *right);
    }
  }

  Side one_;
  Side other_;
  std::map<FunctionKey, FunctionKey> pairs_;
};

std::vector<Entries> lines_of(const Entries& entries) {
  std::vector<Entries> lines;
  for (const ProfileEntry* entry : entries) {
    if (lines.empty() || lines.back().front()->line != entry->line) lines.emplace_back();
    lines.back().push_back(entry);
  }
  return lines;
}

// Code without source has only its numbers to go by.
std::vector<std::string> texts_in_order(const std::vector<Entries>& lines) {
  std::vector<std::string> texts;
  for (const Entries& line : lines) {
    const ProfileEntry& entry = *line.front();
    texts.push_back(entry.source.empty() ? std::to_string(entry.line) : text_of(entry));
  }
  return texts;
}

// Takes lines that only changed their place, as out of a loop, from the groups.
void match_moved_lines(std::vector<LineMatch>& groups, std::vector<LineMatch>& matches) {
  const auto take = [&](const Entries& line) {
    for (LineMatch& group : groups) {
      const auto same = std::ranges::find_if(group.other, [&](const Entries& each) {
        return !each.front()->source.empty() && text_of(*each.front()) == text_of(*line.front());
      });
      if (same == group.other.end()) continue;
      matches.push_back({{line}, {*same}});
      group.other.erase(same);
      return true;
    }
    return false;
  };
  for (LineMatch& group : groups) std::erase_if(group.one, take);
}

}  // namespace

Portion portion_of(const Entries& entries, const Timing& timing) {
  Portion portion;
  std::vector<double> counts;
  for (const ProfileEntry* entry : entries) {
    if (timing.seconds > 0) portion.value += entry->seconds / timing.seconds;
    add_samples(counts, *entry);
  }
  if (!timing.profiling) return portion;
  const std::vector<std::int64_t>& totals = timing.profiling->samples;
  counts.resize(totals.size());
  const double all = std::accumulate(totals.begin(), totals.end(), 0.0);
  // Agresti and Coull's interval, which is not empty when no sample, or every one, fell here.
  const double centre = (std::accumulate(counts.begin(), counts.end(), 2.0)) / (all + 4);
  portion.margin = 1.96 * std::sqrt(std::max(0.0, centre * (1 - centre)) / (all + 4));
  std::vector<double> shares;
  for (std::size_t at = 0; at < totals.size(); ++at) {
    if (totals[at] > 0) shares.push_back(counts[at] / static_cast<double>(totals[at]));
  }
  if (shares.size() > 1) {
    const auto count = static_cast<double>(shares.size());
    const double mean = std::accumulate(shares.begin(), shares.end(), 0.0) / count;
    double squares = 0;
    for (const double share : shares) squares += (share - mean) * (share - mean);
    const double error = std::sqrt(squares / (count - 1) / count);
    portion.margin =
        std::max(portion.margin, std::min(reach_in_errors(count - 1, 0.05) * error, 1.0));
  }
  return portion;
}

std::map<FunctionKey, Entries> entries_by_function(const Timing& timing) {
  Functions functions;
  for (const ProfileEntry& entry : timing.profile) {
    functions[key_of(entry)].push_back(&entry);
  }
  for (auto& [key, entries] : functions) std::ranges::stable_sort(entries, {}, &ProfileEntry::line);
  return functions;
}

std::map<FunctionKey, FunctionKey> match_functions(const Timing& one, const Timing& other) {
  return FunctionMatcher(one, other).match();
}

std::vector<LineMatch> match_lines(const Entries& one, const Entries& other) {
  const std::vector<Entries> left = lines_of(one);
  const std::vector<Entries> right = lines_of(other);
  dtl::Diff<std::string> difference(texts_in_order(left), texts_in_order(right));
  difference.compose();
  std::vector<LineMatch> matches;
  std::vector<LineMatch> groups(1);
  auto next_left = left.begin();
  auto next_right = right.begin();
  for (const auto& [text, edit] : difference.getSes().getSequence()) {
    if (edit.type == dtl::SES_COMMON) {
      matches.push_back({{*next_left++}, {*next_right++}});
      groups.emplace_back();
    } else if (edit.type == dtl::SES_DELETE) {
      groups.back().one.push_back(*next_left++);
    } else {
      groups.back().other.push_back(*next_right++);
    }
  }
  match_moved_lines(groups, matches);
  for (LineMatch& group : groups) {
    if (!group.one.empty() || !group.other.empty()) matches.push_back(std::move(group));
  }
  return matches;
}

std::vector<double> total_seconds(const std::vector<Call>& calls) {
  std::vector<double> totals(calls.size());
  for (std::size_t at = calls.size(); at-- > 0;) {
    totals[at] += calls[at].seconds;
    if (const auto caller = caller_of(calls, at)) totals[*caller] += totals[at];
  }
  return totals;
}

std::optional<std::size_t> caller_of(const std::vector<Call>& calls, std::size_t call) {
  const std::int64_t caller = calls[call].caller;
  // A damaged file could otherwise make a call its own caller.
  if (caller < 0 || std::cmp_greater_equal(caller, call)) return std::nullopt;
  return static_cast<std::size_t>(caller);
}

}  // namespace pyassay::results
