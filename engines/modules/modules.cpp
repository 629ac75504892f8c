// Builds the table of native modules from modules.inc.
#include "modules/modules.hpp"

namespace pyassay::modules {

#define MODULE(definition) extern const runtime::NativeModule definition;
#include "modules/modules.inc"
#undef MODULE

std::span<const runtime::NativeModule* const> native_modules() {
  static constexpr const runtime::NativeModule* table[] = {
#define MODULE(definition) &(definition),
#include "modules/modules.inc"
#undef MODULE
  };
  return table;
}

}  // namespace pyassay::modules
