// The TextIOWrapper class.
#include "runtime/io/text_file.hpp"

#include "runtime/core/member_appearance.hpp"
#include "runtime/system/library.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/text/codecs.hpp"

namespace pyassay::runtime::io {
namespace {

Result<std::string> to_codec_argument(Thread& thread, Str& name) {
  std::string text = TRY(encode_utf8(thread, name));
  if (text.find('\0') == std::string::npos) return text;
  return thread.raise(ValueError, "embedded null character");
}

Status initialize(Thread& thread, TextFile& self, View buffer, Str* encoding, Str* errors,
                  Str* newline, bool line_buffering, bool write_through) {
  self.buffer.reset();
  self.is_detached = false;
  if (encoding == nullptr) TRY(warn_of_default_encoding(thread, 1));
  return self.attach(
      thread, buffer,
      {encoding, errors, TRY(to_newline(thread, newline)), line_buffering, write_through});
}

Status reconfigure(Thread& thread, TextFile& self, Str* encoding, Str* errors, View newline,
                   std::optional<int64_t> line_buffering, std::optional<int64_t> write_through) {
  if (!newline.is_empty_or_none() && !is<Str>(newline)) {
    return thread.raise(TypeError, "reconfigure() argument 'newline' must be str or None, not {}",
                        type_name(newline));
  }
  const bool changes_codec = encoding != nullptr || errors != nullptr || newline;
  if (changes_codec && self.decoded) {
    return raise_unsupported(thread,
                             "It is not possible to set the encoding or newline of stream after "
                             "the first read");
  }
  if (encoding != nullptr && find_first(*encoding, U'\0') >= 0) {
    return thread.raise(LookupError, "unknown encoding: {}", TRY(repr(thread, *encoding)));
  }
  const TextSettings previous = self;
  const Newline chosen = newline ? TRY(to_newline(thread, try_as<Str>(newline))) : self.newline;
  TRY(call_method(thread, self, "flush"_name));
  if (changes_codec) {
    self.newline = chosen;
    if (encoding != nullptr || errors != nullptr) self.errors = errors;
    if (encoding != nullptr) self.encoding = encoding;
    if (self.choose_codec(thread).failed()) {
      static_cast<TextSettings&>(self) = previous;
      return Failure{};
    }
  }
  if (line_buffering) self.line_buffering = *line_buffering > 0;
  if (write_through) self.write_through = *write_through > 0;
  return {};
}

template <Literal name>
Result<Value> call_buffer(Thread& thread, TextFile& self) {
  return call_method(thread, TRY(self.attached_buffer(thread)), operator""_name < name>());
}

template <Literal name>
Result<Value> get_from_buffer(Thread& thread, TextFile& self) {
  return get_attribute(thread, TRY(self.attached_buffer(thread)), operator""_name < name>());
}

// Through the method, which a subclass may override.
Status call_flush(Thread& thread, TextFile& self) {
  TRY(self.attached_buffer(thread));
  TRY(call_method(thread, self, "flush"_name));
  return {};
}

Result<Value> flush(Thread& thread, TextFile& self) {
  TRY(self.check_open(thread));
  self.can_tell = self.is_seekable;
  TRY(self.hand_over(thread));
  return call_buffer<"flush">(thread, self);
}

Status close(Thread& thread, TextFile& self) {
  const Value buffer = TRY(self.attached_buffer(thread));
  if (TRY(is_closed(thread, buffer))) return {};
  if (self.is_finalizing) pass_on_warning(thread, buffer, self);
  return close_after(thread, call_flush(thread, self), buffer);
}

Result<Value> detach(Thread& thread, TextFile& self) {
  TRY(call_flush(thread, self));
  Value buffer = TRY(self.attached_buffer(thread));
  self.buffer.reset();
  self.is_detached = true;
  return buffer;
}

Result<int64_t> write(Thread& thread, TextFile& self, Str& text) {
  TRY(self.write(thread, text));
  return text.size();
}

Result<Ref<Str>> read(Thread& thread, TextFile& self, SizeLimit size) {
  return self.read(thread, size);
}

Result<Ref<Str>> read_line(Thread& thread, TextFile& self, int64_t limit) {
  return self.read_line(thread, limit);
}

Result<Value> next_line(Thread& thread, TextFile& self) {
  self.can_tell = false;
  Value line = is_exactly<TextFile>(self) ? Value(TRY(self.read_line(thread, -1)))
                                          : TRY(call_method(thread, self, "readline"_name));
  if (!is<Str>(line)) {
    return thread.raise(OSError, "readline() should have returned a str object, not '{}'",
                        type_name(line));
  }
  if (as<Str>(line).size() > 0) return line;
  self.snapshot = {};
  self.can_tell = self.is_seekable;
  return Value();
}

Result<Value> seek(Thread& thread, TextFile& self, View position, int whence) {
  return self.seek(thread, position, whence);
}

Result<Value> tell(Thread& thread, TextFile& self) { return self.tell(thread); }

Result<Value> truncate(Thread& thread, TextFile& self, View size) {
  TRY(call_flush(thread, self));
  return call_method(thread, TRY(self.attached_buffer(thread)), "truncate"_name, size);
}

Result<std::string> describe(Thread& thread, TextFile& self) {
  if (!self.is_detached) TRY(self.attached_buffer(thread));
  const ReprGuard guard(self);
  if (guard.is_recursive()) return raise_reentrant_repr(thread, self);
  std::string text = "<_io.TextIOWrapper";
  for (Str* name : {&"name"_name, &"mode"_name, &"encoding"_name}) {
    text += TRY(describe_attribute(thread, self, *name));
  }
  return text + ">";
}

Value get_newlines(Thread&, TextFile& self) {
  const auto* decoder = try_as<NewlineDecoder>(self.decoder);
  return decoder != nullptr ? decoder->seen() : Value(None);
}

template <auto setting>
Value get_setting(Thread&, TextFile& self) {
  const Value value = to_value(self.*setting);
  return value.or_none();
}

Result<int64_t> get_chunk_size(Thread& thread, TextFile& self) {
  TRY(self.attached_buffer(thread));
  return self.chunk_size;
}

Status set_chunk_size(Thread& thread, TextFile& self, View value) {
  TRY(self.attached_buffer(thread));
  if (!value) return thread.raise(AttributeError, "cannot delete attribute");
  const int64_t size = TRY(to_size(thread, value, &ValueError));
  if (size <= 0) return thread.raise(ValueError, "a strictly positive integer is required");
  self.chunk_size = size;
  return {};
}

const Member members[] = {
    slot<Slot::New, &create_blank<TextFile>>(),
    initializer<&initialize,
                "TextIOWrapper(buffer, encoding=None, errors=None, newline=None, "
                "line_buffering=False, write_through=False)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Next, &next_line>(),
    method<&reconfigure>("reconfigure(*, encoding=None, errors=None, newline=?None, "
                         "line_buffering=None, write_through=None)",
                         "Flush, and change the given settings."),
    method<&write>("write(text, /)", "Write the text, and return its length."),
    method<&read>("read(size=-1, /)", "Read `size` characters, or all."),
    method<&read_line>("readline(size=-1, /)", "One line, or at most `size` characters of it."),
    method<&flush>("flush()", "Write out whatever is buffered."),
    method<&close>("close()", "Flush and close the file, unless it is closed."),
    method<&detach>("detach()", "Give up the binary file, and return it."),
    method<&seek>("seek(cookie, whence=0, /)",
                  "Move to a position that tell() gave, or to an end."),
    method<&tell>("tell()", "The position, as a number that only seek() understands."),
    method<&truncate>("truncate(pos=None, /)", "Cut the file off at a size, or at the position."),
    method<&call_buffer<"fileno">>("fileno()", "The file descriptor."),
    method<&call_buffer<"seekable">>("seekable()", "Whether seek() and tell() work."),
    method<&call_buffer<"readable">>("readable()", "Whether the file can be read."),
    method<&call_buffer<"writable">>("writable()", "Whether the file can be written."),
    method<&call_buffer<"isatty">>("isatty()", "Whether the file is a terminal."),
    field<&TextFile::buffer>("buffer"),
    shown_as_field(attribute<&get_setting<&TextFile::encoding>>("encoding")),
    attribute<&get_setting<&TextFile::errors>>("errors"),
    shown_as_field(attribute<&get_setting<&TextFile::line_buffering>>("line_buffering")),
    shown_as_field(attribute<&get_setting<&TextFile::write_through>>("write_through")),
    attribute<&get_from_buffer<"name">>("name"),
    attribute<&get_from_buffer<"closed">>("closed"),
    attribute<&get_newlines>("newlines"),
    attribute<&get_chunk_size, &set_chunk_size>("_CHUNK_SIZE"),
};

}  // namespace

Type TextFile::type{
    layout_of<TextFile>, "_io.TextIOWrapper", members,
    stream_options(&text_base_type, "Text over a binary file.", &unpicklable_members)};

Status TextFile::choose_codec(Thread& thread) {
  if (!encoding && configuration().utf8_mode) encoding = "utf-8"_name;
  if (!encoding || encoding->equals("locale")) encoding = "UTF-8"_name;
  if (!errors) errors = "strict"_name;
  const Ref<Str> handler = errors;
  const std::string name = TRY(to_codec_argument(thread, *encoding));
  const std::string handler_name = TRY(to_codec_argument(thread, *handler));
  if (configuration().development_mode) TRY(lookup_error_handler(thread, handler_name));
  const std::string_view native = native_codec_name(name);
  if (!has_native_decoder(native) && library_folder().empty()) {
    return thread.raise(LookupError,
                        "unknown encoding: {}: only UTF-8, ASCII and Latin-1 files work without "
                        "the standard library, and {}",
                        name, missing_library_advice());
  }
  const Value codec =
      has_native_decoder(native) ? Value() : TRY(lookup_text_codec(thread, name, "codecs.open()"));

  const Value binary = TRY(attached_buffer(thread));
  Value new_decoder;
  if (TRY(ask(thread, binary, "readable"_name))) {
    new_decoder = codec ? TRY(call_method(thread, codec, "incrementaldecoder"_name, handler))
                        : make_native_decoder(native, handler_name);
    if (is_universal(newline))
      new_decoder = make<NewlineDecoder>(new_decoder, newline == Newline::Translated);
  }
  const bool writes = TRY(ask(thread, binary, "writable"_name));
  Value new_encoder = writes && codec
                          ? TRY(call_method(thread, codec, "incrementalencoder"_name, handler))
                          : Value();
  is_writable = writes;
  native_codec = codec ? "" : native;
  std::swap(encoder, new_encoder);
  std::swap(decoder, new_decoder);
  if (!encoder || !is_seekable || TRY(call_method(thread, binary, "tell"_name)) == View::small(0))
    return {};
  return restart_encoder(thread, false);
}

Status TextFile::attach(Thread& thread, View binary_file, TextSettings settings) {
  static_cast<TextSettings&>(*this) = std::move(settings);
  forget_input();
  output.clear();
  can_tell = is_seekable = TRY(ask(thread, binary_file, "seekable"_name));
  has_read_once = !TRY(get_optional_attribute(thread, binary_file, "read1"_name)).empty();
  buffer = binary_file;
  finalize_later(buffer);
  const Status chosen = choose_codec(thread);
  if (chosen.failed()) buffer.reset();
  return chosen;
}

Result<Newline> to_newline(Thread& thread, const Str* text) {
  if (const std::optional<Newline> newline = parse_newline(text)) return *newline;
  return thread.raise(ValueError, "illegal newline value: {}", *text);
}

Status warn_of_default_encoding(Thread& thread, int stack_level) {
  if (!configuration().warn_default_encoding) return {};
  return warn(thread, EncodingWarning, "'encoding' argument not specified", stack_level);
}

}  // namespace pyassay::runtime::io
