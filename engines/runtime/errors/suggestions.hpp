// "Did you mean" hints for errors about names.
#pragma once

#include "runtime/errors/exceptions.hpp"

namespace pyassay::runtime {

// What to append to the exception's message, or nothing.
Result<std::string> suggestion_for(Thread& thread, BaseException& exception);

}  // namespace pyassay::runtime
