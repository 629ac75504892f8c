// Runs a program over text by backtracking, with its choice points on the heap.
#pragma once

#include "modules/module.hpp"
#include "modules/sre/program.hpp"
#include "runtime/text/text.hpp"

namespace pyassay::modules::sre {

enum class Mode : uint8_t { Match, FullMatch, Search };

struct Workspace;

class Matcher {
 public:
  // `text` runs from the string's real beginning to `endpos`.
  Matcher(const Program& program, Text text, int64_t position);
  ~Matcher();
  Matcher(const Matcher&) = delete;
  Matcher& operator=(const Matcher&) = delete;

  // Finds the next match, which does not overlap the one before and is not the same empty one.
  Result<bool> advance(Thread& thread, Mode mode);

  // Of the last match: -1 for a group that took no part.
  int64_t start_of(int64_t group) const;
  int64_t end_of(int64_t group) const;
  int64_t last_group() const;

 private:
  template <class Unit>
  friend class Attempt;

  const Program& program_;
  Text text_;
  Workspace* workspace_;
  int64_t start_ = 0;
  int64_t end_;
  bool must_advance_ = false;
};

}  // namespace pyassay::modules::sre
