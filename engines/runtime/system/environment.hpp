// Where installed packages come from: virtual and conda environments, and the library's `site`.
#pragma once

#include "runtime/core/result.hpp"

namespace pyassay::runtime {

class Thread;

// Adds the folders of installed packages to sys.path. It imports `site` only if that has more to do
// than to add the library's site-packages. In a virtual environment it also sets sys.executable.
Status add_installed_packages(Thread& thread);

}  // namespace pyassay::runtime
