// First fit in one region.
#include "jit/machine/code_memory.hpp"

#include <sys/mman.h>

namespace pyassay::jit {
namespace {

// The bound on all machine code. It is only address space until it is used.
constexpr size_t region_size = size_t{64} << 20;
constexpr size_t alignment = 64;
constexpr size_t page_size = 4096;

constexpr size_t rounded_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

bool protect(const std::byte* start, size_t size, int access) {
  const auto address = std::bit_cast<uint64_t>(start);
  return mprotect(std::bit_cast<void*>(address / page_size * page_size), address % page_size + size,
                  access) == 0;
}

}  // namespace

std::span<const std::byte> CodeMemory::add(size_t size,
                                           const std::function<void(std::byte*)>& fill) {
  if (!std::exchange(is_mapped_, true)) {
    // Low addresses are within a short call of a program that is linked at a fixed one.
    void* const region = mmap(nullptr, region_size, PROT_NONE,
                              MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_32BIT, -1, 0);
    if (region != MAP_FAILED) gaps_[static_cast<std::byte*>(region)] = region_size;
  }
  const size_t taken = rounded_up(size, alignment);
  const auto gap =
      std::ranges::find_if(gaps_, [=](const auto& each) { return each.second >= taken; });
  if (gap == gaps_.end() || !protect(gap->first, size, PROT_READ | PROT_WRITE)) return {};
  const auto [start, room] = *gap;
  fill(start);
  // Only the first code can meet a system that forbids this, so no other is left unusable.
  if (!protect(start, size, PROT_READ | PROT_EXEC)) return {};
  gaps_.erase(gap);
  if (room > taken) gaps_[start + taken] = room - taken;
  return {start, size};
}

void CodeMemory::free(std::span<const std::byte> code) {
  auto gap =
      gaps_.emplace(const_cast<std::byte*>(code.data()), rounded_up(code.size(), alignment)).first;
  const auto join_next = [this](auto first) {
    const auto next = std::next(first);
    if (next == gaps_.end() || first->first + first->second != next->first) return false;
    first->second += next->second;
    gaps_.erase(next);
    return true;
  };
  join_next(gap);
  if (gap != gaps_.begin()) join_next(std::prev(gap));
  const auto address = std::bit_cast<uint64_t>(code.data());
  const uint64_t first_page = rounded_up(address, page_size);
  const uint64_t end = (address + code.size()) / page_size * page_size;
  if (first_page < end) madvise(std::bit_cast<void*>(first_page), end - first_page, MADV_DONTNEED);
}

}  // namespace pyassay::jit
