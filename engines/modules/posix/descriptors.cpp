// Opening, reading, writing and duplicating descriptors.
#include <sys/ioctl.h>
#include <sys/sendfile.h>

#include <climits>
#include <cstdlib>

#include "modules/posix/posix.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::modules::posix {
namespace {

Result<int64_t> open_path(Thread& thread, const Path& path, int flags, int mode, Folder folder) {
  return blocking(
      thread, [&] { return openat(folder, path.c_str(), flags | O_CLOEXEC, mode); }, path.object);
}

// After EINTR the descriptor is closed all the same, so this must not try again.
Status close_one(Thread& thread, int descriptor) { return check(thread, close(descriptor)); }

void close_many(Thread&, int low, int high) { close_between(std::max(low, 0), high); }

Result<int64_t> duplicate(Thread& thread, int descriptor) {
  return checked(thread, fcntl(descriptor, F_DUPFD_CLOEXEC, 0));
}

Result<int64_t> duplicate_onto(Thread& thread, int source, int target, bool inheritable) {
  return checked(thread, inheritable ? dup2(source, target) : dup3(source, target, O_CLOEXEC));
}

template <class Read>
Result<Ref<Bytes>> read_with(Thread& thread, int64_t size, Read read_into) {
  if (size < 0) return raise_os_error(thread, EINVAL);
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, size));
  const int64_t count = TRY(blocking(thread, [&] { return read_into(bytes->data()); }));
  return shrink_bytes(std::move(bytes), count);
}

Result<Ref<Bytes>> read_some(Thread& thread, int descriptor, int64_t size) {
  return read_with(thread, size, [=](char* target) { return read(descriptor, target, size); });
}

Result<Ref<Bytes>> read_at(Thread& thread, int descriptor, int64_t size, int64_t offset) {
  return read_with(thread, size,
                   [=](char* target) { return pread(descriptor, target, size, offset); });
}

Result<int64_t> write_some(Thread& thread, int descriptor, Buffer& bytes) {
  return blocking(thread, [&] { return write(descriptor, bytes.data(), bytes.size()); });
}

Result<int64_t> write_at(Thread& thread, int descriptor, Buffer& bytes, int64_t offset) {
  return blocking(thread, [&] { return pwrite(descriptor, bytes.data(), bytes.size(), offset); });
}

Result<int64_t> send_file(Thread& thread, int target, int source, std::optional<int64_t> offset,
                          int64_t count) {
  return blocking(thread,
                  [&] { return sendfile(target, source, offset ? &*offset : nullptr, count); });
}

Result<Ref<Tuple>> make_pipe_with(Thread& thread, int flags) {
  int ends[2];
  TRY(check(thread, pipe2(ends, flags)));
  return make_tuple({View::small(ends[0]), View::small(ends[1])});
}
Result<Ref<Tuple>> make_pipe(Thread& thread) { return make_pipe_with(thread, O_CLOEXEC); }

Result<bool> is_inheritable(Thread& thread, int descriptor) {
  return (TRY(checked(thread, fcntl(descriptor, F_GETFD))) & FD_CLOEXEC) == 0;
}

Result<bool> is_blocking(Thread& thread, int descriptor) {
  return (TRY(checked(thread, fcntl(descriptor, F_GETFL))) & O_NONBLOCK) == 0;
}

Status set_blocking(Thread& thread, int descriptor, bool blocks) {
  int never_blocks = blocks ? 0 : 1;
  return check(thread, ioctl(descriptor, FIONBIO, &never_blocks));
}

bool is_terminal(Thread&, int descriptor) { return isatty(descriptor) != 0; }
View device_encoding(Thread&, int descriptor) {
  return isatty(descriptor) != 0 ? View("UTF-8"_name) : None;
}

Result<std::string> terminal_name(Thread& thread, int descriptor) {
  const char* const name = ttyname(descriptor);
  if (name == nullptr) return raise_os_error(thread, errno);
  return std::string(name);
}

StructSequenceType size_type{
    "os.terminal_size", "The size of a terminal, in characters.", {"columns", "lines"}};

Result<Ref<Tuple>> terminal_size(Thread& thread, int descriptor) {
  winsize size{};
  TRY(check(thread, ioctl(descriptor, TIOCGWINSZ, &size)));
  return size_type.make({make_int(size.ws_col), make_int(size.ws_row)});
}

const Member functions[] = {
    function<&open_path>("open(path, flags, mode=0o777, *, dir_fd=None)",
                         "Open a file, and return its descriptor."),
    function<&close_one>("close(fd)", "Close a descriptor."),
    function<&close_many>("closerange(fd_low, fd_high, /)",
                          "Close all from the first up to the second."),
    function<&duplicate>("dup(fd, /)", "Another descriptor for the same file."),
    function<&duplicate_onto>("dup2(fd, fd2, inheritable=True)", "Make fd2 a copy of fd."),
    function<&read_some>("read(fd, length, /)", "Read up to that many bytes."),
    function<&read_at>("pread(fd, length, offset, /)", "Read at an offset, without moving."),
    function<&write_some>("write(fd, data, /)", "Write some of the bytes, and return the count."),
    function<&write_at>("pwrite(fd, buffer, offset, /)", "Write at an offset, without moving."),
    function<&send_file>("sendfile(out_fd, in_fd, offset, count)", "Copy bytes between two files."),
    function<&returning<&lseek, int, int64_t, int>>("lseek(fd, position, whence, /)",
                                                    "Move to a position, and return it."),
    function<&performing<&ftruncate, int, int64_t>>("ftruncate(fd, length, /)",
                                                    "Set a file's size."),
    function<&performing<&fsync, Descriptor>>("fsync(fd)", "Write a file through to the disk."),
    function<&performing<&fdatasync, Descriptor>>("fdatasync(fd)",
                                                  "Write its content through to the disk."),
    function<&performing<&fchdir, Descriptor>>("fchdir(fd)",
                                               "Make an open folder the current one."),
    function<&performing<&fchmod, int, int>>("fchmod(fd, mode)",
                                             "Change an open file's permissions."),
    function<&performing<&fchown, int, AccountNumber, AccountNumber>>(
        "fchown(fd, uid, gid)", "Change its owner and group."),
    function<&performing<&lockf, int, int, int64_t>>("lockf(fd, command, length, /)",
                                                     "Lock, test or unlock part of a file."),
    function<&make_pipe>("pipe()", "A new pipe's ends for reading and writing."),
    function<&make_pipe_with>("pipe2(flags, /)", "Like pipe(), with flags."),
    function<&open_terminal_pair>("openpty()", "The two ends of a new pseudo-terminal."),
    function<&log_in>("login_tty(fd, /)",
                      "Start a session with this terminal as its standard streams."),
    function<&is_inheritable>("get_inheritable(fd, /)",
                              "Whether programs that this one runs get the descriptor."),
    function<&set_inheritable>("set_inheritable(fd, inheritable, /)", "Say whether they get it."),
    function<&is_blocking>("get_blocking(fd, /)", "Whether reads and writes wait."),
    function<&set_blocking>("set_blocking(fd, blocking, /)", "Say whether they wait."),
    function<&is_terminal>("isatty(fd, /)", "Whether the descriptor is a terminal."),
    function<&terminal_name>("ttyname(fd, /)", "The terminal's device file."),
    function<&device_encoding>("device_encoding(fd)", "A terminal's encoding, or None."),
    function<&terminal_size>("get_terminal_size(fd=1, /)", "A terminal's columns and lines."),
    function<&returning<&tcgetpgrp, int>>("tcgetpgrp(fd, /)",
                                          "A terminal's foreground process group."),
    function<&performing<&tcsetpgrp, int, int>>("tcsetpgrp(fd, pgid, /)", "Set that group."),
};

constexpr NamedConstant constants[] = {
    C_CONSTANT(O_RDONLY),  C_CONSTANT(O_WRONLY),    C_CONSTANT(O_RDWR),     C_CONSTANT(O_ACCMODE),
    C_CONSTANT(O_APPEND),  C_CONSTANT(O_ASYNC),     C_CONSTANT(O_CLOEXEC),  C_CONSTANT(O_CREAT),
    C_CONSTANT(O_DIRECT),  C_CONSTANT(O_DIRECTORY), C_CONSTANT(O_DSYNC),    C_CONSTANT(O_EXCL),
    C_CONSTANT(O_FSYNC),   C_CONSTANT(O_LARGEFILE), C_CONSTANT(O_NDELAY),   C_CONSTANT(O_NOATIME),
    C_CONSTANT(O_NOCTTY),  C_CONSTANT(O_NOFOLLOW),  C_CONSTANT(O_NONBLOCK), C_CONSTANT(O_PATH),
    C_CONSTANT(O_RSYNC),   C_CONSTANT(O_SYNC),      C_CONSTANT(O_TMPFILE),  C_CONSTANT(O_TRUNC),
    C_CONSTANT(F_OK),      C_CONSTANT(R_OK),        C_CONSTANT(W_OK),       C_CONSTANT(X_OK),
    C_CONSTANT(F_LOCK),    C_CONSTANT(F_TEST),      C_CONSTANT(F_TLOCK),    C_CONSTANT(F_ULOCK),
    C_CONSTANT(SEEK_DATA), C_CONSTANT(SEEK_HOLE)};

}  // namespace

Result<Ref<Tuple>> open_terminal_pair(Thread& thread) {
  constexpr int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
  const auto controller = static_cast<int>(TRY(checked(thread, posix_openpt(flags))));
  const int terminal = unlockpt(controller) == 0 ? open(ptsname(controller), flags) : -1;
  if (terminal >= 0) return make_tuple({View::small(controller), View::small(terminal)});
  const Failure failure = raise_os_error(thread, errno);
  close(controller);
  return failure;
}

Status log_in(Thread& thread, Descriptor terminal) {
  setsid();  // It fails if this process leads a session already, which is as good.
  TRY(check(thread, ioctl(terminal, TIOCSCTTY, 0)));
  for (int standard = 0; standard <= STDERR_FILENO; ++standard) {
    TRY(check(thread, dup2(terminal, standard)));
  }
  return terminal > STDERR_FILENO ? close_one(thread, terminal) : Status{};
}

void close_between(int low, int high) {
  if (low >= high || close_range(low, high - 1, 0) == 0) return;
  for (const int64_t limit = std::min<int64_t>(high, sysconf(_SC_OPEN_MAX)); low < limit; ++low)
    close(low);
}

void add_descriptor_functions(Module& module) {
  module.add(functions);
  module.add(size_type);
  add_constants(module, constants);
}

}  // namespace pyassay::modules::posix
