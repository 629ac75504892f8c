// Module objects. https://docs.python.org/3.12/reference/datamodel.html#modules
#include "runtime/objects/module.hpp"

#include <functional>

#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/module_attributes.hpp"

namespace pyassay::runtime {
namespace {

// Each table of functions that has been added to a module, with that module's name.
auto& function_tables() {
  return interpreter.state.once([] { return std::vector<std::pair<Members, Str*>>(); });
}

Result<Value> create(Thread&, View type, const Arguments&) {
  return make_as<Module>(as<Type>(type), make_dict());
}

void fill_in(Module& self, Str& name, View doc) {
  self.dict->set("__name__"_name, name);
  self.dict->set("__doc__"_name, doc);
  for (Str* unknown : {&"__package__"_name, &"__loader__"_name, &"__spec__"_name}) {
    self.dict->set(*unknown, None);
  }
}

void initialize(Thread&, Module& self, Str& name, View doc) { fill_in(self, name, doc); }

Result<bool> is_being_imported(Thread& thread, Module& self) {
  const Value specification = self.dict->find("__spec__"_name);
  if (!specification) return false;
  const Value flag = TRY(get_optional_attribute(thread, specification, "_initializing"_name));
  return flag ? is_true(thread, flag) : false;
}

Result<bool> is_loading_submodule(Thread& thread, Module& self, Str& name) {
  const Value specification = self.dict->find("__spec__"_name);
  if (!specification) return false;
  const Value loading =
      TRY(get_optional_attribute(thread, specification, "_uninitialized_submodules"_name));
  return is<List>(loading) ? contains(thread, loading, name) : false;
}

Result<Value> read_attribute(Thread& thread, Module& self, Str& name) {
  const Result<Value> found = module_find_attribute(thread, self, name);
  if (found.peek()) return found;
  const Ref<Str> module = try_as<Str>(self.dict->find("__name__"_name));
  std::string message = fmt::format("module has no attribute '{}'", name);
  if (module) {
    message = TRY(is_being_imported(thread, self))
                  ? fmt::format(
                        "partially initialized module '{}' has no attribute '{}' (most "
                        "likely due to a circular import)",
                        module, name)
                  : fmt::format("module '{}' has no attribute '{}'", module, name);
    if (!TRY(is_being_imported(thread, self)) && TRY(is_loading_submodule(thread, self, name))) {
      message = fmt::format(
          "cannot access submodule '{}' of module '{}' (most likely due to a circular import)",
          name, module);
    }
  }
  return raise_about_name(thread, AttributeError, message, name, self);
}

Result<Value> describe_from_specification(Thread& thread, View specification) {
  const Value name = TRY(get_attribute(thread, specification, "name"_name));
  const Value origin = TRY(get_attribute(thread, specification, "origin"_name));
  const Ref<Str> shown = TRY(repr(thread, name.is_none() ? View("?"_name) : View(name)));
  if (!origin.is_none()) {
    const Value has_location = TRY(get_attribute(thread, specification, "has_location"_name));
    if (TRY(is_true(thread, has_location))) {
      return make_str(fmt::format("<module {} from {}>", shown, TRY(repr(thread, origin))));
    }
    return make_str(fmt::format("<module {} ({})>", shown, TRY(to_str(thread, origin))));
  }
  const Value loader = TRY(get_attribute(thread, specification, "loader"_name));
  if (loader.is_none()) return make_str(fmt::format("<module {}>", shown));
  if (type_name(loader) == "NamespaceLoader") {
    const Value path = TRY(get_attribute(thread, loader, "_path"_name));
    const Ref<List> folders = TRY(to_list(thread, path));
    return make_str(
        fmt::format("<module {} (namespace) from {}>", shown, TRY(repr(thread, folders))));
  }
  return make_str(fmt::format("<module {} ({})>", shown, TRY(repr(thread, loader))));
}

Result<Value> describe(Thread& thread, View self) {
  const Value loader = TRY(get_optional_attribute(thread, self, "__loader__"_name));
  const Value specification = TRY(get_optional_attribute(thread, self, "__spec__"_name));
  if (specification && TRY(is_true(thread, specification))) {
    return describe_from_specification(thread, specification);
  }
  const Value name = TRY(get_optional_attribute(thread, self, "__name__"_name));
  const Ref<Str> shown = TRY(repr(thread, name ? View(name) : View("?"_name)));
  if (const Value file = TRY(get_optional_attribute(thread, self, "__file__"_name))) {
    return make_str(fmt::format("<module {} from {}>", shown, TRY(repr(thread, file))));
  }
  if (loader.is_empty_or_none()) return make_str(fmt::format("<module {}>", shown));
  return make_str(fmt::format("<module {} ({})>", shown, TRY(repr(thread, loader))));
}

// A subclass may put something else in the place of __dict__.
Result<Ref<Dict>> visible_dict(Thread& thread, View self) {
  const Value dict = TRY(get_attribute(thread, self, "__dict__"_name));
  if (!is<Dict>(dict)) return thread.raise(TypeError, "<module>.__dict__ is not a dictionary");
  return as<Dict>(dict);
}

Result<Value> list_attributes(Thread& thread, View self) {
  const Ref<Dict> dict = TRY(visible_dict(thread, self));
  if (const Value own = dict->find("__dir__"_name)) return call(thread, own);
  return dict->keys();
}

Result<Value> get_annotations(Thread& thread, View self) {
  const Ref<Dict> dict = TRY(visible_dict(thread, self));
  if (!dict->find("__annotations__"_name)) dict->set("__annotations__"_name, make_dict());
  return dict->find("__annotations__"_name);
}

Status set_annotations(Thread& thread, View self, View value) {
  const Ref<Dict> dict = TRY(visible_dict(thread, self));
  if (value) {
    dict->set("__annotations__"_name, value);
  } else if (!dict->remove("__annotations__"_name)) {
    return thread.raise_with(AttributeError, "__annotations__"_name);
  }
  return {};
}

const Member members[] = {
    slot<Slot::New, &create>(),
    initializer<&initialize, "module(name, doc=None)">(),
    slot<Slot::GetAttribute, &read_attribute>(),
    slot<Slot::Repr, &describe>(),
    method<&list_attributes>("__dir__()", "The module's names, or what its own __dir__ returns."),
    field<&Module::dict>("__dict__"),
    attribute<&get_annotations, &set_annotations>("__annotations__"),
};

}  // namespace

Type Module::type{layout_of<Module>,
                  "module",
                  members,
                  {.flags = type_flag::subclassable | type_flag::weak_referenceable,
                   .doc = "A namespace that can be imported.",
                   .dict_offset = dict_offset_of(&Module::dict)}};

Result<Value> module_find_attribute(Thread& thread, View module, Str& name) {
  const Result<Value> found = object_find_attribute(thread, module, name);
  if (found.failed() ? !thread.catch_exception(AttributeError) : !found.peek().empty())
    return found;
  const Value fallback = as<Module>(module).dict->find("__getattr__"_name);
  return fallback ? call(thread, fallback, name) : Value();
}

void Module::add(std::string_view name, Value value) { dict->set(intern(name), std::move(value)); }

void Module::add(Type& native_type) { dict->set(intern(*short_name_of(native_type)), native_type); }

void Module::add(Members functions) {
  const Value name = dict->find("__name__"_name);
  if (is<Str>(name) && functions.begin() != functions.end() &&
      defining_module_of(functions.begin()->native).empty()) {
    function_tables().emplace_back(functions, &intern(as<Str>(name)));
  }
  for (const Member& function : functions) {
    add(name_of(function.native), make<NativeFunction>(&function.native, *this, name));
  }
}

std::string defining_module_of(const Native& function) {
  const std::less<const void*> precedes;
  for (const auto& [table, name] : function_tables()) {
    if (!precedes(&function, table.begin()) && precedes(&function, table.end()))
      return name->utf8();
  }
  return "";
}

Ref<Module> make_module(Str& name) {
  Ref<Module> module = make<Module>(make_dict());
  fill_in(*module, name, None);
  return module;
}

}  // namespace pyassay::runtime
