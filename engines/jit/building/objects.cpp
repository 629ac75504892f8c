// Loads and stores, and objects that are made only where something could see them.
#include "jit/building/editor.hpp"
#include "jit/graph/fields.hpp"
#include "jit/running/quiet_helpers.hpp"

namespace pyassay::jit {
namespace {

constexpr size_t most_memories = 160;

int64_t read_now(const char* place, Width width) {
  int64_t bits = 0;
  std::memcpy(&bits, place, width == Width::Word ? sizeof bits : 1);
  return bits;
}

// -1 if it has none there.
int number_of_field(const Blueprint& blueprint, int32_t offset) {
  const auto found = std::ranges::find(blueprint.fields, offset, &Field::offset);
  return found != blueprint.fields.end() ? static_cast<int>(found - blueprint.fields.begin()) : -1;
}

}  // namespace

ObjectState* Editor::find_object(Node* identity) {
  const auto found = std::ranges::find(state_.objects, identity, &VirtualObject::identity);
  return found != state_.objects.end() ? &*found : nullptr;
}

Node* Editor::current(Node* value) {
  if (!value->is(Operation::Virtual)) return value;
  const ObjectState* const object = find_object(value);
  return object != nullptr && object->made != nullptr ? object->made : value;
}

const Blueprint* Editor::blueprint_of(Node* value) {
  return current(value)->is(Operation::Virtual) ? &value->blueprint() : nullptr;
}

Node* Editor::recall(Node* base, Node* index, int32_t offset, Form form) {
  for (const Memory& each : state_.memory) {
    if (each.base == base && each.offset == offset && each.index == index && each.form == form)
      return each.value;
  }
  return nullptr;
}

void Editor::remember(const Memory& memory) {
  if (state_.memory.size() == most_memories)
    state_.memory.erase(state_.memory.begin() + most_memories / 2);
  state_.memory.push_back(memory);
}

void Editor::forget(Places written) {
  std::erase_if(state_.memory,
                [written](const Memory& each) { return (each.place & written) != 0; });
}

std::optional<Field> Editor::at_constant(const Field& field, Node* index) {
  constexpr int64_t farthest = 1 << 24;
  const Knowledge known = index != nullptr ? know(index) : Knowledge();
  if (!known.is_constant() || !known.lies_between(0, farthest)) return std::nullopt;
  return field.at(static_cast<int32_t>(known.least * field.scale));
}

Node* Editor::load(Node* base, const Field& field, Node* index) {
  if (const std::optional<Field> fixed = at_constant(field, index)) return load(base, *fixed);
  if (is_dead()) return field.form == Form::Tagged ? empty_ : make_constant(field.form, 1);
  if (const Blueprint* const blueprint = index == nullptr ? blueprint_of(base) : nullptr) {
    const int number = number_of_field(*blueprint, field.offset);
    if (number >= 0) return fields_of(base)[number];
  }
  if (base->form == Form::Tagged) base = box(base);
  if (const std::optional<View> object = constant_of(base);
      object && index == nullptr && field.place == places::none) {
    const int64_t bits =
        read_now(std::bit_cast<const char*>(object->bits()) + field.offset, field.width);
    return field.form == Form::Tagged ? constant(View::from_bits(bits))
                                      : make_constant(field.form, bits);
  }
  if (Node* const known = recall(base, index, field.offset, field.form)) return known;
  Node* const value = index != nullptr ? append(Operation::Load, field.form, {base, index})
                                       : append(Operation::Load, field.form, {base});
  value->immediate = field.offset;
  value->width = field.width;
  value->scale = field.scale;
  value->knowledge = field.knowledge;
  if (const Types bit = field.type != nullptr ? class_bit(*field.type) : 0)
    value->knowledge.types = bit;
  value->reads = field.place;
  // A list's items and a dict's entries are reached through an address that was read from it.
  value->holder = base->form == Form::Tagged ? base : base->holder;
  remember({base, index, field.offset, field.form, field.place, value});
  return value;
}

Test Editor::is_null(Node* base, const Field& field) {
  Node* const known = blueprint_of(base) != nullptr
                          ? load(base, field)
                          : recall(current(base), nullptr, field.offset, Form::Tagged);
  if (known != nullptr && known->form == Form::Tagged) return is_equal(integer(1), integer(0));
  return is_equal(load(base, fields::word(field.offset, field.place)), integer(0));
}

Node* Editor::initialize(Node* base, const Field& field, Node* stored, Node* index) {
  if (const std::optional<Field> fixed = at_constant(field, index))
    return initialize(base, *fixed, stored);
  Node* const node = index != nullptr
                         ? append(Operation::Store, Form::Nothing, {stored, base, index})
                         : append(Operation::Store, Form::Nothing, {stored, base});
  node->immediate = field.offset;
  node->width = field.width;
  node->scale = field.scale;
  if (stored->form == Form::Tagged) consume(node, 0, 1);
  return node;
}

Node* Editor::take_field(Node* value, Places place) {
  forget(place);
  value = current(value);
  const bool may_be_object = value->form == Form::Tagged && (types_of(value) & types::objects) != 0;
  if (!may_be_object) return value;
  Node* const taken = append(Operation::Adopt, Form::Tagged, {value});
  taken->knowledge = {types_of(value)};
  taken->ownership = Ownership::Owned;
  taken->writes = place;
  return taken;
}

void Editor::store(Node* base, const Field& field, Node* value, Node* index) {
  replace(base, field, nullptr, value, index);
}

void Editor::replace(Node* base, const Field& field, Node* old, Node* value, Node* index) {
  if (const std::optional<Field> fixed = at_constant(field, index))
    return replace(base, *fixed, old, value);
  if (is_dead()) return;
  // Only real objects can be in a cycle, which the collector has to find.
  const auto leads_to_base = [&](const auto& self, Node* each) -> bool {
    return blueprint_of(each) != nullptr &&
           (each == base ||
            std::ranges::any_of(fields_of(each), [&](Node* inner) { return self(self, inner); }));
  };
  const Blueprint* const blueprint = blueprint_of(base);
  const int number = blueprint != nullptr ? number_of_field(*blueprint, field.offset) : -1;
  if (number >= 0 && blueprint->fields[number].form == field.form &&
      !leads_to_base(leads_to_base, value)) {
    Nodes& fields = find_object(base)->fields;
    fields = graph_.copy(fields);
    fields[number] = current(value);
    state_.snapshot = nullptr;
    if (old != nullptr) state_.dropped.push_back(old);
    return;
  }
  if (base->form == Form::Tagged) base = box(base);
  Node* const stored = field.form == Form::Tagged ? box(value) : value;
  if (old != nullptr) state_.dropped.push_back(take_field(old, places::none));
  Node* const node = initialize(base, field, stored, index);
  node->writes = field.place;
  std::erase_if(state_.memory, [&](const Memory& each) {
    return (each.place & field.place) != 0 &&
           (each.offset == field.offset || each.index != nullptr || index != nullptr ||
            // These are reached from several bases.
            (each.place & (places::bytes | places::entry_values)) != 0);
  });
  remember({base, index, field.offset, field.form, field.place, current(value)});
}

void Editor::clear(Node* base, const Field& field, Node* old) {
  const Field word = fields::word(field.offset, field.place);
  if (blueprint_of(base) == nullptr) return replace(base, word, box(old), integer(0));
  // The field's form changes, and with it the blueprint.
  Blueprint blueprint = base->blueprint();
  const int number = number_of_field(blueprint, field.offset);
  std::vector<Node*> values(fields_of(base).begin(), fields_of(base).end());
  blueprint.fields[number] = word;
  values[number] = integer(0);
  Node* const cleared = make_virtual(std::move(blueprint), values);
  replace_everywhere(base, cleared);
  state_.dropped.push_back(old);
}

Node* Editor::make_virtual(Blueprint blueprint, std::span<Node* const> fields) {
  const auto known = std::ranges::find(graph_.blueprints, blueprint);
  const Blueprint& kept = known != graph_.blueprints.end()
                              ? *known
                              : graph_.blueprints.emplace_back(std::move(blueprint));
  Node* const identity = graph_.make(Operation::Virtual, Form::Tagged);
  identity->immediate = std::bit_cast<int64_t>(&kept);
  const Types bit = kept.type != nullptr ? class_bit(*kept.type) : 0;
  identity->knowledge.types =
      (bit != 0 ? bit : types::objects) | (kept.type == &int_type ? types::small_int : 0);
  const Nodes copied = graph_.copy(fields);
  for (Node*& field : copied) field = current(field);
  state_.objects.push_back({{identity, copied}});
  const bool must_exist =
      kept.kind == Blueprint::Kind::Object &&
      (!settings().removes_objects || bit == 0 || kept.type->slot(Slot::Finalize));
  return must_exist ? materialize(identity) : identity;
}

Node* Editor::make_object(Type& type, int32_t size,
                          std::initializer_list<std::pair<Field, Node*>> fields) {
  Blueprint blueprint{.type = &type, .size = size};
  std::vector<Node*> values;
  for (const auto& [field, value] : fields) {
    blueprint.fields.push_back(field);
    values.push_back(value);
  }
  return make_virtual(std::move(blueprint), values);
}

Node* Editor::make_tuple(std::span<Node* const> items) {
  if (items.empty()) return constant(empty_tuple());
  Blueprint blueprint{.type = &Tuple::type,
                      .size = static_cast<int32_t>(sizeof(Tuple) + items.size() * sizeof(Value)),
                      .fields = {fields::tuple_length, fields::tuple_hash}};
  std::vector<Node*> values{integer(std::ssize(items)), integer(-1)};
  // In the order of their release.
  for (size_t i = items.size(); i-- > 0;) {
    blueprint.fields.push_back(fields::tuple_item.at(static_cast<int32_t>(i * sizeof(Value))));
    values.push_back(items[i]);
  }
  return make_virtual(std::move(blueprint), values);
}

Node* Editor::allocate_object(Node* identity) {
  const Blueprint& blueprint = identity->blueprint();
  // Whatever may leave comes before the object exists.
  std::vector<Node*> stored;
  for (size_t i = 0; i < blueprint.fields.size(); ++i) {
    Node* const value = fields_of(identity)[i];
    stored.push_back(blueprint.fields[i].form == Form::Tagged ? box(value) : value);
  }
  int32_t end = blueprint.size;
  if (blueprint.type->has(type_flag::inline_attributes)) {
    const Knowledge used = know(load(identity, fields::instance_used));
    if (used.lies_between(0, end))
      end = static_cast<int32_t>(sizeof(Instance) + used.most * sizeof(Value));
  }
  Node* const object = append(Operation::Allocate, Form::Tagged);
  object->immediate = identity->immediate;
  object->knowledge = identity->knowledge;
  object->ownership = Ownership::Owned;
  for (size_t i = 0; i < stored.size(); ++i) {
    const Field& field = blueprint.fields[i];
    if (field.offset == Blueprint::unstored || field.offset >= end) continue;
    initialize(object, field, stored[i], nullptr);
    remember({object, nullptr, field.offset, field.form, field.place, fields_of(identity)[i]});
  }
  return object;
}

Node* Editor::materialize(Node* value) {
  const Blueprint* const blueprint = blueprint_of(value);
  if (blueprint == nullptr) return current(value);
  const auto field = [&](int number) { return fields_of(value)[number]; };
  const Knowledge known{value->knowledge.types};
  Node* made = nullptr;
  switch (blueprint->kind) {
    case Blueprint::Kind::Object: made = allocate_object(value); break;
    case Blueprint::Kind::Method:
      made = call_quietly(
          HELPER(look_up_method), {field(0), constant(*blueprint->name)},
          {.knowledge = known, .may_decline = false, .reads = places::seldom, .holder = field(0)});
      break;
    case Blueprint::Kind::UnsignedInt:
      made = call_quietly(HELPER(box_unsigned), {field(0)},
                          {.knowledge = known, .may_decline = false});
      break;
    case Blueprint::Kind::WideInt: {
      const SlotFunction operation = int_type.slot(forward_slot(blueprint->op));
      made =
          call_quietly(HELPER(operate_quietly),
                       {box(field(0)), box(field(1)), integer(std::bit_cast<int64_t>(operation))},
                       {.knowledge = known});
      break;
    }
  }
  // What is not stored in it is let go of with it, or now.
  if (blueprint->kind != Blueprint::Kind::Object)
    state_.dropped.insert(state_.dropped.end(), fields_of(value).begin(), fields_of(value).end());
  find_object(value)->made = made;
  replace_everywhere(value, made);
  return made;
}

uint32_t Editor::mark_reachable() {
  const uint32_t stamp = graph_.new_stamp();
  const auto mark = [&](const auto& self, Node* value) -> void {
    if (std::exchange(value->stamp, stamp) == stamp || !value->is(Operation::Virtual)) return;
    for (Node* field : fields_of(value)) self(self, field);
  };
  for (Node* value : state_.values) mark(mark, value);
  return stamp;
}

void Editor::flush_drops() {
  std::vector<Node*>& dropped = state_.dropped;
  std::erase_if(dropped, [](const Node* value) {
    return !value->may_be_object() || value->is(Operation::Constant) ||
           value->is(Operation::Resident);
  });
  if (!dropped.empty() && !is_dead()) {
    // It may mark too.
    snapshot();
    const uint32_t reachable = mark_reachable();
    const auto drop = [&](const auto& self, Node* value) -> void {
      value = current(value);
      if (value->stamp == reachable || value->is(Operation::Constant) ||
          value->form != Form::Tagged)
        return;
      if (value->is(Operation::Virtual)) {
        for (Node* field : fields_of(value)) self(self, field);
      } else if ((types_of(value) & types::objects) != 0 &&
                 std::ranges::count(state_.given, value) == 0) {
        Node* const node = append(Operation::Drop, Form::Nothing, {value});
        node->possible_types = types_of(value);
        may_leave(node, Reason::Finalizer);
      }
    };
    for (Node* value : dropped) drop(drop, value);
  }
  dropped.clear();
  state_.given.clear();
  if (state_.objects.empty()) return;
  const uint32_t reachable = mark_reachable();
  std::erase_if(state_.objects,
                [=](const ObjectState& each) { return each.identity->stamp != reachable; });
}

}  // namespace pyassay::jit
