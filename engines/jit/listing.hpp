// `show registers`: the jit starts from the vm's register IR.
#pragma once

#include "vm/listing.hpp"

namespace pyassay::jit {

using vm::list_registers;

}  // namespace pyassay::jit
