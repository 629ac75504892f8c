// collections.OrderedDict. Its order is that of the dict's own entries, so look-ups and assignments
// are simply inherited.
#include "modules/collections/collections.hpp"
#include "runtime/containers/common_members.hpp"
#include "runtime/containers/dict_table.hpp"
#include "runtime/containers/dict_views.hpp"
#include "runtime/containers/items.hpp"

namespace pyassay::modules {
namespace {

using enum DictPart;

struct OrderedDict : Dict {
  static Type type;
  Ref<Dict> attributes;
  // Counts the changes that may leave both the size and the end of the entries as they were.
  uint64_t reorderings = 0;
  void trace(Tracer& tracer) {
    Dict::trace(tracer);
    tracer(attributes);
  }
};

// What differs after any change to the keys or their order.
struct Fingerprint {
  int64_t size;
  const DictEntry* last;
  uint64_t reorderings;
  bool operator==(const Fingerprint&) const = default;
};

Fingerprint fingerprint_of(OrderedDict& dict) {
  return {dict.size(), dict.size() > 0 ? &last_entry(dict) : nullptr, dict.reorderings};
}

// A dict iterator that also notices reordering.
struct OrderedIterator : Object {
  static Type type;
  Ref<OrderedDict> dict;
  Value inner;
  Fingerprint expected;
  int64_t remaining;
  void trace(Tracer& tracer) { tracer(dict, inner); }
};

Result<Value> advance(Thread& thread, OrderedIterator& self) {
  if (self.remaining == 0) {
    self.inner.reset();
    self.dict = nullptr;
    return Value();
  }
  if (fingerprint_of(*self.dict) != self.expected) {
    self.remaining = 0;
    return thread.raise(RuntimeError, "OrderedDict mutated during iteration");
  }
  --self.remaining;
  return next(thread, self.inner);
}

Result<Value> reduce_iterator(Thread& thread, OrderedIterator& self) {
  if (self.remaining > 0) return call_method(thread, Value(self.inner), "__reduce__"_name);
  return make_pair(TRY(builtin_named(thread, "iter"_name)), make_tuple({make_list()}));
}

const Member iterator_members[] = {
    iterates_itself(),
    slot<Slot::Next, &advance>(),
    reduce_method<&reduce_iterator>(),
};

Type OrderedIterator::type{layout_of<OrderedIterator>, "odict_iterator", iterator_members};

template <DictPart part, bool backwards>
Value iterate_part(Thread&, OrderedDict& self) {
  return make<OrderedIterator>(self, make_dict_iterator(self, part, backwards),
                               fingerprint_of(self), self.size());
}

template <DictPart part, bool backwards>
Value iterate_view(Thread& thread, DictView& self) {
  return iterate_part<part, backwards>(thread, as<OrderedDict>(self.dict));
}

template <DictPart part>
const Member view_members[2] = {
    slot<Slot::Iterate, &iterate_view<part, false>>(),
    method<&iterate_view<part, true>>("__reversed__()", "An iterator from the last entry back."),
};

Type view_types[] = {
    {layout_of<DictView>, "odict_keys", view_members<Keys>, {.base = &dict_view_types[0]}},
    {layout_of<DictView>, "odict_values", view_members<Values>, {.base = &dict_view_types[1]}},
    {layout_of<DictView>, "odict_items", view_members<Items>, {.base = &dict_view_types[2]}},
};

template <DictPart part>
Value view(Thread&, OrderedDict& self) {
  return make_as<DictView>(view_types[static_cast<int>(part)], self);
}

// Unlike a dict's, the methods that add entries go through a subclass's __setitem__.

Status add_pairs(Thread& thread, View self, View pairs) {
  return for_each(thread, pairs, [&](const Value& pair) -> Status {
    Value parts[2];
    TRY(unpack(thread, pair, parts, 2));
    return set_item(thread, self, parts[0], parts[1]);
  });
}

Status add_values_of(Thread& thread, View self, View mapping, View keys) {
  return for_each(thread, keys, [&](const Value& key) -> Status {
    return set_item(thread, self, key, TRY(get_item(thread, mapping, key)));
  });
}

Status add_all(Thread& thread, View self, View source) {
  if (is_exactly<Dict>(source)) {
    return add_pairs(thread, self, make_dict_iterator(*as<Dict>(source).copy(), Items, false));
  }
  if (const Value keys = TRY(get_optional_attribute(thread, source, "keys"_name))) {
    return add_values_of(thread, self, source, TRY(call(thread, keys)));
  }
  if (const Value items = TRY(get_optional_attribute(thread, source, "items"_name))) {
    return add_pairs(thread, self, TRY(call(thread, items)));
  }
  return add_pairs(thread, self, source);
}

Status update(Thread& thread, View self, const Arguments& arguments) {
  if (arguments.count > 1) {
    return thread.raise(TypeError, "update() takes at most 1 positional argument ({} given)",
                        arguments.count);
  }
  if (arguments.count == 1) TRY(add_all(thread, self, arguments[0]));
  for (int64_t k = 0; k < arguments.keyword_count(); ++k) {
    TRY(set_item(thread, self, arguments.keyword_name(k), arguments.keyword_value(k)));
  }
  return {};
}

Status initialize(Thread& thread, View self, const Arguments& arguments) {
  if (arguments.count > 1)
    return thread.raise(TypeError, "expected at most 1 argument, got {}", arguments.count);
  return update(thread, self, arguments);
}

Result<Value> from_keys(Thread& thread, Type& type, View keys, View value) {
  Value mapping = TRY(call(thread, type));
  TRY(for_each(thread, keys,
               [&](const Value& key) { return set_item(thread, mapping, key, value); }));
  return mapping;
}

Result<Value> set_default(Thread& thread, View self, View key, View fallback) {
  if (TRY(contains(thread, self, key))) return get_item(thread, self, key);
  TRY(set_item(thread, self, key, fallback));
  return fallback;
}

Result<Value> pop(Thread& thread, OrderedDict& self, View key, View fallback) {
  if (Value value = TRY(self.remove(thread, key))) return value;
  if (fallback) return fallback;
  return raise_key_error(thread, key);
}

Result<Value> pop_item(Thread& thread, OrderedDict& self, bool is_last) {
  if (self.size() == 0) return thread.raise(KeyError, "dictionary is empty");
  ++self.reorderings;
  DictEntry entry = take_entry(self, is_last ? last_entry(self) : first_entry(self));
  return make_pair(std::move(entry.key), std::move(entry.value));
}

Status move_to_end(Thread& thread, OrderedDict& self, View key, bool is_last) {
  DictEntry* const entry = TRY(locate_entry(thread, self, key, TRY(hash_item(thread, key))));
  if (entry == nullptr) return raise_key_error(thread, key);
  if (entry == &(is_last ? last_entry(self) : first_entry(self))) return {};
  ++self.reorderings;
  return is_last ? move_entry_to_back(thread, self, *entry)
                 : move_entry_to_front(thread, self, *entry);
}

void clear(Thread&, OrderedDict& self) {
  ++self.reorderings;
  self.clear();
}

Result<Value> copy(Thread& thread, OrderedDict& self) {
  Value twin = TRY(call(thread, Value(type_of(self))));
  if (is_exactly<OrderedDict>(self) && is_exactly<OrderedDict>(twin)) {
    TRY(merge_entries(thread, as<Dict>(twin), self));
  } else {
    TRY(add_values_of(thread, twin, self, self.keys()));
  }
  return twin;
}

Result<Value> unite_in_place(Thread& thread, View self, View other) {
  TRY(add_all(thread, self, other));
  return self;
}

Result<Value> unite(Thread& thread, View left, View right) {
  if (!is<Dict>(left) || !is<Dict>(right)) return NotImplemented;
  const Value type = type_of(is<OrderedDict>(left) ? left : right);
  return unite_in_place(thread, TRY(call(thread, type, left)), right);
}

Result<Value> compare_ordered(Thread& thread, OrderedDict& self, View other,
                              Comparison comparison) {
  Value as_dicts = TRY(Dict::type.slot<Slot::Compare>()(thread, self, other, comparison));
  if (!is<OrderedDict>(other) || as_dicts != boolean(comparison == Comparison::Equal))
    return as_dicts;
  return compare(thread, comparison, self.keys(), as<Dict>(other).keys());
}

Result<std::string> describe(Thread& thread, OrderedDict& self) {
  if (TRY(length(thread, self)) == 0) return fmt::format("{}()", short_type_name(self));
  const ReprGuard guard(self);
  if (guard.is_recursive()) return "...";
  const Ref<Dict> plain = make_dict();
  TRY(plain->merge(thread, self));
  const Ref<Str> contents = TRY(repr(thread, plain));
  return fmt::format("{}({})", short_type_name(self), contents);
}

Result<Value> reduce(Thread& thread, OrderedDict& self) {
  const Value state = TRY(call_method(thread, self, "__getstate__"_name));
  const Value items = TRY(iterate(thread, TRY(call_method(thread, self, "items"_name))));
  return make_tuple({type_of(self), empty_tuple(), state, None, items});
}

int64_t size_in_memory(Thread&, OrderedDict& self) {
  return static_cast<int64_t>(sizeof(OrderedDict) + table_size_of(self));
}

const Member members[] = {
    empty_constructor<OrderedDict>(),
    slot<Slot::Initialize, &initialize>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Compare, &compare_ordered>(),
    slot<Slot::Iterate, &iterate_part<Keys, false>>(),
    operator_slots<Slot::Or, &unite>(),
    slot<Slot::InPlaceOr, &unite_in_place>(),
    class_method<&from_keys>("fromkeys(iterable, value=None)",
                             "A new mapping in which each of the keys has the value."),
    size_method<&size_in_memory>(),
    reduce_method<&reduce>(),
    method<&set_default>("setdefault(key, default=None)",
                         "The key's value, which becomes the default if there is none."),
    method<&pop>("pop(key, default=?)", "Remove the key and return its value, or the default."),
    method<&pop_item>("popitem(last=True)",
                      "Remove and return the last or first key and its value."),
    method<&view<Keys>>("keys()", "A live view of the keys."),
    method<&view<Values>>("values()", "A live view of the values."),
    method<&view<Items>>("items()", "A live view of the pairs of key and value."),
    method<&update>("update(*args, **kwargs)", "Add a mapping or pairs, and then the keywords."),
    method<&clear>("clear()", "Remove every entry."),
    method<&copy>("copy()", "A new mapping of the same entries."),
    method<&iterate_part<Keys, true>>("__reversed__()", "An iterator from the last key back."),
    method<&move_to_end>("move_to_end(key, last=True)", "Make the key the last, or the first."),
};

Type OrderedDict::type{layout_of<OrderedDict>,
                       "collections.OrderedDict",
                       members,
                       {.base = &Dict::type,
                        .flags = type_flag::subclassable | type_flag::weak_referenceable,
                        .doc = "A dict whose order counts in comparisons and can be changed.",
                        .dict_offset = dict_offset_of(&OrderedDict::attributes)}};

}  // namespace

void add_ordered_dict_type(Module& module) { module.add(OrderedDict::type); }

}  // namespace pyassay::modules
