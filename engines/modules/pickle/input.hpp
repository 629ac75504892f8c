// The bytes of a pickle as they are read, from memory or from a file.
#pragma once

#include "modules/pickle/pickle.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::modules::pickle {

// A file's bound methods. `peek` may be empty; all are for a pickle in memory.
struct Source {
  Value read = {}, readline = {}, peek = {};
};

// A file is left just after the pickle, so it is read ahead only through peek() or within a frame.
// What is taken stays in place until the next request.
class Input {
 public:
  Input(Thread& thread, Source source) : thread_(thread), source_(std::move(source)) {}

  // Makes a bytes-like object all that there is in hand.
  Status hold(View chunk);

  PYASSAY_INLINE size_t left() const { return end_ - cursor_; }
  // Makes sure that so many bytes are in hand.
  PYASSAY_INLINE Status require(size_t size) { return size <= left() ? Status{} : fetch(size); }
  PYASSAY_INLINE Result<std::string_view> take(size_t size) {
    TRY(require(size));
    return std::string_view(std::exchange(cursor_, cursor_ + size), size);
  }
  template <class Number>
  PYASSAY_INLINE Result<Number> take() {
    TRY(require(sizeof(Number)));
    Number number;
    std::memcpy(&number, std::exchange(cursor_, cursor_ + sizeof number), sizeof number);
    return number;
  }
  PYASSAY_INLINE Result<Opcode> take_opcode() {
    if (cursor_ == end_) [[unlikely]]
      TRY(fetch_opcode());
    return static_cast<Opcode>(*cursor_++);
  }
  // Takes the opcode if it is in hand and comes next.
  PYASSAY_INLINE bool accept(Opcode opcode) {
    if (cursor_ == end_ || static_cast<Opcode>(*cursor_) != opcode) return false;
    ++cursor_;
    return true;
  }
  Result<Ref<Bytes>> take_bytes(size_t size);
  // Without its end.
  Result<std::string_view> take_line(bool may_be_empty = false);

  // Moves the file past what has been taken from a peek, and forgets the rest.
  Status catch_up();

 private:
  Status fetch(size_t size);
  Status fetch_opcode();
  Status read_file(size_t size);
  Failure raise_truncated();

  const char* cursor_ = "";
  const char* end_ = cursor_;
  Thread& thread_;
  Source source_;
  Buffer chunk_;
  bool is_peeked_ = false;
};

}  // namespace pyassay::modules::pickle
