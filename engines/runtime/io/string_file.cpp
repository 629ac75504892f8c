// The StringIO class.
#include "runtime/io/decoders.hpp"
#include "runtime/io/memory_file.hpp"

namespace pyassay::runtime::io {
namespace {

struct StringFile : MemoryFile {
  Newline newline = Newline::LineFeed;
  // Null unless every kind of line end counts.
  Ref<NewlineDecoder> decoder = {};
};

Result<int64_t> write(Thread& thread, StringFile& self, View source) {
  if (!is<Str>(source)) {
    return thread.raise(TypeError, "string argument expected, got '{}'", type_name(source));
  }
  if (self.newline == Newline::LineFeed) [[likely]] {
    TRY(self.write(thread, as<Str>(source)));
    return as<Str>(source).size();
  }
  const Ref<Str> text =
      TRY(self.decoder ? decode_more(thread, self.decoder, source, true)
                       : translate_for_writing(thread, as<Str>(source), self.newline));
  TRY(self.write(thread, *text));
  return as<Str>(source).size();
}

Status initialize(Thread& thread, StringFile& self, View initial, View newline) {
  if (!newline.is_none() && !is<Str>(newline)) {
    return thread.raise(TypeError, "newline must be str or None, not {}", type_name(newline));
  }
  const std::optional<Newline> chosen = parse_newline(try_as<Str>(newline));
  if (!chosen)
    return thread.raise(ValueError, "illegal newline value: {}", TRY(repr(thread, newline)));
  if (!initial.is_none() && !is<Str>(initial)) {
    return thread.raise(TypeError, "initial_value must be str or None, not {}", type_name(initial));
  }
  self.newline = *chosen;
  self.decoder =
      is_universal(*chosen) ? make<NewlineDecoder>(None, chosen == Newline::Translated) : nullptr;
  self.forget();
  self.width = 1;
  self.is_text = true;
  self.position = 0;
  self.is_closed = false;
  if (is_exactly<Str>(initial) && chosen == Newline::LineFeed) {
    self.borrow(initial, as<Str>(initial));
  } else if (!initial.is_none()) {
    TRY(write(thread, self, initial));
  }
  self.position = 0;
  return {};
}

Result<Ref<Str>> get_value(Thread& thread, StringFile& self) {
  TRY(self.check_open(thread));
  if (self.is_borrowing()) return as<Str>(self.lender);
  return copy_to_str(thread, self.text());
}

Result<Ref<Str>> read(Thread& thread, StringFile& self, SizeLimit size) {
  TRY(self.check_open(thread));
  const int64_t start = std::min(self.position, self.size());
  const Text taken = self.take(size.or_at_most(self.unread().size()));
  if (self.is_borrowing())
    return substring(thread, as<Str>(self.lender), start, start + taken.size());
  return copy_to_str(thread, taken);
}

Result<Ref<Str>> read_line(Thread& thread, StringFile& self, SizeLimit limit) {
  TRY(self.check_open(thread));
  const Text available = self.unread().slice(0, limit.or_at_most(self.unread().size()));
  const int64_t length = first_line_length(available, self.newline);
  return read(thread, self, {length < 0 ? available.size() : length});
}

Result<Value> next_line(Thread& thread, StringFile& self) {
  TRY(self.check_open(thread));
  Value line = self.actual_type == &string_file_type
                   ? Value(TRY(read_line(thread, self, {-1})))
                   : TRY(call_method(thread, self, "readline"_name));
  if (!is<Str>(line)) {
    return thread.raise(OSError, "readline() should have returned a str object, not '{}'",
                        type_name(line));
  }
  return as<Str>(line).size() > 0 ? std::move(line) : Value();
}

Result<int64_t> seek(Thread& thread, StringFile& self, int64_t offset, int whence) {
  TRY(self.check_open(thread));
  if (whence < SEEK_SET || whence > SEEK_END) {
    return thread.raise(ValueError, "Invalid whence ({}, should be 0, 1 or 2)", whence);
  }
  if (whence == SEEK_SET) {
    if (offset < 0) return thread.raise(ValueError, "Negative seek position {}", offset);
    return self.position = offset;
  }
  if (offset != 0) return thread.raise(OSError, "Can't do nonzero cur-relative seeks");
  if (whence == SEEK_END) self.position = self.size();
  return self.position;
}

Result<Value> get_newlines(Thread& thread, StringFile& self) {
  TRY(self.check_open(thread));
  return self.decoder ? self.decoder->seen() : Value(None);
}

Result<bool> get_line_buffering(Thread& thread, StringFile& self) {
  TRY(self.check_open(thread));
  return false;
}

// As in CPython, this one succeeds on a closed file.
void flush(Thread&, StringFile&) {}

Result<Ref<Tuple>> get_state(Thread& thread, StringFile& self) {
  const Value content = TRY(get_value(thread, self));
  const std::string_view newline = is_universal(self.newline) ? "" : written_form(self.newline);
  return make_tuple({content, self.newline == Newline::Translated ? None : View(intern(newline)),
                     make_int(self.position), self.saved_dict()});
}

Status set_state(Thread& thread, StringFile& self, View state) {
  if (self.content) TRY(self.check_open(thread));
  if (!is<Tuple>(state) || as<Tuple>(state).size() < 4) {
    return thread.raise(TypeError, "{}.__setstate__ argument should be 4-tuple, got {}",
                        type_name(self), type_name(state));
  }
  const Tuple& items = as<Tuple>(state);
  TRY(initialize(thread, self, items[0], items[1]));
  // The saved text has had its line ends translated once already.
  self.forget();
  if (is<Str>(items[0])) TRY(self.write(thread, as<Str>(items[0])));
  return self.restore(thread, items[2], items[3]);
}

const Member members[] = {
    slot<Slot::New, &create_blank<StringFile>>(),
    initializer<&initialize, "StringIO(initial_value='', newline='\\n')">(),
    slot<Slot::Next, &next_line>(),
    method<&get_value>("getvalue()", "The whole content."),
    method<&read>("read(size=-1, /)", "Read `size` characters, or all."),
    method<&read_line>("readline(size=-1, /)", "One line, or at most `size` characters of it."),
    method<&write>("write(s, /)", "Write the text, and return its length."),
    method<&seek>("seek(pos, whence=0, /)", "Move to a position, and return it."),
    method<&flush>("flush()", "Does nothing."),
    method<&truncate_memory_file>("truncate(pos=None, /)",
                                  "Cut the file off at a size, or at the position."),
    method<&get_state>("__getstate__()", "The content, line end, position and attributes."),
    method<&set_state>("__setstate__(state, /)", "Go back to what __getstate__() returned."),
    attribute<&get_newlines>("newlines"),
    attribute<&get_line_buffering>("line_buffering"),
};

}  // namespace

Type string_file_type{
    layout_of<StringFile>, "_io.StringIO", members,
    stream_options(&text_base_type, "A text file in memory.", &memory_file_members)};

}  // namespace pyassay::runtime::io
