// isinstance() and issubclass(). Anything with a tuple for __bases__ counts as a class.
#include <algorithm>

#include "runtime/native.hpp"
#include "runtime/objects/lookup_cache.hpp"
#include "runtime/objects/type_details.hpp"
#include "runtime/objects/type_hints.hpp"
#include "runtime/protocols/shortcuts.hpp"

namespace pyassay::runtime {
namespace {

// Null for something that is not a class.
Result<Ref<Tuple>> bases_of(Thread& thread, View value) {
  const Value bases = TRY(get_optional_attribute(thread, value, "__bases__"_name));
  return Ref<Tuple>(try_as<Tuple>(bases));
}

Status require_class(Thread& thread, View value, const char* complaint) {
  return TRY(bases_of(thread, value)) ? Status{} : thread.raise(TypeError, "{}", complaint);
}

Result<bool> derives_through_bases(Thread& thread, Value derived, View ancestor) {
  const Nesting nesting(thread);
  TRY(nesting.check(" in __issubclass__"));
  while (derived != ancestor) {
    const Ref<Tuple> bases = TRY(bases_of(thread, derived));
    if (!bases || bases->size() == 0) return false;
    if (bases->size() > 1) {
      for (const View base : *bases) {
        if (TRY(derives_through_bases(thread, base, ancestor))) return true;
      }
      return false;
    }
    derived = (*bases)[0];
    TRY(thread.poll());
  }
  return true;
}

using Check = Result<bool> (*)(Thread&, View, View);

// What both checks do with a union, a tuple or a class whose metaclass has `hook`.
Result<bool> check_generally(Thread& thread, View subject, View classes, Str& hook, Check whole,
                             Check plain) {
  const Nesting nesting(thread);
  TRY(nesting.check(whole == &is_instance ? " in __instancecheck__" : " in __subclasscheck__"));
  if (is_exactly<UnionType>(classes)) classes = as<UnionType>(classes).arguments;
  if (is<Tuple>(classes)) {
    for (const View one : as<Tuple>(classes)) {
      if (TRY(whole(thread, subject, one))) return true;
    }
    return false;
  }
  const Value answer = TRY(call_special(thread, classes, hook, subject));
  return answer ? is_true(thread, answer) : plain(thread, subject, classes);
}

}  // namespace

bool may_claim_another_class(Type& type) {
  const auto read = type.slot<Slot::GetAttribute>();
  if (read != &object_get_attribute && read != &type_get_attribute) return true;
  return type.has(type_flag::heap) &&
         lookup_in_line(type, "__class__"_name) !=
             interpreter.state.once([] { return object_type.lookup("__class__"_name); });
}

Result<bool> is_plain_instance(Thread& thread, View value, View type) {
  if (is<Type>(type)) {
    if (is_instance_of(value, as<Type>(type))) return true;
    if (!may_claim_another_class(type_of(value))) return false;
    const Value claimed = TRY(get_optional_attribute(thread, value, "__class__"_name));
    return is<Type>(claimed) && as<Type>(claimed).is_subtype_of(as<Type>(type));
  }
  TRY(require_class(thread, type,
                    "isinstance() arg 2 must be a type, a tuple of types, or a union"));
  const Value claimed = TRY(get_optional_attribute(thread, value, "__class__"_name));
  return claimed ? derives_through_bases(thread, claimed, type) : false;
}

Result<bool> is_plain_subclass(Thread& thread, View derived, View type) {
  if (is<Type>(derived) && is<Type>(type)) return as<Type>(derived).is_subtype_of(as<Type>(type));
  TRY(require_class(thread, derived, "issubclass() arg 1 must be a class"));
  if (!is<UnionType>(type)) {
    TRY(require_class(thread, type,
                      "issubclass() arg 2 must be a class, a tuple of classes, or a union"));
  }
  return derives_through_bases(thread, derived, type);
}

Result<bool> is_instance(Thread& thread, View value, View classes) {
  if (classes == type_of(value)) return true;
  if (is_exactly<Type>(classes)) return is_plain_instance(thread, value, classes);
  if (is_exactly<Tuple>(classes) &&
      std::all_of(as<Tuple>(classes).begin(), as<Tuple>(classes).end(),
                  [](View one) { return is_exactly<Type>(one); }) &&
      !may_claim_another_class(type_of(value))) {
    for (const View one : as<Tuple>(classes)) {
      if (is_instance_of(value, as<Type>(one))) return true;
    }
    return false;
  }
  return check_generally(thread, value, classes, "__instancecheck__"_name, &is_instance,
                         &is_plain_instance);
}

Result<bool> is_subclass(Thread& thread, View derived, View classes) {
  if (is_exactly<Type>(classes)) return is_plain_subclass(thread, derived, classes);
  return check_generally(thread, derived, classes, "__subclasscheck__"_name, &is_subclass,
                         &is_plain_subclass);
}

}  // namespace pyassay::runtime
