// gc: control over the cycle collector. https://docs.python.org/3.12/library/gc.html
#include <algorithm>
#include <unordered_set>

#include "modules/module.hpp"
#include "runtime/core/collection.hpp"
#include "runtime/objects/type_details.hpp"

namespace pyassay::modules {
namespace {

constexpr int generation_count = 3;
constexpr int debug_stats = 1, debug_collectable = 2, debug_uncollectable = 4, debug_save_all = 32;
template <bool enabled>
void set_enabled(Thread&) {
  collector_state().enabled = enabled;
}
bool is_enabled(Thread&) { return collector_state().enabled; }

Result<int64_t> collect(Thread& thread, int generation) {
  if (generation < 0 || generation >= generation_count) {
    return thread.raise(ValueError, "invalid generation");
  }
  return collect_garbage(thread, generation);
}

void set_debug(Thread&, int flags) {
  collector_state().debug_flags = flags;
  collector_state().save_all = (flags & debug_save_all) != 0;
}
int get_debug(Thread&) { return collector_state().debug_flags; }

void set_threshold(Thread&, int first, std::optional<int> second, std::optional<int> third) {
  int64_t* const thresholds = collector_state().thresholds;
  thresholds[0] = first;
  if (second) thresholds[1] = *second;
  if (third) thresholds[2] = *third;
}

Ref<Tuple> get_threshold(Thread&) {
  const int64_t* thresholds = collector_state().thresholds;
  return make_tuple({make_int(thresholds[0]), make_int(thresholds[1]), make_int(thresholds[2])});
}

// The collector has only a young and an old generation, which it does not schedule by counting
// collections.
Ref<Tuple> get_count(Thread&) {
  return make_tuple({make_int(young_object_count()), View::small(0), View::small(0)});
}

// Caches rely on no program changing the dict of a class, so a read-only view stands in for each.
Ref<List> with_class_dicts_protected(Ref<List> objects) {
  if (std::none_of(objects->begin(), objects->end(), is_exactly<Dict>)) return objects;
  std::unordered_set<const Object*> class_dicts;
  for (std::vector<Ref<Type>> waiting{object_type}; !waiting.empty();) {
    const Ref<Type> type = std::move(waiting.back());
    waiting.pop_back();
    class_dicts.insert(details_of(*type).dict.get());
    for (Ref<Type>& subclass : subclasses_of(*type)) {
      if (subclass->base == type.get()) waiting.push_back(std::move(subclass));
    }
  }
  for (Value& item : *objects) {
    if (item.is_object() && class_dicts.contains(item.object())) item = make_mapping_proxy(item);
  }
  return objects;
}

Result<Ref<List>> get_objects(Thread& thread, std::optional<int64_t> generation) {
  const int64_t wanted = generation.value_or(-1);
  if (wanted >= generation_count) {
    return thread.raise(
        ValueError,
        "generation parameter must be less than the number of available generations ({})",
        generation_count);
  }
  if (generation && wanted < 0) {
    return thread.raise(ValueError, "generation parameter cannot be negative");
  }
  const int64_t young_count = young_object_count();
  const std::vector<Value> objects = all_tracked_objects();
  const Views all = objects;
  const int64_t old_count = all.size() - young_count;
  if (wanted == 1) return make_list();
  return with_class_dicts_protected(make_list(wanted == 0   ? all.from(old_count)
                                              : wanted == 2 ? all.first(old_count)
                                                            : all));
}

Ref<List> get_referrers(Thread&, Views targets) {
  const auto is_target = [targets](View referent) {
    return std::find(targets.begin(), targets.end(), referent) != targets.end();
  };
  std::vector<Value> referrers = all_tracked_objects();
  std::erase_if(referrers, [&](const Value& candidate) {
    const std::vector<Value> referents = referents_of(*candidate.object());
    // A call through a tuple has put the targets in one, which is no referrer of interest.
    const bool holds_arguments =
        is<Tuple>(candidate) && as<Tuple>(candidate).data() == targets.data();
    return holds_arguments || std::none_of(referents.begin(), referents.end(), is_target);
  });
  return with_class_dicts_protected(make_list(referrers));
}

// Small numbers are not objects that the collector sees, but they are items all the same.
Result<Ref<List>> get_referents(Thread& thread, Views objects) {
  Ref<List> found = make_list();
  for (const View object : objects) {
    if (is_exactly<Tuple>(object) || is_exactly<List>(object)) {
      TRY(found->extend(thread, object));
    } else if (is_exactly<Dict>(object)) {
      for (int64_t position = 0; const DictEntry* entry = as<Dict>(object).next(position);) {
        TRY(found->append(thread, entry->value));
        if (!as<Dict>(object).has_only_str_keys) TRY(found->append(thread, entry->key));
      }
    } else if (object.is_object()) {
      for (Value& referent : referents_of(*object.object())) {
        TRY(found->append(thread, std::move(referent)));
      }
    }
  }
  return with_class_dicts_protected(std::move(found));
}

bool is_object_tracked(Thread&, View value) {
  return value.is_object() && is_tracked(value.object());
}

bool is_finalized(Thread&, View value) {
  return value.is_object() && (value.object()->collector_word & Object::finalized) != 0;
}

Ref<List> get_stats(Thread&) {
  std::vector<Value> generations;
  for (int i = 0; i < generation_count; ++i) {
    Ref<Dict> figures = make_dict();
    figures->set("collections"_name, make_int(collector_state().collections[i]));
    figures->set("collected"_name, make_int(collector_state().collected[i]));
    figures->set("uncollectable"_name, make_int(0));
    generations.emplace_back(std::move(figures));
  }
  return make_list(generations);
}

template <bool frozen>
void set_frozen(Thread&) {
  freeze_tracked_objects(frozen);
}
int64_t get_freeze_count(Thread&) { return frozen_object_count(); }

const Member functions[] = {
    function<&set_enabled<true>>("enable()", "Turn automatic collection on."),
    function<&set_enabled<false>>("disable()", "Turn automatic collection off."),
    function<&is_enabled>("isenabled()", "Whether automatic collection is on."),
    function<&collect>("collect(generation=2)", "Collect now; return how many were unreachable."),
    function<&set_debug>("set_debug(flags, /)", "Set the flags; only DEBUG_SAVEALL has an effect."),
    function<&get_debug>("get_debug()", "The debugging flags."),
    function<&set_threshold>("set_threshold(threshold0, threshold1=?, threshold2=?, /)",
                             "Set how many new objects prompt a collection; 0 for never."),
    function<&get_threshold>("get_threshold()", "The three thresholds."),
    function<&get_count>("get_count()", "The number of young objects, then two zeros."),
    function<&get_objects>("get_objects(generation=None)", "The objects that are tracked."),
    function<&get_referrers>("get_referrers(*objs)", "The tracked objects that refer to these."),
    function<&get_referents>("get_referents(*objs)", "The objects that these refer to."),
    function<&is_object_tracked>("is_tracked(obj, /)", "Whether the collector watches the object."),
    function<&is_finalized>("is_finalized(obj, /)", "Whether the object's finalizer has run."),
    function<&get_stats>("get_stats()", "Counts of collections and objects for each generation."),
    function<&set_frozen<true>>("freeze()", "Leave all present objects out of collections."),
    function<&set_frozen<false>>("unfreeze()", "Let frozen objects be collected again."),
    function<&get_freeze_count>("get_freeze_count()", "How many objects are frozen."),
};

Status populate(Thread&, Module& module) {
  CollectorState& state = collector_state();
  if (!state.garbage) state.garbage = make_list();
  if (!state.callbacks) state.callbacks = make_list();
  module.add("garbage", state.garbage);
  module.add("callbacks", state.callbacks);
  module.add("DEBUG_STATS", make_int(debug_stats));
  module.add("DEBUG_COLLECTABLE", make_int(debug_collectable));
  module.add("DEBUG_UNCOLLECTABLE", make_int(debug_uncollectable));
  module.add("DEBUG_SAVEALL", make_int(debug_save_all));
  module.add("DEBUG_LEAK", make_int(debug_collectable | debug_uncollectable | debug_save_all));
  return {};
}

}  // namespace

extern const NativeModule gc_module{"gc", "Control over the collector of reference cycles.",
                                    functions, &populate};

}  // namespace pyassay::modules
