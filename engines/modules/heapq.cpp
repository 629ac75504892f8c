// _heapq: binary heaps in lists. https://docs.python.org/3.12/library/heapq.html
#include "modules/module.hpp"
#include "runtime/containers/items.hpp"

namespace pyassay::modules {
namespace {

// Which item is at the top.
enum class Top : uint8_t { Smallest, Largest };

// Whether the item at `first` belongs above the one at `second`.
template <Top top>
PYASSAY_INLINE Result<bool> outranks(Thread& thread, List& heap, int64_t first, int64_t second) {
  if (top == Top::Largest) std::swap(first, second);
  const int64_t size = heap.size();
  const bool is_less = TRY(compare_items(thread, Comparison::Less, heap[first], heap[second]));
  if (heap.size() != size) [[unlikely]]
    return thread.raise(RuntimeError, "list changed size during iteration");
  return is_less;
}

template <Top top>
Status rise(Thread& thread, List& heap, int64_t position, int64_t ceiling) {
  while (position > ceiling) {
    const int64_t parent = (position - 1) / 2;
    if (!TRY(outranks<top>(thread, heap, position, parent))) break;
    std::swap<View>(heap[position], heap[parent]);
    position = parent;
  }
  return {};
}

// Most items belong near the bottom, so it takes fewer comparisons to go all the way down and then
// back up than to ask at every level.
template <Top top>
Status sink(Thread& thread, List& heap, int64_t start) {
  int64_t position = start;
  for (int64_t child = 2 * position + 1; child < heap.size(); child = 2 * position + 1) {
    if (child + 1 < heap.size()) child += !TRY(outranks<top>(thread, heap, child, child + 1));
    std::swap<View>(heap[position], heap[child]);
    position = child;
  }
  return rise<top>(thread, heap, position, start);
}

Failure raise_empty(Thread& thread) { return thread.raise(IndexError, "index out of range"); }

Status push(Thread& thread, List& heap, View item) {
  TRY(heap.append(thread, item));
  return rise<Top::Smallest>(thread, heap, heap.size() - 1, 0);
}

template <Top top>
Result<Value> replace(Thread& thread, List& heap, View item) {
  if (heap.size() == 0) return raise_empty(thread);
  Value former = std::exchange(heap[0], item);
  TRY(sink<top>(thread, heap, 0));
  return former;
}

template <Top top>
Result<Value> pop(Thread& thread, List& heap) {
  if (heap.size() == 0) return raise_empty(thread);
  Value last = heap.remove_at(heap.size() - 1);
  if (heap.size() == 0) return last;
  return replace<top>(thread, heap, last);
}

Result<Value> push_and_pop(Thread& thread, List& heap, View item) {
  if (heap.size() == 0 || !TRY(compare_items(thread, Comparison::Less, heap[0], item))) return item;
  return replace<Top::Smallest>(thread, heap, item);
}

template <Top top>
Status arrange(Thread& thread, List& heap) {
  for (int64_t position = heap.size() / 2; position-- > 0;) TRY(sink<top>(thread, heap, position));
  return {};
}

const Member functions[] = {
    function<&push>("heappush(heap, item, /)", "Add an item to the heap."),
    function<&push_and_pop>("heappushpop(heap, item, /)",
                            "Add an item, then remove and return the smallest."),
    function<&pop<Top::Smallest>>("heappop(heap, /)", "Remove and return the smallest item."),
    function<&replace<Top::Smallest>>("heapreplace(heap, item, /)",
                                      "Remove and return the smallest item, then add one."),
    function<&arrange<Top::Smallest>>("heapify(heap, /)", "Rearrange a list into a heap."),
    function<&pop<Top::Largest>>("_heappop_max(heap, /)",
                                 "heappop for a heap with its largest on top."),
    function<&arrange<Top::Largest>>("_heapify_max(heap, /)",
                                     "heapify for a heap with its largest on top."),
    function<&replace<Top::Largest>>("_heapreplace_max(heap, item, /)",
                                     "heapreplace for a heap with its largest on top."),
};

}  // namespace

extern const NativeModule heapq_module{"_heapq", "Binary heaps in lists.", functions};

}  // namespace pyassay::modules
