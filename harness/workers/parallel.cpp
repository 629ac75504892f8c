// Running one function on several threads.
#include "workers/parallel.hpp"

#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "external/capacity.hpp"

namespace pyassay::workers {

std::size_t available_cores() { return external::usable_cores(); }

void run_on_threads(std::size_t count, const std::function<void()>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto guarded = [&] {
    try {
      work();
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> threads;
    for (std::size_t i = 1; i < count; ++i) threads.emplace_back(guarded);
    guarded();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace pyassay::workers
