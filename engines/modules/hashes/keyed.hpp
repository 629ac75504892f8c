// HMAC, and the two ways of deriving a key from a password that are built on it.
#pragma once

#include "modules/hashes/algorithm.hpp"
#include "modules/module.hpp"

namespace pyassay::modules::hashes {

// The message goes into `inner`, and the digest of that into `outer`.
// https://www.rfc-editor.org/rfc/rfc2104
struct Hmac {
  Digester inner, outer;

  // The algorithm has a fixed length.
  Hmac(const Algorithm& algorithm, std::string_view key);
};
// Leaves both as they are.
void finish_hmac(Digester inner, Digester outer, char* digest);

// https://www.rfc-editor.org/rfc/rfc8018#section-5.2
Status derive_by_pbkdf2(Thread& thread, const Hmac& password, std::string_view salt,
                        int64_t iterations, Bytes& key);

struct ScryptCost {
  // The standard's N, r and p.
  uint64_t table_size, block_factor, parallelism;

  // Whether the standard allows it, in so many bytes of memory.
  bool is_within(uint64_t memory) const;
};
// https://www.rfc-editor.org/rfc/rfc7914
Status derive_by_scrypt(Thread& thread, std::string_view password, std::string_view salt,
                        const ScryptCost& cost, Bytes& key);

}  // namespace pyassay::modules::hashes
