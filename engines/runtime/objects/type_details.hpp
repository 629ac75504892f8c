// The insides of types, shared by the files that implement the object model.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "runtime/containers/dict.hpp"
#include "runtime/containers/tuple.hpp"
#include "runtime/objects/classes.hpp"

namespace pyassay::runtime {

struct TypeDetails {
  // A native type makes these three on first use. A class has no MRO while it is being computed.
  Ref<Dict> dict;
  Ref<Tuple> bases;
  Ref<Tuple> mro;
  Ref<Str> name;
  Ref<Str> qualified_name;
  std::string name_text;
  // A class's own __slots__ that take storage, sorted; null if there are none.
  Ref<Tuple> slot_names;
  // The MRO has classes that are not ancestors, and whose changes this class would not hear of.
  bool is_uncacheable = false;

  // Both directions are borrowed, since the collector frees a hierarchy in any order.
  struct Registration {
    Type* base;
    std::list<Type*>::iterator place;
  };
  std::list<Type*> subclasses;
  std::vector<Registration> registrations;
};

TypeDetails& details_of(Type& type);
// The nearest base that is not a class, which may be the type itself.
Type& native_base_of(Type& type);
// Lists the type among the subclasses of its present bases, and of no others.
void register_with_bases(Type& type);
// The live direct subclasses, oldest first.
std::vector<Ref<Type>> subclasses_of(Type& type);
Ref<Dict> build_native_dict(Type& type);
// The row that fills `which` in a native type's own tables, or null.
const Member* find_slot_member(const Type& type, Slot which);

// The base whose instance layout a class with these bases extends.
Result<Ref<Type>> best_base(Thread& thread, Tuple& bases);
// What type.mro() returns.
Result<Ref<List>> linearize(Thread& thread, Type& type);
// Whether the metaclass overrides mro().
bool has_custom_mro(Type& type);
// Asks the metaclass for the MRO and installs it. False if doing so changed the bases again.
Result<bool> install_mro(Thread& thread, Type& type);
Status set_bases(Thread& thread, Type& type, View bases);
// Whether instances of `from` may become instances of `to`, on assignment to `attribute`.
Status check_same_layout(Thread& thread, Type& from, Type& to, const char* attribute);
Result<Ref<Type>> most_derived_metaclass(Thread& thread, Type& metaclass, Tuple& bases);
// The New slot of `type`.
Result<Value> type_new(Thread& thread, View metaclass, const Arguments& arguments);
// Whether CPython gives instances a variable size, which rules out __slots__ and weak references.
int item_size_of(const Type& type);

// __module__ if that is a str other than "builtins", or else null.
Ref<Str> displayed_module_of(Type& type);
// "module.Outer.Inner", as reprs show a type.
std::string displayed_name_of(Type& type);
// Adds the attributes of a class and its bases to `names`, for dir().
Status collect_class_attributes(Thread& thread, Dict& names, View type);

// isinstance() and issubclass() without the metaclass's hooks.
Result<bool> is_plain_instance(Thread& thread, View value, View type);
Result<bool> is_plain_subclass(Thread& thread, View derived, View type);

// __dict__ for native types, and __dict__ and __weakref__ for classes.
extern const Member native_dict_member, class_dict_member, weak_reference_member;
// object's __reduce__, __reduce_ex__ and __getstate__.
extern const Members object_pickling_members;

}  // namespace pyassay::runtime
