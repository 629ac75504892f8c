// Slicing the built-in sequences by small ints, with no slice object on the heap.
#pragma once

#include "runtime/containers/list.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/containers/tuple.hpp"
#include "runtime/protocols/buffer.hpp"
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

// container[start:stop] for a str, list or tuple and plain bounds; otherwise the empty value.
PYASSAY_INLINE Result<Value> try_plain_slice(Thread& thread, View container, View start,
                                             View stop) {
  if (!Slice::is_plain(start) || !Slice::is_plain(stop)) [[unlikely]]
    return Value();
  if (Str* const text = try_as_exactly<Str>(container)) {
    const Span span = plain_span(start, stop, text->size());
    return substring(thread, *text, span.first, span.last);
  }
  const bool is_list = is_exactly<List>(container);
  if (!is_list && !is_exactly<Tuple>(container)) return Value();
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
  PYASSAY_INLINE ~LentSlice() {}  // NOLINT(modernize-use-equals-default): releases nothing.
  LentSlice(const LentSlice&) = delete;
  LentSlice& operator=(const LentSlice&) = delete;

  // Whether the bounds are plain, and the container is known not to keep a slice that it is given.
  PYASSAY_INLINE bool suits(View container) const {
    return Slice::is_plain(slice_.start) && Slice::is_plain(slice_.stop) &&
           Slice::is_plain(slice_.step) &&
           (is_exactly<List>(container) || is_exactly<Str>(container) ||
            is_exactly<Tuple>(container) || is_exactly<ByteArray>(container) ||
            is_exactly<Bytes>(container) || &type_of(container) == &memoryview_type);
  }
  PYASSAY_INLINE operator View() const { return slice_; }

 private:
  union {
    Slice slice_;
  };
};

}  // namespace pyassay::runtime
