// The work that a thread has put off while it was quiet.
#include "runtime/core/quiet.hpp"

#include <vector>

namespace pyassay::runtime {
namespace {

using Deferred = std::vector<std::function<void()>>;

}  // namespace

void defer(std::function<void()> work) {
  current_thread().state.of<Deferred>().push_back(std::move(work));
  current_thread().has_deferred = true;
  // In case nobody looks sooner.
  current_thread().attention = 1;
}

void finish_deferred() {
  if (!std::exchange(current_thread().has_deferred, false)) return;
  for (const auto& work : std::exchange(current_thread().state.of<Deferred>(), {})) work();
}

}  // namespace pyassay::runtime
