// _blake2, on libb2. https://docs.python.org/3.12/library/hashlib.html#blake2
#include <blake2.h>

#include "modules/hashes/hash.hpp"

namespace pyassay::modules {
namespace {

using hashes::Algorithm;
using hashes::Hash;

template <class StateType, class ParameterType, auto start_plainly, auto initialize, auto update,
          auto finish, int64_t size>
struct Variant {
  using State = StateType;
  using Parameters = ParameterType;
  static constexpr auto start = initialize;
  // Of the longest digest and key; salts are a quarter of it, and blocks twice.
  static constexpr int64_t largest = size;
  static constexpr Algorithm algorithm{
      size == 64 ? "blake2b" : "blake2s",
      sizeof(State),
      2 * size,
      size,
      [](void* state) { start_plainly(static_cast<State*>(state), size); },
      [](void* state, const uint8_t* bytes, size_t count) {
        update(static_cast<State*>(state), bytes, count);
      },
      [](void* state, uint8_t* digest, size_t count) {
        finish(static_cast<State*>(state), digest, count);
      }};
  static_assert(sizeof(State) <= hashes::largest_state);
};
using Big = Variant<blake2b_state, blake2b_param, &blake2b_init, &blake2b_init_param,
                    &blake2b_update, &blake2b_final, 64>;
using Small = Variant<blake2s_state, blake2s_param, &blake2s_init, &blake2s_init_param,
                      &blake2s_update, &blake2s_final, 32>;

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

  Ref<Hash> hash = make_as<Hash>(type, hashes::Digester(Kind::algorithm), digest_size);
  auto* const state = static_cast<typename Kind::State*>(hash->digester.state());
  Kind::start(state, &block);
  state->last_node = last_node ? 1 : 0;
  if (key.size() > 0) hash->digester.update({key_block, sizeof key_block});
  TRY(hashes::update(thread, *hash, data));
  return hash;
}

#define OPTIONS                                                                                    \
  ", key=b'', salt=b'', person=b'', fanout=1, depth=1, leaf_size=0, node_offset=0, node_depth=0, " \
  "inner_size=0, last_node=False, usedforsecurity=True)"
const Member big_members[] = {
    constructor<&create<Big>, "blake2b(data=?, /, *, digest_size=64" OPTIONS>()};
const Member small_members[] = {
    constructor<&create<Small>, "blake2s(data=?, /, *, digest_size=32" OPTIONS>()};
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

constinit const Algorithm hashes::blake2b = Big::algorithm, hashes::blake2s = Small::algorithm;

extern const NativeModule blake2_module{"_blake2", "The BLAKE2 digests.", {}, &populate};

}  // namespace pyassay::modules
