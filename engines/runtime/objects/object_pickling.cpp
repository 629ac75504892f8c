// How pickle and copy take apart an object whose class does not say.
#include "runtime/native.hpp"
#include "runtime/objects/type_details.hpp"
#include "runtime/protocols/attribute_name.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::runtime {
namespace {

Failure raise_unpicklable(Thread& thread, View self) {
  return thread.raise(TypeError, "cannot pickle '{}' object", type_name(self));
}

Result<Value> from_copyreg(Thread& thread, Str& name) {
  return import_attribute(thread, "copyreg", name);
}

// A list of all the class's __slots__, or None.
Result<Value> slot_names_of(Thread& thread, Type& type) {
  if (const View known = type.dict().find("__slotnames__"_name)) {
    if (known.is_none() || is<List>(known)) return known;
    return thread.raise(TypeError, "{}.__slotnames__ should be a list or None, not {}", type.name(),
                        type_name(known));
  }
  const Value compute = TRY(from_copyreg(thread, "_slotnames"_name));
  Value names = TRY(call(thread, compute, type));
  if (names.is_none() || is<List>(names)) return names;
  return thread.raise(TypeError, "copyreg._slotnames didn't return a list or None");
}

Result<Value> default_state(Thread& thread, View self) {
  Dict* const own = instance_dict(self);
  Value state = own != nullptr && own->size() > 0 ? Value(*own) : Value(None);
  const Value listed = TRY(slot_names_of(thread, type_of(self)));
  if (listed.is_none() || as<List>(listed).size() == 0) return state;
  const List& names = as<List>(listed);
  const Ref<Dict> slots = make_dict();
  for (int64_t i = 0, count = names.size(); i < count; ++i) {
    const Value name = names[i];
    Str& text = *TRY(attribute_name(thread, name));
    if (Value value = TRY(get_optional_attribute(thread, self, text))) {
      TRY(slots->set(thread, name, std::move(value)));
    }
    if (names.size() != count) {
      return thread.raise(RuntimeError, "__slotsname__ changed size during iteration");
    }
  }
  if (slots->size() == 0) return state;
  return make_tuple({state, slots});
}

bool inherits_from_object(View self, Str& name) {
  return type_of(self).lookup(name) == object_type.lookup(name);
}

// With `must_be_whole`, refuses an object with native contents that the default state would lose.
Result<Value> state_of(Thread& thread, View self, bool must_be_whole) {
  const Type& native = native_base_of(type_of(self));
  const size_t plain_size = sizeof(Object) + (native.dict_offset != 0 ? sizeof(Value) : 0);
  if (must_be_whole && (native.layout->size > plain_size || is<Module>(self)) &&
      inherits_from_object(self, "__getstate__"_name)) {
    return raise_unpicklable(thread, self);
  }
  return call_method(thread, self, "__getstate__"_name);
}

// What __new__ needs; either may be null.
struct NewArguments {
  Ref<Tuple> positional;
  Ref<Dict> keywords;
};

Result<NewArguments> split_new_arguments(Thread& thread, View given) {
  if (!is<Tuple>(given)) {
    return thread.raise(TypeError, "__getnewargs_ex__ should return a tuple, not '{}'",
                        type_name(given));
  }
  const Tuple& pair = as<Tuple>(given);
  if (pair.size() != 2) {
    return thread.raise(ValueError, "__getnewargs_ex__ should return a tuple of len 2, not {}",
                        pair.size());
  }
  if (!is<Tuple>(pair[0])) {
    return thread.raise(
        TypeError,
        "first item of the tuple returned by __getnewargs_ex__ must be a tuple, not '{}'",
        type_name(pair[0]));
  }
  if (!is<Dict>(pair[1])) {
    return thread.raise(
        TypeError,
        "second item of the tuple returned by __getnewargs_ex__ must be a dict, not '{}'",
        type_name(pair[1]));
  }
  return NewArguments{as<Tuple>(pair[0]), as<Dict>(pair[1])};
}

Result<NewArguments> new_arguments_of(Thread& thread, View self) {
  if (const Value both = TRY(call_special(thread, self, "__getnewargs_ex__"_name))) {
    return split_new_arguments(thread, both);
  }
  const Value positional = TRY(call_special(thread, self, "__getnewargs__"_name));
  if (positional && !is<Tuple>(positional)) {
    return thread.raise(TypeError, "__getnewargs__ should return a tuple, not '{}'",
                        type_name(positional));
  }
  return NewArguments{try_as<Tuple>(positional), nullptr};
}

Ref<Tuple> with_class_first(Type& type, Views rest) {
  Ref<Tuple> all = Tuple::uninitialized(rest.size() + 1);
  (*all)[0].initialize(type);
  for (int64_t i = 0; i < rest.size(); ++i) (*all)[i + 1].initialize(rest[i]);
  return all;
}

Result<Value> reduce_through_new(Thread& thread, View self) {
  if (!type_of(self).slot(Slot::New)) return raise_unpicklable(thread, self);
  const NewArguments given = TRY(new_arguments_of(thread, self));
  const bool has_keywords = given.keywords && given.keywords->size() > 0;
  const Value create =
      TRY(from_copyreg(thread, has_keywords ? "__newobj_ex__"_name : "__newobj__"_name));
  const Ref<Tuple> arguments =
      has_keywords
          ? make_tuple({type_of(self), given.positional, given.keywords})
          : with_class_first(type_of(self), given.positional ? Views(*given.positional) : Views());
  const Value state =
      TRY(state_of(thread, self, !given.positional && !is<List>(self) && !is<Dict>(self)));
  const Value items = is<List>(self) ? TRY(iterate(thread, self)) : Value(None);
  Value pairs = None;
  if (is<Dict>(self)) {
    pairs = TRY(call_method(thread, self, "items"_name));
    pairs = TRY(iterate(thread, pairs));
  }
  return make_tuple({create, arguments, state, items, pairs});
}

Result<Value> reduce_for(Thread& thread, View self, int protocol) {
  if (protocol >= 2) return reduce_through_new(thread, self);
  const Value reduce = TRY(from_copyreg(thread, "_reduce_ex"_name));
  return call(thread, reduce, self, View::small(protocol));
}

Result<Value> reduce(Thread& thread, View self) { return reduce_for(thread, self, 0); }

Result<Value> reduce_extended(Thread& thread, View self, int protocol) {
  // For a plain object of a plain class, the look-ups below could only find object's own method.
  const Type& type = type_of(self);
  if (type.slot<Slot::GetAttribute>() == &object_get_attribute && is_exactly<Type>(type) &&
      inherits_from_object(self, "__reduce__"_name)) {
    return reduce_for(thread, self, protocol);
  }
  if (const Value own = TRY(get_optional_attribute(thread, self, "__reduce__"_name))) {
    const Value of_class = TRY(get_attribute(thread, type_of(self), "__reduce__"_name));
    if (of_class != object_type.lookup("__reduce__"_name)) return call(thread, own);
  }
  return reduce_for(thread, self, protocol);
}

const Member members[] = {
    method<&reduce_extended>("__reduce_ex__(protocol, /)", "How to pickle the object."),
    method<&reduce>("__reduce__()", "How to pickle the object under the oldest protocol."),
    method<&default_state>("__getstate__()", "The object's attributes, for pickling."),
};

}  // namespace

const Members object_pickling_members = members;

}  // namespace pyassay::runtime
