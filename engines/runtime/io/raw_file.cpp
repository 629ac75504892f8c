// The FileIO class.
#include "runtime/io/raw_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/core/member_appearance.hpp"
#include "runtime/errors/warnings.hpp"
#include "runtime/system/system_call.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::runtime::io {
namespace {

Status check_open(Thread& thread, const RawFile& self) {
  if (self.descriptor < 0) return thread.raise(ValueError, "I/O operation on closed file");
  return {};
}

Status check_access(Thread& thread, const RawFile& self, bool allowed, const char* access) {
  TRY(check_open(thread, self));
  if (!allowed) return raise_unsupported(thread, fmt::format("File not open for {}", access));
  return {};
}

Result<int64_t> unless_it_would_block(Thread& thread, Result<int64_t> count) {
  return count.failed() && thread.catch_exception(BlockingIOError) ? would_block : count;
}

// Sets the file's abilities, and gives the flags for open().
Result<int> apply_mode(Thread& thread, RawFile& self, std::string_view mode) {
  if (mode.find_first_not_of("rwxab+") != std::string_view::npos) {
    return thread.raise(ValueError, "invalid mode: {}", mode);
  }
  const size_t kind = mode.find_first_of("rwxa");
  const size_t plus = mode.find('+');
  if (kind == std::string_view::npos || kind != mode.find_last_of("rwxa") ||
      plus != mode.rfind('+')) {
    return thread.raise(
        ValueError, "Must have exactly one of create/read/write/append mode and at most one plus");
  }
  const bool updates = plus != std::string_view::npos;
  self.is_created = mode[kind] == 'x';
  self.is_appending = mode[kind] == 'a';
  self.is_readable = mode[kind] == 'r' || updates;
  self.is_writable = mode[kind] != 'r' || updates;
  const int access = updates ? O_RDWR : self.is_readable ? O_RDONLY : O_WRONLY;
  return access | O_CLOEXEC | (mode[kind] != 'r' ? O_CREAT : 0) |
         (mode[kind] == 'w' ? O_TRUNC : 0) | (self.is_created ? O_EXCL : 0) |
         (self.is_appending ? O_APPEND : 0);
}

Result<int> open_named(Thread& thread, View file, const std::string& path, int flags, View opener) {
  if (opener.is_none()) {
    return static_cast<int>(
        TRY(blocking(thread, [&] { return ::open(path.c_str(), flags, 0666); }, file)));
  }
  const Value opened = TRY(call(thread, opener, file, make_int(flags)));
  if (!is_int(opened)) return thread.raise(TypeError, "expected integer from opener");
  const int descriptor = TRY(to_int32(thread, opened));
  if (descriptor < 0) return thread.raise(ValueError, "opener returned {}", descriptor);
  TRY(set_inheritable(thread, descriptor, false));
  return descriptor;
}

Status adopt_descriptor(Thread& thread, RawFile& self, View file, int descriptor) {
  struct stat status{};
  TRY(check(thread, fstat(descriptor, &status)));
  if (S_ISDIR(status.st_mode)) return raise_os_error(thread, EISDIR, file);
  if (status.st_blksize > 1) self.block_size = status.st_blksize;
  TRY(set_attribute(thread, self, "name"_name, file));
  if (self.is_appending && lseek(descriptor, 0, SEEK_END) < 0 && errno != ESPIPE) {
    return raise_os_error(thread, errno);
  }
  self.descriptor = descriptor;
  self.is_closed = false;
  self.is_seekable.reset();
  return {};
}

Status release_descriptor(Thread& thread, RawFile& self) {
  const int descriptor = std::exchange(self.descriptor, -1);
  if (descriptor < 0 || !self.owns_descriptor) return {};
  return check(thread, unlocked([=] { return ::close(descriptor); }));
}

Status initialize(Thread& thread, RawFile& self, View file, const std::string& mode, bool closes,
                  View opener) {
  return self.open(thread, file, mode, closes, opener);
}

Status warn_if_open(Thread& thread, RawFile& self, View source) {
  if (self.descriptor >= 0 && self.owns_descriptor) {
    warn_of_unclosed(thread, source, fmt::format("unclosed file {}", TRY(repr(thread, source))));
  }
  return {};
}

Status close(Thread& thread, RawFile& self) {
  Result<Value> flushed = call_method(thread, raw_base_type, "close"_name, self);
  const Ref<BaseException> failure = thread.take_exception();
  if (self.is_finalizing && warn_if_open(thread, self, self).failed()) thread.take_exception();
  if (release_descriptor(thread, self).failed()) {
    if (failure) thread.pending_exception->context = failure;
    return Failure{};
  }
  return flushed.failed() ? thread.restore(failure) : Status{};
}

Result<Value> read_all(Thread& thread, RawFile& self) {
  TRY(check_open(thread, self));
  struct stat status{};
  const off_t position = lseek(self.descriptor, 0, SEEK_CUR);
  const bool has_size =
      position >= 0 && fstat(self.descriptor, &status) == 0 && status.st_size > position;
  // One byte more lets the second read see the end without a bigger block.
  Ref<Bytes> all = TRY(
      Bytes::uninitialized(thread, has_size ? status.st_size - position + 1 : default_buffer_size));
  for (int64_t size = 0;;) {
    if (size == all->size()) {
      Ref<Bytes> grown = TRY(Bytes::uninitialized(thread, 2 * size));
      std::copy_n(all->data(), size, grown->data());
      all = std::move(grown);
    }
    const int64_t count = TRY(self.read(thread, all->data() + size, all->size() - size));
    if (count == would_block && size == 0) return None;
    if (count <= 0) return shrink_bytes(std::move(all), size);
    size += count;
  }
}

Result<Value> read_some(Thread& thread, RawFile& self, SizeLimit size) {
  TRY(check_access(thread, self, self.is_readable, "reading"));
  if (size < 0) return read_all(thread, self);
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, size));
  const int64_t count = TRY(self.read(thread, bytes->data(), size));
  if (count == would_block) return None;
  return shrink_bytes(std::move(bytes), count);
}

Result<Value> read_into(Thread& thread, RawFile& self, WritableBuffer& target) {
  return count_or_none(TRY(self.read(thread, target.data(), target.size())));
}

Result<Value> write_some(Thread& thread, RawFile& self, Buffer& bytes) {
  return count_or_none(TRY(self.write(thread, bytes.view())));
}

Result<int64_t> seek(Thread& thread, RawFile& self, int64_t position, int whence) {
  TRY(check_open(thread, self));
  return checked(thread, lseek(self.descriptor, position, whence));
}

Result<int64_t> tell(Thread& thread, RawFile& self) { return seek(thread, self, 0, SEEK_CUR); }

Result<int64_t> truncate(Thread& thread, RawFile& self, std::optional<int64_t> wanted) {
  TRY(check_access(thread, self, self.is_writable, "writing"));
  const int64_t size = wanted ? *wanted : TRY(tell(thread, self));
  TRY(check(thread, ftruncate(self.descriptor, size)));
  return size;
}

template <auto member>
Result<Value> while_open(Thread& thread, RawFile& self) {
  TRY(check_open(thread, self));
  return to_value(self.*member);
}

Result<bool> is_seekable(Thread& thread, RawFile& self) {
  TRY(check_open(thread, self));
  if (!self.is_seekable) self.is_seekable = lseek(self.descriptor, 0, SEEK_CUR) >= 0;
  return *self.is_seekable;
}

Result<bool> is_terminal(Thread& thread, RawFile& self) {
  TRY(check_open(thread, self));
  return isatty(self.descriptor) != 0;
}

bool get_closed(Thread&, RawFile& self) { return self.descriptor < 0; }

std::string get_mode(Thread&, RawFile& self) {
  const char kind = self.is_created ? 'x' : self.is_appending ? 'a' : self.is_readable ? 'r' : 'w';
  return fmt::format("{}b{}", kind, self.is_readable && self.is_writable ? "+" : "");
}

Result<std::string> describe(Thread& thread, RawFile& self) {
  if (self.descriptor < 0) return fmt::format("<{} [closed]>", type_name(self));
  const ReprGuard guard(self);
  if (guard.is_recursive()) return raise_reentrant_repr(thread, self);
  std::string name = TRY(describe_attribute(thread, self, "name"_name));
  if (name.empty()) name = fmt::format(" fd={}", self.descriptor);
  return fmt::format("<{}{} mode='{}' closefd={}>", type_name(self), name, get_mode(thread, self),
                     self.owns_descriptor ? "True" : "False");
}

const Member members[] = {
    slot<Slot::New, &create_blank<RawFile>>(),
    initializer<&initialize, "FileIO(file, mode='r', closefd=True, opener=None)">(),
    slot<Slot::Repr, &describe>(),
    method<&read_some>("read(size=-1, /)", "Up to `size` bytes, or None if none are ready."),
    method<&read_all>("readall()", "Everything up to the end."),
    method<&read_into>("readinto(buffer, /)", "Read into a buffer, and return the count."),
    method<&write_some>("write(b, /)", "Write some of the bytes, and return the count."),
    method<&seek>("seek(pos, whence=0, /)", "Move to a position, and return it."),
    method<&tell>("tell()", "The position."),
    method<&truncate>("truncate(size=None, /)", "Cut the file off at a size, or at the position."),
    method<&close>("close()", "Close the file, unless it is closed."),
    method<&is_seekable>("seekable()", "Whether seek() and tell() work."),
    method<&while_open<&RawFile::is_readable>>("readable()", "Whether the file can be read."),
    method<&while_open<&RawFile::is_writable>>("writable()", "Whether the file can be written."),
    method<&while_open<&RawFile::descriptor>>("fileno()", "The file descriptor."),
    method<&is_terminal>("isatty()", "Whether the file is a terminal."),
    method<&warn_if_open>("_dealloc_warn(source, /)", "Warn that `source` was never closed."),
    attribute<&get_closed>("closed"),
    attribute<&get_mode>("mode"),
    shown_as_attribute(field<&RawFile::owns_descriptor>("closefd")),
    field<&RawFile::block_size>("_blksize"),
};

}  // namespace

Type RawFile::type{layout_of<RawFile>, "_io.FileIO", members,
                   stream_options(&raw_base_type, "An unbuffered file.", &unpicklable_members)};

Status RawFile::open(Thread& thread, View file, std::string_view mode, bool closes, View opener) {
  TRY(release_descriptor(thread, *this));
  int given = -1;
  std::string path;
  if (has_index(file) && TRY(to_size(thread, file, nullptr)) <= INT32_MAX &&
      TRY(to_size(thread, file, nullptr)) >= INT32_MIN) {
    given = TRY(to_int32(thread, file));
    if (given < 0) return thread.raise(ValueError, "negative file descriptor");
  } else {
    path = TRY(to_system_text(thread, file));
  }
  const int flags = TRY(apply_mode(thread, *this, mode));
  owns_descriptor = closes;
  if (given >= 0) return adopt_descriptor(thread, *this, file, given);
  if (!closes) return thread.raise(ValueError, "Cannot use closefd=False with file name");
  const int opened = TRY(open_named(thread, file, path, flags, opener));
  const Status adopted = adopt_descriptor(thread, *this, file, opened);
  if (adopted.failed()) ::close(opened);
  return adopted;
}

Result<int64_t> RawFile::read(Thread& thread, char* target, int64_t size) const {
  TRY(check_access(thread, *this, is_readable, "reading"));
  return unless_it_would_block(
      thread, blocking(thread, [=, source = descriptor] { return ::read(source, target, size); }));
}

Result<int64_t> RawFile::write(Thread& thread, std::string_view bytes) const {
  TRY(check_access(thread, *this, is_writable, "writing"));
  const auto send = [=, target = descriptor] {
    return ::write(target, bytes.data(), bytes.size());
  };
  return unless_it_would_block(thread, blocking(thread, send));
}

}  // namespace pyassay::runtime::io
