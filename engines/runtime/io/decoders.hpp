// Incremental decoders: the native ones, those that codecs provide, and the one for line ends.
#pragma once

#include "runtime/io/base.hpp"
#include "runtime/text/text.hpp"

namespace pyassay::runtime::io {

// io.IncrementalNewlineDecoder
struct NewlineDecoder : Object {
  static Type type;
  // None if the input is text already; empty before __init__.
  Value inner = {};
  bool translates = false;
  // A final "\r" waits to see whether "\n" follows.
  bool holds_return = false;
  bool saw_return = false;
  bool saw_newline = false;
  bool saw_both = false;
  void trace(Tracer& tracer) { tracer(inner); }

  // The `newlines` attribute.
  Value seen() const;
};

// Whether text in this codec, named as by native_codec_name, is handled without the library.
bool has_native_decoder(std::string_view codec);
Value make_native_decoder(std::string_view codec, std::string errors);

// What getstate() returns.
struct DecoderState {
  Ref<Bytes> undecoded;
  int flags = 0;
};

// These take any incremental decoder.
Result<Ref<Str>> decode_more(Thread& thread, View decoder, View input, bool is_final);
Result<DecoderState> state_of(Thread& thread, View decoder);
Status restore_state(Thread& thread, View decoder, const DecoderState& state);
Status reset_decoder(Thread& thread, View decoder);

// The `newline` argument of text files.
enum class Newline : uint8_t { Translated, Untranslated, LineFeed, Return, Both };
// Nothing if the text names none.
std::optional<Newline> parse_newline(const Str* text);
// What "\n" is written as.
std::string_view written_form(Newline newline);
inline bool is_universal(Newline newline) { return newline <= Newline::Untranslated; }
// The length of the first line with its end, or -1 if no line ends in the text.
int64_t first_line_length(Text text, Newline newline);
Result<Ref<Str>> translate_for_writing(Thread& thread, Str& text, Newline newline);

}  // namespace pyassay::runtime::io
