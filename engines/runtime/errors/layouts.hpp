// The exceptions that have fields of their own, and the member tables of all exception types.
#pragma once

#include "runtime/core/member.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::runtime {

struct ExitException : BaseException {
  static constexpr Type& type = SystemExit;
  Value code = {};
  void trace(Tracer& tracer) {
    BaseException::trace(tracer);
    tracer(code);
  }
};

struct StopException : BaseException {
  static constexpr Type& type = StopIteration;
  Value value = {};
  void trace(Tracer& tracer) {
    BaseException::trace(tracer);
    tracer(value);
  }
};

struct NameException : BaseException {
  static constexpr Type& type = NameError;
  Value name = {};
  void trace(Tracer& tracer) {
    BaseException::trace(tracer);
    tracer(name);
  }
};

struct AttributeException : BaseException {
  static constexpr Type& type = AttributeError;
  Value name = {};
  Value object = {};
  void trace(Tracer& tracer) {
    BaseException::trace(tracer);
    tracer(name, object);
  }
};

struct ImportException : BaseException {
  static constexpr Type& type = ImportError;
  Value message = {};
  Value name = {};
  Value path = {};
  Value name_from = {};
  void trace(Tracer& tracer) {
    BaseException::trace(tracer);
    tracer(message, name, path, name_from);
  }
};

struct SyntaxException : BaseException {
  static constexpr Type& type = SyntaxError;
  Value message = {};
  Value filename = {};
  Value line = {};
  Value offset = {};
  Value text = {};
  Value end_line = {};
  Value end_offset = {};
  Value print_file_and_line = {};
  void trace(Tracer& tracer) {
    BaseException::trace(tracer);
    tracer(message, filename, line, offset, text, end_line, end_offset, print_file_and_line);
  }
};

struct OsException : BaseException {
  static constexpr Type& type = OSError;
  Value number = {};
  Value message = {};
  Value filename = {};
  Value filename2 = {};
  // BlockingIOError.characters_written; -1 if unset.
  int64_t written = -1;
  void trace(Tracer& tracer) {
    BaseException::trace(tracer);
    tracer(number, message, filename, filename2);
  }
};

// The three subclasses of UnicodeError.
struct UnicodeException : BaseException {
  Value encoding = {};
  Value object = {};
  Value reason = {};
  int64_t start = 0;
  int64_t end = 0;
  void trace(Tracer& tracer) {
    BaseException::trace(tracer);
    tracer(encoding, object, reason);
  }
};

struct GroupException : BaseException {
  static constexpr Type& type = BaseExceptionGroup;
  Value message = {};
  // Never null or empty.
  Ref<Tuple> exceptions = {};
  void trace(Tracer& tracer) {
    BaseException::trace(tracer);
    tracer(message, exceptions);
  }
};

inline bool is_exception_class(View value) {
  return is<Type>(value) && as<Type>(value).has(type_flag::exception_family);
}

// An instance of any exception type, with `args` set and every other field empty.
Ref<BaseException> allocate_exception(Type& type, Ref<Tuple> arguments);

// What BaseException's __init__ and __str__ do.
Status initialize_exception(Thread& thread, BaseException& self, const Arguments& arguments);
Result<Ref<Str>> exception_to_str(Thread& thread, BaseException& self);
// The result of __reduce__. `state` may be null.
Ref<Tuple> reduce_exception(BaseException& self, Tuple& arguments, Dict* state);

extern const Members base_exception_members, plain_exception_members, exit_members, stop_members,
    key_error_members, name_error_members, attribute_error_members, import_error_members,
    syntax_error_members, os_error_members, encode_error_members, decode_error_members,
    translate_error_members, unicode_error_fields, group_members;

}  // namespace pyassay::runtime
