// The arguments of a vectorcall.
#pragma once

#include "runtime/core/value.hpp"

namespace pyassay::runtime {

// `count` positional values, followed by one value for each keyword name. All are borrowed.
struct Arguments {
  const View* values = nullptr;
  int64_t count = 0;
  // Null, never empty, when there are no keywords.
  Tuple* keyword_names = nullptr;

  View operator[](int64_t index) const { return values[index]; }
  Views positional() const { return {values, count}; }
  Arguments without_first() const { return {values + 1, count - 1, keyword_names}; }
  // These are defined with Tuple.
  inline int64_t keyword_count() const;
  inline Str& keyword_name(int64_t index) const;
  View keyword_value(int64_t index) const { return values[count + index]; }
};

}  // namespace pyassay::runtime
