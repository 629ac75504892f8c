// The dict type. https://docs.python.org/3.12/library/stdtypes.html#mapping-types-dict
#include "runtime/containers/common_members.hpp"
#include "runtime/containers/dict_table.hpp"
#include "runtime/containers/dict_views.hpp"
#include "runtime/containers/item_reader.hpp"
#include "runtime/containers/items.hpp"
#include "runtime/containers/set_table.hpp"
#include "runtime/native.hpp"
#include "runtime/protocols/pair_iteration.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::runtime {
namespace {

Result<Value> iterate_keys(Thread&, View self) {
  return make_dict_iterator(as<Dict>(self), DictPart::Keys, false);
}
Value iterate_backwards(Thread&, Dict& self) {
  return make_dict_iterator(self, DictPart::Keys, true);
}

template <DictPart part>
Value view(Thread&, Dict& self) {
  return make_as<DictView>(dict_view_types[static_cast<int>(part)], self);
}

// `number` counts the pairs, for messages.
Status add_pair(Thread& thread, Dict& dict, View item, int64_t number) {
  if (const Tuple* pair = try_as_exactly<Tuple>(item); pair != nullptr && pair->size() == 2) {
    return dict.set(thread, (*pair)[0], (*pair)[1]);
  }
  Result<Ref<Tuple>> converted = to_tuple(thread, item);
  if (converted.failed()) {
    if (!thread.catch_exception(TypeError)) return Failure{};
    return thread.raise(
        TypeError, "cannot convert dictionary update sequence element #{} to a sequence", number);
  }
  const Ref<Tuple> pair = converted.take();
  if (pair->size() != 2) {
    return thread.raise(ValueError,
                        "dictionary update sequence element #{} has length {}; 2 is required",
                        number, pair->size());
  }
  return dict.set(thread, (*pair)[0], (*pair)[1]);
}

Status add_pairs_from(Thread& thread, Dict& dict, PairSource source, View iterator) {
  for (;;) {
    Value key;
    Value value;
    if (!TRY(source(thread, iterator, key, value))) return {};
    TRY(dict.set(thread, key, std::move(value)));
    TRY(thread.poll());
  }
}

Status update_from(Thread& thread, Dict& self, const Arguments& arguments, const char* name) {
  if (arguments.count > 1) {
    return thread.raise(TypeError, "{} expected at most 1 argument, got {}", name, arguments.count);
  }
  if (arguments.count == 1) TRY(self.update(thread, arguments[0]));
  for (int64_t k = 0; k < arguments.keyword_count(); ++k) {
    TRY(self.set(thread, arguments.keyword_name(k), arguments.keyword_value(k)));
  }
  return {};
}

Status initialize(Thread& thread, Dict& self, const Arguments& arguments) {
  return update_from(thread, self, arguments, "dict");
}
Status update(Thread& thread, Dict& self, const Arguments& arguments) {
  return update_from(thread, self, arguments, "update");
}

Result<Value> subscript(Thread& thread, Dict& self, View key) {
  if (const View value = TRY(self.find(thread, key))) return value;
  if (!is_exactly<Dict>(self)) {
    if (Value made = TRY(call_special(thread, self, "__missing__"_name, key))) return made;
  }
  return raise_key_error(thread, key);
}

Status assign(Thread& thread, Dict& self, View key, View value) {
  return self.set(thread, key, value);
}

Status erase(Thread& thread, Dict& self, View key) {
  if (TRY(self.remove(thread, key))) return {};
  return raise_key_error(thread, key);
}

Result<bool> has_key(Thread& thread, Dict& self, View key) {
  return !TRY(self.find(thread, key)).empty();
}

Result<Value> get(Thread& thread, Dict& self, View key, View fallback) {
  const View value = TRY(self.find(thread, key));
  return value ? value : fallback;
}

Result<Value> set_default(Thread& thread, Dict& self, View key, View fallback) {
  const int64_t key_hash = TRY(hash_item(thread, key));
  if (const View value = TRY(self.find(thread, key, key_hash))) return value;
  TRY(append_entry(thread, self, key, key_hash, fallback));
  return fallback;
}

Result<Value> pop(Thread& thread, Dict& self, View key, View fallback) {
  if (self.size() > 0) {
    if (Value value = TRY(self.remove(thread, key))) return value;
  }
  if (fallback) return fallback;
  return raise_key_error(thread, key);
}

Result<Value> pop_item(Thread& thread, Dict& self) {
  if (self.size() == 0) return thread.raise(KeyError, "popitem(): dictionary is empty");
  DictEntry entry = take_entry(self, last_entry(self));
  return make_pair(std::move(entry.key), std::move(entry.value));
}

// `keys` is a Dict or a Set, whose entries know their hashes.
template <class Table>
Status set_hashed_keys(Thread& thread, Dict& dict, const Table& keys, View value) {
  for (int64_t position = 0; const auto* entry = keys.next(position);) {
    TRY(dict.set(thread, Value(entry->key), entry->hash, value));
  }
  return {};
}

Status set_keys(Thread& thread, View mapping, View keys, View value) {
  Dict* const dict = try_as_exactly<Dict>(mapping);
  if (dict != nullptr) {
    if (is_exactly<Dict>(keys)) return set_hashed_keys(thread, *dict, as<Dict>(keys), value);
    if (const Set* set = try_as_exact_set(keys)) return set_hashed_keys(thread, *dict, *set, value);
  }
  return read_each(thread, keys, [&](const Value& key) {
    return dict != nullptr ? dict->set(thread, key, value) : set_item(thread, mapping, key, value);
  });
}

Result<Value> from_keys(Thread& thread, Type& type, View keys, View value) {
  Value mapping = &type == &Dict::type ? Value(make<Dict>()) : TRY(call(thread, type));
  TRY(set_keys(thread, mapping, keys, value));
  return mapping;
}

void clear(Thread&, Dict& self) { self.clear(); }

Result<Ref<Dict>> copy(Thread& thread, Dict& self) {
  Ref<Dict> twin = make<Dict>();
  if (self.size() > 0) TRY(twin->merge(thread, self));
  return twin;
}

Result<Value> unite(Thread& thread, View left, View right) {
  if (!is<Dict>(left) || !is<Dict>(right)) return NotImplemented;
  Ref<Dict> united = TRY(copy(thread, as<Dict>(left)));
  TRY(united->update(thread, right));
  return united;
}

Result<Value> unite_in_place(Thread& thread, Dict& self, View other) {
  TRY(self.update(thread, other));
  return self;
}

Result<bool> have_equal_items(Thread& thread, Dict& left, Dict& right) {
  if (left.size() != right.size()) return false;
  for (int64_t position = 0; const DictEntry* entry = left.next(position);) {
    const DictEntry item = *entry;
    const View found = TRY(right.find(thread, item.key, item.hash));
    if (!found || !TRY(items_equal(thread, item.value, found))) return false;
  }
  return true;
}

Result<Value> compare_dicts(Thread& thread, Dict& self, View other, Comparison comparison) {
  if (!is<Dict>(other) || !is_equality(comparison)) return NotImplemented;
  const bool are_equal = TRY(have_equal_items(thread, self, as<Dict>(other)));
  return boolean(are_equal == (comparison == Comparison::Equal));
}

Result<Ref<Str>> describe(Thread& thread, Dict& self) {
  const ReprGuard guard(self);
  if (guard.is_recursive()) return "{...}"_name;
  StrBuilder text;
  text.append('{');
  for (int64_t position = 0; const DictEntry* entry = self.next(position);) {
    const DictEntry item = *entry;
    if (text.size() > 1) text.append(", ");
    TRY(text.append_repr(thread, item.key));
    text.append(": ");
    TRY(text.append_repr(thread, item.value));
  }
  text.append('}');
  return text.finish(thread);
}

int64_t size_in_memory(Thread&, Dict& self) {
  return static_cast<int64_t>(sizeof(Dict) + table_size_of(self));
}

const Member members[] = {
    empty_constructor<Dict>(),
    slot<Slot::Initialize, &initialize>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Compare, &compare_dicts>(),
    slot<Slot::Iterate, &iterate_keys>(),
    operator_slots<Slot::Or, &unite>(),
    slot<Slot::InPlaceOr, &unite_in_place>(),
    length_slot<Dict>(),
    slot<Slot::GetItem, &subscript>(),
    slot<Slot::SetItem, &assign>(),
    slot<Slot::DeleteItem, &erase>(),
    slot<Slot::Contains, &has_key>(),
    size_method<&size_in_memory>(),
    known_as(Known::DictGet,
             method<&get>("get(key, default=None, /)", "The key's value, or else the default.")),
    method<&set_default>("setdefault(key, default=None, /)",
                         "The key's value, which becomes the default if there is none."),
    method<&pop>("pop(key, default=?, /)", "Remove the key and return its value, or the default."),
    method<&pop_item>("popitem()", "Remove and return the newest key and its value."),
    known_as(Known::DictKeys, method<&view<DictPart::Keys>>("keys()", "A live view of the keys.")),
    known_as(Known::DictItems, method<&view<DictPart::Items>>(
                                   "items()", "A live view of the pairs of key and value.")),
    known_as(Known::DictValues,
             method<&view<DictPart::Values>>("values()", "A live view of the values.")),
    method<&update>("update(*args, **kwargs)", "Add a mapping or pairs, and then the keywords."),
    class_method<&from_keys>("fromkeys(iterable, value=None, /)",
                             "A new mapping in which each of the keys has the value."),
    method<&clear>("clear()", "Remove every entry."),
    method<&copy>("copy()", "A new dict of the same entries."),
    method<&iterate_backwards>("__reversed__()", "An iterator from the newest key back."),
    generic_subscript(),
};

}  // namespace

Type Dict::type{layout_of<Dict>,
                "dict",
                members,
                {.flags = type_flag::subclassable | type_flag::dict_family | type_flag::mapping |
                          type_flag::mapping_only | type_flag::match_self,
                 .doc = "A mapping that keeps its keys in the order of their insertion."}};

Status Dict::update(Thread& thread, View other) {
  if (const PairSource source = pair_source_of(other)) {
    return add_pairs_from(thread, *this, source, other);
  }
  const bool is_plain_sequence = is_exactly<List>(other) || is_exactly<Tuple>(other);
  if (is_exactly<Dict>(other) ||
      (!is_plain_sequence && TRY(get_optional_attribute(thread, other, "keys"_name)))) {
    return merge(thread, other);
  }
  int64_t number = 0;
  return read_each(thread, other,
                   [&](const Value& item) { return add_pair(thread, *this, item, number++); });
}

Status Dict::merge(Thread& thread, View mapping) {
  if (type_of(mapping).slot<Slot::Iterate>() == &iterate_keys) {
    return merge_entries(thread, *this, as<Dict>(mapping));
  }
  const Value given = TRY(call_method(thread, mapping, "keys"_name));
  if (!is_iterable(given)) {
    return thread.raise(TypeError, "{}.keys() returned a non-iterable (type {})",
                        type_name(mapping), type_name(given));
  }
  return read_each(thread, TRY(to_list(thread, given)), [&](const Value& key) -> Status {
    return set(thread, key, TRY(get_item(thread, mapping, key)));
  });
}

}  // namespace pyassay::runtime
