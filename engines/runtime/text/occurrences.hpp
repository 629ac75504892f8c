// Walking through all the places where one text occurs in another.
#pragma once

#include "runtime/text/text.hpp"

namespace pyassay::runtime {

// From left to right, without overlaps. They are found many at a time, since starting a search
// costs more than continuing one.
class Occurrences {
 public:
  // The needle is not empty. Only the first `limit` occurrences count.
  Occurrences(Text haystack, Text needle, int64_t limit)
      : haystack_(haystack), needle_(needle), limit_(limit) {
    refill();
  }

  // The next position, or -1.
  PYASSAY_INLINE int64_t next() {
    if (taken_ == count_) {
      if (limit_ != 0) refill();
      if (taken_ == count_) return -1;
    }
    return offset_ + positions_[taken_++];
  }
  // How many are still to come: at least, and exactly.
  int64_t known() const { return count_ - taken_; }
  int64_t remaining() const {
    return known() +
           (limit_ == 0 ? 0 : count_occurrences(haystack_.from(resume_), needle_, limit_));
  }

 private:
  static constexpr int64_t batch_size = 128;

  void refill();

  Text haystack_;
  Text needle_;
  // How many more may follow this batch.
  int64_t limit_;
  // Where the search for this batch began, and where that for the next will.
  int64_t offset_ = 0;
  int64_t resume_ = 0;
  int64_t count_ = 0;
  int64_t taken_ = 0;
  int64_t positions_[batch_size];
};

}  // namespace pyassay::runtime
