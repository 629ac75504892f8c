// array: compact sequences of numbers. https://docs.python.org/3.12/library/array.html
#include "modules/array/array.hpp"

#include "runtime/containers/common_members.hpp"
#include "runtime/text/sequence.hpp"
#include "runtime/text/strided.hpp"

namespace pyassay::modules {
namespace {

Status fill(Thread& thread, Array& array, View source) {
  const Array* const other = try_as<Array>(source);
  if (array.code != 'u' && (is<Str>(source) || (other != nullptr && other->code == 'u'))) {
    return thread.raise(TypeError, "cannot use a {} to initialize an array with typecode '{}'",
                        other != nullptr ? "unicode array" : "str", array.code);
  }
  if (is<Str>(source)) return append_text(thread, array, as<Str>(source));
  if (is<Bytes>(source) || is<ByteArray>(source)) return append_bytes(thread, array, source);
  if (other != nullptr && other->code == array.code) return array.extend(thread, source);
  const Value items = TRY(iterate(thread, source));
  return array.extend(thread, items);
}

Result<Value> create(Thread& thread, Type& type, const Arguments& arguments) {
  if (arguments.keyword_names != nullptr &&
      type.slot(Slot::Initialize) == Array::type.slot(Slot::Initialize)) {
    return thread.raise(TypeError, "array.array() takes no keyword arguments");
  }
  if (arguments.count < 1 || arguments.count > 2) {
    return thread.raise(TypeError, "array() takes at {} ({} given)",
                        arguments.count < 1 ? "least 1 argument" : "most 2 arguments",
                        arguments.count);
  }
  const Str* const code = try_as<Str>(arguments[0]);
  if (code == nullptr || code->size() != 1) {
    return thread.raise(TypeError, "array() argument 1 must be a unicode character, not {}",
                        type_name(arguments[0]));
  }
  Ref<Array> array = TRY(make_array(thread, type, (*code)[0]));
  if (arguments.count == 2) TRY(fill(thread, *array, arguments[1]));
  return array;
}

Result<Ref<Array>> copy(Thread& thread, Array& self) {
  Ref<Array> result = make<Array>(self.code);
  TRY(result->extend(thread, self));
  return result;
}
Result<Ref<Array>> deep_copy(Thread& thread, Array& self, View) { return copy(thread, self); }

Result<std::string> describe(Thread& thread, Array& self) {
  const Ref<Str> name = short_name_of(type_of(self));
  if (self.size() == 0) return fmt::format("{}('{}')", name, self.code);
  const Value items = TRY(self.code == 'u' ? Result<Value>(array_to_text(thread, self))
                                           : Result<Value>(array_to_list(thread, self)));
  return fmt::format("{}('{}', {})", name, self.code, TRY(repr(thread, items)));
}

Result<Value> compare_with(Thread& thread, Array& self, View given, Comparison comparison) {
  const Array* const other = try_as<Array>(given);
  if (other == nullptr) return NotImplemented;
  if (is_equality(comparison) && self.code == other->code && self.item.is_integer()) {
    return boolean(holds(comparison, self.bytes(), other->bytes()));
  }
  int64_t i = 0;
  if (self.code == 'd' && other->code == 'd') {
    const auto* const left = reinterpret_cast<const double*>(self.items);
    const auto* const right = reinterpret_cast<const double*>(other->items);
    while (i < self.size() && i < other->size() && left[i] == right[i]) ++i;
  }
  for (; i < self.size() && i < other->size(); ++i) {
    const Value left = TRY(self.load(thread, i));
    const Value right = TRY(other->load(thread, i));
    if (!TRY(compare_truth(thread, Comparison::Equal, left, right))) {
      return compare(thread, comparison, left, right);
    }
  }
  return boolean(holds(comparison, self.size(), other->size()));
}

Result<Value> slice_of(Thread& thread, Array& self, const Slice& slice) {
  const SliceBounds given = TRY(slice.unpack(thread));
  const SliceBounds bounds = given.within(self.size());
  Ref<Array> result = make<Array>(self.code);
  TRY(result->resize(thread, bounds.count));
  if (bounds.step == 1 && bounds.count > 0) {
    std::memcpy(result->items, self.at(bounds.start), bounds.count * self.item.size);
    return result;
  }
  for (int64_t i = 0; i < bounds.count; ++i) {
    self.item.store_bits(result->at(i),
                         self.item.load_bits(self.at(bounds.start + i * bounds.step)));
  }
  return result;
}

Result<int64_t> to_position(Thread& thread, View key) {
  if (key.is_small_int()) return key.small_int();
  if (!has_index(key)) return thread.raise(TypeError, "array indices must be integers");
  return to_size(thread, key, &IndexError);
}

// Counts a negative index from the end. `what` starts the message.
Result<int64_t> resolve(Thread& thread, const Array& self, int64_t index, const char* what) {
  if (index < 0) index += self.size();
  if (index >= 0 && index < self.size()) return index;
  return thread.raise(IndexError, "{} index out of range", what);
}

Result<Value> get(Thread& thread, Array& self, View key) {
  if (is_exactly<Slice>(key)) return slice_of(thread, self, as<Slice>(key));
  return self.load(thread, TRY(resolve(thread, self, TRY(to_position(thread, key)), "array")));
}

Failure raise_other_kind(Thread& thread) {
  return thread.raise(TypeError, "bad argument type for built-in operation");
}

// An empty value deletes.
Status assign_slice(Thread& thread, Array& self, const Slice& slice, View value) {
  const SliceBounds given = TRY(slice.unpack(thread));
  if (value && !is<Array>(value)) {
    return thread.raise(TypeError, "can only assign array (not \"{}\") to array slice",
                        type_name(value));
  }
  const Ref<Array> source = !value                ? make<Array>(self.code)
                            : value == View(self) ? TRY(copy(thread, self))
                                                  : Ref<Array>(as<Array>(value));
  if (source->code != self.code) return raise_other_kind(thread);
  const SliceBounds bounds = given.within(self.size());
  if (bounds.step == 1) {
    return self.splice(thread, bounds.start, bounds.start + bounds.count, source->bytes());
  }
  if (source->size() == 0) {
    if (self.exports > 0) return self.resize(thread, self.size() - bounds.count);
    return self.resize(thread, remove_strided(self.items, self.size(), self.item.size, bounds));
  }
  if (source->size() != bounds.count) {
    return thread.raise(ValueError,
                        "attempt to assign array of size {} to extended slice of size {}",
                        source->size(), bounds.count);
  }
  for (int64_t i = 0; i < bounds.count; ++i) {
    self.item.store_bits(self.at(bounds.start + i * bounds.step),
                         self.item.load_bits(source->at(i)));
  }
  return {};
}

Status assign(Thread& thread, Array& self, View key, View value) {
  if (is_exactly<Slice>(key)) return assign_slice(thread, self, as<Slice>(key), value);
  const int64_t index =
      TRY(resolve(thread, self, TRY(to_position(thread, key)), "array assignment"));
  if (!value) return self.splice(thread, index, index + 1, "");
  const uint64_t bits = TRY(self.pack(thread, value));
  self.item.store_bits(self.at(TRY(resolve(thread, self, index, "array assignment"))), bits);
  return {};
}
Status delete_at(Thread& thread, Array& self, View key) { return assign(thread, self, key, {}); }

Result<Value> concatenate_with(Thread& thread, Array& self, View other) {
  if (!is<Array>(other)) {
    return thread.raise(TypeError, "can only append array (not \"{}\") to array", type_name(other));
  }
  if (as<Array>(other).code != self.code) return raise_other_kind(thread);
  const std::string_view head = self.bytes();
  const std::string_view tail = as<Array>(other).bytes();
  Ref<Array> result = make<Array>(self.code);
  TRY(result->resize(thread, self.size() + as<Array>(other).size()));
  std::copy(tail.begin(), tail.end(), std::copy(head.begin(), head.end(), result->items));
  return result;
}

Result<Value> extend_in_place(Thread& thread, Array& self, View other) {
  if (!is<Array>(other)) {
    return thread.raise(TypeError, "can only extend array with array (not \"{}\")",
                        type_name(other));
  }
  TRY(self.extend(thread, other));
  return self;
}

// `target` is empty, or is the source.
Result<Value> repeat_into(Thread& thread, Array& target, Array& source, int64_t count) {
  const int64_t size = source.size();
  int64_t total = 0;
  if (count > 0 && __builtin_mul_overflow(size, count, &total)) return thread.raise_no_memory();
  TRY(target.resize(thread, total));
  if (total > 0 && &target != &source)
    std::memcpy(target.items, source.items, size * source.item.size);
  repeat_bytes(target.items, size * source.item.size, total * source.item.size);
  return target;
}

Result<Value> repeat_in_place(Thread& thread, Array& self, int64_t count) {
  return repeat_into(thread, self, self, count);
}

Result<Value> repeat(Thread& thread, Array& self, int64_t count) {
  return repeat_into(thread, *make<Array>(self.code), self, count);
}

// -1 if there is none. __eq__ may resize the array.
Result<int64_t> find(Thread& thread, Array& self, View wanted, int64_t start = 0,
                     int64_t stop = INT64_MAX) {
  for (int64_t i = start; i < stop && i < self.size(); ++i) {
    const Value item = TRY(self.load(thread, i));
    if (TRY(identical_or_equal(thread, item, wanted))) return i;
  }
  return -1;
}

Result<bool> includes(Thread& thread, Array& self, View wanted) {
  return TRY(find(thread, self, wanted)) >= 0;
}

Result<int64_t> index(Thread& thread, Array& self, View wanted, SliceIndex start, SliceIndex stop) {
  const auto [first, last] = resolve_negative(start, stop, self.size());
  const int64_t found = TRY(find(thread, self, wanted, first, last));
  if (found < 0) return thread.raise(ValueError, "array.index(x): x not in array");
  return found;
}

Result<int64_t> count(Thread& thread, Array& self, View wanted) {
  for (int64_t total = 0, start = 0;; ++total) {
    start = TRY(find(thread, self, wanted, start)) + 1;
    if (start == 0) return total;
  }
}

Status remove(Thread& thread, Array& self, View wanted) {
  const int64_t found = TRY(find(thread, self, wanted));
  if (found < 0) return thread.raise(ValueError, "array.remove(x): x not in array");
  return found < self.size() ? self.splice(thread, found, found + 1, "") : Status{};
}

Result<Value> pop(Thread& thread, Array& self, int64_t position) {
  if (self.size() == 0) return thread.raise(IndexError, "pop from empty array");
  position = TRY(resolve(thread, self, position, "pop"));
  Value item = TRY(self.load(thread, position));
  TRY(self.splice(thread, position, position + 1, ""));
  return item;
}

Status insert(Thread& thread, Array& self, int64_t position, View value) {
  const uint64_t bits = TRY(self.pack(thread, value));
  const int64_t at = resolve_negative(position, position, self.size()).first;
  return self.splice(thread, at, at, {reinterpret_cast<const char*>(&bits), self.item.size});
}

Status append(Thread& thread, Array& self, View value) { return self.append(thread, value); }
Status extend(Thread& thread, Array& self, View items) { return self.extend(thread, items); }

void swap_bytes(Thread&, Array& self) {
  for (int64_t i = 0; i < self.size(); ++i) std::reverse(self.at(i), self.at(i + 1));
}
void reverse(Thread& thread, Array& self) {
  std::reverse(self.at(0), self.at(self.size()));
  swap_bytes(thread, self);
}

Ref<Tuple> buffer_info(Thread&, Array& self) {
  const uint64_t address = self.size() > 0 ? reinterpret_cast<uint64_t>(self.items) : 0;
  return make_tuple({make_unsigned_int(address), make_int(self.size())});
}
Ref<Str> type_code(Thread&, Array& self) { return make_character(self.code); }
int item_size(Thread&, Array& self) { return self.item.size; }
size_t size_in_memory(Thread&, Array& self) { return sizeof self + self.capacity * self.item.size; }

Status get_buffer(Thread& thread, Array& self, BufferInfo& info, int flags) {
  ++self.exports;
  info.item_size = self.item.size;
  if ((flags & buffer_flag::format) != 0) {
    info.format = self.code == 'u' ? "w" : type_code(thread, self)->units<char>();
  }
  return info.fill(thread, const_cast<char*>(self.bytes().data()), self.size() * self.item.size,
                   false, flags);
}
void release_buffer(Thread&, Array& self, BufferInfo&) { --self.exports; }

struct ArrayIterator : Object {
  static Type type;
  // Null once exhausted.
  Ref<Array> array;
  int64_t index = 0;
  void trace(Tracer& tracer) { tracer(array); }
};

Ref<ArrayIterator> iterate_items(Thread&, Array& self) { return make<ArrayIterator>(self); }

Result<Value> advance(Thread& thread, ArrayIterator& self) {
  if (self.array && self.index < self.array->size()) return self.array->load(thread, self.index++);
  self.array = nullptr;
  return Value();
}

Result<Value> reduce_iterator(Thread& thread, ArrayIterator& self) {
  const Value function = TRY(builtin_named(thread, "iter"_name));
  if (!self.array) return make_tuple({function, make_tuple({empty_tuple()})});
  return make_tuple({function, make_tuple({self.array}), make_int(self.index)});
}

void set_position(Thread&, ArrayIterator& self, int64_t position) {
  if (self.array) self.index = std::clamp<int64_t>(position, 0, self.array->size());
}

const Member iterator_members[] = {
    iterates_itself(),
    slot<Slot::Next, &advance>(),
    reduce_method<&reduce_iterator>(),
    set_state_method<&set_position>(),
};
Type ArrayIterator::type{layout_of<ArrayIterator>, "array.arrayiterator", iterator_members};

const Member members[] = {
    constructor<&create, "array(*args, **kwargs)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Compare, &compare_with>(),
    length_slot<Array>(),
    slot<Slot::GetItem, &get>(),
    slot<Slot::SetItem, &assign>(),
    slot<Slot::DeleteItem, &delete_at>(),
    slot<Slot::Contains, &includes>(),
    slot<Slot::Iterate, &iterate_items>(),
    slot<Slot::Concatenate, &concatenate_with>(),
    slot<Slot::InPlaceConcatenate, &extend_in_place>(),
    slot<Slot::Repeat, &repeat>(),
    slot<Slot::InPlaceRepeat, &repeat_in_place>(),
    slot<Slot::GetBuffer, &get_buffer>(),
    slot<Slot::ReleaseBuffer, &release_buffer>(),
    method<&append>("append(v, /)", "Add an item at the end."),
    method<&extend>("extend(bb, /)", "Add items at the end."),
    method<&insert>("insert(i, v, /)", "Add an item before a position."),
    method<&pop>("pop(i=-1, /)", "Remove an item and return it."),
    method<&remove>("remove(v, /)", "Remove the first equal item."),
    method<&index>("index(v, start=0, stop=sys.maxsize, /)",
                   "The position of the first equal item."),
    method<&count>("count(v, /)", "How many items are equal to v."),
    method<&reverse>("reverse()", "Reverse the items in place."),
    method<&swap_bytes>("byteswap()", "Reverse the bytes of each item."),
    method<&buffer_info>("buffer_info()", "The address and the number of the items."),
    method<&copy>("__copy__()", "A new array with the same items."),
    method<&deep_copy>("__deepcopy__(unused, /)", "A new array with the same items."),
    method<&size_in_memory>("__sizeof__()", "The size in memory, in bytes."),
    generic_subscript(),
    attribute<&type_code>("typecode", "The character that names the items' type."),
    attribute<&item_size>("itemsize", "The size of an item, in bytes."),
};

// Without a standard library there is no abstract class to join.
Status register_as_sequence(Thread& thread) {
  Result<Value> found = import_attribute(thread, "_collections_abc", "MutableSequence"_name);
  if (found.failed()) return thread.catch_exception(ImportError) ? Status{} : Failure{};
  const Value abstract = found.take();
  TRY(call_method(thread, abstract, "register"_name, Array::type));
  return {};
}

Status populate(Thread& thread, Module& module) {
  module.add(Array::type);
  module.add(array_functions);
  module.add("ArrayType", Array::type);
  module.add("typecodes", make_str(type_codes));
  return register_as_sequence(thread);
}

}  // namespace

Type Array::type{
    layout_of<Array>,
    "array.array",
    members,
    {.flags = type_flag::subclassable | type_flag::weak_referenceable | type_flag::sequence,
     .doc = "array(typecode[, initializer]): a compact list of numbers of one C type.",
     .more_members = {&array_conversions}}};

extern const NativeModule array_module{"array", "Compact sequences of numbers.", {}, &populate};

}  // namespace pyassay::modules
