// The abstract classes _IOBase, _RawIOBase, _BufferedIOBase and _TextIOBase.
#include "runtime/io/base.hpp"

#include "runtime/core/member_appearance.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::runtime::io {
namespace {

template <Literal name>
Status unsupported(Thread& thread, View, Views) {
  return raise_unsupported(thread, name.characters);
}

bool answer_no(Thread&, View) { return false; }
View nothing(Thread&, View) { return None; }
bool get_closed(Thread&, Stream& self) { return self.is_closed; }

Status check_open(Thread& thread, View self) {
  const Value closed = TRY(get_optional_attribute(thread, self, "closed"_name));
  if (closed && TRY(is_true(thread, closed))) return raise_closed(thread);
  return {};
}
Status check_closed(Thread& thread, View self, Views) { return check_open(thread, self); }

template <Literal ability>
Result<bool> check_ability(Thread& thread, View self, Views) {
  TRY(require_ability(thread, self, operator""_name < ability>()));
  return true;
}

Result<Value> checked_self(Thread& thread, View self) {
  TRY(check_open(thread, self));
  return self;
}

Result<bool> is_terminal(Thread& thread, View self) {
  TRY(check_open(thread, self));
  return false;
}

Status flush(Thread& thread, Stream& self) {
  if (self.is_closed) return raise_closed(thread);
  return {};
}

Status close(Thread& thread, Stream& self) {
  if (self.is_closed) return {};
  const Result<Value> flushed = call_method(thread, self, "flush"_name);
  self.is_closed = true;
  TRY(flushed);
  return {};
}

Result<Value> leave(Thread& thread, View self, Views) {
  return call_method(thread, self, "close"_name);
}

Result<Value> tell(Thread& thread, View self) {
  return call_method(thread, self, "seek"_name, View::small(0), View::small(SEEK_CUR));
}

// An object so broken that it cannot say whether it is closed is left alone.
Status finalize_stream(Thread& thread, Stream& self) {
  Result<bool> closed = is_closed(thread, self);
  thread.take_exception();
  if (closed.failed() || closed.take()) return {};
  self.is_finalizing = true;
  Result<Value> outcome = call_method(thread, self, "close"_name);
  if (!outcome.failed()) {
    outcome.take();
  } else if (configuration().development_mode) {
    return Failure{};
  }
  thread.take_exception();
  return {};
}

Result<Value> call_for_bytes(Thread& thread, View self, Str& name, int64_t size) {
  Value bytes = TRY(call_patiently(thread, self, name, make_int(size)));
  if (is<Bytes>(bytes)) return bytes;
  return thread.raise(OSError, "{}() should have returned a bytes object, not '{}'", name,
                      type_name(bytes));
}

Result<Ref<Bytes>> read_line(Thread& thread, View self, SizeLimit limit) {
  const bool can_peek = !TRY(get_optional_attribute(thread, self, "peek"_name)).empty();
  StrBuilder line;
  while (limit < 0 || line.size() < limit) {
    int64_t wanted = 1;
    if (can_peek) {
      const Value ahead = TRY(call_for_bytes(thread, self, "peek"_name, 1));
      const std::string_view seen = as<Bytes>(ahead).view();
      if (!seen.empty())
        wanted = static_cast<int64_t>(std::min(seen.find('\n'), seen.size() - 1)) + 1;
      if (limit >= 0) wanted = std::min(wanted, limit - line.size());
    }
    const Value part = TRY(call_for_bytes(thread, self, "read"_name, wanted));
    const std::string_view bytes = as<Bytes>(part).view();
    line.append(bytes);
    TRY(line.check(thread));
    if (bytes.empty() || bytes.ends_with('\n')) break;
  }
  return line.finish_bytes(thread);
}

Result<Value> next_line(Thread& thread, View self) {
  Value line = TRY(call_method(thread, self, "readline"_name));
  return TRY(length(thread, line)) > 0 ? std::move(line) : Value();
}

Result<Ref<List>> read_lines(Thread& thread, View self, SizeLimit hint) {
  if (hint <= 0) return to_list(thread, self);
  Ref<List> lines = make_list();
  const Value iterator = TRY(iterate(thread, self));
  for (int64_t left = hint; left >= 0;) {
    const Value line = TRY(next(thread, iterator));
    if (!line) break;
    TRY(lines->append(thread, line));
    left -= TRY(length(thread, line));
  }
  return lines;
}

Status write_lines(Thread& thread, View self, View lines) {
  TRY(check_open(thread, self));
  return for_each(thread, lines, [&](View line) -> Status {
    TRY(call_patiently(thread, self, "write"_name, line));
    return {};
  });
}

Result<Value> read_raw(Thread& thread, View self, int64_t size) {
  if (size < 0) return call_method(thread, self, "readall"_name);
  const Ref<ByteArray> target = make<ByteArray>();
  TRY(target->resize(thread, size));
  std::fill_n(target->data(), size, '\0');
  const Value outcome = TRY(call_method(thread, self, "readinto"_name, target));
  if (outcome.is_none()) return None;
  const int64_t count = TRY(to_size(thread, outcome, &ValueError));
  if (count < 0 || count > target->size()) {
    return thread.raise(ValueError, "readinto returned {} outside buffer size {}", count, size);
  }
  return copy_to_bytes(thread, target->view().substr(0, count));
}

Result<Value> read_all_raw(Thread& thread, View self) {
  StrBuilder all;
  for (;;) {
    const Value part =
        TRY(call_patiently(thread, self, "read"_name, make_int(default_buffer_size)));
    if (part.is_none() && all.size() == 0) return None;
    if (part.is_none()) break;
    if (!is<Bytes>(part)) return thread.raise(TypeError, "read() should return bytes");
    if (as<Bytes>(part).size() == 0) break;
    all.append(as<Bytes>(part).view());
    TRY(all.check(thread));
  }
  return all.finish_bytes(thread);
}

Status not_implemented(Thread& thread, View, Views) {
  return thread.raise_with(NotImplementedError);
}

template <Literal method_name>
Result<int64_t> read_into(Thread& thread, View self, WritableBuffer& target) {
  const Value part =
      TRY(call_method(thread, self, operator""_name < method_name>(), make_int(target.size())));
  if (!is<Bytes>(part)) return thread.raise(TypeError, "read() should return bytes");
  const Bytes& bytes = as<Bytes>(part);
  if (bytes.size() > target.size()) {
    return thread.raise(ValueError,
                        "read() returned too much data: {} bytes requested, {} returned",
                        target.size(), bytes.size());
  }
  std::copy_n(bytes.data(), bytes.size(), target.data());
  return bytes.size();
}

Status refuse_pickling(Thread& thread, View self) {
  const std::string_view name = type_name(self);
  return thread.raise(TypeError, "cannot pickle '{}' instances", name.substr(name.rfind('.') + 1));
}

const Member stream_members[] = {
    with_signature(slot<Slot::New, &create_blank<Stream>>(), "_IOBase()"),
    slot<Slot::Iterate, &checked_self>(),
    slot<Slot::Next, &next_line>(),
    slot<Slot::Finalize, &finalize_stream>(),
    method<&unsupported<"seek">>("seek(*args) as (offset, whence=0, /)",
                                 "Move to a position, and return it."),
    method<&tell>("tell()", "The position."),
    method<&unsupported<"truncate">>("truncate(*args) as (size=None, /)",
                                     "Cut the file off at a size."),
    method<&flush>("flush()", "Write out whatever is buffered."),
    method<&close>("close()", "Flush and close the file, unless it is closed."),
    method<&answer_no>("seekable()", "Whether seek() and tell() work."),
    method<&answer_no>("readable()", "Whether the file can be read."),
    method<&answer_no>("writable()", "Whether the file can be written."),
    method<&check_closed>("_checkClosed(*args)", "Raise ValueError if the file is closed."),
    method<&check_ability<"seekable">>("_checkSeekable(*args)", "Raise unless it is seekable."),
    method<&check_ability<"readable">>("_checkReadable(*args)", "Raise unless it is readable."),
    method<&check_ability<"writable">>("_checkWritable(*args)", "Raise unless it is writable."),
    method<&unsupported<"fileno">>("fileno(*args) as ()", "The file descriptor."),
    method<&is_terminal>("isatty()", "Whether the file is a terminal."),
    method<&checked_self>("__enter__()", "The file itself."),
    method<&leave>("__exit__(*args)", "Close the file."),
    method<&read_line>("readline(size=-1, /)", "One line, or at most `size` bytes of it."),
    method<&read_lines>("readlines(hint=-1, /)", "The lines, until their length exceeds `hint`."),
    method<&write_lines>("writelines(lines, /)", "Write each item, adding no line ends."),
    attribute<&get_closed>("closed"),
};

const Member raw_members[] = {
    method<&read_raw>("read(size=-1, /)", "Up to `size` bytes, or None if none are ready."),
    method<&read_all_raw>("readall()", "Everything up to the end."),
    method<&not_implemented>("readinto(*args)", "Read into a buffer, and return the count."),
    method<&not_implemented>("write(*args)", "Write some of the bytes, and return the count."),
};

const Member buffered_members[] = {
    method<&unsupported<"detach">>("detach(*args) as ()", "Give up the raw file, and return it."),
    method<&unsupported<"read">>("read(*args) as (size=-1, /)",
                                 "Read the given number of bytes, or all."),
    method<&unsupported<"read1">>("read1(*args) as (size=-1, /)",
                                  "Read with at most one raw read."),
    method<&read_into<"read">>("readinto(buffer, /)", "Fill a buffer, and return the count."),
    method<&read_into<"read1">>("readinto1(buffer, /)", "Like readinto(), with one raw read."),
    method<&unsupported<"write">>("write(*args) as (b, /)",
                                  "Write all the bytes, and return the count."),
};

const Member text_members[] = {
    method<&unsupported<"detach">>("detach(*args) as ()",
                                   "Give up the binary file, and return it."),
    method<&unsupported<"read">>("read(*args) as (size=-1, /)",
                                 "Read the given number of characters, or all."),
    method<&unsupported<"readline">>("readline(*args) as (size=-1, /)", "Read one line."),
    method<&unsupported<"write">>("write(*args) as (s, /)",
                                  "Write the text, and return its length."),
    attribute<&nothing>("encoding", "The name of the codec."),
    attribute<&nothing>("newlines", "The line ends that have been read so far."),
    attribute<&nothing>("errors", "The name of the codec's error handler."),
};

constexpr Member unpicklable[] = {
    method<&refuse_pickling>("__getstate__()", "An open file cannot be pickled."),
};

}  // namespace

constinit const Members unpicklable_members = unpicklable;

TypeOptions stream_options(Type* base, const char* doc, const Members* shared,
                           const Members* more) {
  return {.base = base,
          .flags = type_flag::subclassable | type_flag::weak_referenceable,
          .doc = doc,
          .dict_offset = dict_offset_of(&Stream::dict),
          .more_members = {shared, more}};
}

Type Stream::type{layout_of<Stream>, "_io._IOBase", stream_members,
                  stream_options(nullptr, "The base of all files.")};
Type raw_base_type{layout_of<Stream>, "_io._RawIOBase", raw_members,
                   stream_options(&Stream::type, "The base of unbuffered binary files.")};
Type buffered_base_type{layout_of<Stream>, "_io._BufferedIOBase", buffered_members,
                        stream_options(&Stream::type, "The base of buffered binary files.")};
Type text_base_type{layout_of<Stream>, "_io._TextIOBase", text_members,
                    stream_options(&Stream::type, "The base of text files.")};

Result<int64_t> to_size_limit(Thread& thread, View size) {
  if (size.is_small_int()) return size.small_int();
  if (size.is_none()) return -1;
  if (has_index(size)) return to_size(thread, size, &OverflowError);
  return thread.raise(TypeError, "argument should be integer or None, not '{}'", type_name(size));
}

Failure raise_unsupported(Thread& thread, std::string_view message) {
  return thread.raise(unsupported_operation(), "{}", message);
}

Failure raise_closed(Thread& thread) {
  return thread.raise(ValueError, "I/O operation on closed file.");
}

Result<bool> is_closed(Thread& thread, View file) {
  return is_true(thread, TRY(get_attribute(thread, file, "closed"_name)));
}

Result<bool> ask(Thread& thread, View file, Str& name) {
  return is_true(thread, TRY(call_method(thread, file, name)));
}

Status require_ability(Thread& thread, View file, Str& ability) {
  if (TRY(call_method(thread, file, ability)) == True) return {};
  return raise_unsupported(thread, fmt::format("File or stream is not {}.", ability));
}

Result<Value> call_patiently(Thread& thread, View file, Str& name, View argument) {
  const View values[] = {file, argument};
  for (;;) {
    const Result<Value> outcome = vectorcall_method(thread, name, {values, argument ? 2 : 1});
    if (!outcome.failed() || !thread.catch_exception(InterruptedError)) return outcome;
  }
}

Status close_after(Thread& thread, Status flushed, View inner) {
  Ref<BaseException> first = flushed.failed() ? thread.take_exception() : nullptr;
  Result<Value> closed = call_method(thread, inner, "close"_name);
  if (closed.failed()) {
    if (first && first.get() != thread.pending_exception.get()) {
      thread.pending_exception->context = std::move(first);
    }
    return Failure{};
  }
  closed.take();
  return first ? thread.restore(std::move(first)) : Status{};
}

void pass_on_warning(Thread& thread, View inner, View source) {
  Result<Value> outcome = call_method(thread, inner, "_dealloc_warn"_name, source);
  if (outcome.failed()) {
    thread.take_exception();
  } else {
    outcome.take();
  }
}

Result<std::string> describe_attribute(Thread& thread, View file, Str& name) {
  Result<Value> found = get_optional_attribute(thread, file, name);
  // A detached file raises ValueError.
  if (found.failed() && thread.catch_exception(ValueError)) return std::string();
  const Value value = TRY(found);
  if (!value) return std::string();
  return fmt::format(" {}={}", name, TRY(repr(thread, value)));
}

Failure raise_reentrant_repr(Thread& thread, View file) {
  return thread.raise(RuntimeError, "reentrant call inside {}.__repr__", type_name(file));
}

}  // namespace pyassay::runtime::io
