// The layout of array.array, which the module's files share.
#pragma once

#include "modules/module.hpp"
#include "runtime/numbers/packed.hpp"

namespace pyassay::modules {

inline constexpr std::string_view type_codes = "bBuhHiIlLqQfd";

struct Array : Object {
  static Type type;
  char code;
  // For 'u' it describes the code points.
  ItemFormat item;
  char* items = nullptr;
  int64_t length = 0;
  int64_t capacity = 0;
  // Buffers that are held; while there are any, the size is fixed.
  int64_t exports = 0;

  explicit Array(char type_code);
  ~Array();

  int64_t size() const { return length; }
  char* at(int64_t index) const { return items + index * item.size; }
  std::string_view bytes() const { return {length > 0 ? items : "", size_t(length) * item.size}; }

  Result<Value> load(Thread& thread, int64_t index) const;
  // The bits of an item. May run Python code, which may resize the array.
  Result<uint64_t> pack(Thread& thread, View value) const;
  // New items are uninitialised.
  Status resize(Thread& thread, int64_t size);
  // Replaces items start..stop by `packed`, which is not this array's own memory.
  Status splice(Thread& thread, int64_t start, int64_t stop, std::string_view packed);
  Status append(Thread& thread, View value);
  Status extend(Thread& thread, View iterable);
};

// Refuses a code that is not in type_codes.
Result<Ref<Array>> make_array(Thread& thread, Type& type, char32_t code);

Status append_bytes(Thread& thread, Array& self, View source);
Status append_text(Thread& thread, Array& self, Str& text);
Result<Ref<List>> array_to_list(Thread& thread, Array& self);
Result<Ref<Str>> array_to_text(Thread& thread, Array& self);

// Conversion to and from bytes, text, lists, files and pickles.
extern const Members array_conversions, array_functions;

}  // namespace pyassay::modules
