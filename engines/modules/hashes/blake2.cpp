// _blake2, on libb2. https://docs.python.org/3.12/library/hashlib.html#blake2
#include <blake2.h>

#include "modules/hashes/hash.hpp"

namespace pyassay::modules {
namespace {

using hashes::Digester;
using hashes::Hash;

template <class State, class ParameterType, auto initialize, auto absorb, auto squeeze,
          int64_t size>
class Variant final : public Digester {
 public:
  using Parameters = ParameterType;
  // Of the longest digest and key; salts are a quarter of it, and blocks twice.
  static constexpr int64_t largest = size;

  Variant(const Parameters& parameters, bool is_last_node)
      : digest_size_(parameters.digest_length) {
    initialize(&state_, &parameters);
    state_.last_node = is_last_node ? 1 : 0;
  }

  std::string name() const override { return size == 64 ? "blake2b" : "blake2s"; }
  int64_t block_size() const override { return 2 * size; }
  int64_t digest_size() const override { return digest_size_; }
  Result<std::unique_ptr<Digester>> copy(Thread&) const override {
    return std::make_unique<Variant>(*this);
  }
  Status update(Thread&, std::string_view bytes) override {
    if (!bytes.empty())
      absorb(&state_, reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
    return {};
  }
  Status finish(Thread&, uint8_t* digest, size_t count) override {
    squeeze(&state_, digest, count);
    return {};
  }

 private:
  alignas(16) State state_{};
  int64_t digest_size_;
};
using Big =
    Variant<blake2b_state, blake2b_param, &blake2b_init_param, &blake2b_update, &blake2b_final, 64>;
using Small =
    Variant<blake2s_state, blake2s_param, &blake2s_init_param, &blake2s_update, &blake2s_final, 32>;

Result<uint8_t> byte_between(Thread& thread, const char* name, int64_t value, int64_t least,
                             int64_t most) {
  if (value >= least && value <= most) return static_cast<uint8_t>(value);
  return thread.raise(ValueError, "{} must be between {} and {}", name, least, most);
}

Status copy_bytes(Thread& thread, const char* name, const Buffer& bytes, void* target,
                  int64_t room) {
  if (bytes.size() > room)
    return thread.raise(ValueError, "maximum {} length is {} bytes", name, room);
  std::memcpy(target, bytes.data(), bytes.size());
  return {};
}

// Little-endian, as the parameter block wants it.
Status copy_number(Thread& thread, const char* name, View number, void* target, int64_t room) {
  const Value whole = TRY(to_index(thread, number));
  if (sign_of_int(whole) < 0) return thread.raise(ValueError, "value must be positive");
  if (bit_length_of_int(whole) > 8 * room)
    return thread.raise(OverflowError, "{} is too large", name);
  const Value bytes =
      TRY(call_method(thread, whole, "to_bytes"_name, View::small(room), "little"_name));
  std::memcpy(target, as<Bytes>(bytes).data(), room);
  return {};
}

template <class Kind>
Result<Value> create(Thread& thread, Type& type, View data, int digest_size, Buffer& key,
                     Buffer& salt, Buffer& person, int fanout, int depth, View leaf_size,
                     View node_offset, int node_depth, int inner_size, bool last_node, bool) {
  typename Kind::Parameters block{};
  char key_block[2 * Kind::largest] = {};
  block.digest_length = TRY(byte_between(thread, "digest_size", digest_size, 1, Kind::largest));
  block.fanout = TRY(byte_between(thread, "fanout", fanout, 0, 255));
  block.depth = TRY(byte_between(thread, "depth", depth, 1, 255));
  block.node_depth = TRY(byte_between(thread, "node_depth", node_depth, 0, 255));
  block.inner_length = TRY(byte_between(thread, "inner_size", inner_size, 0, Kind::largest));
  block.key_length = static_cast<uint8_t>(key.size());
  TRY(copy_bytes(thread, "key", key, key_block, Kind::largest));
  TRY(copy_bytes(thread, "salt", salt, block.salt, sizeof(block.salt)));
  TRY(copy_bytes(thread, "person", person, block.personal, sizeof(block.personal)));
  TRY(copy_number(thread, "leaf_size", leaf_size, &block.leaf_length, sizeof(block.leaf_length)));
  TRY(copy_number(thread, "node_offset", node_offset, &block.node_offset,
                  sizeof(block.node_offset)));

  Ref<Hash> hash = make_as<Hash>(type, std::make_unique<Kind>(block, last_node));
  if (key.size() > 0) TRY(hash->digester->update(thread, {key_block, sizeof key_block}));
  TRY(hashes::update(thread, *hash, data));
  return hash;
}

#define OPTIONS                                                                                    \
  ", key=b'', salt=b'', person=b'', fanout=1, depth=1, leaf_size=0, node_offset=0, node_depth=0, " \
  "inner_size=0, last_node=False, usedforsecurity=True)"
const Member big_members[] = {
    constructor<&create<Big>, "blake2b(data=?b'', /, *, digest_size=64" OPTIONS>(),
    method<&hashes::update>("update(data, /)", "Hash more bytes."),
};
const Member small_members[] = {
    constructor<&create<Small>, "blake2s(data=?b'', /, *, digest_size=32" OPTIONS>(),
    method<&hashes::update>("update(data, /)", "Hash more bytes."),
};
#undef OPTIONS

Type blake2b_type{layout_of<Hash>, "_blake2.blake2b", big_members, {.base = &Hash::type}};
Type blake2s_type{layout_of<Hash>, "_blake2.blake2s", small_members, {.base = &Hash::type}};

void add_variant(Module& module, Type& type, int64_t largest) {
  type.modified();
  type.dict().set("MAX_DIGEST_SIZE"_name, make_int(largest));
  type.dict().set("MAX_KEY_SIZE"_name, make_int(largest));
  type.dict().set("SALT_SIZE"_name, make_int(largest / 4));
  type.dict().set("PERSON_SIZE"_name, make_int(largest / 4));
  module.add(type);
}

Status populate(Thread&, Module& module) {
  add_variant(module, blake2b_type, Big::largest);
  add_variant(module, blake2s_type, Small::largest);
  return {};
}

}  // namespace

extern const NativeModule blake2_module{"_blake2", "The BLAKE2 digests.", {}, &populate};

}  // namespace pyassay::modules
