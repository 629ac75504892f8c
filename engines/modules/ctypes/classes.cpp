// The metaclasses, which turn `_type_` and `_length_` into a CType.
#include <algorithm>

#include "modules/ctypes/ctypes.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/type_details.hpp"
#include "runtime/objects/weak_reference.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::modules::ctypes {
namespace {

Str& c_type_key() { return "__c_type__"_name; }

// Bypasses the metaclass's own __setattr__.
Status set_plainly(Thread& thread, Type& type, Str& name, View value) {
  return Type::type.slot<Slot::SetAttribute>()(thread, type, name, value);
}

Result<Value> make_subclass(Thread& thread, Kind kind, std::string_view name, Dict& contents) {
  Family& family = family_of_kind(kind);
  return call(thread, family.metaclass, make_str(name), make_tuple({family.base}), contents);
}

// Simple types

Ref<CType> make_simple(char code, bool is_swapped) {
  Ref<CType> c_type = make<CType>(Kind::Simple, size_of_code(code), size_of_code(code));
  c_type->code = code;
  c_type->is_swapped = is_swapped;
  c_type->has_pointers = std::string_view("zZPO").find(code) != std::string_view::npos;
  // With a byte order, the struct module's `l` has four bytes.
  const char shown = code == 'l' ? 'q' : code == 'L' ? 'Q' : code;
  c_type->format = {(std::endian::native == std::endian::big) != is_swapped ? '>' : '<', shown};
  return c_type;
}

Status add_swapped_twin(Thread& thread, Type& type, char code) {
  constexpr bool is_big = std::endian::native == std::endian::big;
  const Ref<Dict> contents = type.dict().copy();
  for (Str* own : {&"__dict__"_name, &"__weakref__"_name}) contents->remove(*own);
  const Value parts[] = {make_str(fmt::format("{}_{}", type.name(), is_big ? "le" : "be")),
                         type.bases(), contents};
  const Value twin = TRY(type_new(thread, type_of(type), {parts, std::ssize(parts)}));
  const Ref<CType> c_type = make_simple(code, true);
  c_type->is_fundamental = true;
  TRY(attach(thread, as<Type>(twin), *c_type));
  for (Type* each : {&type, &as<Type>(twin)}) {
    TRY(set_plainly(thread, *each, "__ctype_be__"_name, is_big ? View(type) : View(twin)));
    TRY(set_plainly(thread, *each, "__ctype_le__"_name, is_big ? View(twin) : View(type)));
  }
  return {};
}

const Member string_converter =
    function<&from_parameter>("from_param(cls, value, /)", "The value, ready to be passed.");

Result<Ref<CType>> describe_simple(Thread& thread, Type& type) {
  const Value given = TRY(get_optional_attribute(thread, type, "_type_"_name));
  if (!given) return thread.raise(AttributeError, "class must define a '_type_' attribute");
  if (!is<Str>(given))
    return thread.raise(TypeError, "class must define a '_type_' string attribute");
  if (as<Str>(given).size() != 1) {
    return thread.raise(
        ValueError, "class must define a '_type_' attribute which must be a string of length 1");
  }
  const char code = as<Str>(given).is_ascii ? as<Str>(given).latin1()[0] : '\0';
  if (size_of_code(code) == 0) {
    return thread.raise(AttributeError,
                        "class must define a '_type_' attribute which must be\n"
                        "a single character string containing one of 'cbBhHiIlLdfuzZqQPOv?g'.");
  }
  Ref<CType> c_type = make_simple(code, false);
  c_type->is_fundamental = type.base == &family_of_kind(Kind::Simple).base;
  // These have it as a class method too, for subclasses that call super().
  if (c_type->is_fundamental && c_type->has_pointers && code != 'O' &&
      !type.dict().find("from_param"_name)) {
    const Value converter = make<NativeFunction>(&string_converter.native);
    TRY(set_plainly(thread, type, "from_param"_name,
                    TRY(call(thread, ClassMethod::type, converter))));
  }
  if (c_type->is_fundamental && std::string_view("hHiIlLqQfd").find(code) != std::string_view::npos)
    TRY(add_swapped_twin(thread, type, code));
  return c_type;
}

// Arrays and pointers

Result<Ref<CType>> describe_array(Thread& thread, Type& type) {
  const Value given = TRY(get_optional_attribute(thread, type, "_length_"_name));
  if (!given) return thread.raise(AttributeError, "class must define a '_length_' attribute");
  if (!is_int(given)) return thread.raise(TypeError, "The '_length_' attribute must be an integer");
  if (sign_of_int(given) < 0)
    return thread.raise(ValueError, "The '_length_' attribute must not be negative");
  const std::optional<int64_t> length = int_as_int64(given);
  if (!length) return thread.raise(OverflowError, "The '_length_' attribute is too large");
  const Value item_class = TRY(get_optional_attribute(thread, type, "_type_"_name));
  if (!item_class) return thread.raise(AttributeError, "class must define a '_type_' attribute");
  CType* const item = c_type_of(item_class);
  if (item == nullptr) return thread.raise(TypeError, "_type_ must have storage info");
  if (item->size > 0 && *length > INT64_MAX / item->size)
    return thread.raise(OverflowError, "array too large");
  item->is_final = true;
  Ref<CType> c_type = make<CType>(Kind::Array, item->size * *length, item->alignment, *length);
  c_type->item = as<Type>(item_class);
  c_type->has_pointers = item->has_pointers;
  c_type->format = item->format;
  c_type->shape = item->shape;
  c_type->shape.insert(c_type->shape.begin(), *length);
  return c_type;
}

Status aim(Thread& thread, CType& pointer, View target) {
  if (!is<Type>(target)) return thread.raise(TypeError, "_type_ must be a type");
  if (c_type_of(target) == nullptr) return thread.raise(TypeError, "_type_ must have storage info");
  pointer.item = as<Type>(target);
  return {};
}

Result<Ref<CType>> describe_pointer(Thread& thread, Type& type) {
  // It keeps its target, and what that keeps.
  Ref<CType> c_type =
      make<CType>(Kind::Pointer, int64_t{sizeof(void*)}, int64_t{alignof(void*)}, 1);
  c_type->has_pointers = true;
  if (const Value target = TRY(get_optional_attribute(thread, type, "_type_"_name))) {
    TRY(aim(thread, *c_type, target));
    c_type->format = "&" + c_type_of(target)->format_with_shape();
  }
  return c_type;
}

Result<CType*> complete(Thread& thread, Type& type) {
  if (CType* const c_type = c_type_of(type)) return c_type;
  return thread.raise(TypeError, "abstract class");
}

Status set_target(Thread& thread, Type& self, View target) {
  TRY(aim(thread, *TRY(complete(thread, self)), target));
  return set_plainly(thread, self, "_type_"_name, target);
}

// What every metaclass has

Result<Value> array_class(Thread& thread, Type& item, int64_t length) {
  if (length < 0) return thread.raise(ValueError, "Array length must be >= 0, not {}", length);
  const Ref<CType> c_type = c_type_of(item);
  if (!c_type) return thread.raise(TypeError, "_type_ must have storage info");
  if (!c_type->arrays) c_type->arrays = make_dict();
  const Value key = make_int(length);
  const View known = TRY(c_type->arrays->find(thread, key));
  if (known && as<WeakReference>(known).referent != nullptr)
    return *as<WeakReference>(known).referent;
  const Ref<Dict> contents = make_dict();
  contents->set("_length_"_name, key);
  contents->set("_type_"_name, item);
  Value made = TRY(make_subclass(thread, Kind::Array,
                                 fmt::format("{}_Array_{}", item.name(), length), *contents));
  TRY(c_type->arrays->set(thread, key, TRY(refer_weakly(thread, WeakReference::type, made, {}))));
  return made;
}

Result<Ref<Data>> at_address(Thread& thread, Type& self, char* address) {
  Ref<Data> made = TRY(make_data(thread, self, address));
  if (address == nullptr) return thread.raise(ValueError, "NULL pointer access");
  return made;
}

Result<Ref<Data>> from_number(Thread& thread, Type& self, View address) {
  return at_address(thread, self, TRY(to_address(thread, address)));
}

Result<Ref<Data>> in_library(Thread& thread, Type& self, View library, const CString& name) {
  return at_address(thread, self, TRY(find_symbol(thread, library, name.c_str(), ValueError)));
}

Result<char*> place_in(Thread& thread, Type& type, const Buffer& buffer, int64_t offset) {
  const int64_t size = TRY(complete(thread, type))->size;
  if (offset < 0) return thread.raise(ValueError, "offset cannot be negative");
  if (size <= buffer.size() - offset) return buffer.data() + offset;
  return thread.raise(ValueError, "Buffer size too small ({} instead of at least {} bytes)",
                      buffer.size(), static_cast<uint64_t>(size) + offset);
}

Result<Ref<Data>> from_buffer(Thread& thread, Type& self, View exporter, int64_t offset) {
  const Value view = TRY(make_memoryview(thread, exporter));
  Buffer buffer;
  TRY(buffer.acquire(thread, view, buffer_flag::full_read_only));
  if (buffer.info().is_read_only)
    return thread.raise(TypeError, "underlying buffer is not writable");
  if (!buffer.info().is_contiguous('C'))
    return thread.raise(TypeError, "underlying buffer is not C contiguous");
  Ref<Data> made = TRY(make_data(thread, self, TRY(place_in(thread, self, buffer, offset))));
  // A dict, so that setting the value of a simple type does not let go of the view.
  made->kept = make_dict();
  keep(*made, -1, view);
  return made;
}

Result<Ref<Data>> from_copy(Thread& thread, Type& self, Buffer& buffer, int64_t offset) {
  const char* const source = TRY(place_in(thread, self, buffer, offset));
  Ref<Data> made = TRY(make_data(thread, self));
  std::memcpy(made->address, source, made->size);
  return made;
}

const Member common_rows[] = {
    slot<Slot::Repeat, &array_class>(),
    method<&from_parameter>("from_param(value, /)", "The value, ready to be passed as this type."),
    method<&from_number>("from_address(address, /)", "An instance that uses the memory there."),
    method<&in_library>("in_dll(library, name, /)", "An instance for a library's variable."),
    method<&from_buffer>("from_buffer(source, offset=0, /)", "An instance that shares a buffer."),
    method<&from_copy>("from_buffer_copy(source, offset=0, /)",
                       "An instance with a buffer's bytes."),
};
constexpr Members common_members = common_rows;

const Member simple_class_members[] = {slot<Slot::New, &new_class<&describe_simple>>()};
const Member array_class_members[] = {slot<Slot::New, &new_class<&describe_array>>()};
const Member function_class_members[] = {slot<Slot::New, &new_class<&describe_function>>()};
const Member pointer_class_members[] = {
    slot<Slot::New, &new_class<&describe_pointer>>(),
    method<&set_target>("set_type(type, /)", "Say what an incomplete pointer type points to."),
};

// By Kind.
struct Families {
  Families() { initialize_native_types(); }
  Family each[6] = {
      {"_ctypes.PyCSimpleType", simple_class_members, "_ctypes._SimpleCData", simple_members},
      {"_ctypes.PyCArrayType", array_class_members, "_ctypes.Array", array_members},
      {"_ctypes.PyCPointerType", pointer_class_members, "_ctypes._Pointer", pointer_members},
      {"_ctypes.PyCFuncPtrType", function_class_members, "_ctypes.CFuncPtr", function_members,
       layout_of<Function>},
      {"_ctypes.PyCStructType", record_class_members, "_ctypes.Structure", record_members},
      {"_ctypes.UnionType", record_class_members, "_ctypes.Union", record_members}};
};

}  // namespace

Type CType::type{layout_of<CType>, "_ctypes.CType", {}};

Family::Family(const char* metaclass_name, Members class_members, const char* name, Members members,
               const Layout& layout)
    : metaclass(layout_of<Type>, metaclass_name, class_members,
                {.base = &Type::type,
                 .flags = type_flag::subclassable,
                 .more_members = {&common_members}}),
      base(layout, name, members, {.base = &Data::type, .flags = type_flag::subclassable}) {
  base.actual_type = &metaclass;
}

Family& family_of_kind(Kind kind) {
  return interpreter.state.of<Families>().each[static_cast<int>(kind)];
}

std::string CType::format_with_shape() const {
  std::string dimensions;
  for (const int64_t count : shape)
    dimensions += fmt::format("{}{}", dimensions.empty() ? '(' : ',', count);
  return dimensions + (shape.empty() ? "" : ")") + format;
}

CType* c_type_of(View type) {
  if (!is<Type>(type)) return nullptr;
  CType* const c_type = try_as_exactly<CType>(as<Type>(type).dict().find(c_type_key()));
  // A program could have copied it into another class.
  return c_type != nullptr && as<Type>(type).is_subtype_of(family_of_kind(c_type->kind).base)
             ? c_type
             : nullptr;
}

char item_code_of(const CType& c_type) {
  const CType* const item = c_type_of(c_type.item);
  return item != nullptr ? item->code : '\0';
}

Status attach(Thread& thread, Type& type, CType& c_type) {
  return set_plainly(thread, type, c_type_key(), c_type);
}

Result<Value> make_c_class(Thread& thread, View metaclass, const Arguments& arguments,
                           Describer describe) {
  Value made = TRY(type_new(thread, metaclass, arguments));
  // A more derived metaclass may have been asked to do all this.
  if (!is<Type>(made) || (View(type_of(made)) != metaclass && c_type_of(made) != nullptr))
    return made;
  if (const Ref<CType> c_type = TRY(describe(thread, as<Type>(made))))
    TRY(attach(thread, as<Type>(made), *c_type));
  return made;
}

Dict& pointer_classes() {
  struct Cache {
    Ref<Dict> by_target = make_dict();
  };
  return *interpreter.state.of<Cache>().by_target;
}

Result<Value> pointer_class(Thread& thread, View target) {
  if (const View known = TRY(pointer_classes().find(thread, target))) return known;
  if (!is<Type>(target) && !is_exactly<Str>(target))
    return thread.raise(TypeError, "must be a ctypes type");
  const Ref<Dict> contents = make_dict();
  if (is<Type>(target)) contents->set("_type_"_name, target);
  const std::string name =
      is<Type>(target) ? std::string(as<Type>(target).name()) : as<Str>(target).utf8();
  Value made = TRY(make_subclass(thread, Kind::Pointer, "LP_" + name, *contents));
  // SetPointerType() looks for an incomplete one under its id.
  TRY(pointer_classes().set(thread, is<Type>(target) ? Value(target) : identity_of(made), made));
  return made;
}

}  // namespace pyassay::modules::ctypes
