// Running one function on several threads.
#pragma once

#include <cstddef>
#include <functional>

namespace pyassay::workers {

// The cores that this process may use.
std::size_t available_cores();

// Calls `work` on that many threads, this one among them. Rethrows the first exception.
void run_on_threads(std::size_t count, const std::function<void()>& work);

}  // namespace pyassay::workers
