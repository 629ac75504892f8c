// SHA-1 and SHA-2, on OpenSSL's libcrypto.
//
// Its newer interface sets up every algorithm before the first use, and would bring the whole
// library into the engines. The functions here bring only themselves.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

#include "modules/hashes/algorithm.hpp"

namespace pyassay::modules::hashes {
namespace {

template <class State, auto start, auto update, auto finish>
constexpr Algorithm adapt(const char* name, size_t block_size, size_t digest_size) {
  static_assert(sizeof(State) <= largest_state);
  return {name,
          sizeof(State),
          block_size,
          digest_size,
          [](void* state) { start(static_cast<State*>(state)); },
          [](void* state, const uint8_t* bytes, size_t size) {
            update(static_cast<State*>(state), bytes, size);
          },
          [](void* state, uint8_t* digest, size_t) { finish(digest, static_cast<State*>(state)); }};
}

}  // namespace

constinit const Algorithm
    sha1 = adapt<SHA_CTX, &SHA1_Init, &SHA1_Update, &SHA1_Final>("sha1", 64, 20),
    sha224 = adapt<SHA256_CTX, &SHA224_Init, &SHA224_Update, &SHA224_Final>("sha224", 64, 28),
    sha256 = adapt<SHA256_CTX, &SHA256_Init, &SHA256_Update, &SHA256_Final>("sha256", 64, 32),
    sha384 = adapt<SHA512_CTX, &SHA384_Init, &SHA384_Update, &SHA384_Final>("sha384", 128, 48),
    sha512 = adapt<SHA512_CTX, &SHA512_Init, &SHA512_Update, &SHA512_Final>("sha512", 128, 64);

}  // namespace pyassay::modules::hashes
