// https://docs.python.org/3.12/library/hashlib.html#hash-objects
#include "modules/hashes/hash.hpp"

#include "runtime/text/str_builder.hpp"

namespace pyassay::modules::hashes {

Status update(Thread& thread, Hash& self, View data) {
  if (!data) return {};
  if (is<Str>(data)) return thread.raise(TypeError, "Strings must be encoded before hashing");
  if (!has_buffer(data))
    return thread.raise(TypeError, "object supporting the buffer API required");
  Buffer bytes;
  TRY(bytes.acquire(thread, data));
  self.algorithm->update(self.state, bytes.size(), reinterpret_cast<const uint8_t*>(bytes.data()));
  return {};
}

namespace {

Ref<Hash> copy(Thread&, Hash& self) {
  Ref<Hash> twin = make_as<Hash>(*self.actual_type, self.algorithm, self.digest_size);
  std::memcpy(twin->state, self.state, sizeof(self.state));
  return twin;
}

Result<Ref<Bytes>> digest(Thread& thread, Hash& self, std::optional<int64_t> length) {
  constexpr int64_t longest = int64_t{1} << 29;
  if (length.has_value() != (self.digest_size == 0)) {
    return thread.raise(TypeError, "{} takes {} length", self.algorithm->name, length ? "no" : "a");
  }
  const int64_t size = length.value_or(self.digest_size);
  if (size < 0) return thread.raise(ValueError, "value must be positive");
  if (size >= longest) return thread.raise(ValueError, "length is too large");
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, size));
  self.algorithm->digest(copy(thread, self)->state, size,
                         reinterpret_cast<uint8_t*>(bytes->data()));
  return bytes;
}

Result<Value> hex_digest(Thread& thread, Hash& self, std::optional<int64_t> length) {
  const Ref<Bytes> bytes = TRY(digest(thread, self, length));
  StrBuilder text;
  for (const char byte : bytes->view()) text.append_hex(static_cast<uint8_t>(byte), 2);
  return text.finish(thread);
}

std::string describe(Thread&, Hash& self) {
  return fmt::format("<{} {} object @ {:#x}>", self.algorithm->name, type_name(self),
                     View(self).bits());
}

const char* name(Thread&, Hash& self) { return self.algorithm->name; }
int64_t block_size(Thread&, Hash& self) { return self.algorithm->block_size; }

const Member members[] = {
    slot<Slot::Repr, &describe>(),
    method<&update>("update(data, /)", "Hash more bytes."),
    method<&digest>("digest(length=?, /)", "The digest of the bytes so far."),
    method<&hex_digest>("hexdigest(length=?, /)", "The digest in hexadecimal."),
    method<&copy>("copy()", "A hash that goes on from the same state."),
    attribute<&name>("name"),
    attribute<&block_size>("block_size"),
    field<&Hash::digest_size>("digest_size"),
};

}  // namespace

Type Hash::type{layout_of<Hash>, "hashlib.HASH", members, {.doc = "A running message digest."}};

}  // namespace pyassay::modules::hashes
