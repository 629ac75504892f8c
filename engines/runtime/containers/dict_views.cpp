// A dict's views and iterators. https://docs.python.org/3.12/library/stdtypes.html#dict-views
#include "runtime/containers/dict_views.hpp"

#include <algorithm>

#include "runtime/containers/common_members.hpp"
#include "runtime/containers/dict_table.hpp"
#include "runtime/containers/draining.hpp"
#include "runtime/containers/items.hpp"
#include "runtime/containers/set_table.hpp"
#include "runtime/native.hpp"
#include "runtime/protocols/pair_iteration.hpp"

namespace pyassay::runtime {
namespace {

using enum DictPart;

const DictEntry* previous_entry(const Dict& dict, int64_t& position) {
  position = std::min(position, dict.entry_count);
  while (position > 0) {
    if (const DictEntry& entry = dict.entries[--position]; entry.key) return &entry;
  }
  return nullptr;
}

// Null at the end.
template <bool backwards>
PYASSAY_INLINE Result<const DictEntry*> next_entry(Thread& thread, DictIterator& self) {
  if (!self.dict) return nullptr;
  if (self.dict->size() != self.expected_size) [[unlikely]] {
    self.expected_size = -1;
    return thread.raise(RuntimeError, "dictionary changed size during iteration");
  }
  const DictEntry* const entry =
      backwards ? previous_entry(*self.dict, self.position) : self.dict->next(self.position);
  if (entry == nullptr || self.remaining == 0) [[unlikely]] {
    self.dict = nullptr;
    if (entry == nullptr) return nullptr;
    return thread.raise(RuntimeError, "dictionary keys changed during iteration");
  }
  --self.remaining;
  return entry;
}

template <DictPart part, bool backwards>
Result<Value> advance(Thread& thread, DictIterator& self) {
  const DictEntry* const entry = TRY(next_entry<backwards>(thread, self));
  if (entry == nullptr) return Value();
  if constexpr (part == Items) return make_pair(entry->key, entry->value);
  return part == Keys ? entry->key : entry->value;
}

int64_t remaining(Thread&, DictIterator& self) {
  return self.dict && self.dict->size() == self.expected_size ? self.remaining : 0;
}

Result<Value> reduce(Thread& thread, DictIterator& self) {
  const Value twin = make_as<DictIterator>(*self.actual_type, self.dict, self.position,
                                           self.expected_size, self.remaining);
  const Ref<List> rest = TRY(to_list(thread, twin));
  return make_pair(TRY(builtin_named(thread, "iter"_name)), make_tuple({rest}));
}

template <DictPart part, bool backwards>
const Member iterator_members[4] = {
    iterates_itself(),
    drained_next_slot<&advance<part, backwards>>(),
    length_hint_method<&remaining>(),
    reduce_method<&reduce>(),
};

bool is_view_of(DictPart part, View value) {
  return is_instance_of(value, dict_view_types[static_cast<int>(part)]);
}
bool is_set_like_view(View value) { return is_view_of(Keys, value) || is_view_of(Items, value); }

template <DictPart part, bool backwards>
Value iterate_view(Thread&, DictView& self) {
  return make_dict_iterator(*self.dict, part, backwards);
}

Result<Ref<Str>> describe(Thread& thread, DictView& self) {
  const ReprGuard guard(self);
  if (guard.is_recursive()) return "..."_name;
  const Ref<Str> items = TRY(repr(thread, TRY(to_list(thread, self))));
  return make_str(fmt::format("{}({})", type_name(self), items));
}

Value mapping_of(Thread&, DictView& self) { return make_mapping_proxy(self.dict); }

Result<bool> has_key(Thread& thread, DictView& self, View key) {
  return !TRY(self.dict->find(thread, key)).empty();
}

Result<bool> has_item(Thread& thread, DictView& self, View item) {
  const Tuple* const pair = try_as<Tuple>(item);
  if (pair == nullptr || pair->size() != 2) return false;
  const View found = TRY(self.dict->find(thread, (*pair)[0]));
  if (!found) return false;
  return items_equal(thread, found, (*pair)[1]);
}

// Whether `outer` has every key of `inner`, with an equal value.
Result<bool> has_all_items(Thread& thread, Dict& outer, Dict& inner) {
  const Value iterator = make_dict_iterator(inner, Items, false);
  for (;;) {
    Value key;
    Value value;
    if (!TRY(next_dict_item(thread, iterator, key, value))) return true;
    const View found = TRY(outer.find(thread, key));
    if (!found || !TRY(items_equal(thread, found, value))) return false;
  }
}

// Whether `container` answers `wanted` about any of the items.
Result<bool> any_membership_is(Thread& thread, bool wanted, View items, View container) {
  const Value iterator = TRY(iterate(thread, items));
  while (const Value item = TRY(next(thread, iterator))) {
    if (TRY(contains(thread, container, item)) == wanted) return true;
    TRY(thread.poll());
  }
  return false;
}

Result<Value> compare_as_sets(Thread& thread, DictView& self, View other, Comparison comparison) {
  if (!is_any_set(other) && !is_set_like_view(other)) return NotImplemented;
  const bool negates = comparison == Comparison::NotEqual;
  const int64_t other_size = TRY(length(thread, other));
  if (!holds(negates ? Comparison::Equal : comparison, self.size(), other_size)) {
    return boolean(negates);
  }
  const bool is_outer = comparison == Comparison::Greater || comparison == Comparison::GreaterEqual;
  const Type& items_type = dict_view_types[static_cast<int>(Items)];
  if (self.actual_type == &items_type && &type_of(other) == &items_type) {
    Dict& left = *self.dict;
    Dict& right = *as<DictView>(other).dict;
    return boolean(TRY(has_all_items(thread, is_outer ? left : right, is_outer ? right : left)) !=
                   negates);
  }
  const bool lacks_one = TRY(is_outer ? any_membership_is(thread, false, other, self)
                                      : any_membership_is(thread, false, self, other));
  return boolean(lacks_one == negates);
}

Result<bool> is_disjoint(Thread& thread, DictView& self, View other) {
  if (other == View(self)) return self.size() == 0;
  const Type& type = type_of(other);
  const bool can_search = &type == &set_type || &type == &frozenset_type || is_set_like_view(other);
  if (can_search && TRY(length(thread, other)) > self.size()) {
    return !TRY(any_membership_is(thread, true, self, other));
  }
  return !TRY(any_membership_is(thread, true, other, self));
}

// set(left), after a call of one of its updating methods with `right`.
template <Literal update>
Result<Value> combine(Thread& thread, View left, View right) {
  const bool is_plain_keys = is_view_of(Keys, left) && is_exactly<Dict>(as<DictView>(left).dict);
  Value result = TRY(make_set(thread, is_plain_keys ? View(as<DictView>(left).dict) : left));
  TRY(call_method(thread, result, operator""_name < update>(), right));
  return result;
}

Result<Value> intersect(Thread& thread, View left, View right) {
  if (!is_set_like_view(left)) std::swap(left, right);
  const int64_t size = as<DictView>(left).size();
  if (&type_of(right) == &set_type && size <= set_size(right)) {
    return call_method(thread, right, "intersection"_name, left);
  }
  if (is_set_like_view(right) && as<DictView>(right).size() > size) std::swap(left, right);
  Value result = TRY(make_set(thread));
  if (is_view_of(Keys, left) && is_view_of(Keys, right) &&
      is_exactly<Dict>(as<DictView>(right).dict) && as<DictView>(left).dict->has_only_str_keys &&
      as<DictView>(right).dict->has_only_str_keys) {
    // Comparing these keys runs no Python code.
    const Dict& walked = *as<DictView>(right).dict;
    for (int64_t position = 0; const DictEntry* entry = walked.next(position);) {
      if (!as<DictView>(left).dict->find(as<Str>(entry->key))) continue;
      TRY(as<Set>(result).add(thread, entry->key, entry->hash));
    }
    return result;
  }
  TRY(for_each(thread, right, [&](const Value& item) -> Status {
    return TRY(contains(thread, left, item)) ? set_add(thread, result, item) : Status{};
  }));
  return result;
}

// Items that both sides have are never hashed, so their values need not be hashable.
Result<Value> differing_items(Thread& thread, Dict& left, Dict& right) {
  const Ref<Dict> unmatched = left.copy();
  Value result = TRY(make_set(thread));
  for (int64_t position = 0; const DictEntry* entry = right.next(position);) {
    const DictEntry item = *entry;
    const View found = TRY(unmatched->find(thread, item.key, item.hash));
    if (found && TRY(items_equal(thread, found, item.value))) {
      TRY(unmatched->remove(thread, item.key));
    } else {
      TRY(set_add(thread, result, make_pair(item.key, item.value)));
    }
  }
  TRY(set_update(thread, result, make_dict_iterator(*unmatched, Items, false)));
  return result;
}

Result<Value> differ_symmetrically(Thread& thread, View left, View right) {
  if (is_view_of(Items, left) && is_view_of(Items, right)) {
    return differing_items(thread, *as<DictView>(left).dict, *as<DictView>(right).dict);
  }
  return combine<"symmetric_difference_update">(thread, left, right);
}

template <DictPart part>
const Member view_members[5] = {
    slot<Slot::Repr, &describe>(),
    slot<Slot::Iterate, &iterate_view<part, false>>(),
    length_slot<DictView>(),
    method<&iterate_view<part, true>>("__reversed__()", "An iterator from the newest entry back."),
    attribute<&mapping_of>("mapping", "A read-only proxy of the dict."),
};

template <auto has_member>
const Member set_members[7] = {
    slot<Slot::Contains, has_member>(),
    slot<Slot::Compare, &compare_as_sets>(),
    operator_slots<Slot::Subtract, &combine<"difference_update">>(),
    operator_slots<Slot::And, &intersect>(),
    operator_slots<Slot::Xor, &differ_symmetrically>(),
    operator_slots<Slot::Or, &combine<"update">>(),
    method<&is_disjoint>("isdisjoint(other, /)", "Whether nothing is in both."),
};
constexpr Members key_members = set_members<&has_key>, item_members = set_members<&has_item>;

}  // namespace

Type dict_iterator_types[2][3] = {
    {{layout_of<DictIterator>, "dict_keyiterator", iterator_members<Keys, false>},
     {layout_of<DictIterator>, "dict_valueiterator", iterator_members<Values, false>},
     {layout_of<DictIterator>, "dict_itemiterator", iterator_members<Items, false>}},
    {{layout_of<DictIterator>, "dict_reversekeyiterator", iterator_members<Keys, true>},
     {layout_of<DictIterator>, "dict_reversevalueiterator", iterator_members<Values, true>},
     {layout_of<DictIterator>, "dict_reverseitemiterator", iterator_members<Items, true>}}};

Type dict_view_types[3] = {
    {layout_of<DictView>, "dict_keys", view_members<Keys>, {.more_members = {&key_members}}},
    {layout_of<DictView>, "dict_values", view_members<Values>},
    {layout_of<DictView>, "dict_items", view_members<Items>, {.more_members = {&item_members}}}};

constinit Type& dict_item_iterator_type = dict_iterator_types[0][static_cast<int>(Items)];

Result<bool> next_dict_item(Thread& thread, View iterator, Value& key, Value& value) {
  const DictEntry* const entry = TRY(next_entry<false>(thread, as<DictIterator>(iterator)));
  if (entry == nullptr) return false;
  key.initialize(entry->key);
  value.initialize(entry->value);
  return true;
}

Value make_dict_iterator(Dict& dict, DictPart part, bool backwards) {
  const int64_t start = dict.size() == 0 ? 0
                        : backwards      ? &last_entry(dict) - dict.entries + 1
                                         : &first_entry(dict) - dict.entries;
  return make_as<DictIterator>(dict_iterator_types[backwards ? 1 : 0][static_cast<int>(part)], dict,
                               start, dict.size(), dict.size());
}

}  // namespace pyassay::runtime
