// Obtains and releases an arena's blocks.
#include "syntax/arena.hpp"

#include <algorithm>
#include <bit>

namespace pyassay::syntax {

Arena::~Arena() {
  while (newest_ != nullptr) {
    Block* previous = newest_->previous;
    ::operator delete(newest_);
    newest_ = previous;
  }
}

bool Arena::holds(const void* address, size_t bytes) const {
  for (const Block* block = newest_; block != nullptr; block = block->previous) {
    const auto distance = std::bit_cast<uintptr_t>(address) - std::bit_cast<uintptr_t>(block);
    if (distance < block->size) return distance % alignment == 0 && distance + bytes <= block->size;
  }
  return false;
}

void Arena::grow(size_t bytes) {
  constexpr size_t largest_regular_block = size_t{64} * 1024;
  const size_t size = std::max(bytes + sizeof(Block), next_block_size_);
  next_block_size_ = std::min(next_block_size_ * 2, largest_regular_block);
  char* memory = static_cast<char*>(::operator new(size));
  newest_ = new (memory) Block{newest_, size};
  next_ = memory + sizeof(Block);
  limit_ = memory + size;
}

}  // namespace pyassay::syntax
