// Arrays to and from bytes, text, lists, files and pickles.
#include "modules/array/array.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/codecs.hpp"
#include "runtime/text/text.hpp"

namespace pyassay::modules {
namespace {

using Kind = ItemFormat::Kind;

// Pickles number the ways in which a machine may store items: these, and then four of text.
constexpr ItemFormat machine_formats[] = {{Kind::Unsigned, 1}, {Kind::Signed, 1},
                                          {Kind::Unsigned, 2}, {Kind::Unsigned, 2, ByteOrder::Big},
                                          {Kind::Signed, 2},   {Kind::Signed, 2, ByteOrder::Big},
                                          {Kind::Unsigned, 4}, {Kind::Unsigned, 4, ByteOrder::Big},
                                          {Kind::Signed, 4},   {Kind::Signed, 4, ByteOrder::Big},
                                          {Kind::Unsigned, 8}, {Kind::Unsigned, 8, ByteOrder::Big},
                                          {Kind::Signed, 8},   {Kind::Signed, 8, ByteOrder::Big},
                                          {Kind::Float, 4},    {Kind::Float, 4, ByteOrder::Big},
                                          {Kind::Float, 8},    {Kind::Float, 8, ByteOrder::Big}};
constexpr const char* machine_encodings[] = {"utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"};
constexpr int number_formats = std::size(machine_formats);

int machine_format_of(ItemFormat item) {
  int index = 0;
  while (machine_formats[index].kind != item.kind || machine_formats[index].size != item.size)
    ++index;
  return index;
}
int machine_format_of(const Array& array) {
  return array.code == 'u' ? number_formats + 2 : machine_format_of(array.item);
}

// The type code for items that another machine stored in `format`.
char code_for(ItemFormat format, char fallback) {
  for (const char code : std::string_view("bBhHiIqQ")) {
    if (machine_format_of(native_item_format(code)) == machine_format_of(format)) return code;
  }
  return fallback;
}

Result<Value> reconstruct(Thread& thread, View type, Str& code, int format, View stored) {
  if (!is<Type>(type)) {
    return thread.raise(TypeError, "first argument must be a type object, not {}", type_name(type));
  }
  if (!as<Type>(type).is_subtype_of(Array::type)) {
    return thread.raise(TypeError, "{} is not a subtype of array.array", as<Type>(type).name());
  }
  if (code.size() != 1)
    return thread.raise(TypeError, "second argument must be a unicode character");
  Ref<Array> array = TRY(make_array(thread, as<Type>(type), code[0]));
  if (format < 0 || format >= number_formats + std::ssize(machine_encodings)) {
    return thread.raise(ValueError, "third argument must be a valid machine format code.");
  }
  if (!is<Bytes>(stored)) {
    return thread.raise(TypeError, "fourth argument should be bytes, not {}", type_name(stored));
  }
  const std::string_view bytes = as<Bytes>(stored).view();
  if (format == machine_format_of(*array)) {
    TRY(append_bytes(thread, *array, stored));
  } else if (format >= number_formats) {
    const Ref<Str> text =
        TRY(decode(thread, bytes, machine_encodings[format - number_formats], "surrogatepass"));
    TRY(array->extend(thread, text));
  } else {
    const ItemFormat item = machine_formats[format];
    if (bytes.size() % item.size != 0) {
      return thread.raise(ValueError, "string length is not a multiple of itemsize");
    }
    array = make_as<Array>(as<Type>(type), code_for(item, array->code));
    for (size_t i = 0; i < bytes.size(); i += item.size)
      TRY(array->append(thread, item.load(&bytes[i])));
  }
  return array;
}

Result<Ref<Bytes>> to_packed(Thread& thread, Array& self) {
  return copy_to_bytes(thread, self.bytes());
}

Result<Value> reduce(Thread& thread, Array& self, int64_t protocol) {
  const Value state = TRY(get_optional_attribute(thread, self, "__dict__"_name));
  const Ref<Str> code = make_character(self.code);
  // Older protocols have no bytes.
  if (protocol < 3) {
    const Ref<List> items = TRY(array_to_list(thread, self));
    return make_tuple({type_of(self), make_tuple({code, items}), state.or_none()});
  }
  const Value function = TRY(import_attribute(thread, "array", "_array_reconstructor"_name));
  const Ref<Bytes> bytes = TRY(to_packed(thread, self));
  return make_tuple({function,
                     make_tuple({type_of(self), code, make_int(machine_format_of(self)), bytes}),
                     state.or_none()});
}

// Adds all of the items or none.
Status append_list(Thread& thread, Array& self, View items) {
  if (!is<List>(items)) return thread.raise(TypeError, "arg must be list");
  const List& list = as<List>(items);
  const Ref<Array> packed = make<Array>(self.code);
  for (int64_t i = 0, size = list.size(); i < size; ++i) {
    TRY(packed->append(thread, Value(list[i])));
    if (list.size() != size)
      return thread.raise(RuntimeError, "list changed size during iteration");
  }
  return self.extend(thread, packed);
}

Status read_from(Thread& thread, Array& self, View file, int64_t count) {
  if (count < 0) return thread.raise(ValueError, "negative count");
  if (count > INT64_MAX / self.item.size) return thread.raise_no_memory();
  const int64_t size = count * self.item.size;
  const Value bytes = TRY(call_method(thread, file, "read"_name, make_int(size)));
  if (!is<Bytes>(bytes)) return thread.raise(TypeError, "read() didn't return bytes");
  TRY(append_bytes(thread, self, bytes));
  if (as<Bytes>(bytes).size() == size) return {};
  return thread.raise(EOFError, "read() didn't return enough bytes");
}

Status write_to(Thread& thread, Array& self, View file) {
  constexpr size_t block = size_t{64} * 1024;
  for (size_t done = 0, size = self.bytes().size(); done < std::min(size, self.bytes().size());
       done += block) {
    TRY(call_method(thread, file, "write"_name, make_bytes(self.bytes().substr(done, block))));
  }
  return {};
}

Status check_is_text(Thread& thread, const Array& array, const char* method) {
  if (array.code == 'u') return {};
  return thread.raise(ValueError, "{}() may only be called on unicode type arrays", method);
}

const Member members[] = {
    method<&append_bytes>("frombytes(buffer, /)", "Add items from their bytes."),
    method<&to_packed>("tobytes()", "The bytes of the items."),
    method<&append_list>("fromlist(list, /)", "Add all of a list's items, or on an error none."),
    method<&array_to_list>("tolist()", "The items as a list."),
    method<&append_text>("fromunicode(ustr, /)", "Add characters to an array of type 'u'."),
    method<&array_to_text>("tounicode()", "An array of type 'u' as a str."),
    method<&read_from>("fromfile(f, n, /)", "Add n items from a binary file."),
    method<&write_to>("tofile(f, /)", "Write the bytes of the items to a binary file."),
    method<&reduce>("__reduce_ex__(value, /)", "What pickle needs to rebuild the array."),
};

const Member functions[] = {
    function<&reconstruct>("_array_reconstructor(arraytype, typecode, mformat_code, items, /)",
                           "Rebuild a pickled array."),
};

}  // namespace

const Members array_conversions = members;
const Members array_functions = functions;

Status append_bytes(Thread& thread, Array& self, View source) {
  Buffer buffer;
  TRY(buffer.acquire(thread, source));
  if (buffer.info().item_size != 1)
    return thread.raise(TypeError, "a bytes-like object is required");
  if (buffer.size() % self.item.size != 0) {
    return thread.raise(ValueError, "bytes length not a multiple of item size");
  }
  return self.splice(thread, self.size(), self.size(), buffer.view());
}

Status append_text(Thread& thread, Array& self, Str& text) {
  TRY(check_is_text(thread, self, "fromunicode"));
  if (text.size() == 0) return {};
  TRY(self.resize(thread, self.size() + text.size()));
  copy_units(self.at(self.size() - text.size()), self.item.size, text);
  return {};
}

Result<Ref<List>> array_to_list(Thread& thread, Array& self) {
  Ref<List> list = make_list();
  TRY(list->reserve(thread, self.size()));
  for (int64_t i = 0; i < self.size(); ++i) TRY(list->append(thread, TRY(self.load(thread, i))));
  return list;
}

Result<Ref<Str>> array_to_text(Thread& thread, Array& self) {
  TRY(check_is_text(thread, self, "tounicode"));
  const Ref<List> characters = TRY(array_to_list(thread, self));
  return concatenate(thread, *characters);
}

}  // namespace pyassay::modules
