// How a text file encodes what is written and decodes what is read.
#include "runtime/io/io.hpp"
#include "runtime/io/memory_file.hpp"
#include "runtime/io/text_file.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/codecs.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::runtime::io {
namespace {

// Whether an attribute of the instance could stand in for the method.
bool may_override(const Stream& file, Str& method) { return file.dict && file.dict->find(method); }

Result<Ref<Bytes>> encode_text(Thread& thread, TextFile& file, Str& text) {
  if (!file.native_codec.empty())
    return encode(thread, text, file.native_codec, file.errors->utf8());
  Value encoded = TRY(call_method(thread, Value(file.encoder), "encode"_name, text));
  if (is<Bytes>(encoded)) return as_ref<Bytes>(std::move(encoded));
  return thread.raise(TypeError, "encoder should return a bytes object, not '{}'",
                      type_name(encoded));
}

// Null unless the buffer can be written without calling its method.
BufferedFile* direct_writer(View buffer) {
  BufferedFile* const direct = BufferedFile::try_exactly(buffer);
  return direct != nullptr && direct->is_writable && !may_override(*direct, "write"_name) ? direct
                                                                                          : nullptr;
}

Status write_to_buffer(Thread& thread, TextFile& file, std::string_view bytes) {
  const Value buffer = TRY(file.attached_buffer(thread));
  if (BufferedFile* const direct = direct_writer(buffer)) {
    TRY(direct->write(thread, bytes));
  } else {
    TRY(call_patiently(thread, buffer, "write"_name, TRY(copy_to_bytes(thread, bytes))));
  }
  return {};
}

Status queue_output(Thread& thread, TextFile& file, std::string_view bytes) {
  if (std::ssize(bytes) >= file.chunk_size) {
    TRY(file.hand_over(thread));
    return write_to_buffer(thread, file, bytes);
  }
  file.output += bytes;
  return std::ssize(file.output) >= file.chunk_size ? file.hand_over(thread) : Status{};
}

Text unread(const TextFile& file) {
  return file.decoded ? Text(*file.decoded).from(file.decoded_used) : Text();
}

void move_text(TextFile& file, int64_t count, StrBuilder& target) {
  target.append(unread(file).slice(0, count));
  file.decoded_used += count;
}

// Replaces the decoded text by that of the next chunk. False at the end of the file.
Result<bool> read_chunk(Thread& thread, TextFile& file, int64_t wanted) {
  const Value decoder = file.decoder;
  if (!decoder) return raise_unsupported(thread, "not readable");
  const DecoderState before = file.can_tell ? TRY(state_of(thread, decoder)) : DecoderState{};
  Str& method = file.has_read_once ? "read1"_name : "read"_name;
  const Value chunk = TRY(call_patiently(thread, TRY(file.attached_buffer(thread)), method,
                                         make_int(std::max(file.chunk_size, wanted))));
  if (!has_buffer(chunk)) {
    return thread.raise(TypeError,
                        "underlying {}() should have returned a bytes-like object, not '{}'",
                        method, type_name(chunk));
  }
  Buffer bytes;
  TRY(bytes.acquire(thread, chunk));
  file.decoded = TRY(decode_more(thread, decoder, chunk, bytes.size() == 0));
  file.decoded_used = 0;
  if (before.undecoded) {
    StrBuilder input;
    input.append(before.undecoded->view());
    input.append(bytes.view());
    file.snapshot = {TRY(input.finish_bytes(thread)), before.flags};
  }
  return bytes.size() > 0 || !unread(file).empty();
}

Status prepare_to_read(Thread& thread, TextFile& file) {
  TRY(file.check_open(thread));
  if (!file.decoder) return raise_unsupported(thread, "not readable");
  return file.hand_over(thread);
}

Result<Ref<Str>> read_rest(Thread& thread, TextFile& file) {
  const Value decoder = file.decoder;
  const Value bytes = TRY(call_method(thread, TRY(file.attached_buffer(thread)), "read"_name));
  Ref<Str> rest = TRY(decode_more(thread, decoder, bytes, true));
  if (!unread(file).empty()) {
    const Value parts[] = {TRY(copy_to_str(thread, unread(file))), rest};
    rest = TRY(concatenate(thread, {parts, 2}));
  }
  file.forget_input();
  return rest;
}

}  // namespace

Result<Value> TextFile::attached_buffer(Thread& thread) const {
  if (buffer) return buffer;
  return thread.raise(ValueError, "{}",
                      is_detached ? "underlying buffer has been detached"
                                  : "I/O operation on uninitialized object");
}

Status TextFile::check_open(Thread& thread) {
  const BufferedFile* const binary = buffer ? BufferedFile::try_exactly(buffer) : nullptr;
  if (binary != nullptr && binary->direct != nullptr && actual_type == &type) {
    return binary->direct->descriptor >= 0 ? Status{} : raise_closed(thread);
  }
  if (buffer && &type_of(buffer) == &bytes_file_type && actual_type == &type) {
    return as<MemoryFile>(buffer).is_closed ? raise_closed(thread) : Status{};
  }
  TRY(attached_buffer(thread));
  return TRY(io::is_closed(thread, *this)) ? raise_closed(thread) : Status{};
}

void TextFile::forget_input() {
  decoded = nullptr;
  decoded_used = 0;
  snapshot = {};
}

Status TextFile::hand_over(Thread& thread) {
  if (output.empty()) return {};
  if (const Ref<BufferedFile> direct = buffer ? direct_writer(buffer) : nullptr)
    return direct->write_and_clear(thread, output);
  // The buffer's write() may write to this file again.
  return write_to_buffer(thread, *this, std::exchange(output, {}));
}

Status TextFile::write(Thread& thread, Str& text) {
  TRY(check_open(thread));
  if (!is_writable) return raise_unsupported(thread, "not writable");
  const bool ends_line =
      line_buffering && (find_first(text, U'\n') >= 0 || find_first(text, U'\r') >= 0);
  if (text.is_ascii && newline < Newline::Return && !native_codec.empty()) {
    TRY(queue_output(thread, *this, text.latin1()));
  } else {
    const Ref<Str> translated = TRY(translate_for_writing(thread, text, newline));
    const Ref<Bytes> encoded = TRY(encode_text(thread, *this, *translated));
    TRY(queue_output(thread, *this, encoded->view()));
  }
  if (ends_line || write_through) TRY(hand_over(thread));
  if (ends_line) TRY(call_method(thread, TRY(attached_buffer(thread)), "flush"_name));
  if (!decoder) return {};
  forget_input();
  return reset_decoder(thread, Value(decoder));
}

Result<Ref<Str>> TextFile::read(Thread& thread, int64_t size) {
  TRY(prepare_to_read(thread, *this));
  if (size < 0) return read_rest(thread, *this);
  StrBuilder text;
  do {
    move_text(*this, std::min(size - text.size(), unread(*this).size()), text);
    TRY(text.check(thread));
  } while (text.size() < size &&
           TRY(read_chunk(thread, *this, std::min<int64_t>(size - text.size(), 1 << 20))));
  return text.finish(thread);
}

Result<Ref<Str>> TextFile::read_line(Thread& thread, int64_t limit) {
  TRY(prepare_to_read(thread, *this));
  if (limit < 0) limit = INT64_MAX;
  StrBuilder line;
  for (;;) {
    const Text available = unread(*this);
    const bool ends_between_chunks = newline == Newline::Both && line.size() > 0 &&
                                     line.text()[line.size() - 1] == '\r' && !available.empty() &&
                                     available[0] == '\n';
    const int64_t length = ends_between_chunks ? 1 : first_line_length(available, newline);
    const int64_t count = std::min(length < 0 ? available.size() : length, limit - line.size());
    if (length >= 0 && line.size() == 0) {
      decoded_used += count;
      return substring(thread, *decoded, decoded_used - count, decoded_used);
    }
    move_text(*this, count, line);
    TRY(line.check(thread));
    if (length >= 0 || line.size() == limit) break;
    if (!TRY(read_chunk(thread, *this, 0))) {
      forget_input();
      break;
    }
  }
  return line.finish(thread);
}

}  // namespace pyassay::runtime::io

namespace pyassay::runtime {

Status write_text(Thread& thread, View file, Str& text) {
  if (auto* ordinary = try_as_exactly<io::TextFile>(file);
      ordinary != nullptr && !io::may_override(*ordinary, "write"_name)) {
    return ordinary->write(thread, text);
  }
  TRY(call_method(thread, file, "write"_name, text));
  return {};
}

}  // namespace pyassay::runtime
