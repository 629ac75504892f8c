// collections.deque, as a ring whose capacity is a power of two.
#include <algorithm>

#include "modules/collections/collections.hpp"
#include "runtime/containers/item_reader.hpp"
#include "runtime/containers/sequences.hpp"

namespace pyassay::modules {
namespace {

enum class End : uint8_t { Left, Right };

struct Deque : Object {
  static Type type;
  static constexpr int64_t unbounded = INT64_MAX;
  Value* ring = nullptr;
  int64_t capacity = 0;
  int64_t first = 0;
  int64_t length = 0;
  int64_t limit = unbounded;
  bool has_limit = false;
  // Counts the changes that move items, for iterators to notice.
  uint64_t changes = 0;

  Deque() {}  // Leaves the header for make() to fill in.
  ~Deque() {
    for (int64_t i = 0; i < length; ++i) release((*this)[i]);
    if (ring != nullptr) deallocate(ring, capacity * sizeof(Value));
  }
  Deque(const Deque&) = delete;
  Deque& operator=(const Deque&) = delete;
  void trace(Tracer& tracer) {
    for (int64_t i = 0; i < length; ++i) tracer((*this)[i]);
  }

  int64_t size() const { return length; }
  // Also for the unused places on either side.
  Value& operator[](int64_t index) const { return ring[(first + index) & (capacity - 1)]; }
};

// A deque's positions, for loops that run no Python code: unlike the deque's own fields, the
// compiler can see that storing an item does not change these.
struct Ring {
  Ring(const Deque& deque) : items(deque.ring), first(deque.first), mask(deque.capacity - 1) {}
  Value& operator[](int64_t index) const { return items[(first + index) & mask]; }

  Value* items;
  int64_t first;
  int64_t mask;
};

bool try_set_capacity(Deque& self, int64_t capacity) {
  if (capacity > INT64_MAX / 16) return false;
  const size_t bytes = capacity * sizeof(Value);
  auto* const ring =
      static_cast<Value*>(bytes <= largest_recycled_block ? allocate(bytes) : try_allocate(bytes));
  if (ring == nullptr) return false;
  for (int64_t i = 0; i < self.length; ++i) ring[i].initialize(Value::adopt(self[i]));
  if (self.ring != nullptr) deallocate(self.ring, self.capacity * sizeof(Value));
  self.ring = ring;
  self.capacity = capacity;
  self.first = 0;
  return true;
}

Status reserve(Thread& thread, Deque& self, int64_t size) {
  if (size <= self.capacity) return {};
  const uint64_t capacity = std::bit_ceil<uint64_t>(std::clamp<int64_t>(size, 8, int64_t{1} << 62));
  if (try_set_capacity(self, static_cast<int64_t>(capacity))) return {};
  return thread.raise_no_memory();
}

template <End end>
PYASSAY_INLINE Value take(Deque& self) {
  Value item = Value::adopt(self[end == End::Left ? 0 : self.length - 1]);
  if (end == End::Left) ++self.first;
  --self.length;
  ++self.changes;
  if (self.length < self.capacity / 8 && self.capacity > 256) [[unlikely]]
    try_set_capacity(self, self.capacity / 2);
  return item;
}

// A full deque drops an item at the other end.
template <End end>
PYASSAY_INLINE Status push(Thread& thread, Deque& self, View item) {
  if (self.length == self.capacity) [[unlikely]]
    TRY(reserve(thread, self, self.length + 1));
  if (end == End::Left) --self.first;
  self[end == End::Left ? 0 : self.length].initialize(item);
  ++self.changes;
  if (++self.length > self.limit) take<end == End::Left ? End::Right : End::Left>(self);
  return {};
}

template <End end>
Result<Value> pop(Thread& thread, Deque& self) {
  if (self.length == 0) return thread.raise(IndexError, "pop from an empty deque");
  return take<end>(self);
}

template <End end>
Status extend(Thread& thread, Deque& self, View iterable) {
  if (iterable == View(self)) return extend<end>(thread, self, TRY(to_list(thread, self)));
  if (const Deque* source = try_as_exactly<Deque>(iterable);
      source != nullptr && end == End::Right && source->length <= self.limit - self.length) {
    const int64_t count = source->length;
    TRY(reserve(thread, self, self.length + count));
    const Ring from = *source;
    const Ring to = self;
    for (int64_t i = 0, start = self.length; i < count; ++i) to[start + i].initialize(from[i]);
    self.length += count;
    self.changes += count;
    return {};
  }
  return read_each(thread, iterable,
                   [&](const Value& item) { return push<end>(thread, self, item); });
}

void clear(Thread&, Deque& self) {
  // Finalizers see this deque empty while the other one lets the items go.
  Deque former;
  std::swap(former.ring, self.ring);
  std::swap(former.capacity, self.capacity);
  std::swap(former.first, self.first);
  std::swap(former.length, self.length);
  ++self.changes;
}

void rotate(Thread&, Deque& self, int64_t steps) {
  if (self.length <= 1) return;
  if (steps > self.length / 2 || steps < -self.length / 2) {
    steps = (steps % self.length + self.length) % self.length;
    if (steps > self.length / 2) steps -= self.length;
  }
  for (; steps > 0; --steps, --self.first) self[-1].initialize(Value::adopt(self[self.length - 1]));
  for (; steps < 0; ++steps, ++self.first) self[self.length].initialize(Value::adopt(self[0]));
  ++self.changes;
}

// Moves an item to another position; those between close up.
void slide(Deque& self, int64_t from, int64_t to) {
  const Ring ring = self;
  for (const int step = to > from ? 1 : -1; from != to; from += step) {
    std::swap<View>(ring[from], ring[from + step]);
  }
}

Value remove_at(Deque& self, int64_t index) {
  const bool is_nearer_left = index < self.length / 2;
  slide(self, index, is_nearer_left ? 0 : self.length - 1);
  return is_nearer_left ? take<End::Left>(self) : take<End::Right>(self);
}

Status insert(Thread& thread, Deque& self, int64_t index, View item) {
  if (self.length == self.limit)
    return thread.raise(IndexError, "deque already at its maximum size");
  const int64_t position = resolve_negative(index, self.length, self.length).first;
  const bool is_nearer_left = position < self.length / 2;
  TRY(is_nearer_left ? push<End::Left>(thread, self, item) : push<End::Right>(thread, self, item));
  slide(self, is_nearer_left ? 0 : self.length - 1, position);
  return {};
}

void reverse(Thread&, Deque& self) {
  const Ring ring = self;
  for (int64_t low = 0, high = self.length - 1; low < high; ++low, --high) {
    std::swap<View>(ring[low], ring[high]);
  }
  ++self.changes;
}

Failure raise_mutated(Thread& thread, Type& type = RuntimeError) {
  return thread.raise(type, "deque mutated during iteration");
}

// The position of the first match in the span, or -1. A comparison that moves items raises `error`.
Result<int64_t> search(Thread& thread, Deque& self, View wanted, Span span,
                       Type& error = RuntimeError) {
  const uint64_t changes = self.changes;
  for (int64_t i = span.first; i < span.last; ++i) {
    const bool is_match = TRY(items_equal(thread, self[i], wanted));
    if (self.changes != changes) return raise_mutated(thread, error);
    if (is_match) return i;
  }
  return -1;
}

Failure raise_absent(Thread& thread, View wanted) {
  return thread.raise(ValueError, "{} is not in deque", TRY(repr(thread, wanted)));
}

Result<bool> has_item(Thread& thread, Deque& self, View wanted) {
  return TRY(search(thread, self, wanted, {0, self.length})) >= 0;
}

Result<int64_t> count(Thread& thread, Deque& self, View wanted) {
  int64_t matches = 0;
  for (int64_t from = 0; (from = TRY(search(thread, self, wanted, {from, self.length})) + 1) > 0;)
    ++matches;
  return matches;
}

Result<int64_t> index(Thread& thread, Deque& self, View wanted, SliceIndex start, SliceIndex stop) {
  const int64_t position =
      TRY(search(thread, self, wanted, resolve_negative(start, stop, self.length)));
  if (position < 0) return raise_absent(thread, wanted);
  return position;
}

Status remove(Thread& thread, Deque& self, View wanted) {
  const int64_t position = TRY(search(thread, self, wanted, {0, self.length}, IndexError));
  if (position < 0) return raise_absent(thread, wanted);
  remove_at(self, position);
  return {};
}

PYASSAY_INLINE Result<int64_t> position_of(Thread& thread, Deque& self, View key) {
  if (!key.is_small_int() && !has_index(key)) {
    return thread.raise(TypeError, "sequence index must be integer, not '{}'", type_name(key));
  }
  int64_t position = TRY(subscript_of(thread, key, "deque"));
  if (!resolve_index(position, self.length))
    return thread.raise(IndexError, "deque index out of range");
  return position;
}

Result<Value> subscript(Thread& thread, Deque& self, View key) {
  return self[TRY(position_of(thread, self, key))];
}

Status assign(Thread& thread, Deque& self, View key, View value) {
  const int64_t position = TRY(position_of(thread, self, key));
  self[position] = value;
  return {};
}

Status erase(Thread& thread, Deque& self, View key) {
  remove_at(self, TRY(position_of(thread, self, key)));
  return {};
}

Value limit_of(Thread&, Deque& self) { return self.has_limit ? make_int(self.limit) : Value(None); }

Status initialize(Thread& thread, Deque& self, View iterable, View given_limit) {
  if (!given_limit.is_none() && !is_int(given_limit))
    return thread.raise(TypeError, "an integer is required");
  const int64_t limit =
      given_limit.is_none() ? Deque::unbounded : TRY(to_int64(thread, given_limit));
  if (limit < 0) return thread.raise(ValueError, "maxlen must be non-negative");
  self.limit = limit;
  self.has_limit = !given_limit.is_none();
  if (self.length > 0) clear(thread, self);
  return iterable ? extend<End::Right>(thread, self, iterable) : Status{};
}

Result<Value> copy(Thread& thread, Deque& self) {
  const Ref<Type> type = type_of(self);
  Value twin = TRY(self.has_limit ? call(thread, type, self, make_int(self.limit))
                                  : call(thread, type, self));
  if (is<Deque>(twin)) return twin;
  return thread.raise(TypeError, "{}() must return a deque, not {}", type->name(), type_name(twin));
}

Result<Value> join_in_place(Thread& thread, Deque& self, View other) {
  TRY(extend<End::Right>(thread, self, other));
  return self;
}

Result<Value> join(Thread& thread, Deque& self, View other) {
  if (!is<Deque>(other)) {
    return thread.raise(TypeError, "can only concatenate deque (not \"{}\") to deque",
                        type_name(other));
  }
  return join_in_place(thread, as<Deque>(TRY(copy(thread, self))), other);
}

Result<Value> repeat_in_place(Thread& thread, Deque& self, int64_t times) {
  if (times < 1) clear(thread, self);
  if (self.length == 0 || times <= 1) return self;
  const int64_t total = std::min(TRY(repeated_size(thread, self.length, times)), self.limit);
  TRY(reserve(thread, self, total));
  // The limit keeps the end of the repetition, so that grows leftwards.
  for (const int64_t period = self.length; self.length < total;) {
    TRY(push<End::Left>(thread, self, self[period - 1]));
  }
  return self;
}

Result<Value> repeat(Thread& thread, Deque& self, int64_t times) {
  return repeat_in_place(thread, as<Deque>(TRY(copy(thread, self))), times);
}

Result<std::string> describe(Thread& thread, Deque& self) {
  const ReprGuard guard(self);
  if (guard.is_recursive()) return "[...]";
  const Ref<Str> items = TRY(repr(thread, TRY(to_list(thread, self))));
  if (!self.has_limit) return fmt::format("{}({})", short_type_name(self), items);
  return fmt::format("{}({}, maxlen={})", short_type_name(self), items, self.limit);
}

Result<Value> reduce(Thread& thread, Deque& self) {
  const Value state = TRY(call_method(thread, self, "__getstate__"_name));
  const Value items = TRY(iterate(thread, self));
  const Ref<Tuple> arguments =
      self.has_limit ? make_pair(empty_tuple(), make_int(self.limit)) : empty_tuple();
  return make_tuple({type_of(self), arguments, state, items});
}

int64_t size_in_memory(Thread&, Deque& self) {
  return static_cast<int64_t>(sizeof(Deque) + self.capacity * sizeof(Value));
}

struct DequeIterator : Object {
  Ref<Deque> deque;
  uint64_t changes;
  int64_t remaining;
  void trace(Tracer& tracer) { tracer(deque); }
};

Value create_iterator(Thread&, Type& type, Deque& deque, int64_t skipped) {
  const int64_t remaining = deque.length - std::clamp<int64_t>(skipped, 0, deque.length);
  return make_as<DequeIterator>(type, deque, deque.changes, remaining);
}

template <End start>
Result<Value> advance(Thread& thread, DequeIterator& self) {
  const Deque& deque = *self.deque;
  if (start == End::Right && self.remaining == 0) return Value();
  if (deque.changes != self.changes) [[unlikely]] {
    self.remaining = 0;
    return raise_mutated(thread);
  }
  if (self.remaining == 0) return Value();
  --self.remaining;
  return deque[start == End::Left ? deque.length - 1 - self.remaining : self.remaining];
}

int64_t remaining(Thread&, DequeIterator& self) { return self.remaining; }

Value reduce_iterator(Thread&, DequeIterator& self) {
  return make_pair(type_of(self),
                   make_pair(self.deque, make_int(self.deque->length - self.remaining)));
}

template <End start>
const Member iterator_members[5] = {
    constructor<&create_iterator, "_deque_iterator(deque, index=0, /)">(),
    iterates_itself(),
    slot<Slot::Next, &advance<start>>(),
    length_hint_method<&remaining>(),
    reduce_method<&reduce_iterator>(),
};

Type iterator_type{layout_of<DequeIterator>, "collections._deque_iterator",
                   iterator_members<End::Left>};
Type reverse_iterator_type{layout_of<DequeIterator>, "collections._deque_reverse_iterator",
                           iterator_members<End::Right>};

template <Type& type>
Value iterate_as(Thread& thread, Deque& self) {
  return create_iterator(thread, type, self, 0);
}

const Member members[] = {
    empty_constructor<Deque>(),
    initializer<&initialize, "deque(iterable=?, maxlen=None)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Compare, &compare_sequences<Deque>>(),
    slot<Slot::Iterate, &iterate_as<iterator_type>>(),
    length_slot<Deque>(),
    slot<Slot::Concatenate, &join>(),
    slot<Slot::Repeat, &repeat>(),
    slot<Slot::GetItem, &subscript>(),
    slot<Slot::SetItem, &assign>(),
    slot<Slot::DeleteItem, &erase>(),
    slot<Slot::Contains, &has_item>(),
    slot<Slot::InPlaceConcatenate, &join_in_place>(),
    slot<Slot::InPlaceRepeat, &repeat_in_place>(),
    method<&push<End::Right>>("append(item, /)", "Add an item on the right."),
    method<&push<End::Left>>("appendleft(item, /)", "Add an item on the left."),
    method<&clear>("clear()", "Remove every item."),
    method<&copy>("__copy__()", "A new deque of the same items."),
    method<&copy>("copy()", "A new deque of the same items."),
    method<&count>("count(value, /)", "How many items equal the value."),
    method<&extend<End::Right>>("extend(iterable, /)", "Add each of the items on the right."),
    method<&extend<End::Left>>("extendleft(iterable, /)", "Add each of the items on the left."),
    method<&index>("index(value, start=0, stop=sys.maxsize, /) varargs",
                   "Position of the first match."),
    method<&insert>("insert(index, value, /) varargs", "Add an item before the position."),
    method<&pop<End::Right>>("pop()", "Remove and return the rightmost item."),
    method<&pop<End::Left>>("popleft()", "Remove and return the leftmost item."),
    reduce_method<&reduce>(),
    method<&remove>("remove(value, /)", "Remove the first match."),
    method<&iterate_as<reverse_iterator_type>>("__reversed__()", "An iterator from the right."),
    method<&reverse>("reverse()", "Reverse the order in place."),
    method<&rotate>("rotate(n=1, /)", "Move n items from the right end to the left."),
    size_method<&size_in_memory>(),
    generic_subscript(),
    attribute<&limit_of>("maxlen", "The most items that the deque keeps, or None."),
};

Type Deque::type{layout_of<Deque>,
                 "collections.deque",
                 members,
                 {.flags = type_flag::subclassable | type_flag::weak_referenceable |
                           type_flag::sequence | type_flag::positions_only,
                  .doc = "A sequence that grows and shrinks quickly at both ends."}};

}  // namespace

void add_deque_types(Module& module) {
  for (Type* type : {&Deque::type, &iterator_type, &reverse_iterator_type}) module.add(*type);
}

}  // namespace pyassay::modules
