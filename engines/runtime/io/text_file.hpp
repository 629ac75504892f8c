// TextIOWrapper: text over a binary file.
#pragma once

#include "runtime/io/buffered_file.hpp"
#include "runtime/io/decoders.hpp"

namespace pyassay::runtime::io {

struct TextSettings {
  // Null for the defaults.
  Ref<Str> encoding = {};
  Ref<Str> errors = {};
  Newline newline = Newline::Translated;
  bool line_buffering = false;
  bool write_through = false;
};

struct TextFile : Stream, TextSettings {
  static Type type;
  // Empty before __init__ and after detach().
  Value buffer = {};
  bool is_detached = false;
  bool is_seekable = false;
  bool is_writable = false;
  bool has_read_once = false;
  // False while iterating, which does not keep what tell() needs.
  bool can_tell = false;
  int64_t chunk_size = default_buffer_size;

  // Empty if the codec is not one of those that need no encoder object.
  std::string_view native_codec = {};
  Value encoder = {};
  // Encoded, and not yet given to the buffer.
  std::string output = {};

  // Empty if the file is not readable.
  Value decoder = {};
  // The last chunk, or null, and how much of it has been read.
  Ref<Str> decoded = {};
  int64_t decoded_used = 0;
  // Decoding these bytes from a state with these flags gives `decoded`. Null if not known.
  DecoderState snapshot = {};

  void trace(Tracer& tracer) { tracer(dict, buffer, encoder, decoder); }

  Status attach(Thread& thread, View binary_file, TextSettings settings);
  // Makes the encoder and decoder for the settings.
  Status choose_codec(Thread& thread);
  // An owned reference, since a call may detach it.
  Result<Value> attached_buffer(Thread& thread) const;
  Status check_open(Thread& thread);
  void forget_input();

  Status write(Thread& thread, Str& text);
  // Gives the output to the buffer.
  Status hand_over(Thread& thread);
  // A negative size or limit means none.
  Result<Ref<Str>> read(Thread& thread, int64_t size);
  Result<Ref<Str>> read_line(Thread& thread, int64_t limit);

  // Positions are opaque numbers that can also hold the decoder's state.
  Result<Value> tell(Thread& thread);
  Result<Value> seek(Thread& thread, View position, int whence);
  // So that a byte order mark is written only at the start.
  Status restart_encoder(Thread& thread, bool is_at_start) const;
};

// ValueError unless `text` names a kind of line end.
Result<Newline> to_newline(Thread& thread, const Str* text);
Status warn_of_default_encoding(Thread& thread, int stack_level);

}  // namespace pyassay::runtime::io
