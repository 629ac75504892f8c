// Asking ahead, for work that cannot stop half way when memory runs out: GMP's, or a container's of
// the C++ library.
#pragma once

#include <cstddef>

namespace pyassay::runtime {

// Whether so many bytes can be had at present. Amounts that the reserve covers always can.
bool has_room_for(std::size_t bytes);

// Makes the thread raise MemoryError at its next safe point.
void report_exhaustion();

}  // namespace pyassay::runtime
