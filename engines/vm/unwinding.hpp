// Taking an exception to its handler.
#pragma once

#include "vm/instruction.hpp"

namespace pyassay::vm {

// Leaves frames until one handles the pending exception, and gives that handler's first
// instruction. Gives a null instruction if the exception leaves the frame that C++ entered.
Site unwind(Thread& thread, Site site);

// Makes the exception of a Reraise instruction pending. Fails if a bare `raise` has none.
Status prepare_reraise(Thread& thread, Site site);

// HandleOrReraise: true if it has dealt with the exception, false if that is pending again.
bool handle_stop(Thread& thread, Site site);

}  // namespace pyassay::vm
