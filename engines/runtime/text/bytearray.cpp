// The bytearray type. https://docs.python.org/3.12/library/stdtypes.html#bytearray-objects
#include "runtime/containers/common_members.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/text/byte_strings.hpp"
#include "runtime/text/strided.hpp"

namespace pyassay::runtime {
namespace {

// What a new block has beyond the bytes, their terminator included.
constexpr int64_t spare_bytes = 8;

Status check_resizable(Thread& thread, const ByteArray& array) {
  if (array.exports == 0) return {};
  return thread.raise(BufferError, "Existing exports of data: object cannot be re-sized");
}

// array[start:stop] = bytes, which are not the array's own.
Status splice(Thread& thread, ByteArray& array, int64_t start, int64_t stop,
              std::string_view bytes) {
  const int64_t growth = static_cast<int64_t>(bytes.size()) - (stop - start);
  const int64_t tail = array.size() - stop;
  if (growth > 0) {
    TRY(array.resize(thread, array.size() + growth));
    std::memmove(array.data() + stop + growth, array.data() + stop, tail);
  } else if (growth < 0) {
    TRY(check_resizable(thread, array));
    if (start == 0) {
      array.start -= growth;
    } else {
      std::memmove(array.data() + stop + growth, array.data() + stop, tail);
    }
    TRY(array.resize(thread, array.size() + growth));
  }
  std::memmove(array.data() + start, bytes.data(), bytes.size());
  return {};
}

Status clear(Thread& thread, ByteArray& self) { return self.resize(thread, 0); }

Status initialize(Thread& thread, ByteArray& self, View source, CodecName encoding,
                  CodecName errors) {
  TRY(clear(thread, self));
  return append_constructed(thread, self, "bytearray", source, encoding, errors);
}

Result<Ref<Str>> describe(Thread& thread, View self) {
  StrBuilder output;
  output.append(short_name_of(type_of(self)));
  output.append("(b");
  append_quoted(output, self);
  output.append(')');
  return output.finish(thread);
}

Result<Ref<Str>> as_text(Thread& thread, View self) {
  TRY(warn_of_mixing(thread, "str() on a bytearray instance"));
  return describe(thread, self);
}

Result<Value> compare_with(Thread& thread, ByteArray& self, View other, Comparison comparison) {
  if (is_equality(comparison) && is<Str>(other)) {
    TRY(warn_of_mixing(thread, "Comparison between bytearray and string"));
  }
  if (is_exactly<Bytes>(other) || is_exactly<ByteArray>(other)) {
    return boolean(holds(comparison, self.view(), Sequence(other).bytes()));
  }
  Buffer buffer;
  if (!has_buffer(other) || buffer.acquire(thread, other).failed()) {
    thread.take_exception();
    return NotImplemented;
  }
  return boolean(holds(comparison, self.view(), buffer.view()));
}

// A private copy of what may be assigned to a slice.
Result<Ref<ByteArray>> contents_to_assign(Thread& thread, View value) {
  if (is<Str>(value) || has_index(value) || type_of(value).slot(Slot::Float)) {
    return thread.raise(TypeError,
                        "can assign only bytes, buffers, or iterables of ints in range(0, 256)");
  }
  Ref<ByteArray> contents = make<ByteArray>();
  TRY(append_contents(thread, *contents, "bytearray", value));
  return contents;
}

// An empty value deletes.
Status assign_slice(Thread& thread, ByteArray& self, const Slice& slice, View value) {
  const SliceBounds given = TRY(slice.unpack(thread));
  const Value source = !value || is_exactly<Bytes>(value)
                           ? Value(value)
                           : Value(TRY(contents_to_assign(thread, value)));
  const std::string_view bytes = source ? Sequence(source).bytes() : "";
  const SliceBounds bounds = given.within(self.size());
  if (bounds.step == 1) {
    return splice(thread, self, bounds.start, bounds.start + bounds.count, bytes);
  }
  if (bytes.empty()) {
    TRY(check_resizable(thread, self));
    return self.resize(thread, remove_strided(self.data(), self.size(), 1, bounds));
  }
  if (static_cast<int64_t>(bytes.size()) != bounds.count) {
    return thread.raise(ValueError,
                        "attempt to assign bytes of size {} to extended slice of size {}",
                        bytes.size(), bounds.count);
  }
  for (int64_t i = 0; i < bounds.count; ++i) self.data()[bounds.start + i * bounds.step] = bytes[i];
  return {};
}

Status assign(Thread& thread, ByteArray& self, View key, View value) {
  if (is_exactly<Slice>(key)) return assign_slice(thread, self, as<Slice>(key), value);
  if (!key.is_small_int() && !has_index(key)) {
    return thread.raise(TypeError, "bytearray indices must be integers or slices, not {}",
                        type_name(key));
  }
  int64_t index = key.is_small_int() ? key.small_int() : TRY(to_size(thread, key, &IndexError));
  const uint8_t byte = value ? TRY(to_byte(thread, value)) : 0;
  if (index < 0) index += self.size();
  if (index < 0 || index >= self.size()) {
    return thread.raise(IndexError, "bytearray index out of range");
  }
  if (!value) return splice(thread, self, index, index + 1, "");
  self.data()[index] = static_cast<char>(byte);
  return {};
}

Status delete_at(Thread& thread, ByteArray& self, View key) {
  return assign(thread, self, key, {});
}

Result<Value> append_in_place(Thread& thread, ByteArray& self, View other) {
  Operand tail;
  TRY(load_addend(thread, tail, self, other));
  TRY(self.append(thread, tail.bytes()));
  return self;
}

Result<Value> repeat_in_place(Thread& thread, ByteArray& self, int64_t count) {
  const int64_t size = self.size();
  int64_t total = 0;
  if (count > 0 && __builtin_mul_overflow(size, count, &total)) return thread.raise_no_memory();
  TRY(self.resize(thread, total));
  repeat_bytes(self.data(), size, total);
  return self;
}

Status insert(Thread& thread, ByteArray& self, int64_t index, View item) {
  const auto byte = static_cast<char>(TRY(to_byte(thread, item)));
  const int64_t at = resolve_negative(index, index, self.size()).first;
  return splice(thread, self, at, at, {&byte, 1});
}

Status append_byte(Thread& thread, ByteArray& self, View item) {
  const auto byte = static_cast<char>(TRY(to_byte(thread, item)));
  return self.append(thread, {&byte, 1});
}

Status extend(Thread& thread, ByteArray& self, View source) {
  if (is_exactly<Bytes>(source)) return self.append(thread, as<Bytes>(source).view());
  if (!has_buffer(source) && !is_iterable(source)) {
    return thread.raise(TypeError, "can't extend bytearray with {}", type_name(source));
  }
  const Value items = has_buffer(source) ? Value(source) : TRY(iterate(thread, source));
  // The estimate is not used, but an exception from it must be seen.
  if (!has_buffer(source)) TRY(length_hint(thread, source, 0));
  const Ref<ByteArray> contents = make<ByteArray>();
  TRY(append_contents(thread, *contents, "bytearray", items));
  return self.append(thread, contents->view());
}

Result<int> pop(Thread& thread, ByteArray& self, int64_t index) {
  if (self.size() == 0) return thread.raise(IndexError, "pop from empty bytearray");
  if (index < 0) index += self.size();
  if (index < 0 || index >= self.size()) return thread.raise(IndexError, "pop index out of range");
  const int byte = self[index];
  TRY(index == self.size() - 1 ? self.resize(thread, index)
                               : splice(thread, self, index, index + 1, ""));
  return byte;
}

Status remove(Thread& thread, ByteArray& self, View item) {
  const char32_t byte = TRY(to_byte(thread, item));
  const int64_t index = find_first(self.view(), byte);
  if (index < 0) return thread.raise(ValueError, "value not found in bytearray");
  return splice(thread, self, index, index + 1, "");
}

void reverse(Thread&, ByteArray& self) { std::reverse(self.data(), self.data() + self.size()); }
Result<Ref<ByteArray>> copy(Thread& thread, ByteArray& self) {
  return make_bytearray(thread, self.view());
}

Result<Value> reduce_for(Thread& thread, ByteArray& self, int protocol) {
  const Value state = TRY(call_method(thread, self, "__getstate__"_name));
  Ref<Tuple> arguments = empty_tuple();
  if (self.size() > 0 && protocol < 3) {
    const Ref<Str> text = TRY(copy_to_str(thread, self.view()));
    arguments = make_tuple({text, "latin-1"_name});
  } else if (self.size() > 0) {
    const Ref<Bytes> bytes = TRY(copy_to_bytes(thread, self.view()));
    arguments = make_tuple({bytes});
  }
  return make_tuple({type_of(self), arguments, state});
}
Result<Value> reduce(Thread& thread, ByteArray& self) { return reduce_for(thread, self, 2); }

int64_t allocated(Thread&, ByteArray& self) { return self.capacity; }
size_t size_in_memory(Thread&, ByteArray& self) { return sizeof(ByteArray) + self.capacity; }

Status get_buffer(Thread& thread, ByteArray& self, BufferInfo& info, int flags) {
  ++self.exports;
  return info.fill(thread, self.data(), self.size(), false, flags);
}
void release_buffer(Thread&, ByteArray& self, BufferInfo&) { --self.exports; }

const Member members[] = {
    empty_constructor<ByteArray>(),
    initializer<&initialize, "bytearray(source=?, encoding=?, errors=?)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Str, &as_text>(),
    slot<Slot::Compare, &compare_with>(),
    slot<Slot::SetItem, &assign>(),
    slot<Slot::DeleteItem, &delete_at>(),
    slot<Slot::InPlaceConcatenate, &append_in_place>(),
    slot<Slot::InPlaceRepeat, &repeat_in_place>(),
    slot<Slot::GetBuffer, &get_buffer>(),
    slot<Slot::ReleaseBuffer, &release_buffer>(),
    method<&append_byte>("append(item, /)", "Add a byte at the end."),
    method<&extend>("extend(iterable_of_ints, /)", "Add bytes at the end."),
    method<&insert>("insert(index, item, /)", "Add a byte before a position."),
    method<&pop>("pop(index=-1, /)", "Remove a byte and return it."),
    method<&remove>("remove(value, /)", "Remove the first such byte."),
    method<&clear>("clear()", "Remove every byte."),
    method<&reverse>("reverse()", "Reverse the bytes in place."),
    method<&copy>("copy()", "A new bytearray with the same bytes."),
    method<&reduce>("__reduce__()", "What pickle needs to rebuild the array."),
    method<&reduce_for>("__reduce_ex__(proto=0, /)", "What pickle needs to rebuild the array."),
    method<&allocated>("__alloc__()", "How many bytes are set aside for the contents."),
    method<&size_in_memory>("__sizeof__()", "The size in memory, in bytes."),
};

}  // namespace

Type ByteArray::type{
    layout_of<ByteArray>,
    "bytearray",
    members,
    {.flags = type_flag::subclassable | type_flag::match_self,
     .doc = "bytearray(source): mutable bytes from ints, a buffer, a size, or encoded text.",
     .more_members = {
         searching_members.of(Flavor::ByteArray), splitting_members.of(Flavor::ByteArray),
         reshaping_members.of(Flavor::ByteArray), byte_string_members.of(Flavor::ByteArray)}}};

ByteArray::~ByteArray() {
  if (block != nullptr) deallocate(block, capacity);
}

Status ByteArray::resize(Thread& thread, int64_t size) {
  if (size == length) return {};
  TRY(check_resizable(thread, *this));
  if (size > int64_t{1} << 56) return thread.raise_no_memory();
  const bool fits = block != nullptr && size < capacity - (start - block);
  if (!fits || size + 64 < capacity / 4) {
    const int64_t room = std::max(size, std::min(size, length) * 3 / 2) + spare_bytes;
    char* const fresh = static_cast<char*>(
        room <= int64_t{largest_recycled_block} ? allocate(room) : try_allocate(room));
    if (fresh != nullptr) {
      std::memcpy(fresh, start, std::min(size, length));
      if (block != nullptr) deallocate(block, capacity);
      block = start = fresh;
      capacity = room;
    } else if (!fits) {
      return thread.raise_no_memory();
    }
  }
  length = size;
  start[length] = 0;
  return {};
}

Status ByteArray::append(Thread& thread, std::string_view bytes) {
  const int64_t end = length;
  const int64_t size = end + static_cast<int64_t>(bytes.size());
  if (exports == 0 && block != nullptr && size < capacity - (start - block)) [[likely]] {
    length = size;
    start[size] = 0;
  } else {
    TRY(resize(thread, size));
  }
  copy_bytes(start + end, bytes.data(), bytes.size());
  return {};
}

Result<Ref<ByteArray>> make_bytearray(Thread& thread, std::string_view content) {
  Ref<ByteArray> result = make<ByteArray>();
  if (content.empty() || content.size() >= largest_recycled_block / 2) {
    TRY(result->append(thread, content));
    return result;
  }
  result->length = std::ssize(content);
  result->capacity = result->length + spare_bytes;
  result->block = result->start = static_cast<char*>(allocate(result->capacity));
  copy_bytes(result->start, content.data(), content.size());
  result->start[content.size()] = 0;
  return result;
}

}  // namespace pyassay::runtime
