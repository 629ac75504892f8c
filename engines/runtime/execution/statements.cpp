// The meaning of `with`, `match`, starred displays and f-string fields.
#include "runtime/execution/statements.hpp"

#include "runtime/containers/set.hpp"
#include "runtime/execution/native_context.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/lookup_cache.hpp"

namespace pyassay::runtime {
namespace {

// The attributes that a class pattern's positional sub-patterns stand for; empty for the subject.
Result<Value> positional_names(Thread& thread, Type& type, int count) {
  Value names = TRY(get_optional_attribute(thread, type, "__match_args__"_name));
  if (names && !is_exactly<Tuple>(names)) {
    return thread.raise(TypeError, "{}.__match_args__ must be a tuple (got {})", type.name(),
                        type_name(names));
  }
  const int64_t allowed = names ? as<Tuple>(names).size() : type.has(type_flag::match_self) ? 1 : 0;
  if (count <= allowed) return names;
  return thread.raise(TypeError, "{}() accepts {} positional sub-pattern{} ({} given)", type.name(),
                      allowed, allowed == 1 ? "" : "s", count);
}

}  // namespace

Result<EnteredContext> enter_context(Thread& thread, View manager, bool is_async) {
  if (const NativeContext native =
          is_async ? NativeContext() : native_context_of(thread, manager)) {
    Value entered = TRY(native.enter(thread, manager));
    return EnteredContext{native.bind_exit(manager), std::move(entered)};
  }
  Str& exit_name = is_async ? "__aexit__"_name : "__exit__"_name;
  Str& enter_name = is_async ? "__aenter__"_name : "__enter__"_name;
  Value enter = lookup_in_line(type_of(manager), enter_name);
  // Nothing can observe whether a plain method is bound before it is called.
  const bool needs_self = enter && type_of(enter).has(type_flag::method_descriptor);
  if (enter && !needs_self) enter = TRY(bind_attribute(thread, enter, manager, type_of(manager)));
  Value exit = enter ? TRY(get_special(thread, manager, exit_name)) : Value();
  if (!exit) {
    return thread.raise(TypeError, "'{}' object does not support the {}context manager protocol{}",
                        type_name(manager), is_async ? "asynchronous " : "",
                        enter ? fmt::format(" (missed {} method)", exit_name) : "");
  }
  Value entered = TRY(needs_self ? call(thread, enter, manager) : call(thread, enter));
  return EnteredContext{std::move(exit), std::move(entered)};
}

Result<Value> exit_context(Thread& thread, View exit, BaseException& exception) {
  return call(thread, exit, Value(type_of(exception)), exception,
              Value(exception.traceback.or_none()));
}

Result<Value> match_class(Thread& thread, View subject, View type, int positional_count,
                          Tuple& keyword_names) {
  if (!is<Type>(type)) return thread.raise(TypeError, "called match pattern must be a class");
  if (type != View(type_of(subject)) && !TRY(is_instance(thread, subject, type))) return None;
  const int64_t total = positional_count + keyword_names.size();
  if (total == 0) return empty_tuple();
  const Value positional = positional_count > 0
                               ? TRY(positional_names(thread, as<Type>(type), positional_count))
                               : Value();
  const auto name_at = [&](int64_t index) -> View {
    if (index >= positional_count) return keyword_names[index - positional_count];
    return positional ? View(as<Tuple>(positional)[index]) : View();
  };
  Ref<Tuple> values = Tuple::uninitialized(total);
  for (Value& value : *values) value.initialize(None);
  for (int64_t i = 0; i < total; ++i) {
    const View name = name_at(i);
    if (name && !is_exactly<Str>(name)) {
      return thread.raise(TypeError, "__match_args__ elements must be strings (got {})",
                          type_name(name));
    }
    for (int64_t earlier = 0; earlier < i; ++earlier) {
      if (name_at(earlier) && as<Str>(name_at(earlier)).equals(as<Str>(name))) {
        return thread.raise(TypeError, "{}() got multiple sub-patterns for attribute {}",
                            as<Type>(type).name(), TRY(repr(thread, name)));
      }
    }
    Value value =
        name ? TRY(get_optional_attribute(thread, subject, as<Str>(name))) : Value(subject);
    if (!value) return None;
    (*values)[i] = std::move(value);
  }
  return values;
}

Result<Value> match_keys(Thread& thread, View subject, Tuple& keys) {
  if (keys.size() == 0) return empty_tuple();
  Dict* const plain = try_as_exactly<Dict>(subject);
  // get() with a default, so that a defaultdict gains no keys.
  const Value absent = plain == nullptr ? TRY(call(thread, object_type)) : Value();
  const Value seen = keys.size() > 1 ? TRY(make_set(thread)) : Value();
  Ref<Tuple> values = TRY(Tuple::of_size(thread, keys.size()));
  for (Value& value : *values) value = None;
  for (int64_t i = 0; i < keys.size(); ++i) {
    if (seen) TRY(set_add(thread, seen, keys[i]));
    if (seen && set_size(seen) <= i) {
      return thread.raise(ValueError, "mapping pattern checks duplicate key ({})",
                          TRY(repr(thread, keys[i])));
    }
    Value value = plain != nullptr ? Value(TRY(plain->find(thread, keys[i])))
                                   : TRY(call_method(thread, subject, "get"_name, keys[i], absent));
    if (value == absent) return None;
    (*values)[i] = std::move(value);
  }
  return values;
}

Status extend_display(Thread& thread, List& list, View iterable) {
  if (is_exactly<List>(iterable) || is_iterable(iterable)) return list.extend(thread, iterable);
  return thread.raise(TypeError, "Value after * must be an iterable, not {}", type_name(iterable));
}

Status update_display(Thread& thread, Dict& dict, View mapping) {
  if (!dict.merge(thread, mapping).failed()) return {};
  if (!thread.catch_exception(AttributeError)) return Failure{};
  return thread.raise(TypeError, "'{}' object is not a mapping", type_name(mapping));
}

Result<Value> format_field(Thread& thread, View value, Conversion conversion, View specification) {
  if (conversion == Conversion::Plain) {
    if (!specification && is_exactly<Str>(value)) return value;
    return format(thread, value, try_as<Str>(specification));
  }
  const Value converted = TRY(conversion == Conversion::Str    ? to_str(thread, value)
                              : conversion == Conversion::Repr ? repr(thread, value)
                                                               : ascii(thread, value));
  return format_field(thread, converted, Conversion::Plain, specification);
}

}  // namespace pyassay::runtime
