// fcntl: control of descriptors, and file locks. https://docs.python.org/3.12/library/fcntl.html
#include <fcntl.h>
#include <sys/file.h>
#include <sys/ioctl.h>

#include <algorithm>

#include "modules/constants.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace {

// The system writes as much as the request needs, so it gets a copy with room to spare.
constexpr int64_t largest_argument = 1024;

// `send` takes an int or an address. A buffer is updated if `mutates` and it can be.
template <class Send>
Result<Value> control(Thread& thread, View argument, bool mutates, const char* name, Send send) {
  if (!has_buffer(argument) && !is<Str>(argument)) {
    const auto number = static_cast<int>(TRY(to_int64(thread, argument)));
    return make_int(TRY(blocking(thread, [&] { return send(number); })));
  }
  Buffer given;
  TRY(given.acquire(
      thread, is<Str>(argument) ? Value(make_bytes(as<Str>(argument).utf8())) : Value(argument)));
  const bool updates = mutates && !given.info().is_read_only;
  if (!updates && given.size() > largest_argument)
    return thread.raise(ValueError, "{} string arg too long", name);
  std::string copy(given.view());
  copy.resize(given.size() + largest_argument);
  const int64_t outcome = TRY(blocking(thread, [&] { return send(copy.data()); }));
  copy.resize(given.size());
  if (!updates) return make_bytes(copy);
  std::copy(copy.begin(), copy.end(), given.data());
  return make_int(outcome);
}

Result<Value> control_file(Thread& thread, Descriptor file, int command, View argument) {
  return control(thread, argument, false, "fcntl",
                 [&](auto value) { return fcntl(file, command, value); });
}

Result<Value> control_device(Thread& thread, Descriptor file, int64_t request, View argument,
                             bool mutates) {
  return control(thread, argument, mutates, "ioctl",
                 [&](auto value) { return ioctl(file, request, value); });
}

Status lock_file(Thread& thread, Descriptor file, int operation) {
  TRY(blocking(thread, [&] { return flock(file, operation); }));
  return {};
}

Status lock_range(Thread& thread, Descriptor file, int operation, int64_t length, int64_t start,
                  int whence) {
  if (operation != LOCK_UN && (operation & (LOCK_SH | LOCK_EX)) == 0) {
    return thread.raise(ValueError, "unrecognized lockf argument");
  }
  struct flock range{};
  range.l_type = operation == LOCK_UN ? F_UNLCK : (operation & LOCK_SH) != 0 ? F_RDLCK : F_WRLCK;
  range.l_whence = static_cast<short>(whence);
  range.l_start = start;
  range.l_len = length;
  TRY(blocking(thread, [&] {
    return fcntl(file, (operation & LOCK_NB) != 0 ? F_SETLK : F_SETLKW, &range);
  }));
  return {};
}

const Member functions[] = {
    function<&control_file>("fcntl(fd, cmd, arg=0, /)", "Perform a command on a descriptor."),
    function<&control_device>("ioctl(fd, request, arg=0, mutate_flag=True, /)",
                              "Make a request of a device."),
    function<&lock_file>("flock(fd, operation, /)", "Lock or unlock a whole file."),
    function<&lock_range>("lockf(fd, cmd, len=0, start=0, whence=0, /)",
                          "Lock or unlock part of a file."),
};

constexpr NamedConstant constants[] = {
    C_CONSTANT(F_DUPFD),      C_CONSTANT(F_DUPFD_CLOEXEC), C_CONSTANT(F_GETFD),
    C_CONSTANT(F_SETFD),      C_CONSTANT(F_GETFL),         C_CONSTANT(F_SETFL),
    C_CONSTANT(F_GETLK),      C_CONSTANT(F_SETLK),         C_CONSTANT(F_SETLKW),
    C_CONSTANT(F_GETOWN),     C_CONSTANT(F_SETOWN),        C_CONSTANT(F_RDLCK),
    C_CONSTANT(F_WRLCK),      C_CONSTANT(F_UNLCK),         C_CONSTANT(F_GETPIPE_SZ),
    C_CONSTANT(F_SETPIPE_SZ), C_CONSTANT(FD_CLOEXEC),      C_CONSTANT(FASYNC),
    C_CONSTANT(LOCK_SH),      C_CONSTANT(LOCK_EX),         C_CONSTANT(LOCK_NB),
    C_CONSTANT(LOCK_UN)};

Status populate(Thread&, Module& module) {
  add_constants(module, constants);
  return {};
}

}  // namespace

extern const NativeModule fcntl_module{"fcntl", "Control of descriptors, and file locks.",
                                       functions, &populate};

}  // namespace pyassay::modules
