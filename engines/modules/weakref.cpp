// _weakref: the types behind `weakref`. https://docs.python.org/3.12/library/weakref.html
#include "modules/module.hpp"
#include "runtime/objects/weak_reference.hpp"

namespace pyassay::modules {
namespace {

Ref<List> list_references(Thread&, View object) {
  std::vector<View> found;
  for (WeakReference* at = first_weak_reference(object); at != nullptr; at = at->next) {
    if (at->references > 0) found.emplace_back(*at);
  }
  return make_list(found);
}

int64_t count_references(Thread& thread, View object) {
  return list_references(thread, object)->size();
}

Result<Value> make_proxy(Thread& thread, View object, View callback) {
  return refer_weakly(thread, is_callable(object) ? callable_weak_proxy_type : weak_proxy_type,
                      object, callback);
}

Status remove_if_dead(Thread& thread, Dict& dict, View key) {
  const View reference = TRY(dict.find(thread, key));
  if (!reference) return {};
  if (!is<WeakReference>(reference) && !is_weak_proxy(reference)) {
    return thread.raise(TypeError, "not a weakref");
  }
  if (!referent_of(reference)) TRY(dict.remove(thread, key));
  return {};
}

const Member functions[] = {
    function<&count_references>("getweakrefcount(object, /)",
                                "How many weak references and proxies refer to the object."),
    function<&list_references>("getweakrefs(object, /)",
                               "The weak references and proxies that refer to the object."),
    function<&make_proxy>("proxy(object, callback=None, /)",
                          "A stand-in for the object that does not keep it alive."),
    function<&remove_if_dead>("_remove_dead_weakref(dct, key, /)",
                              "Delete the entry if its value is a dead weak reference."),
};

Status populate(Thread&, Module& module) {
  module.add("ref", WeakReference::type);
  module.add(WeakReference::type);
  module.add(weak_proxy_type);
  module.add(callable_weak_proxy_type);
  return {};
}

}  // namespace

extern const NativeModule weakref_module{"_weakref", "References that do not keep objects alive.",
                                         functions, &populate};

}  // namespace pyassay::modules
