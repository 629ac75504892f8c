// Changes to how a row of a native table looks to Python, where CPython's differs from the usual.
#pragma once

#include "runtime/core/member.hpp"

namespace pyassay::runtime {

// A computed attribute that shows as a member descriptor, and so can be pickled.
constexpr Member shown_as_field(Member member) {
  member.kind = Member::Kind::Field;
  return member;
}

// A field that shows as a getset descriptor.
constexpr Member shown_as_attribute(Member member) {
  member.kind = Member::Kind::Attribute;
  return member;
}

// A New or Initialize slot that reads its arguments itself, with a signature for `inspect`.
constexpr Member with_signature(Member member, const char* text) {
  member.native.text = text;
  return member;
}

}  // namespace pyassay::runtime
