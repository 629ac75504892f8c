// The cycle collector: two generations in one table, and trial deletion to find the garbage.
#include "runtime/core/collection.hpp"

#include <algorithm>
#include <limits>

#include "runtime/core/headroom.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/instance.hpp"
#include "runtime/objects/weak_references.hpp"

namespace pyassay::runtime {
namespace {

// Objects are tracked in batches of this many between looks at the table.
constexpr uint32_t batch_size = 1024;
// Most objects die young by their count, so a larger nursery saves looking at them at all.
constexpr int64_t nursery_per_threshold = 4;
// The first objects are mostly those of modules, which never die.
constexpr int64_t first_nursery_factor = 3;
constexpr uint32_t least_old_growth = 20000;
// A count, and a place in a growing list.
constexpr size_t working_bytes_per_object = 28;

struct Schedule {
  size_t capacity = 0;
  // Holes below here have been closed once, and are left for the next collection.
  uint32_t compacted = 1;
  // Entries below here are left out of collections; never above first_young.
  uint32_t first_unfrozen = 1;
  uint32_t next_whole_compaction = least_old_growth;
  uint32_t next_full_collection = least_old_growth;
  bool is_due = false;
};
Schedule& schedule() { return interpreter.state.of<Schedule>(); }

uint32_t entry_of(const Object* object) { return object->collector_word >> Object::flag_bits; }

// Closes the holes from `start` on, keeping the order.
void compact(uint32_t start) {
  auto& [entries, size, limit, first_young] = interpreter.tracked_objects;
  uint32_t kept = start;
  const auto move_down = [&kept, table = entries](uint32_t first, uint32_t last) {
    for (uint32_t i = first; i < last; ++i) {
      Object* const object = table[i];
      if (object == nullptr) continue;
      if (i != kept) {
        object->collector_word -= (i - kept) << Object::flag_bits;
        table[kept] = object;
      }
      ++kept;
    }
  };
  const uint32_t unfrozen = std::max(start, schedule().first_unfrozen);
  const uint32_t young = std::max(start, first_young);
  move_down(start, unfrozen);
  if (start < schedule().first_unfrozen) schedule().first_unfrozen = kept;
  move_down(unfrozen, young);
  if (start < first_young) first_young = kept;
  move_down(young, size);
  size = schedule().compacted = kept;
  limit = std::min(limit, size + batch_size);
  if (start == 1) schedule().next_whole_compaction = size + size / 2 + least_old_growth;
}

// The table grows before it is full, so that if memory is refused there is time for a MemoryError.
void grow_table() {
  auto& [entries, size, limit, first_young] = interpreter.tracked_objects;
  const size_t capacity = (size + batch_size) * size_t{2};
  void* block = try_allocate(capacity * sizeof(Object*));
  if (block == nullptr) {
    if (size + batch_size <= schedule().capacity) return report_exhaustion();
    block = allocate_fresh(capacity * sizeof(Object*));
  }
  std::copy_n(entries, size, static_cast<Object**>(block));
  if (entries != &interpreter.unused_entry) deallocate(static_cast<void*>(entries));
  entries = static_cast<Object**>(block);
  schedule().capacity = capacity;
}

template <class Visit>
class FunctionTracer : public Tracer {
 public:
  explicit FunctionTracer(Visit visit) : Tracer(&forward), visit_(visit) {}

 private:
  static bool forward(Tracer& self, Object* object) {
    return static_cast<FunctionTracer&>(self).visit_(object);
  }
  Visit visit_;
};

// Calls visit(Object*), which returns true to take the reference, on each field of `object`.
template <class Visit>
void trace_fields(Object& object, Visit visit) {
  FunctionTracer tracer(visit);
  const Type& type = *object.actual_type;
  if (type.layout->trace != nullptr) type.layout->trace(&object, tracer);
  if (type.prefix_size != 0) {
    tracer.each(&prefix_value(object, -static_cast<int32_t>(type.prefix_size)),
                static_cast<int64_t>(type.prefix_size / sizeof(Value)));
  }
}

// The commonest containers are a plain run of values, which needs no tracer.
PYASSAY_INLINE bool try_as_run(const Object& object, Views& run) {
  const Type& type = *object.actual_type;
  if (&type == &Tuple::type) {
    run = static_cast<const Tuple&>(object);
  } else if (&type == &List::type) {
    run = static_cast<const List&>(object);
  } else if (type.has(type_flag::inline_attributes) && type.prefix_size == 0) {
    const auto& instance = static_cast<const Instance&>(object);
    run = {instance.slots(), instance.initialized()};
  } else {
    return false;
  }
  return true;
}

template <class Visit>
PYASSAY_INLINE void for_each_referent(Object& object, Visit visit) {
  if (Views run; try_as_run(object, run)) {
    for (const View value : run) {
      if (value.is_object()) visit(value.object());
    }
  } else {
    trace_fields(object, [visit](Object* referent) {
      visit(referent);
      return false;
    });
  }
  if (object.actual_type->has(type_flag::heap)) visit(object.actual_type);
}

// Which of the `candidates`, tracked objects in table order, only other candidates refer to.
// `held` references to each are the collector's own.
std::vector<Value> find_unreachable(Object* const* candidates, size_t count, uint32_t held) {
  if (count == 0) return {};
  const uint32_t first = entry_of(candidates[0]);
  const uint32_t span = entry_of(candidates[count - 1]) - first + 1;
  // For each entry, the references from outside; `settled` once it is known to be reachable.
  constexpr int32_t settled = std::numeric_limits<int32_t>::max();
  std::vector<int32_t> outside_counts(span, settled);
  int32_t* const outside = outside_counts.data();
  for (size_t i = 0; i < count; ++i) {
    outside[entry_of(candidates[i]) - first] =
        static_cast<int32_t>(std::min(candidates[i]->references - held, uint32_t{settled - 1}));
  }
  for (size_t i = 0; i < count; ++i) {
    for_each_referent(*candidates[i], [=](const Object* referent) {
      const uint32_t place = entry_of(referent) - first;
      if (place < span && outside[place] != settled) --outside[place];
    });
  }

  std::vector<Object*> waiting;

  for (size_t i = 0; i < count; ++i) {
    int32_t& references = outside[entry_of(candidates[i]) - first];
    if (references == 0 || references == settled) continue;
    references = settled;
    for (waiting.push_back(candidates[i]); !waiting.empty();) {
      Object* const reachable = waiting.back();
      waiting.pop_back();
      for_each_referent(*reachable, [=, &waiting](Object* referent) {
        const uint32_t place = entry_of(referent) - first;
        if (place >= span || outside[place] == settled) return;
        outside[place] = settled;
        waiting.push_back(referent);
      });
    }
  }

  std::vector<Value> unreachable;
  for (size_t i = 0; i < count; ++i) {
    Object* const candidate = candidates[i];
    if (outside[entry_of(candidate) - first] != settled) {
      unreachable.emplace_back(*candidate);
    } else if (is_acyclic_tuple(*candidate)) {
      untrack(candidate);
    }
  }
  return unreachable;
}

// The order in which CPython's finalizers run at exit: first what was garbage already, and then
// what the modules hold, breadth first.
void order_for_exit(std::vector<Value>& garbage) {
  std::vector<bool> is_waiting(interpreter.tracked_objects.size);
  for (const Value& item : garbage) is_waiting[entry_of(item.object())] = true;
  std::vector<Value> held;
  const auto reach = [&](Object* object) {
    if (!is_tracked(object) || !is_waiting[entry_of(object)]) return;
    is_waiting[entry_of(object)] = false;
    held.emplace_back(*object);
  };
  for (const Value& item : garbage) {
    // Most modules have gone by now, and left their dicts behind.
    if (is_exactly<Dict>(item) && as<Dict>(item).find("__spec__"_name)) reach(item.object());
  }
  for (size_t i = 0; i < held.size(); ++i) for_each_referent(*held[i].object(), reach);
  std::erase_if(garbage, [&](View item) { return !is_waiting[entry_of(item.object())]; });
  std::move(held.begin(), held.end(), std::back_inserter(garbage));
}

// Returns whether any was watched. Compiled code may then have turned out to be using it.
bool announce_watched_deaths(const std::vector<Value>& garbage) {
  if (interpreter.watcher == nullptr) return false;
  bool has_watched = false;
  for (const Value& item : garbage) {
    has_watched |= (item.object()->collector_word & Object::watched) != 0;
    announce(*item.object(), Change::Death);
  }
  return has_watched;
}

// Runs weak reference callbacks and finalizers. Returns whether any of them ran.
bool announce_death(Thread& thread, const std::vector<Value>& garbage) {
  std::vector<Value> with_callbacks;
  for (const Value& item : garbage) disarm_if_weak_reference(*item.object());
  for (const Value& item : garbage) {
    if ((item.object()->collector_word & Object::weakly_referenced) != 0) {
      clear_weak_references(*item.object(), with_callbacks);
    }
  }
  for (const Value& reference : with_callbacks) run_weak_reference_callback(thread, reference);
  bool ran_code = !with_callbacks.empty();
  for (const Value& item : garbage) {
    if (!type_of(item).slot(Slot::Finalize)) continue;
    finalize(thread, *item.object());
    ran_code = true;
  }
  return ran_code;
}

std::vector<Value> without_resurrected(const std::vector<Value>& garbage) {
  std::vector<Object*> candidates;
  for (const Value& item : garbage) {
    if (is_tracked(item.object())) candidates.push_back(item.object());
  }
  std::sort(candidates.begin(), candidates.end(), [](const Object* left, const Object* right) {
    return entry_of(left) < entry_of(right);
  });
  return find_unreachable(candidates.data(), candidates.size(), 1);
}

// Whether a program could tell that the garbage was never freed. A finalizer in Python may have
// given it new objects to own, and untracked objects are not announced until they are freed.
bool is_freeing_observable(const std::vector<Value>& garbage) {
  const auto finalizes_in_python = [](View item) {
    const Type& type = type_of(item);
    return type.slot(Slot::Finalize) && (type.has(type_flag::heap) || &type == &generator_type);
  };
  return std::any_of(garbage.begin(), garbage.end(), finalizes_in_python) ||
         is_any_untracked_object_watched();
}

// Empties every object before releasing anything, so that no code runs among half-emptied ones.
void dismantle(std::vector<Value> garbage) {
  std::vector<Value> taken;

  for (const Value& item : garbage) {
    Object& object = *item.object();
    object.collector_word |= Object::finalized;
    if ((object.collector_word & Object::weakly_referenced) != 0) {
      clear_weak_references(object, taken);
    }
    if (Type* const type = try_as<Type>(item)) type->modified();
  }
  for (const Value& item : garbage) {
    untrack(item.object());
    trace_fields(*item.object(), [&taken](Object* referent) {
      // Most referents are not freed by this, and so can be let go at once.
      if (referent->references > 1) {
        --referent->references;
      } else {
        taken.push_back(Value::adopt(*referent));
      }
      return true;
    });
  }
}

void run_callbacks(Thread& thread, Str& phase, int generation, int64_t collected) {
  const Ref<List> callbacks = collector_state().callbacks;
  if (!callbacks || callbacks->size() == 0) return;
  const Ref<Dict> information = make_dict();
  information->set("generation"_name, make_int(generation));
  information->set("collected"_name, make_int(collected));
  information->set("uncollectable"_name, make_int(0));
  for (int64_t i = 0; i < callbacks->size(); ++i) {
    const Value callback = (*callbacks)[i];
    Result<Value> result = call(thread, callback, phase, information);
    if (result.failed()) {
      report_unraisable(thread, callback);
    } else {
      result.take();
    }
  }
}

}  // namespace

bool is_acyclic_tuple(const Object& object) {
  return object.actual_type == &Tuple::type &&
         std::all_of(
             static_cast<const Tuple&>(object).begin(), static_cast<const Tuple&>(object).end(),
             [](View item) { return item && !(item.is_object() && is_tracked(item.object())); });
}

CollectorState& collector_state() { return interpreter.state.of<CollectorState>(); }

void make_room_for_tracking() {
  auto& [entries, size, limit, first_young] = interpreter.tracked_objects;
  compact(size >= schedule().next_whole_compaction ? 1 : schedule().compacted);
  if (size + size / 16 + batch_size > schedule().capacity) grow_table();
  limit = size + batch_size;

  const CollectorState& state = collector_state();
  const int64_t scale = nursery_per_threshold * (first_young == 1 ? first_nursery_factor : 1);
  if (state.enabled && state.thresholds[0] > 0 &&
      (size - first_young) / scale >= state.thresholds[0]) {
    schedule().is_due = true;
    current_thread().attention = 1;
  }
}

int64_t collect_garbage(Thread& thread, int generation) {
  CollectorState& state = collector_state();
  if (state.running) return 0;
  state.running = true;
  schedule().is_due = false;
  Ref<BaseException> pending = thread.take_exception();
  run_callbacks(thread, "start"_name, generation, 0);

  const uint32_t start =
      generation == 2 ? schedule().first_unfrozen : interpreter.tracked_objects.first_young;
  compact(start);
  std::vector<Value> garbage = find_unreachable(interpreter.tracked_objects.entries + start,
                                                interpreter.tracked_objects.size - start, 0);
  interpreter.tracked_objects.first_young = interpreter.tracked_objects.size;
  if (generation == 2) {
    const auto survivors = static_cast<uint32_t>(interpreter.tracked_objects.size - garbage.size());
    schedule().next_full_collection = survivors * 2 + least_old_growth;
  }
  if (announce_watched_deaths(garbage)) garbage = without_resurrected(garbage);
  if (state.abandons_garbage) order_for_exit(garbage);
  if (announce_death(thread, garbage)) garbage = without_resurrected(garbage);

  const auto count = static_cast<int64_t>(garbage.size());
  if (state.save_all && state.garbage) {
    for (Value& item : garbage) {
      if (state.garbage->append(thread, std::move(item)).failed()) thread.take_exception();
    }
  } else if (!state.abandons_garbage || is_freeing_observable(garbage)) {
    dismantle(std::move(garbage));
  }
  ++state.collections[generation];
  state.collected[generation] += count;

  run_callbacks(thread, "stop"_name, generation, count);
  thread.pending_exception = std::move(pending);
  state.running = false;
  return count;
}

void collect_garbage_if_due(Thread& thread) {
  if (!schedule().is_due || !collector_state().enabled) return;
  bool is_full = false;
  if (interpreter.tracked_objects.size >= schedule().next_full_collection) {
    // The size counts the holes of objects that died old, which are no reason to collect.
    compact(1);
    is_full = interpreter.tracked_objects.size >= schedule().next_full_collection / 4 * 3;
    if (is_full && !has_room_for(interpreter.tracked_objects.size * working_bytes_per_object)) {
      is_full = false;
      schedule().next_full_collection += schedule().next_full_collection / 4;
    }
  }
  collect_garbage(thread, is_full ? 2 : 0);
}

int64_t young_object_count() {
  compact(interpreter.tracked_objects.first_young);
  return interpreter.tracked_objects.size - interpreter.tracked_objects.first_young;
}

void freeze_tracked_objects(bool frozen) {
  if (frozen) interpreter.tracked_objects.first_young = interpreter.tracked_objects.size;
  schedule().first_unfrozen = frozen ? interpreter.tracked_objects.size : 1;
}

int64_t frozen_object_count() {
  compact(1);
  return schedule().first_unfrozen - 1;
}

std::vector<Value> all_tracked_objects() {
  reveal_all_frames();
  std::vector<Value> objects;
  for (uint32_t i = schedule().first_unfrozen; i < interpreter.tracked_objects.size; ++i) {
    if (Object* const object = interpreter.tracked_objects.entries[i])
      objects.emplace_back(*object);
  }
  return objects;
}

std::vector<Value> referents_of(Object& object) {
  std::vector<Value> referents;
  for_each_referent(object, [&referents](Object* referent) { referents.emplace_back(*referent); });
  return referents;
}

}  // namespace pyassay::runtime
