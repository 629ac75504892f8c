// functools.partial: a callable with some of its arguments given in advance.
#include <algorithm>

#include "modules/functools/functools.hpp"
#include "runtime/containers/sequences.hpp"
#include "runtime/protocols/argument_buffer.hpp"

namespace pyassay::modules {
namespace {

struct Partial : Object {
  Value function;
  Ref<Tuple> arguments;
  Ref<Dict> keywords;
  Ref<Dict> dict = {};
  void trace(Tracer& tracer) { tracer(function, arguments, keywords, dict); }
};

Result<Ref<Tuple>> joined(Thread& thread, Views head, Views tail) {
  Ref<Tuple> all = TRY(Tuple::of_size(thread, head.size() + tail.size()));
  copy_items(all->data(), head);
  copy_items(all->data() + head.size(), tail);
  return all;
}

Result<Ref<Dict>> with_keywords(Thread& thread, Ref<Dict> keywords, const Arguments& arguments) {
  for (int64_t k = 0; k < arguments.keyword_count(); ++k) {
    TRY(keywords->set(thread, arguments.keyword_name(k), arguments.keyword_value(k)));
  }
  return keywords;
}

Result<Value> invoke(Thread& thread, View callee, const Arguments& arguments) {
  const Nesting nesting(thread);
  TRY(nesting.check(" while calling a Python object"));
  // The call may replace the parts through __setstate__.
  const Partial& self = as<Partial>(callee);
  const Value function = self.function;
  const Ref<Tuple> leading = self.arguments;
  if (self.keywords->size() > 0) {
    const Ref<Dict> keywords = TRY(with_keywords(thread, self.keywords->copy(), arguments));
    return call_with_tuple(thread, function, *TRY(joined(thread, *leading, arguments.positional())),
                           keywords.get());
  }
  const int64_t given = arguments.count + arguments.keyword_count();
  const ArgumentBuffer values(leading->size() + given);
  std::copy_n(arguments.values, given, std::copy(leading->begin(), leading->end(), values.data()));
  return vectorcall(thread, function,
                    {values.data(), leading->size() + arguments.count, arguments.keyword_names});
}

Result<Value> create(Thread& thread, Type& type, const Arguments& arguments) {
  if (arguments.count == 0)
    return thread.raise(TypeError, "type 'partial' takes at least one argument");
  const View function = arguments[0];
  if (!is_callable(function)) return thread.raise(TypeError, "the first argument must be callable");
  const Views given = arguments.positional().from(1);
  // A partial of a plain partial becomes one of the inner function.
  if (type_of(function).slot<Slot::VectorCall>() == &invoke && !as<Partial>(function).dict) {
    const Partial& inner = as<Partial>(function);
    Ref<Dict> keywords = TRY(with_keywords(thread, inner.keywords->copy(), arguments));
    return make_as<Partial>(type, inner.function, TRY(joined(thread, *inner.arguments, given)),
                            std::move(keywords));
  }
  Ref<Dict> keywords = TRY(with_keywords(thread, make_dict(), arguments));
  return make_as<Partial>(type, function, make_tuple(given), std::move(keywords));
}

Result<Ref<Str>> describe(Thread& thread, Partial& self) {
  const ReprGuard guard(self);
  if (guard.is_recursive()) return "..."_name;
  const Ref<Dict> keywords = self.keywords;
  const Ref<Tuple> positional = TRY(joined(thread, {&self.function, 1}, *self.arguments));
  StrBuilder text;
  text.append_utf8(type_name(self));
  text.append('(');
  TRY(append_items(thread, text, *positional));
  TRY(append_keywords(thread, text, *keywords));
  text.append(')');
  return text.finish(thread);
}

Value reduce(Thread&, Partial& self) {
  return make_tuple(
      {type_of(self), make_tuple({self.function}),
       make_tuple({self.function, self.arguments, self.keywords, self.dict.or_none()})});
}

Status restore(Thread& thread, Partial& self, View state) {
  const Views parts = is<Tuple>(state) ? Views(as<Tuple>(state)) : Views();
  const auto is_optional_dict = [](View part) { return part.is_none() || is<Dict>(part); };
  if (parts.size() != 4 || !is_callable(parts[0]) || !is<Tuple>(parts[1]) ||
      !is_optional_dict(parts[2]) || !is_optional_dict(parts[3])) {
    return thread.raise(TypeError, "invalid partial state");
  }
  Ref<Tuple> arguments = TRY(to_tuple(thread, parts[1]));
  Ref<Dict> keywords = is_exactly<Dict>(parts[2]) ? as<Dict>(parts[2]) : make_dict();
  if (!parts[2].is_none()) TRY(keywords->merge(thread, parts[2]));
  self.function = parts[0];
  self.arguments = std::move(arguments);
  self.keywords = std::move(keywords);
  self.dict = try_as<Dict>(parts[3]);
  return {};
}

const Member members[] = {
    slot<Slot::New, &create>(),
    slot<Slot::VectorCall, &invoke>(),
    slot<Slot::Repr, &describe>(),
    reduce_method<&reduce>(),
    set_state_method<&restore>(),
    generic_subscript(),
    field<&Partial::function>("func", "The callable."),
    field<&Partial::arguments>("args", "The positional arguments that come first."),
    field<&Partial::keywords>("keywords", "The keyword arguments, unless a call gives others."),
};

}  // namespace

Type partial_type{layout_of<Partial>,
                  "functools.partial",
                  members,
                  {.flags = type_flag::subclassable | type_flag::weak_referenceable,
                   .doc = "A callable with some of its arguments given in advance.",
                   .dict_offset = dict_offset_of(&Partial::dict)}};

}  // namespace pyassay::modules
