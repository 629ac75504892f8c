// How many cases can run at a time.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace pyassay::workers {

struct Jobs {
  std::size_t count = 1;
  // Why they are fewer than were wanted; else empty.
  std::string note;
};

// As many as are wanted, or one for each core, but no more than the cores and the limits on open
// files and on processes leave room for. Throws external::Shortage if they leave room for none.
Jobs choose_jobs(std::optional<long> wanted);

}  // namespace pyassay::workers
