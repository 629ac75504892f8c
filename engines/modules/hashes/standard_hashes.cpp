// _md5, _sha1, _sha2 and _sha3, on Nettle.
#include <nettle/sha3.h>

#include "modules/hashes/hash.hpp"

namespace pyassay::modules {
namespace {

using hashes::Hash;

// Nettle has the permutation but not both SHAKEs. https://doi.org/10.6028/NIST.FIPS.202
template <unsigned rate>
struct Shake {
  sha3_state lanes;
  unsigned position;

  void mix(unsigned at, uint8_t byte) { lanes.a[at / 8] ^= uint64_t{byte} << (at % 8 * 8); }

  static void start(void* state) { *static_cast<Shake*>(state) = {}; }
  static void absorb(void* state, size_t size, const uint8_t* bytes) {
    auto& self = *static_cast<Shake*>(state);
    for (size_t i = 0; i < size; ++i) {
      self.mix(self.position, bytes[i]);
      self.position = (self.position + 1) % rate;
      if (self.position == 0) sha3_permute(&self.lanes);
    }
  }
  static void squeeze(void* state, size_t size, uint8_t* bytes) {
    auto& self = *static_cast<Shake*>(state);
    self.mix(self.position, 0x1f);
    self.mix(rate - 1, 0x80);
    for (size_t i = 0; i < size; ++i) {
      if (i % rate == 0) sha3_permute(&self.lanes);
      bytes[i] = static_cast<uint8_t>(self.lanes.a[i % rate / 8] >> (i % 8 * 8));
    }
  }
  static constexpr nettle_hash named(const char* name) {
    return {name, sizeof(Shake), 0, rate, &start, &absorb, &squeeze};
  }
};
constexpr nettle_hash shake_128 = Shake<168>::named("shake_128");
constexpr nettle_hash shake_256 = Shake<136>::named("shake_256");
static_assert(sizeof(sha3_224_ctx) <= sizeof(Hash::state));

Result<Value> start(Thread& thread, const nettle_hash& algorithm, View data) {
  Ref<Hash> hash = make<Hash>(&algorithm, algorithm.digest_size);
  algorithm.init(hash->state);
  TRY(hashes::update(thread, *hash, data));
  return hash;
}

template <const nettle_hash& algorithm>
Result<Value> create(Thread& thread, View data, bool) {
  return start(thread, algorithm, data);
}

#define HASH(name, algorithm)                                                              \
  function<&create<algorithm>>(#name "(string=?, *, usedforsecurity=True)", "A new " #name \
                                                                            " hash"        \
                                                                            ".")

const Member md5_functions[] = {HASH(md5, nettle_md5)};
const Member sha1_functions[] = {HASH(sha1, nettle_sha1)};
const Member sha2_functions[] = {HASH(sha224, nettle_sha224), HASH(sha256, nettle_sha256),
                                 HASH(sha384, nettle_sha384), HASH(sha512, nettle_sha512)};
const Member sha3_functions[] = {HASH(sha3_224, nettle_sha3_224), HASH(sha3_256, nettle_sha3_256),
                                 HASH(sha3_384, nettle_sha3_384), HASH(sha3_512, nettle_sha3_512),
                                 HASH(shake_128, shake_128),      HASH(shake_256, shake_256)};
#undef HASH

}  // namespace

extern const NativeModule md5_module{"_md5", "The MD5 digest.", md5_functions};
extern const NativeModule sha1_module{"_sha1", "The SHA-1 digest.", sha1_functions};
extern const NativeModule sha2_module{"_sha2", "The SHA-2 digests.", sha2_functions};
extern const NativeModule sha3_module{"_sha3", "The SHA-3 and SHAKE digests.", sha3_functions};

}  // namespace pyassay::modules
