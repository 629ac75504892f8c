// What the classes of the _io module share. https://docs.python.org/3.12/library/io.html
#pragma once

#include <algorithm>

#include "runtime/native.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::runtime::io {

inline constexpr int64_t default_buffer_size = 8192;
// What a read or write of a non-blocking file gives when it could transfer nothing.
inline constexpr int64_t would_block = -2;

struct Stream : Object {
  static Type type;
  Ref<Dict> dict = {};
  bool is_closed = false;
  // Set when it is closed because nothing refers to it, which deserves a warning.
  bool is_finalizing = false;
  // A layer of the standard input, output or error that the process started with.
  bool is_standard = false;
  void trace(Tracer& tracer) { tracer(dict); }
};
extern Type raw_base_type, buffered_base_type, text_base_type;

// For the classes that derive from `base`.
TypeOptions stream_options(Type* base, const char* doc, const Members* shared = nullptr,
                           const Members* more = nullptr);
// For the files that a pickle cannot hold.
extern const Members unpicklable_members;

// The constructor of a class whose __init__ does all the work.
template <class T>
Ref<T> create_blank(Thread&, Type& type, const Arguments&) {
  return make_as<T>(type);
}

// A count of bytes or characters, where None and negative numbers mean all.
struct SizeLimit {
  int64_t value;
  operator int64_t() const { return value; }
  int64_t or_at_most(int64_t available) const {
    return value < 0 || value > available ? available : value;
  }
};
Result<int64_t> to_size_limit(Thread& thread, View size);

Type& unsupported_operation();
Failure raise_unsupported(Thread& thread, std::string_view message);
Failure raise_closed(Thread& thread);

// The truth of file.closed, and of file.name().
Result<bool> is_closed(Thread& thread, View file);
Result<bool> ask(Thread& thread, View file, Str& name);
// UnsupportedOperation unless file.readable(), writable() or seekable() returns True.
Status require_ability(Thread& thread, View file, Str& ability);

// As call_method, calling again if a signal interrupts it.
Result<Value> call_patiently(Thread& thread, View file, Str& name, View argument = {});
// Calls inner.close() whether or not `flushed` failed; if both fail, the errors are chained.
Status close_after(Thread& thread, Status flushed, View inner);
// Lets the innermost file warn that `source` was never closed.
void pass_on_warning(Thread& thread, View inner, View source);
// " name=<repr of the attribute>", or nothing if it cannot be had.
Result<std::string> describe_attribute(Thread& thread, View file, Str& name);
Failure raise_reentrant_repr(Thread& thread, View file);

inline Value count_or_none(int64_t count) {
  return count == would_block ? Value(None) : make_int(count);
}

}  // namespace pyassay::runtime::io

template <>
struct pyassay::runtime::Parameter<pyassay::runtime::io::SizeLimit>
    : ConvertedParameter<io::SizeLimit, &io::to_size_limit> {};
