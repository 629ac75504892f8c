// The digest algorithms, apart from any Python object.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace pyassay::modules::hashes {

// An algorithm's state is plain bytes, so that a digest in progress is copied by copying them.
inline constexpr size_t largest_state = 400, largest_digest = 64, largest_block = 168;

struct Algorithm {
  const char* name;
  size_t state_size, block_size;
  // 0 if the caller chooses the length.
  size_t digest_size;
  void (*start)(void* state);
  void (*update)(void* state, const uint8_t* bytes, size_t size);
  // May destroy the state.
  void (*finish)(void* state, uint8_t* digest, size_t size);
};

extern const Algorithm md5, sha1, sha224, sha256, sha384, sha512, sha3_224, sha3_256, sha3_384,
    sha3_512, shake_128, shake_256, blake2b, blake2s;

// A digest in progress.
class Digester {
 public:
  explicit Digester(const Algorithm& algorithm) : algorithm_(algorithm) { algorithm.start(state_); }
  Digester(const Digester& other) : algorithm_(other.algorithm_) {
    std::memcpy(state_, other.state_, algorithm_.state_size);
  }
  Digester& operator=(const Digester&) = delete;

  const Algorithm& algorithm() const { return algorithm_; }
  void* state() { return state_; }

  void update(std::string_view bytes) {
    if (bytes.empty()) return;
    algorithm_.update(state_, reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
  }
  // Nothing may follow this.
  void finish(char* digest, size_t size) {
    algorithm_.finish(state_, reinterpret_cast<uint8_t*>(digest), size);
  }

 private:
  const Algorithm& algorithm_;
  alignas(16) unsigned char state_[largest_state];
};

}  // namespace pyassay::modules::hashes
