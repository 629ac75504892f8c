// What programs see of the import system before importlib is loaded.
#include "runtime/system/import/stand_ins.hpp"

#include "runtime/system/import/bytecode_cache.hpp"
#include "runtime/system/import/import.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"

namespace pyassay::runtime::importing {
namespace {

struct RoleName {
  const char* module;
  const char* name;
};
constexpr const char* core = "_frozen_importlib";
constexpr const char* external = "_frozen_importlib_external";
constexpr RoleName role_names[] = {
    {core, "ModuleSpec"},      {external, "SourceFileLoader"}, {external, "NamespaceLoader"},
    {core, "BuiltinImporter"}, {core, "FrozenImporter"},       {external, "PathFinder"},
    {external, "FileFinder"},
};

const RoleName& name_of(const StandIn& self) { return role_names[static_cast<int>(self.role)]; }
bool is_instance_role(Role role) { return role < Role::BuiltinImporter; }

StandIn& builtin_importer() {
  static StandIn* const importer = make<StandIn>(Role::BuiltinImporter).leak();
  return *importer;
}

View own(StandIn& self, Str& name) { return self.dict->find(name).or_none(); }

// The properties of a specification; empty for any other name.
Value computed_attribute(StandIn& self, Str& name) {
  if (name.equals("has_location")) return own(self, "_set_fileattr"_name);
  if (name.equals("cached")) {
    const Str* const origin = try_as<Str>(own(self, "origin"_name));
    const bool has_file = origin != nullptr && own(self, "_set_fileattr"_name) == True;
    return has_file ? Value(make_str(cache_path_beside(origin->utf8()))) : Value(None);
  }
  const Str* const module = try_as<Str>(own(self, "name"_name));
  if (!name.equals("parent") || module == nullptr) return {};
  if (!own(self, "submodule_search_locations"_name).is_none()) return *module;
  const std::string text = module->utf8();
  return make_str(text.find('.') == std::string::npos ? "" : text.substr(0, text.rfind('.')));
}

Result<Value> real_object(Thread& thread, StandIn& self) {
  TRY(activate_importlib(thread));
  return to_real(thread, self);
}

Result<Value> read_attribute(Thread& thread, StandIn& self, Str& name) {
  if (!self.real) {
    if (const View found = self.dict->find(name)) return found;
    if (Value found = self.role == Role::ModuleSpec ? computed_attribute(self, name) : Value())
      return found;
    if (name.equals("__name__") && !is_instance_role(self.role))
      return make_str(name_of(self).name);
    if (library_folder().empty()) return object_get_attribute(thread, self, name);
  }
  return get_attribute(thread, TRY(real_object(thread, self)), name);
}

Result<std::string> describe(Thread& thread, StandIn& self) {
  const auto [module, name] = name_of(self);
  if (self.role == Role::PathHook) return std::string("<function path_hook_for_FileFinder>");
  if (!is_instance_role(self.role)) return fmt::format("<class '{}.{}'>", module, name);
  if (self.role != Role::ModuleSpec) {
    return fmt::format("<{}.{} object at {:#x}>", module, name, View(self).bits());
  }
  const Nesting nesting(thread);
  TRY(nesting.check(" while getting the repr of an object"));
  std::string text;
  for (Str* field :
       {&"name"_name, &"loader"_name, &"origin"_name, &"submodule_search_locations"_name}) {
    const Value value = own(self, *field);
    if (value.is_none() && !field->equals("loader")) continue;
    text += fmt::format("{}{}={}", text.empty() ? "" : ", ", *field, TRY(repr(thread, value)));
  }
  return fmt::format("ModuleSpec({})", text);
}

Result<Value> call_real(Thread& thread, StandIn& self, const Arguments& arguments) {
  return vectorcall(thread, TRY(real_object(thread, self)), arguments);
}

Result<Value> compare_real(Thread& thread, StandIn& self, View other, Comparison comparison) {
  if (!active_importlib()) return NotImplemented;
  const Value real = TRY(to_real(thread, self));
  return compare(thread, comparison, real, TRY(to_real(thread, other)));
}

int64_t hash_stand_in(Thread&, View self) { return hash_identity(self); }

const Member members[] = {
    slot<Slot::GetAttribute, &read_attribute>(), slot<Slot::Repr, &describe>(),
    slot<Slot::VectorCall, &call_real>(),        slot<Slot::Compare, &compare_real>(),
    slot<Slot::Hash, &hash_stand_in>(),
};

Result<Value> make_real(Thread& thread, StandIn& self) {
  const Value module = TRY(import_module(thread, name_of(self).module));
  Value real_class = TRY(get_attribute(thread, module, intern(name_of(self).name)));
  if (self.role == Role::PathHook) {
    const Value loaders = TRY(call_method(thread, module, "_get_supported_file_loaders"_name));
    const Value make_hook = TRY(get_attribute(thread, real_class, "path_hook"_name));
    return call_with_tuple(thread, make_hook, *TRY(to_tuple(thread, loaders)), nullptr);
  }
  if (!is_instance_role(self.role)) return real_class;
  Value real = TRY(call_method(thread, object_type, "__new__"_name, real_class));
  // One dict for both, so that an import in progress can still update its specification.
  replace_instance_dict(real, self.dict);
  if (const Value loader = self.dict->find("loader"_name);
      is_exactly<StandIn>(loader) && as<StandIn>(loader).role != Role::ModuleSpec) {
    self.dict->set("loader"_name, TRY(to_real(thread, loader)));
  }
  return real;
}

}  // namespace

Type StandIn::type{layout_of<StandIn>,
                   "_imp.StandIn",
                   members,
                   {.doc = "Stands for one of importlib's objects until importlib is loaded.",
                    .dict_offset = dict_offset_of(&StandIn::dict)}};

bool stands_for(View value, Role role) {
  return is_exactly<StandIn>(value) && as<StandIn>(value).role == role;
}

Value make_source_loader(Str& name, Str& path) {
  const Ref<StandIn> loader = make<StandIn>(Role::SourceFileLoader);
  loader->dict->set("name"_name, name);
  loader->dict->set("path"_name, path);
  return loader;
}

Value make_specification(Str& name, View loader, View origin, View folders) {
  const Ref<StandIn> specification = make<StandIn>(Role::ModuleSpec);
  Dict& fields = *specification->dict;
  fields.set("name"_name, name);
  fields.set("loader"_name, loader);
  fields.set("origin"_name, origin);
  fields.set("loader_state"_name, None);
  fields.set("submodule_search_locations"_name, folders);
  fields.set("_uninitialized_submodules"_name, make_list());
  fields.set("_set_fileattr"_name, boolean(stands_for(loader, Role::SourceFileLoader)));
  fields.set("_cached"_name, None);
  fields.set("_initializing"_name, False);
  return specification;
}

Value make_native_specification(Str& name) {
  return make_specification(name, builtin_importer(), "built-in"_name, None);
}

void install_stand_ins(Module& sys) {
  const Value finders[] = {builtin_importer(), make<StandIn>(Role::FrozenImporter),
                           make<StandIn>(Role::PathFinder)};
  const Value hook = make<StandIn>(Role::PathHook);
  sys.add("meta_path", make_list({finders, std::ssize(finders)}));
  sys.add("path_hooks", make_list({&hook, 1}));
  sys.add("path_importer_cache", make_dict());
}

bool can_import_natively() {
  const List* const hooks = try_as<List>(sys_dict().find("path_hooks"_name));
  return hooks != nullptr && hooks->size() == 1 && stands_for((*hooks)[0], Role::PathHook) &&
         is_path_cache_unused();
}

bool is_path_cache_unused() {
  const Dict* const cache = try_as<Dict>(sys_dict().find("path_importer_cache"_name));
  return cache != nullptr && cache->size() == 0 &&
         sys_dict().find("modules"_name) == View(loaded_modules());
}

Result<Value> to_real(Thread& thread, View value) {
  auto* const stand_in = try_as_exactly<StandIn>(value);
  if (stand_in == nullptr) return value;
  if (!stand_in->real) stand_in->real = TRY(make_real(thread, *stand_in));
  return stand_in->real;
}

Status replace_stand_ins_of(Thread& thread, Module& module) {
  for (Str* name : {&"__spec__"_name, &"__loader__"_name}) {
    const Value value = module.dict->find(*name);
    if (is_exactly<StandIn>(value)) module.dict->set(*name, TRY(to_real(thread, value)));
  }
  return {};
}

}  // namespace pyassay::runtime::importing
