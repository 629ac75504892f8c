// The BytesIO class.
#include "runtime/io/decoders.hpp"
#include "runtime/io/memory_file.hpp"

namespace pyassay::runtime::io {
namespace {

struct BytesFile : MemoryFile {};

Ref<BytesFile> create(Thread&, Type& type, const Arguments&) {
  Ref<BytesFile> made = make_as<BytesFile>(type);
  made->content = make<ByteArray>();
  return made;
}

Result<int64_t> write(Thread& thread, BytesFile& self, View source) {
  if (const Bytes* plain = try_as_exactly<Bytes>(source)) {
    TRY(self.write(thread, plain->view()));
    return plain->size();
  }
  TRY(self.check_open(thread));
  Buffer bytes;
  TRY(bytes.acquire(thread, source));
  TRY(self.write(thread, bytes.view()));
  return bytes.size();
}

Status initialize(Thread& thread, BytesFile& self, View initial) {
  TRY(self.check_resizable(thread));
  if (self.size() > 0) self.forget();
  self.position = 0;
  if (is_exactly<Bytes>(initial) && self.content->block == nullptr && !self.is_closed) {
    self.borrow(initial, as<Bytes>(initial).view());
  } else if (!initial.is_none()) {
    TRY(write(thread, self, initial));
  }
  self.position = 0;
  return {};
}

Result<Ref<Bytes>> get_value(Thread& thread, BytesFile& self) {
  TRY(self.check_open(thread));
  if (self.is_borrowing()) return as<Bytes>(self.lender);
  Ref<Bytes> value = TRY(copy_to_bytes(thread, self.content->view()));
  // A large content is held once, and asking for it again costs nothing.
  if (value->size() > 4096 && self.content->exports == 0) {
    self.forget();
    self.borrow(value, value->view());
  }
  return value;
}

Result<Value> get_buffer(Thread& thread, BytesFile& self) {
  TRY(self.check_open(thread));
  TRY(self.own_content(thread));
  return make_memoryview(thread, self.content);
}

Result<Ref<Bytes>> read(Thread& thread, BytesFile& self, SizeLimit size) {
  TRY(self.check_open(thread));
  const Text taken = self.take(size.or_at_most(self.unread().size()));
  if (taken.size() == self.size() && self.is_borrowing()) return as<Bytes>(self.lender);
  return copy_to_bytes(thread, taken.bytes());
}

Result<Ref<Bytes>> read_line(Thread& thread, BytesFile& self, SizeLimit limit) {
  const Text available = self.unread().slice(0, limit.or_at_most(self.unread().size()));
  const int64_t length = first_line_length(available, Newline::LineFeed);
  return read(thread, self, {length < 0 ? available.size() : length});
}

Result<Value> next_line(Thread& thread, BytesFile& self) {
  Ref<Bytes> line = TRY(read_line(thread, self, {-1}));
  return line->size() > 0 ? Value(std::move(line)) : Value();
}

Result<Ref<List>> read_lines(Thread& thread, BytesFile& self, SizeLimit hint) {
  Ref<List> lines = make_list();
  const int64_t start = self.position;
  while (Value line = TRY(next_line(thread, self))) {
    TRY(lines->append(thread, std::move(line)));
    if (hint > 0 && self.position - start >= hint) break;
  }
  return lines;
}

Result<int64_t> read_into(Thread& thread, BytesFile& self, WritableBuffer& target) {
  TRY(self.check_open(thread));
  const Text taken = self.take(std::min(target.size(), self.unread().size()));
  std::memmove(target.data(), taken.data, taken.size());
  return taken.size();
}

Result<int64_t> seek(Thread& thread, BytesFile& self, int64_t offset, int whence) {
  TRY(self.check_open(thread));
  if (offset < 0 && whence == SEEK_SET)
    return thread.raise(ValueError, "negative seek value {}", offset);
  if (whence < SEEK_SET || whence > SEEK_END) {
    return thread.raise(ValueError, "invalid whence ({}, should be 0, 1 or 2)", whence);
  }
  const int64_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? self.position : self.size();
  if (offset > INT64_MAX - origin) return thread.raise(OverflowError, "new position too large");
  return self.position = std::max<int64_t>(0, origin + offset);
}

Result<Ref<Tuple>> get_state(Thread& thread, BytesFile& self) {
  const Value content = TRY(get_value(thread, self));
  return make_tuple({content, make_int(self.position), self.saved_dict()});
}

Status set_state(Thread& thread, BytesFile& self, View state) {
  if (!is<Tuple>(state) || as<Tuple>(state).size() < 3) {
    return thread.raise(TypeError, "{}.__setstate__ argument should be 3-tuple, got {}",
                        type_name(self), type_name(state));
  }
  const Tuple& items = as<Tuple>(state);
  TRY(initialize(thread, self, None));
  TRY(write(thread, self, items[0]));
  return self.restore(thread, items[1], items[2]);
}

const Member members[] = {
    slot<Slot::New, &create>(),
    initializer<&initialize, "BytesIO(initial_bytes=b'')">(),
    slot<Slot::Iterate, &return_self>(),
    slot<Slot::Next, &next_line>(),
    method<&get_value>("getvalue()", "The whole content."),
    method<&get_buffer>("getbuffer()", "A writable view of the content."),
    method<&read>("read(size=-1, /)", "Read `size` bytes, or all."),
    method<&read>("read1(size=-1, /)", "The same as read()."),
    method<&read_line>("readline(size=-1, /)", "One line, or at most `size` bytes of it."),
    method<&read_lines>("readlines(size=None, /)", "The lines, until their length reaches `size`."),
    method<&read_into>("readinto(buffer, /)", "Fill a buffer, and return the count."),
    method<&write>("write(b, /)", "Write all the bytes, and return the count."),
    method<&seek>("seek(pos, whence=0, /)", "Move to a position, and return it."),
    method<&truncate_memory_file>("truncate(size=None, /)",
                                  "Cut the file off at a size, or at the position."),
    method<&get_state>("__getstate__()", "The content, position and attributes."),
    method<&set_state>("__setstate__(state, /)", "Go back to what __getstate__() returned."),
};

}  // namespace

Type bytes_file_type{
    layout_of<BytesFile>, "_io.BytesIO", members,
    stream_options(&buffered_base_type, "A binary file in memory.", &memory_file_members)};

}  // namespace pyassay::runtime::io
