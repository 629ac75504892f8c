// The list type. https://docs.python.org/3.12/library/stdtypes.html#lists
#include <algorithm>

#include "runtime/containers/common_members.hpp"
#include "runtime/containers/list_extension.hpp"
#include "runtime/containers/sequences.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

constexpr int64_t largest_size = INT64_MAX / 16;

void move_items(Value* target, const Value* source, int64_t count) {
  if (count > 0) std::memmove(static_cast<void*>(target), source, count * sizeof(Value));
}

// Needs capacity > 0, and room for the items.
bool try_set_capacity(List& list, int64_t capacity) {
  if (capacity > largest_size) return false;
  const size_t bytes = capacity * sizeof(Value);
  Value* moved = nullptr;
  if (bytes <= largest_recycled_block) {
    moved = static_cast<Value*>(allocate(bytes));
    if (list.items != nullptr) {
      // A few pairs are quicker to copy than a call is to make. Blocks hold whole pairs.
      if (list.length <= 8) {
        for (int64_t i = 0; i < list.length; i += 2) {
          std::memcpy(static_cast<void*>(moved + i), list.items + i, 2 * sizeof(Value));
          asm("" : "+r"(i));
        }
      } else {
        move_items(moved, list.items, list.length);
      }
      deallocate(list.items, list.capacity * sizeof(Value));
    }
  } else {
    moved = static_cast<Value*>(try_reallocate(list.items, bytes));
    if (moved == nullptr) return false;
  }
  list.items = moved;
  list.capacity = capacity;
  return true;
}

PYASSAY_INLINE void release_spare_room(List& list) {
  if (list.capacity > 64 && list.length < list.capacity / 4) [[unlikely]]
    try_set_capacity(list, list.length * 2 + 4);
}

// The caller initialises every item.
PYASSAY_INLINE Result<Ref<List>> allocate_list(Thread& thread, int64_t size) {
  Ref<List> list = make<List>();
  if (size > 0 && size <= static_cast<int64_t>(largest_recycled_block / sizeof(Value))) {
    list->items = static_cast<Value*>(allocate(size * sizeof(Value)));
    list->capacity = size;
  } else if (size > 0 && !try_set_capacity(*list, size)) {
    return thread.raise_no_memory();
  }
  list->length = size;
  return list;
}

// References that have left a list. They are released once the list is whole again, because their
// finalizers may look at it.
class Removed {
 public:
  PYASSAY_INLINE explicit Removed(int64_t most) : size_(most * sizeof(View)) {
    if (most > 0) items_ = static_cast<View*>(allocate(size_));
  }
  PYASSAY_INLINE ~Removed() {
    while (count_ > 0) release(items_[--count_]);
    if (items_ != nullptr) deallocate(items_, size_);
  }
  Removed(const Removed&) = delete;
  Removed& operator=(const Removed&) = delete;

  void take(View item) {
    if (item.is_object()) items_[count_++] = item;
  }

 private:
  size_t size_;
  View* items_ = nullptr;
  int64_t count_ = 0;
};

// `items` are not the list's own.
Status replace_span(Thread& thread, List& self, int64_t start, int64_t count, Views items) {
  const int64_t growth = items.size() - count;
  bool has_objects = false;
  for (const View item : Views(self).from(start).first(count)) has_objects |= item.is_object();
  if (growth > 0) TRY(self.reserve(thread, self.size() + growth));
  const Views leaving = Views(self).from(start).first(count);
  Removed removed(has_objects ? count : 0);
  if (has_objects) {
    for (const View item : leaving) removed.take(item);
  }
  if (growth != 0 && start + count < self.size()) {
    move_items(self.items + start + items.size(), self.items + start + count,
               self.size() - start - count);
  }
  copy_items(self.items + start, items);
  self.length += growth;
  release_spare_room(self);
  return {};
}

Result<Ref<List>> copy(Thread& thread, List& self) {
  Ref<List> list = TRY(allocate_list(thread, self.size()));
  copy_items(list->data(), self);
  return list;
}

// A list or tuple, other than `self`, of the items to assign to a slice.
PYASSAY_INLINE Result<Value> items_to_assign(Thread& thread, List& self, View iterable) {
  if (iterable == View(self)) [[unlikely]]
    return copy(thread, self);
  if (is_exactly<List>(iterable) || is_exactly<Tuple>(iterable)) return iterable;
  if (is_iterable(iterable)) return to_list(thread, iterable);
  return thread.raise(TypeError, "must assign iterable to extended slice");
}

Status assign_slice(Thread& thread, List& self, const Slice& slice, View iterable) {
  const SliceBounds given = TRY(slice.unpack(thread));
  const Value source = TRY(items_to_assign(thread, self, iterable));
  const Views items = is<List>(source) ? Views(as<List>(source)) : Views(as<Tuple>(source));
  const SliceBounds bounds = given.within(self.size());
  if (bounds.step == 1) return replace_span(thread, self, bounds.start, bounds.count, items);
  if (items.size() != bounds.count) {
    return thread.raise(ValueError,
                        "attempt to assign sequence of size {} to extended slice of size {}",
                        items.size(), bounds.count);
  }
  Removed removed(bounds.count);
  for (int64_t i = 0; i < bounds.count; ++i) {
    Value& place = self[bounds.start + i * bounds.step];
    removed.take(place);
    place.initialize(items[i]);
  }
  return {};
}

Status delete_slice(Thread& thread, List& self, const Slice& slice) {
  const SliceBounds bounds = TRY(slice.unpack(thread)).within(self.size());
  if (bounds.count == 0) return {};
  if (bounds.step == 1 || bounds.count == 1) {
    return replace_span(thread, self, bounds.start, bounds.count, {});
  }
  const int64_t step = std::abs(bounds.step);
  const int64_t first = bounds.step > 0 ? bounds.start : bounds.start - (bounds.count - 1) * step;
  Removed removed(bounds.count);
  for (int64_t i = 0; i < bounds.count; ++i) {
    const int64_t gap = first + i * step;
    const int64_t next_gap = i + 1 < bounds.count ? gap + step : self.size();
    removed.take(self[gap]);
    move_items(self.items + gap - i, self.items + gap + 1, next_gap - gap - 1);
  }
  self.length -= bounds.count;
  release_spare_room(self);
  return {};
}

Result<Value> subscript(Thread& thread, List& self, View key) {
  if (const Slice* slice = try_as_exactly<Slice>(key)) {
    const SliceBounds bounds = TRY(slice->unpack(thread)).within(self.size());
    Ref<List> part = TRY(allocate_list(thread, bounds.count));
    copy_slice(part->data(), self.data(), bounds);
    return part;
  }
  int64_t index = TRY(subscript_of(thread, key, "list"));
  if (!resolve_index(index, self.size()))
    return thread.raise(IndexError, "list index out of range");
  return self[index];
}

Result<int64_t> position_to_change(Thread& thread, List& self, View key) {
  int64_t index = TRY(subscript_of(thread, key, "list"));
  if (resolve_index(index, self.size())) return index;
  return thread.raise(IndexError, "list assignment index out of range");
}

Status assign(Thread& thread, List& self, View key, View value) {
  if (is_exactly<Slice>(key)) return assign_slice(thread, self, as<Slice>(key), value);
  const int64_t index = TRY(position_to_change(thread, self, key));
  self[index] = value;
  return {};
}

Status erase(Thread& thread, List& self, View key) {
  if (is_exactly<Slice>(key)) return delete_slice(thread, self, as<Slice>(key));
  self.remove_at(TRY(position_to_change(thread, self, key)));
  return {};
}

Result<Value> join(Thread& thread, List& self, View other) {
  if (!is<List>(other)) {
    return thread.raise(TypeError, "can only concatenate list (not \"{}\") to list",
                        type_name(other));
  }
  Ref<List> joined = TRY(allocate_list(thread, self.size() + as<List>(other).size()));
  copy_items(joined->data(), self);
  copy_items(joined->data() + self.size(), as<List>(other));
  return joined;
}

Result<Value> join_in_place(Thread& thread, List& self, View other) {
  TRY(self.extend(thread, other));
  return self;
}

Result<Value> repeat(Thread& thread, List& self, int64_t times) {
  Ref<List> repeated = TRY(allocate_list(thread, TRY(repeated_size(thread, self.size(), times))));
  copy_repeatedly(repeated->data(), self, times);
  return repeated;
}

Result<Value> repeat_in_place(Thread& thread, List& self, int64_t times) {
  if (times < 1) {
    self.clear();
    return self;
  }
  const int64_t size = TRY(repeated_size(thread, self.size(), times));
  TRY(self.reserve(thread, size));
  copy_repeatedly(self.end(), self, times - 1);
  self.length = size;
  return self;
}

Result<Value> create(Thread&, View type, const Arguments&) { return make_as<List>(as<Type>(type)); }

Status refill(Thread& thread, List& self, View iterable) {
  self.clear();
  return self.extend(thread, iterable);
}

// Keywords are left to the __new__ of a subclass, if it has one.
Status initialize(Thread& thread, View self, const Arguments& arguments) {
  if (arguments.count <= 1 && arguments.keyword_names == nullptr && as<List>(self).size() == 0) {
    return arguments.count == 1 ? as<List>(self).extend(thread, arguments[0]) : Status{};
  }
  Tuple* keyword_names =
      type_of(self).slot<Slot::New>() == &create ? arguments.keyword_names : nullptr;
  return detail::initialize<&refill, "list(iterable=(), /)">(
      thread, self, {arguments.values, arguments.count, keyword_names});
}

Result<Ref<Str>> describe(Thread& thread, List& self) {
  const ReprGuard guard(self);
  if (guard.is_recursive()) return "[...]"_name;
  StrBuilder text;
  text.append('[');
  TRY(append_items(thread, text, self));
  text.append(']');
  return text.finish(thread);
}

Status append(Thread& thread, List& self, View item) { return self.append(thread, item); }
Status extend(Thread& thread, List& self, View iterable) { return self.extend(thread, iterable); }
void clear(Thread&, List& self) { self.clear(); }

Status insert(Thread& thread, List& self, int64_t index, View item) {
  return self.insert(thread, index, item);
}

Result<Value> pop(Thread& thread, List& self, int64_t index) {
  if (resolve_index(index, self.size())) return self.remove_at(index);
  return thread.raise(IndexError,
                      self.size() == 0 ? "pop from empty list" : "pop index out of range");
}

Status remove(Thread& thread, List& self, View wanted) {
  const int64_t position = TRY(find_item(thread, self, wanted));
  if (position < 0) return thread.raise(ValueError, "list.remove(x): x not in list");
  if (position < self.size()) self.remove_at(position);
  return {};
}

Result<int64_t> index(Thread& thread, List& self, View wanted, View start, View stop) {
  const int64_t position = TRY(find_item_between(thread, self, wanted, start, stop));
  if (position >= 0) return position;
  return thread.raise(ValueError, "{} is not in list", TRY(repr(thread, wanted)));
}

void reverse(Thread&, List& self) {
  using Pair = uint64_t __attribute__((vector_size(16)));
  const auto load_swapped = [](const View* items) {
    Pair pair;
    std::memcpy(&pair, items, sizeof pair);
    return Pair{pair[1], pair[0]};
  };
  View* low = self.begin();
  View* high = self.end();
  for (; high - low >= 4; low += 2, high -= 2) {
    const Pair first = load_swapped(low);
    const Pair last = load_swapped(high - 2);
    std::memcpy(static_cast<void*>(low), &last, sizeof last);
    std::memcpy(static_cast<void*>(high - 2), &first, sizeof first);
  }
  std::reverse(low, high);
}

Status sort(Thread& thread, List& self, View key, bool descending) {
  return self.sort(thread, key, descending);
}

int64_t size_in_memory(Thread&, List& self) {
  return static_cast<int64_t>(sizeof(List) + self.capacity * sizeof(Value));
}

const Member members[] = {
    slot<Slot::New, &create>(),
    {Member::Kind::Slot, {nullptr, "list(iterable=(), /)"}, &initialize, {}, Slot::Initialize},
    slot<Slot::Repr, &describe>(),
    slot<Slot::Compare, &compare_sequences<List>>(),
    slot<Slot::Iterate, &iterate_list>(),
    length_slot<List>(),
    slot<Slot::GetItem, &subscript>(),
    slot<Slot::SetItem, &assign>(),
    slot<Slot::DeleteItem, &erase>(),
    slot<Slot::Concatenate, &join>(),
    slot<Slot::Repeat, &repeat>(),
    slot<Slot::Contains, &contains_item<List>>(),
    slot<Slot::InPlaceConcatenate, &join_in_place>(),
    slot<Slot::InPlaceRepeat, &repeat_in_place>(),
    method<&iterate_list_backwards>("__reversed__()", "An iterator from the last item back."),
    size_method<&size_in_memory>(),
    method<&clear>("clear()", "Remove every item."),
    method<&copy>("copy()", "A new list of the same items."),
    known_as(Known::ListAppend, method<&append>("append(object, /)", "Add an item at the end.")),
    method<&insert>("insert(index, object, /)", "Add an item before the position."),
    method<&extend>("extend(iterable, /)", "Add the iterable's items at the end."),
    known_as(Known::ListPop,
             method<&pop>("pop(index=-1, /)", "Remove and return the item at the position.")),
    method<&remove>("remove(value, /)", "Remove the first match."),
    method<&index>("index(value, start=0, stop=sys.maxsize, /)", "Position of the first match."),
    method<&count_item<List>>("count(value, /)", "How many items equal the value."),
    method<&reverse>("reverse()", "Reverse the order in place."),
    method<&sort>("sort(*, key=None, reverse=False)",
                  "Sort in place; equal items keep their order."),
    generic_subscript(),
};

}  // namespace

Type List::type{sequence_layout<List>,
                "list",
                members,
                {.flags = type_flag::subclassable | type_flag::list_family | type_flag::sequence |
                          type_flag::match_self,
                 .doc = "A mutable sequence, empty or with the items of an iterable."}};

void trim(List& list) { release_spare_room(list); }

Status List::reserve(Thread& thread, int64_t size) {
  if (size <= capacity) return {};
  if (items == nullptr && size <= 16) {
    capacity = std::max<int64_t>(size, 4);
    items = static_cast<Value*>(allocate(capacity * sizeof(Value)));
    return {};
  }
  const int64_t ample =
      capacity < 1024 ? std::max<int64_t>(capacity * 2, 4) : capacity + capacity / 2;
  if (try_set_capacity(*this, std::max(size, ample))) return {};
  if (size < ample && try_set_capacity(*this, size + size / 16)) return {};
  return thread.raise_no_memory();
}

Status List::insert(Thread& thread, int64_t index, Value item) {
  TRY(reserve(thread, length + 1));
  const int64_t position = resolve_negative(index, length, length).first;
  move_items(items + position + 1, items + position, length - position);
  items[position].initialize(std::move(item));
  ++length;
  return {};
}

Value List::remove_at(int64_t index) {
  Value removed = Value::adopt(items[index]);
  move_items(items + index, items + index + 1, --length - index);
  release_spare_room(*this);
  return removed;
}

void List::clear() {
  // Finalizers see this list empty while the other one lets the items go.
  List former;
  former.items = std::exchange(items, nullptr);
  former.length = std::exchange(length, 0);
  former.capacity = std::exchange(capacity, 0);
}

Ref<List> make_list(Views items) {
  Ref<List> list = make<List>();
  if (items.empty()) return list;
  list->items = static_cast<Value*>(allocate(items.size() * sizeof(Value)));
  list->length = list->capacity = items.size();
  copy_items(list->items, items);
  return list;
}

Result<Ref<List>> to_list(Thread& thread, View iterable) {
  if (is_exactly<List>(iterable)) return copy(thread, as<List>(iterable));
  Ref<List> list = make<List>();
  TRY(list->extend(thread, iterable));
  return list;
}

}  // namespace pyassay::runtime
