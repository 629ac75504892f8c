// What other native modules need of _contextvars.
#pragma once

#include "modules/module.hpp"

namespace pyassay::modules {

// contextvars.copy_context()
Value copy_current_context(Thread& thread);

}  // namespace pyassay::modules
