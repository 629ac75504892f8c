// What the parts of _ctypes share. https://docs.python.org/3.12/library/ctypes.html
//
// A C type is a Python class. Its metaclass works out a CType for it, which the class's dict keeps.
// An instance is a Data: an address, and the objects that the memory there points into.
#pragma once

#include <ffi.h>

#include <memory>

#include "modules/shared_library.hpp"

namespace pyassay::modules::ctypes {

struct Libffi : SharedLibrary {
  Libffi() : SharedLibrary({"libffi.so.8", "libffi.so.7"}) {}
  LIBRARY_FUNCTION(ffi_call);
  LIBRARY_FUNCTION(ffi_closure_alloc);
  LIBRARY_FUNCTION(ffi_closure_free);
  LIBRARY_FUNCTION(ffi_prep_cif);
  LIBRARY_FUNCTION(ffi_prep_cif_var);
  LIBRARY_FUNCTION(ffi_prep_closure_loc);
};
inline const Libffi& libffi() { return loaded<Libffi>(); }

inline constexpr ExceptionClass<"ctypes.ArgumentError"> argument_error;
inline constexpr int cdecl_flag = 1, python_api_flag = 4, errno_flag = 8, last_error_flag = 16;
inline constexpr int most_arguments = 1024;

enum class Kind : uint8_t { Simple, Array, Pointer, Function, Structure, Union };

// What a foreign function takes and gives. Each part is empty until it is declared.
struct Prototype {
  Value argument_types;
  // The from_param of each.
  Ref<Tuple> converters;
  Value result_type;
};

struct CType : Object {
  static Type type;
  Kind kind;
  int64_t size = 0;
  int64_t alignment = 0;
  // The items of an array or the fields of a structure; 0 if it can point into one object at most.
  int64_t length = 0;
  // The `_type_` of a simple type.
  char code = 0;
  bool is_swapped = false;
  // Derived straight from _SimpleCData, so that reading one gives a plain Python value.
  bool is_fundamental = false;
  bool has_pointers = false;
  // A structure has been used, and its fields can no longer be set.
  bool is_final = false;
  // What an array holds or a pointer points to.
  Ref<Type> item = {};
  // Of a structure or union, with those of its base first.
  Ref<List> fields = {};
  Prototype prototype = {};
  int flags = 0;
  // Weak references to the classes of arrays of this type, by length.
  Ref<Dict> arrays = {};
  // For the buffer protocol: the format of the innermost items, and an array's dimensions.
  std::string format = "B";
  std::vector<int64_t> shape = {};

  void trace(Tracer& tracer) {
    tracer(item, fields, arrays, prototype.argument_types, prototype.converters,
           prototype.result_type);
  }
  bool is_record() const { return kind == Kind::Structure || kind == Kind::Union; }
  // As a member of a structure or the target of a pointer has it.
  std::string format_with_shape() const;
};

// Null for anything but a complete class of ctypes.
CType* c_type_of(View type);
// The code of the simple type that an array holds or a pointer points to, or else 0.
char item_code_of(const CType& c_type);

struct Data : Object {
  static Type type;
  Ref<CType> c_type;
  char* address = nullptr;
  int64_t size = 0;
  // The object that this one is a part of, and which part.
  Ref<Data> base = {};
  int64_t index = 0;
  // In an object without a base: one object, or a dict of them by part.
  Value kept = {};
  // The memory that it owns, if any. resize() adds a block, since parts may still use the old one.
  std::vector<std::unique_ptr<void, void (*)(void*)>> blocks = {};

  void trace(Tracer& tracer) { tracer(c_type, base, kept); }
  template <class T = char*>
  T read() const {
    T value;
    std::memcpy(&value, address, sizeof value);
    return value;
  }
  void point_to(const void* target) { std::memcpy(address, &target, sizeof target); }
  Status allocate(Thread& thread, int64_t bytes);
};

struct Function : Data {
  // These take the place of the class's.
  Prototype prototype = {};
  Value error_check = {};
  Ref<Tuple> parameter_flags = {};
  void trace(Tracer& tracer) {
    Data::trace(tracer);
    tracer(prototype.argument_types, prototype.converters, prototype.result_type, error_check,
           parameter_flags);
  }
};

// Some of an integer's bits, or all of them if `count` is 0.
struct Bits {
  int count = 0;
  int shift = 0;
};

struct Field : Object {
  static Type type;
  Ref<Str> name;
  Ref<Type> field_type;
  int64_t offset = 0;
  int64_t index = 0;
  Bits bits = {};
  bool is_anonymous = false;
  void trace(Tracer& tracer) { tracer(field_type); }
};

// A value that is ready to be passed: what byref() and from_param() give.
struct Argument : Object {
  static Type type;
  char code;
  Value kept = {};
  char bytes[sizeof(long double)] = {};
  void trace(Tracer& tracer) { tracer(kept); }
};

// The metaclasses and abstract classes. They are made on import, to spare every other start-up.
struct Family {
  Family(const char* metaclass_name, Members class_members, const char* name, Members members,
         const Layout& layout = layout_of<Data>);
  Type metaclass;
  Type base;
};
Family& family_of_kind(Kind kind);
extern const Members simple_members, array_members, pointer_members, function_members,
    record_members, record_class_members;

// simple_values.cpp. Storing gives the object that the memory now points into, or None.

// 0 if there is no such code.
int size_of_code(char code);
Result<Value> load_simple(Thread& thread, char code, const char* address, bool is_swapped = false,
                          Bits bits = {});
Result<Value> store_simple(Thread& thread, char code, char* address, View value,
                           bool is_swapped = false, Bits bits = {});
// `code` is 'c' or 'u'. With `stops_at_zero`, `count` is the most that is read.
Result<Value> load_text(Thread& thread, char code, const char* address, int64_t count,
                        bool stops_at_zero);
// Adds a zero if there is room.
void store_text(char* address, int64_t room, View text);
Result<char*> to_address(Thread& thread, View number);
inline Value from_address(const void* address) {
  return make_unsigned_int(reinterpret_cast<uint64_t>(address));
}

// data.cpp

// With a null address it gets memory of its own.
Result<Ref<Data>> make_data(Thread& thread, View type, char* address = nullptr);
// The value of type `type` at `address`, which is part `index` of `whole`.
Result<Value> read_part(Thread& thread, Data& whole, int64_t index, Type& type, char* address,
                        Bits bits = {});
Status write_part(Thread& thread, Data& whole, int64_t index, Type& type, char* address, View value,
                  Bits bits = {});
// A copy of what a foreign function gave.
Result<Value> copy_out(Thread& thread, Type& type, const char* address);
void keep(Data& whole, int64_t index, View object);
// All that is kept for the object that `part` belongs to.
View kept_for(Data& part);

// classes.cpp

// Makes a class, and its CType with `describe`, unless that leaves it abstract by giving null.
using Describer = Result<Ref<CType>> (*)(Thread&, Type&);
Result<Value> make_c_class(Thread& thread, View metaclass, const Arguments& arguments,
                           Describer describe);
template <Describer describe>
Result<Value> new_class(Thread& thread, View metaclass, const Arguments& arguments) {
  return make_c_class(thread, metaclass, arguments, describe);
}
Status attach(Thread& thread, Type& type, CType& c_type);
Result<Value> pointer_class(Thread& thread, View target);
Dict& pointer_classes();

// arguments.cpp

Result<Value> from_parameter(Thread& thread, Type& type, View value);
Ref<Argument> refer_to(Data& target, int64_t offset = 0);
// An Argument, or the Data of a structure. `position` counts from 1.
Result<Value> to_argument(Thread& thread, View value, int64_t position);

// calls.cpp

// How libffi is to pass values. It owns the descriptions that it hands out.
class Passing {
 public:
  ffi_type* of_code(char code);
  ffi_type* of_type(const CType& c_type);
  // Needs `arguments` to be filled. The first `fixed` of them are declared, and the rest variadic.
  Status prepare(Thread& thread, ffi_type* result, size_t fixed);

  std::vector<ffi_type*> arguments;
  ffi_cif interface = {};

 private:
  struct Description {
    ffi_type type;
    std::vector<ffi_type*> elements;
  };
  std::vector<std::unique_ptr<Description>> descriptions_;
};

Result<Value> call_foreign(Thread& thread, void* function, Views values, const Prototype& prototype,
                           int flags);
// What get_errno() gives.
int& private_errno(Thread& thread);
// Makes `function` the address of code that calls `callable`.
Status make_callback(Thread& thread, Function& function, View callable);

// functions.cpp
Result<Ref<CType>> describe_function(Thread& thread, Type& type);
// The address of a name in an object with a `_handle`; raises `missing` if there is none.
Result<char*> find_symbol(Thread& thread, View library, const char* name, Type& missing);

}  // namespace pyassay::modules::ctypes
