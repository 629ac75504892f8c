// _bisect: binary search in sorted sequences. https://docs.python.org/3.12/library/bisect.html
#include "modules/module.hpp"
#include "runtime/containers/items.hpp"

namespace pyassay::modules {
namespace {

enum class Side : uint8_t { Left, Right };

PYASSAY_INLINE Result<Value> item_at(Thread& thread, View sequence, int64_t index) {
  if (const List* list = try_as_exactly<List>(sequence); list != nullptr && index < list->size()) {
    return (*list)[index];
  }
  return get_item(thread, sequence, make_int(index));
}

template <Side side>
Result<int64_t> bisect(Thread& thread, View sequence, View wanted, int64_t low,
                       std::optional<int64_t> limit, View key) {
  if (low < 0) return thread.raise(ValueError, "lo must be non-negative");
  int64_t high = limit && *limit != -1 ? *limit : TRY(length(thread, sequence));
  while (low < high) {
    const int64_t middle = low + (high - low) / 2;
    Value item = TRY(item_at(thread, sequence, middle));
    if (!key.is_none()) item = TRY(call(thread, key, item));
    const bool goes_after = side == Side::Left
                                ? TRY(compare_items(thread, Comparison::Less, item, wanted))
                                : !TRY(compare_items(thread, Comparison::Less, wanted, item));
    low = goes_after ? middle + 1 : low;
    high = goes_after ? high : middle;
  }
  return low;
}

template <Side side>
Status insort(Thread& thread, View sequence, View item, int64_t low, std::optional<int64_t> limit,
              View key) {
  const Value wanted = key.is_none() ? Value(item) : TRY(call(thread, key, item));
  const int64_t index = TRY(bisect<side>(thread, sequence, wanted, low, limit, key));
  if (List* list = try_as_exactly<List>(sequence)) return list->insert(thread, index, item);
  TRY(call_method(thread, sequence, "insert"_name, make_int(index), item));
  return {};
}

const Member functions[] = {
    function<&bisect<Side::Left>>("bisect_left(a, x, lo=0, hi=None, *, key=None)",
                                  "Where x belongs in sorted a, before any equal items."),
    function<&bisect<Side::Right>>("bisect_right(a, x, lo=0, hi=None, *, key=None)",
                                   "Where x belongs in sorted a, after any equal items."),
    function<&insort<Side::Left>>("insort_left(a, x, lo=0, hi=None, *, key=None)",
                                  "Insert x into sorted a, before any equal items."),
    function<&insort<Side::Right>>("insort_right(a, x, lo=0, hi=None, *, key=None)",
                                   "Insert x into sorted a, after any equal items."),
};

}  // namespace

extern const NativeModule bisect_module{"_bisect", "Binary search in sorted sequences.", functions};

}  // namespace pyassay::modules
