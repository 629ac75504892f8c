// The stand-in classes, their instances, and how each gives way to the real thing.
#include "runtime/system/import/stand_ins.hpp"

#include <algorithm>

#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/instance.hpp"
#include "runtime/system/import/bytecode_cache.hpp"
#include "runtime/system/import/import.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"

namespace pyassay::runtime::importing {
namespace {

// Laid out as an instance of an ordinary class with one slot, which is what it will become.
struct StandIn : Instance {
  StandIn() : Instance(1) {}
  Ref<Dict> attributes = make_dict();
  void trace(Tracer& tracer) { tracer(attributes); }
};
static_assert(sizeof(StandIn) == sizeof(Instance) + sizeof(Value));

Result<Value> real_object(Thread& thread, View stand_in) {
  TRY(hand_over(thread));
  return to_real(thread, stand_in);
}

// The properties of a specification that the native import needs; empty for any other name.
Value computed_attribute(Dict& fields, Str& name) {
  const View has_location = fields.find("_set_fileattr"_name);
  if (name.equals("has_location")) return has_location;
  if (const Str* const origin = try_as<Str>(fields.find("origin"_name)); name.equals("cached")) {
    if (origin == nullptr || has_location != True) return None;
    return make_str(cache_path_beside(origin->utf8()));
  }
  const Str* const module = try_as<Str>(fields.find("name"_name));
  if (!name.equals("parent") || module == nullptr) return {};
  if (!fields.find("submodule_search_locations"_name).is_empty_or_none()) return *module;
  const std::string text = module->utf8();
  return make_str(text.find('.') == std::string::npos ? "" : text.substr(0, text.rfind('.')));
}

Result<Value> read_attribute(Thread& thread, StandIn& self, Str& name) {
  if (!active_importlib()) {
    Value found = self.attributes->find(name);
    if (!found && self.actual_type == &specification_class)
      found = computed_attribute(*self.attributes, name);
    if (found) return found;
    if (library_folder().empty()) return object_get_attribute(thread, self, name);
  }
  return get_attribute(thread, TRY(real_object(thread, self)), name);
}

Result<Value> describe(Thread& thread, View self) {
  if (library_folder().empty()) return object_type.slot<Slot::Repr>()(thread, self);
  return repr(thread, TRY(real_object(thread, self)));
}

Result<Value> compare_real(Thread& thread, View self, View other, Comparison comparison) {
  if (library_folder().empty() || (is<Type>(self) && !active_importlib())) return NotImplemented;
  const Value real = TRY(real_object(thread, self));
  return compare(thread, comparison, real, TRY(to_real(thread, other)));
}

Result<Value> read_class_attribute(Thread& thread, View self, Str& name) {
  if (library_folder().empty() || name.equals("__name__") || name.equals("__module__"))
    return type_get_attribute(thread, self, name);
  return get_attribute(thread, TRY(real_object(thread, self)), name);
}

Status write_class_attribute(Thread& thread, View self, Str& name, View value) {
  return set_attribute(thread, TRY(real_object(thread, self)), name, value);
}

Result<Value> call_real(Thread& thread, View self, const Arguments& arguments) {
  return vectorcall(thread, TRY(real_object(thread, self)), arguments);
}

Result<bool> has_instance(Thread& thread, View self, View value) {
  return active_importlib() && is_instance_of(value, as<Type>(TRY(to_real(thread, self))));
}

int64_t hash_class(Thread&, View self) { return hash_identity(self); }

const Member instance_members[] = {
    slot<Slot::GetAttribute, &read_attribute>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Compare, &compare_real>(),
};

const Member class_members[] = {
    slot<Slot::GetAttribute, &read_class_attribute>(),
    slot<Slot::SetAttribute, &write_class_attribute>(),
    slot<Slot::VectorCall, &call_real>(),
    slot<Slot::Compare, &compare_real>(),
    slot<Slot::Hash, &hash_class>(),
    method<&has_instance>("__instancecheck__(instance, /)", "Whether it is of the real class."),
};

Type stand_in_metaclass{layout_of<Type>,
                        "_imp.StandIn",
                        class_members,
                        {.base = &Type::type,
                         .flags = type_flag::not_instantiable,
                         .doc = "Stands for a class of importlib until that is loaded."}};

Type stand_in_for(const char* qualified_name) {
  return {layout_of<StandIn>,
          qualified_name,
          instance_members,
          {.dict_offset = dict_offset_of(&StandIn::attributes)}};
}

Result<Value> real_path_hook(Thread& thread) {
  const Value module = TRY(import_module(thread, external_name));
  const Value loaders = TRY(call_method(thread, module, "_get_supported_file_loaders"_name));
  const Value finder = TRY(get_attribute(thread, module, "FileFinder"_name));
  return call_with_tuple(thread, TRY(get_attribute(thread, finder, "path_hook"_name)),
                         *TRY(to_tuple(thread, loaders)), nullptr);
}

Result<Value> find_in_folder(Thread& thread, View path) {
  return call(thread, TRY(real_path_hook(thread)), path);
}

const Member path_hooks[] = {
    function<&find_in_archive>("zipimporter(path, /)", "The finder for a Zip archive."),
    function<&find_in_folder>("path_hook_for_FileFinder(path, /)", "The finder for a folder."),
};
constexpr Type* finders[] = {&builtin_importer, &frozen_importer, &path_finder};

bool is_hook(View value, const Member& hook) {
  return is_exactly<NativeFunction>(value) && as<NativeFunction>(value).native == &hook.native;
}

// The bootstrap's own search caches None for a missing folder, and honours it.
bool holds_no_finder(const Dict& cache) {
  for (int64_t position = 0; const DictEntry* entry = cache.next(position);) {
    if (!entry->value.is_none()) return false;
  }
  return true;
}

}  // namespace

Type specification_class = stand_in_for("_frozen_importlib.ModuleSpec");
Type source_loader_class = stand_in_for("_frozen_importlib_external.SourceFileLoader");
Type builtin_importer = stand_in_for("_frozen_importlib.BuiltinImporter");
Type frozen_importer = stand_in_for("_frozen_importlib.FrozenImporter");
Type path_finder = stand_in_for("_frozen_importlib_external.PathFinder");

Value make_source_loader(Str& name, Str& path) {
  const Ref<StandIn> loader = make_as<StandIn>(source_loader_class);
  loader->attributes->set("name"_name, name);
  loader->attributes->set("path"_name, path);
  return loader;
}

Value make_specification(Str& name, View loader, View origin, View folders) {
  const Ref<StandIn> specification = make_as<StandIn>(specification_class);
  Dict& fields = *specification->attributes;
  fields.set("name"_name, name);
  fields.set("loader"_name, loader);
  fields.set("origin"_name, origin);
  fields.set("loader_state"_name, None);
  fields.set("submodule_search_locations"_name, folders);
  fields.set("_uninitialized_submodules"_name, make_list());
  fields.set("_set_fileattr"_name, boolean(&type_of(loader) == &source_loader_class));
  fields.set("_cached"_name, None);
  fields.set("_initializing"_name, False);
  return specification;
}

Value make_native_specification(Str& name) {
  return make_specification(name, builtin_importer, "built-in"_name, None);
}

void install_stand_ins(Module& sys) {
  specification_class.actual_type = source_loader_class.actual_type = &stand_in_metaclass;
  for (Type* finder : finders) finder->actual_type = &stand_in_metaclass;
  const Value meta_path[] = {builtin_importer, frozen_importer, path_finder};
  const Value hooks[] = {make<NativeFunction>(&path_hooks[0].native),
                         make<NativeFunction>(&path_hooks[1].native)};
  sys.add("meta_path", make_list({meta_path, std::ssize(meta_path)}));
  sys.add("path_hooks", make_list({hooks, std::ssize(hooks)}));
  sys.add("path_importer_cache", make_dict());
}

bool are_hooks_untouched() {
  const List* const meta_path = try_as<List>(sys_dict().find("meta_path"_name));
  const List* const hooks = try_as<List>(sys_dict().find("path_hooks"_name));
  const Dict* const cache = try_as<Dict>(sys_dict().find("path_importer_cache"_name));
  const auto is_finder = [](View value, const Type* finder) { return value == View(*finder); };
  return meta_path != nullptr && std::ranges::equal(*meta_path, finders, is_finder) &&
         hooks != nullptr && std::ranges::equal(*hooks, path_hooks, &is_hook) && cache != nullptr &&
         holds_no_finder(*cache) && sys_dict().find("modules"_name) == View(loaded_modules());
}

Result<Value> to_real(Thread& thread, View value) {
  if (is_hook(value, path_hooks[1])) return real_path_hook(thread);
  Type& type = type_of(value);
  if (&type == &stand_in_metaclass) {
    const std::string_view name = as<Type>(value).name();
    const size_t dot = name.find('.');
    return import_attribute(thread, name.substr(0, dot), intern(name.substr(dot + 1)));
  }
  if (type.actual_type != &stand_in_metaclass) return value;
  const Ref<Type> real = try_as<Type>(TRY(to_real(thread, type)));
  if (!real || !real->has(type_flag::inline_attributes) || real->prefix_size != 0)
    return thread.raise(TypeError, "{} has been replaced by an unlike class", type.name());
  const Ref<Dict> attributes = std::move(as<StandIn>(value).attributes);
  announce_membership(type);
  announce_membership(*real);
  value.object()->actual_type = Ref<Type>(real).leak();
  replace_instance_dict(value, attributes);
  if (const Value loader = attributes->find("loader"_name))
    attributes->set("loader"_name, TRY(to_real(thread, loader)));
  return value;
}

Status replace_stand_ins_of(Thread& thread, Module& module) {
  for (Str* name : {&"__spec__"_name, &"__loader__"_name}) {
    if (const Value value = module.dict->find(*name))
      module.dict->set(*name, TRY(to_real(thread, value)));
  }
  return {};
}

}  // namespace pyassay::runtime::importing
