// A table of objects by address.
#include "runtime/containers/identity_memo.hpp"

#include "runtime/containers/items.hpp"

namespace pyassay::runtime {
namespace {

// What __reduce__ made for the occasion: only the memo has it now, and no weak reference can.
bool is_spent(View object) {
  return object.is_object() && object.object()->references == 1 &&
         (is_exactly<Tuple>(object) || is_exactly<Bytes>(object) || is_exactly<Str>(object) ||
          is_exactly<Dict>(object) || is_exactly<List>(object));
}

}  // namespace

Status IdentityMemo::add(Thread& thread, View object, int64_t number) {
  if (2 * used_ >= capacity_) TRY(grow(thread));
  Entry& entry = place_of(object);
  entry.number = number;
  if (entry.object) return {};
  entry.object.initialize(object);
  ++used_;
  return {};
}

Status IdentityMemo::grow(Thread& thread) {
  const int64_t capacity = std::max<int64_t>(32, capacity_ * (capacity_ < 65536 ? 4 : 2));
  auto* const fresh = static_cast<Entry*>(try_allocate(capacity * sizeof(Entry)));
  if (fresh == nullptr) return thread.raise_no_memory();
  for (int64_t i = 0; i < capacity; ++i) new (fresh + i) Entry{};
  Entry* const old = std::exchange(entries_, fresh);
  for (int64_t i = std::exchange(capacity_, capacity); i-- > 0;) {
    if (old[i].object) new (&place_of(old[i].object)) Entry(std::move(old[i]));
  }
  if (old != nullptr) deallocate(old);
  return {};
}

// Backwards, since a tuple comes after its items and letting it go may leave them spent too.
Status IdentityMemo::hash_listed(Thread& thread) {
  while (listed_.length > 0) {
    listed_.length -= 2;
    const Value object = Value::adopt(listed_.end()[0]);
    if (is_lasting_ || !is_spent(object)) TRY(add(thread, object, listed_.end()[1].small_int()));
  }
  return {};
}

// Finalizers find the memo empty.
void IdentityMemo::clear() {
  List listed;
  std::swap(listed.items, listed_.items);
  std::swap(listed.length, listed_.length);
  std::swap(listed.capacity, listed_.capacity);
  used_ = count_ = 0;
  Entry* const old = std::exchange(entries_, nullptr);
  for (int64_t i = std::exchange(capacity_, 0); i-- > 0;) release(old[i].object);
  if (old != nullptr) deallocate(old);
}

Result<Ref<Dict>> IdentityMemo::to_dict(Thread& thread) {
  TRY(settle(thread));
  Ref<Dict> result = make_dict(used_);
  for (int64_t i = 0; i < capacity_; ++i) {
    const auto& [object, number] = entries_[i];
    if (object) TRY(result->set(thread, identity_of(object), make_pair(make_int(number), object)));
  }
  return result;
}

Status IdentityMemo::assign(Thread& thread, Dict& source) {
  clear();
  for (int64_t position = 0; const DictEntry* entry = source.next(position);) {
    const Tuple* const pair = try_as<Tuple>(entry->value);
    if (pair == nullptr || pair->size() != 2)
      return thread.raise(TypeError, "'memo' values must be 2-item tuples");
    if (!(*pair)[0].is_small_int()) return thread.raise(TypeError, "an integer is required");
    TRY(add(thread, (*pair)[1], (*pair)[0].small_int()));
  }
  count_ = used_;
  return {};
}

void IdentityMemo::trace(Tracer& tracer) {
  listed_.trace(tracer);
  for (int64_t i = 0; i < capacity_; ++i) tracer(entries_[i].object);
}

}  // namespace pyassay::runtime
