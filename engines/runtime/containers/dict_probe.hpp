// Searching the places of a dict, which lie before its Ledger and its entries.
//
// A place is vacant, abandoned, or names an entry in its low bits; the bits above those repeat part
// of the entry's hash, so that most collisions are dismissed without reading the entry.
#pragma once

#include "runtime/containers/dict.hpp"

namespace pyassay::runtime::dict_storage {

using Place = uint32_t;
constexpr Place vacant = 0, abandoned = 1, first_number = 2;

struct Ledger {
  // How many more entries may be added. Removing one gives nothing back, since its place may have
  // to stay abandoned.
  uint32_t room;
  // Every entry before this one is deleted.
  uint32_t first;
};

PYASSAY_INLINE Ledger& ledger_of(const Dict& dict) {
  return reinterpret_cast<Ledger*>(dict.entries)[-1];
}
PYASSAY_INLINE Place* places_of(const Dict& dict) {
  return reinterpret_cast<Place*>(&ledger_of(dict)) - (size_t{1} << dict.table_order);
}

struct Table {
  PYASSAY_INLINE Table(const Dict& dict)
      : places(places_of(dict)), entries(dict.entries), mask((Place{1} << dict.table_order) - 1) {}

  Place* places;
  DictEntry* entries;
  Place mask;
};

// The places where a hash may be, in order. Each step stirs in higher bits of the hash.
class Probe {
 public:
  PYASSAY_INLINE Probe(const Table& table, int64_t hash)
      : places_(table.places),
        entries_(table.entries),
        mask_(table.mask),
        tag_(static_cast<Place>(hash) & ~mask_),
        position_(static_cast<Place>(hash) & mask_),
        unused_bits_(static_cast<uint64_t>(hash)) {}

  PYASSAY_INLINE Place& place() const { return places_[position_]; }
  PYASSAY_INLINE void advance() {
    unused_bits_ >>= 5;
    position_ = (position_ * 5 + 1 + static_cast<Place>(unused_bits_)) & mask_;
  }
  // The entry that this place names, if it may have the hash.
  PYASSAY_INLINE bool try_candidate(DictEntry*& entry) const {
    const Place number = (place() ^ tag_) - first_number;
    if (number > mask_ - first_number) return false;
    entry = entries_ + number;
    return true;
  }
  PYASSAY_INLINE Place name_of(const DictEntry& entry) const {
    return tag_ | static_cast<Place>(&entry - entries_ + first_number);
  }

 private:
  Place* places_;
  DictEntry* entries_;
  Place mask_;
  Place tag_;
  Place position_;
  uint64_t unused_bits_;
};

// Decides by identity alone, and so needs no stack frame. Gives up where that is not enough.
PYASSAY_INLINE bool try_locate_identical(const Dict& dict, View key, int64_t hash,
                                         DictEntry*& entry) {
  if (hash == -1 || dict.length == 0) return false;
  for (Probe probe(dict, hash); probe.place() != vacant; probe.advance()) {
    if (!probe.try_candidate(entry)) continue;
    if (entry->key == key) [[likely]]
      return true;
    if (entry->hash == hash) return false;
  }
  entry = nullptr;
  return true;
}

}  // namespace pyassay::runtime::dict_storage
