// Numbers the names or constants of one code object in order of first use, without hashing.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace pyassay::compiler {

// Keys are small dense integers. Code objects nest like a stack while they are compiled, so all
// share one table of positions: an inner numbering overwrites entries and restores them at its end.
class Numbering {
 public:
  struct Position {
    const Numbering* owner = nullptr;
    int index = 0;
  };
  using Positions = std::vector<Position>;

  explicit Numbering(Positions& positions) : positions_(positions) {}
  Numbering(const Numbering&) = delete;
  Numbering& operator=(const Numbering&) = delete;
  ~Numbering() { clear(); }

  // -1 if the key has no number.
  int find(std::uint32_t key) const {
    return key < positions_.size() && positions_[key].owner == this ? positions_[key].index : -1;
  }
  int add(std::uint32_t key) {
    const int index = find(key);
    return index >= 0 ? index : append(key);
  }
  int size() const { return static_cast<int>(keys_.size()); }
  const std::vector<std::uint32_t>& keys() const { return keys_; }

  void clear() {
    for (int index = 0; index < size(); ++index) positions_[keys_[index]] = overwritten_[index];
    keys_.clear();
    overwritten_.clear();
  }

 private:
  static constexpr std::size_t typical_size = 16;

  int append(std::uint32_t key) {
    if (key >= positions_.size()) positions_.resize(std::size_t{key} * 2 + typical_size);
    keys_.reserve(typical_size);
    overwritten_.reserve(typical_size);
    keys_.push_back(key);
    overwritten_.push_back(std::exchange(positions_[key], {this, size() - 1}));
    return size() - 1;
  }

  Positions& positions_;
  std::vector<std::uint32_t> keys_;
  Positions overwritten_;
};

}  // namespace pyassay::compiler
