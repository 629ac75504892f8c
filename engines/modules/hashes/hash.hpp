// The hash object that hashlib's native modules share.
#pragma once

#include <memory>

#include "modules/module.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::modules::hashes {

// A digest in progress, in whichever library computes it.
class Digester {
 public:
  virtual ~Digester() = default;

  virtual std::string name() const = 0;
  virtual int64_t block_size() const = 0;
  // 0 if the caller chooses the length.
  virtual int64_t digest_size() const = 0;
  virtual Result<std::unique_ptr<Digester>> copy(Thread& thread) const = 0;
  virtual Status update(Thread& thread, std::string_view bytes) = 0;
  // Nothing may follow this.
  virtual Status finish(Thread& thread, uint8_t* digest, size_t size) = 0;
};

struct Hash : Object {
  static Type type;
  std::unique_ptr<Digester> digester;
};
// The kinds of Hash whose length the caller chooses, and that have a key.
extern Type extendable_type, hmac_type;

// Feeds `data` to a new or existing hash, unless it is the empty value.
Status update(Thread& thread, Hash& self, View data);
// Finishes the digester.
Result<Ref<Bytes>> take_digest(Thread& thread, Digester& digester, int64_t size);

}  // namespace pyassay::modules::hashes
