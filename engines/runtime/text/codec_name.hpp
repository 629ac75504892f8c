// The name of an encoding or an error handler, as an argument.
#pragma once

#include "runtime/core/binding.hpp"

namespace pyassay::runtime {

class CodecName {
 public:
  // For an argument that was omitted.
  CodecName() = default;
  explicit CodecName(std::string_view name) : name_(name) {}

  explicit operator bool() const { return name_.data() != nullptr; }
  std::string_view operator*() const { return name_; }
  std::string_view or_strict() const { return *this ? name_ : "strict"; }
  std::string_view or_utf8() const { return *this ? name_ : "utf-8"; }
  operator std::optional<std::string_view>() const {
    return *this ? std::optional(name_) : std::nullopt;
  }

 private:
  std::string_view name_;
};

// Refuses None; std::optional<CodecName> takes it.
template <>
struct Parameter<CodecName> {
  CodecName value;
  // The bytes of a name that is not ASCII.
  Value encoded;

  Status load(Thread& thread, View given, ArgumentSite site) {
    return given ? load_given(thread, given, site) : Status{};
  }
  Status load_given(Thread& thread, View given, ArgumentSite site);
  CodecName get() const { return value; }
};

// str(source, encoding, errors) for any object with a buffer.
Result<Ref<Str>> decode_object(Thread& thread, View source, CodecName encoding, CodecName errors);

}  // namespace pyassay::runtime
