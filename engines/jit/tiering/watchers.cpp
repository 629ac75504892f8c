// Finding the compiled code that a change makes wrong.
#include "jit/tiering/watchers.hpp"

#include "jit/running/unit.hpp"
#include "jit/tiering/body.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {
namespace {

using Aspect = Dependency::Aspect;

bool is_special(const Str& name) {
  return name.size() > 4 && name[0] == '_' && name[1] == '_' && name[name.size() - 1] == '_';
}

bool is_affected(Aspect aspect, const Str* name, Change change, View key) {
  const bool has_key = name != nullptr && is<Str>(key) && as<Str>(key).equals(*name);
  switch (change) {
    case Change::Assignment:
    case Change::UnannouncedAssignments: return aspect == Aspect::Value && has_key;
    case Change::Removal: return has_key;
    case Change::Move: return aspect == Aspect::Address;
    default: return true;
  }
}

std::string describe(Object& object, Change change, const Str* name) {
  if (name != nullptr && change <= Change::Removal) return fmt::format("'{}' changed", *name);
  if (is<Type>(object)) return fmt::format("the class {} changed", as<Type>(object).name());
  return fmt::format("a {} that it relied on changed", type_name(object));
}

}  // namespace

Watchers::Record& Watchers::record_of(Object& object) {
  object.collector_word |= Object::watched;
  return records_[&object];
}

void Watchers::notice(Object& object, Change change, View key) {
  if (change == Change::Membership) record_of(object).has_changing_members = true;
  if (change == Change::UnannouncedAssignments && !is_variable(object, as<Str>(key))) {
    record_of(object).variables.push_back(&as<Str>(key));
  }
  if (change == Change::Assignment && is<Type>(object) && is_special(as<Str>(key)))
    change = Change::Anything;
  // Discarding a unit changes the list, and revealing its frames may change the table.
  for (;;) {
    const auto found = records_.find(&object);
    if (found == records_.end()) break;
    const auto dependent = std::ranges::find_if(found->second.dependents, [&](Dependent each) {
      return is_affected(each.aspect, each.key, change, key);
    });
    if (dependent == found->second.dependents.end()) break;
    const auto [unit, aspect, name] = *dependent;
    if (change == Change::Assignment && !is_variable(object, *name))
      found->second.variables.push_back(name);
    unit->body->discard(*unit, describe(object, change, name));
  }
  if (change == Change::Death) forget(object);
}

void Watchers::forget(Object& object) {
  object.collector_word &= ~Object::watched;
  const auto record = records_.extract(&object);
  if (record.empty() || record.mapped().number == 0) return;
  numbered_[record.mapped().number] = nullptr;
  free_numbers_.push_back(record.mapped().number);
}

void Watchers::add(Unit& unit) {
  for (const auto [object, aspect, key] : unit.dependencies)
    record_of(*object).dependents.push_back({&unit, aspect, key});
}

void Watchers::remove(Unit& unit) {
  const Object* previous = nullptr;
  for (const Dependency& dependency : unit.dependencies) {
    if (std::exchange(previous, dependency.object) == dependency.object) continue;
    std::erase_if(records_[dependency.object].dependents,
                  [&](Dependent each) { return each.unit == &unit; });
  }
}

uint16_t Watchers::number_of(Object& object) {
  uint16_t& number = record_of(object).number;
  if (number != 0) return number;
  if (free_numbers_.empty()) {
    if (numbered_.size() > UINT16_MAX) return 0;
    free_numbers_.push_back(static_cast<uint16_t>(numbered_.size()));
    numbered_.push_back(nullptr);
  }
  number = free_numbers_.back();
  free_numbers_.pop_back();
  numbered_[number] = &object;
  return number;
}

bool Watchers::is_variable(const Object& owner, const Str& name) const {
  const auto found = records_.find(&owner);
  return found != records_.end() && std::ranges::count(found->second.variables, &name) != 0;
}

void Watchers::mark_variable(Object& owner, Str& name) {
  if (!is_variable(owner, name)) notice(owner, Change::UnannouncedAssignments, name);
}

bool Watchers::has_changing_members(const Object& type) const {
  const auto found = records_.find(&type);
  return found != records_.end() && found->second.has_changing_members;
}

}  // namespace pyassay::jit
