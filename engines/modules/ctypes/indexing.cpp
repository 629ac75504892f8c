// Arrays and pointers: their items, slices and contents.
#include <algorithm>

#include "modules/ctypes/ctypes.hpp"
#include "runtime/containers/sequences.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::modules::ctypes {
namespace {

// A pointer's index is not checked.
Result<char*> address_of_item(Thread& thread, Data& self, int64_t index) {
  char* const start = self.c_type->kind == Kind::Array ? self.address : self.read();
  const CType* const item = c_type_of(self.c_type->item);
  if (start == nullptr || item == nullptr) return thread.raise(ValueError, "NULL pointer access");
  return start + static_cast<int64_t>(static_cast<uint64_t>(index) * item->size);
}

Result<Value> read_item(Thread& thread, Data& self, int64_t index) {
  char* const address = TRY(address_of_item(thread, self, index));
  return read_part(thread, self, index, *self.c_type->item, address);
}

Status write_item(Thread& thread, Data& self, int64_t index, View value) {
  char* const address = TRY(address_of_item(thread, self, index));
  return write_part(thread, self, index, *Ref<Type>(self.c_type->item), address, value);
}

// Characters come as one bytes or str.
Result<Value> read_slice(Thread& thread, Data& self, const SliceBounds& bounds) {
  const char code = item_code_of(*self.c_type);
  if (code != 'c' && code != 'u') {
    Ref<List> items = make_list();
    for (int64_t i = 0; i < bounds.count; ++i)
      TRY(items->append(thread, TRY(read_item(thread, self, bounds.start + i * bounds.step))));
    return items;
  }
  if (bounds.step == 1 && bounds.count > 0)
    return load_text(thread, code, TRY(address_of_item(thread, self, bounds.start)), bounds.count,
                     false);
  std::string gathered;
  for (int64_t i = 0; i < bounds.count; ++i)
    gathered.append(TRY(address_of_item(thread, self, bounds.start + i * bounds.step)),
                    size_of_code(code));
  return load_text(thread, code, gathered.data(), bounds.count, false);
}

// Arrays

int64_t length_of(Thread&, Data& self) { return self.c_type->length; }

Result<int64_t> to_position(Thread& thread, Data& self, View key) {
  int64_t index = TRY(to_size(thread, key, &IndexError));
  if (resolve_index(index, self.c_type->length)) return index;
  return thread.raise(IndexError, "invalid index");
}

Result<SliceBounds> to_bounds(Thread& thread, Data& self, View key) {
  if (!is<Slice>(key)) return thread.raise(TypeError, "indices must be integers");
  return TRY(as<Slice>(key).unpack(thread)).within(self.c_type->length);
}

Result<Value> read_array(Thread& thread, Data& self, View key) {
  return has_index(key) ? read_item(thread, self, TRY(to_position(thread, self, key)))
                        : read_slice(thread, self, TRY(to_bounds(thread, self, key)));
}

Status write_array(Thread& thread, Data& self, View key, View value) {
  if (has_index(key)) return write_item(thread, self, TRY(to_position(thread, self, key)), value);
  const SliceBounds bounds = TRY(to_bounds(thread, self, key));
  if (TRY(length(thread, value)) != bounds.count)
    return thread.raise(ValueError, "Can only assign sequence of same size");
  for (int64_t i = 0; i < bounds.count; ++i)
    TRY(write_item(thread, self, bounds.start + i * bounds.step,
                   TRY(get_item(thread, value, make_int(i)))));
  return {};
}

Status refuse_removal(Thread& thread, Data& self, View) {
  return thread.raise(TypeError, "{} does not support item deletion",
                      self.c_type->kind == Kind::Array ? "Array" : "Pointer");
}

Status initialize_array(Thread& thread, Data& self, const Arguments& arguments) {
  for (int64_t i = 0; i < arguments.count; ++i)
    TRY(set_item(thread, self, make_int(i), arguments[i]));
  return {};
}

// Only arrays of characters have `value`, and only those of bytes have `raw`.
Result<char> text_code(Thread& thread, Data& self, bool is_raw) {
  const char code = item_code_of(*self.c_type);
  if (code == 'c' || (code == 'u' && !is_raw)) return code;
  return raise_no_attribute(thread, self, is_raw ? "raw"_name : "value"_name);
}

template <bool is_raw>
Result<Value> get_text(Thread& thread, Data& self) {
  const char code = TRY(text_code(thread, self, is_raw));
  return load_text(thread, code, self.address, self.size / size_of_code(code), !is_raw);
}

Status set_raw(Thread& thread, Data& self, View value) {
  TRY(text_code(thread, self, true));
  if (!value) return thread.raise(AttributeError, "cannot delete attribute");
  Buffer bytes;
  TRY(bytes.acquire(thread, value));
  if (bytes.size() > self.size) return thread.raise(ValueError, "byte string too long");
  std::memmove(self.address, bytes.data(), bytes.size());
  return {};
}

Status set_text(Thread& thread, Data& self, View value) {
  const char code = TRY(text_code(thread, self, false));
  if (!value) return thread.raise(TypeError, "can't delete attribute");
  if (code == 'c' ? !is<Bytes>(value) : !is<Str>(value)) {
    return thread.raise(TypeError, "{} expected instead of {} instance",
                        code == 'c' ? "bytes" : "unicode string", type_name(value));
  }
  const int64_t room = self.size / size_of_code(code);
  if ((code == 'c' ? as<Bytes>(value).size() : as<Str>(value).size()) > room)
    return thread.raise(ValueError, "{}string too long", code == 'c' ? "byte " : "");
  store_text(self.address, room, value);
  return {};
}

const Member array_rows[] = {
    slot<Slot::Initialize, &initialize_array>(),
    slot<Slot::Length, &length_of>(),
    slot<Slot::GetItem, &read_array>(),
    slot<Slot::SetItem, &write_array>(),
    slot<Slot::DeleteItem, &refuse_removal>(),
    class_method<&class_getitem>("__class_getitem__(item, /)", "For type hints."),
    attribute<&get_text<false>, &set_text>("value", "The characters up to the first zero."),
    attribute<&get_text<true>, &set_raw>("raw", "All the bytes."),
};

// Pointers

Result<Value> read_target(Thread& thread, Data& self, View key) {
  if (has_index(key)) return read_item(thread, self, TRY(to_size(thread, key, &IndexError)));
  if (!is<Slice>(key)) return thread.raise(TypeError, "Pointer indices must be integer");
  const Slice& slice = as<Slice>(key);
  SliceBounds bounds = TRY(slice.unpack(thread));
  if (slice.start.is_none() && bounds.step < 0)
    return thread.raise(ValueError, "slice start is required for step < 0");
  if (slice.stop.is_none()) return thread.raise(ValueError, "slice stop is required");
  const __int128 distance = (__int128{bounds.stop} - bounds.start) * (bounds.step < 0 ? -1 : 1);
  bounds.count =
      distance > 0 ? static_cast<int64_t>((distance - 1) / std::abs(bounds.step) + 1) : 0;
  return read_slice(thread, self, bounds);
}

Status write_target(Thread& thread, Data& self, View key, View value) {
  if (!has_index(key))
    return thread.raise(TypeError, "sequence index must be integer, not '{}'", type_name(key));
  return write_item(thread, self, TRY(to_size(thread, key, &IndexError)), value);
}

Result<Ref<Data>> get_contents(Thread& thread, Data& self) {
  char* const address = TRY(address_of_item(thread, self, 0));
  Ref<Data> target = TRY(make_data(thread, self.c_type->item, address));
  target->base = self;
  return target;
}

Status set_contents(Thread& thread, Data& self, View value) {
  if (!value) return thread.raise(TypeError, "Pointer does not support item deletion");
  const Ref<Type> wanted = self.c_type->item;
  if (!wanted) return thread.raise(TypeError, "Cannot create instance: has no _type_");
  if (!is<Data>(value) || !TRY(is_instance(thread, value, wanted)))
    return thread.raise(TypeError, "expected {} instead of {}", wanted->name(), type_name(value));
  self.point_to(as<Data>(value).address);
  keep(self, 1, value);
  keep(self, 0, kept_for(as<Data>(value)));
  return {};
}

Status initialize_pointer(Thread& thread, Data& self, const Arguments& arguments) {
  if (arguments.count > 1)
    return thread.raise(TypeError, "POINTER expected at most 1 argument, got {}", arguments.count);
  if (!self.c_type->item) return thread.raise(TypeError, "Cannot create instance: has no _type_");
  return arguments.count == 1 ? set_contents(thread, self, arguments[0]) : Status{};
}

bool is_not_null(Thread&, Data& self) { return self.read() != nullptr; }

const Member pointer_rows[] = {
    slot<Slot::Initialize, &initialize_pointer>(),
    slot<Slot::Bool, &is_not_null>(),
    slot<Slot::GetItem, &read_target>(),
    slot<Slot::SetItem, &write_target>(),
    slot<Slot::DeleteItem, &refuse_removal>(),
    attribute<&get_contents, &set_contents>("contents", "The object that it points to."),
};

}  // namespace

constinit const Members array_members = array_rows;
constinit const Members pointer_members = pointer_rows;

}  // namespace pyassay::modules::ctypes
