// What the compiler can know of a value, and of the memory that an operation touches.
#pragma once

#include <algorithm>

#include "jit/settings.hpp"

namespace pyassay::jit {

// How a value is held.
enum class Form : uint8_t {
  Nothing,
  // As the runtime's View.
  Tagged,
  // A Python int in 64 bits, or a plain number or address.
  Int,
  Float,
  // A bool, as 0 or 1.
  Truth,
};

// A set of types. The bits above these stand for the classes that one graph has met.
using Types = uint64_t;
namespace types {
inline constexpr Types empty = 1, none = 2, false_bool = 4, true_bool = 8, small_int = 16,
                       inline_float = 32, other_immediate = 64, other_object = 128;
inline constexpr int first_class = 8;
inline constexpr Types bools = false_bool | true_bool, immediates = other_object - 1,
                       objects = ~immediates, anything = ~Types{0}, values = anything & ~empty;
}  // namespace types

constexpr bool is_within(Types some, Types all) { return (some & ~all) == 0; }

// Of a value that is no object; otherwise `other_object`.
constexpr Types kind_of(View value) {
  if (value.is_small_int()) return types::small_int;
  if (value.is_inline_float()) return types::inline_float;
  if (value.is_object()) return types::other_object;
  if (value.is_bool()) return value == True ? types::true_bool : types::false_bool;
  return value.is_none() ? types::none : value.empty() ? types::empty : types::other_immediate;
}

struct Knowledge {
  // For the forms Int and Float, `objects` among these says that boxing may need one.
  Types types = types::anything;
  // The range of an int. For another form, its bits if the two are equal.
  int64_t least = INT64_MIN;
  int64_t most = INT64_MAX;

  static constexpr Knowledge between(int64_t least, int64_t most) {
    return {types::small_int, least, most};
  }
  static constexpr Knowledge of_small_int() {
    return between(View::smallest_int, View::largest_int);
  }
  static constexpr Knowledge of_size() { return between(0, int64_t{1} << 56); }

  constexpr bool is_constant() const { return least == most; }
  constexpr bool is_impossible() const { return types == 0 || least > most; }
  constexpr bool lies_between(int64_t low, int64_t high) const {
    return least >= low && most <= high;
  }
  constexpr bool fits_small_int() const {
    return lies_between(View::smallest_int, View::largest_int);
  }
  // Either of the two holds, or both do.
  constexpr Knowledge operator|(const Knowledge& other) const {
    return {types | other.types, std::min(least, other.least), std::max(most, other.most)};
  }
  constexpr Knowledge operator&(const Knowledge& other) const {
    return {types & other.types, std::max(least, other.least), std::min(most, other.most)};
  }
  bool operator==(const Knowledge&) const = default;
};

// Kinds of memory. A write to one cannot change what was read from another. What never changes is
// in none of them.
using Places = uint64_t;
namespace places {
inline constexpr Places none = 0, list_length = 1, list_storage = 2, list_items = 4, cells = 8,
                        globals = 16, tables = 32, instance_header = 64, iterators = 128,
                        bytes = 256, generator_state = 512, generator_slots = 1024,
                        entry_values = 4096,
                        // What only a call that may run Python code changes.
    seldom = 2048, lists = list_length | list_storage | list_items, all = ~Places{0};
// What may change the value that a dict has for a key. Any dict may be a module's globals.
inline constexpr Places in_dicts = tables | entry_values | globals;
inline constexpr int first_attribute = 13;
inline constexpr Places attributes = all << first_attribute;

inline Places of_attribute(const Str& name) {
  const uint64_t hash = std::bit_cast<uint64_t>(&name) * 0x9e3779b97f4a7c15U >> 40;
  return Places{1} << (first_attribute + hash % (64 - first_attribute));
}
}  // namespace places

enum class Width : uint8_t { Word, Unsigned8, Signed8, Unsigned16, Signed16, Unsigned32, Signed32 };

// A member of one of the runtime's structs, or the items of an array.
struct Field {
  int32_t offset;
  Form form = Form::Tagged;
  Places place = places::none;
  Knowledge knowledge = {};
  Width width = Width::Word;
  // The bytes of each step of an index: 1, 2, 4 or 8.
  uint8_t scale = 8;
  // For a tagged field that always holds an object of just this type.
  Type* type = nullptr;

  constexpr Field at(int32_t further) const {
    Field moved = *this;
    moved.offset += further;
    return moved;
  }
  bool operator==(const Field&) const = default;
};

}  // namespace pyassay::jit
