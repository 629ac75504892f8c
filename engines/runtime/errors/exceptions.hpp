// Exception objects and the built-in exception types.
#pragma once

#include "runtime/containers/tuple.hpp"
#include "runtime/core/thread.hpp"

namespace pyassay::runtime {

struct FrameObject;

struct Traceback : Object {
  static Type type;
  Ref<Traceback> next;
  Ref<FrameObject> frame;
  int32_t offset;
  // -1 until somebody asks.
  int32_t line = -1;
  void trace(Tracer& tracer) { tracer(next, frame); }
};

struct BaseException : Object {
  static Type type;
  Ref<Tuple> arguments = {};
  Ref<Traceback> traceback = {};
  Ref<BaseException> context = {};
  Ref<BaseException> cause = {};
  Ref<Dict> dict = {};
  bool suppress_context = false;
  void trace(Tracer& tracer) { tracer(arguments, traceback, context, cause, dict); }
};
template <>
inline constexpr uint64_t family_of<BaseException> = type_flag::exception_family;

#define EXCEPTION(name, base) extern Type name;
#include "runtime/errors/exception_types.inc"
// A class, since it has two bases.
Type& exception_group_type();

// A new exception class for a native module, such as "struct.error". It lives for good.
Result<Ref<Type>> make_exception_class(Thread& thread, const char* qualified_name, Type& base);

// Records the frame, at its current position, in the pending exception's traceback.
void add_traceback(Thread& thread, Frame& frame);

// KeyError(key), even if the key is a tuple.
Failure raise_key_error(Thread& thread, View key);
// The OSError subclass for `error_number`; EINTR runs signal handlers first.
Failure raise_os_error(Thread& thread, int error_number, View filename = {}, View filename2 = {});
// An AttributeError or NameError whose `name`, and `obj` unless `object` is empty, are set.
Failure raise_about_name(Thread& thread, Type& type, std::string_view message, Str& name,
                         View object = {});
// Replaces the pending exception by a new one that has it as its cause.
Failure raise_from_pending(Thread& thread, Type& type, std::string_view message);
// Needs an instance of StopIteration.
View stop_iteration_value(BaseException& stop);

// Hands the pending exception to sys.unraisablehook. `message` replaces "Exception ignored in".
void report_unraisable(Thread& thread, View object, std::string_view message = {});
// warnings.warn(); fails if the filters make it an error.
Status warn(Thread& thread, Type& category, std::string_view message, int stack_level = 1);

}  // namespace pyassay::runtime
