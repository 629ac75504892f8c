// types.SimpleNamespace. https://docs.python.org/3.12/library/types.html#types.SimpleNamespace
#include "runtime/objects/simple_namespace.hpp"

#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

Result<Value> create(Thread&, View type, const Arguments&) {
  return make_as<SimpleNamespace>(as<Type>(type), make_dict());
}

Status initialize(Thread& thread, View self, const Arguments& arguments) {
  if (arguments.count != 0) return thread.raise(TypeError, "no positional arguments expected");
  for (int64_t i = 0; i < arguments.keyword_count(); ++i) {
    instance_dict(self)->set(arguments.keyword_name(i), arguments.keyword_value(i));
  }
  return {};
}

Result<std::string> describe(Thread& thread, View self) {
  std::string text(is_exactly<SimpleNamespace>(self) ? "namespace" : type_name(self));
  const ReprGuard guard(self);
  if (guard.is_recursive()) return text + "(...)";
  text += '(';
  const char* separator = "";
  const Ref<Dict> attributes = instance_dict(self)->copy();
  for (int64_t position = 0; const DictEntry* entry = attributes->next(position);) {
    const Str* name = try_as<Str>(entry->key);
    if (name == nullptr || name->size() == 0) continue;
    text += fmt::format("{}{}={}", separator, *name, TRY(repr(thread, entry->value)));
    separator = ", ";
  }
  return text + ')';
}

Result<Value> compare_attributes(Thread& thread, View self, View other, Comparison comparison) {
  if (!is<SimpleNamespace>(other) || !is_equality(comparison)) return NotImplemented;
  return compare(thread, comparison, Value(instance_dict(self)), Value(instance_dict(other)));
}

Ref<Tuple> reduce(Thread&, View self) {
  return make_tuple({type_of(self), empty_tuple(), instance_dict(self)});
}

const Member members[] = {
    slot<Slot::New, &create>(),
    slot<Slot::Initialize, &initialize>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Compare, &compare_attributes>(),
    method<&reduce>("__reduce__()", "How to pickle this namespace."),
    field<&SimpleNamespace::dict>("__dict__"),
};

}  // namespace

Type SimpleNamespace::type{layout_of<SimpleNamespace>,
                           "types.SimpleNamespace",
                           members,
                           {.flags = type_flag::subclassable,
                            .doc = "An object whose attributes are its keyword arguments.",
                            .dict_offset = dict_offset_of(&SimpleNamespace::dict)}};

}  // namespace pyassay::runtime
