// What the binder makes of a native function's signature text.
#pragma once

#include <array>
#include <vector>

#include "runtime/core/member.hpp"

namespace pyassay::runtime {

struct Signature {
  static constexpr int most_parameters = 24;
  struct Entry {
    Str* name = nullptr;
    Value fallback;
    bool is_required = true;
  };
  // In the order of the C++ parameters, without the receiver.
  std::vector<Entry> entries;
  int positional_only = 0;
  int positional = 0;
  int required_positional = 0;
  // Indices of "*name" and "**name", or -1.
  int rest = -1;
  int keywords = -1;
  bool takes_keywords = false;

  // A call without keywords whose count is in this span needs only `defaults` filled in.
  static constexpr int most_quick_parameters = 6;
  int64_t least_quick_count = 0;
  int64_t most_quick_count = -1;
  // The first place is for the receiver.
  std::array<View, most_quick_parameters + 1> defaults;
  // Counts of values, with any receiver, at which no more than `few_values` are passed on.
  static constexpr int few_values = 4;
  uint32_t few_counts = 0;
  // Every positional argument goes to "*name", and no more than `few_values` are passed on.
  bool has_only_rest = false;
};

// If `count` values, with any receiver, lack only some of a few defaults: the whole row of
// `few_values` from which to take the rest. Otherwise null.
PYASSAY_INLINE const View* few_defaults(const Native& native, int64_t count) {
  const Signature* const signature = native.signature;
  if (signature == nullptr || count > Signature::few_values ||
      (signature->few_counts >> count & 1) == 0)
    return nullptr;
  return signature->defaults.data() + 1 - native.receivers;
}

}  // namespace pyassay::runtime
