// A type's place in the hierarchy, its version, and looking attributes up in it.
#include <algorithm>

#include "runtime/native.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/lookup_cache.hpp"
#include "runtime/objects/type_details.hpp"
#include "runtime/protocols/attribute_cache.hpp"

namespace pyassay::runtime {
namespace {

View search_mro(Type& type, Str& name) {
  if (!type.has(type_flag::heap)) {
    for (Type* ancestor = &type; ancestor != nullptr; ancestor = ancestor->base) {
      if (const View found = ancestor->dict().find(name)) return found;
    }
    return {};
  }
  if (!type.details->mro) return {};
  for (const View ancestor : *type.details->mro) {
    if (!ancestor) break;
    if (const View found = as<Type>(ancestor).dict().find(name)) return found;
  }
  return {};
}

// A type has a version only while all its bases do, so this can stop at one that has none.
void withdraw_version(Type& type) {
  if (std::exchange(type.version, 0) == 0) return;
  for (Type* subclass : type.details->subclasses) withdraw_version(*subclass);
}

void register_with(Type& type, Type& base) {
  std::list<Type*>& siblings = details_of(base).subclasses;
  type.details->registrations.push_back({&base, siblings.insert(siblings.end(), &type)});
}

void unregister(TypeDetails& details) {
  for (const auto& [base, place] : details.registrations) base->details->subclasses.erase(place);
  details.registrations.clear();
}

}  // namespace

Type::Type(const Layout& instance_layout, const char* qualified, Members members,
           const TypeOptions& options)
    : Object{immortal, 0, &type},
      flags(options.flags),
      layout(&instance_layout),
      dict_offset(options.dict_offset),
      base(options.base),
      native_name(qualified),
      native_members(members),
      native_options(options),
      next_native(interpreter.native_types) {
  interpreter.native_types = this;
}

Type::Type() : flags(type_flag::heap), details(new TypeDetails) {}

Type::~Type() {
  if (!has(type_flag::heap)) return;
  unregister(*details);
  for (Type* subclass : details->subclasses) {
    std::erase_if(subclass->details->registrations,
                  [this](const auto& registration) { return registration.base == this; });
    if (subclass->base == this) subclass->base = base;
  }
  delete shape;
  delete details;
}

void Type::trace(Tracer& tracer) {
  if (!has(type_flag::heap)) return;
  tracer(details->dict, details->bases, details->mro, details->name, details->qualified_name);
}

bool Type::is_subtype_of(const Type& other) const {
  if (has(type_flag::heap) && details->mro) {
    for (const View ancestor : *details->mro) {
      if (ancestor.object() == &other) return true;
    }
    return false;
  }
  for (const Type* ancestor = this; ancestor != nullptr; ancestor = ancestor->base) {
    if (ancestor == &other) return true;
  }
  return false;
}

std::string_view Type::name() const {
  return has(type_flag::heap) ? std::string_view(details->name_text) : native_name;
}

Dict& Type::dict() {
  Ref<Dict>& contents = details_of(*this).dict;
  if (!contents) [[unlikely]]
    contents = has(type_flag::heap) ? make_dict() : build_native_dict(*this);
  return *contents;
}

Tuple& Type::bases() {
  Ref<Tuple>& known = details_of(*this).bases;
  if (!known) known = base != nullptr ? make_tuple({*base}) : empty_tuple();
  return *known;
}

Tuple& Type::mro() {
  Ref<Tuple>& known = details_of(*this).mro;
  if (known) return *known;
  if (has(type_flag::heap)) return empty_tuple();
  std::vector<View> ancestors;
  for (Type* ancestor = this; ancestor != nullptr; ancestor = ancestor->base) {
    ancestors.emplace_back(*ancestor);
  }
  known = make_tuple(Views(ancestors));
  return *known;
}

[[gnu::noinline]] View search_and_remember(Type& type, Str& name) {
  const View found = search_mro(type, name);
  if (name.is_interned && type.ensure_version() != 0) {
    interpreter.lookups.store(type.version, name, {.value = found});
  }
  return found;
}

View Type::lookup(Str& name) { return lookup_in_line(*this, name); }

uint32_t Type::ensure_version() {
  if (version != 0) return version;
  const TypeDetails& own = details_of(*this);
  if (has(type_flag::heap) && (own.is_uncacheable || !own.mro)) return 0;
  for (const auto& registration : own.registrations) {
    if (registration.base->ensure_version() == 0) return 0;
  }
  if (interpreter.latest_type_version + 1 == AttributeCache::no_version) return 0;
  return version = ++interpreter.latest_type_version;
}

void Type::modified(Str* name) {
  announce(*this, name != nullptr ? Change::Assignment : Change::Anything, name);
  withdraw_version(*this);
}

void forget_all_versions() { object_type.modified(); }

TypeDetails& details_of(Type& type) {
  if (type.details == nullptr) [[unlikely]] {
    type.details = new TypeDetails;
    if (type.base != nullptr) register_with(type, *type.base);
  }
  return *type.details;
}

Type& native_base_of(Type& type) {
  Type* ancestor = &type;
  while (ancestor->has(type_flag::heap)) ancestor = ancestor->base;
  return *ancestor;
}

void register_with_bases(Type& type) {
  unregister(*type.details);
  for (const View base : type.bases()) register_with(type, as<Type>(base));
}

std::vector<Ref<Type>> subclasses_of(Type& type) {
  if (!type.has(type_flag::heap)) {
    for (Type* native = interpreter.native_types; native != nullptr; native = native->next_native) {
      if (native->base == &type) details_of(*native);
    }
  }
  std::vector<Ref<Type>> live;
  for (Type* subclass : details_of(type).subclasses) {
    const bool is_dying =
        subclass->references == 0 || (subclass->has(type_flag::heap) && !subclass->details->dict);
    if (!is_dying) live.emplace_back(subclass);
  }
  return live;
}

Ref<Str> short_name_of(Type& type) {
  Ref<Str>& name = details_of(type).name;
  if (!name) {
    const std::string_view qualified = type.name();
    name = intern(qualified.substr(qualified.rfind('.') + 1));
  }
  return name;
}

Ref<Str> qualified_name_of(Type& type) {
  const Ref<Str>& name = details_of(type).qualified_name;
  return name ? name : short_name_of(type);
}

Ref<Str> displayed_module_of(Type& type) {
  if (!type.has(type_flag::heap)) {
    const size_t dot = type.name().rfind('.');
    return dot == std::string_view::npos ? nullptr : &intern(type.name().substr(0, dot));
  }
  Str* const module = try_as<Str>(type.dict().find("__module__"_name));
  return module != nullptr && !module->equals("builtins") ? module : nullptr;
}

std::string displayed_name_of(Type& type) {
  const Ref<Str> module = displayed_module_of(type);
  return module ? fmt::format("{}.{}", module, qualified_name_of(type)) : std::string(type.name());
}

}  // namespace pyassay::runtime
