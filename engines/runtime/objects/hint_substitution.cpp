// Finding and replacing the type variables in a type hint.
#include <algorithm>

#include "runtime/native.hpp"
#include "runtime/objects/type_hints.hpp"

namespace pyassay::runtime {
namespace {

int64_t position_of(Views items, View wanted) {
  const View* found = std::find(items.begin(), items.end(), wanted);
  return found == items.end() ? -1 : found - items.begin();
}

// The tuple of variables that a nested hint has, or null.
Result<Ref<Tuple>> nested_parameters(Thread& thread, View hint) {
  const Value parameters = TRY(get_optional_attribute(thread, hint, "__parameters__"_name));
  return Ref<Tuple>(try_as<Tuple>(parameters));
}

// The subscript's items, with *tuple[int, str] spread out into int and str.
Result<Value> spread_items(Thread& thread, View subscript) {
  const Ref<List> items = make_list();
  for (const View item :
       is<Tuple>(subscript) ? Views(as<Tuple>(subscript)) : Views(&subscript, 1)) {
    const Value inner =
        is<Type>(item)
            ? Value()
            : TRY(get_optional_attribute(thread, item, "__typing_unpacked_tuple_args__"_name));
    const Tuple* spread = try_as<Tuple>(inner);
    if (spread != nullptr && (spread->size() == 0 || spread->end()[-1] != Ellipsis)) {
      TRY(items->extend(thread, inner));
    } else {
      TRY(items->append(thread, item));
    }
  }
  return make_tuple(*items);
}

// One value for each parameter; each parameter has its say in how the items are shared out.
Result<Ref<Tuple>> match_items(Thread& thread, View hint, Tuple& parameters, View subscript) {
  Value items = TRY(spread_items(thread, subscript));
  for (const View parameter : parameters) {
    const Value prepare =
        TRY(get_optional_attribute(thread, parameter, "__typing_prepare_subst__"_name));
    if (prepare.is_empty_or_none()) continue;
    items = TRY(call(thread, prepare, hint, items));
    if (!is<Tuple>(items)) items = make_tuple({items});
  }
  const int64_t count = as<Tuple>(items).size();
  if (count == parameters.size()) return as<Tuple>(items);
  return thread.raise(TypeError, "Too {} arguments for {}; actual {}, expected {}",
                      count > parameters.size() ? "many" : "few", TRY(repr(thread, hint)), count,
                      parameters.size());
}

Result<Value> substitute_nested(Thread& thread, View hint, Tuple& parameters, Tuple& values) {
  const Ref<Tuple> own = TRY(nested_parameters(thread, hint));
  if (!own || own->size() == 0) return hint;
  std::vector<View> subscript;
  for (const View parameter : *own) {
    const int64_t position = position_of(parameters, parameter);
    const View value = position < 0 ? parameter : View(values[position]);
    // Of the kinds of variable, only a TypeVarTuple is iterable.
    if (position >= 0 && type_of(parameter).slot(Slot::Iterate) && is<Tuple>(value)) {
      subscript.insert(subscript.end(), as<Tuple>(value).begin(), as<Tuple>(value).end());
    } else {
      subscript.push_back(value);
    }
  }
  return get_item(thread, hint, make_tuple(Views(subscript)));
}

Status append_substituted(Thread& thread, List& result, View argument, Tuple& parameters,
                          Tuple& values) {
  if (is<Type>(argument)) return result.append(thread, argument);
  const Value flag =
      TRY(get_optional_attribute(thread, argument, "__typing_is_unpacked_typevartuple__"_name));
  const bool is_unpacked = flag && TRY(is_true(thread, flag));
  const Value substitute = TRY(get_optional_attribute(thread, argument, "__typing_subst__"_name));
  const int64_t position = substitute ? position_of(parameters, argument) : -1;
  const Value replaced = position >= 0
                             ? TRY(call(thread, substitute, values[position]))
                             : TRY(substitute_nested(thread, argument, parameters, values));
  return is_unpacked && is<Tuple>(replaced) ? result.extend(thread, replaced)
                                            : result.append(thread, replaced);
}

}  // namespace

Result<Ref<Tuple>> parameters_among(Thread& thread, Tuple& arguments) {
  const Nesting nesting(thread);
  TRY(nesting.check(" while collecting type parameters"));
  std::vector<Value> found;
  const auto add = [&found](View parameter) {
    if (position_of(found, parameter) < 0) found.emplace_back(parameter);
  };
  for (const View argument : arguments) {
    // A bare generic class has parameters, but they are not this hint's.
    if (is<Type>(argument)) continue;
    if (TRY(get_optional_attribute(thread, argument, "__typing_subst__"_name))) {
      add(argument);
    } else if (const Ref<Tuple> nested = TRY(nested_parameters(thread, argument))) {
      std::for_each(nested->begin(), nested->end(), add);
    }
  }
  return make_tuple(Views(found));
}

Result<Ref<Tuple>> substitute_parameters(Thread& thread, View hint, Tuple& arguments,
                                         Tuple& parameters, View item) {
  const Nesting nesting(thread);
  TRY(nesting.check(" while substituting type parameters"));
  if (parameters.size() == 0) {
    return thread.raise(TypeError, "{} is not a generic class", TRY(repr(thread, hint)));
  }
  const Ref<Tuple> values = TRY(match_items(thread, hint, parameters, item));
  const Ref<List> result = make_list();
  for (const View argument : arguments) {
    TRY(append_substituted(thread, *result, argument, parameters, *values));
  }
  return make_tuple(*result);
}

Result<std::string> describe_hint(Thread& thread, View argument) {
  if (argument == Ellipsis) return "...";
  const bool is_alias = TRY(get_optional_attribute(thread, argument, "__origin__"_name)) &&
                        TRY(get_optional_attribute(thread, argument, "__args__"_name));
  const Value name =
      is_alias ? Value() : TRY(get_optional_attribute(thread, argument, "__qualname__"_name));
  const Value module =
      name ? TRY(get_optional_attribute(thread, argument, "__module__"_name)) : Value();
  if (module.is_empty_or_none()) return TRY(repr(thread, argument))->utf8();
  const Ref<Str> shown = TRY(to_str(thread, name));
  if (is<Str>(module) && as<Str>(module).equals("builtins")) return shown->utf8();
  return fmt::format("{}.{}", TRY(to_str(thread, module)), shown);
}

}  // namespace pyassay::runtime
