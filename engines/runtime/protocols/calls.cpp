// The two call protocols, and the conversions between them.
#include "runtime/protocols/calls.hpp"

#include "runtime/execution/function_call.hpp"
#include "runtime/native.hpp"
#include "runtime/protocols/argument_buffer.hpp"
#include "runtime/protocols/tuple_call.hpp"

namespace pyassay::runtime {
namespace {

constexpr const char* while_calling = " while calling a Python object";

Failure raise_not_callable(Thread& thread, View callee) {
  return thread.raise(TypeError, "'{}' object is not callable", type_name(callee));
}

[[gnu::noinline]] Result<Value> pack_and_call(Thread& thread, View callee,
                                              const Arguments& arguments) {
  if (!is_callable(callee)) return raise_not_callable(thread, callee);
  const Ref<Tuple> positional = make_tuple(arguments.positional());
  if (arguments.keyword_names == nullptr)
    return call_with_tuple(thread, callee, *positional, nullptr);
  const Ref<Dict> keywords = TRY(keywords_as_dict(thread, arguments));
  return call_with_tuple(thread, callee, *positional, keywords.get());
}

// Calls `use(arguments)` with the contents of a tuple and a dict, which may be null.
template <class Use>
auto spread(Thread& thread, Tuple& positional, Dict* keywords, Use use)
    -> decltype(use(Arguments{})) {
  const int64_t count = positional.size();
  if (keywords == nullptr || keywords->size() == 0) return use(Arguments{positional.data(), count});
  const int64_t keyword_count = keywords->size();
  for (int64_t position = 0; !keywords->has_only_str_keys && position < keywords->entry_count;
       ++position) {
    const View name = keywords->entries[position].key;
    if (name && !is<Str>(name)) return thread.raise(TypeError, "keywords must be strings");
  }
  // Tuples own the names and the values, since the callee may change the dict.
  const Ref<Tuple> names = Tuple::uninitialized(keyword_count);
  const Ref<Tuple> values = Tuple::uninitialized(count + keyword_count);
  for (int64_t i = 0; i < count; ++i) (*values)[i].initialize(positional[i]);
  for (int64_t position = 0, k = 0; const DictEntry *entry = keywords->next(position); ++k) {
    (*names)[k].initialize(entry->key);
    (*values)[count + k].initialize(entry->value);
  }
  return use(Arguments{values->data(), count, names.get()});
}

[[gnu::noinline]] Result<Value> spread_and_call(Thread& thread,
                                                SlotTraits<Slot::VectorCall>::Function entry,
                                                View callee, Tuple& positional, Dict& keywords) {
  return spread(thread, positional, &keywords,
                [&](const Arguments& arguments) { return entry(thread, callee, arguments); });
}

// "module.name()", as the messages about unpacked arguments name a callee.
Result<std::string> describe_callee(Thread& thread, View callee) {
  const Value name = TRY(get_optional_attribute(thread, callee, "__qualname__"_name));
  if (!name) return TRY(to_str(thread, callee))->utf8();
  const Value module = TRY(get_optional_attribute(thread, callee, "__module__"_name));
  const Ref<Str> text = TRY(to_str(thread, name));
  if (module.is_empty_or_none() || (is<Str>(module) && as<Str>(module).equals("builtins"))) {
    return fmt::format("{}()", text);
  }
  const Ref<Str> module_text = TRY(to_str(thread, module));
  return fmt::format("{}.{}()", module_text, text);
}

Status add_keyword(Thread& thread, View callee, Dict& keywords, View name, Value value) {
  if (TRY(keywords.find(thread, name))) {
    const std::string function = TRY(describe_callee(thread, callee));
    const Ref<Str> text = TRY(to_str(thread, name));
    return thread.raise(TypeError, "{} got multiple values for keyword argument '{}'", function,
                        text);
  }
  return keywords.set(thread, name, std::move(value));
}

}  // namespace

Result<Value> vectorcall(Thread& thread, View callee, const Arguments& arguments) {
  const auto entry = type_of(callee).slot<Slot::VectorCall>();
  if (entry == nullptr || !thread.vectorcall_enabled) [[unlikely]] {
    return pack_and_call(thread, callee, arguments);
  }
  if (thread.native_stack_is_low()) [[unlikely]]
    return thread.raise_recursion_error(while_calling);
  return entry(thread, callee, arguments);
}

Result<Value> call_spreading(Thread& thread, SlotTraits<Slot::VectorCall>::Function entry,
                             View callee, Tuple& positional, Dict* keywords) {
  if (thread.native_stack_is_low()) [[unlikely]]
    return thread.raise_recursion_error(while_calling);
  if (keywords == nullptr) return entry(thread, callee, {positional.data(), positional.size()});
  return spread_and_call(thread, entry, callee, positional, *keywords);
}

Result<Value> call_with_tuple(Thread& thread, View callee, Tuple& positional, Dict* keywords) {
  if (thread.native_stack_is_low()) [[unlikely]]
    return thread.raise_recursion_error(while_calling);
  ++thread.tuple_call_count;
  if (keywords != nullptr && keywords->size() == 0) keywords = nullptr;
  const Type& type = type_of(callee);
  if (const auto entry = type.slot<Slot::VectorCall>()) {
    if (keywords == nullptr) return entry(thread, callee, {positional.data(), positional.size()});
    return spread_and_call(thread, entry, callee, positional, *keywords);
  }
  if (const auto entry = type.slot<Slot::TupleCall>()) {
    return entry(thread, callee, positional, keywords);
  }
  return raise_not_callable(thread, callee);
}

Result<Frame*> push_spread_call(Thread& thread, Function& function, View self, Tuple& positional,
                                Dict* keywords) {
  ++thread.tuple_call_count;
  return spread(thread, positional, keywords, [&](const Arguments& arguments) {
    return push_call(thread, function, self, arguments);
  });
}

Result<Value> call_prepending(Thread& thread, View callee, View first, const Arguments& arguments) {
  if (is_exactly<Function>(callee)) {
    return run_call(thread, as<Function>(callee), first, arguments);
  }
  const int64_t total = arguments.count + arguments.keyword_count();
  // Methods of methods copy ever more arguments, with no other safe point between.
  if (thread.memory_exhausted) TRY(thread.attend_without_switching());
  const ArgumentBuffer values(total + 1);
  values[0] = first;
  for (int64_t i = 0; i < total; ++i) values[i + 1] = arguments[i];
  return vectorcall(thread, callee, {values.data(), arguments.count + 1, arguments.keyword_names});
}

Result<Value> vectorcall_method(Thread& thread, Str& name, const Arguments& arguments) {
  bool needs_self = false;
  const Value method = TRY(get_method(thread, arguments[0], name, needs_self));
  return vectorcall(thread, method, needs_self ? arguments : arguments.without_first());
}

Result<Value> call_type_attribute(Thread& thread, View method, const Arguments& arguments) {
  if (is_exactly<Function>(method)) return call_function(thread, method, arguments);
  if (type_of(method).has(type_flag::method_descriptor)) {
    return vectorcall(thread, Value(method), arguments);
  }
  const Value bound = TRY(bind_attribute(thread, method, arguments[0], type_of(arguments[0])));
  return vectorcall(thread, bound, arguments.without_first());
}

Result<Ref<Dict>> keywords_as_dict(Thread& thread, const Arguments& arguments) {
  if (arguments.keyword_names == nullptr) return nullptr;
  Ref<Dict> keywords = make_dict(arguments.keyword_count());
  for (int64_t k = 0; k < arguments.keyword_count(); ++k) {
    TRY(keywords->set(thread, arguments.keyword_name(k), arguments.keyword_value(k)));
  }
  return keywords;
}

Result<Ref<Tuple>> spread_positional(Thread& thread, View callee, View value) {
  if (is_exactly<Tuple>(value)) return as<Tuple>(value);
  if (is_iterable(value)) return to_tuple(thread, value);
  const std::string function = TRY(describe_callee(thread, callee));
  return thread.raise(TypeError, "{} argument after * must be an iterable, not {}", function,
                      type_name(value));
}

Status merge_keywords(Thread& thread, View callee, Dict& keywords, View mapping) {
  if (is<Dict>(mapping) && type_of(mapping).slot(Slot::Iterate) == Dict::type.slot(Slot::Iterate)) {
    if (keywords.size() == 0) return keywords.merge(thread, mapping);
    for (int64_t position = 0; const DictEntry* entry = as<Dict>(mapping).next(position);) {
      const Value name = entry->key;
      TRY(add_keyword(thread, callee, keywords, name, entry->value));
    }
    return {};
  }
  const Value keys = TRY(get_optional_attribute(thread, mapping, "keys"_name));
  if (!keys) {
    const std::string function = TRY(describe_callee(thread, callee));
    return thread.raise(TypeError, "{} argument after ** must be a mapping, not {}", function,
                        type_name(mapping));
  }
  const Value names = TRY(call(thread, keys));
  const Ref<List> listed = TRY(to_list(thread, names));
  return for_each(thread, listed, [&](const Value& name) -> Status {
    return add_keyword(thread, callee, keywords, name, TRY(get_item(thread, mapping, name)));
  });
}

}  // namespace pyassay::runtime
