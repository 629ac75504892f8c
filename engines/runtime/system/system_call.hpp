// Calling the operating system for a Python program: paths, descriptors, errors and signals.
#pragma once

#include <cerrno>

#include "runtime/core/binding.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::runtime {

// The outcome of a call that returns -1 on failure, or else the OSError for errno.
inline Result<int64_t> checked(Thread& thread, int64_t outcome, View filename = {},
                               View filename2 = {}) {
  if (outcome == -1) return raise_os_error(thread, errno, filename, filename2);
  return outcome;
}
// The same for a call that has no other result.
inline Status check(Thread& thread, int64_t outcome, View filename = {}, View filename2 = {}) {
  if (outcome == -1) return raise_os_error(thread, errno, filename, filename2);
  return {};
}

// Makes a call that can block, while other threads run: see Unlocked for what it may use. After
// each signal it runs the handlers and calls again.
template <class Call>
Result<int64_t> blocking(Thread& thread, Call call, View filename = {}) {
  for (;;) {
    const int64_t outcome = unlocked(call);
    if (outcome != -1 || errno != EINTR) return checked(thread, outcome, filename);
    TRY(thread.poll());
  }
}

// os.fsdecode()
Ref<Str> from_system_text(std::string_view bytes);
// os.fspath(): a str or a bytes.
Result<Value> to_path_object(Thread& thread, View path);
// The same as bytes for the system, which must not include a zero.
Result<std::string> to_system_text(Thread& thread, View path);

// A parameter that takes a str, a bytes or a path-like object. None and `?` mean ".".
struct Path {
  // As it was given, for error messages.
  Value object;
  std::string text = ".";
  bool is_bytes = false;
  std::optional<int> descriptor;

  const char* c_str() const { return text.c_str(); }
  // A name in the same type as the path.
  Value like(std::string_view name) const;
  Status load(Thread& thread, View given, ArgumentSite site, bool allows_descriptor);
};
struct PathOrDescriptor : Path {};

template <std::derived_from<Path> T>
struct Parameter<const T&> {
  T value;
  Status load(Thread& thread, View given, ArgumentSite site) {
    return value.load(thread, given, site, std::is_same_v<T, PathOrDescriptor>);
  }
  const T& get() const { return value; }
};

// An int, or an object with fileno().
Result<int> to_descriptor(Thread& thread, View file);
struct Descriptor {
  int value;
  operator int() const { return value; }
};
template <>
struct Parameter<Descriptor> : ConvertedParameter<Descriptor, &to_descriptor> {};

Status set_inheritable(Thread& thread, int descriptor, bool inheritable);

}  // namespace pyassay::runtime
