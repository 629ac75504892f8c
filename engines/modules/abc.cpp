// _abc: the registries and caches of abstract base classes.
// https://docs.python.org/3.12/library/abc.html
#include <algorithm>
#include <unordered_map>

#include "modules/module.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/objects/native_objects.hpp"
#include "runtime/objects/type_details.hpp"
#include "runtime/objects/weak_references.hpp"
#include "runtime/protocols/attribute_name.hpp"

namespace pyassay::modules {
namespace {

// Goes up with every registration, which may overturn any negative answer.
int64_t& registration_count() {
  return interpreter.state.once([] { return int64_t{0}; });
}

// Classes, held weakly. A dead one's entry stays until its address is reused or the table is swept.
class WeakClassSet {
 public:
  bool contains(View type) const {
    const auto found = references_.find(type.bits());
    return found != references_.end() && referent_of(found->second);
  }

  Status add(Thread& thread, View type) {
    if (references_.size() >= next_sweep_) {
      std::erase_if(references_, [](const auto& entry) { return !referent_of(entry.second); });
      next_sweep_ = references_.size() * 2 + 16;
    }
    references_[type.bits()] = TRY(make_weak_reference(thread, type));
    return {};
  }

  void clear() { references_.clear(); }

  std::vector<Value> live_references() const {
    std::vector<Value> live;
    for (const auto& [address, reference] : references_) {
      if (referent_of(reference)) live.push_back(reference);
    }
    return live;
  }

 private:
  std::unordered_map<uint64_t, Value> references_;
  size_t next_sweep_ = 16;
};

struct Registry : Object {
  static Type type;
  WeakClassSet registered = {};
  WeakClassSet subclasses = {};
  WeakClassSet strangers = {};
  // The registration_count at which `strangers` was right.
  int64_t strangers_version = registration_count();

  bool is_known_stranger(View candidate) const {
    return strangers_version == registration_count() && strangers.contains(candidate);
  }
};
Type Registry::type{
    layout_of<Registry>, "_abc._abc_data", {}, {.doc = "What an abstract base class knows."}};

// Answers that the registries have cached, by the versions of the two classes, so that repeating a
// check looks nothing up. A change to either class, such as to _abc_impl, withdraws its version.
class RecentAnswers {
 public:
  // Empty if there is none.
  View find(View abstract, const Type& candidate) {
    if (!is<Type>(abstract)) return {};
    const uint64_t key = key_of(as<Type>(abstract).version, candidate.version);
    const Entry& entry = entry_for(key);
    return entry.key == key && entry.epoch == epoch_ ? boolean(entry.answer) : View();
  }

  void remember(View abstract, Type& candidate, bool answer) {
    if (is<Type>(abstract) && as<Type>(abstract).ensure_version() != 0 &&
        candidate.ensure_version() != 0) {
      const uint64_t key = key_of(as<Type>(abstract).version, candidate.version);
      entry_for(key) = {key, epoch_, answer};
    }
  }

  void forget() { ++epoch_; }

 private:
  struct Entry {
    uint64_t key;
    uint64_t epoch : 63;
    bool answer : 1;
  };
  static constexpr int index_bits = 9;

  static uint64_t key_of(uint32_t abstract, uint32_t candidate) {
    return uint64_t{abstract} << 32 | candidate;
  }
  Entry& entry_for(uint64_t key) { return entries_[key * 0x9e3779b97f4a7c15 >> (64 - index_bits)]; }

  uint64_t epoch_ = 1;
  Entry entries_[1 << index_bits] = {};
};
RecentAnswers& subclass_answers() {
  return interpreter.state.once([] { return RecentAnswers(); });
}
// Only for classes whose instances cannot claim another __class__.
RecentAnswers& instance_answers() {
  return interpreter.state.once([] { return RecentAnswers(); });
}

// Called whenever a registry's caches stop being right.
void forget_answers() {
  subclass_answers().forget();
  instance_answers().forget();
}

Result<Ref<Registry>> registry_of(Thread& thread, View abstract) {
  Value found = TRY(get_attribute(thread, abstract, "_abc_impl"_name));
  if (is_exactly<Registry>(found)) return as_ref<Registry>(std::move(found));
  return thread.raise(TypeError, "_abc_impl is set to a wrong type");
}

Result<Value> find_abstract_methods(Thread& thread, View type) {
  const Ref<List> found = make_list();
  const Value own = TRY(get_attribute(thread, type, "__dict__"_name));
  const Ref<Dict> contents = make_dict();
  TRY(contents->merge(thread, own));
  for (int64_t position = 0; const DictEntry* entry = contents->next(position);) {
    if (TRY(is_abstract(thread, entry->value))) TRY(found->append(thread, entry->key));
  }
  const Value bases = TRY(get_attribute(thread, type, "__bases__"_name));
  TRY(for_each(thread, bases, [&](const Value& base) -> Status {
    const Value inherited = TRY(get_optional_attribute(thread, base, "__abstractmethods__"_name));
    if (!inherited) return {};
    return for_each(thread, inherited, [&](const Value& name) -> Status {
      Str& text = *TRY(attribute_name(thread, name));
      const Value method = TRY(get_optional_attribute(thread, type, text));
      return TRY(is_abstract(thread, method)) ? found->append(thread, name) : Status{};
    });
  }));
  return make_frozenset(thread, found);
}

constexpr uint64_t pattern_kinds = type_flag::sequence | type_flag::mapping;

// collections.abc says through __abc_tpflags__ which patterns of `match` a class answers to.
Status take_pattern_kind(Thread& thread, Type& type) {
  const Value flags = type.dict().find("__abc_tpflags__"_name);
  if (!flags || !type.has(type_flag::heap)) return {};
  const uint64_t kind = flags.is_small_int() ? flags.small_int() & pattern_kinds : 0;
  if (kind == pattern_kinds) {
    return thread.raise(
        TypeError, "__abc_tpflags__ cannot be both Py_TPFLAGS_SEQUENCE and Py_TPFLAGS_MAPPING");
  }
  type.flags |= kind;
  type.modified();
  type.dict().remove("__abc_tpflags__"_name);
  return {};
}

void spread_pattern_kind(Type& type, uint64_t kind) {
  if (type.has(type_flag::immutable) || (type.flags & pattern_kinds) == kind) return;
  type.flags = (type.flags & ~pattern_kinds) | kind;
  for (const Ref<Type>& subclass : subclasses_of(type)) spread_pattern_kind(*subclass, kind);
}

Status initialize(Thread& thread, View abstract) {
  const Value names = TRY(find_abstract_methods(thread, abstract));
  TRY(set_attribute(thread, abstract, "__abstractmethods__"_name, names));
  TRY(set_attribute(thread, abstract, "_abc_impl"_name, make<Registry>()));
  return is<Type>(abstract) ? take_pattern_kind(thread, as<Type>(abstract)) : Status{};
}

Result<Value> register_subclass(Thread& thread, View abstract, View subclass) {
  if (!is<Type>(subclass)) return thread.raise(TypeError, "Can only register classes");
  if (TRY(is_subclass(thread, subclass, abstract))) return subclass;
  if (TRY(is_subclass(thread, abstract, subclass))) {
    return thread.raise(RuntimeError, "Refusing to create an inheritance cycle");
  }
  const Ref<Registry> registry = TRY(registry_of(thread, abstract));
  TRY(registry->registered.add(thread, subclass));
  ++registration_count();
  forget_answers();
  if (is<Type>(abstract) && as<Type>(abstract).has(pattern_kinds)) {
    spread_pattern_kind(as<Type>(subclass), as<Type>(abstract).flags & pattern_kinds);
  }
  return subclass;
}

bool reports_own_class(Type& type) {
  return type.slot<Slot::GetAttribute>() == &object_get_attribute &&
         type.lookup("__class__"_name) == object_type.lookup("__class__"_name);
}

Result<Value> check_instance(Thread& thread, View abstract, View instance) {
  if (const View answer = instance_answers().find(abstract, type_of(instance))) return answer;
  const Ref<Registry> registry = TRY(registry_of(thread, abstract));
  const Value claimed = TRY(get_attribute(thread, instance, "__class__"_name));
  const Value actual = type_of(instance);
  const bool is_member = registry->subclasses.contains(claimed);
  if (is_member || (claimed == actual && registry->is_known_stranger(actual))) {
    Type& type = as<Type>(actual);
    if (claimed == actual && reports_own_class(type)) {
      instance_answers().remember(abstract, type, is_member);
    }
    return boolean(is_member);
  }
  Value answer = TRY(call_method(thread, abstract, "__subclasscheck__"_name, claimed));
  if (claimed == actual || TRY(is_true(thread, answer))) return answer;
  return call_method(thread, abstract, "__subclasscheck__"_name, actual);
}

Result<bool> decide_subclass(Thread& thread, View abstract, Registry& registry, Type& candidate) {
  const Value hooked = TRY(call_method(thread, abstract, "__subclasshook__"_name, candidate));
  if (hooked.is_bool()) return hooked == True;
  if (hooked != NotImplemented) {
    return thread.raise(AssertionError,
                        "__subclasshook__ must return either False, True, or NotImplemented");
  }
  if (is<Type>(abstract) && candidate.is_subtype_of(as<Type>(abstract))) return true;
  if (registry.registered.contains(candidate)) return true;
  for (const Value& reference : registry.registered.live_references()) {
    const Value registered = referent_of(reference);
    if (registered && TRY(is_subclass(thread, candidate, registered))) return true;
  }
  const Value children = TRY(call_method(thread, abstract, "__subclasses__"_name));
  if (!is<List>(children)) return thread.raise(TypeError, "__subclasses__() must return a list");
  for (int64_t i = 0; i < as<List>(children).size(); ++i) {
    if (TRY(is_subclass(thread, candidate, Value(as<List>(children)[i])))) return true;
  }
  return false;
}

Result<bool> check_subclass(Thread& thread, View abstract, View candidate) {
  if (!is<Type>(candidate)) return thread.raise(TypeError, "issubclass() arg 1 must be a class");
  if (const View answer = subclass_answers().find(abstract, as<Type>(candidate))) {
    return answer == True;
  }
  const Ref<Registry> registry = TRY(registry_of(thread, abstract));
  const bool is_member = registry->subclasses.contains(candidate);
  if (is_member || registry->is_known_stranger(candidate)) {
    subclass_answers().remember(abstract, as<Type>(candidate), is_member);
    return is_member;
  }
  if (std::exchange(registry->strangers_version, registration_count()) != registration_count()) {
    registry->strangers.clear();
  }
  const bool answer = TRY(decide_subclass(thread, abstract, *registry, as<Type>(candidate)));
  TRY((answer ? registry->subclasses : registry->strangers).add(thread, candidate));
  return answer;
}

Result<Value> dump(Thread& thread, View abstract) {
  const Ref<Registry> registry = TRY(registry_of(thread, abstract));
  std::vector<Value> parts;
  for (const WeakClassSet* classes :
       {&registry->registered, &registry->subclasses, &registry->strangers}) {
    parts.push_back(TRY(make_set(thread, make_list(classes->live_references()))));
  }
  parts.push_back(make_int(registry->strangers_version));
  return make_tuple(Views(parts));
}

Status reset_registry(Thread& thread, View abstract) {
  TRY(registry_of(thread, abstract))->registered.clear();
  return {};
}

Status reset_caches(Thread& thread, View abstract) {
  const Ref<Registry> registry = TRY(registry_of(thread, abstract));
  registry->subclasses.clear();
  registry->strangers.clear();
  forget_answers();
  return {};
}

int64_t get_cache_token(Thread&) { return registration_count(); }

const Member functions[] = {
    function<&get_cache_token>("get_cache_token()", "A value that every registration changes."),
    function<&initialize>("_abc_init(self, /)", "Set up a new abstract base class."),
    function<&register_subclass>("_abc_register(self, subclass, /)", "Add a virtual subclass."),
    function<&check_instance>("_abc_instancecheck(self, instance, /)", "isinstance() for an ABC."),
    function<&check_subclass>("_abc_subclasscheck(self, subclass, /)", "issubclass() for an ABC."),
    function<&dump>("_get_dump(self, /)", "Copies of the registry and the caches."),
    function<&reset_registry>("_reset_registry(self, /)", "Forget the virtual subclasses."),
    function<&reset_caches>("_reset_caches(self, /)", "Forget earlier answers."),
};

}  // namespace

extern const NativeModule abc_module{"_abc", "Support for abstract base classes.", functions};

}  // namespace pyassay::modules
