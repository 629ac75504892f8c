// The _ctypes module: libraries, sizes and addresses, and the C functions that ctypes calls.
#include <dlfcn.h>

#include "modules/constants.hpp"
#include "modules/ctypes/ctypes.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace ctypes {
namespace {

Result<Value> open_library(Thread& thread, View name, int mode) {
  const std::string path = name.is_none() ? "" : TRY(to_system_text(thread, name));
  void* const handle = dlopen(name.is_none() ? nullptr : path.c_str(), mode | RTLD_NOW);
  return handle != nullptr ? Result<Value>(from_address(handle))
                           : thread.raise(OSError, "{}", dlerror());
}

Status close_library(Thread& thread, View handle) {
  return dlclose(TRY(to_address(thread, handle))) == 0 ? Status{}
                                                       : thread.raise(OSError, "{}", dlerror());
}

Result<Value> look_up(Thread& thread, View handle, const CString& name) {
  if (void* const address = dlsym(TRY(to_address(thread, handle)), name.c_str()))
    return from_address(address);
  const char* const problem = dlerror();
  return thread.raise(OSError, "{}", problem != nullptr ? problem : "symbol not found");
}

Result<Value> call_address(Thread& thread, View function, Tuple& values) {
  return call_foreign(thread, TRY(to_address(thread, function)), values, {}, cdecl_flag);
}

int get_errno(Thread& thread) { return private_errno(thread); }
int set_errno(Thread& thread, int number) { return std::exchange(private_errno(thread), number); }

const CType* c_type_behind(View given) {
  return is<Data>(given) ? as<Data>(given).c_type.get() : c_type_of(given);
}

Result<int64_t> size_of(Thread& thread, View given) {
  if (is<Data>(given)) return as<Data>(given).size;
  if (const CType* const c_type = c_type_of(given)) return c_type->size;
  return thread.raise(TypeError, "this type has no size");
}

Result<int64_t> alignment_of(Thread& thread, View given) {
  if (const CType* const c_type = c_type_behind(given)) return c_type->alignment;
  return thread.raise(TypeError, "no alignment info");
}

Result<Ref<Tuple>> describe_buffer(Thread& thread, View given) {
  const CType* const c_type = c_type_behind(given);
  if (c_type == nullptr) return thread.raise(TypeError, "not a ctypes type or object");
  std::vector<Value> shape;
  for (const int64_t count : c_type->shape) shape.push_back(make_int(count));
  return make_tuple(
      {make_str(c_type->format), make_int(std::ssize(shape)), make_tuple(Views(shape))});
}

Result<Value> address_of(Thread& thread, View given) {
  if (is<Data>(given)) return from_address(as<Data>(given).address);
  return thread.raise(TypeError, "addressof() argument must be a ctypes instance, not '{}'",
                      type_name(given));
}

Result<Ref<Argument>> by_reference(Thread& thread, View given, int64_t offset) {
  if (is<Data>(given)) return refer_to(as<Data>(given), offset);
  return thread.raise(TypeError, "byref() argument must be a ctypes instance, not '{}'",
                      type_name(given));
}

Result<Value> make_pointer(Thread& thread, View target) {
  return call(thread, TRY(pointer_class(thread, type_of(target))), target);
}

Status resize(Thread& thread, Data& data, int64_t size) {
  if (size < data.c_type->size)
    return thread.raise(ValueError, "minimum size is {}", data.c_type->size);
  if (data.blocks.empty())
    return thread.raise(ValueError, "Memory cannot be resized because this object doesn't own it");
  return data.allocate(thread, size);
}

Result<Value> unpickle(Thread& thread, View type, Tuple& state) {
  Value made = TRY(call_method(thread, type, "__new__"_name, type));
  TRY(call_with_tuple(thread, TRY(get_attribute(thread, made, "__setstate__"_name)), state,
                      nullptr));
  return made;
}

Result<Value> object_at(Thread& thread, View address) {
  const char* const bits = TRY(to_address(thread, address));
  return load_simple(thread, 'O', reinterpret_cast<const char*>(&bits));
}

template <void (*change)(View)>
View count_reference(Thread&, View object) {
  change(object);
  return object;
}

// ctypes calls these through their addresses. A py_object is the bits of a value, and 0 for a
// failure.

uint64_t hand_over(Result<Value> outcome) {
  return outcome.failed() ? 0 : outcome.take().leak().bits();
}

Result<Value> cast(Thread& thread, void* address, View source, View type) {
  const CType* const c_type = c_type_of(type);
  if (c_type == nullptr || !c_type->has_pointers || c_type->is_record() ||
      c_type->kind == Kind::Array) {
    return thread.raise(TypeError, "cast() argument 2 must be a pointer type, not {}",
                        is<Type>(type) ? as<Type>(type).name() : type_name(type));
  }
  const Ref<Data> made = try_as<Data>(TRY(call(thread, type)));
  if (!made || made->size < int64_t{sizeof address})
    return thread.raise(TypeError, "cast() needs a pointer");
  made->point_to(address);
  Data* const original = try_as<Data>(source);
  if (original == nullptr) return made;
  // The two keep the same objects, and the new one keeps the old.
  if (kept_for(*original).is_none() && !original->base) original->kept = make_dict();
  const bool can_share = is_exactly<Dict>(original->kept) && original->c_type->code != 'O';
  made->kept = can_share ? original->kept : Value(make_dict());
  TRY(as<Dict>(made->kept).set(thread, identity_of(source), source));
  return made;
}

uint64_t cast_entry(void* address, uint64_t source, uint64_t type) {
  return hand_over(cast(current_thread(), address, View::from_bits(source), View::from_bits(type)));
}

template <char code>
uint64_t text_entry(const char* address, int count) {
  Thread& thread = current_thread();
  if (count < -1) return hand_over(thread.raise(SystemError, "Negative size passed to string_at"));
  if (address == nullptr && count != 0)
    return hand_over(thread.raise(ValueError, "NULL pointer access"));
  return hand_over(load_text(thread, code, address, count < 0 ? INT64_MAX : count, count < 0));
}

const Member functions[] = {
    function<&open_library>("dlopen(name, flag=0, /)", "Load a library, and return its handle."),
    function<&close_library>("dlclose(handle, /)", "Unload a library."),
    function<&look_up>("dlsym(handle, name, /)", "The address of a name in a library."),
    function<&call_address>("call_function(func, arguments, /)",
                            "Call the function at an address."),
    function<&call_address>("call_cdeclfunction(func, arguments, /)",
                            "Call the function at an address."),
    function<&get_errno>("get_errno()", "The private copy of errno."),
    function<&set_errno>("set_errno(value, /)", "Set that copy, and return its old value."),
    function<&size_of>("sizeof(obj_or_type, /)", "The size in bytes."),
    function<&alignment_of>("alignment(obj_or_type, /)", "The alignment in bytes."),
    function<&describe_buffer>("buffer_info(obj_or_type, /)", "The format, dimensions and shape."),
    function<&address_of>("addressof(obj, /)", "The address of an instance's memory."),
    function<&by_reference>("byref(obj, offset=0, /)", "That address, for use as an argument."),
    function<&pointer_class>("POINTER(type, /)", "The type of pointers to a type."),
    function<&make_pointer>("pointer(obj, /)", "A pointer to an instance."),
    function<&resize>("resize(obj, size, /)", "Give an instance more memory."),
    function<&unpickle>("_unpickle(type, state, /)", "Rebuild a pickled instance."),
    function<&object_at>("PyObj_FromPtr(address, /)", "The object at an address."),
    function<&count_reference<&retain>>("Py_INCREF(obj, /)", "Add a reference to the object."),
    function<&count_reference<&release>>("Py_DECREF(obj, /)", "Take such a reference away."),
};

constexpr NamedConstant constants[] = {C_CONSTANT(RTLD_LOCAL),
                                       C_CONSTANT(RTLD_GLOBAL),
                                       {"FUNCFLAG_CDECL", cdecl_flag},
                                       {"FUNCFLAG_PYTHONAPI", python_api_flag},
                                       {"FUNCFLAG_USE_ERRNO", errno_flag},
                                       {"FUNCFLAG_USE_LASTERROR", last_error_flag},
                                       {"CTYPES_MAX_ARGCOUNT", most_arguments},
                                       {"SIZEOF_TIME_T", sizeof(time_t)}};

Status populate(Thread& thread, Module& module) {
  TRY(libffi().require(thread, "ctypes"));
  for (const Kind kind :
       {Kind::Simple, Kind::Array, Kind::Pointer, Kind::Function, Kind::Structure, Kind::Union})
    module.add(family_of_kind(kind).base);
  add_constants(module, constants);
  module.add("__version__", make_str("1.1.0"));
  module.add("_pointer_type_cache", pointer_classes());
  const auto add_entry = [&](const char* name, auto* entry) {
    module.add(name, from_address(reinterpret_cast<void*>(entry)));
  };
  add_entry("_memmove_addr", &memmove);
  add_entry("_memset_addr", &memset);
  add_entry("_cast_addr", &cast_entry);
  add_entry("_string_at_addr", &text_entry<'c'>);
  add_entry("_wstring_at_addr", &text_entry<'u'>);
  return argument_error.add_to(thread, module, Exception);
}

}  // namespace
}  // namespace ctypes

extern const NativeModule ctypes_module{"_ctypes", "C's types and functions, on libffi.",
                                        ctypes::functions, &ctypes::populate};

}  // namespace pyassay::modules
