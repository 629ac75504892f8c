// Fetches a pickle's bytes from a file.
#include "modules/pickle/input.hpp"

#include "runtime/text/bytearray.hpp"

namespace pyassay::modules::pickle {

Status Input::hold(View chunk) {
  cursor_ = end_ = "";
  chunk_.release();
  TRY(chunk_.acquire(thread_, chunk));
  cursor_ = chunk_.data();
  end_ = cursor_ + chunk_.size();
  return {};
}

Failure Input::raise_truncated() {
  return thread_.raise(*unpickling_error, "pickle data was truncated");
}

Status Input::catch_up() {
  if (!std::exchange(is_peeked_, false)) return {};
  end_ = cursor_;
  TRY(call(thread_, source_.read, make_int(cursor_ - chunk_.data())));
  return {};
}

// May get less than `size`.
Status Input::read_file(size_t size) {
  constexpr size_t look_ahead = 8192;
  TRY(catch_up());
  // Anything still in hand is the end of a frame, which no instruction may straddle.
  if (!source_.read || left() > 0) return {};
  TRY(thread_.poll());
  if (source_.peek && size < look_ahead) {
    Result<Value> ahead = call(thread_, source_.peek, View::small(look_ahead));
    if (!ahead.failed()) {
      TRY(hold(ahead.take()));
      is_peeked_ = left() >= size;
      if (is_peeked_) return {};
    } else if (thread_.catch_exception(NotImplementedError)) {
      source_.peek.reset();
    } else {
      return Failure{};
    }
  }
  return hold(TRY(call(thread_, source_.read, make_unsigned_int(size))));
}

Status Input::fetch(size_t size) {
  if (size > INT64_MAX) {
    return thread_.raise(OverflowError, "pickled data exceeds system's maximum size of {} bytes",
                         INT64_MAX);
  }
  TRY(read_file(size));
  return size <= left() ? Status{} : raise_truncated();
}

Status Input::fetch_opcode() {
  TRY(read_file(1));
  return left() > 0 ? Status{} : thread_.raise(EOFError, "Ran out of input");
}

Result<Ref<Bytes>> Input::take_bytes(size_t size) {
  const std::string_view bytes = TRY(take(size));
  Bytes* const whole = try_as_exactly<Bytes>(chunk_.info().owner);
  if (whole != nullptr && whole->view().size() == size) return *whole;
  return copy_to_bytes(thread_, bytes);
}

Result<std::string_view> Input::take_line(bool may_be_empty) {
  const auto find_end = [this] { return std::string_view(cursor_, end_).find('\n'); };
  size_t size = find_end();
  if (size == std::string_view::npos && source_.readline) {
    TRY(catch_up());
    if (left() == 0) TRY(hold(TRY(call(thread_, source_.readline))));
    size = find_end();
  }
  if (size == std::string_view::npos || (size == 0 && !may_be_empty)) return raise_truncated();
  return std::string_view(std::exchange(cursor_, cursor_ + size + 1), size);
}

}  // namespace pyassay::modules::pickle
