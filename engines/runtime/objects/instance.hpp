// Instances of ordinary classes: attributes in inline slots, named by a shape that the class holds.
#pragma once

#include "runtime/core/allocation.hpp"

namespace pyassay::runtime {

// The names that instances of one class have been given, in order of first use. Adding one
// withdraws the class's version.
struct Shape {
  static constexpr int most_names = 64;
  // Interned.
  Str* names[most_names];
  uint8_t count = 0;
  // Slots for the next instance: generous at first, then settling on what instances turn out to
  // use.
  uint8_t capacity = 32;

  // -1 if absent.
  int find(const Str& name) const;
};

// The slots follow the struct. An instance keeps its attributes there for as long as it gains them
// in the shape's order and nobody asks for its __dict__. After that the first slot holds a dict,
// and `used` and `capacity` are 0, which makes the inline fast paths give up.
struct Instance : Object {
  // Slots below this are initialised; an empty one is an attribute that this instance lacks.
  uint8_t used = 0;
  uint8_t capacity;
  uint8_t allocated;
  bool has_dict = false;

  explicit Instance(uint8_t slot_count) : capacity(slot_count), allocated(slot_count) {}
  ~Instance() {
    for (int i = 0, count = initialized(); i < count; ++i) release(slots()[i]);
  }

  Value* slots() const { return reinterpret_cast<Value*>(const_cast<Instance*>(this) + 1); }
  int initialized() const { return has_dict ? 1 : used; }
  void trace(Tracer& tracer) { tracer.each(slots(), initialized()); }
  size_t allocation_size() const { return sizeof(Instance) + allocated * sizeof(Value); }

  // Moves the attributes into a dict, unless that has happened.
  Dict& dict();
  void replace_dict(Ref<Dict> dict);
  // The borrowed attribute, or empty.
  View find(Str& name);
  void set(Str& name, View value);
  // Returns false if there is no such attribute.
  bool remove(Str& name);
};

// What object.__new__ allocates for `type`: an Instance if it has inline_attributes, otherwise a
// bare object.
Value make_plain_object(Type& type);
// Type::destroy_instance for a class with inline_attributes.
void destroy_inline_instance(Object* object);

}  // namespace pyassay::runtime
