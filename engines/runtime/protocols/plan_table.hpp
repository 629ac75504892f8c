// The attribute plans that all sites share, by type version and name.
#pragma once

#include "runtime/protocols/attribute_cache.hpp"

namespace pyassay::runtime {

// Its storage starts as zeros, so it costs nothing until it is used.
class PlanTable {
 public:
  // Null if the plan has not been made, or has been displaced.
  PYASSAY_INLINE const AttributeCache* find(uint32_t version, const Str& name) {
    Entry& entry = entry_for(version, name);
    return entry.name == &name && entry.plan().version == version ? &entry.plan() : nullptr;
  }
  const AttributeCache& store(uint32_t version, const Str& name, AttributeCache plan) {
    Entry& entry = entry_for(version, name);
    entry.name = &name;
    plan.version = version;
    return entry.plan() = plan;
  }

 private:
  static constexpr size_t size = 2048;
  struct Entry {
    const Str* name;
    char storage[sizeof(AttributeCache)];
    AttributeCache& plan() { return *reinterpret_cast<AttributeCache*>(storage); }
  };

  PYASSAY_INLINE Entry& entry_for(uint32_t version, const Str& name) {
    return entries_[(version * 97 + (View(name).bits() >> 4)) % size];
  }

  Entry entries_[size];
};

extern PlanTable load_plans;
extern PlanTable store_plans;

}  // namespace pyassay::runtime
