// The table of native modules.
#pragma once

#include <span>

#include "runtime/objects/module.hpp"

namespace pyassay::modules {

std::span<const runtime::NativeModule* const> native_modules();

}  // namespace pyassay::modules
