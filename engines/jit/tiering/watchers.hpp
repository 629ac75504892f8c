// What compiled code takes for granted, and what happens when that changes.
#pragma once

#include <unordered_map>
#include <vector>

#include "jit/settings.hpp"
#include "runtime/core/watcher.hpp"

namespace pyassay::jit {

struct Unit;

struct Dependency {
  enum class Aspect : uint8_t {
    // The object lives. A class also keeps its bases, special methods, shape and instances, a
    // function its code and defaults, and a code object has no tracer.
    Nature,
    // The dict or class keeps its value for `key`, or goes on having none.
    Value,
    // The dict keeps its entry for `key` where it is.
    Address,
  };
  Object* object;
  Aspect aspect = Aspect::Nature;
  Str* key = nullptr;

  auto operator<=>(const Dependency&) const = default;
};

class Watchers final : public Watcher {
 public:
  void notice(Object& object, Change change, View key) override;

  void add(Unit& unit);
  void remove(Unit& unit);

  // A weak reference, or 0 if there are too many. A number may later lead to another object.
  uint16_t number_of(Object& object);
  Object* numbered(uint16_t number) const { return numbered_[number]; }

  // Whether the name has been assigned to so often that it is not to be taken for a constant.
  bool is_variable(const Object& owner, const Str& name) const;
  void mark_variable(Object& owner, Str& name);
  // Whether an object has ever changed its class to or from this one.
  bool has_changing_members(const Object& type) const;

 private:
  struct Dependent {
    Unit* unit;
    Dependency::Aspect aspect;
    Str* key;
  };
  struct Record {
    std::vector<Dependent> dependents;
    std::vector<const Str*> variables;
    uint16_t number = 0;
    bool has_changing_members = false;
  };

  Record& record_of(Object& object);
  void forget(Object& object);

  std::unordered_map<const Object*, Record> records_;
  std::vector<Object*> numbered_{nullptr};
  std::vector<uint16_t> free_numbers_;
};

inline Watchers& watchers() { return interpreter.state.of<Watchers>(); }

}  // namespace pyassay::jit
