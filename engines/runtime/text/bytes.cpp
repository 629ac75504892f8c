// The bytes type. https://docs.python.org/3.12/library/stdtypes.html#bytes-objects
#include "runtime/text/byte_strings.hpp"
#include "runtime/text/codecs.hpp"

#include <array>

namespace pyassay::runtime {
namespace {

PYASSAY_INLINE Ref<Bytes> build_in(void* block, int64_t length) {
  Ref<Bytes> result = construct_in<Bytes>(block, Bytes::type, false, length, -1);
  result->data()[length] = 0;
  return result;
}

PYASSAY_INLINE Ref<Bytes> allocate_copy(std::string_view content) {
  Ref<Bytes> result =
      build_in(allocate(sizeof(Bytes) + content.size() + 1), static_cast<int64_t>(content.size()));
  copy_bytes(result->data(), content.data(), content.size());
  return result;
}

// What __bytes__ returns, or null if there is no such method.
Result<Ref<Bytes>> convert_by_method(Thread& thread, View value) {
  if (is_exactly<Bytes>(value)) return as<Bytes>(value);
  Value result = TRY(call_special(thread, value, "__bytes__"_name));
  if (!result) return nullptr;
  if (is<Bytes>(result)) return as_ref<Bytes>(std::move(result));
  return thread.raise(TypeError, "__bytes__ returned non-bytes (type {})", type_name(result));
}

Result<Ref<Bytes>> convert(Thread& thread, View source, CodecName encoding, CodecName errors) {
  if (encoding && is<Str>(source)) {
    return encode(thread, as<Str>(source), *encoding, errors.or_strict());
  }
  if (source && !encoding && !errors) {
    if (is_exactly<ByteArray>(source)) return copy_to_bytes(thread, as<ByteArray>(source).view());
    if (source.is_small_int() && source.small_int() >= 0) {
      Ref<Bytes> zeros = TRY(Bytes::uninitialized(thread, source.small_int()));
      std::memset(zeros->data(), 0, zeros->size());
      return zeros;
    }
    if (&type_of(source) == &memoryview_type) {
      Buffer buffer;
      TRY(buffer.acquire(thread, source, buffer_flag::full_read_only));
      Ref<Bytes> copy = TRY(Bytes::uninitialized(thread, buffer.size()));
      buffer.info().copy_to(copy->data());
      return copy;
    }
    if (Ref<Bytes> result = TRY(convert_by_method(thread, source))) return result;
  }
  const Ref<ByteArray> contents = make<ByteArray>();
  TRY(append_constructed(thread, *contents, "bytes", source, encoding, errors));
  return copy_to_bytes(thread, contents->view());
}

Result<Ref<Bytes>> create(Thread& thread, Type& type, View source, CodecName encoding,
                          CodecName errors) {
  Ref<Bytes> bytes = TRY(convert(thread, source, encoding, errors));
  if (&type == &Bytes::type) return bytes;
  Ref<Bytes> result = try_make_sized<Bytes>(type, bytes->size() + 1, bytes->size(), -1);
  if (!result) return thread.raise_no_memory();
  std::memcpy(result->data(), bytes->data(), bytes->size() + 1);
  return result;
}

Result<Ref<Str>> describe(Thread& thread, View self) {
  StrBuilder output;
  output.append('b');
  append_quoted(output, self);
  return output.finish(thread);
}

int64_t hash_contents(Thread&, Bytes& self) {
  if (self.cached_hash == -1) self.cached_hash = hash_bytes(self.view());
  return self.cached_hash;
}

Result<Ref<Str>> as_text(Thread& thread, View self) {
  TRY(warn_of_mixing(thread, "str() on a bytes instance"));
  return describe(thread, self);
}

Result<Value> compare_with(Thread& thread, Bytes& self, View other, Comparison comparison) {
  if (is<Bytes>(other)) return boolean(holds(comparison, self.view(), as<Bytes>(other).view()));
  if (is_equality(comparison) && (is<Str>(other) || is_int(other))) {
    TRY(warn_of_mixing(thread, is<Str>(other) ? "Comparison between bytes and string"
                                              : "Comparison between bytes and int"));
  }
  return NotImplemented;
}

Status get_buffer(Thread& thread, Bytes& self, BufferInfo& info, int flags) {
  return info.fill(thread, self.data(), self.size(), true, flags);
}

Result<Value> exact(Thread& thread, View self) { return Sequence(self).whole(thread); }
Result<Ref<Tuple>> new_arguments(Thread& thread, View self) {
  const Value copy = TRY(exact(thread, self));
  return make_tuple({copy});
}
size_t size_in_memory(Thread&, Bytes& self) { return self.allocation_size(); }

const Member members[] = {
    constructor<&create, "bytes(source=?, encoding=?, errors=?)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Str, &as_text>(),
    slot<Slot::Hash, &hash_contents>(),
    slot<Slot::Compare, &compare_with>(),
    slot<Slot::GetBuffer, &get_buffer>(),
    method<&exact>("__bytes__()", "The contents as an exact bytes."),
    method<&new_arguments>("__getnewargs__()", "What pickle passes to __new__."),
    method<&size_in_memory>("__sizeof__()", "The size in memory, in bytes."),
};

}  // namespace

Type Bytes::type{
    layout_of<Bytes>,
    "bytes",
    members,
    {.flags = type_flag::bytes_family | type_flag::subclassable | type_flag::match_self,
     .doc = "bytes(source): immutable bytes from ints, a buffer, a size, or encoded text.",
     .more_members = {searching_members.of(Flavor::Bytes), splitting_members.of(Flavor::Bytes),
                      reshaping_members.of(Flavor::Bytes), byte_string_members.of(Flavor::Bytes)}}};

Result<Ref<Bytes>> Bytes::uninitialized(Thread& thread, int64_t length) {
  if (length > 0 && length < static_cast<int64_t>(largest_recycled_block / 2)) [[likely]]
    return build_in(allocate(sizeof(Bytes) + length + 1), length);
  if (length == 0) return make_bytes("");
  if (length > INT64_MAX - static_cast<int64_t>(sizeof(Bytes)) - 1) {
    return thread.raise(OverflowError, "byte string is too large");
  }
  Ref<Bytes> result = try_make_sized<Bytes>(type, length + 1, length, -1);
  if (!result) return thread.raise_no_memory();
  result->data()[length] = 0;
  return result;
}

Ref<Bytes> make_bytes(std::string_view content) {
  if (content.size() > 1) return allocate_copy(content);
  auto& shortest = interpreter.state.once([] { return std::array<Bytes*, 257>(); });
  Bytes*& shared = shortest[content.empty() ? 256 : static_cast<uint8_t>(content[0])];
  if (shared == nullptr) shared = allocate_copy(content).leak();
  return shared;
}

Result<Ref<Bytes>> copy_to_bytes(Thread& thread, std::string_view content) {
  if (content.size() < largest_recycled_block / 2) {
    return content.size() > 1 ? allocate_copy(content) : make_bytes(content);
  }
  Ref<Bytes> result = TRY(Bytes::uninitialized(thread, static_cast<int64_t>(content.size())));
  std::memcpy(result->data(), content.data(), content.size());
  return result;
}

Ref<Bytes> shrink_bytes(Ref<Bytes> bytes, int64_t size) {
  if (size == bytes->size()) return bytes;
  if (size <= bytes->size() / 2) return make_bytes(bytes->view().substr(0, size));
  bytes->length = size;
  bytes->data()[size] = 0;
  return bytes;
}

Result<Ref<Bytes>> to_bytes(Thread& thread, View value) {
  if (Ref<Bytes> result = TRY(convert_by_method(thread, value))) return result;
  const Ref<ByteArray> contents = make<ByteArray>();
  TRY(append_contents(thread, *contents, "bytes", value));
  return copy_to_bytes(thread, contents->view());
}

}  // namespace pyassay::runtime
