// The name of an encoding or an error handler, as an argument.
#pragma once

#include "runtime/core/binding.hpp"

namespace pyassay::runtime {

// Absent if the argument was omitted.
struct CodecName : std::optional<std::string_view> {
  std::string_view or_strict() const { return value_or("strict"); }
  std::string_view or_utf8() const { return value_or("utf-8"); }
};

// Refuses None; std::optional<CodecName> takes it.
template <>
struct Parameter<CodecName> {
  CodecName value;
  std::string encoded;

  Status load(Thread& thread, View given, ArgumentSite site) {
    return given ? load_given(thread, given, site) : Status{};
  }
  Status load_given(Thread& thread, View given, ArgumentSite site);
  CodecName get() const { return value; }
};

// str(source, encoding, errors) for any object with a buffer.
Result<Ref<Str>> decode_object(Thread& thread, View source, CodecName encoding, CodecName errors);

}  // namespace pyassay::runtime
