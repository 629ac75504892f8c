// The set and frozenset types. https://docs.python.org/3.12/library/stdtypes.html#set
//
// Which operand an operation walks, and which it copies, decides the order of the result, so those
// choices are CPython's.
#include "runtime/containers/item_reader.hpp"
#include "runtime/containers/sequences.hpp"
#include "runtime/containers/set_table.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

// What a visitor of keys says: go on, or not.
using Proceed = Result<bool>;

template <class Visit>
[[gnu::flatten]] Proceed visit_entries(const Dict& dict, Visit visit) {
  for (int64_t position = 0; const DictEntry* entry = dict.next(position);) {
    if (!TRY(visit(Value(entry->key), entry->hash))) return false;
  }
  return true;
}

template <class Visit>
[[gnu::flatten]] Proceed visit_entries(const Set& set, Visit visit) {
  for (SetCursor cursor(set); const SetEntry* entry = cursor.next();) {
    if (!TRY(visit(Value(entry->key), entry->hash))) return false;
  }
  return true;
}

template <class Visit>
[[gnu::noinline]] Proceed visit_items(Thread& thread, View iterable, Visit visit) {
  ItemReader reader;
  TRY(reader.open(thread, iterable));
  while (const Value key = TRY(reader.read(thread))) {
    if (!TRY(visit(key, TRY(hash_item(thread, key))))) return false;
  }
  return true;
}

// Calls `Proceed visit(View key, int64_t hash)` until it says no; returns whether it never did.
template <class Visit>
PYASSAY_INLINE Proceed visit_keys(Thread& thread, View iterable, Visit visit) {
  if (const Set* set = try_as_set(iterable)) return visit_entries(*set, visit);
  return visit_items(thread, iterable, visit);
}

// Whether `set` answers `wanted` about all the items.
template <bool wanted>
PYASSAY_INLINE Result<bool> all_memberships_are(Thread& thread, View items, Set& set) {
  return visit_keys(thread, items, [&thread, &set](View key, int64_t hash) -> Proceed {
    return TRY(set.contains(thread, key, hash)) == wanted;
  });
}

// The results of operations are plain sets or frozensets, even for instances of subclasses.
PYASSAY_INLINE Result<Ref<Set>> make_like(Thread& thread, Set& model, View iterable = {}) {
  const bool is_frozen = model.actual_type == &frozenset_type || !is_instance_of(model, set_type);
  Ref<Set> set = make_empty_set(is_frozen ? frozenset_type : set_type);
  if (iterable) TRY(set->update(thread, iterable));
  return set;
}

Result<Ref<Set>> duplicate(Thread& thread, Set& self) { return make_like(thread, self, self); }

Status unite_with(Thread& thread, Set& self, View other) {
  return other == View(self) ? Status{} : self.update(thread, other);
}

Result<Ref<Set>> united(Thread& thread, Set& self, View other) {
  Ref<Set> result = TRY(duplicate(thread, self));
  if (other != View(self)) TRY(result->update(thread, other));
  return result;
}

Result<Ref<Set>> intersected(Thread& thread, Set& self, View other) {
  if (other == View(self)) return duplicate(thread, self);
  Ref<Set> result = TRY(make_like(thread, self));
  Set* const other_set = try_as_set(other);
  const bool walks_self = other_set != nullptr && other_set->size() > self.size();
  Set& searched = walks_self ? *other_set : self;
  TRY(visit_keys(thread, walks_self ? View(self) : other, [&](View key, int64_t hash) -> Proceed {
    if (!TRY(searched.contains(thread, key, hash))) return true;
    TRY(result->add(thread, key, hash));
    return result->size() < searched.size();
  }));
  return result;
}

Status intersect_with(Thread& thread, Set& self, View other) {
  self.swap_contents(*TRY(intersected(thread, self, other)));
  return {};
}

Status subtract_from(Thread& thread, Set& self, View other) {
  if (other == View(self)) {
    self.clear();
    return {};
  }
  Value unwanted = other;
  if (is_any_set(other) && set_size(other) / 8 > self.size()) {
    unwanted = TRY(intersected(thread, self, other));
  }
  TRY(visit_keys(thread, unwanted, [&](View key, int64_t hash) -> Proceed {
    TRY(self.discard(thread, key, hash));
    return true;
  }));
  return self.tidy(thread);
}

Result<Ref<Set>> subtracted(Thread& thread, Set& self, View other) {
  Set* const set = try_as_set(other);
  Dict* const dict = try_as_exactly<Dict>(other);
  const int64_t searchable = set != nullptr ? set->size() : dict != nullptr ? dict->size() : -1;
  if (self.size() / 4 > searchable) {
    Ref<Set> result = TRY(duplicate(thread, self));
    TRY(subtract_from(thread, *result, other));
    return result;
  }
  Ref<Set> result = TRY(make_like(thread, self));
  TRY(visit_entries(self, [&](View key, int64_t hash) -> Proceed {
    const bool is_unwanted = set != nullptr ? TRY(set->contains(thread, key, hash))
                                            : !TRY(dict->find(thread, key, hash)).empty();
    if (!is_unwanted) TRY(result->add(thread, key, hash));
    return true;
  }));
  return result;
}

Status toggle_in(Thread& thread, Set& self, View other) {
  const auto toggle = [&](View key, int64_t hash) -> Proceed {
    SetEntry& entry = *TRY(self.locate(thread, key, hash));
    if (entry.key) {
      self.take(entry);
    } else {
      TRY(self.fill(thread, entry, key, hash));
    }
    return true;
  };
  if (other == View(self)) {
    self.clear();
  } else if (const Dict* dict = try_as_exactly<Dict>(other)) {
    TRY(visit_entries(*dict, toggle));
  } else {
    const Ref<Set> keys = is_any_set(other) ? as<Set>(other) : TRY(make_like(thread, self, other));
    TRY(visit_entries(*keys, toggle));
  }
  return {};
}

Result<Ref<Set>> toggled(Thread& thread, Set& self, View other) {
  Ref<Set> result = TRY(make_like(thread, self, other));
  TRY(toggle_in(thread, *result, self));
  return result;
}

template <auto operation>
Result<Value> set_operator(Thread& thread, View left, View right) {
  if (try_as_set(left) == nullptr || try_as_set(right) == nullptr) return NotImplemented;
  return operation(thread, as<Set>(left), right);
}

template <auto update>
Result<Value> in_place_operator(Thread& thread, Set& self, View other) {
  if (try_as_set(other) == nullptr) return NotImplemented;
  TRY(update(thread, self, other));
  return self;
}

template <auto update>
Status update_with_each(Thread& thread, Set& self, Views others) {
  for (const View other : others) TRY(update(thread, self, other));
  return {};
}

template <auto operation, auto update>
Result<Ref<Set>> combine_with_each(Thread& thread, Set& self, Views others) {
  if (others.empty()) return duplicate(thread, self);
  Ref<Set> result = TRY(operation(thread, self, others[0]));
  TRY(update_with_each<update>(thread, *result, others.from(1)));
  return result;
}

Status intersect_with_each(Thread& thread, Set& self, Views others) {
  self.swap_contents(*TRY(combine_with_each<&intersected, &intersect_with>(thread, self, others)));
  return {};
}

[[gnu::noinline]] Result<bool> is_among(Thread& thread, Set& self, View items) {
  return TRY(intersected(thread, self, items))->size() == self.size();
}

PYASSAY_INLINE Result<bool> is_within(Thread& thread, Set& inner, Set& outer) {
  if (&inner == &outer) return true;
  if (inner.size() > outer.size()) return false;
  return all_memberships_are<true>(thread, inner, outer);
}

Result<bool> is_subset(Thread& thread, Set& self, View other) {
  if (Set* const outer = try_as_set(other)) [[likely]]
    return is_within(thread, self, *outer);
  return is_among(thread, self, other);
}

Result<bool> is_superset(Thread& thread, Set& self, View other) {
  if (Set* const inner = try_as_set(other)) return is_within(thread, *inner, self);
  return all_memberships_are<true>(thread, other, self);
}

Result<bool> is_disjoint(Thread& thread, Set& self, View other) {
  if (Set* const set = try_as_exact_set(other); set != nullptr && set->size() > self.size()) {
    return all_memberships_are<false>(thread, self, *set);
  }
  return all_memberships_are<false>(thread, other, self);
}

Result<Value> compare_sets(Thread& thread, Set& self, View other, Comparison comparison) {
  Set* const right = try_as_set(other);
  if (right == nullptr) return NotImplemented;
  const bool negates = comparison == Comparison::NotEqual;
  const bool hashes_differ =
      self.cached_hash != -1 && right->cached_hash != -1 && self.cached_hash != right->cached_hash;
  if (!holds(negates ? Comparison::Equal : comparison, self.size(), right->size()) ||
      (hashes_differ && is_equality(comparison))) {
    return boolean(negates);
  }
  const bool is_outer = comparison == Comparison::Greater || comparison == Comparison::GreaterEqual;
  return boolean(TRY(is_within(thread, is_outer ? *right : self, is_outer ? self : *right)) !=
                 negates);
}

// Independent of the order. The constants are those that give CPython's hashes.
int64_t hash_frozen(Thread&, Set& self) {
  if (self.cached_hash != -1) return self.cached_hash;
  uint64_t mixed = static_cast<uint64_t>(self.size() + 1) * 1927868237;
  for (SetCursor cursor(self); const SetEntry* entry = cursor.next();) {
    const auto bits = static_cast<uint64_t>(entry->hash);
    mixed ^= (bits ^ 89869747 ^ (bits << 16)) * 3644798167;
  }
  mixed ^= (mixed >> 11) ^ (mixed >> 25);
  const auto result = static_cast<int64_t>(mixed * 69069 + 907133923);
  return self.cached_hash = result == -1 ? 590923713 : result;
}

// A set is unhashable, but can be looked for as the frozenset that it equals.
template <auto search>
Result<bool> search_for(Thread& thread, View self, View item) {
  const Result<bool> found = search(thread, self, item);
  if (!found.failed() || !is_instance_of(item, set_type) || !thread.catch_exception(TypeError)) {
    return found;
  }
  return search(thread, self, TRY(make_frozenset(thread, item)));
}

Result<bool> has_item(Thread& thread, View self, View item) {
  return search_for<&set_contains>(thread, self, item);
}

Status discard(Thread& thread, View self, View item) {
  TRY(search_for<&set_discard>(thread, self, item));
  return {};
}

Status remove(Thread& thread, View self, View item) {
  if (TRY(search_for<&set_discard>(thread, self, item))) return {};
  return raise_key_error(thread, item);
}

Result<Value> pop(Thread& thread, Set& self) {
  if (self.size() == 0) return thread.raise(KeyError, "pop from an empty set");
  return self.pop();
}

void clear(Thread&, Set& self) { self.clear(); }

Result<Value> create(Thread& thread, View type, const Arguments&) {
  return make_set_as(thread, as<Type>(type));
}

Status refill(Thread& thread, Set& self, View iterable) {
  if (self.used_places != 0) self.clear();
  return iterable ? self.update(thread, iterable) : Status{};
}

Status initialize(Thread& thread, View self, const Arguments& arguments) {
  if (arguments.count <= 1 && arguments.keyword_names == nullptr) {
    return refill(thread, as<Set>(self), arguments.count == 1 ? arguments[0] : View());
  }
  return detail::initialize<&refill, "set(iterable=?, /)">(thread, self, arguments);
}

Result<Value> create_frozen(Thread& thread, Type& type, View iterable) {
  if (&type == &frozenset_type && &type_of(iterable) == &type) return iterable;
  return make_set_as(thread, type, iterable);
}

Result<Value> copy(Thread& thread, Set& self) {
  if (self.actual_type == &frozenset_type) return self;
  return duplicate(thread, self);
}

Result<Ref<Str>> describe(Thread& thread, Set& self) {
  const ReprGuard guard(self);
  if (guard.is_recursive() || self.size() == 0) {
    return make_str(fmt::format("{}({})", type_name(self), guard.is_recursive() ? "..." : ""));
  }
  const Ref<List> items = TRY(to_list(thread, self));
  const bool is_named = self.actual_type != &set_type;
  StrBuilder text;
  if (is_named) text.append_utf8(type_name(self));
  text.append(is_named ? "({" : "{");
  TRY(append_items(thread, text, *items));
  text.append(is_named ? "})" : "}");
  return text.finish(thread);
}

Result<Value> reduce(Thread& thread, Set& self) {
  const Ref<Tuple> arguments = make_tuple({TRY(to_list(thread, self))});
  const Value state = TRY(call_method(thread, self, "__getstate__"_name));
  return make_tuple({type_of(self), arguments, state});
}

int64_t size_in_memory(Thread&, Set& self) {
  const int64_t outside = self.table == self.small_table ? 0 : self.mask + 1;
  return static_cast<int64_t>(sizeof(Set) + outside * sizeof(SetEntry));
}

struct SetIterator : Object {
  static Type type;
  // Null once exhausted.
  Ref<Set> set;
  // -1 once a change of size has been reported, so that it is reported again.
  int64_t expected_size;
  int64_t remaining;
  int64_t position = 0;
  void trace(Tracer& tracer) { tracer(set); }
};

Value iterate_set(Thread&, Set& self) { return make<SetIterator>(self, self.size(), self.size()); }

Result<Value> advance(Thread& thread, SetIterator& self) {
  if (!self.set) return Value();
  if (self.set->size() != self.expected_size) [[unlikely]] {
    self.expected_size = -1;
    return thread.raise(RuntimeError, "Set changed size during iteration");
  }
  if (const SetEntry* const entry = self.set->next(self.position)) {
    --self.remaining;
    return entry->key;
  }
  self.set = nullptr;
  return Value();
}

int64_t remaining(Thread&, SetIterator& self) {
  const bool is_valid = self.set && self.set->size() == self.expected_size && self.remaining > 0;
  return is_valid ? self.remaining : 0;
}

Result<Value> reduce_iterator(Thread& thread, SetIterator& self) {
  const Value twin = make<SetIterator>(self.set, self.expected_size, self.remaining, self.position);
  const Ref<List> rest = TRY(to_list(thread, twin));
  return make_pair(TRY(builtin_named(thread, "iter"_name)), make_tuple({rest}));
}

const Member iterator_members[] = {
    iterates_itself(),
    slot<Slot::Next, &advance>(),
    length_hint_method<&remaining>(),
    reduce_method<&reduce_iterator>(),
};

Type SetIterator::type{layout_of<SetIterator>, "set_iterator", iterator_members};

// Each type has its own copy, since a row records which type it belongs to.
template <Type& owner>
const Member shared_members[19] = {
    slot<Slot::Repr, &describe>(),
    slot<Slot::Compare, &compare_sets>(),
    slot<Slot::Iterate, &iterate_set>(),
    operator_slots<Slot::Subtract, &set_operator<&subtracted>>(),
    operator_slots<Slot::And, &set_operator<&intersected>>(),
    operator_slots<Slot::Xor, &set_operator<&toggled>>(),
    operator_slots<Slot::Or, &set_operator<&united>>(),
    length_slot<Set>(),
    slot<Slot::Contains, &has_item>(),
    method<&copy>("copy()", "A set of the same items."),
    method<&combine_with_each<&subtracted, &subtract_from>>(
        "difference(*others)", "The items that none of the others has."),
    method<&combine_with_each<&intersected, &intersect_with>>(
        "intersection(*others)", "The items that all the others have too."),
    method<&is_disjoint>("isdisjoint(other, /)", "Whether nothing is in both."),
    method<&is_subset>("issubset(other, /)", "Whether the other has every item of this set."),
    method<&is_superset>("issuperset(other, /)", "Whether this set has every item of the other."),
    method<&toggled>("symmetric_difference(other, /)", "The items that only one of the two has."),
    method<&combine_with_each<&united, &unite_with>>("union(*others)",
                                                     "The items of this set and of the others."),
    reduce_method<&reduce>(),
    size_method<&size_in_memory>(),
};
template <Type& owner>
constexpr Members shared_table = shared_members<owner>;

const Member set_members[] = {
    slot<Slot::New, &create>(),
    {Member::Kind::Slot, {nullptr, "set(iterable=?, /)"}, &initialize, {}, Slot::Initialize},
    slot<Slot::InPlaceSubtract, &in_place_operator<&subtract_from>>(),
    slot<Slot::InPlaceAnd, &in_place_operator<&intersect_with>>(),
    slot<Slot::InPlaceXor, &in_place_operator<&toggle_in>>(),
    slot<Slot::InPlaceOr, &in_place_operator<&unite_with>>(),
    known_as(Known::SetAdd,
             method<&set_add>("add(object, /)", "Add an item, unless an equal one is there.")),
    method<&clear>("clear()", "Remove every item."),
    method<&discard>("discard(object, /)", "Remove an item if it is there."),
    method<&update_with_each<&subtract_from>>("difference_update(*others)",
                                              "Remove the items of the others."),
    method<&intersect_with_each>("intersection_update(*others)",
                                 "Keep only the items that all the others have too."),
    method<&pop>("pop()", "Remove and return some item."),
    method<&remove>("remove(object, /)", "Remove an item, which must be there."),
    method<&toggle_in>("symmetric_difference_update(other, /)",
                       "Keep the items that only one of the two has."),
    method<&update_with_each<&unite_with>>("update(*others)", "Add the items of the others."),
    generic_subscript(),
};

const Member frozenset_members[] = {
    positional_constructor<&create_frozen, "frozenset(iterable=(), /)">(),
    slot<Slot::Hash, &hash_frozen>(),
    generic_subscript(),
};

constexpr uint64_t set_flags =
    type_flag::subclassable | type_flag::weak_referenceable | type_flag::match_self;

}  // namespace

Type set_type{layout_of<Set>,
              "set",
              set_members,
              {.flags = set_flags,
               .doc = "A mutable collection of distinct, hashable items.",
               .more_members = {&shared_table<set_type>}}};
Type frozenset_type{layout_of<Set>,
                    "frozenset",
                    frozenset_members,
                    {.flags = set_flags,
                     .doc = "An immutable collection of distinct, hashable items.",
                     .more_members = {&shared_table<frozenset_type>}}};

}  // namespace pyassay::runtime
