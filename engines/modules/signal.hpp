// What os.posix_spawn() shares with the signal module.
#pragma once

#include <csignal>

#include "modules/module.hpp"

namespace pyassay::modules {

// From an iterable of signal numbers.
Result<sigset_t> to_signal_mask(Thread& thread, View numbers);

}  // namespace pyassay::modules
