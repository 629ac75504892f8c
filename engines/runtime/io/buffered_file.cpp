// The classes BufferedReader, BufferedWriter, BufferedRandom and BufferedRWPair.
#include "runtime/io/buffered_file.hpp"

#include <unistd.h>

#include "runtime/core/collection.hpp"

namespace pyassay::runtime::io {
namespace {

template <bool reads, bool writes>
Status initialize(Thread& thread, BufferedFile& self, View raw, int64_t size) {
  return self.attach(thread, raw, size, reads, writes);
}

Result<Value> raw_of(Thread& thread, BufferedFile& self) {
  TRY(self.check_attached(thread));
  return self.raw;
}

template <Literal name>
Result<Value> call_raw(Thread& thread, BufferedFile& self) {
  return call_method(thread, TRY(raw_of(thread, self)), operator""_name < name>());
}

template <Literal name>
Result<Value> get_from_raw(Thread& thread, BufferedFile& self) {
  return get_attribute(thread, TRY(raw_of(thread, self)), operator""_name < name>());
}

Status flush(Thread& thread, BufferedFile& self) {
  if (self.is_writable) return self.flush(thread);
  TRY(call_raw<"flush">(thread, self));
  return {};
}

// Through the method, which a subclass may override.
Status call_flush(Thread& thread, BufferedFile& self) {
  TRY(call_method(thread, self, "flush"_name));
  return {};
}

Status close(Thread& thread, BufferedFile& self) {
  const Value raw = TRY(raw_of(thread, self));
  TRY(self.wait_until_idle(thread));
  if (TRY(self.raw_is_closed(thread))) return {};
  if (self.is_finalizing) pass_on_warning(thread, raw, self);
  const Status closed = close_after(thread, call_flush(thread, self), raw);
  if (!self.lock.is_locked()) self.start = self.end = 0;
  return closed;
}

Result<Value> detach(Thread& thread, BufferedFile& self) {
  TRY(self.check_attached(thread));
  TRY(call_flush(thread, self));
  TRY(self.wait_until_idle(thread));
  TRY(self.check_attached(thread));
  self.is_detached = true;
  self.direct = nullptr;
  self.start = self.end = 0;
  return std::move(self.raw);
}

void warn_if_open(Thread& thread, BufferedFile& self, View source) {
  if (self.raw) pass_on_warning(thread, Value(self.raw), source);
}

Result<int64_t> seek(Thread& thread, BufferedFile& self, View target, int whence) {
  TRY(self.check_attached(thread));
  if (whence < SEEK_SET || whence > SEEK_HOLE) {
    return thread.raise(ValueError, "whence value {} unsupported", whence);
  }
  return self.seek(thread, TRY(to_size(thread, target, &ValueError)), whence);
}

Result<int64_t> tell(Thread& thread, BufferedFile& self) { return self.tell(thread); }

Result<Value> truncate(Thread& thread, BufferedFile& self, View size) {
  if (TRY(self.raw_is_closed(thread))) return thread.raise(ValueError, "truncate of closed file");
  if (!self.is_writable) return raise_unsupported(thread, "truncate");
  TRY(self.flush(thread));
  return call_method(thread, TRY(raw_of(thread, self)), "truncate"_name, size);
}

Result<std::string> describe(Thread& thread, BufferedFile& self) {
  const ReprGuard guard(self);
  if (guard.is_recursive()) return raise_reentrant_repr(thread, self);
  return fmt::format("<{}{}>", type_name(self), TRY(describe_attribute(thread, self, "name"_name)));
}

int64_t size_of(Thread&, BufferedFile& self) {
  return static_cast<int64_t>(sizeof self) + (self.storage ? self.storage->size() : 0);
}

Result<Value> read(Thread& thread, BufferedFile& self, SizeLimit size) {
  TRY(self.check_attached(thread));
  if (size < -1) return thread.raise(ValueError, "read length must be non-negative or -1");
  return self.read(thread, size);
}

Result<Ref<Bytes>> read_once(Thread& thread, BufferedFile& self, int64_t size) {
  return self.read_once(thread, size);
}

template <bool once>
Result<Value> read_into(Thread& thread, BufferedFile& self, WritableBuffer& target) {
  return count_or_none(TRY(self.read_into(thread, target.data(), target.size(), once)));
}

Result<Ref<Bytes>> read_line(Thread& thread, BufferedFile& self, SizeLimit limit) {
  return self.read_line(thread, limit);
}

Result<Ref<Bytes>> peek(Thread& thread, BufferedFile& self, int64_t) { return self.peek(thread); }

Result<Value> next_line(Thread& thread, BufferedFile& self) {
  Value line = BufferedFile::try_exactly(self) != nullptr
                   ? Value(TRY(self.read_line(thread, -1)))
                   : TRY(call_method(thread, self, "readline"_name));
  if (!is<Bytes>(line)) {
    return thread.raise(OSError, "readline() should have returned a bytes object, not '{}'",
                        type_name(line));
  }
  return as<Bytes>(line).size() > 0 ? std::move(line) : Value();
}

Result<int64_t> write(Thread& thread, BufferedFile& self, Buffer& bytes) {
  return self.write(thread, bytes.view());
}

constexpr Member shared[] = {
    slot<Slot::New, &create_blank<BufferedFile>>(),
    slot<Slot::Repr, &describe>(),
    method<&flush>("flush()", "Write out whatever is buffered."),
    method<&close>("close()", "Flush and close the file, unless it is closed."),
    method<&detach>("detach()", "Give up the raw file, and return it."),
    method<&seek>("seek(target, whence=0, /)", "Move to a position, and return it."),
    method<&tell>("tell()", "The position."),
    method<&truncate>("truncate(pos=None, /)", "Cut the file off at a size, or at the position."),
    method<&call_raw<"seekable">>("seekable()", "Whether seek() and tell() work."),
    method<&call_raw<"fileno">>("fileno()", "The file descriptor."),
    method<&call_raw<"isatty">>("isatty()", "Whether the file is a terminal."),
    method<&warn_if_open>("_dealloc_warn(source, /)", "Warn that `source` was never closed."),
    method<&size_of>("__sizeof__()", "The bytes that the object and its buffer take."),
    field<&BufferedFile::raw>("raw"),
    attribute<&get_from_raw<"closed">>("closed"),
    attribute<&get_from_raw<"name">>("name"),
    attribute<&get_from_raw<"mode">>("mode"),
};

constexpr Member reading[] = {
    slot<Slot::Next, &next_line>(),
    method<&call_raw<"readable">>("readable()", "Whether the file can be read."),
    method<&read>("read(size=-1, /)", "Read `size` bytes, or all."),
    method<&read_once>("read1(size=-1, /)", "Read with at most one raw read."),
    method<&read_into<false>>("readinto(buffer, /)", "Fill a buffer, and return the count."),
    method<&read_into<true>>("readinto1(buffer, /)", "Like readinto(), with one raw read."),
    method<&read_line>("readline(size=-1, /)", "One line, or at most `size` bytes of it."),
    method<&peek>("peek(size=0, /)", "Some of the next bytes, without moving on."),
};

constexpr Member writing[] = {
    method<&call_raw<"writable">>("writable()", "Whether the file can be written."),
    method<&write>("write(buffer, /)", "Write all the bytes, and return the count."),
};

constexpr Members shared_members = shared, reading_members = reading, writing_members = writing;

TypeOptions buffered_options(const char* doc, const Members* first,
                             const Members* second = nullptr) {
  TypeOptions options =
      stream_options(&buffered_base_type, doc, &shared_members, &unpicklable_members);
  options.more_members[2] = first;
  options.more_members[3] = second;
  return options;
}

const Member reader_members[] = {
    initializer<&initialize<true, false>, "BufferedReader(raw, buffer_size=8192)">()};
const Member writer_members[] = {
    initializer<&initialize<false, true>, "BufferedWriter(raw, buffer_size=8192)">()};
const Member random_members[] = {
    initializer<&initialize<true, true>, "BufferedRandom(raw, buffer_size=8192)">()};

struct BufferedPair : Stream {
  Value reader = {};
  Value writer = {};
  void trace(Tracer& tracer) { tracer(dict, reader, writer); }
};

Status initialize_pair(Thread& thread, BufferedPair& self, View reader, View writer, int64_t size) {
  TRY(require_ability(thread, reader, "readable"_name));
  TRY(require_ability(thread, writer, "writable"_name));
  Value buffered_reader = TRY(call(thread, buffered_reader_type, reader, make_int(size)));
  self.writer = TRY(call(thread, buffered_writer_type, writer, make_int(size)));
  self.reader = std::move(buffered_reader);
  return {};
}

// The file that `file` passes its output on to, or empty.
View destination_of(View file) {
  if (is_instance_of(file, buffered_pair_type)) return as<BufferedPair>(file).writer;
  const bool writes =
      is_instance_of(file, buffered_writer_type) || is_instance_of(file, buffered_random_type);
  return writes ? View(as<BufferedFile>(file).raw) : View();
}

Result<Value> call_side(Thread& thread, Value side, Str& name, const Arguments& arguments = {}) {
  if (!side) return thread.raise(ValueError, "I/O operation on uninitialized object");
  return vectorcall(thread, TRY(get_attribute(thread, side, name)), arguments);
}

template <Value BufferedPair::* side, Literal name>
Result<Value> forward(Thread& thread, BufferedPair& self, const Arguments& arguments) {
  return call_side(thread, self.*side, operator""_name < name>(), arguments);
}

Status close_writer(Thread& thread, BufferedPair& self) {
  TRY(call_side(thread, self.writer, "close"_name));
  return {};
}

Status close_pair(Thread& thread, BufferedPair& self) {
  const Status closed = close_writer(thread, self);
  return self.reader ? close_after(thread, closed, Value(self.reader)) : closed;
}

Result<Value> pair_is_terminal(Thread& thread, BufferedPair& self) {
  Value answer = TRY(call_side(thread, self.writer, "isatty"_name));
  return answer != False ? std::move(answer) : call_side(thread, self.reader, "isatty"_name);
}

Result<Value> pair_is_closed(Thread& thread, BufferedPair& self) {
  if (!self.writer) {
    return thread.raise(RuntimeError, "the BufferedRWPair object is being garbage-collected");
  }
  return get_attribute(thread, Value(self.writer), "closed"_name);
}

constexpr auto reader = &BufferedPair::reader, writer = &BufferedPair::writer;
const Member pair_members[] = {
    slot<Slot::New, &create_blank<BufferedPair>>(),
    initializer<&initialize_pair, "BufferedRWPair(reader, writer, buffer_size=8192, /)">(),
    method<&forward<reader, "read">>("read(*args)", "Read `size` bytes, or all."),
    method<&forward<reader, "peek">>("peek(*args)", "Some of the next bytes, without moving on."),
    method<&forward<reader, "read1">>("read1(*args)", "Read with at most one raw read."),
    method<&forward<reader, "readinto">>("readinto(*args)", "Fill a buffer, and return the count."),
    method<&forward<reader, "readinto1">>("readinto1(*args)",
                                          "Like readinto(), with one raw read."),
    method<&forward<reader, "readable">>("readable(*args)", "Whether the file can be read."),
    method<&forward<writer, "write">>("write(*args)", "Write all the bytes, and return the count."),
    method<&forward<writer, "flush">>("flush(*args)", "Write out whatever is buffered."),
    method<&forward<writer, "writable">>("writable(*args)", "Whether the file can be written."),
    method<&close_pair>("close()", "Close both files."),
    method<&pair_is_terminal>("isatty()", "Whether either file is a terminal."),
    attribute<&pair_is_closed>("closed"),
};

}  // namespace

Type buffered_reader_type{layout_of<BufferedFile>, "_io.BufferedReader", reader_members,
                          buffered_options("Reads a raw file through a buffer.", &reading_members)};
Type buffered_writer_type{
    layout_of<BufferedFile>, "_io.BufferedWriter", writer_members,
    buffered_options("Writes a raw file through a buffer.", &writing_members)};
Type buffered_random_type{layout_of<BufferedFile>, "_io.BufferedRandom", random_members,
                          buffered_options("Reads and writes a seekable raw file through a buffer.",
                                           &reading_members, &writing_members)};
Type buffered_pair_type{
    layout_of<BufferedPair>, "_io.BufferedRWPair", pair_members,
    stream_options(&buffered_base_type, "Reads one raw file and writes another.")};

void finalize_later(View inner) {
  if (collector_state().running) return;
  // Files can be stacked without end, and even in a ring.
  constexpr int most_layers = 16;
  for (int i = 0; i < most_layers && inner.is_object() && is_tracked(inner.object()); ++i) {
    untrack(inner.object());
    track(inner.object());
    inner = destination_of(inner);
  }
}

}  // namespace pyassay::runtime::io
