// What Pickler and Unpickler have in common.
#pragma once

#include "modules/pickle/pickle.hpp"
#include "runtime/containers/common_members.hpp"

namespace pyassay::modules::pickle {

// For an instance whose class has its own __init__, which did not call that of `base`.
inline Failure raise_uninitialized(Thread& thread, Type& error, const char* base, View self) {
  return thread.raise(error, "{}.__init__() was not called by {}.__init__()", base,
                      type_name(self));
}

// An attribute that is absent until it is set.
template <class Self, Value Self::* member, Literal name>
Result<Value> get_if_set(Thread& thread, Self& self) {
  if (self.*member) return self.*member;
  return raise_no_attribute(thread, self, intern(name.characters));
}

inline Status refuse_deletion(Thread& thread, View value) {
  return value ? Status{} : thread.raise(TypeError, "attribute deletion is not supported");
}

template <class Self, Value Self::* member, Literal name>
Status set_hook(Thread& thread, Self& self, View hook) {
  TRY(refuse_deletion(thread, hook));
  if (!is_callable(hook))
    return thread.raise(TypeError, "{} must be a callable taking one argument", name.characters);
  self.*member = hook;
  return {};
}

// persistent_id or persistent_load.
template <class Self, Value Self::* member, Literal name>
constexpr Member hook_attribute() {
  return attribute<&get_if_set<Self, member, name>, &set_hook<Self, member, name>>(name.characters);
}

// A live view of the `memo` of an Owner, which has clear(), to_dict() and assign().
template <class Owner>
struct MemoProxy : Object {
  static Type type;
  Ref<Owner> owner;
  void trace(Tracer& tracer) { tracer(owner); }

  static Ref<MemoProxy> get(Thread&, Owner& owner) { return make<MemoProxy>(owner); }
  static Status set(Thread& thread, Owner& owner, View given) {
    TRY(refuse_deletion(thread, given));
    if (is<MemoProxy>(given))
      return owner.memo.assign(thread, *TRY(copy(thread, as<MemoProxy>(given))));
    if (is<Dict>(given)) return owner.memo.assign(thread, as<Dict>(given));
    return thread.raise(TypeError, "'memo' attribute must be a {} object or dict, not {}",
                        type.name().substr(type.name().find('.') + 1), type_name(given));
  }

  static void clear(Thread&, MemoProxy& self) { self.owner->memo.clear(); }
  static Result<Ref<Dict>> copy(Thread& thread, MemoProxy& self) {
    return self.owner->memo.to_dict(thread);
  }
  static Result<Ref<Tuple>> reduce(Thread& thread, MemoProxy& self) {
    const Value contents = TRY(copy(thread, self));
    return make_tuple({Dict::type, make_tuple({contents})});
  }
};

template <class Owner>
inline const Member memo_proxy_members[] = {
    method<&MemoProxy<Owner>::clear>("clear()", "Forget every object."),
    method<&MemoProxy<Owner>::copy>("copy()", "The memo as a new dict."),
    reduce_method<&MemoProxy<Owner>::reduce>(),
};

}  // namespace pyassay::modules::pickle
