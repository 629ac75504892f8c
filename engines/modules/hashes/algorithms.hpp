// The digests and the HMAC of libcrypto.
#pragma once

#include "modules/hashes/hash.hpp"
#include "modules/hashes/libcrypto.hpp"

namespace pyassay::modules::hashes {

struct Algorithm {
  const EVP_MD* handle;
  // As Python spells it.
  std::string name;
  int64_t block_size;
  // 0 if the caller chooses the length.
  int64_t digest_size;
};

// By Python's name or by any of OpenSSL's; null if there is none. It lasts for good.
Result<const Algorithm*> find_algorithm(Thread& thread, const std::string& name);
Result<Ref<List>> algorithm_names(Thread& thread);

Result<std::unique_ptr<Digester>> start_digest(Thread& thread, const Algorithm& algorithm);
Result<std::unique_ptr<Digester>> start_hmac(Thread& thread, const Algorithm& algorithm,
                                             std::string_view key);

inline const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.empty() ? "" : text.data());
}

}  // namespace pyassay::modules::hashes
