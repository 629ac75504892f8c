// What bz2 and lzma share: feeding a library's stream piece by piece.
//
// A coder derives from Coder, and has the library's `stream`, with next_in, avail_in, next_out and
// avail_out, and `Result<bool> advance(Thread&, bool finishes)`, which tells whether it has ended.
#pragma once

#include <algorithm>
#include <climits>

#include "modules/module.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/str_builder.hpp"
#include "runtime/threads/lock.hpp"

namespace pyassay::modules::compression {

struct Coder : Object {
  Coder() = default;
  Coder(const Coder&) = delete;
  Coder& operator=(const Coder&) = delete;

  // Other threads run while the library works.
  Lock lock;
  bool has_ended = false;
  bool needs_input = true;
  // Input that a limit on the output held back, and the bytes that it lies in.
  std::string_view held;
  Ref<Bytes> store;
  // Input that followed the end of the stream.
  Ref<Bytes> unused = make_bytes("");
};

class Turn {
 public:
  Turn(Thread& thread, Coder& coder) : lock_(coder.lock) { lock_.acquire_whatever_happens(thread); }
  ~Turn() { lock_.release(); }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;

 private:
  Lock& lock_;
};

// Takes from the front of `input` until that is used up, the stream ends or the output is as long
// as it may be. With `finishes` it goes on to the end of the stream.
template <class Self>
Result<Ref<Bytes>> run(Thread& thread, Self& self, std::string_view& input, bool finishes,
                       int64_t most_output = INT64_MAX) {
  constexpr int64_t least_room = 32768;
  auto& stream = self.stream;
  StrBuilder output;
  while (true) {
    const auto offered = std::min<size_t>(input.size(), UINT_MAX);
    const int64_t room = std::min(std::clamp<int64_t>(output.size(), least_room, UINT_MAX),
                                  most_output - output.size());
    char* const start = output.room_for_bytes(room);
    if (start == nullptr) return thread.raise_no_memory();
    stream.next_in = reinterpret_cast<decltype(stream.next_in)>(const_cast<char*>(input.data()));
    stream.avail_in = offered;
    stream.next_out = reinterpret_cast<decltype(stream.next_out)>(start);
    stream.avail_out = room;
    self.has_ended = TRY(self.advance(thread, finishes));
    input.remove_prefix(offered - stream.avail_in);
    output.advance_to(start + room - stream.avail_out);
    const bool is_done = stream.avail_out == 0 ? output.size() == most_output : input.empty();
    if (self.has_ended || (is_done && !finishes)) return output.finish_bytes(thread);
  }
}

template <class Self>
Result<Ref<Bytes>> compress(Thread& thread, Self& self, Buffer& data) {
  const Turn turn(thread, self);
  if (self.has_ended) return thread.raise(ValueError, "Compressor has been flushed");
  std::string_view input = data.view();
  return input.empty() ? make_bytes("") : run(thread, self, input, false);
}

template <class Self>
Result<Ref<Bytes>> flush(Thread& thread, Self& self) {
  const Turn turn(thread, self);
  if (self.has_ended) return thread.raise(ValueError, "Repeated call to flush()");
  std::string_view input;
  return run(thread, self, input, true);
}

template <class Self>
Result<Ref<Bytes>> decompress(Thread& thread, Self& self, Buffer& data, int64_t limit) {
  const Turn turn(thread, self);
  if (self.has_ended) return thread.raise(EOFError, "{}", Self::ended_message);
  std::string_view input = std::exchange(self.held, {});
  Ref<Bytes> store = std::move(self.store);
  if (input.empty()) {
    input = data.view();
  } else if (data.size() > 0) {
    Ref<Bytes> both = TRY(Bytes::uninitialized(thread, std::ssize(input) + data.size()));
    std::ranges::copy(data.view(), std::ranges::copy(input, both->data()).out);
    store = std::move(both);
    input = store->view();
  }
  Ref<Bytes> output = TRY(run(thread, self, input, false, limit < 0 ? INT64_MAX : limit));
  self.needs_input = !self.has_ended && input.empty() && !self.may_have_more_output();
  if (self.has_ended) {
    self.unused = TRY(copy_to_bytes(thread, input));
  } else if (!input.empty()) {
    self.store = store ? store : TRY(copy_to_bytes(thread, input));
    self.held = store ? input : self.store->view();
  }
  return output;
}

template <class Self>
inline const Member compressor_rows[2] = {
    method<&compress<Self>>("compress(data, /)",
                            "Take more data; return the output that is ready."),
    method<&flush<Self>>("flush()", "End the stream, and return the rest of the output."),
};
template <class Self>
inline constexpr Members compressor_members = compressor_rows<Self>;

template <class Self>
inline const Member decompressor_rows[4] = {
    method<&decompress<Self>>("decompress(data, max_length=-1)",
                              "Take more data; return the output that is ready."),
    field<&Coder::has_ended>("eof", "Whether the end of the stream has been reached."),
    field<&Coder::needs_input>("needs_input", "Whether more output needs more input."),
    field<&Coder::unused>("unused_data", "The input that followed the end of the stream."),
};
template <class Self>
inline constexpr Members decompressor_members = decompressor_rows<Self>;

}  // namespace pyassay::modules::compression
