// Shapes, and the attributes of instances of ordinary classes.
#include "runtime/objects/instance.hpp"

#include <algorithm>

#include "runtime/containers/dict.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::runtime {

int Shape::find(const Str& name) const {
  for (int i = 0; i < count; ++i) {
    if (names[i] == &name || (!name.is_interned && names[i]->equals(name))) return i;
  }
  return -1;
}

Dict& Instance::dict() {
  if (!has_dict) {
    Ref<Dict> attributes = make_dict(used);
    for (int i = 0; i < used; ++i) {
      if (slots()[i]) attributes->set(*actual_type->shape->names[i], std::move(slots()[i]));
    }
    used = capacity = 0;
    has_dict = true;
    slots()[0].initialize(std::move(attributes));
  }
  return as<Dict>(slots()[0]);
}

void Instance::replace_dict(Ref<Dict> replacement) {
  dict();
  slots()[0] = replacement ? std::move(replacement) : make_dict();
}

View Instance::find(Str& name) {
  if (has_dict) return as<Dict>(slots()[0]).find(name);
  const int index = actual_type->shape->find(name);
  return index >= 0 && index < used ? static_cast<View>(slots()[index]) : View();
}

void Instance::set(Str& name, View value) {
  if (!has_dict && is_exactly<Str>(name)) {
    Shape& shape = *actual_type->shape;
    int index = shape.find(name);
    if (index < 0 && shape.count < Shape::most_names) {
      actual_type->modified();
      index = shape.count++;
      shape.names[index] = &intern(name);
    }
    // Filling a gap would put the attribute out of the order in which it was added.
    if (index >= 0 && index < capacity && (index >= used || slots()[index])) {
      while (used <= index) slots()[used++].initialize(Value());
      slots()[index] = value;
      return;
    }
  }
  dict().set(name, value);
}

bool Instance::remove(Str& name) {
  if (has_dict) return static_cast<bool>(dict().remove(name));
  const int index = actual_type->shape->find(name);
  if (index < 0 || index >= used) return false;
  const Value removed = std::move(slots()[index]);
  while (used > 0 && !slots()[used - 1]) --used;
  return static_cast<bool>(removed);
}

Value make_plain_object(Type& type) {
  if (!type.has(type_flag::inline_attributes)) {
    auto* const block = static_cast<char*>(allocate(type.prefix_size + sizeof(Object)));
    auto* const object = new (block + type.prefix_size) Object{1, 0, &type};
    if (type.has(type_flag::heap)) adopt_into_class(object);
    return Value::adopt(*object);
  }
  Shape& shape = *type.shape;
  // An odd number of slots fills the allocation exactly.
  const auto slot_count = static_cast<uint8_t>(std::max(shape.count | 1, shape.capacity - 1));
  shape.capacity = slot_count;
  void* const block = allocate(type.prefix_size + sizeof(Instance) + slot_count * sizeof(Value));
  if (type.prefix_size != 0) return construct_in<Instance>(block, type, true, slot_count);
  retain(&type);
  return construct_in<Instance>(block, type, false, slot_count);
}

void destroy_inline_instance(Object* object) {
  Type& type = *object->actual_type;
  if (type.prefix_size != 0 || type.slot(Slot::Finalize) ||
      (object->collector_word & Object::announces_death) != 0) [[unlikely]] {
    return destroy_generally(object);
  }
  untrack(object);
  tear_down(object, [object, &type] {
    deallocate(object, detail::destruct<Instance>(object));
    release(&type);
  });
}

}  // namespace pyassay::runtime
