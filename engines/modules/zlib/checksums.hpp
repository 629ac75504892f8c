// The checksums of zlib, one of which binascii offers too.
#pragma once

#include "runtime/protocols/buffer.hpp"

namespace pyassay::modules::zlib {

// Each continues from `start`, an int of which the low 32 bits count.
runtime::Result<uint32_t> adler_checksum(runtime::Thread& thread, runtime::Buffer& data,
                                         runtime::View start);
runtime::Result<uint32_t> cyclic_checksum(runtime::Thread& thread, runtime::Buffer& data,
                                          runtime::View start);

}  // namespace pyassay::modules::zlib
