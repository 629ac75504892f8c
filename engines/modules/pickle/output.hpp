// The bytes of a pickle as they are written, in frames if the protocol has them.
#pragma once

#include "modules/pickle/pickle.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::modules::pickle {

class Output {
 public:
  // A frame ends at the first object that starts beyond this, and a string this long gets none.
  static constexpr int64_t frame_size = 64 * 1024;

  explicit Output(Thread& thread) : thread_(thread) {}

  // The opcode, and the low `size` bytes of the operand.
  PYASSAY_INLINE Status put(Opcode opcode, uint64_t operand = 0, int size = 0) {
    if (capacity_ - size_ < longest_instruction) [[unlikely]]
      TRY(grow(longest_instruction));
    char* const place = data_ + size_;
    size_ += 1 + size;
    *place = static_cast<char>(opcode);
    if (size != 0) std::memcpy(place + 1, &operand, sizeof operand);
    return {};
  }
  PYASSAY_INLINE Status put(std::string_view bytes) {
    const auto size = static_cast<int64_t>(bytes.size());
    if (capacity_ - size_ < size) [[unlikely]]
      TRY(grow(size));
    std::memcpy(data_ + std::exchange(size_, size_ + size), bytes.data(), size);
    return {};
  }
  Status put_line(Opcode opcode, std::string_view line) {
    TRY(put(opcode));
    TRY(put(line));
    return put("\n");
  }

  PYASSAY_INLINE bool is_frame_full() const { return size_ >= frame_limit_; }
  Status open_frame() {
    TRY(put(Opcode::Frame, 0, sizeof(uint64_t)));
    frame_limit_ = size_ + frame_size;
    return {};
  }
  // Returns whether one was open. A very short frame is not worth its header.
  bool close_frame() {
    if (frame_limit_ == no_frame) return false;
    const int64_t start = std::exchange(frame_limit_, no_frame) - frame_size;
    if (const int64_t size = size_ - start; size >= shortest_frame) {
      std::memcpy(data_ + start - sizeof size, &size, sizeof size);
    } else {
      std::memmove(data_ + start - longest_instruction, data_ + start, size);
      size_ -= longest_instruction;
    }
    return true;
  }

  // Hands over all that is written. Needs no frame to be open.
  Ref<Bytes> take() {
    const int64_t size = std::exchange(size_, 0);
    if (!block_) return make_bytes({data_, static_cast<size_t>(size)});
    data_ = first_block_;
    capacity_ = sizeof first_block_;
    return shrink_bytes(std::move(block_), size);
  }

 private:
  static constexpr int64_t longest_instruction = 9, shortest_frame = 4, no_frame = INT64_MAX;

  [[gnu::noinline]] Status grow(int64_t extra) {
    const int64_t capacity = capacity_ * (capacity_ < frame_size ? 4 : 2) + extra;
    Ref<Bytes> larger = TRY(Bytes::uninitialized(thread_, capacity));
    std::memcpy(larger->data(), data_, size_);
    data_ = larger->data();
    capacity_ = capacity;
    block_ = std::move(larger);
    return {};
  }

  Thread& thread_;
  char* data_ = first_block_;
  int64_t size_ = 0, capacity_ = sizeof first_block_, frame_limit_ = no_frame;
  Ref<Bytes> block_;
  char first_block_[1024];
};

}  // namespace pyassay::modules::pickle
