// Weak references, and the table that finds them from their referents.
#include "runtime/objects/weak_reference.hpp"

#include <algorithm>
#include <unordered_map>

#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"

namespace pyassay::runtime {
namespace {

std::unordered_map<const Object*, WeakReference*>& list_heads() {
  return interpreter.state.once([] { return std::unordered_map<const Object*, WeakReference*>(); });
}

bool is_shared(const WeakReference& reference) {
  return !reference.callback && !reference.actual_type->has(type_flag::heap);
}

bool has_callback(const WeakReference* list) {
  while (list != nullptr && !list->callback) list = list->next;
  return list != nullptr;
}

void link(WeakReference& reference, Object& referent, WeakReference* after) {
  WeakReference*& place = after != nullptr ? after->next : list_heads()[&referent];
  reference.referent = &referent;
  reference.previous = after;
  reference.next = std::exchange(place, &reference);
  if (reference.next != nullptr) reference.next->previous = &reference;
  referent.collector_word |= Object::weakly_referenced;
}

Status check_count(Thread& thread, const char* method, const Arguments& arguments) {
  if (arguments.count == 1 || arguments.count == 2) return {};
  return thread.raise(TypeError, "{} expected {}, got {}", method,
                      arguments.count == 0 ? "at least 1 argument" : "at most 2 arguments",
                      arguments.count);
}

// Keywords are left for the __init__ of a subclass.
Result<Value> create(Thread& thread, View type, const Arguments& arguments) {
  TRY(check_count(thread, "__new__", arguments));
  return refer_weakly(thread, as<Type>(type), arguments[0],
                      arguments.count == 2 ? arguments[1] : View());
}

Status initialize(Thread& thread, View, const Arguments& arguments) {
  if (arguments.keyword_names != nullptr) {
    return thread.raise(TypeError, "ref() takes no keyword arguments");
  }
  return check_count(thread, "__init__", arguments);
}

Result<Value> dereference(Thread& thread, View self, const Arguments& arguments) {
  if (arguments.keyword_names != nullptr) {
    return thread.raise(TypeError, "weakref() takes no keyword arguments");
  }
  if (arguments.count != 0) {
    return thread.raise(TypeError, "weakref expected 0 arguments, got {}", arguments.count);
  }
  return referent_of(self).or_none();
}

Result<int64_t> hash_referent(Thread& thread, WeakReference& self) {
  if (self.cached_hash != -1) return self.cached_hash;
  const Value referent = referent_of(self);
  if (!referent) return thread.raise(TypeError, "weak object has gone away");
  return self.cached_hash = TRY(hash(thread, referent));
}

Result<Value> compare_referents(Thread& thread, View self, View other, Comparison comparison) {
  if (!is<WeakReference>(other) || !is_equality(comparison)) return NotImplemented;
  const Value left = referent_of(self);
  const Value right = referent_of(other);
  if (left && right) return compare(thread, comparison, left, right);
  return boolean((self == other) == (comparison == Comparison::Equal));
}

Result<std::string> describe(Thread& thread, View self) {
  const Value referent = referent_of(self);
  if (!referent) return fmt::format("<weakref at {:#x}; dead>", self.bits());
  const Value name = TRY(get_special(thread, referent, "__name__"_name));
  return fmt::format("<weakref at {:#x}; to '{}' at {:#x}{}>", self.bits(), type_name(referent),
                     referent.bits(), is<Str>(name) ? fmt::format(" ({})", as<Str>(name)) : "");
}

const Member members[] = {
    slot<Slot::New, &create>(),
    slot<Slot::Initialize, &initialize>(),
    slot<Slot::VectorCall, &dereference>(),
    slot<Slot::Hash, &hash_referent>(),
    slot<Slot::Compare, &compare_referents>(),
    slot<Slot::Repr, &describe>(),
    class_method<&class_getitem>("__class_getitem__(item, /)", "A type hint for such a reference."),
    field<&WeakReference::callback>("__callback__"),
};

}  // namespace

Type WeakReference::type{layout_of<WeakReference>,
                         "weakref.ReferenceType",
                         members,
                         {.flags = type_flag::subclassable,
                          .doc = "Calling it gives the object, or None once that has gone."}};

void WeakReference::unlink() {
  if (referent == nullptr) return;
  if (next != nullptr) next->previous = previous;
  if (previous != nullptr) {
    previous->next = next;
  } else if (next != nullptr) {
    list_heads()[referent] = next;
  } else {
    list_heads().erase(referent);
    referent->collector_word &= ~Object::weakly_referenced;
  }
  referent = nullptr;
  previous = next = nullptr;
}

WeakReference* first_weak_reference(View object) {
  if (!object.is_object() || (object.object()->collector_word & Object::weakly_referenced) == 0) {
    return nullptr;
  }
  return list_heads().find(object.object())->second;
}

Result<Value> refer_weakly(Thread& thread, Type& type, View object, View callback) {
  if (!type_of(object).has(type_flag::weak_referenceable)) {
    return thread.raise(TypeError, "cannot create weak reference to '{}' object",
                        type_name(object));
  }
  if (callback.is_none()) callback = {};
  WeakReference* last_shared = nullptr;
  for (WeakReference* other = first_weak_reference(object); other != nullptr && is_shared(*other);
       other = other->next) {
    // One without references is waiting to be freed.
    if (!callback && other->actual_type == &type && other->references > 0) return *other;
    last_shared = other;
  }
  Ref<WeakReference> reference = make_as<WeakReference>(type, callback);
  const bool goes_first = !callback && &type == &WeakReference::type;
  link(*reference, *object.object(), goes_first ? nullptr : last_shared);
  return reference;
}

Result<Value> make_weak_reference(Thread& thread, View object, View callback) {
  return refer_weakly(thread, WeakReference::type, object, callback);
}

View referent_of(View weak_reference) {
  const Object* referent = as<WeakReference>(weak_reference).referent;
  return referent != nullptr && referent->references > 0 ? View(*referent) : View();
}

void clear_weak_references(Object& object, std::vector<Value>& with_callbacks) {
  WeakReference* reference = first_weak_reference(object);
  if (reference == nullptr) return;
  list_heads().erase(&object);
  object.collector_word &= ~Object::weakly_referenced;
  while (reference != nullptr) {
    if (reference->callback && reference->references > 0) with_callbacks.emplace_back(*reference);
    reference->referent = nullptr;
    reference->previous = nullptr;
    reference = std::exchange(reference->next, nullptr);
  }
}

bool is_any_untracked_object_watched() {
  return std::ranges::any_of(list_heads(), [](const auto& head) {
    // Native types are untracked too, but they never end.
    return !is_tracked(head.first) && !is<Type>(View(*head.second->referent)) &&
           has_callback(head.second);
  });
}

bool is_any_object_watched() {
  return std::ranges::any_of(list_heads(),
                             [](const auto& head) { return has_callback(head.second); });
}

void run_weak_reference_callback(Thread& thread, View weak_reference) {
  const Value callback = std::move(as<WeakReference>(weak_reference).callback);
  if (!callback) return;
  Ref<BaseException> pending = thread.take_exception();
  if (Result<Value> result = call(thread, callback, weak_reference); result.failed()) {
    report_unraisable(thread, callback);
  } else {
    result.take();
  }
  thread.pending_exception = std::move(pending);
}

void disarm_if_weak_reference(Object& object) {
  if (object.actual_type->layout == &layout_of<WeakReference>) {
    static_cast<WeakReference&>(object).unlink();
  }
}

}  // namespace pyassay::runtime
