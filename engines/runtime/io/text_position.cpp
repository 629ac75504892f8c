// tell() and seek() of text files.
//
// A position names a byte offset at which the decoder holds no bytes back, and how to get from
// there to the character. For simple codecs that is the offset alone.
#include "runtime/io/text_file.hpp"

namespace pyassay::runtime::io {
namespace {

struct Position {
  int64_t offset = 0;
  int64_t decoder_flags = 0;
  int64_t bytes_to_decode = 0;
  int64_t characters_to_skip = 0;
  int64_t needs_end_of_file = 0;
};

// From the least significant.
constexpr int64_t Position::* fields[] = {&Position::offset, &Position::decoder_flags,
                                          &Position::bytes_to_decode, &Position::characters_to_skip,
                                          &Position::needs_end_of_file};
constexpr View field_bits = View::small(64);

Result<Value> pack(Thread& thread, const Position& position) {
  Value packed = View::small(0);
  for (size_t i = std::size(fields); i-- > 0;) {
    packed = TRY(binary_operation(thread, BinaryOperator::ShiftLeft, packed, field_bits));
    packed =
        TRY(binary_operation(thread, BinaryOperator::Or, packed, make_int(position.*fields[i])));
  }
  return packed;
}

Result<Position> unpack_position(Thread& thread, View number) {
  Position position;
  Value rest = TRY(to_int(thread, number));
  for (const auto field : fields) {
    const Value bits =
        TRY(binary_operation(thread, BinaryOperator::And, rest, make_unsigned_int(UINT64_MAX)));
    position.*field = TRY(to_int64(thread, bits));
    rest = TRY(binary_operation(thread, BinaryOperator::ShiftRight, rest, field_bits));
  }
  if (sign_of_int(rest) != 0) return thread.raise(OverflowError, "int too big to convert");
  return position;
}

Status start_decoder_at(Thread& thread, View decoder, const Position& position) {
  if (position.offset == 0 && position.decoder_flags == 0) return reset_decoder(thread, decoder);
  return restore_state(thread, decoder, {make_bytes(""), static_cast<int>(position.decoder_flags)});
}

Result<int64_t> count_decoded(Thread& thread, View decoder, std::string_view bytes,
                              bool is_final = false) {
  return TRY(decode_more(thread, decoder, make_bytes(bytes), is_final))->size();
}

// Moves the position, whose offset is that of `input`, most of the way in a few large steps.
Status leap(Thread& thread, View decoder, Position& position, std::string_view& input,
            int64_t guess) {
  for (int64_t step = 1; guess > 0;) {
    TRY(start_decoder_at(thread, decoder, position));
    const int64_t count = TRY(count_decoded(thread, decoder, input.substr(0, guess)));
    if (count > position.characters_to_skip) {
      guess -= std::exchange(step, 2 * step);
      continue;
    }
    const DecoderState state = TRY(state_of(thread, decoder));
    if (state.undecoded->size() == 0) {
      position = {position.offset + guess, state.flags, 0, position.characters_to_skip - count};
      input.remove_prefix(guess);
      return {};
    }
    guess -= state.undecoded->size();
    step = 1;
  }
  return start_decoder_at(thread, decoder, position);
}

// Goes the rest of the way byte by byte.
Status creep(Thread& thread, View decoder, Position& position, std::string_view input) {
  int64_t count = 0;
  for (; count < position.characters_to_skip; input.remove_prefix(1)) {
    if (input.empty()) {
      position.needs_end_of_file = 1;
      count += TRY(count_decoded(thread, decoder, "", true));
      if (count >= position.characters_to_skip) break;
      return thread.raise(OSError, "can't reconstruct logical file position");
    }
    count += TRY(count_decoded(thread, decoder, input.substr(0, 1)));
    ++position.bytes_to_decode;
    const DecoderState state = TRY(state_of(thread, decoder));
    if (state.undecoded->size() == 0 && count <= position.characters_to_skip) {
      position = {position.offset + position.bytes_to_decode, state.flags, 0,
                  position.characters_to_skip - std::exchange(count, 0)};
    }
  }
  return {};
}

Status check_seekable(Thread& thread, TextFile& file) {
  TRY(file.check_open(thread));
  return file.is_seekable ? Status{}
                          : raise_unsupported(thread, "underlying stream is not seekable");
}

Result<Value> seek_to_end(Thread& thread, TextFile& file) {
  TRY(call_method(thread, file, "flush"_name));
  file.forget_input();
  if (file.decoder) TRY(reset_decoder(thread, Value(file.decoder)));
  Value end = TRY(call_method(thread, TRY(file.attached_buffer(thread)), "seek"_name,
                              View::small(0), View::small(SEEK_END)));
  TRY(file.restart_encoder(thread, end == View::small(0)));
  return end;
}

Status seek_to(Thread& thread, TextFile& file, const Position& position) {
  const Value buffer = TRY(file.attached_buffer(thread));
  TRY(call_method(thread, buffer, "seek"_name, make_int(position.offset)));
  file.forget_input();
  const Value decoder = file.decoder;
  if (decoder) TRY(start_decoder_at(thread, decoder, position));
  file.snapshot = {make_bytes(""), static_cast<int>(position.decoder_flags)};
  if (decoder && position.characters_to_skip > 0) {
    const Value input =
        TRY(call_method(thread, buffer, "read"_name, make_int(position.bytes_to_decode)));
    if (!is<Bytes>(input)) {
      return thread.raise(TypeError,
                          "underlying read() should have returned a bytes object, not '{}'",
                          type_name(input));
    }
    Ref<Str> decoded = TRY(decode_more(thread, decoder, input, position.needs_end_of_file != 0));
    if (decoded->size() < position.characters_to_skip) {
      return thread.raise(OSError, "can't restore logical file position");
    }
    file.snapshot.undecoded = as<Bytes>(input);
    file.decoded = std::move(decoded);
    file.decoded_used = position.characters_to_skip;
  }
  return file.restart_encoder(thread, position.offset == 0 && position.decoder_flags == 0);
}

}  // namespace

Result<Value> TextFile::tell(Thread& thread) {
  TRY(check_seekable(thread, *this));
  if (!can_tell) return thread.raise(OSError, "telling position disabled by 'next()' call");
  TRY(hand_over(thread));
  TRY(call_method(thread, *this, "flush"_name));
  Value end = TRY(call_method(thread, TRY(attached_buffer(thread)), "tell"_name));
  const int64_t end_offset = TRY(to_int64(thread, end));
  const Value used_decoder = decoder;
  const DecoderState chunk = snapshot;
  if (!used_decoder || !chunk.undecoded) return end;
  std::string_view input = chunk.undecoded->view();
  Position position{end_offset - std::ssize(input), chunk.flags, 0, decoded_used};
  if (decoded_used > 0) {
    const int64_t guess = std::ssize(input) * decoded_used / decoded->size();
    const DecoderState current = TRY(state_of(thread, used_decoder));
    const bool failed = leap(thread, used_decoder, position, input, guess).failed() ||
                        creep(thread, used_decoder, position, input).failed();
    Ref<BaseException> failure = thread.take_exception();
    TRY(restore_state(thread, used_decoder, current));
    if (failed) return thread.restore(std::move(failure));
  }
  return pack(thread, position);
}

Result<Value> TextFile::seek(Thread& thread, View position, int whence) {
  TRY(check_seekable(thread, *this));
  if (whence < SEEK_SET || whence > SEEK_END) {
    return thread.raise(ValueError, "invalid whence ({}, should be 0, 1 or 2)", whence);
  }
  if (whence != SEEK_SET && !TRY(identical_or_equal(thread, position, View::small(0)))) {
    return raise_unsupported(thread, whence == SEEK_CUR ? "can't do nonzero cur-relative seeks"
                                                        : "can't do nonzero end-relative seeks");
  }
  if (whence == SEEK_END) return seek_to_end(thread, *this);
  Value target =
      whence == SEEK_CUR ? TRY(call_method(thread, *this, "tell"_name)) : Value(position);
  if (TRY(compare_truth(thread, Comparison::Less, target, View::small(0)))) {
    return thread.raise(ValueError, "negative seek position {}", TRY(repr(thread, target)));
  }
  TRY(call_method(thread, *this, "flush"_name));
  TRY(seek_to(thread, *this, TRY(unpack_position(thread, target))));
  return target;
}

Status TextFile::restart_encoder(Thread& thread, bool is_at_start) const {
  const Value used = encoder;
  if (!used) return {};
  TRY(is_at_start ? call_method(thread, used, "reset"_name)
                  : call_method(thread, used, "setstate"_name, View::small(0)));
  return {};
}

}  // namespace pyassay::runtime::io
