// How a buffered file reads, writes and seeks through its raw file.
#include <cerrno>

#include "runtime/io/buffered_file.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/str_builder.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::runtime::io {
namespace {

void discard(BufferedFile& file) {
  file.start = file.end = 0;
  file.holds_output = false;
}

[[gnu::cold]] Status take_busy_lock(Thread& thread, BufferedFile& file) {
  if (file.lock.taker() == thread.serial_number)
    return thread.raise(RuntimeError, "reentrant call inside {}", TRY(repr(thread, file)));
  if (!can_still_run(file.lock.taker())) {
    // A fork or the program's end cut that thread off as it was passing the buffer to the system.
    discard(file);
    file.lock = {};
  }
  file.lock.acquire_whatever_happens(thread);
  return {};
}

// One operation on an open file, during which no other may begin.
class Operation {
 public:
  explicit Operation(BufferedFile& file) : file_(file) {}
  ~Operation() {
    if (has_begun_) file_.lock.release();
  }
  Operation(const Operation&) = delete;
  Operation& operator=(const Operation&) = delete;

  Status begin(Thread& thread, const char* if_closed) {
    TRY(check_open(thread, if_closed));
    has_begun_ = file_.lock.try_acquire(thread);
    if (has_begun_) return {};
    TRY(take_busy_lock(thread, file_));
    has_begun_ = true;
    return check_open(thread, if_closed);
  }

 private:
  PYASSAY_INLINE Status check_open(Thread& thread, const char* if_closed) const {
    if (TRY(file_.raw_is_closed(thread)) && file_.unread() == 0)
      return thread.raise(ValueError, "{}", if_closed);
    return file_.check_attached(thread);
  }

  BufferedFile& file_;
  bool has_begun_ = false;
};

std::string_view held(const BufferedFile& file) {
  return file.storage->view().substr(file.start, file.end - file.start);
}

std::string_view take(BufferedFile& file, int64_t most) {
  const std::string_view bytes = held(file).substr(0, std::min(most, file.unread()));
  file.start += std::ssize(bytes);
  return bytes;
}

void store(BufferedFile& file, std::string_view bytes) {
  std::copy(bytes.begin(), bytes.end(), file.storage->data() + file.end);
  file.end += std::ssize(bytes);
  file.holds_output = true;
}

Result<int64_t> transferred(Thread& thread, View outcome, int64_t most, const char* method) {
  if (outcome.is_none()) return would_block;
  Result<int64_t> converted = to_size(thread, outcome, &ValueError);
  if (converted.failed()) {
    return raise_from_pending(thread, OSError, fmt::format("raw {}() failed", method));
  }
  const int64_t count = converted.take();
  if (count >= 0 && count <= most) return count;
  return thread.raise(OSError,
                      "raw {}() returned invalid length {} (should have been between 0 and {})",
                      method, count, most);
}

// A raw file written in Python gets memory of its own, since it may keep the view.
Result<int64_t> read_raw(Thread& thread, BufferedFile& file, char* target, int64_t size) {
  if (file.direct != nullptr) return file.direct->read(thread, target, size);
  // A raw file may give less than was asked for, so a huge request needs no huge scratch.
  size = std::min(size, int64_t{16} << 20);
  const Ref<ByteArray> scratch = make<ByteArray>();
  TRY(scratch->resize(thread, size));
  std::fill_n(scratch->data(), size, '\0');
  const Value view = TRY(make_memoryview(thread, scratch));
  const Value outcome = TRY(call_patiently(thread, file.raw, "readinto"_name, view));
  const int64_t count = TRY(transferred(thread, outcome, size, "readinto"));
  if (count > 0) std::copy_n(scratch->data(), std::min(count, scratch->size()), target);
  return count;
}

Result<int64_t> write_raw(Thread& thread, BufferedFile& file, std::string_view bytes) {
  if (file.direct != nullptr) return file.direct->write(thread, bytes);
  const Value view = TRY(make_memoryview(thread, TRY(copy_to_bytes(thread, bytes))));
  const Value outcome = TRY(call_patiently(thread, file.raw, "write"_name, view));
  return transferred(thread, outcome, std::ssize(bytes), "write");
}

Result<int64_t> to_position(Thread& thread, View outcome) {
  const int64_t position = TRY(to_size(thread, outcome, &ValueError));
  if (position >= 0) return position;
  return thread.raise(OSError, "Raw stream returned invalid position {}", position);
}

Result<int64_t> seek_raw(Thread& thread, BufferedFile& file, int64_t target, int whence) {
  return to_position(
      thread, TRY(call_method(thread, file.raw, "seek"_name, make_int(target), make_int(whence))));
}

Failure raise_would_block(Thread& thread, int64_t written) {
  return thread.raise(as_ref<BaseException>(
      TRY(call(thread, BlockingIOError, make_int(EAGAIN),
               make_str("write could not complete without blocking"), make_int(written)))));
}

// False if the raw file would block; what is left is then at the front of the buffer.
Result<bool> try_to_drain(Thread& thread, BufferedFile& file) {
  if (!file.holds_output) return true;
  while (file.start < file.end) {
    const int64_t count = TRY(write_raw(thread, file, held(file)));
    if (count == would_block) {
      std::memmove(file.storage->data(), held(file).data(), held(file).size());
      file.end -= std::exchange(file.start, 0);
      return false;
    }
    file.start += count;
    // A signal may be why the write was partial, and the next could block for ever.
    TRY(thread.poll());
  }
  discard(file);
  return true;
}

Status drain(Thread& thread, BufferedFile& file) {
  return TRY(try_to_drain(thread, file)) ? Status{} : raise_would_block(thread, 0);
}

Status undo_read_ahead(Thread& thread, BufferedFile& file) {
  if (file.holds_output) return {};
  if (file.unread() > 0) TRY(seek_raw(thread, file, -file.unread(), SEEK_CUR));
  discard(file);
  return {};
}

// Needs nothing to be unread.
Result<int64_t> refill(Thread& thread, BufferedFile& file) {
  TRY(drain(thread, file));
  discard(file);
  const int64_t count = TRY(read_raw(thread, file, file.storage->data(), file.storage->size()));
  file.end = std::max<int64_t>(count, 0);
  return count;
}

PYASSAY_INLINE Status write_all(Thread& thread, BufferedFile& file, std::string_view bytes) {
  TRY(undo_read_ahead(thread, file));
  std::string_view rest = bytes;
  const auto room = [&] { return static_cast<size_t>(file.storage->size() - file.end); };
  if (rest.size() > room() && TRY(try_to_drain(thread, file))) {
    while (rest.size() > room()) {
      const int64_t count = TRY(write_raw(thread, file, rest));
      if (count == would_block) break;
      rest.remove_prefix(count);
      TRY(thread.poll());
    }
  }
  const std::string_view accepted = rest.substr(0, room());
  store(file, accepted);
  const int64_t refused = std::ssize(rest) - std::ssize(accepted);
  return refused > 0 ? raise_would_block(thread, std::ssize(bytes) - refused) : Status{};
}

Result<Value> read_rest(Thread& thread, BufferedFile& file) {
  Operation operation(file);
  TRY(operation.begin(thread, "read of closed file"));
  TRY(drain(thread, file));
  StrBuilder all;
  all.append(take(file, INT64_MAX));
  discard(file);
  const bool at_once = !TRY(get_optional_attribute(thread, file.raw, "readall"_name)).empty();
  Str& method = at_once ? "readall"_name : "read"_name;
  // The first part is often the only one, and then needs no copy.
  Value first;
  for (;;) {
    Value part = TRY(call_method(thread, file.raw, method));
    if (!part.is_none() && !is<Bytes>(part)) {
      return thread.raise(TypeError, "{}() should return bytes", method);
    }
    const bool is_last = at_once || part.is_none() || as<Bytes>(part).size() == 0;
    if (all.size() == 0) {
      if (is_last) return first ? first : part;
      if (!first && is_exactly<Bytes>(part)) {
        first = std::move(part);
        continue;
      }
      if (first) all.append(as<Bytes>(first).view());
    }
    if (!part.is_none()) all.append(as<Bytes>(part).view());
    if (is_last) return all.finish_bytes(thread);
    TRY(all.check(thread));
  }
}

}  // namespace

BufferedFile* BufferedFile::try_exactly(View file) {
  const Type& type = type_of(file);
  const bool is_one = &type == &buffered_writer_type || &type == &buffered_reader_type ||
                      &type == &buffered_random_type;
  return is_one ? &as<BufferedFile>(file) : nullptr;
}

Status BufferedFile::attach(Thread& thread, View raw_file, int64_t size, bool reads, bool writes) {
  if (reads && writes) TRY(require_ability(thread, raw_file, "seekable"_name));
  if (reads) TRY(require_ability(thread, raw_file, "readable"_name));
  if (writes) TRY(require_ability(thread, raw_file, "writable"_name));
  TRY(wait_until_idle(thread));
  const Value previous = std::move(raw);
  direct = nullptr;
  is_detached = false;
  discard(*this);
  if (size <= 0) return thread.raise(ValueError, "buffer size must be strictly positive");
  storage = TRY(Bytes::uninitialized(thread, size));
  raw = raw_file;
  finalize_later(raw);
  direct = try_as_exactly<RawFile>(raw);
  is_readable = reads;
  is_writable = writes;
  return {};
}

Status BufferedFile::check_attached(Thread& thread) const {
  if (raw) return {};
  return thread.raise(
      ValueError, "{}",
      is_detached ? "raw stream has been detached" : "I/O operation on uninitialized object");
}

Status BufferedFile::wait_until_idle(Thread& thread) {
  if (!lock.is_locked()) return {};
  TRY(take_busy_lock(thread, *this));
  lock.release();
  return {};
}

Result<bool> BufferedFile::raw_is_closed(Thread& thread) const {
  if (direct != nullptr) return direct->descriptor < 0;
  TRY(check_attached(thread));
  return io::is_closed(thread, Value(raw));
}

Result<Value> BufferedFile::read(Thread& thread, int64_t size) {
  if (size < 0) return read_rest(thread, *this);
  if (size > 0 && size <= unread() && !lock.is_locked()) return make_bytes(take(*this, size));
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, size));
  const int64_t count = TRY(read_into(thread, bytes->data(), size, false));
  if (count == would_block) return None;
  return shrink_bytes(std::move(bytes), count);
}

Result<int64_t> BufferedFile::read_into(Thread& thread, char* target, int64_t size, bool once) {
  Operation operation(*this);
  TRY(operation.begin(thread, "read of closed file"));
  int64_t done = 0;
  const auto copy_unread = [&] {
    const std::string_view bytes = take(*this, size - done);
    std::copy(bytes.begin(), bytes.end(), target + done);
    done += std::ssize(bytes);
  };
  copy_unread();
  while (done < size) {
    const int64_t missing = size - done;
    int64_t count = 0;
    if (missing > storage->size()) {
      TRY(drain(thread, *this));
      discard(*this);
      count = TRY(read_raw(thread, *this, target + done,
                           once ? missing : missing - missing % storage->size()));
      done += std::max<int64_t>(count, 0);
    } else if (!once || done == 0) {
      count = TRY(refill(thread, *this));
      copy_unread();
    }
    if (count == would_block && done == 0) return would_block;
    if (count <= 0 || once) break;
  }
  return done;
}

Result<Ref<Bytes>> BufferedFile::read_once(Thread& thread, int64_t size) {
  Operation operation(*this);
  TRY(operation.begin(thread, "read of closed file"));
  if (size < 0) size = storage->size();
  if (size == 0 || unread() > 0) return make_bytes(take(*this, size));
  TRY(drain(thread, *this));
  discard(*this);
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, size));
  const int64_t count = TRY(read_raw(thread, *this, bytes->data(), size));
  return shrink_bytes(std::move(bytes), std::max<int64_t>(count, 0));
}

Result<Ref<Bytes>> BufferedFile::read_line(Thread& thread, int64_t limit) {
  Operation operation(*this);
  TRY(operation.begin(thread, "readline of closed file"));
  if (limit < 0) limit = INT64_MAX;
  StrBuilder line;
  do {
    const size_t newline = held(*this).find('\n');
    const int64_t to_newline =
        newline != std::string_view::npos ? static_cast<int64_t>(newline) + 1 : limit;
    const std::string_view part = take(*this, std::min(to_newline, limit - line.size()));
    if (part.ends_with('\n') && line.size() == 0) return make_bytes(part);
    line.append(part);
    TRY(line.check(thread));
    if (part.ends_with('\n')) break;
  } while (line.size() < limit && TRY(refill(thread, *this)) > 0);
  return line.finish_bytes(thread);
}

Result<Ref<Bytes>> BufferedFile::peek(Thread& thread) {
  Operation operation(*this);
  TRY(operation.begin(thread, "peek of closed file"));
  if (unread() == 0) TRY(refill(thread, *this));
  return make_bytes(held(*this));
}

Result<int64_t> BufferedFile::write(Thread& thread, std::string_view bytes) {
  Operation operation(*this);
  TRY(operation.begin(thread, "write to closed file"));
  TRY(write_all(thread, *this, bytes));
  return std::ssize(bytes);
}

Status BufferedFile::write_and_clear(Thread& thread, std::string& bytes) {
  Operation operation(*this);
  const Status begun = operation.begin(thread, "write to closed file");
  std::string taken = std::exchange(bytes, {});
  TRY(begun);
  const Status written = write_all(thread, *this, taken);
  // Its room is used again.
  taken.clear();
  if (bytes.empty()) bytes = std::move(taken);
  return written;
}

Status BufferedFile::flush(Thread& thread) {
  Operation operation(*this);
  TRY(operation.begin(thread, "flush of closed file"));
  TRY(drain(thread, *this));
  return undo_read_ahead(thread, *this);
}

Result<int64_t> BufferedFile::tell(Thread& thread) {
  TRY(check_attached(thread));
  const int64_t position =
      TRY(to_position(thread, TRY(call_method(thread, Value(raw), "tell"_name))));
  return std::max<int64_t>(0, position + (holds_output ? end - start : start - end));
}

Result<int64_t> BufferedFile::seek(Thread& thread, int64_t target, int whence) {
  Operation operation(*this);
  TRY(operation.begin(thread, "seek of closed file"));
  TRY(require_ability(thread, raw, "seekable"_name));
  if (unread() > 0 && (whence == SEEK_SET || whence == SEEK_CUR) && View::fits_small_int(target)) {
    const int64_t position = TRY(tell(thread));
    const int64_t step = whence == SEEK_SET ? target - position : target;
    if (step >= -start && step <= unread()) {
      start += step;
      return position + step;
    }
    if (whence == SEEK_CUR) target -= unread();
  }
  TRY(drain(thread, *this));
  const int64_t position = TRY(seek_raw(thread, *this, target, whence));
  discard(*this);
  return position;
}

}  // namespace pyassay::runtime::io
