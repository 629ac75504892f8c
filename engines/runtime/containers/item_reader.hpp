// Consuming an iterable whole, without making an iterator for a list or a tuple.
#pragma once

#include "runtime/containers/list.hpp"
#include "runtime/containers/tuple.hpp"
#include "runtime/execution/item_sink.hpp"
#include "runtime/protocols/iteration.hpp"

namespace pyassay::runtime {

class ItemReader {
 public:
  // The caller keeps `iterable` alive.
  PYASSAY_INLINE Status open(Thread& thread, View iterable) {
    if (List* const list = try_as_exactly<List>(iterable)) {
      list_ = list;
    } else if (is_exactly<Tuple>(iterable)) {
      tuple_items_ = as<Tuple>(iterable);
    } else {
      iterator_ = TRY(iterate(thread, iterable));
    }
    return {};
  }

  void open(Views items) { tuple_items_ = items; }

  // Empty at the end.
  PYASSAY_INLINE Result<Value> read(Thread& thread) {
    TRY(thread.poll());
    if (iterator_) return next(thread, iterator_);
    const Views items = list_ != nullptr ? Views(*list_) : tuple_items_;
    return index_ < items.size() ? items[index_++] : View();
  }

  // Passes over the items of a list or a tuple while `bool accept(View)` holds, which must run no
  // Python code. With any other iterable it does nothing.
  template <class Accept>
  PYASSAY_INLINE void skip_while(Accept accept) {
    const Views items = list_ != nullptr ? Views(*list_) : tuple_items_;
    int64_t index = index_;
    while (index < items.size() && accept(items[index])) ++index;
    index_ = index;
  }

  // The next item that `accept`, as for skip_while(), has not dealt with. It may never have seen
  // it.
  template <class Accept>
  PYASSAY_INLINE Result<Value> read_past(Thread& thread, Accept accept) {
    if (iterator_) {
      TRY(thread.poll());
      return next_past(thread, iterator_, accept);
    }
    skip_while(accept);
    return read(thread);
  }

 private:
  List* list_ = nullptr;
  Views tuple_items_;
  int64_t index_ = 0;
  Value iterator_;
};

// As for_each.
template <class Visit>
Status read_each(Thread& thread, View iterable, Visit visit) {
  ItemReader reader;
  TRY(reader.open(thread, iterable));
  while (Value item = TRY(reader.read(thread))) TRY(visit(std::move(item)));
  return {};
}

}  // namespace pyassay::runtime
