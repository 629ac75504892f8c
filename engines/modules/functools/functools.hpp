// The types of _functools that have files of their own.
#pragma once

#include "modules/module.hpp"

namespace pyassay::modules {

extern Type partial_type, lru_cache_type;

}  // namespace pyassay::modules
