// How a class relates to its bases: method resolution order, instance layout and metaclass.
#include <algorithm>

#include "runtime/native.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/special_methods.hpp"
#include "runtime/objects/type_details.hpp"

namespace pyassay::runtime {
namespace {

// The nearest ancestor that gives instances storage which its base's code knows nothing of. An
// added __dict__ does not count, since each class says for itself where that is.
Type& solid_base_of(Type& type) {
  Type* ancestor = &type;
  while (ancestor->base != nullptr) {
    const bool adds_storage = ancestor->has(type_flag::heap)
                                  ? static_cast<bool>(ancestor->details->slot_names)
                                  : ancestor->layout != ancestor->base->layout;
    if (adds_storage) break;
    ancestor = ancestor->base;
  }
  return *ancestor;
}

// Follows layouts alone, which a custom MRO cannot misrepresent.
bool extends(const Type& type, const Type& other) {
  for (const Type* ancestor = &type; ancestor != nullptr; ancestor = ancestor->base) {
    if (ancestor == &other) return true;
  }
  return false;
}

bool has_same_storage(Type& left, Type& right) {
  if (&left == &right) return true;
  if (!left.has(type_flag::heap) || !right.has(type_flag::heap)) return false;
  const Tuple& left_names = *left.details->slot_names;
  const Tuple& right_names = *right.details->slot_names;
  return left.prefix_size == right.prefix_size &&
         left.base->prefix_size == right.base->prefix_size &&
         &solid_base_of(*left.base) == &solid_base_of(*right.base) &&
         std::equal(left_names.begin(), left_names.end(), right_names.begin(), right_names.end());
}

bool has_same_fields(const Type& left, const Type& right) {
  constexpr uint64_t telling =
      type_flag::collected | type_flag::weak_referenceable | type_flag::inline_attributes;
  return left.layout == right.layout && left.prefix_size == right.prefix_size &&
         left.dict_offset == right.dict_offset && ((left.flags ^ right.flags) & telling) == 0;
}

// The nearest class that adds anything to its instances, be it only a dict or weak references.
const Type& last_to_add_fields(const Type& type) {
  const Type* ancestor = &type;
  while (ancestor->base != nullptr && has_same_fields(*ancestor, *ancestor->base))
    ancestor = ancestor->base;
  return *ancestor;
}

Failure raise_inconsistent_order(Thread& thread, const std::vector<Views>& remaining) {
  std::vector<View> heads;
  std::string names;
  for (const Views sequence : remaining) {
    if (sequence.empty() || std::count(heads.begin(), heads.end(), sequence[0]) != 0) continue;
    names += fmt::format("{} {}", heads.empty() ? "" : ",", short_name_of(as<Type>(sequence[0])));
    heads.push_back(sequence[0]);
  }
  return thread.raise(
      TypeError, "Cannot create a consistent method resolution\norder (MRO) for bases{}", names);
}

// C3: the first head that is in no sequence's tail, or empty.
View next_in_order(const std::vector<Views>& remaining) {
  for (const Views sequence : remaining) {
    if (sequence.empty()) continue;
    const auto has_it_later = [head = sequence[0]](Views other) {
      return !other.empty() && std::find(other.begin() + 1, other.end(), head) != other.end();
    };
    if (std::none_of(remaining.begin(), remaining.end(), has_it_later)) return sequence[0];
  }
  return {};
}

Status check_custom_mro(Thread& thread, Type& type, Tuple& order) {
  if (order.size() == 0) return thread.raise(TypeError, "type MRO must not be empty");
  for (const View entry : order) {
    if (!is<Type>(entry)) {
      return thread.raise(TypeError, "mro() returned a non-class ('{}')", type_name(entry));
    }
    if (!extends(type, solid_base_of(as<Type>(entry)))) {
      return thread.raise(TypeError, "mro() returned base with unsuitable layout ('{}')",
                          as<Type>(entry).name());
    }
  }
  return {};
}

// Whether a change to `ancestor` reaches `type` through the lists of subclasses.
bool descends_from(Type& type, const Type& ancestor) {
  std::vector<Type*> reached{&type};
  for (size_t i = 0; i < reached.size(); ++i) {
    if (reached[i] == &ancestor) return true;
    for (const View entry : reached[i]->bases()) {
      Type* const base = &as<Type>(entry);
      if (std::count(reached.begin(), reached.end(), base) == 0) reached.push_back(base);
    }
  }
  return false;
}

struct ReplacedOrder {
  Ref<Type> type;
  Ref<Tuple> before;
  Ref<Tuple> after;
};

Status reorder_hierarchy(Thread& thread, Type& type, std::vector<ReplacedOrder>& replaced) {
  const Nesting nesting(thread);
  TRY(nesting.check(" while computing a method resolution order"));
  Ref<Tuple> before = type.details->mro;
  if (!TRY(install_mro(thread, type))) return {};
  replaced.push_back({type, std::move(before), type.details->mro});
  for (const Ref<Type>& subclass : subclasses_of(type)) {
    TRY(reorder_hierarchy(thread, *subclass, replaced));
  }
  return {};
}

Status check_new_bases(Thread& thread, Type& type, View bases) {
  if (!is<Tuple>(bases)) {
    return thread.raise(TypeError, "can only assign tuple to {}.__bases__, not {}", type.name(),
                        type_name(bases));
  }
  if (as<Tuple>(bases).size() == 0) {
    return thread.raise(TypeError, "can only assign non-empty tuple to {}.__bases__, not ()",
                        type.name());
  }
  for (const View base : as<Tuple>(bases)) {
    if (!is<Type>(base)) {
      return thread.raise(TypeError, "{}.__bases__ must be tuple of classes, not '{}'", type.name(),
                          type_name(base));
    }
    if (as<Type>(base).is_subtype_of(type) || descends_from(as<Type>(base), type)) {
      return thread.raise(TypeError, "a __bases__ item causes an inheritance cycle");
    }
  }
  return {};
}

void adopt_bases(Type& type, Ref<Tuple> bases, Type& base) {
  type.modified();
  type.base = &base;
  std::swap(type.details->bases, bases);
  register_with_bases(type);
}

}  // namespace

int item_size_of(const Type& type) {
  if (type.has(type_flag::tuple_family | type_flag::int_family | type_flag::type_family)) {
    return sizeof(Value);
  }
  return type.has(type_flag::bytes_family) ? 1 : 0;
}

Result<Ref<Type>> best_base(Thread& thread, Tuple& bases) {
  Type* best = nullptr;
  for (const View entry : bases) {
    if (!is<Type>(entry)) return thread.raise(TypeError, "bases must be types");
    Type& base = as<Type>(entry);
    if (!base.has(type_flag::subclassable)) {
      return thread.raise(TypeError, "type '{}' is not an acceptable base type", base.name());
    }
    if (best != nullptr && extends(*best, solid_base_of(base))) continue;
    if (best != nullptr && !extends(base, solid_base_of(*best))) {
      return thread.raise(TypeError, "multiple bases have instance lay-out conflict");
    }
    best = &base;
  }
  return *best;
}

Result<Ref<Type>> most_derived_metaclass(Thread& thread, Type& metaclass, Tuple& bases) {
  Type* winner = &metaclass;
  for (const View base : bases) {
    Type& candidate = type_of(base);
    if (winner->is_subtype_of(candidate)) continue;
    if (!candidate.is_subtype_of(*winner)) {
      return thread.raise(TypeError,
                          "metaclass conflict: the metaclass of a derived class must be a "
                          "(non-strict) subclass of the metaclasses of all its bases");
    }
    winner = &candidate;
  }
  return *winner;
}

Result<Ref<List>> linearize(Thread& thread, Type& type) {
  Tuple& bases = type.bases();
  std::vector<Views> remaining;
  for (const View entry : bases) {
    Type& base = as<Type>(entry);
    if (base.mro().size() == 0) {
      return thread.raise(TypeError, "Cannot extend an incomplete type '{}'", base.name());
    }
    if (std::count(bases.begin(), bases.end(), entry) > 1) {
      return thread.raise(TypeError, "duplicate base class {}", short_name_of(base));
    }
    remaining.emplace_back(base.mro());
  }
  std::vector<View> order{type};
  if (bases.size() == 1) {
    order.insert(order.end(), remaining[0].begin(), remaining[0].end());
    return make_list(order);
  }
  remaining.emplace_back(bases);
  while (const View chosen = next_in_order(remaining)) {
    order.push_back(chosen);
    for (Views& sequence : remaining) {
      if (!sequence.empty() && sequence[0] == chosen) sequence = sequence.from(1);
    }
  }
  for (const Views sequence : remaining) {
    if (!sequence.empty()) return raise_inconsistent_order(thread, remaining);
  }
  return make_list(order);
}

bool has_custom_mro(Type& type) {
  return !is_exactly<Type>(type) &&
         type_of(type).lookup("mro"_name) != Type::type.lookup("mro"_name);
}

Result<bool> install_mro(Thread& thread, Type& type) {
  const Ref<Tuple> before = type.details->mro;
  const bool is_custom = has_custom_mro(type);
  const Value listed =
      is_custom ? TRY(call_special(thread, type, "mro"_name)) : Value(TRY(linearize(thread, type)));
  if (!listed) return thread.raise_with(AttributeError, "mro"_name);
  Ref<Tuple> order = TRY(to_tuple(thread, listed));
  if (is_custom) TRY(check_custom_mro(thread, type, *order));
  if (type.details->mro.get() != before.get()) return false;
  type.modified();
  type.details->is_uncacheable =
      is_custom && std::any_of(order->begin(), order->end(), [&type](View entry) {
        return !descends_from(type, as<Type>(entry));
      });
  type.details->mro = std::move(order);
  return true;
}

Status set_bases(Thread& thread, Type& type, View bases) {
  TRY(check_new_bases(thread, type, bases));
  const Ref<Type> base = TRY(best_base(thread, as<Tuple>(bases)));
  const Ref<Type> old_base = type.base;
  TRY(check_same_layout(thread, *old_base, *base, "__bases__"));
  const Ref<Tuple> old_bases = type.bases();
  adopt_bases(type, as<Tuple>(bases), *base);
  std::vector<ReplacedOrder> replaced;
  const Status outcome = reorder_hierarchy(thread, type, replaced);
  if (outcome.failed()) {
    // A custom mro() may have made further changes of its own, which stand.
    for (auto step = replaced.rbegin(); step != replaced.rend(); ++step) {
      if (step->type->details->mro.get() != step->after.get()) continue;
      step->type->modified();
      step->type->details->mro = step->before;
    }
    if (View(type.bases()) == bases) adopt_bases(type, old_bases, *old_base);
  }
  update_all_slots(type);
  // The instances may have become descriptors, or ceased to be.
  forget_all_versions();
  return outcome;
}

Status check_same_layout(Thread& thread, Type& from, Type& to, const char* attribute) {
  if (((from.flags ^ to.flags) & type_flag::collected) != 0) {
    return thread.raise(TypeError, "{} assignment: '{}' deallocator differs from '{}'", attribute,
                        to.name(), from.name());
  }
  // Equal fields are not enough for CPython: they must have been added to one and the same base.
  if (has_same_fields(from, to) && last_to_add_fields(from).base == last_to_add_fields(to).base &&
      has_same_storage(solid_base_of(from), solid_base_of(to))) {
    return {};
  }
  return thread.raise(TypeError, "{} assignment: '{}' object layout differs from '{}'", attribute,
                      to.name(), from.name());
}

}  // namespace pyassay::runtime
