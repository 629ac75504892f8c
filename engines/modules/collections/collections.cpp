// _collections: defaultdict, and what Counter and namedtuple build on.
// https://docs.python.org/3.12/library/collections.html
#include "modules/collections/collections.hpp"

#include "runtime/containers/common_members.hpp"
#include "runtime/containers/dict_table.hpp"
#include "runtime/containers/item_reader.hpp"
#include "runtime/containers/items.hpp"

namespace pyassay::modules {
namespace {

struct DefaultDict : Dict {
  static Type type;
  // Empty or None when there is none.
  Value factory;
  void trace(Tracer& tracer) {
    Dict::trace(tracer);
    tracer(factory);
  }
};

Status initialize(Thread& thread, DefaultDict& self, const Arguments& arguments) {
  const View factory = arguments.count > 0 ? arguments[0] : None;
  if (!factory.is_none() && !is_callable(factory)) {
    return thread.raise(TypeError, "first argument must be callable or None");
  }
  self.factory = factory;
  return Dict::type.slot<Slot::Initialize>()(
      thread, self, arguments.count > 0 ? arguments.without_first() : arguments);
}

Result<Value> supply(Thread& thread, DefaultDict& self, View key) {
  if (self.factory.is_empty_or_none()) return raise_key_error(thread, key);
  Value value = TRY(call(thread, Value(self.factory)));
  TRY(set_item(thread, self, key, value));
  return value;
}

Result<Value> make_like(Thread& thread, DefaultDict& model, View contents) {
  return call(thread, Value(type_of(model)), Value(model.factory.or_none()), contents);
}

Result<Value> copy(Thread& thread, DefaultDict& self) { return make_like(thread, self, self); }

Result<Value> unite(Thread& thread, View left, View right) {
  if (!is<Dict>(left) || !is<Dict>(right)) return NotImplemented;
  Value united =
      TRY(make_like(thread, as<DefaultDict>(is<DefaultDict>(left) ? left : right), left));
  if (!is<Dict>(united))
    return thread.raise(TypeError, "{}() did not return a dict", type_name(united));
  TRY(as<Dict>(united).merge(thread, right));
  return united;
}

Result<std::string> describe(Thread& thread, DefaultDict& self) {
  const Value contents = TRY(Dict::type.slot<Slot::Repr>()(thread, self));
  const Value factory = self.factory.or_none();
  // The factory may be a method of the dict itself.
  const ReprGuard guard(factory);
  const Ref<Str> shown = guard.is_recursive() ? "..."_name : TRY(repr(thread, factory));
  return fmt::format("{}({}, {})", short_type_name(self), shown, as<Str>(contents));
}

Result<Value> reduce(Thread& thread, DefaultDict& self) {
  const Value items = TRY(iterate(thread, TRY(call_method(thread, self, "items"_name))));
  const Ref<Tuple> arguments =
      self.factory.is_empty_or_none() ? empty_tuple() : make_tuple({self.factory});
  return make_tuple({type_of(self), arguments, None, None, items});
}

const Member default_dict_members[] = {
    empty_constructor<DefaultDict>(),
    slot<Slot::Initialize, &initialize>(),
    slot<Slot::Repr, &describe>(),
    operator_slots<Slot::Or, &unite>(),
    method<&supply>("__missing__(key, /)", "Store and return a value from the factory."),
    method<&copy>("copy()", "A new defaultdict of the same factory and entries."),
    method<&copy>("__copy__()", "A new defaultdict of the same factory and entries."),
    reduce_method<&reduce>(),
    writable_field<&DefaultDict::factory>("default_factory",
                                          "What makes the value for a missing key."),
};

Type DefaultDict::type{layout_of<DefaultDict>,
                       "collections.defaultdict",
                       default_dict_members,
                       {.base = &Dict::type,
                        .flags = type_flag::subclassable,
                        .doc = "A dict that calls a factory for the value of a missing key."}};

// A field of a named tuple.
struct TupleGetter : Object {
  static Type type;
  int64_t index;
  Value doc;
  void trace(Tracer& tracer) { tracer(doc); }
};

Value create_getter(Thread&, Type&, int64_t index, View doc) {
  return make<TupleGetter>(index, doc);
}

Result<Value> get_field(Thread& thread, TupleGetter& self, View instance, View) {
  if (const Tuple* tuple = try_as<Tuple>(instance)) [[likely]] {
    if (self.index >= 0 && self.index < tuple->size()) return (*tuple)[self.index];
    return thread.raise(IndexError, "tuple index out of range");
  }
  if (instance.is_empty_or_none()) return self;
  return thread.raise(TypeError,
                      "descriptor for index '{}' for tuple subclasses doesn't apply to '{}' object",
                      self.index, type_name(instance));
}

Status refuse_change(Thread& thread, View, View, View value) {
  return thread.raise(AttributeError, "can't {} attribute", value ? "set" : "delete");
}

Result<std::string> describe_getter(Thread& thread, TupleGetter& self) {
  return fmt::format("_tuplegetter({}, {})", self.index,
                     TRY(repr(thread, Value(self.doc.or_none()))));
}

Value reduce_getter(Thread&, TupleGetter& self) {
  return make_pair(TupleGetter::type, make_pair(make_int(self.index), self.doc.or_none()));
}

const Member getter_members[] = {
    constructor<&create_getter, "_tuplegetter(index, doc, /)">(),
    slot<Slot::Repr, &describe_getter>(),
    slot<Slot::DescriptorGet, &get_field>(),
    slot<Slot::DescriptorSet, &refuse_change>(),
    reduce_method<&reduce_getter>(),
    writable_field<&TupleGetter::doc>("__doc__"),
};

Type TupleGetter::type{layout_of<TupleGetter>, "collections._tuplegetter", getter_members};

Result<Value> plus_one(Thread& thread, View count) {
  if (count.is_small_int()) return make_int(count.small_int() + 1);
  return binary_operation(thread, BinaryOperator::Add, Value(count), View::small(1));
}

Status count_in_dict(Thread& thread, Dict& counts, View item) {
  const int64_t hash = TRY(hash_item(thread, item));
  DictEntry* const entry = TRY(locate_entry(thread, counts, item, hash));
  if (entry == nullptr) return append_entry(thread, counts, item, hash, View::small(1));
  // Adding to anything else may run code that moves the entry.
  if (!entry->value.is_small_int())
    return counts.set(thread, item, hash, TRY(plus_one(thread, entry->value)));
  announce(counts, Change::Assignment, entry->key);
  entry->value = TRY(plus_one(thread, entry->value));
  return {};
}

Status count_elements(Thread& thread, View mapping, View iterable) {
  Type& type = type_of(mapping);
  if (is<Dict>(mapping) && type.slot(Slot::SetItem) == Dict::type.slot(Slot::SetItem) &&
      type.lookup("get"_name) == Dict::type.lookup("get"_name)) {
    return read_each(thread, iterable, [&](const Value& item) {
      return count_in_dict(thread, as<Dict>(mapping), item);
    });
  }
  const Value get = TRY(get_attribute(thread, mapping, "get"_name));
  return read_each(thread, iterable, [&](const Value& item) -> Status {
    const Value count = TRY(call(thread, get, item, View::small(0)));
    return set_item(thread, mapping, item, TRY(plus_one(thread, count)));
  });
}

const Member functions[] = {
    function<&count_elements>("_count_elements(mapping, iterable, /)",
                              "Add one to the mapping's count for each item."),
};

Status populate(Thread&, Module& module) {
  module.add(DefaultDict::type);
  module.add(TupleGetter::type);
  add_deque_types(module);
  add_ordered_dict_type(module);
  return {};
}

}  // namespace

extern const NativeModule collections_module{"_collections", "Containers beyond the built-in ones.",
                                             functions, &populate};

}  // namespace pyassay::modules
