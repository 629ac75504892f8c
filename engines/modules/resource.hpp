// What os.wait4() shares with the resource module.
#pragma once

#include <sys/resource.h>

#include "modules/module.hpp"

namespace pyassay::modules {

// A resource.struct_rusage.
Ref<Tuple> describe_usage(const rusage& usage);

}  // namespace pyassay::modules
