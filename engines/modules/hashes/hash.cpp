// The methods of hash objects. https://docs.python.org/3.12/library/hashlib.html#hash-objects
#include "modules/hashes/hash.hpp"

#include "modules/hashes/keyed.hpp"
#include "runtime/text/byte_strings.hpp"

namespace pyassay::modules::hashes {

Status update(Thread& thread, Hash& self, View data) {
  if (!data) return {};
  if (is<Str>(data)) return thread.raise(TypeError, "Strings must be encoded before hashing");
  if (!has_buffer(data))
    return thread.raise(TypeError, "object supporting the buffer API required");
  Buffer bytes;
  TRY(bytes.acquire(thread, data));
  self.digester.update(bytes.view());
  return {};
}

namespace {

const Algorithm& algorithm_of(const Hash& self) { return self.digester.algorithm(); }

Ref<Hash> copy(Thread&, Hash& self) {
  return make_as<Hash>(*self.actual_type, self.digester, self.digest_size, self.outer);
}

Result<Ref<Bytes>> digest(Thread& thread, Hash& self, std::optional<int64_t> length) {
  constexpr int64_t longest = int64_t{1} << 29;
  if (length.has_value() != (self.digest_size == 0)) {
    return thread.raise(TypeError, "{} takes {} length", algorithm_of(self).name,
                        length ? "no" : "a");
  }
  const int64_t size = length.value_or(self.digest_size);
  if (size < 0) return thread.raise(ValueError, "value must be positive");
  if (size >= longest) return thread.raise(ValueError, "length is too large");
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, size));
  if (self.outer) {
    finish_hmac(self.digester, self.outer->digester, bytes->data());
  } else {
    Digester(self.digester).finish(bytes->data(), size);
  }
  return bytes;
}

Result<Value> hex_digest(Thread& thread, Hash& self, std::optional<int64_t> length) {
  const Ref<Bytes> bytes = TRY(digest(thread, self, length));
  return bytes_to_hex(thread, bytes->view(), {}, 1);
}

std::string describe(Thread&, Hash& self) {
  return fmt::format("<{} {} object @ {:#x}>", algorithm_of(self).name, type_name(self),
                     View(self).bits());
}

std::string name(Thread&, Hash& self) {
  return std::string(self.outer ? "hmac-" : "") + algorithm_of(self).name;
}
uint64_t block_size(Thread&, Hash& self) { return algorithm_of(self).block_size; }

const Member members[] = {
    slot<Slot::Repr, &describe>(),
    method<&update>("update(data, /)", "Hash more bytes."),
    method<&digest>("digest(length=?)", "The digest of the bytes so far."),
    method<&hex_digest>("hexdigest(length=?)", "The digest in hexadecimal."),
    method<&copy>("copy()", "A hash that goes on from the same state."),
    attribute<&name>("name"),
    attribute<&block_size>("block_size"),
    field<&Hash::digest_size>("digest_size"),
};

}  // namespace

Type Hash::type{layout_of<Hash>, "_hashlib.HASH", members, {.doc = "A running message digest."}};
Type extendable_type{layout_of<Hash>, "_hashlib.HASHXOF", {}, {.base = &Hash::type}};
Type hmac_type{layout_of<Hash>, "_hashlib.HMAC", {}, {.base = &Hash::type}};

}  // namespace pyassay::modules::hashes
