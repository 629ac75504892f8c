// Function pointers: making them, declaring their types, and their named and output parameters.
#include <dlfcn.h>

#include "modules/ctypes/ctypes.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules::ctypes {
namespace {

Status declare_arguments(Thread& thread, Prototype& prototype, View types) {
  if (!is_iterable(types)) return thread.raise(TypeError, "_argtypes_ must be a sequence of types");
  const Ref<Tuple> listed = TRY(to_tuple(thread, types));
  if (listed->size() > most_arguments) {
    return thread.raise(*argument_error, "_argtypes_ has too many arguments ({}), maximum is {}",
                        listed->size(), most_arguments);
  }
  std::vector<Value> converters;
  for (const View type : *listed) {
    converters.push_back(TRY(get_optional_attribute(thread, type, "from_param"_name)));
    if (!converters.back())
      return thread.raise(TypeError, "item {} in _argtypes_ has no from_param method",
                          converters.size());
  }
  prototype.converters = make_tuple(Views(converters));
  prototype.argument_types = types;
  return {};
}

Status declare_result(Thread& thread, Prototype& prototype, View type) {
  if (!type.is_empty_or_none() && !is_callable(type))
    return thread.raise(TypeError, "restype must be a type, a callable, or None");
  prototype.result_type = type;
  return {};
}

Prototype prototype_of(Function& self) {
  Prototype prototype = self.prototype.converters ? self.prototype : self.c_type->prototype;
  prototype.result_type =
      self.prototype.result_type ? self.prototype.result_type : self.c_type->prototype.result_type;
  return prototype;
}

// Named and output parameters

// One item of `paramflags`.
struct Declaration {
  static constexpr int input = 1, output = 2, zero_by_default = 4;
  int flags;
  // Both may be empty.
  View name, fallback;

  bool is_output() const { return (flags & output) != 0; }
  bool is_only_output() const { return (flags & (input | output)) == output; }
};

Result<Declaration> parse_declaration(Thread& thread, View given) {
  const Tuple* const item = try_as<Tuple>(given);
  if (item == nullptr || item->size() < 1 || item->size() > 3 || !(*item)[0].is_small_int() ||
      (item->size() > 1 && !(*item)[1].is_none() && !is<Str>((*item)[1]))) {
    return thread.raise(TypeError,
                        "paramflags must be a sequence of (int [,string [,value]]) tuples");
  }
  return Declaration{static_cast<int>((*item)[0].small_int() & 7),
                     item->size() > 1 && is<Str>((*item)[1]) ? View((*item)[1]) : View(),
                     item->size() > 2 ? View((*item)[2]) : View()};
}

Result<Ref<Tuple>> check_declarations(Thread& thread, View argument_types, View given) {
  if (given.is_empty_or_none() || !argument_types) return nullptr;
  if (!is<Tuple>(given)) return thread.raise(TypeError, "paramflags must be a tuple or None");
  const Ref<Tuple> types = TRY(to_tuple(thread, argument_types));
  if (types->size() != as<Tuple>(given).size())
    return thread.raise(ValueError, "paramflags must have the same length as argtypes");
  for (int64_t i = 0; i < types->size(); ++i) {
    const Declaration declared = TRY(parse_declaration(thread, as<Tuple>(given)[i]));
    const CType* const c_type = c_type_of((*types)[i]);
    if (declared.is_only_output() &&
        (c_type == nullptr || (!c_type->item && !c_type->has_pointers))) {
      return thread.raise(
          TypeError, "'out' parameter {} must be a pointer type, not {}", i + 1,
          is<Type>((*types)[i]) ? as<Type>((*types)[i]).name() : type_name((*types)[i]));
    }
  }
  return as<Tuple>(given);
}

Result<Value> make_output(Thread& thread, View type) {
  const Ref<CType> c_type = c_type_of(type);
  if (c_type && c_type->item)
    return call(thread, c_type->kind == Kind::Array ? type : c_type->item);
  return thread.raise(TypeError, "{} 'out' parameter must be passed as default value",
                      is<Type>(type) ? as<Type>(type).name() : type_name(type));
}

Result<Ref<Tuple>> bind_declared(Thread& thread, Tuple& declarations, View argument_types,
                                 const Arguments& given) {
  const Ref<Tuple> types = TRY(to_tuple(thread, argument_types));
  std::vector<Value> values;
  int64_t used = 0;
  for (int64_t i = 0; i < declarations.size() && i < types->size(); ++i) {
    const Declaration declared = TRY(parse_declaration(thread, declarations[i]));
    View value;
    if (declared.is_only_output()) {
      values.push_back(declared.fallback ? Value(declared.fallback)
                                         : TRY(make_output(thread, (*types)[i])));
      continue;
    }
    if (declared.flags == (Declaration::input | Declaration::zero_by_default)) {
      values.emplace_back(declared.fallback ? declared.fallback : View::small(0));
      continue;
    }
    if (used < given.count) value = given[used];
    for (int64_t k = 0; !value && declared.name && k < given.keyword_count(); ++k) {
      if (given.keyword_name(k).equals(as<Str>(declared.name))) value = given.keyword_value(k);
    }
    used += value ? 1 : 0;
    if (!value && !declared.fallback) {
      return declared.name
                 ? thread.raise(TypeError, "required argument '{}' missing", as<Str>(declared.name))
                 : thread.raise(TypeError, "not enough arguments");
    }
    values.emplace_back(value ? value : declared.fallback);
  }
  if (used == given.count + given.keyword_count()) return make_tuple(Views(values));
  return thread.raise(TypeError, "call takes exactly {} arguments ({} given)", used,
                      given.count + given.keyword_count());
}

// The output parameters take the place of the result, if there are any.
Result<Value> outputs_of(Thread& thread, Tuple& declarations, Tuple& values, View result) {
  std::vector<Value> outputs;
  for (int64_t i = 0; i < values.size(); ++i) {
    const Declaration declared = TRY(parse_declaration(thread, declarations[i]));
    if (!declared.is_output()) continue;
    outputs.push_back(declared.is_only_output()
                          ? TRY(call_method(thread, values[i], "__ctypes_from_outparam__"_name))
                          : values[i]);
  }
  if (outputs.size() > 1) return make_tuple(Views(outputs));
  return outputs.empty() ? result : View(outputs[0]);
}

// Instances

Result<Value> call_function(Thread& thread, Function& self, const Arguments& given) {
  const Prototype prototype = prototype_of(self);
  const Ref<Tuple> declarations = prototype.converters ? self.parameter_flags : nullptr;
  const Ref<Tuple> values =
      declarations ? TRY(bind_declared(thread, *declarations, prototype.argument_types, given))
                   : make_tuple(given.positional());
  if (const int64_t needed = prototype.converters ? prototype.converters->size() : 0;
      values->size() < needed) {
    return thread.raise(TypeError, "this function takes at least {} argument{} ({} given)", needed,
                        needed == 1 ? "" : "s", values->size());
  }
  Value result = TRY(call_foreign(thread, self.read(), *values, prototype, self.c_type->flags));
  if (const Value check = self.error_check) {
    Value checked = TRY(call(thread, check, result, self, values));
    if (checked != View(values)) return checked;
  }
  return declarations ? outputs_of(thread, *declarations, *values, result) : std::move(result);
}

Status find_in_library(Thread& thread, Function& self, Tuple& place, View declarations) {
  if (place.size() != 2 || (!is<Str>(place[0]) && !is<Bytes>(place[0])))
    return thread.raise(TypeError, "function name must be string, bytes object or integer");
  self.point_to(TRY(find_symbol(thread, place[1], TRY(to_system_text(thread, place[0])).c_str(),
                                AttributeError)));
  self.parameter_flags =
      TRY(check_declarations(thread, self.c_type->prototype.argument_types, declarations));
  keep(self, 0, place[1]);
  return {};
}

// From nothing, an address, (name, library) with optional paramflags, or a callable.
Result<Ref<Data>> create(Thread& thread, View type, const Arguments& arguments) {
  Ref<Data> made = TRY(make_data(thread, type));
  if (arguments.count == 0) return made;
  auto& self = static_cast<Function&>(*made);
  const View source = arguments[0];
  if (arguments.count > (is<Tuple>(source) ? 2 : 1))
    return thread.raise(TypeError, "too many arguments");
  if (is<Tuple>(source)) {
    TRY(find_in_library(thread, self, as<Tuple>(source),
                        arguments.count > 1 ? arguments[1] : View()));
  } else if (is_int(source)) {
    self.point_to(TRY(to_address(thread, source)));
  } else {
    if (!is_callable(source))
      return thread.raise(TypeError, "argument must be callable or integer function address");
    TRY(make_callback(thread, self, source));
  }
  return made;
}

Value get_result_type(Thread&, Function& self) { return prototype_of(self).result_type.or_none(); }
Status set_result_type(Thread& thread, Function& self, View type) {
  return declare_result(thread, self.prototype, type);
}

Value get_argument_types(Thread&, Function& self) {
  return prototype_of(self).argument_types.or_none();
}
Status set_argument_types(Thread& thread, Function& self, View types) {
  if (!types.is_empty_or_none()) return declare_arguments(thread, self.prototype, types);
  self.prototype = {{}, nullptr, self.prototype.result_type};
  return {};
}

View get_error_check(Thread&, Function& self) { return self.error_check.or_none(); }
Status set_error_check(Thread& thread, Function& self, View check) {
  if (check && !is_callable(check))
    return thread.raise(TypeError, "the errcheck attribute must be callable");
  self.error_check = check;
  return {};
}

bool is_not_null(Thread&, Function& self) { return self.read() != nullptr; }
std::string describe(Thread&, View self) {
  return fmt::format("<{} object at {:#x}>", type_name(self), self.bits());
}

const Member rows[] = {
    slot<Slot::New, &create>(),
    slot<Slot::VectorCall, &call_function>(),
    slot<Slot::Bool, &is_not_null>(),
    slot<Slot::Repr, &describe>(),
    attribute<&get_result_type, &set_result_type>("restype", "The type of the result."),
    attribute<&get_argument_types, &set_argument_types>("argtypes", "The types of the arguments."),
    attribute<&get_error_check, &set_error_check>("errcheck", "A function that sees each result."),
};

}  // namespace

constinit const Members function_members = rows;

Result<Ref<CType>> describe_function(Thread& thread, Type& type) {
  Ref<CType> c_type =
      make<CType>(Kind::Function, int64_t{sizeof(void*)}, int64_t{alignof(void*)}, 1);
  c_type->has_pointers = true;
  c_type->format = "X{}";
  const Value flags = TRY(get_optional_attribute(thread, type, "_flags_"_name));
  if (!is_int(flags))
    return thread.raise(TypeError, "class must define _flags_ which must be an integer");
  c_type->flags = TRY(to_int32(thread, flags));
  if (const Value types = TRY(get_optional_attribute(thread, type, "_argtypes_"_name)))
    TRY(declare_arguments(thread, c_type->prototype, types));
  TRY(declare_result(thread, c_type->prototype, type.lookup("_restype_"_name)));
  return c_type;
}

Result<char*> find_symbol(Thread& thread, View library, const char* name, Type& missing) {
  const Value handle = TRY(get_attribute(thread, library, "_handle"_name));
  if (!is_int(handle))
    return thread.raise(TypeError, "the _handle attribute of the DLL object must be an integer");
  dlerror();
  if (void* const address = dlsym(TRY(to_address(thread, handle)), name))
    return static_cast<char*>(address);
  const char* const problem = dlerror();
  return problem != nullptr ? thread.raise(missing, "{}", problem)
                            : thread.raise(missing, "symbol '{}' not found", name);
}

}  // namespace pyassay::modules::ctypes
