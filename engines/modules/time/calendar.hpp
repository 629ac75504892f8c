// The time module's dates and time zones.
#pragma once

#include "modules/module.hpp"

namespace pyassay::modules {

Status add_calendar(Thread& thread, Module& time);

}  // namespace pyassay::modules
