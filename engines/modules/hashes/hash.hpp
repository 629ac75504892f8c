// The hash object that hashlib's native modules share.
#pragma once

#include <nettle/nettle-meta.h>

#include "modules/module.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::modules::hashes {

// An algorithm's state is plain bytes, so that a hash is copied by copying them.
struct Hash : Object {
  static Type type;
  // Its `digest` may destroy the state.
  const nettle_hash* algorithm;
  // 0 if the caller chooses the length.
  int64_t digest_size;
  alignas(16) unsigned char state[400] = {};
};

// Feeds `data` to a new or existing hash, unless it is empty.
Status update(Thread& thread, Hash& self, View data);

}  // namespace pyassay::modules::hashes
