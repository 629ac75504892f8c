// Dates and times as text.
#pragma once

#include "modules/datetime/objects.hpp"
#include "runtime/text/text.hpp"

namespace pyassay::modules::datetime {

// How much of a time of day is shown: isoformat()'s `timespec`.
enum class Precision : uint8_t { Automatic, Hours, Minutes, Seconds, Milliseconds, Microseconds };
// Takes a str, or the empty value for the default.
Result<Precision> read_precision(Thread& thread, View given, int position);

// Builds ASCII text no longer than the fields of one value can make it.
class Writer {
 public:
  Writer() {}  // Leaves the storage untouched.

  Writer& put(char character) {
    text_[size_++] = character;
    return *this;
  }
  Writer& put(std::string_view part) {
    size_ += part.copy(text_ + size_, part.size());
    return *this;
  }
  // The last `count` digits.
  template <int count>
  Writer& digits(unsigned value) {
    char* const start = text_ + size_;
    size_ += count;
#pragma GCC unroll 6
    for (int i = count - 1; i >= 0; --i, value /= 10)
      start[i] = static_cast<char>('0' + value % 10);
    return *this;
  }
  Writer& number(int64_t value);

  // These write the forms of ISO 8601. A naive offset is nothing; `separator` is ":" or "".
  Writer& day(Day day);
  Writer& clock(Clock clock, Precision precision);
  Writer& offset(Offset offset, std::string_view separator = ":");
  // These write a constructor's arguments.
  Writer& day_arguments(Day day);
  Writer& clock_arguments(Clock clock);

  std::string_view view() const { return {text_, size_}; }
  Ref<Str> finish() const { return make_ascii_str(view()); }

 private:
  size_t size_ = 0;
  char text_[96];
};

// "Type(arguments)"
Ref<Str> call_text(View self, std::string_view arguments);
// ", tzinfo=...", or nothing for None.
Result<std::string> zone_argument(Thread& thread, View zone);
// What ctime() gives.
Ref<Str> classic_text(Moment moment);

// The members that dates and times share: strftime, __format__ and __str__.
extern const Members formatting_members;

}  // namespace pyassay::modules::datetime
