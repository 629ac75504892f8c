// From CPython 3.12 bytecode to the register form.
#pragma once

#include "vm/body.hpp"

namespace pyassay::vm {

// Reads only co_code, the exception table and the tuples that they index.
Result<std::unique_ptr<Body>> lower(Thread& thread, const Code& code);

}  // namespace pyassay::vm
