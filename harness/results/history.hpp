// What the readings of a history show, and what it still has to measure.
//
// A long range is sampled. Each sample is paired with the next, and a stretch in which something
// may have moved is halved until the change lies between a commit and its parent.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "results/results.hpp"

namespace pyassay::results {

// Commits are given by their place in `History::commits`, here and below.
struct Request {
  std::size_t before = 0;
  std::size_t after = 0;
  // Empty until some are known.
  std::vector<Track> tracks{};
  // It halves a stretch or repeats a reading, so no other track is of interest.
  bool is_follow_up = false;
};

// Absent when the shard has nothing left to measure.
std::optional<Request> next_request(const History& history, Shard shard = {});

// Whether the range is too long for every commit to be measured.
bool is_sampled(const History& history);

struct Level {
  std::size_t commit = 0;
  // A time over that of the first commit, or the share of cases that pass.
  Ratio value{};
};

struct Course {
  Track track{};
  bool is_score = false;
  // Up to the first stretch that has not been measured.
  std::vector<Level> levels{};
  // The commits that gave no figure.
  std::vector<std::size_t> broken{};
};

std::vector<Course> courses_of(const History& history);
// Oldest first.
std::vector<Step> steps_of(const History& history);

// Adds the readings of another part of the same history. False if it has other commits.
bool merge_into(History& history, const History& more);

}  // namespace pyassay::results
