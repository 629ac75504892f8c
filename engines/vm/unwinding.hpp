// Taking an exception to its handler.
#pragma once

#include "vm/instruction.hpp"

namespace pyassay::vm {

// Leaves frames until one handles the pending exception, and gives that handler's first
// instruction. Gives a null instruction if the exception leaves the frame that C++ entered.
Site unwind(Thread& thread, Site site, bool is_reraised);

// These make the exception of a RaiseHandled or a Reraise pending, or fail if there is none.
Status prepare_raise_handled(Thread& thread, Site site);
Status prepare_reraise(Thread& thread, Site site);

// These give true if they have dealt with the exception, and false if that is pending again.
bool end_async_for(Thread& thread, Site site);
bool clean_up_throw(Thread& thread, Site site);

}  // namespace pyassay::vm
