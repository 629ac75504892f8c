// Running and configuring the cycle collector: what the gc module exposes.
#pragma once

#include <vector>

#include "runtime/core/value.hpp"

namespace pyassay::runtime {

struct CollectorState {
  bool enabled = true;
  bool running = false;
  // What gc.set_debug() was given.
  int debug_flags = 0;
  // Garbage goes to `garbage` instead of being freed.
  bool save_all = false;
  // The process is about to end, so garbage is finalized, but freed only if a program could tell.
  bool abandons_garbage = false;
  // As gc.get_threshold(): only the first is used, and 0 turns automatic collection off.
  int64_t thresholds[3] = {700, 10, 10};
  int64_t collections[3] = {};
  int64_t collected[3] = {};
  Ref<List> callbacks;
  Ref<List> garbage;
};
CollectorState& collector_state();

// Generations 0 and 1 examine the young objects, 2 all. Returns how many were unreachable.
int64_t collect_garbage(Thread& thread, int generation);
void collect_garbage_if_due(Thread& thread);

// Leaves all the objects that are now tracked out of later collections, or takes them back in.
void freeze_tracked_objects(bool frozen);
int64_t frozen_object_count();

int64_t young_object_count();
std::vector<Value> all_tracked_objects();
std::vector<Value> referents_of(Object& object);

// A finished tuple of untracked things can never be part of a cycle.
bool is_acyclic_tuple(const Object& object);

}  // namespace pyassay::runtime
