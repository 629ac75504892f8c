// The types of None, NotImplemented and Ellipsis.
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

View only_instance_of(View type) {
  if (type == none_type) return None;
  return type == ellipsis_type ? Ellipsis : NotImplemented;
}

Result<Value> create(Thread& thread, View type, const Arguments& arguments) {
  if (arguments.count == 0 && arguments.keyword_names == nullptr) return only_instance_of(type);
  return thread.raise(TypeError, "{} takes no arguments",
                      type == ellipsis_type ? "EllipsisType" : as<Type>(type).name());
}

Str& name_of_singleton(Thread&, View self) {
  if (self.is_none()) return "None"_name;
  return self == Ellipsis ? "Ellipsis"_name : "NotImplemented"_name;
}

bool none_truth(Thread&, View) { return false; }

// CPython's constant, which decides the order of sets that hold None.
int64_t hash_none(Thread&, View) { return 0xfca86420; }

Result<bool> not_implemented_truth(Thread& thread, View) {
  TRY(warn(thread, DeprecationWarning, "NotImplemented should not be used in a boolean context"));
  return true;
}

Result<Value> compare_none(Thread& thread, View self, View other, Comparison comparison) {
  return object_type.slot<Slot::Compare>()(thread, self, other, comparison);
}

const Member none_members[] = {
    slot<Slot::Compare, &compare_none>(),   slot<Slot::New, &create>(),
    slot<Slot::Repr, &name_of_singleton>(), slot<Slot::Hash, &hash_none>(),
    slot<Slot::Bool, &none_truth>(),
};

const Member not_implemented_members[] = {
    slot<Slot::New, &create>(),
    slot<Slot::Repr, &name_of_singleton>(),
    slot<Slot::Bool, &not_implemented_truth>(),
    method<&name_of_singleton>("__reduce__()", "The name under which it is pickled."),
};

const Member ellipsis_members[] = {
    slot<Slot::New, &create>(),
    slot<Slot::Repr, &name_of_singleton>(),
    method<&name_of_singleton>("__reduce__()", "The name under which it is pickled."),
};

}  // namespace

Type none_type{layout_of<Object>, "NoneType", none_members};
Type not_implemented_type{layout_of<Object>, "NotImplementedType", not_implemented_members};
Type ellipsis_type{layout_of<Object>, "ellipsis", ellipsis_members};

}  // namespace pyassay::runtime
