// Python functions. https://docs.python.org/3.12/reference/datamodel.html#user-defined-functions
#include "runtime/objects/function.hpp"

#include "runtime/core/memberwise.hpp"
#include "runtime/execution/frame.hpp"
#include "runtime/native.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::runtime {
namespace {

// What every new function takes from its globals. Either may be empty.
struct Surroundings {
  View builtins;
  View module_name;
};

PYASSAY_INLINE Surroundings surroundings_in(Dict& globals) {
  struct Latest {
    uint32_t version = AttributeCache::no_version;
    const DictEntry* builtins = nullptr;
    const DictEntry* name = nullptr;
  };
  auto& latest = interpreter.state.of<Latest>();
  if (globals.keys_version != latest.version) [[unlikely]] {
    const uint32_t version = globals.ensure_keys_version();
    latest = {version != 0 ? version : AttributeCache::no_version,
              globals.find_entry("__builtins__"_name), globals.find_entry("__name__"_name)};
  }
  const auto value_of = [](const DictEntry* entry) {
    return entry != nullptr ? static_cast<View>(entry->value) : View();
  };
  return {value_of(latest.builtins), value_of(latest.name)};
}

PYASSAY_INLINE Ref<Dict> builtins_for(Thread& thread, View named) {
  if (is<Dict>(named)) return as<Dict>(named);
  if (is<Module>(named)) return as<Module>(named).dict;
  if (!named)
    return thread.frame != nullptr ? innermost_frame(thread)->builtins() : builtins_dict();
  // Frames need a real dict, so another mapping is copied, and anything else offers no names.
  Ref<Dict> copy = make_dict();
  if (copy->merge(thread, Value(named)).failed()) thread.take_exception();
  return copy;
}

Status check_closure(Thread& thread, Code& code, View closure) {
  if (!is<Tuple>(closure) && (code.free_count > 0 || !closure.is_none())) {
    return thread.raise(TypeError, "arg 5 (closure) must be {}",
                        closure.is_none() ? "tuple" : "None or tuple");
  }
  const Tuple& cells = closure.is_none() ? empty_tuple() : as<Tuple>(closure);
  if (cells.size() != code.free_count) {
    return thread.raise(ValueError, "{} requires closure of length {}, not {}", code.name,
                        code.free_count, cells.size());
  }
  for (const View cell : cells) {
    if (!is<Cell>(cell)) {
      return thread.raise(TypeError, "arg 5 (closure) expected cell, found {}", type_name(cell));
    }
  }
  return {};
}

Result<Value> create(Thread& thread, Type&, Code& code, Dict& globals, View name, View defaults,
                     View closure) {
  if (!name.is_none() && !is<Str>(name)) {
    return thread.raise(TypeError, "arg 3 (name) must be None or string");
  }
  if (!defaults.is_none() && !is<Tuple>(defaults)) {
    return thread.raise(TypeError, "arg 4 (defaults) must be None or tuple");
  }
  TRY(check_closure(thread, code, closure));
  Ref<Function> function = make_function(thread, code, globals);
  if (!name.is_none()) function->name = as<Str>(name);
  function->defaults = try_as<Tuple>(defaults);
  function->closure = try_as<Tuple>(closure);
  return function;
}

Value bind(Thread&, View self, View instance, View) {
  if (instance.is_empty_or_none()) return self;
  return make<BoundMethod>(self, instance);
}

std::string describe(Thread&, Function& self) {
  return fmt::format("<function {} at {:#x}>", self.qualified_name, View(self).bits());
}

template <auto field>
View read(Thread&, Function& self) {
  return (self.*field).or_none();
}

// Keeps alive exactly the code that the function's running frames have borrowed.
void retire_code(Function& self) {
  std::vector<View> running;
  reveal_all_frames();
  for (const ThreadState* each : all_threads()) {
    for (const Frame* frame = each->frame; frame != nullptr; frame = frame->previous) {
      if (frame->function.get() == &self) running.emplace_back(frame->code);
    }
  }
  self.retired_code = running.empty() ? nullptr : make_list(running);
}

Status set_code(Thread& thread, Function& self, View value) {
  Code* const code = try_as<Code>(value);
  if (code == nullptr) return thread.raise(TypeError, "__code__ must be set to a code object");
  const int64_t cell_count = self.closure ? self.closure->size() : 0;
  if (code->free_count != cell_count) {
    return thread.raise(ValueError, "{}() requires a code object with {} free vars, not {}",
                        self.name, cell_count, code->free_count);
  }
  announce(self, Change::Anything);
  retire_code(self);
  self.code = code;
  return {};
}

template <Ref<Str> Function::* field>
Status set_name(Thread& thread, Function& self, View value) {
  if (!is<Str>(value)) {
    return thread.raise(TypeError, "{} must be set to a string object",
                        field == &Function::name ? "__name__" : "__qualname__");
  }
  self.*field = as<Str>(value);
  return {};
}

// What to store for an attribute that takes a T, and that None or deletion clears.
template <class T>
Result<Ref<T>> optional_instance(Thread& thread, const char* attribute, View value) {
  if (value.is_empty_or_none()) return nullptr;
  if (is<T>(value)) return as<T>(value);
  return thread.raise(TypeError, "{} must be set to a {} object", attribute, T::type.name());
}

Status set_defaults(Thread& thread, Function& self, View value) {
  announce(self, Change::Anything);
  self.defaults = TRY(optional_instance<Tuple>(thread, "__defaults__", value));
  return {};
}

Status set_keyword_defaults(Thread& thread, Function& self, View value) {
  announce(self, Change::Anything);
  self.keyword_defaults = TRY(optional_instance<Dict>(thread, "__kwdefaults__", value));
  return {};
}

Result<Value> get_annotations(Thread& thread, Function& self) {
  if (is<Dict>(self.annotations)) return self.annotations;
  const Ref<Dict> annotations = make_dict();
  if (const Ref<Tuple> pairs = try_as<Tuple>(self.annotations)) {
    for (int64_t i = 0; i + 1 < pairs->size(); i += 2) {
      TRY(annotations->set(thread, (*pairs)[i], (*pairs)[i + 1]));
    }
  }
  self.annotations = annotations;
  return annotations;
}

Status set_annotations(Thread& thread, Function& self, View value) {
  self.annotations = TRY(optional_instance<Dict>(thread, "__annotations__", value));
  return {};
}

View get_type_parameters(Thread&, Function& self) {
  return self.type_parameters ? View(self.type_parameters) : View(empty_tuple());
}

Status set_type_parameters(Thread& thread, Function& self, View value) {
  if (!is<Tuple>(value)) return thread.raise(TypeError, "__type_params__ must be set to a tuple");
  self.type_parameters = value;
  return {};
}

const Member members[] = {
    constructor<&create, "function(code, globals, name=None, argdefs=None, closure=None)">(),
    slot<Slot::VectorCall, &call_function>(),
    slot<Slot::DescriptorGet, &bind>(),
    slot<Slot::Repr, &describe>(),
    field<&Function::closure>("__closure__"),
    writable_field<&Function::doc>("__doc__"),
    field<&Function::globals>("__globals__"),
    writable_field<&Function::module>("__module__"),
    field<&Function::builtins>("__builtins__"),
    attribute<&read<&Function::code>, &set_code>("__code__"),
    attribute<&read<&Function::defaults>, &set_defaults>("__defaults__"),
    attribute<&read<&Function::keyword_defaults>, &set_keyword_defaults>("__kwdefaults__"),
    attribute<&get_annotations, &set_annotations>("__annotations__"),
    attribute<&read<&Function::name>, &set_name<&Function::name>>("__name__"),
    attribute<&read<&Function::qualified_name>, &set_name<&Function::qualified_name>>(
        "__qualname__"),
    attribute<&get_type_parameters, &set_type_parameters>("__type_params__"),
};

}  // namespace

Type Function::type{layout_of<Function>,
                    "function",
                    members,
                    {.flags = type_flag::method_descriptor | type_flag::weak_referenceable,
                     .doc = "Code, with the globals, defaults and closure that it runs with.",
                     .dict_offset = dict_offset_of(&Function::dict)}};

Ref<Function> make_function(Thread& thread, Code& code, Dict& globals) {
  const Surroundings found = surroundings_in(globals);
  Value module = found.module_name;
  Ref<Dict> builtins = builtins_for(thread, found.builtins);
  Ref<Function> function = make<Memberwise<Function>>();
  const auto initialize = []<class T>(Ref<T>& field, Ref<T> value) {
    new (&field) Ref<T>(std::move(value));
  };
  initialize(function->code, Ref(code));
  initialize(function->globals, Ref(globals));
  initialize(function->builtins, std::move(builtins));
  initialize(function->name, code.name);
  initialize(function->qualified_name, code.qualified_name);
  const Tuple& constants = *code.constants;
  if (constants.size() > 0 && is<Str>(constants[0])) function->doc.initialize(constants[0]);
  function->module.initialize(std::move(module));
  return function;
}

}  // namespace pyassay::runtime
