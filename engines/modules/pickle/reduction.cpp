// Writes objects as the calls that rebuild them, or by name.
// https://docs.python.org/3.12/library/pickle.html#object.__reduce__
#include <algorithm>
#include <array>

#include "modules/pickle/writer.hpp"
#include "runtime/containers/items.hpp"
#include "runtime/objects/function.hpp"
#include "runtime/objects/instance.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/text/codecs.hpp"
#include "runtime/text/text.hpp"

namespace pyassay::modules::pickle {
namespace {

using enum Opcode;

// `has(name)` says whether an instance has an attribute of its own.
template <class Has>
bool overrides_reduction(Has has) {
  return has("__reduce_ex__"_name) || has("__reduce__"_name) || has("__getstate__"_name);
}

// Whether object.__reduce_ex__ would ask for a bare __new__ and the instance's attributes.
bool is_plain_class(Type& type) {
  auto& plain_versions = interpreter.state.once([] { return std::array<uint32_t, 64>(); });
  if (type.version != 0 && plain_versions[type.version % 64] == type.version) return true;
  const auto defines = [&type](Str& name) { return type.lookup(name) != object_type.lookup(name); };
  const View slot_names = type.lookup("__slotnames__"_name);
  if (type.prefix_size != 0 || !type.slot(Slot::New) ||
      type.slot<Slot::GetAttribute>() != &object_get_attribute ||
      type.actual_type->slot(Slot::Hash) != Type::type.slot(Slot::Hash) ||
      overrides_reduction(
          [&](Str& name) { return defines(name) || type.shape->find(name) >= 0; }) ||
      defines("__getnewargs__"_name) || defines("__getnewargs_ex__"_name) ||
      defines("__class__"_name) ||
      (slot_names && !(is<List>(slot_names) && as<List>(slot_names).size() == 0))) {
    return false;
  }
  const uint32_t version = type.ensure_version();
  plain_versions[version % 64] = version;
  return true;
}

Failure raise_bad_part(Thread& thread, const char* part, const char* wanted, View given) {
  return thread.raise(*pickling_error, "{} must be {}, not {}", part, wanted, type_name(given));
}

struct Recipe {
  View callee, arguments, state, items, pairs, state_setter;
};

// Parts that are None come out empty.
Result<Recipe> read_recipe(Thread& thread, const Tuple& tuple) {
  if (tuple.size() < 2 || tuple.size() > 6) {
    return thread.raise(*pickling_error,
                        "tuple returned by __reduce__ must contain 2 through 6 elements");
  }
  const auto part = [&tuple](int i) {
    return i < tuple.size() && !tuple[i].is_none() ? View(tuple[i]) : View();
  };
  const Recipe recipe{tuple[0], tuple[1], part(2), part(3), part(4), part(5)};
  if (!is_callable(recipe.callee)) {
    return thread.raise(*pickling_error,
                        "first item of the tuple returned by __reduce__ must be callable");
  }
  if (!is<Tuple>(recipe.arguments)) {
    return thread.raise(*pickling_error,
                        "second item of the tuple returned by __reduce__ must be a tuple");
  }
  if (recipe.items && !is_iterator(recipe.items)) {
    return raise_bad_part(thread, "fourth element of the tuple returned by __reduce__",
                          "an iterator", recipe.items);
  }
  if (recipe.pairs && !is_iterator(recipe.pairs)) {
    return raise_bad_part(thread, "fifth element of the tuple returned by __reduce__",
                          "an iterator", recipe.pairs);
  }
  if (recipe.state_setter && !is_callable(recipe.state_setter)) {
    return raise_bad_part(thread, "sixth element of the tuple returned by __reduce__", "a function",
                          recipe.state_setter);
  }
  return recipe;
}

Result<Ref<Bytes>> encode_identifier(Thread& thread, View name, const char* kind, int protocol) {
  if (!is<Str>(name)) return thread.raise(TypeError, "bad argument type for built-in operation");
  const Result<Ref<Bytes>> encoded =
      encode(thread, as<Str>(name), protocol == 3 ? "utf-8" : "ascii");
  if (!encoded.failed() || !thread.catch_exception(UnicodeEncodeError)) return encoded;
  return thread.raise(*pickling_error, "can't pickle {} identifier '{}' using pickle protocol {}",
                      kind, as<Str>(name), protocol);
}

}  // namespace

Status Writer::save_other(View object, bool alone) {
  Type& type = type_of(object);
  if (Dict* const reducers = table_if_fetched(Table::Reducers);
      type.has(type_flag::inline_attributes) && reducers != nullptr && protocol() >= 2 &&
      !options_.persistent_id && !options_.reducer_override && !options_.dispatch_table &&
      !options_.is_forgetful && is_plain_class(type)) {
    Instance& instance = as<Instance>(object);
    const auto has = [&instance](Str& name) { return !instance.find(name).empty(); };
    if (!(instance.has_dict && overrides_reduction(has)) && !TRY(reducers->find(thread_, type)))
      return save_instance(instance, alone);
  }

  TRY(memo_.settle(thread_));
  const Value recipe = TRY(reduce(object));
  if (!recipe || is<Str>(recipe)) return save_global(object, recipe);
  if (!is<Tuple>(recipe))
    return thread_.raise(*pickling_error, "__reduce__ must return a string or tuple");
  return save_reduced(object, as<Tuple>(recipe));
}

// Writes what save_reduced() would, without making the recipe or the instance's dict.
Status Writer::save_instance(Instance& instance, bool alone) {
  const Ref<Type> type = instance.actual_type;
  TRY(save(type));
  TRY(save(empty_tuple()));
  TRY(output_.put(New));
  TRY(remember(instance, alone && instance.references == 2));
  const int used = instance.used;
  const auto is_set = [](View value) { return !value.empty(); };
  const auto count = std::count_if(instance.slots(), instance.slots() + used, is_set);
  if (instance.has_dict || instance.actual_type != type.get() || output_.is_frame_full()) {
    if (instance.dict().size() == 0) return {};
    TRY(save(instance.dict(), true));
    return output_.put(Build);
  }
  if (count == 0) return {};

  TRY(output_.put(EmptyDict));
  TRY(memo_.is_lasting() ? remember(make_dict(), true) : put_memo_entry(memo_.take_number()));
  if (count > 1) TRY(output_.put(Mark));
  for (int i = 0, left = static_cast<int>(count); i < used && left > 0; ++i) {
    // Python code that runs meanwhile can change the attributes, or move them into a dict.
    Str& name = *type->shape->names[i];
    const auto current = [&]() -> View {
      return i < instance.used ? View(instance.slots()[i]) : instance.find(name);
    };
    if (!current()) continue;
    TRY(save(name));
    if (!current()) return thread_.raise(RuntimeError, "dictionary changed size during iteration");
    TRY(save(current(), true));
    --left;
  }
  TRY(output_.put(count > 1 ? SetItems : SetItem));
  return output_.put(Build);
}

// Empty for what goes under its own name.
Result<Value> Writer::reduce(View object) {
  if (options_.reducer_override) {
    Value recipe = TRY(call(thread_, options_.reducer_override, object));
    if (recipe != NotImplemented) return recipe;
  }
  if (is_exactly<Type>(object)) {
    for (const View singleton : {None, Ellipsis, NotImplemented}) {
      if (object == type_of(singleton)) return make_pair(Type::type, make_tuple({singleton}));
    }
  }
  if (is_exactly<Type>(object) || is_exactly<Function>(object)) return Value();
  const Value type = type_of(object);
  const Value reducer = options_.dispatch_table
                            ? TRY(get_optional_item(thread_, options_.dispatch_table, type))
                            : TRY(TRY(table(thread_, Table::Reducers))->find(thread_, type));
  if (reducer) return call(thread_, reducer, object);
  if (is<Type>(object)) return Value();

  bool needs_self = false;
  Result<Value> found = get_method(thread_, object, "__reduce_ex__"_name, needs_self);
  if (!found.failed()) {
    const View arguments[] = {object, View::small(protocol())};
    return vectorcall(thread_, found.take(), {arguments + int{!needs_self}, 1 + int{needs_self}});
  }
  if (!thread_.catch_exception(AttributeError)) return Failure{};
  if (const Value method = TRY(get_optional_attribute(thread_, object, "__reduce__"_name)))
    return call(thread_, method);
  return thread_.raise(*pickling_error, "can't pickle '{}' object: {}", type_name(object),
                       TRY(repr(thread_, object)));
}

Status Writer::save_call(View object, View callee, std::initializer_list<View> arguments) {
  return save_reduced(object, *make_pair(callee, make_tuple(arguments)));
}

Status Writer::save_reduced(View object, Tuple& tuple) {
  const Recipe recipe = TRY(read_recipe(thread_, tuple));
  const bool once = tuple.references == 1;
  TRY(save_creation(object, recipe.callee, as<Tuple>(recipe.arguments), once));
  // The arguments may have led back to the object.
  if (const int64_t number = memo_.find(object); number >= 0) {
    TRY(output_.put(Pop));
    TRY(put_reference(number));
  } else {
    TRY(remember(object, false));
  }
  if (recipe.items) TRY(save_iterated(recipe.items, false));
  if (recipe.pairs) TRY(save_iterated(recipe.pairs, true));
  if (!recipe.state) return {};
  if (!recipe.state_setter) {
    TRY(save(recipe.state, once));
    return output_.put(Build);
  }
  for (const View part : {recipe.state_setter, object, recipe.state}) TRY(save(part));
  for (const Opcode opcode : {Pair, Reduce, Pop}) TRY(output_.put(opcode));
  return {};
}

// copyreg's two functions that call __new__ have opcodes, and are known by their names.
Status Writer::save_creation(View object, View callee, Tuple& arguments, bool once) {
  const bool may_be_special = protocol() >= 2 && !is<Type>(callee);
  const Value name =
      may_be_special ? TRY(get_optional_attribute(thread_, callee, "__name__"_name)) : Value();
  if (is<Str>(name) && as<Str>(name).equals("__newobj_ex__"))
    return save_creation_with_keywords(arguments);
  if (!is<Str>(name) || !as<Str>(name).equals("__newobj__")) {
    TRY(save(callee));
    TRY(save(arguments, once));
    return output_.put(Reduce);
  }

  if (arguments.size() == 0) return thread_.raise(*pickling_error, "__newobj__ arglist is empty");
  if (!is<Type>(arguments[0]))
    return thread_.raise(*pickling_error, "args[0] from __newobj__ args is not a type");
  const Value declared = TRY(get_optional_attribute(thread_, object, "__class__"_name));
  if ((declared ? View(declared) : View(type_of(object))) != arguments[0])
    return thread_.raise(*pickling_error, "args[0] from __newobj__ args has the wrong class");
  TRY(save(arguments[0]));
  TRY(save(make_tuple(Views(arguments).from(1)), true));
  return output_.put(New);
}

Status Writer::save_creation_with_keywords(Tuple& arguments) {
  if (arguments.size() != 3) {
    return thread_.raise(*pickling_error,
                         "length of the NEWOBJ_EX argument tuple must be exactly 3, not {}",
                         arguments.size());
  }
  const View type = arguments[0], positional = arguments[1], keywords = arguments[2];
  if (!is<Type>(type))
    return raise_bad_part(thread_, "first item from NEWOBJ_EX argument tuple", "a class", type);
  if (!is<Tuple>(positional)) {
    return raise_bad_part(thread_, "second item from NEWOBJ_EX argument tuple", "a tuple",
                          positional);
  }
  if (!is<Dict>(keywords))
    return raise_bad_part(thread_, "third item from NEWOBJ_EX argument tuple", "a dict", keywords);
  if (protocol() >= 4) {
    for (const View part : arguments) TRY(save(part));
    return output_.put(NewWithKeywords);
  }

  const Value create = TRY(get_attribute(thread_, type, "__new__"_name));
  std::vector<View> bound{create, type};
  bound.insert(bound.end(), as<Tuple>(positional).begin(), as<Tuple>(positional).end());
  const Value partial = TRY(import_attribute(thread_, "functools", "partial"_name));
  TRY(save(TRY(call_with_tuple(thread_, partial, *make_tuple(Views(bound)), &as<Dict>(keywords)))));
  TRY(save(empty_tuple()));
  return output_.put(Reduce);
}

Status Writer::save_iterated(View iterator, bool are_pairs) {
  const auto fetch = [&]() -> Result<Value> {
    TRY(memo_.settle(thread_));
    TRY(thread_.poll());
    return next(thread_, iterator);
  };
  const auto write = [&](View item) -> Status {
    if (!are_pairs) return save(item);
    if (!is<Tuple>(item) || as<Tuple>(item).size() != 2)
      return thread_.raise(TypeError, "dict items iterator must return 2-tuples");
    TRY(save(as<Tuple>(item)[0]));
    return save(as<Tuple>(item)[1]);
  };
  while (const Value first = TRY(fetch())) {
    Value item = protocol() > 0 ? TRY(fetch()) : Value();
    if (!item) {
      TRY(write(first));
      TRY(output_.put(are_pairs ? SetItem : Append));
      if (protocol() > 0) break;
      continue;
    }
    TRY(output_.put(Mark));
    TRY(write(first));
    int count = 1;
    while (item) {
      TRY(write(item));
      item = ++count < batch_size ? TRY(fetch()) : Value();
    }
    TRY(output_.put(are_pairs ? SetItems : Appends));
    if (count < batch_size) break;
  }
  return {};
}

Status Writer::save_global(View object, View name) {
  GlobalName global{{}, name};
  const Ref<List> path = TRY(locate_global(thread_, object, global));
  if (protocol() >= 2 && TRY(save_extension(global))) return {};
  if (path->size() == 1) global.name = (*path)[0];
  if (protocol() < 4) {
    TRY(save_global_as_text(std::move(global), *path));
    return remember(object, false);
  }
  // In CPython the built-in types of a module share the string for it, and none has a string for
  // its own name.
  if (is<Type>(object) && !as<Type>(object).has(type_flag::heap) && is<Str>(global.module))
    global = {intern(as<Str>(global.module)), TRY(copy_to_str(thread_, as<Str>(global.name)))};
  TRY(save(global.module));
  TRY(save(global.name));
  TRY(output_.put(Global));
  return remember(object, false);
}

// Returns false if copyreg has no code for the name.
Result<bool> Writer::save_extension(const GlobalName& global) {
  Dict& codes = *TRY(table(thread_, Table::ExtensionCodes));
  if (codes.size() == 0) return false;
  const Value found = TRY(codes.find(thread_, make_pair(global.module, global.name)));
  if (!found) return false;
  const int64_t code = TRY(to_int64(thread_, found));
  if (code <= 0 || code > INT32_MAX)
    return thread_.raise(RuntimeError, "extension code {} is out of range", code);
  TRY(code <= UINT8_MAX    ? output_.put(Extension1, code, 1)
      : code <= UINT16_MAX ? output_.put(Extension2, code, 2)
                           : output_.put(Extension4, code, 4));
  return true;
}

// These protocols have no dotted names, so a nested one is reached through getattr().
Status Writer::save_global_as_text(GlobalName global, const List& path) {
  global.name = path[0];
  if (protocol() < 3 && options_.fixes_imports)
    TRY(translate(thread_, global, Table::NamesToPython2, Table::ModulesToPython2));
  const Ref<Bytes> module = TRY(encode_identifier(thread_, global.module, "module", protocol()));
  const Ref<Bytes> name = TRY(encode_identifier(thread_, global.name, "global", protocol()));
  for (int64_t i = 1; i < path.size(); ++i) {
    TRY(save(TRY(get_item(thread_, builtins_dict(), "getattr"_name))));
    if (protocol() < 2) TRY(output_.put(Mark));
  }
  TRY(output_.put_line(GlobalText, fmt::format("{}\n{}", module->view(), name->view())));
  for (const View attribute : Views(path).from(1)) {
    TRY(save(attribute));
    TRY(output_.put(protocol() < 2 ? MakeTuple : Pair));
    TRY(output_.put(Reduce));
  }
  return {};
}

}  // namespace pyassay::modules::pickle
