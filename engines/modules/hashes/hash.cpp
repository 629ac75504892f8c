// The methods of hash objects. https://docs.python.org/3.12/library/hashlib.html#hash-objects
#include "modules/hashes/hash.hpp"

#include "runtime/text/byte_strings.hpp"

namespace pyassay::modules::hashes {

Status update(Thread& thread, Hash& self, View data) {
  if (!data) return {};
  if (is<Str>(data)) return thread.raise(TypeError, "Strings must be encoded before hashing");
  if (!has_buffer(data))
    return thread.raise(TypeError, "object supporting the buffer API required");
  Buffer bytes;
  TRY(bytes.acquire(thread, data));
  return self.digester->update(thread, bytes.view());
}

Result<Ref<Bytes>> take_digest(Thread& thread, Digester& digester, int64_t size) {
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, size));
  if (size > 0) TRY(digester.finish(thread, reinterpret_cast<uint8_t*>(bytes->data()), size));
  return bytes;
}

namespace {

Result<Ref<Hash>> copy(Thread& thread, Hash& self) {
  return make_as<Hash>(*self.actual_type, TRY(self.digester->copy(thread)));
}

Result<Ref<Bytes>> digest_of_length(Thread& thread, Hash& self, int64_t length) {
  constexpr int64_t longest = int64_t{1} << 29;
  if (length < 0) return thread.raise(ValueError, "value must be positive");
  if (length >= longest) return thread.raise(ValueError, "length is too large");
  const std::unique_ptr<Digester> spare = TRY(self.digester->copy(thread));
  return take_digest(thread, *spare, length);
}

Result<Value> hex_digest_of_length(Thread& thread, Hash& self, int64_t length) {
  const Ref<Bytes> bytes = TRY(digest_of_length(thread, self, length));
  return bytes_to_hex(thread, bytes->view(), {}, 1);
}

int64_t digest_size(Thread&, Hash& self) { return self.digester->digest_size(); }
int64_t block_size(Thread&, Hash& self) { return self.digester->block_size(); }
std::string name(Thread&, Hash& self) { return self.digester->name(); }

template <auto of_length>
auto of_own_length(Thread& thread, Hash& self) {
  return of_length(thread, self, self.digester->digest_size());
}

std::string describe(Thread&, Hash& self) {
  return fmt::format("<{} {} object @ {:#x}>", self.digester->name(), type_name(self),
                     View(self).bits());
}

const Member members[] = {
    slot<Slot::Repr, &describe>(),
    method<&update>("update(obj, /)", "Hash more bytes."),
    method<&of_own_length<&digest_of_length>>("digest()", "The digest of the bytes so far."),
    method<&of_own_length<&hex_digest_of_length>>("hexdigest()", "The digest in hexadecimal."),
    method<&copy>("copy()", "A hash that goes on from the same state."),
    attribute<&name>("name"),
    attribute<&block_size>("block_size"),
    attribute<&digest_size>("digest_size"),
};

const Member extendable_members[] = {
    method<&digest_of_length>("digest(length)", "The digest of the bytes so far."),
    method<&hex_digest_of_length>("hexdigest(length)", "The digest in hexadecimal."),
};

const Member hmac_members[] = {method<&update>("update(msg)", "Hash more bytes.")};

}  // namespace

Type Hash::type{layout_of<Hash>, "_hashlib.HASH", members, {.doc = "A running message digest."}};
Type extendable_type{
    layout_of<Hash>, "_hashlib.HASHXOF", extendable_members, {.base = &Hash::type}};
Type hmac_type{layout_of<Hash>, "_hashlib.HMAC", hmac_members, {.base = &Hash::type}};

}  // namespace pyassay::modules::hashes
