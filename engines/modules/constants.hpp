// Tables of the system's integer constants, under their C names.
#pragma once

#include <span>

#include "modules/module.hpp"

#define C_CONSTANT(name) \
  ::pyassay::modules::NamedConstant { #name, name }

namespace pyassay::modules {

struct NamedConstant {
  const char* name;
  int64_t value;
};

inline void add_constants(Module& module, std::span<const NamedConstant> constants) {
  for (const NamedConstant& constant : constants)
    module.add(constant.name, make_int(constant.value));
}

}  // namespace pyassay::modules
