// What the parts of the select module share. https://docs.python.org/3.12/library/select.html
#pragma once

#include "modules/module.hpp"

namespace pyassay::modules {

// In nanoseconds. `problem` is the message for a timeout that is no number.
Result<int64_t> to_timeout(Thread& thread, View timeout, const char* problem);
void add_epoll(Module& module);

}  // namespace pyassay::modules
