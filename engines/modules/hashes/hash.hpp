// The hash object that hashlib's native modules share.
#pragma once

#include "modules/hashes/algorithm.hpp"
#include "modules/module.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::modules::hashes {

struct Hash : Object {
  static Type type;
  Digester digester;
  // 0 if the caller chooses the length.
  int64_t digest_size = static_cast<int64_t>(digester.algorithm().digest_size);
  // In an HMAC, what takes the digest of `digester`. It never changes, so copies share it.
  Ref<Hash> outer = {};
};
// The kinds of Hash whose length the caller chooses, and that have a key.
extern Type extendable_type, hmac_type;

// Feeds `data` to a new or existing hash, unless it is empty.
Status update(Thread& thread, Hash& self, View data);

}  // namespace pyassay::modules::hashes
