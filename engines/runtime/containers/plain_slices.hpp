// Slicing the built-in sequences by small ints, with no slice object on the heap.
#pragma once

#include "runtime/containers/list.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/containers/tuple.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/bytes.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::runtime {

// What plain bounds select from `size` items. `last` is never before `first`.
PYASSAY_INLINE Span plain_span(View start, View stop, int64_t size) {
  const Span span = resolve_negative(start.is_none() ? 0 : start.small_int(),
                                     stop.is_none() ? size : stop.small_int(), size);
  return {span.first, span.last > span.first ? span.last : span.first};
}

PYASSAY_INLINE std::string_view plain_part(std::string_view bytes, View start, View stop) {
  const Span span = plain_span(start, stop, std::ssize(bytes));
  return {bytes.data() + span.first, static_cast<size_t>(span.last - span.first)};
}

// container[start:stop] for a str, list, tuple or bytes and plain bounds; otherwise the empty
// value.
PYASSAY_INLINE Result<Value> try_plain_slice(Thread& thread, View container, View start,
                                             View stop) {
  if (!Slice::is_plain(start) || !Slice::is_plain(stop)) [[unlikely]]
    return Value();
  if (Str* const text = try_as_exactly<Str>(container)) {
    const Span span = plain_span(start, stop, text->size());
    return substring(thread, *text, span.first, span.last);
  }
  const bool is_list = is_exactly<List>(container);
  if (!is_list && !is_exactly<Tuple>(container)) {
    if (!is_exactly<Bytes>(container)) return Value();
    const std::string_view part = plain_part(as<Bytes>(container).view(), start, stop);
    if (std::ssize(part) == as<Bytes>(container).size()) return container;
    return copy_to_bytes(thread, part);
  }
  const Views items = is_list ? Views(as<List>(container)) : Views(as<Tuple>(container));
  const Span span = plain_span(start, stop, items.size());
  const Views part = items.first(span.last).from(span.first);
  if (is_list) return make_list(part);
  return part.size() == items.size() ? Value(container) : Value(make_tuple(part));
}

// A slice that lives on the stack and owns nothing.
class LentSlice {
 public:
  PYASSAY_INLINE LentSlice(View start, View stop, View step)
      : slice_{{Object::immortal, 0, &Slice::type},
               Value::adopt(start),
               Value::adopt(stop),
               Value::adopt(step)} {}
  PYASSAY_INLINE ~LentSlice() {}  // Releases nothing.
  LentSlice(const LentSlice&) = delete;
  LentSlice& operator=(const LentSlice&) = delete;

  // Whether the bounds are plain, and the container is a native sequence. None of those keeps a
  // slice.
  PYASSAY_INLINE bool suits(View container) const {
    constexpr uint64_t kinds =
        type_flag::sequence | type_flag::str_family | type_flag::bytes_family;
    const Type& type = type_of(container);
    return Slice::is_plain(slice_.start) && Slice::is_plain(slice_.stop) &&
           Slice::is_plain(slice_.step) && !type.has(type_flag::heap) &&
           (type.has(kinds) || &type == &ByteArray::type);
  }
  PYASSAY_INLINE operator View() const { return slice_; }

 private:
  union {
    Slice slice_;
  };
};

}  // namespace pyassay::runtime
