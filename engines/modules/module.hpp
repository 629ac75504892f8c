// What the file of a native module includes. It leaves out the table, which changes more often.
#pragma once

#include "runtime/native.hpp"

namespace pyassay::modules {
using namespace runtime;
}
