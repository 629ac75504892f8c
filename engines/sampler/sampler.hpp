// Interrupts the calling thread at random moments, and counts the stacks that it finds.
//
// The stack is read in the signal handler itself. A handler written in Python would run only at the
// next call or backward jump, and blame that.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace pyassay::sampler {

// Where one Python frame is.
struct Place {
  void* code;
  // Into the bytecode, as f_lasti.
  std::int32_t offset;
};

// Fills in the running frames, the innermost first, and returns how many. It runs between any two
// machine instructions, and may meet a frame that is half made: if it faults, the sample is
// dropped.
using Walker = std::size_t (*)(std::span<Place> places);

// The stacks form a tree. Each ends in a node without code, whose offset is the mark at the time.
struct Node {
  // The index of an earlier node, or -1.
  std::int32_t parent;
  std::uint32_t samples;
  Place place;
};

// Forgets earlier samples. With `running_only`, those taken while the thread waits are dropped.
// False if the system gives no timer or memory.
bool start(Walker walker, double mean_interval_seconds, bool running_only);
// The nodes last until the next start.
std::span<const Node> stop();

// Labels the samples from now on.
void mark(std::int32_t label);

// Keeps a sampled code object alive for good, by adding much to its count of references.
void pin(std::uint32_t& references);
// The interrupted instruction may have overwritten the count, and the object may then be gone.
bool is_pinned(std::uint32_t references);

}  // namespace pyassay::sampler
