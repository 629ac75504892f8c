// Numbers, sizes and times as people read them.
#pragma once

#include <string>
#include <string_view>

namespace pyassay::strings {

// "4.35", "110", "1200"
std::string three_digits(double number);
// "1,204", "12.5"
std::string format_number(double number);
// "512 B", "1.53 MiB"
std::string format_bytes(double bytes);

struct TimeUnit {
  std::string_view timeit_name;
  std::string_view symbol;
  double seconds;
};

// `wanted` is one of timeit's units, or empty for the one that suits.
const TimeUnit& unit_for(double seconds, std::string_view wanted);
// "330 ns"
std::string format_time(double seconds, std::string_view unit = {});

}  // namespace pyassay::strings
