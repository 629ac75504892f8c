// CPython 3.12's marshal format, in which compiled modules are cached.
#pragma once

#include <string_view>

#include "runtime/objects/code.hpp"

namespace pyassay::runtime {

inline constexpr int marshal_version = 4;

Result<Ref<Bytes>> marshal(Thread& thread, View value, int version = marshal_version);

// Both accept any bytes, and ignore what follows the first value. A file is read no further.
Result<Value> unmarshal(Thread& thread, std::string_view bytes);
Result<Value> unmarshal_from_file(Thread& thread, View file);

// For the bytecode cache. unmarshal() reads this form too, but unmarshal_packed() leaves functions
// packed and believes that they were verified, so it needs bytes that are known to be intact.
Result<Ref<Bytes>> marshal_packed(Thread& thread, Code& code);
Result<Value> unmarshal_packed(Thread& thread, std::string_view bytes);

}  // namespace pyassay::runtime
