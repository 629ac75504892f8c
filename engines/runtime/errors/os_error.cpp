// OSError, which picks its subclass by error number.
#include <cerrno>

#include "runtime/errors/layouts.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

Type& subclass_for(int64_t number) {
  switch (number) {
    case EAGAIN:
    case EALREADY:
    case EINPROGRESS: return BlockingIOError;
    case EPIPE:
    case ESHUTDOWN: return BrokenPipeError;
    case ECHILD: return ChildProcessError;
    case ECONNABORTED: return ConnectionAbortedError;
    case ECONNREFUSED: return ConnectionRefusedError;
    case ECONNRESET: return ConnectionResetError;
    case EEXIST: return FileExistsError;
    case ENOENT: return FileNotFoundError;
    case EISDIR: return IsADirectoryError;
    case ENOTDIR: return NotADirectoryError;
    case EINTR: return InterruptedError;
    case EACCES:
    case EPERM: return PermissionError;
    case ESRCH: return ProcessLookupError;
    case ETIMEDOUT: return TimeoutError;
    default: return OSError;
  }
}

// (errno, strerror[, filename[, winerror[, filename2]]])
bool has_details(const Arguments& arguments) {
  return arguments.count >= 2 && arguments.count <= 5;
}

// A subclass that overrides only __init__ may take other arguments, so __new__ leaves them alone.
bool waits_for_initializer(Type& type) {
  return type.has(type_flag::heap) &&
         type.lookup("__init__"_name) != OSError.lookup("__init__"_name) &&
         type.lookup("__new__"_name) == OSError.lookup("__new__"_name);
}

Status fill(Thread& thread, OsException& self, const Arguments& arguments) {
  TRY(initialize_exception(thread, self, arguments));
  if (!has_details(arguments)) return {};
  self.number = arguments[0];
  self.message = arguments[1];
  if (arguments.count < 3 || arguments[2].is_none()) return {};
  if (self.actual_type == &BlockingIOError && (has_index(arguments[2]) || is_float(arguments[2]))) {
    self.written = TRY(to_size(thread, arguments[2], &ValueError));
    return {};
  }
  self.filename = arguments[2];
  if (arguments.count == 5 && !arguments[4].is_none()) self.filename2 = arguments[4];
  self.arguments = make_tuple(arguments.positional().first(2));
  return {};
}

Result<Ref<BaseException>> create(Thread& thread, Type& type, const Arguments& arguments) {
  if (waits_for_initializer(type)) return allocate_exception(type, empty_tuple());
  const bool picks = &type == &OSError && has_details(arguments) && is_int(arguments[0]);
  Ref<BaseException> made = allocate_exception(
      picks ? subclass_for(int_as_int64(arguments[0]).value_or(0)) : type, empty_tuple());
  TRY(fill(thread, static_cast<OsException&>(*made), arguments));
  return made;
}

Status initialize(Thread& thread, OsException& self, const Arguments& arguments) {
  return waits_for_initializer(*self.actual_type) ? fill(thread, self, arguments) : Status{};
}

Result<Ref<Str>> to_text(Thread& thread, OsException& self) {
  if (!self.filename && !(self.number && self.message)) return exception_to_str(thread, self);
  const Ref<Str> number = TRY(to_str(thread, Value(self.number.or_none())));
  const Ref<Str> message = TRY(to_str(thread, Value(self.message.or_none())));
  std::string text = fmt::format("[Errno {}] {}", number, message);
  if (self.filename) {
    text += ": " + TRY(repr(thread, Value(self.filename)))->utf8();
    if (self.filename2) text += " -> " + TRY(repr(thread, Value(self.filename2)))->utf8();
  }
  return make_str(text);
}

Ref<Tuple> reduce(Thread&, OsException& self) {
  Ref<Tuple> arguments = self.arguments;
  if (arguments->size() == 2 && self.filename) {
    const View all[] = {(*arguments)[0], (*arguments)[1], self.filename, None, self.filename2};
    arguments = make_tuple(Views(all, self.filename2 ? 5 : 3));
  }
  return reduce_exception(self, *arguments, self.dict.get());
}

Result<int64_t> get_written(Thread& thread, OsException& self) {
  if (self.written == -1) return thread.raise(AttributeError, "characters_written");
  return self.written;
}
Status set_written(Thread& thread, OsException& self, View value) {
  if (!value) TRY(get_written(thread, self));
  self.written = value ? TRY(to_size(thread, value, &ValueError)) : -1;
  return {};
}

constexpr Member members[] = {
    slot<Slot::New, &create>(),
    slot<Slot::Initialize, &initialize>(),
    slot<Slot::Str, &to_text>(),
    method<&reduce>("__reduce__()", "How to pickle the exception."),
    writable_field<&OsException::number>("errno"),
    writable_field<&OsException::message>("strerror"),
    writable_field<&OsException::filename>("filename"),
    writable_field<&OsException::filename2>("filename2"),
    attribute<&get_written, &set_written>("characters_written"),
};

}  // namespace

constinit const Members os_error_members = members;

Failure raise_os_error(Thread& thread, int error_number, View filename, View filename2) {
  if (error_number == EINTR) TRY(thread.poll());
  const Ref<Str> message = make_str(error_number != 0 ? std::strerror(error_number) : "Error");
  const View values[] = {View::small(error_number), message, filename, View::small(0), filename2};
  const int64_t count = filename2 ? 5 : filename ? 3 : 2;
  return thread.raise(TRY(create(thread, OSError, {values, count})));
}

}  // namespace pyassay::runtime
